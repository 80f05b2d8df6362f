"""Reads the longer parts of a line: a card, a space, one side of a trade."""

import re

import msgspec
from msgspec.structs import replace

from companion.editions.board_checks import as_kind, with_price
from companion.editions.model import HOTEL, Space
from companion.game import commands as c
from companion.game.fouls import Foul, Why
from companion.game.state import LinePart
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal, is_refused
from companion.rules.common.turns import roll_of_total
from companion.rules.referee import rules_of
from companion.text.amounts import SIGNS
from companion.text.keywords import NO_SUCH_CARD, NO_SUCH_COLOUR, NO_SUCH_KIND, choice
from companion.text.names import fold, places_of
from ui.script.arguments import Arguments
from ui.script.new_game import option_and_value


def roll(args: Arguments) -> c.Roll:
    if (total := args.number_option("total")) is not None:
        if rules_of(args.state.edition).dice == 1:
            raise Foul(Why.ONE_DIE, args.state)
        return roll_of_total(args.state, total, args.skip("double"))
    dice = [args.number()]
    while args.words:
        dice.append(args.number())
    return c.Roll(tuple(dice))


def pay(args: Arguments) -> c.Pay:
    return c.Pay(args.seat(), args.skip("tenth")) if args.words else c.Pay()


def auction(args: Arguments) -> c.Auction:
    return c.Auction() if args.skip("none") else c.Auction(args.seat(), args.number())


def card(args: Arguments) -> c.PlayCard:
    edition = args.state.edition
    dice = args.number_option("dice")
    effects = rules_of(edition).cards
    name = args.text()
    if fold(name) == "nearest" and args.words:
        kind = fold(args.text())
        name += f" {next((key for key, k in edition.kinds.items() if fold(k.name) == kind), kind)}"
    effect = choice(NO_SUCH_CARD, name, effects, edition=edition.name)
    args.usage = card_usage(effect, effects[effect].needs)
    card = c.PlayCard(effect, dice=dice)
    for need in effects[effect].needs:
        if need == "player":
            card = replace(card, seat=args.seat())
        elif need in ("space", "deed", "place"):
            card = replace(card, space=args.space())
        else:
            card = replace(card, amounts=(*card.amounts, args.number()))
    return card


def card_usage(effect: str, needs: tuple[str, ...]) -> str:
    spelt = {"player": "NAME", "space": "SPACE", "deed": "SPACE", "place": "SPACE"}
    if "rate" in needs:
        return f"card {effect} PER_HOUSE PER_HOTEL"
    return " ".join(("card", effect.replace("nearest-", "nearest "), *(spelt.get(n, "N") for n in needs)))


def _described(args: Arguments, space: Space | None) -> Space:
    edition = args.state.edition
    if (kind := args.option("kind")) is not None:
        by_name = {fold(details.name): key for key, details in edition.kinds.items()}
        kind = by_name.get(fold(kind)) or choice(NO_SUCH_KIND, kind, edition.kinds)
        if space is None or kind != space.kind:
            space = replace(as_kind(edition, Space(""), kind), group=edition.group_of_kind(kind))
    if space is None:
        why = Phrase("Say what kind of space it is, with {key} and one of: {words}")
        raise Refusal(why.format(key="kind=", words=", ".join(edition.kinds)))
    if (colour := args.option("colour")) is not None:
        space = replace(space, group=choice(NO_SUCH_COLOUR, colour, edition.groups))
    if (price := args.number_option("price")) is not None:
        space = with_price(space, price)
    for figure in ("mortgage", "house_cost"):
        if (amount := args.number_option(figure)) is not None:
            space = replace(space, **{figure: amount})
    if (rents := args.option("rents")) is not None:
        space = replace(space, rents=tuple(map(edition.currency.amount, rents.split("/"))))
    if (name := args.option("name")) is not None:
        space = replace(space, name=name or None)
    return space


def fix(args: Arguments) -> c.FixSpace:
    position = args.space()
    spaces = args.state.edition.spaces
    # A position off the board is the referee's to refuse.
    return c.FixSpace(position, _described(args, spaces[position % len(spaces)]))


def add_space(args: Arguments) -> c.AddSpace:
    return c.AddSpace(args.number(), _described(args, None))


def from_json(kind: type[c.Command], args: Arguments) -> c.Command:
    try:
        return msgspec.json.decode(args.text(), type=kind)
    except msgspec.DecodeError as error:
        raise Refusal(str(error)) from None


def goods(args: Arguments) -> c.Goods:
    """A player, then what they give, as far as `for` or the end of the line."""
    seat = args.seat()
    cash = cards = 0
    deeds = []
    while args.words and not args.comes_next("for"):
        if args.skip("jail-card"):
            cards += 1
        elif _cash_comes_next(args):
            cash += args.number()
        else:
            deeds.append(args.space())
    return c.Goods(seat, cash, tuple(deeds), cards)


def _cash_comes_next(args: Arguments) -> bool:
    """A bare number is a space, so cash has a sign, or the edition's own prefix or unit."""
    word = args.words[0]
    if re.match(f"[{SIGNS}]", word.text) and not word.quoted:
        return True
    is_space = bool(places_of(word.text, args.state.edition.names))
    is_marked = not re.fullmatch("[0-9.,' ]+[km]?", fold(word.text))
    return is_marked and not is_space and not is_refused(lambda: args.currency.amount(word.text))


def trade(args: Arguments) -> c.Trade:
    one = goods(args)
    if not args.skip("for"):
        raise Refusal(tr("A trade has two sides. Write: {line}", line=args.usage))
    return c.Trade(one, goods(args))


def settle(args: Arguments) -> c.Settle:
    return c.Settle(goods(args))


def buildings(args: Arguments) -> int:
    if args.skip("hotel") or args.skip(fold(args.state.edition.words.hotel)):
        return HOTEL
    if (houses := args.number()) >= HOTEL:
        raise Refusal(tr("Give 0 to 4, or {word}", word="hotel"))
    return houses


def rent_mode(args: Arguments) -> str | None:
    modes = "auto", "remind", "strict", "table"
    mode = choice(Phrase("There is no way to claim rent {word}"), args.text(), modes)
    return None if mode == "table" else mode


def join(args: Arguments) -> c.Join:
    cash = args.number_option("cash")
    return c.Join(args.text(), cash)


def forgive(args: Arguments) -> c.Forgive:
    down_to = args.number_option("take")
    return c.Forgive(args.seat(), down_to or 0)


def play_space(args: Arguments) -> c.PlaySpace:
    dice, seat = args.number_option("dice"), args.seat()
    space = args.space() if args.words else None
    return c.PlaySpace(seat, dice, space, card(args) if args.skip("card") else None)


def set_option(args: Arguments) -> c.SetOption:
    shuffle = args.number_option("shuffle")
    text = args.text()
    if "=" not in text:
        raise Refusal(tr("{text} has no value. Write: {line}", text=repr(text[:40]), line=args.usage))
    name, value = option_and_value(text, args.state.edition)
    return c.SetOption(name, value, shuffle=shuffle)


def reverse(args: Arguments) -> c.Reverse:
    parts: dict[str, LinePart] = {"all": "all", "salary": "salary", "rest": "rest"}
    no_such = Phrase("There is no part {word}")
    return c.Reverse(args.number(), parts[choice(no_such, args.text(), parts)] if args.words else "all")
