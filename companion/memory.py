"""What the bank remembers from one game to the next."""

from typing import Literal

from msgspec import field
from msgspec.structs import replace

from companion.commands import PlayCard
from companion.editions.matching import Draft
from companion.editions.model import Edition, Record, Space
from companion.history import History
from companion.refusal import fold
from companion.rules.opening import NewGame
from companion.rules.referee import rules_of
from companion.state import Options, State

MAX_SEEN_CARDS = 72


class Settings(Record, frozen=True):
    grace: float = 2.0  # seconds that the next roll waits for an Arrggh
    volume: int = 70  # per cent; 0 is mute
    less_motion: bool = False
    toured: bool = False
    sums: dict[str, Literal["count", "change"]] = field(default_factory=dict)  # by folded name
    lock: str | None = None  # the grown-ups' code; it keeps out children, not burglars
    buttons: tuple[int, ...] = (0, 1, 2, 3)  # the seat of each Arrggh button


class SeenCard(Record, frozen=True):
    card: PlayCard
    deck: str  # the kind of space that it was drawn on
    space_name: str | None = None  # finds the space again after the board is fixed

    def on(self, edition: Edition) -> PlayCard | None:
        space, names = self.card.space, edition.names
        if space is None or (space < len(names) and names[space] == self.space_name):
            return self.card
        if self.space_name and names.count(self.space_name) == 1:
            return replace(self.card, space=names.index(self.space_name))
        return None


class Memory(Record, frozen=True):
    """Options, boards, drafts and cards are keyed by edition."""

    settings: Settings = Settings()
    last_game: NewGame | None = None
    options: dict[str, Options] = field(default_factory=dict)
    boards: dict[str, tuple[Space, ...]] = field(default_factory=dict)
    wallets: dict[str, str] = field(default_factory=dict)  # whose each NFC card is
    drafts: dict[str, Draft] = field(default_factory=dict)
    cards: dict[str, tuple[SeenCard, ...]] = field(default_factory=dict)

    def with_own_board(self, edition: Edition) -> Edition:
        return replace(edition, spaces=self.boards.get(edition.board_key, edition.spaces))

    def with_board(self, edition: Edition) -> "Memory":
        return replace(self, boards={**self.boards, edition.board_key: edition.spaces})

    def with_draft(self, key: str, draft: Draft | None) -> "Memory":
        others = {other: kept for other, kept in self.drafts.items() if other != key}
        return replace(self, drafts={**others, key: draft} if draft else others)

    def with_wallet(self, name: str, card: str) -> "Memory":
        """A player has one card, so a lost one stops working."""
        others = {other: holder for other, holder in self.wallets.items() if fold(holder) != fold(name)}
        return replace(self, wallets={**others, card: name})

    def after_start(self, new: NewGame) -> "Memory":
        # A seed or a skipped deal is for one game. Kept, it would spoil every later one.
        options = replace(new.options, seed=None, deal=True)
        last_game = NewGame(new.edition, new.names, starter=new.starter)
        return replace(self, last_game=last_game, options={**self.options, new.edition: options})

    def after_entry(self, before: History, after: History) -> "Memory":
        """Follow the newest line of a game: a fixed board, a new name, or a card seen."""
        if after.ledger is None:
            return self
        command, is_new = after.ledger.step.action.command, after.ledger.did == "action"
        memory, old, new = self, before.state, after.state
        # Undo in an old game must not wipe out fixes made in a newer one.
        if old.edition is not new.edition and (
            is_new or self.with_own_board(old.edition).spaces == old.edition.spaces
        ):
            memory = memory.with_board(new.edition)
        for was, now in zip(old.players, new.players, strict=True):
            if was.name != now.name:
                memory = memory._renamed(was.name, now.name)
        return memory._after_card(old, command) if isinstance(command, PlayCard) and is_new else memory

    def _renamed(self, old: str, new: str) -> "Memory":
        """Their card and their sums go with them."""
        wallets = {card: new if fold(name) == fold(old) else name for card, name in self.wallets.items()}
        sums = {fold(new) if name == fold(old) else name: kind for name, kind in self.settings.sums.items()}
        return replace(self, wallets=wallets, settings=replace(self.settings, sums=sums))

    def _after_card(self, state: State, card: PlayCard) -> "Memory":
        edition, needs = state.edition, rules_of(state.edition).cards[card.effect].needs
        if "player" in needs or card.effect == "none" or state.card is None:
            return self
        card, deck = replace(card, dice=None), edition.spaces[state.card.space].kind
        if card.space is None:
            seen = [SeenCard(card, deck)]
        else:
            # A card that offers a choice of deeds names their whole colour.
            spaces = edition.group_mates(card.space) if "deed" in needs else (card.space,)
            seen = [SeenCard(replace(card, space=space), deck, edition.names[space]) for space in spaces]
        kept = tuple(dict.fromkeys((*seen, *self.cards.get(edition.id, ()))))[:MAX_SEEN_CARDS]
        return replace(self, cards={**self.cards, edition.id: kept})
