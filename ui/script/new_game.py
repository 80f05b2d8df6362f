"""The `new` line."""

from typing import Any

from msgspec.structs import replace

from companion.editions.model import Edition
from companion.game.opening import NewGame
from companion.game.state import Options, OptionValue
from companion.refusal import Refusal
from companion.rules.common.options import OPTIONS, usual_options
from companion.rules.referee import rules_of
from companion.text.amounts import number
from companion.text.keywords import choice, key_of, switch, unknown
from companion.text.names import fold
from ui.script.arguments import Arguments


def new_game(args: Arguments, edition: Edition) -> NewGame:
    starter, dealt = args.option("starts"), args.option("dealt")
    shuffled, young = args.option("shuffled"), args.option("young")
    names: list[str] = []
    options: dict[str, Any] = {}
    while args.words:
        is_name = args.words[0].quoted or "=" not in args.words[0].text
        if is_name:
            names.append(args.text())
            continue
        name, value = option_and_value(args.text(), edition)
        if name in options:
            raise Refusal(f"The option {name} is given twice")
        options[name] = value
    seat = 0 if starter is None else _seat(starter, names)
    return NewGame(
        edition=edition.id,
        names=tuple(names),
        options=replace(usual_options(edition), **options),
        starter=seat,
        hands=None if dealt is None else tuple(map(_numbers, dealt.split("/"))),
        piles=None if shuffled is None else _piles(shuffled),
        young=None if young is None else _seat(young, names),
    )


def option_and_value(text: str, edition: Edition) -> tuple[str, OptionValue]:
    key, _, value = text.partition("=")
    name = choice(f"{edition.name} option", key, rules_of(edition).options)
    return name, _value(name, value)


def _numbers(text: str) -> tuple[int, ...]:
    """Numbers that are written as 1+4+5."""
    return tuple(number(part) for part in text.split("+") if part)


def _piles(text: str) -> dict[str, tuple[int, ...]]:
    piles = (pile.partition(":") for pile in text.split("/"))
    return {key_of(kind): _numbers(order) for kind, _, order in piles}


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
