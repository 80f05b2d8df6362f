"""Where a phone is in its wallet, and what it has half done. None of this is the table's business."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.editions.model import MAX_SPACES, Card
from companion.game.commands import PlayCard
from companion.game.state import State
from companion.text.amounts import MAX_AMOUNT

Count = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Counts = Annotated[tuple[Count, ...], Meta(max_length=MAX_SPACES)]
Tab = Literal["deeds", "trade", "ledger"]
Doing = Literal["roll", "sum", "raise", "bankrupt", "card", "new card", "rent"]


class Step(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How far a player has got with a question that takes several taps. It goes when the question does."""

    question: Annotated[str, Meta(max_length=64)]
    doing: Doing
    die: Annotated[int, Meta(ge=1, le=6)] | None = None  # the first of two
    laid: Counts = ()  # how many of each note have been counted out
    has_tried: bool = False  # the sum
    card: Card | None = None  # as far as it has been described
    way: PlayCard | None = None  # to play it, if that still needs a roll
    space: Count | None = None  # without dice: where the card leads, or where the visitor landed


class Place(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A page keeps its place and gives it back when it reconnects, so nothing in it can be trusted."""

    game: Count = 0
    tab: Tab = "deeds"
    step: Step | None = None
    owner: Count | None = None  # whose deeds are on show, if not the seat's own
    deed: Count | None = None  # the one that is unfolded
    page: Count = 0  # of the ledger
    only_mine: bool = False
    read_deal: Count = 0  # the last dropped deal that has been read of
    # A trade that is being put together:
    partner: Count | None = None
    settles: bool = False  # it is offered in place of a debt
    gives: Counts = ()
    gives_cash: Count = 0
    gives_cards: Count = 0
    gets: Counts = ()
    gets_cash: Count = 0
    gets_cards: Count = 0
    reviews: bool = False

    def fitted(self, game: int, state: State, seat: int) -> "Place":
        """The same, without whatever this game does not have, or no longer has."""
        if self.game != game:
            return Place(game)
        place = self
        if self.owner == seat or self.owner not in range(len(state.players)):
            place = replace(place, owner=None)
        is_owed = any(charge.payee == self.partner for charge in state.charges_of(seat)[:1])
        can_deal = not state.over and seat in state.seats_in and (is_owed or not self.settles)
        if self.partner is None or self.partner not in state.seats_after(seat) or not can_deal:
            return replace(place, **NO_TRADE)
        return replace(
            place,
            gives=tuple(deed for deed in state.deeds_of(seat) if deed in self.gives),
            gets=tuple(deed for deed in state.deeds_of(self.partner) if deed in self.gets),
        )


NO_TRADE: dict[str, object] = {
    "partner": None,
    "settles": False,
    "reviews": False,
    "gives": (),
    "gives_cash": 0,
    "gives_cards": 0,
    "gets": (),
    "gets_cash": 0,
    "gets_cards": 0,
}
