"""The facts that a saved game is made of, and what each does to the state.

Tags, fields and effects are permanent: old games are opened by applying them, never by running rules.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec.structs import replace

from companion.editions.model import Record, Space
from companion.state import BANK, Cause, Debt, Deed, Ending, Landing, Party, State, Throw

T = TypeVar("T")


def _with(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    """The items with one replaced, or removed if nothing takes its place."""
    return (*items[:index], *new, *items[index + 1 :])


def _player(state: State, seat: int, **changes: object) -> State:
    return replace(state, players=_with(state.players, seat, replace(state.players[seat], **changes)))


def _deed(state: State, space: int, **changes: object) -> State:
    return replace(state, deeds=_with(state.deeds, space, replace(state.deeds[space], **changes)))


def _credit(state: State, party: Party, amount: int) -> State:
    if isinstance(party, int):
        return _player(state, party, cash=state.players[party].cash + amount)
    return state if party == BANK else replace(state, pot=state.pot + amount)


def _board(state: State, spaces: tuple[Space, ...]) -> State:
    return replace(state, edition=replace(state.edition, spaces=spaces))


def _renumber(state: State, moved: Callable[[int], int]) -> State:
    """Keep everything on its own space when the positions shift."""

    def debts(items: tuple[Debt, ...]) -> tuple[Debt, ...]:
        return tuple(d if d.space is None else replace(d, space=moved(d.space)) for d in items)

    return replace(
        state,
        players=tuple(replace(player, position=moved(player.position)) for player in state.players),
        claims=debts(state.claims),
        charges=debts(state.charges),
        card=state.card and replace(state.card, space=moved(state.card.space)),
    )


class Fact(Record, frozen=True, tag_field="event"):
    def apply(self, state: State) -> State:
        raise NotImplementedError


class MoneyMoved(Fact, frozen=True, tag="money"):
    payer: Party
    payee: Party
    amount: int
    cause: Cause
    space: int | None = None

    def apply(self, state: State) -> State:
        return _credit(_credit(state, self.payer, -self.amount), self.payee, self.amount)


class Rolled(Fact, frozen=True, tag="rolled"):
    seat: int
    dice: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, throw=Throw(self.seat, self.dice))


class PawnMoved(Fact, frozen=True, tag="pawn"):
    seat: int
    space: int

    def apply(self, state: State) -> State:
        return replace(_player(state, self.seat, position=self.space, adrift=False), mover=self.seat)


class RollMissed(Fact, frozen=True, tag="roll-missed"):
    seat: int

    def apply(self, state: State) -> State:
        return _player(state, self.seat, adrift=True)


class TurnGiven(Fact, frozen=True, tag="turn"):
    seat: int
    again: bool = False

    def apply(self, state: State) -> State:
        return replace(state, turn=self.seat, again=self.again)


class SkipsChanged(Fact, frozen=True, tag="skips"):
    seat: int
    by: int

    def apply(self, state: State) -> State:
        return _player(state, self.seat, skips=state.players[self.seat].skips + self.by)


class DeedMoved(Fact, frozen=True, tag="deed"):
    space: int
    owner: int | None

    def apply(self, state: State) -> State:
        return _deed(state, self.space, owner=self.owner)


class ClaimOpened(Fact, frozen=True, tag="claim-opened"):
    debt: Debt

    def apply(self, state: State) -> State:
        return replace(state, claims=(*state.claims, self.debt))


class ClaimClosed(Fact, frozen=True, tag="claim-closed"):
    index: int
    how: str  # claimed, lapsed or dropped

    def apply(self, state: State) -> State:
        return replace(state, claims=_with(state.claims, self.index))


class ChargeOpened(Fact, frozen=True, tag="charge-opened"):
    debt: Debt

    def apply(self, state: State) -> State:
        return replace(state, charges=(*state.charges, self.debt))


class ChargeClosed(Fact, frozen=True, tag="charge-closed"):
    index: int
    how: str  # paid, unpayable or dropped

    def apply(self, state: State) -> State:
        return replace(state, charges=_with(state.charges, self.index))


class CardDrawn(Fact, frozen=True, tag="card-drawn"):
    seat: int
    space: int

    def apply(self, state: State) -> State:
        return replace(state, card=Landing(self.seat, self.space))


class CardClosed(Fact, frozen=True, tag="card-closed"):
    def apply(self, state: State) -> State:
        return replace(state, card=None)


class Noted(Fact, frozen=True, tag="note"):
    """Why nothing happened, where players would have expected something."""

    text: str

    def apply(self, state: State) -> State:
        return state


class PlayerLeft(Fact, frozen=True, tag="player-left"):
    seat: int

    def apply(self, state: State) -> State:
        return _player(state, self.seat, out=True, skips=0, adrift=False)


class TimeRanOut(Fact, frozen=True, tag="time-up"):
    def apply(self, state: State) -> State:
        return replace(state, time_up=True)


class GameEnded(Fact, frozen=True, tag="game-ended"):
    ending: Ending
    winners: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, ending=self.ending, winners=self.winners)


class SpaceChanged(Fact, frozen=True, tag="space-changed"):
    position: int
    space: Space

    def apply(self, state: State) -> State:
        return _board(state, _with(state.edition.spaces, self.position, self.space))


class SpaceAdded(Fact, frozen=True, tag="space-added"):
    position: int
    space: Space

    def apply(self, state: State) -> State:
        at, spaces = self.position, state.edition.spaces
        state = _board(state, (*spaces[:at], self.space, *spaces[at:]))
        state = replace(state, deeds=(*state.deeds[:at], Deed(), *state.deeds[at:]))
        return _renumber(state, lambda position: position + (position >= at))


class SpaceRemoved(Fact, frozen=True, tag="space-removed"):
    """Pawns on it go back to the space before."""

    position: int

    def apply(self, state: State) -> State:
        state = _board(state, _with(state.edition.spaces, self.position))
        state = replace(state, deeds=_with(state.deeds, self.position))
        return _renumber(state, lambda position: position - (position >= self.position))


class BoardConfirmed(Fact, frozen=True, tag="board-confirmed"):
    def apply(self, state: State) -> State:
        return _board(state, tuple(replace(space, confirmed=True) for space in state.edition.spaces))


Event = (
    MoneyMoved
    | Rolled
    | PawnMoved
    | RollMissed
    | TurnGiven
    | SkipsChanged
    | DeedMoved
    | ClaimOpened
    | ClaimClosed
    | ChargeOpened
    | ChargeClosed
    | CardDrawn
    | CardClosed
    | Noted
    | PlayerLeft
    | TimeRanOut
    | GameEnded
    | SpaceChanged
    | SpaceAdded
    | SpaceRemoved
    | BoardConfirmed
)


def apply_all(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = event.apply(state)
    return state
