"""What the family has chosen, and what the bank remembers from one game to the next."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec import field
from msgspec.structs import replace

from companion.editions.checks import checked_board
from companion.editions.decks import in_the_boards_colours
from companion.editions.matching import Draft
from companion.editions.model import MAX_PLAYERS, Card, Deck, Edition, Record, Space
from companion.game.commands import ClaimRent, Pay, PlayCard, Roll, TakeUpBoard, Together
from companion.game.history import History, LedgerLink
from companion.game.opening import NewGame
from companion.game.state import Options, State
from companion.refusal import is_refused
from companion.rules.opening import for_another_game
from companion.rules.sums import SumKind
from companion.store.hints import Hint, hints_that_fit
from companion.store.learnt_box import LearntBox
from companion.store.own_boards import BoardFile, with_fix
from companion.store.people import (
    Aliases,
    Person,
    name_of,
    people_called,
    stranger_called,
    with_new_name,
    with_seated,
)
from companion.store.profiles import Profile, Token, tokens_for
from companion.store.seen_cards import SeenCard, after_draw, draws_of, learned
from companion.text.names import fold

T = TypeVar("T")

NO_GAME = 0
SCOREBOARD = ""  # its key among the invitations, which no name can be


class Settings(Record, frozen=True):
    """The choices that hold for every game."""

    grace: float = 2.0  # seconds that the next roll waits for an Arrggh
    volume: int = 70  # per cent; 0 is mute
    less_motion: bool = False
    toured: bool = False  # they were shown round by format 1 or 2, and need no hints
    sums: dict[str, SumKind] = field(default_factory=dict)  # by person
    lock: str | None = None  # the grown-ups' code; it keeps out children, not burglars
    buttons: tuple[int, ...] = (0, 1, 2, 3)  # each Arrggh button's place in line, for players who have none
    voice: bool = True
    teasing: bool = True
    die_faces: bool = False  # two dice are keyed one by one, for a child who does not add yet
    frozen: bool = False  # the grown-ups have left the table
    phones: bool = False
    language: str = ""  # its code. Until one is chosen, it is the system's


class Renamed(Record, frozen=True):
    """A new name, as format 2 noted it. Nothing reads these."""

    game: int
    old: str
    new: str


class Preferences(Record, frozen=True):
    """Everything that outlasts a game. Options, boards, drafts and cards are keyed by edition."""

    settings: Settings = Settings()
    last_game: NewGame | None = None
    options: dict[str, Options] = field(default_factory=dict)
    boards: dict[str, tuple[Space, ...]] = field(default_factory=dict)
    wallets: dict[str, str] = field(default_factory=dict)  # whose each NFC card is, once folded
    drafts: dict[str, Draft] = field(default_factory=dict)
    cards: dict[str, tuple[SeenCard, ...]] = field(default_factory=dict)
    profiles: dict[str, Profile] = field(default_factory=dict)  # by person
    decks: dict[str, dict[str, Deck]] = field(default_factory=dict)  # the family's own, by kind of space
    deck_drafts: dict[str, dict[str, Deck]] = field(default_factory=dict)  # those still being entered
    invitations: dict[str, str] = field(default_factory=dict)  # each phone's secret, by person
    # Undo may take back only its own game's doing, so this says whose that was.
    board_fixers: dict[str, int] = field(default_factory=dict)  # the last game to change each board
    renames: tuple[Renamed, ...] = ()
    board_files: dict[str, BoardFile] = field(default_factory=dict)  # by edition id
    aliases: Aliases = ()
    button_holders: dict[int, Person] = field(default_factory=dict)  # by Arrggh button
    hinted: tuple[Hint, ...] = ()
    sides: dict[str, tuple[int, ...]] = field(default_factory=dict)  # of each of `boards`
    typing_reader: str = ""  # the model of the USB keyboard that last read a pay card
    box: LearntBox = LearntBox()

    def key_of(self, edition: Edition) -> str:
        """The key of an edition's boards and decks. A saved game's copy may be from before an edit."""
        file = self.board_files.get(edition.id)
        return file.key if file and edition.board_key in file.earlier_keys else edition.board_key

    def with_own_board(self, edition: Edition) -> Edition:
        """An edition with the family's own board and decks, where they have entered them."""
        key = self.key_of(edition)
        unfixed = edition.spaces if key == edition.board_key else self.board_files[edition.id].spaces
        own = replace(edition, spaces=self.boards.get(key, unfixed), sides=self.sides.get(key, edition.sides))
        return replace(own, decks=self.decks_of(own))

    def decks_of(self, edition: Edition) -> dict[str, Deck]:
        """The decks that the family has entered, or else the edition's, with what play has shown of them."""
        seen, decks = self.cards.get(edition.id, ()), self.decks.get(self.key_of(edition), {})
        decks = in_the_boards_colours(replace(edition, decks=edition.decks | decks))
        fitted = replace(edition, decks=decks)
        return {
            kind: deck if deck.confirmed else learned(deck, draws_of(seen, fitted, kind))
            for kind, deck in decks.items()
        }

    def cards_entered(self, edition: Edition, kind: str) -> tuple[Card, ...]:
        """As much of a deck as the family has gone through so far."""
        draft = self.deck_drafts.get(self.key_of(edition), {}).get(kind)
        return draft.cards if draft else ()

    def with_deck(self, key: str, kind: str, deck: Deck) -> "Preferences":
        """The same with one of the family's decks: a draft, until it is confirmed."""
        drafts = _with_entry(self.deck_drafts.get(key, {}), kind, None if deck.confirmed else deck)
        decks = {**self.decks, key: self.decks.get(key, {}) | {kind: deck}} if deck.confirmed else self.decks
        return replace(self, decks=decks, deck_drafts={**self.deck_drafts, key: drafts})

    def without_seen_cards(self, edition: Edition, kind: str) -> "Preferences":
        others = tuple(seen for seen in self.cards.get(edition.id, ()) if seen.deck != kind)
        return replace(self, cards={**self.cards, edition.id: others})

    def person_called(self, name: str) -> Person:
        """Whom a name means. For a name at the table, that is whoever is in its seat."""
        return people_called(self.aliases, name)[0]

    def newcomer_called(self, name: str, seated: Sequence[Person]) -> Person:
        """Who sits down under a name. One who took it by mending a typo does not hide its real owner."""
        called = [person for person in people_called(self.aliases, name) if person not in seated]
        stranger = stranger_called(name, {*seated, *(alias.person for alias in self.aliases)})
        with_things = (person for person in called if person in self.people_with_things)
        return next(with_things, called[0] if called else stranger)

    @property
    def people_with_things(self) -> set[Person]:
        return {*self.profiles, *self.settings.sums, *self.invitations, *map(fold, self.wallets.values())}

    def with_seated(self, names: Sequence[str], people: Sequence[Person]) -> "Preferences":
        aliases = with_seated(self.aliases, names, people)
        return self if aliases == self.aliases else replace(self, aliases=aliases)

    def profile_of(self, name: str) -> Profile:
        person = self.person_called(name)
        profile = self.profiles.get(person, Profile())
        is_spelt = profile.say_like is None or (profile.said_name or person) == fold(name)
        return profile if is_spelt else replace(profile, say_like=None)

    def with_profile(self, name: str, **changes: object) -> "Preferences":
        profile = replace(self.profile_of(name), said_name=fold(name), **changes)
        return replace(self, profiles={**self.profiles, self.person_called(name): profile})

    def tokens_for(self, names: Sequence[str], edition: Edition) -> tuple[Token, ...]:
        return tokens_for([self.profile_of(name) for name in names], edition)

    def sums_of(self, name: str) -> SumKind | None:
        return self.settings.sums.get(self.person_called(name))

    def button_seats(self, names: Sequence[str]) -> list[int]:
        """The seat of each Arrggh button. Those that nobody here holds go to the other seats, in order."""
        seat_of = {self.person_called(name): seat for seat, name in enumerate(names)}
        seats = {button: seat_of[who] for button, who in self.button_holders.items() if who in seat_of}
        places = (*self.settings.buttons, *range(len(self.settings.buttons), MAX_PLAYERS))
        free = (button for button in range(MAX_PLAYERS) if button not in seats)
        spare = sorted(free, key=places.__getitem__)
        waiting = [seat for seat in range(MAX_PLAYERS) if seat not in seats.values()]
        seats.update(zip(spare, waiting, strict=False))
        return [seats[button] for button in range(MAX_PLAYERS)]

    def with_buttons(self, names: Sequence[str], by_seat: Sequence[int]) -> "Preferences":
        """The same with every button shared out: one for each of these players, and then the spare ones."""
        holders = dict(zip(by_seat, map(self.person_called, names), strict=False))
        others = {button: who for button, who in self.button_holders.items() if who not in holders.values()}
        settings = replace(self.settings, buttons=tuple(map(by_seat.index, range(MAX_PLAYERS))))
        return replace(self, settings=settings, button_holders=others | holders)

    def grace_of(self, name: str) -> float:
        """How long the next roll waits for this player's claim."""
        own = self.profile_of(name).grace
        return self.settings.grace if own is None else own

    def with_board(self, edition: Edition, game: int = NO_GAME) -> "Preferences":
        key = self.key_of(edition)
        boards, sides = {**self.boards, key: edition.spaces}, {**self.sides, key: edition.sides}
        return replace(self, boards=boards, sides=sides, board_fixers={**self.board_fixers, key: game})

    def with_settings(self, **changes: object) -> "Preferences":
        return replace(self, settings=replace(self.settings, **changes))

    def with_box(self, **changes: object) -> "Preferences":
        return replace(self, box=replace(self.box, **changes))

    def with_draft(self, key: str, draft: Draft | None) -> "Preferences":
        return replace(self, drafts=_with_entry(self.drafts, key, draft))

    def has_card(self, name: str, card: str | None = None) -> bool:
        """Whether a player holds this pay card, or with none named any."""
        held = (holder for each, holder in self.wallets.items() if card in (None, each))
        return self.person_called(name) in map(fold, held)

    def card_holder(self, card: str) -> str | None:
        """The name of whoever holds a pay card."""
        holder = self.wallets.get(card)
        return holder and (name_of(self.aliases, fold(holder)) or holder.partition("\0")[0])

    def with_wallet(self, name: str, card: str) -> "Preferences":
        """The same, with this card as a player's only one, so that a lost one stops working."""
        person = self.person_called(name)
        others = {other: holder for other, holder in self.wallets.items() if fold(holder) != person}
        return replace(self, wallets={**others, card: name if fold(name) == person else person})

    def guest_called(self, name: str | None) -> Person:
        """The key of a player's invitation, or with no name the scoreboard's."""
        return SCOREBOARD if name is None else self.person_called(name)

    def invitation_of(self, name: str | None) -> str | None:
        return self.invitations.get(self.guest_called(name))

    def with_invitation(self, name: str | None, secret: str | None) -> "Preferences":
        return replace(self, invitations=_with_entry(self.invitations, self.guest_called(name), secret))

    def with_sums(self, name: str, kind: SumKind | None) -> "Preferences":
        return self.with_settings(sums=_with_entry(self.settings.sums, self.person_called(name), kind))

    def hint_for(self, state: State) -> Hint | None:
        due = (hint for hint in hints_that_fit(state) if hint not in self.hinted)
        return None if self.settings.toured else next(due, None)

    def after_start(self, new: NewGame) -> "Preferences":
        options = for_another_game(new.options)
        last_game = NewGame(new.edition, new.names, starter=new.starter, young=new.young)
        started = replace(self, last_game=last_game, options={**self.options, new.edition: options})
        had_young_banker = self.last_game is not None and self.last_game.young is not None
        if new.young is None or had_young_banker:  # what a grown-up has changed since then stays
            return started
        volume = self.settings.volume or Settings().volume
        return started.with_settings(voice=True, teasing=False, die_faces=True, volume=volume)

    def after_entry(
        self, game: int, before: History, after: History, people: Sequence[Person]
    ) -> "Preferences":
        """Follow the newest line of a game: a fixed board, a new name, a card seen or a hint taken."""
        if after.ledger is None:
            return self
        is_new = after.ledger.did == "action"
        preferences, old, new = self, before.state, after.state
        if old.edition.spaces is not new.edition.spaces and not _takes_up_a_board(before, after):
            preferences = preferences._after_fix(game, old.edition, new.edition, is_new)
        if old.names != new.names:
            preferences = preferences._after_new_names(old.names, new.names, people)
        is_play = isinstance(after.ledger.step.action.command, Roll | Pay | ClaimRent | PlayCard | Together)
        if is_new and is_play and (hint := self.hint_for(old)):
            preferences = replace(preferences, hinted=(*self.hinted, hint))
        return preferences._after_cards(old.edition.id, before, after)

    def _after_cards(self, edition_id: str, before: History, after: History) -> "Preferences":
        seen = was = self.cards.get(edition_id, ())
        for line in _new_lines(before, after):
            seen = after_draw(seen, line.step, -1 if line.did == "undo" else 1)
        return self if seen is was else replace(self, cards={**self.cards, edition_id: seen})

    def _after_fix(self, game: int, before: Edition, after: Edition, is_new: bool) -> "Preferences":
        key = self.key_of(before)
        if not is_new and self.board_fixers.get(key, game) != game:
            return self
        kept = self.with_own_board(before)
        fixed = replace(kept, spaces=with_fix(kept.spaces, before.spaces, after.spaces))
        preferences = self
        is_mixed = fixed.spaces != after.spaces
        if fixed != kept and not (is_mixed and is_refused(lambda: checked_board(fixed))):
            preferences = preferences.with_board(fixed, game)
        if draft := self.drafts.get(key):
            # Or finishing the walk would put the space back as it was.
            spaces = with_fix(draft.spaces, before.spaces, after.spaces)
            preferences = preferences.with_draft(key, replace(draft, spaces=spaces))
        return preferences

    def _after_new_names(
        self, old: tuple[str, ...], new: tuple[str, ...], people: Sequence[Person]
    ) -> "Preferences":
        """Set-up offers the new names too, if it was going to offer the old ones."""
        aliases, last = self.aliases, self.last_game
        for person, was, now in zip(people, old, new, strict=False):
            if was != now:
                aliases = with_new_name(aliases, person, was, now)
        if last and last.names == old[: len(last.names)]:
            last = replace(last, names=new[: len(last.names)])
        return replace(self, aliases=with_seated(aliases, new, people), last_game=last)


def _with_entry(table: dict[str, T], key: str, value: T | None) -> dict[str, T]:
    """The table with this as its last entry. With no value, the key is left out."""
    others = {other: kept for other, kept in table.items() if other != key}
    return {**others, key: value} if value else others


def _new_lines(before: History, after: History) -> Iterator[LedgerLink]:
    line = after.ledger
    while line and line is not before.ledger:
        yield line
        line = line.previous


def _takes_up_a_board(before: History, after: History) -> bool:
    """Whether the family's board came into the game, or was undone there. That says nothing new of it."""
    return any(isinstance(line.step.action.command, TakeUpBoard) for line in _new_lines(before, after))
