"""What every rule works with: the action being decided, and the game's own answers."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct, field

from companion.commands import PlayCard
from companion.editions.model import Edition
from companion.events import Event
from companion.refusal import Refusal
from companion.state import Debt, State

CardNeed = Literal["amount", "rate", "steps", "space", "deed", "player"]


class CardEffect(Struct, frozen=True):
    """One thing that a card can say, and what the drawer must add to it."""

    label: str  # on the picker; {} are filled from the edition
    says: str  # once it is filled in
    needs: tuple[CardNeed, ...]
    play: Callable[["Play", int, PlayCard], None]
    picture: str
    moves: bool = False  # it needs to know where the pawn stands


class NeedsDice(Refusal):
    """The same command would do, with the total of a roll added to it."""


class Shape(Struct, frozen=True):
    """The figures that a kind of space has."""

    priced: bool = False
    deed: bool = False
    rents: int = 0  # how many; a deed that lists its rents has a mortgage too
    builds: bool = False


class RentLine(Struct, frozen=True):
    """One line of a Title Deed."""

    when: str
    rent: str
    applies: bool


class Contest(Struct, frozen=True):
    """Several players could place the same kind of building."""

    sites: tuple[int, ...]
    least: int  # where the bidding starts
    is_hotel: bool
    is_short: bool  # the bank has fewer than they have room for


class RuleSet(Struct, frozen=True):
    """Where one game differs from another."""

    dice: int
    shapes: Mapping[str, Shape]  # every kind of space, the starting one first
    options: tuple[str, ...]
    cards: Mapping[str, CardEffect]
    help: Mapping[str, tuple[str, ...]]  # by what the game waits for, or by a charge's cause
    handlers: Mapping[type, Callable[["Play", Any], None]]
    # How many deeds each player is dealt, and how they arrive.
    hand_size: Callable[[State], int]
    deal: Callable[["Play", int, int], None]
    # A seat's roll, and how far it takes the pawn.
    move: Callable[["Play", int, tuple[int, ...], int], None]
    # What the space under a seat's pawn does, given the dice total if there is one.
    resolve: Callable[["Play", int, int | None], None]
    # Whether a roll by this seat is the end of a claim.
    lapses: Callable[[Debt, int], bool]
    after_action: Callable[["Play"], None]
    rent_lines: Callable[[State, int], list[RentLine]]
    # Refuses a correction that gives a deed an owner it cannot have.
    check_owner: Callable[[State, int, int | None], None]
    board_problems: Callable[[Edition], list[str]]
    markers_left: Callable[[State, int], int | None] = lambda state, seat: None
    # What a player has besides cash: as it counts at the end, and as the bank would pay for it.
    holdings: Callable[[State, int], dict[str, int]] = lambda state, seat: {}
    can_sell: Callable[[State, int], int] = lambda state, seat: 0
    after_payment: Callable[["Play", Debt], None] = lambda play, debt: None
    contest: Callable[[State, int], Contest | None] = lambda state, site: None

    def worth(self, state: State, seat: int) -> int:
        return state.players[seat].cash + sum(self.holdings(state, seat).values())

    def can_raise(self, state: State, seat: int) -> int:
        return state.players[seat].cash + self.can_sell(state, seat)


class Play(Struct):
    """One action being worked out. A refusal throws it away, so rules may refuse at any point."""

    rules: RuleSet
    state: State
    events: list[Event] = field(default_factory=list)

    @property
    def edition(self) -> Edition:
        return self.state.edition

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = event.apply(self.state)

    def require_in(self, seat: int) -> None:
        if not 0 <= seat < len(self.state.players):
            raise Refusal("Nobody sits there")
        if self.state.players[seat].out:
            raise Refusal(f"{self.state.name(seat)} is out of the game")

    def require_space(self, position: int | None) -> int:
        size = len(self.edition.spaces)
        if position is None or not 0 <= position < size:
            raise Refusal(f"The board's spaces go from 0 to {size - 1}")
        return position

    def require_deed(self, position: int | None) -> int:
        position = self.require_space(position)
        if not self.edition.spaces[position].is_deed:
            raise Refusal(f"Nobody can own {self.edition.names[position]}")
        return position

    def require_owner(self, position: int) -> int:
        owner = self.state.deeds[self.require_deed(position)].owner
        if owner is None:
            raise Refusal(f"Nobody owns {self.edition.names[position]}")
        return owner

    def require_unbuilt(self, position: int) -> None:
        if self.state.is_built_on(position):
            raise Refusal(f"Sell the buildings on the {self.edition.group_at(position).plural} first")
