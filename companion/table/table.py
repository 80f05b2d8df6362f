"""The only writer of a game: decide, save, and only then change."""

from contextlib import suppress
from pathlib import Path
from random import Random

from msgspec.structs import replace

from companion.editions.installed import InstalledEditions
from companion.editions.model import Edition
from companion.game.commands import Command, Roll, SetOption, TimeUp, Together
from companion.game.fouls import Foul, Why
from companion.game.history import Action, Entry, History, Redo, Shout, Undo
from companion.game.opening import NewGame
from companion.game.starter import StartingRoll
from companion.game.state import State
from companion.rules.actions import check_redo, check_undo, take_action
from companion.rules.bidding import HighBid, require_promise_kept
from companion.rules.common.turns import app_dice
from companion.rules.opening import open_game
from companion.rules.referee import require_unfinished, rules_of
from companion.store.errors import OutOfStep, StoreError
from companion.store.people import Person
from companion.store.progress import Progress, progress_of
from companion.store.restoring import Restored
from companion.store.store import Store
from companion.table.clock import Now, PlayClock
from companion.table.library import Library
from companion.text.names import clean_name

CLOCK_SAVE_SECONDS = 10.0  # the most play time that a pulled plug gives back


class Table:
    """The game that is being played. Every method either does all that it says, or raises a Refusal."""

    def __init__(
        self, store: Store, chance: Random, now: Now, installed: InstalledEditions | None = None
    ) -> None:
        self.library = Library(store, installed or InstalledEditions())
        self.history: History | None = None
        self.game_id = 0
        self.revision = 0  # goes up at every entry, and whenever a game is started, opened or put away
        self.first_revision, self.sat_down_at = 0, 0.0  # of this sitting
        self.clock = PlayClock(now)
        self.promise: HighBid | None = None  # an auction's top bid, whose cash may not be spent
        self._people: tuple[Person, ...] = ()
        self._store = store
        self._chance = chance
        self._now = now
        self._is_attended = True
        self._title = ""

    @property
    def game(self) -> History:
        if self.history is None:
            raise Foul(Why.NO_GAME)
        return self.history

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def people(self) -> tuple[Person, ...]:
        """Who is in each seat."""
        return self._people[: len(self.history.state.players)] if self.history else ()

    @property
    def seconds_left(self) -> float | None:
        return self.clock.seconds_left(self.history.state) if self.history else None

    def start(self, new: NewGame, edition: Edition | None = None) -> None:
        edition = edition or self.library.edition(new.edition)
        chance = self._chance if new.options.seed is None else Random(new.options.seed)
        opening = open_game(edition, new, chance)
        history = History(opening.state())
        people = self._with_newcomers((), opening.names)
        progress = progress_of(history.state, people)
        as_seated = replace(new, edition=edition.id, names=opening.names)
        preferences = self.library.preferences.after_start(as_seated).with_seated(opening.names, people)
        self._save_clock()
        game_id = self._store.add_game(opening, progress, preferences)
        self.library.preferences = preferences
        self._sit_down(game_id, history, progress)

    def resume(self, game_id: int | None = None) -> None:
        """Reopen a saved game, by default the one played last."""
        self._save_clock()
        if game_id is None:
            games = self._store.games()
            if not games:
                raise Foul(Why.NO_SAVED_GAME)
            game_id = games[0].id
        history, progress = self.library.game(game_id)
        preferences = self.library.preferences.with_seated(history.state.names, progress.people)
        with suppress(StoreError):  # on a full disk the game is still shown
            self._store.save_progress(game_id, history.length, progress)
            if preferences is not self.library.preferences:
                self.library.remember(preferences)
        self.library.preferences = preferences
        self._sit_down(game_id, history, progress)

    def resume_unfinished(self) -> bool:
        """Reopen the game played last, if it did not reach its end."""
        games = self._store.games()
        if not games or games[0].progress.over:
            return False
        self.resume(games[0].id)
        return True

    def delete(self, game_id: int) -> None:
        self._store.delete(game_id)
        if game_id == self.game_id:
            self._sit_down(0, None, Progress("", ()))

    def retitle(self, game_id: int, title: str) -> None:
        title = clean_name(title) if title.strip() else ""
        self._store.retitle(game_id, title)
        if game_id == self.game_id:
            self._title = title

    def restore(self, file: Path) -> Restored:
        """Add what a backup has. If the game on the table gains by it, that is opened again."""
        self._save_clock()
        try:
            return self.library.restore(file)
        finally:
            for saved in self._store.games():
                is_ours = saved.id == self.game_id
                if is_ours and (saved.length, saved.progress.title) != (self.game.length, self._title):
                    self.resume(saved.id)

    def act(self, command: Command, shouts: tuple[Shout, ...] = ()) -> Action:
        action = replace(take_action(self.game, self._filled_in(command)), shouts=shouts)
        if self.promise:
            require_promise_kept(self.state, command, self.game.add(action).state, self.promise)
        self._enter(action)
        return action

    def undo(self, count: int = 1) -> None:
        check_undo(self.game, Undo(count))
        self._enter(Undo(count))

    def redo(self) -> None:
        check_redo(self.game)
        self._enter(Redo())

    def throw(self) -> Roll:
        """The app's own roll. One that was undone comes up the same again."""
        if self.game.spare_rolls:
            return self.game.spare_rolls[0]
        dice = rules_of(self.state.edition).dice
        return Roll(app_dice(dice, self.state.options.seed, self.game.length, self._chance))

    def throw_for_starter(self, so_far: StartingRoll, seed: int | None) -> tuple[int, ...]:
        return app_dice(so_far.dice_to_throw, seed, f"start/{len(so_far.faces)}", self._chance)

    def pause_clock(self, paused: bool) -> None:
        require_unfinished(self.state)
        if self.seconds_left is None:
            raise Foul(Why.NO_CLOCK)
        progress = replace(self._progress(self.state, self._people), paused=paused)
        self._store.save_progress(self.game_id, self.game.length, progress)
        self.clock.paused = paused
        self._wind_clock()

    def attend(self, is_attended: bool) -> None:
        """Say whether anyone is playing. The clock stands still while they set up another game."""
        self._is_attended = is_attended
        self._wind_clock()

    def watch_clock(self) -> bool:
        """Save the play time now and then, and call time. True if it did call time."""
        if not self.clock.running:
            return False
        # After an undo it waits for a new action, or the end could never be taken back.
        if self.seconds_left == 0 and self.game.undone is None:
            self.act(TimeUp())
            return True
        if self.clock.elapsed - self.clock.saved >= CLOCK_SAVE_SECONDS:
            self._save_clock()
        return False

    def close(self) -> None:
        self._save_clock()
        self._store.close()

    def _filled_in(self, command: Command) -> Command:
        """A change of option, with the time or the luck that it needs."""
        match command:
            case Together(commands):
                return Together(tuple(map(self._filled_in, commands)))
            case SetOption("minutes"):
                return replace(command, played=round(self.clock.elapsed))
            case SetOption("cards", "app", shuffle=None):
                seed = self.state.options.seed
                return replace(command, shuffle=self._chance.getrandbits(32) if seed is None else seed)
        return command

    def _enter(self, entry: Entry) -> None:
        history = self.game.add(entry)
        seated = self.people if isinstance(entry, Action) else self._people
        people = self._with_newcomers(seated, history.state.names)
        progress = self._progress(history.state, people)
        preferences = self.library.preferences.after_entry(self.game_id, self.game, history, people)
        if_changed = None if preferences is self.library.preferences else preferences
        try:
            self._store.append(self.game_id, history.length, entry, progress, if_changed)
        except OutOfStep:
            self.resume(self.game_id)
            raise
        self.library.preferences = preferences
        self.history = history
        self._people = people
        self.revision += 1
        self.clock.saved = self.clock.elapsed
        self._wind_clock()

    def _with_newcomers(self, seated: tuple[Person, ...], names: tuple[str, ...]) -> tuple[Person, ...]:
        for name in names[len(seated) :]:
            seated += (self.library.preferences.newcomer_called(name, seated),)
        return seated

    def _sit_down(self, game_id: int, history: History | None, progress: Progress) -> None:
        self.game_id = game_id
        self.history = history
        self.clock = PlayClock(self._now, progress.elapsed, progress.paused)
        self._title = progress.title
        self._people = progress.people
        self.promise = None
        self.revision += 1
        self.first_revision, self.sat_down_at = self.revision, self._now()
        self._wind_clock()

    def _progress(self, state: State, people: tuple[Person, ...]) -> Progress:
        return progress_of(state, people, self.clock.elapsed, self.clock.paused, self._title)

    def _save_clock(self) -> None:
        if self.seconds_left is not None and self.clock.elapsed != self.clock.saved:
            self.clock.saved = self.clock.elapsed
            progress = self._progress(self.state, self._people)
            with suppress(StoreError):  # only seconds are at stake, and the next action will report the fault
                self._store.save_progress(self.game_id, self.game.length, progress)

    def _wind_clock(self) -> None:
        if self.history:
            if self.history.state.options.minutes is None:
                self.clock.paused = False  # or nothing could end the pause
            self.clock.follow(self.history.state, self._is_attended)
