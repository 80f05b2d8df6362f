"""The only writer of a game: decide, save, and only then change."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from companion.editions.changing import Changes, changed
from companion.editions.installed import InstalledEditions, free_id
from companion.editions.model import Edition
from companion.game.commands import Command, TimeUp
from companion.game.history import Entry, History, Redo, Undo, replay
from companion.game.opening import NewGame
from companion.game.state import State
from companion.refusal import Refusal
from companion.rules.actions import take_action
from companion.rules.common.turns import FACES
from companion.rules.opening import open_game
from companion.rules.referee import require_unfinished, rules_of
from companion.store.errors import OutOfStep, StoreError
from companion.store.preferences import Preferences
from companion.store.progress import Progress, progress_of
from companion.store.store import Store
from companion.table.clock import Now, PlayClock
from companion.text.amounts import check_amount
from companion.text.names import clean_name

CLOCK_SAVE_SECONDS = 10.0  # the most play time that a pulled plug gives back


class Table:
    """One game at a time. Every method either does all it says or raises a Refusal."""

    def __init__(
        self, store: Store, chance: Random, now: Now, installed: InstalledEditions | None = None
    ) -> None:
        self.installed = installed or InstalledEditions()
        self.store = store
        self.preferences = store.preferences()
        self.history: History | None = None
        self.game_id = 0
        self.revision = 0  # goes up at every change of the game
        self.clock = PlayClock(now)
        self._chance = chance
        self._now = now
        self._attended = True
        self._title = ""
        self._clock_saved = 0.0

    @property
    def game(self) -> History:
        if self.history is None:
            raise Refusal("There is no game yet. Start a new one")
        return self.history

    @property
    def state(self) -> State:
        return self.game.state

    def edition(self, name: str) -> Edition:
        return self.preferences.with_own_board(self.installed.get(name))

    def start(self, new: NewGame, edition: Edition | None = None) -> None:
        edition = edition or self.edition(new.edition)
        chance = self._chance if new.options.seed is None else Random(new.options.seed)
        opening = open_game(edition, new, chance)
        history, clock = History(opening.state()), PlayClock(self._now)
        preferences = self.preferences.after_start(replace(new, edition=edition.id, names=opening.names))
        self.save_clock()
        game_id = self.store.add_game(opening, progress_of(history.state), preferences)
        self.preferences, self._title = preferences, ""
        self._sit_down(game_id, history, clock)

    def resume(self, game_id: int | None = None) -> None:
        """Reopen a saved game; by default the one played last."""
        self.save_clock()
        if game_id is None:
            games = self.store.games()
            if not games:
                raise Refusal("There is no saved game to resume")
            game_id = games[0].id
        opening, progress, entries = self.store.load(game_id)
        history = replay(opening.state(), entries)
        with suppress(StoreError):  # on a full disk the game is still shown
            self.store.save_progress(game_id, history.length, progress)
        self._title = progress.title
        self._sit_down(game_id, history, PlayClock(self._now, progress.elapsed, progress.paused))

    def resume_unfinished(self) -> bool:
        """Reopen the game played last, if it did not reach its end."""
        games = self.store.games()
        if not games or games[0].progress.over:
            return False
        self.resume(games[0].id)
        return True

    def delete(self, game_id: int) -> None:
        self.store.delete(game_id)
        if game_id == self.game_id:
            self._sit_down(0, None, PlayClock(self._now))

    def retitle(self, game_id: int, title: str) -> None:
        title = clean_name(title) if title.strip() else ""
        self.store.retitle(game_id, title)
        self._title = title if game_id == self.game_id else self._title

    def act(self, command: Command) -> None:
        self._enter(take_action(self.game, command))

    def undo(self, count: int = 1) -> None:
        check_amount(count)
        self._enter(Undo(count))

    def redo(self) -> None:
        self._enter(Redo())

    def throw(self) -> tuple[int, ...]:
        """Dice for the app's own roll. A roll that was undone comes up the same again."""
        if self.game.spare_dice:
            return self.game.spare_dice[0]
        seed = self.state.options.seed
        chance = self._chance if seed is None else Random(f"{seed}/{self.game.length}")
        return tuple(chance.randint(1, FACES) for _ in range(rules_of(self.state.edition).dice))

    def change_edition(self, edition_id: str, changes: Changes, as_copy: bool) -> None:
        """Write an edition's file with some values changed. The rest is as it stands now, on the disk."""
        self.installed.look()
        old = self.edition(edition_id)
        new = changed(old, changes)
        if as_copy:
            self.installed.keep(replace(new, id=free_id(new.name, self.installed.editions)))
            return
        self.installed.keep(new)
        # The file now has the matched board in it, which gives it a new key.
        key, draft = self.installed.get(edition_id).board_key, self.preferences.drafts.get(old.board_key)
        if key != old.board_key:
            preferences = self.preferences.with_board(self.installed.get(edition_id))
            self.remember(preferences.with_draft(old.board_key, None).with_draft(key, draft))

    def remember(self, preferences: Preferences) -> None:
        self.store.remember(preferences)
        self.preferences = preferences

    @property
    def seconds_left(self) -> float | None:
        minutes = self.history.state.options.minutes if self.history else None
        if minutes is None:
            return None
        return 0.0 if self.state.time_up else max(0.0, minutes * 60 - self.clock.elapsed)

    def pause_clock(self, paused: bool) -> None:
        require_unfinished(self.state)
        if self.seconds_left is None:
            raise Refusal("This game has no clock")
        progress = replace(self._progress(self.state), paused=paused)
        self.store.save_progress(self.game_id, self.game.length, progress)
        self.clock.paused = paused
        self._wind_clock()

    def attend(self, attended: bool) -> None:
        """The clock stands still while the players are setting up another game."""
        self._attended = attended
        self._wind_clock()

    def watch_clock(self) -> bool:
        """Save the play time now and then, and call time. True if it did call time."""
        if not self.clock.running:
            return False
        # After an undo it waits for a new action, or the end could never be taken back.
        if self.seconds_left == 0 and self.game.undone is None:
            self.act(TimeUp())
            return True
        if self.clock.elapsed - self._clock_saved >= CLOCK_SAVE_SECONDS:
            self.save_clock()
        return False

    def save_clock(self) -> None:
        if self.history and self.seconds_left is not None and self.clock.elapsed != self._clock_saved:
            self._clock_saved = self.clock.elapsed
            try:
                self.store.save_progress(self.game_id, self.game.length, self._progress(self.state))
            except StoreError:
                return  # only seconds are at stake, and the next action will report the fault

    def close(self) -> None:
        self.save_clock()
        self.store.close()

    def _enter(self, entry: Entry) -> None:
        history = self.game.add(entry)
        preferences = self.preferences.after_entry(self.game_id, self.game, history)
        new_preferences = None if preferences is self.preferences else preferences
        try:
            self.store.append(
                self.game_id, history.length, entry, self._progress(history.state), new_preferences
            )
        except OutOfStep:
            self.resume(self.game_id)
            raise
        self.preferences = preferences
        self._sit_down(self.game_id, history, self.clock)

    def _progress(self, state: State) -> Progress:
        return progress_of(state, self.clock.elapsed, self.clock.paused, self._title)

    def _sit_down(self, game_id: int, history: History | None, clock: PlayClock) -> None:
        self.game_id, self.history, self.clock = game_id, history, clock
        self._clock_saved = clock.elapsed
        self.revision += 1
        self._wind_clock()

    def _wind_clock(self) -> None:
        in_play = self.seconds_left is not None and not self.state.over and not self.state.time_up
        self.clock.run(in_play and self._attended and not self.clock.paused)
