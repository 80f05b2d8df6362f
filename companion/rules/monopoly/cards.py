"""The cards that only Monopoly has."""

from functools import partial

from companion.commands import PlayCard
from companion.editions.model import HOTEL
from companion.events import JailCardsChanged, Noted
from companion.refusal import Refusal
from companion.rules import cards
from companion.rules.money import bank_or_pot, open_charge
from companion.rules.monopoly.jail import send_to_jail
from companion.rules.monopoly.movement import resolve
from companion.rules.play import CardEffect, Play
from companion.rules.turns import walk
from companion.state import Debt


def _jail(play: Play, drawer: int, _: PlayCard) -> None:
    send_to_jail(play, drawer)


def _jail_free(play: Play, drawer: int, _: PlayCard) -> None:
    play.emit(JailCardsChanged(drawer, 1))


def _repairs(play: Play, drawer: int, card: PlayCard) -> None:
    edition, (per_house, per_hotel) = play.edition, card.amounts
    built = [play.state.deeds[position].buildings for position in play.state.deeds_of(drawer)]
    hotels, houses = built.count(HOTEL), sum(count for count in built if count != HOTEL)
    if amount := houses * per_house + hotels * per_hotel:
        working = f"Repairs: {houses} × {edition.money(per_house)} + {hotels} × {edition.money(per_hotel)}"
        open_charge(play, Debt(drawer, bank_or_pot(play), amount, "card", working=working))
    else:
        play.emit(Noted("There is nothing to repair"))


def _nearest(kind: str, play: Play, drawer: int, card: PlayCard) -> None:
    here, size = play.state.players[drawer].position, len(play.edition.spaces)
    there = play.edition.next_of_kind(kind, here)
    if there is None:
        raise Refusal(f"This board has no {play.edition.kinds[kind].name}")
    walk(play, drawer, (there - here) % size or size)
    resolve(play, drawer, card.dice, nearest=True)


CARDS = {
    "jail": CardEffect("{go_to_jail}", "{go_to_jail}", (), _jail, "lock"),
    "jail-free": CardEffect("Get out of jail free", "Get out of jail free", (), _jail_free, "key"),
    "repairs": CardEffect("Repairs", "Repairs: {amount} and {second}", ("rate", "rate"), _repairs, "house"),
    "nearest-transport": CardEffect(
        "Nearest {transport}", "Nearest {transport}", (), partial(_nearest, "transport"), "wagon", moves=True
    ),
    "nearest-utility": CardEffect(
        "Nearest {utility}", "Nearest {utility}", (), partial(_nearest, "utility"), "bolt", moves=True
    ),
    **cards.CARDS,
}
