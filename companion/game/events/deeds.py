"""Deeds, what stands on them, and the questions that they raise."""

from msgspec.structs import replace

from companion.game.events.fact import Fact, swapped, with_deed
from companion.game.state import Bid, Deed, Landing, State


class DeedMoved(Fact, frozen=True, tag="deed"):
    """A deed has a new owner. If that is the bank, it loses any mortgage and buildings."""

    space: int
    owner: int | None

    def apply(self, state: State) -> State:
        if self.owner is None:
            return replace(state, deeds=swapped(state.deeds, self.space, Deed()))
        return with_deed(state, self.space, owner=self.owner)


class BuildingsChanged(Fact, frozen=True, tag="buildings"):
    """A site has more or fewer buildings. The newest comes down first."""

    space: int
    buildings: int
    bid: int | None = None  # what the new one cost, if it was auctioned

    def apply(self, state: State) -> State:
        bids = tuple(bid for bid in state.deeds[self.space].bids if bid.building <= self.buildings)
        if self.bid is not None:
            bids = (*bids, Bid(self.buildings, self.bid))
        return with_deed(state, self.space, buildings=self.buildings, bids=bids)


class MortgageChanged(Fact, frozen=True, tag="mortgage"):
    """A deed was mortgaged, or its mortgage was paid off."""

    space: int
    mortgaged: bool

    def apply(self, state: State) -> State:
        return with_deed(state, self.space, mortgaged=self.mortgaged)


class OfferOpened(Fact, frozen=True, tag="offer-opened"):
    """A visitor may buy an unowned deed."""

    seat: int
    space: int

    def apply(self, state: State) -> State:
        return replace(state, offer=Landing(self.seat, self.space))


class OfferClosed(Fact, frozen=True, tag="offer-closed"):
    """The offer was answered or dropped."""

    def apply(self, state: State) -> State:
        return replace(state, offer=None)


class AuctionOpened(Fact, frozen=True, tag="auction-opened"):
    """A deed joined the queue for auction."""

    space: int

    def apply(self, state: State) -> State:
        return replace(state, auctions=(*state.auctions, self.space))


class AuctionClosed(Fact, frozen=True, tag="auction-closed"):
    """A deed's auction is over."""

    space: int

    def apply(self, state: State) -> State:
        return replace(state, auctions=tuple(space for space in state.auctions if space != self.space))


class ChoiceOpened(Fact, frozen=True, tag="choice-opened"):
    """A deed's new owner must pay off its mortgage or keep it."""

    space: int

    def apply(self, state: State) -> State:
        return replace(state, choices=(*state.choices, self.space))


class ChoiceClosed(Fact, frozen=True, tag="choice-closed"):
    """That choice was made or dropped."""

    space: int

    def apply(self, state: State) -> State:
        return replace(state, choices=tuple(space for space in state.choices if space != self.space))
