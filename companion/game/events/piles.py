"""The piles of cards, in a game where the app draws them."""

from msgspec.structs import replace

from companion.game.events.fact import Fact
from companion.game.state import KeptCard, State


class PileShuffled(Fact, frozen=True, tag="pile-shuffled"):
    """A deck was shuffled. Its cards are numbered as the edition lists them, copies included."""

    deck: str
    order: tuple[int, ...]  # from the top

    def apply(self, state: State) -> State:
        return replace(state, piles={**state.piles, self.deck: self.order})


class CardTurnedUp(Fact, frozen=True, tag="card-turned-up"):
    """The top card of a pile was shown, and put under it."""

    deck: str

    def apply(self, state: State) -> State:
        top, *rest = state.piles[self.deck]
        face_up = state.edition.decks[self.deck].every_card[top]
        return replace(state, piles={**state.piles, self.deck: (*rest, top)}, face_up=face_up)


class CardKept(Fact, frozen=True, tag="card-kept"):
    """A jail card is in a player's hand. With no holder, it went back under its pile."""

    deck: str
    card: int
    holder: int | None

    def apply(self, state: State) -> State:
        pile = tuple(card for card in state.piles[self.deck] if card != self.card)
        kept = tuple(each for each in state.kept if (each.deck, each.card) != (self.deck, self.card))
        if self.holder is None:
            pile = (*pile, self.card)
        else:
            kept = (*kept, KeptCard(self.deck, self.card, self.holder))
        return replace(state, piles={**state.piles, self.deck: pile}, kept=kept)
