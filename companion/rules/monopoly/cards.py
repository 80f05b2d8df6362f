"""The cards that only Monopoly has."""

from functools import partial

from companion.editions.model import HOTEL
from companion.game.commands import PlayCard
from companion.game.events import JailCardsChanged, Noted
from companion.game.state import Debt
from companion.refusal import Refusal
from companion.rules.common import cards
from companion.rules.common.money import bank_or_pot, open_charge
from companion.rules.common.turns import walk
from companion.rules.decision import Decision
from companion.rules.monopoly.jail import send_to_jail
from companion.rules.monopoly.movement import resolve
from companion.rules.rule_set import CardEffect


def _jail(decision: Decision, drawer: int, _: PlayCard) -> None:
    send_to_jail(decision, drawer)


def _jail_free(decision: Decision, drawer: int, _: PlayCard) -> None:
    decision.emit(JailCardsChanged(drawer, 1))


def _repairs(decision: Decision, drawer: int, card: PlayCard) -> None:
    edition, (per_house, per_hotel) = decision.edition, card.amounts
    built = [decision.state.deeds[position].buildings for position in decision.state.deeds_of(drawer)]
    hotels, houses = built.count(HOTEL), sum(count for count in built if count != HOTEL)
    if amount := houses * per_house + hotels * per_hotel:
        working = f"Repairs: {houses} × {edition.money(per_house)} + {hotels} × {edition.money(per_hotel)}"
        open_charge(decision, Debt(drawer, bank_or_pot(decision), amount, "card", working=working))
    else:
        decision.emit(Noted("There is nothing to repair"))


def _nearest(kind: str, decision: Decision, drawer: int, card: PlayCard) -> None:
    here, size = decision.state.players[drawer].position, len(decision.edition.spaces)
    there = decision.edition.next_of_kind(kind, here)
    if there is None:
        raise Refusal(f"This board has no {decision.edition.kinds[kind].name}")
    walk(decision, drawer, (there - here) % size or size)
    resolve(decision, drawer, card.dice, nearest=True)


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
