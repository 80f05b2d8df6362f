"""An edition with all its money made larger or smaller, as for a board that is priced in millions."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.editions.decks import GIVES
from companion.editions.model import Card, Edition, Space


def with_smallest_note(edition: Edition, note: int) -> Edition:
    """Every amount grows or shrinks with the smallest note."""

    def scale(amount: int) -> int:
        return amount * note // edition.smallest_note

    return replace(
        edition,
        cash=scale(edition.cash),
        cash_by_players={players: scale(cash) for players, cash in edition.cash_by_players.items()},
        salary=scale(edition.salary),
        fine=scale(edition.fine),
        notes=tuple(map(scale, edition.notes)),
        kinds={key: replace(kind, price=scale(kind.price)) for key, kind in edition.kinds.items()},
        spaces=tuple(_space(space, scale) for space in edition.spaces),
        decks={
            key: replace(deck, cards=tuple(_card(edition, card, scale) for card in deck.cards))
            for key, deck in edition.decks.items()
        },
    )


def _space(space: Space, scale: Callable[[int], int]) -> Space:
    return replace(
        space,
        price=scale(space.price),
        mortgage=scale(space.mortgage),
        house_cost=scale(space.house_cost),
        rents=tuple(map(scale, space.rents)),
    )


def _card(edition: Edition, card: Card, scale: Callable[[int], int]) -> Card:
    is_money = GIVES[edition.rules][card.effect] != "steps"
    return replace(card, amounts=tuple(map(scale, card.amounts))) if is_money else card
