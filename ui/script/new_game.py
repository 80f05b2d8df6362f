"""The `new` line."""

from typing import Any

from companion.editions.loader import shipped_edition
from companion.refusal import Refusal, fold
from companion.rules.opening import NewGame
from companion.rules.options import OPTIONS, OptionValue
from companion.rules.referee import rules_of
from companion.state import Options
from ui.script.arguments import Arguments, choice, number, switch


def new_game(args: Arguments) -> NewGame:
    edition = shipped_edition(args.text())
    names: list[str] = []
    options: dict[str, Any] = {}
    while args.words:
        is_name = args.words[0].quoted or "=" not in args.words[0].text
        if is_name:
            names.append(args.text())
            continue
        key, _, value = args.text().partition("=")
        name = choice(f"{edition.name} option", key, rules_of(edition).options)
        if name in options:
            raise Refusal(f"The option {name} is given twice")
        options[name] = _value(name, value)
    return NewGame(edition.id, tuple(names), Options(**options))


def _value(name: str, text: str) -> OptionValue:
    option = OPTIONS[name]
    if option.limits:
        return getattr(Options(), name) if fold(text) == "off" else number(text)
    if isinstance(option.choices[0][0], bool):
        return switch(text)
    return choice(f"{name} setting", text, [str(value) for value, _ in option.choices])
