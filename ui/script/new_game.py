"""The `new` line."""

from typing import Any

from companion.editions.model import Edition
from companion.game.opening import NewGame
from companion.game.state import Options
from companion.refusal import Refusal
from companion.rules.common.options import OPTIONS, OptionValue
from companion.rules.referee import rules_of
from companion.text.amounts import number
from companion.text.keywords import choice, switch, unknown
from companion.text.names import fold
from ui.script.arguments import Arguments


def new_game(args: Arguments, edition: Edition) -> NewGame:
    starter, dealt = args.option("starts"), args.option("dealt")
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
    seat = 0 if starter is None else _seat(starter, names)
    hands = (
        None
        if dealt is None
        else tuple(tuple(map(number, filter(None, h.split("+")))) for h in dealt.split("/"))
    )
    return NewGame(edition.id, tuple(names), Options(**options), seat, hands)


def _value(name: str, text: str) -> OptionValue:
    option = OPTIONS[name]
    if option.limits:
        return getattr(Options(), name) if fold(text) == "off" else number(text)
    if option.words:
        return choice(f"{name} setting", text, option.words)
    return switch(text)


def _seat(name: str, names: list[str]) -> int:
    if fold(name) not in map(fold, names):
        raise unknown("player", name, names)
    return [*map(fold, names)].index(fold(name))
