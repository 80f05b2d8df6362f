"""The `new` line."""

from itertools import pairwise
from typing import Any, get_args

from msgspec.structs import replace

from companion.editions.model import Edition
from companion.game.opening import NewGame
from companion.game.state import Options, OptionValue
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal, is_refused
from companion.rules.common.options import LIMITS, usual_options
from companion.rules.referee import rules_of
from companion.text.amounts import number
from companion.text.keywords import choice, key_of, switch
from companion.text.names import fold
from ui.script.arguments import Arguments, seat_among, split_amount
from ui.script.words import Word


def new_game(args: Arguments, edition: Edition) -> NewGame:
    for first, second in pairwise(args.words):
        _require_whole_option(first, second, edition)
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
            raise Refusal(tr("The option {key} is given twice", key=name))
        options[name] = value
    seat = 0 if starter is None else seat_among(names, starter)
    return NewGame(
        edition=edition.id,
        names=tuple(names),
        options=replace(usual_options(edition), **options),
        starter=seat,
        hands=None if dealt is None else tuple(map(_numbers, dealt.split("/"))),
        piles=None if shuffled is None else _piles(shuffled),
        young=None if young is None else seat_among(names, young),
    )


def option_and_value(text: str, edition: Edition) -> tuple[str, OptionValue]:
    key, _, value = text.partition("=")
    unknown = Phrase("There is no {edition} option {word}")
    name = choice(unknown, key, rules_of(edition).options, edition=edition.name)
    return name, _value(name, value, edition)


def _numbers(text: str) -> tuple[int, ...]:
    """Numbers that are written as 1+4+5."""
    return tuple(number(part) for part in text.split("+") if part)


def _piles(text: str) -> dict[str, tuple[int, ...]]:
    piles = (pile.partition(":") for pile in text.split("/"))
    return {key_of(kind): _numbers(order) for kind, _, order in piles}


def _value(name: str, text: str, edition: Edition) -> OptionValue:
    if name in LIMITS:
        return getattr(Options(), name) if fold(text) == "off" else edition.currency.amount(text)
    if words := get_args(Options.__annotations__[name]):
        return choice(Phrase("There is no {key} setting {word}"), text, words, key=name)
    return switch(text)


def _require_whole_option(first: Word, second: Word, edition: Edition) -> None:
    """Part of an option must not become a player: `cash=2 500`, `cash=35 Bits` or `cash 2000`."""
    if first.quoted or second.quoted:
        return

    def is_amount(text: str) -> bool:
        return not is_refused(lambda: edition.currency.amount(text))

    key, equals, value = first.text.partition("=")
    if is_amount(value) and (is_amount(second.text) or is_amount(f"{value} {second.text}")):
        raise split_amount(first, second)
    if not equals and key_of(key) in rules_of(edition).options and is_amount(second.text):
        raise Refusal(tr("Write {key}={value}, or put these names in quotes", key=key, value=second.text))
