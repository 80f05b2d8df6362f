"""Where one game differs from another."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct

from companion.editions.model import Edition
from companion.game.commands import PlayCard
from companion.game.state import Debt, State
from companion.rules.decision import Decision

CardNeed = Literal["amount", "rate", "steps", "space", "deed", "player"]


class CardEffect(Struct, frozen=True):
    """One thing that a card can say, and what the drawer must add to it."""

    label: str  # on the picker; {} are filled from the edition
    says: str  # once it is filled in
    needs: tuple[CardNeed, ...]
    play: Callable[[Decision, int, PlayCard], None]
    picture: str
    moves: bool = False  # it needs to know where the pawn stands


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
    options: tuple[str, ...]
    cards: Mapping[str, CardEffect]
    help: Mapping[str, tuple[str, ...]]  # by what the game waits for, or by a charge's cause
    handlers: Mapping[type, Callable[[Decision, Any], None]]
    # How many deeds each player is dealt, and how they arrive.
    hand_size: Callable[[State], int]
    deal: Callable[[Decision, int, int], None]
    # A seat's roll, and how far it takes the pawn.
    move: Callable[[Decision, int, tuple[int, ...], int], None]
    # What the space under a seat's pawn does, given the dice total if there is one.
    resolve: Callable[[Decision, int, int | None], None]
    # Whether a roll by this seat is the end of a claim.
    lapses: Callable[[Debt, int], bool]
    after_action: Callable[[Decision], None]
    rent_lines: Callable[[State, int], list[RentLine]]
    # Refuses a correction that gives a deed an owner it cannot have.
    check_owner: Callable[[State, int, int | None], None]
    board_problems: Callable[[Edition], list[str]]
    markers_left: Callable[[State, int], int | None] = lambda state, seat: None
    # What a player has besides cash: as it counts at the end, and as the bank would pay for it.
    holdings: Callable[[State, int], dict[str, int]] = lambda state, seat: {}
    can_sell: Callable[[State, int], int] = lambda state, seat: 0
    after_payment: Callable[[Decision, Debt], None] = lambda decision, debt: None
    contest: Callable[[State, int], Contest | None] = lambda state, site: None

    def worth(self, state: State, seat: int) -> int:
        return state.players[seat].cash + sum(self.holdings(state, seat).values())

    def can_raise(self, state: State, seat: int) -> int:
        return state.players[seat].cash + self.can_sell(state, seat)
