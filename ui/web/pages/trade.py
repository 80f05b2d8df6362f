"""Putting a trade together in private, or an offer in place of a debt."""

from msgspec import Struct

from companion.game.commands import Goods, Settle, Trade
from companion.rules.common.questions import require_tradable
from companion.rules.consent import Deal
from companion.views.refusals import refusal_of
from companion.views.wording import jail_cards_text
from ui.web.messages import TYPED
from ui.web.pages.parts import Field, Key, Panel, Row, Style, go
from ui.web.pages.viewpoint import Viewpoint
from ui.web.place import NO_TRADE


class Side(Struct, frozen=True):
    """What one player could put in."""

    title: str
    seat: int
    keys: tuple[Key, ...]
    cash: Field


class Draft(Struct, frozen=True):
    """A deal that only this phone knows of."""

    title: str
    sides: tuple[Side, ...]
    keys: tuple[Key, ...]


def start_settling(at: Viewpoint) -> str:
    creditor = at.state.charges_of(at.seat)[0].payee
    return go(**NO_TRADE | {"tab": "trade", "partner": creditor, "settles": True})


def start_from(at: Viewpoint, trade: Trade) -> dict[str, object]:
    """The place at which a trade is a draft again, to be changed."""
    mine, theirs = (trade.one, trade.other) if trade.one.seat == at.seat else (trade.other, trade.one)
    return NO_TRADE | {
        "tab": "trade",
        "partner": theirs.seat,
        "gives": mine.deeds,
        "gives_cash": mine.cash,
        "gives_cards": mine.jail_cards,
        "gets": theirs.deeds,
        "gets_cash": theirs.cash,
        "gets_cards": theirs.jail_cards,
    }


def drafted_deal(at: Viewpoint, partner: int) -> Deal:
    place = at.place
    mine = Goods(at.seat, place.gives_cash, place.gives, place.gives_cards)
    return (
        Settle(mine)
        if place.settles
        else Trade(mine, Goods(partner, place.gets_cash, place.gets, place.gets_cards))
    )


def partners_panel(at: Viewpoint) -> Panel:
    if at.state.over or at.player.out:
        return Panel(title="There is no more trading", name="partners")
    keys = (Key(at.state.name(seat), go(partner=seat), seat=seat) for seat in at.state.seats_after(at.seat))
    return Panel(
        title="Who do you want to trade with?",
        name="partners",
        lines=("Nobody sees your trade until you send it.",),
        rows=(Row(tuple(keys), "list"),),
    )


def draft_of(at: Viewpoint, partner: int) -> Draft:
    deal, name = drafted_deal(at, partner), at.state.name(partner)
    keys = (
        Key("Forget it", go(**NO_TRADE), pictures=("erase",)),
        Key("See the result", go(reviews=True), "main"),
    )
    if isinstance(deal, Settle):
        debt = at.edition.money(at.state.charges_of(at.seat)[0].amount)
        return Draft(
            f"What will {name} take in place of {debt}?", (_side(at, "You give", deal.goods, "gives"),), keys
        )
    sides = (_side(at, "You give", deal.one, "gives"), _side(at, f"{name} gives", deal.other, "gets"))
    return Draft(f"A trade with {name}", sides, keys)


def _side(at: Viewpoint, title: str, goods: Goods, part: str) -> Side:
    """`part` begins the names of this side's fields in the place."""
    player = at.state.players[goods.seat]
    keys = [_deed_key(at, goods, space, part) for space in at.state.deeds_of(goods.seat)]
    if player.jail_cards or goods.jail_cards:
        tap = go(**{f"{part}_cards": (goods.jail_cards + 1) % (player.jail_cards + 1)})
        style: Style = "chosen" if goods.jail_cards else "plain"
        keys.append(Key(jail_cards_text(goods.jail_cards or 1), tap, style, pictures=("key",)))
    label = f"Cash from {player.name}, who has {at.edition.money(player.cash)}"
    cash = at.amount_field(label, Key("", go(**{f"{part}_cash": TYPED})), goods.cash)
    return Side(title, goods.seat, tuple(keys), cash)


def _deed_key(at: Viewpoint, goods: Goods, space: int, part: str) -> Key:
    name, colour = at.edition.names[space], at.edition.group_at(space).colour
    tap = go(**{part: sorted({*goods.deeds} ^ {space})})
    sub = "Mortgaged" if at.state.deeds[space].mortgaged else ""
    if space in goods.deeds:
        return Key(name, tap, "chosen", sub=sub, pictures=("tick",), colour=colour)
    return Key(
        name, tap, why_not=refusal_of(lambda: require_tradable(at.state, space)), sub=sub, colour=colour
    )
