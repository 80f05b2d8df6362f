"""What every event is, and the small changes that they are made of."""

from typing import TypeVar

from msgspec.structs import replace

from companion.editions.model import Record
from companion.game.state import State

T = TypeVar("T")


class Fact(Record, frozen=True, gc=False, tag_field="event"):
    """What every event is: something that happened, and what it does to the state."""

    def apply(self, state: State) -> State:
        raise NotImplementedError


def swapped(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    """The items with one replaced, or removed if nothing takes its place."""
    return (*items[:index], *new, *items[index + 1 :])


def with_player(state: State, seat: int, **changes: object) -> State:
    return replace(state, players=swapped(state.players, seat, replace(state.players[seat], **changes)))


def with_deed(state: State, space: int, **changes: object) -> State:
    return replace(state, deeds=swapped(state.deeds, space, replace(state.deeds[space], **changes)))
