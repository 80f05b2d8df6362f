"""The thread that runs the table. Inputs go onto its one queue, and views come out."""

import logging
import math
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Event, Thread

from msgspec.structs import replace

from companion.editions.checks import checked_board
from companion.game.opening import NewGame
from companion.refusal import Refusal
from companion.store.progress import SavedGame
from companion.table import inputs as i
from companion.table.clock import Now
from companion.table.controls.controls import Panel
from companion.table.inputs import Device
from companion.table.snapshot import GameSnapshot, Notice, NoticeKind, Snapshot
from companion.table.table import Table
from companion.views.news import Flash, News, latest_news
from companion.views.saving import cannot_save_text, rescue_text

log = logging.getLogger(__name__)


class Banker:
    """Any thread may `send`. Watchers are called on the banker's thread, and must only take the view."""

    def __init__(self, table: Table, now: Now) -> None:
        self.now = now
        self._table = table
        self._queue: SimpleQueue[tuple[i.Input | Event | None, float]] = SimpleQueue()
        self._thread = Thread(target=self._run, name="banker", daemon=True)
        self._watchers: list[Callable[[Snapshot], None]] = []
        self._panel = self._new_panel()
        self._setting_up = False
        self._alerts: tuple[str, ...] = tuple(filter(None, [cannot_save_text(table.store)]))
        self._testing = ""
        self._notice: Notice | None = None
        self._devices: dict[str, Device] = {}
        self._saved_games: tuple[SavedGame, ...] = table.store.games()
        self._news: tuple[int, News | None] = (-1, None)
        self.view = self._look()

    def watch(self, watcher: Callable[[Snapshot], None]) -> None:
        self._watchers.append(watcher)
        watcher(self.view)

    def start(self) -> None:
        self._thread.start()

    def send(self, item: i.Input) -> None:
        self._queue.put((item, self.now()))

    def catch_up(self, timeout: float = 30.0) -> bool:
        """Wait until all that was sent, and all that is due, has been dealt with."""
        done = Event()
        self._queue.put((done, self.now()))
        return done.wait(timeout)

    def stop(self) -> None:
        """Finish what is in the queue, then put the game away."""
        if self._thread.is_alive():
            self._queue.put((None, self.now()))
            self._thread.join()
        self._table.close()

    def _run(self) -> None:
        while True:
            try:
                item, at = self._queue.get(timeout=self._seconds_to_sleep())
            except Empty:
                item, at = Event(), self.now()
            if item is None:
                return
            self._attempt(self._pass_time, at)
            if not isinstance(item, Event):
                self._attempt(self._take, item, at)
                self._attempt(self._pass_time, at)
            self._show()
            if isinstance(item, Event):
                item.set()

    def _seconds_to_sleep(self) -> float | None:
        waits = []
        if self._panel and (due := self._panel.next_due) is not None:
            waits.append(max(0.0, due - self.now()))
        if self._table.clock.running:
            waits.append((self._table.seconds_left or 0.0) % 1 or 1.0)
        return min(waits, default=None)

    def _attempt(self, work: Callable[..., None], *args: object) -> None:
        try:
            work(*args)
        except Refusal as refusal:
            self._say("refusal", str(refusal))
        except Exception:
            # The table changes only after a commit, so the game is still whole.
            log.exception("The banker failed on %r", args)
            self._say("refusal", "Something went wrong, but the game is safe")
        # Every action is shown. A roll that is keyed and then played at once is shown only as played.
        if self._table.revision != self.view.revision:
            self._show()

    def _show(self) -> None:
        try:
            self._publish()
        except Exception:
            log.exception("The banker could not show the table")

    def _pass_time(self, at: float) -> None:
        if self._panel:
            self._panel.refresh()
            self._panel.pass_time(at)
        self._table.watch_clock()

    def _take(self, item: i.Input, at: float) -> None:
        preferences = self._table.preferences
        match item:
            case NewGame():
                self._table.start(item)
                self._changed_games()
            case i.OpenGame(game_id):
                try:
                    self._table.resume(game_id)
                finally:
                    self._changed_games()  # a rescue may have changed the list, even if the game is lost
            case i.DeleteGame(game_id):
                self._table.delete(game_id)
                self._changed_games()
            case i.LookAgain():
                self._saved_games = self._table.store.games()
                self._table.installed.look()
            case i.KeepDraft(key, draft):
                self._table.remember(preferences.with_draft(key, draft))
            case i.KeepBoard(edition):
                self._table.remember(
                    preferences.with_board(checked_board(edition)).with_draft(edition.board_key, None)
                )
            case i.ChangeEdition(edition_id, changes, as_copy):
                self._table.change_edition(edition_id, changes, as_copy)
            case i.PauseClock(paused):
                self._table.pause_clock(paused)
            case i.SettingUp(active):
                self._setting_up, self._testing = active, ""
                self._table.attend(not active)
            case i.ChangeSetting(name, value):
                self._table.remember(
                    replace(preferences, settings=replace(preferences.settings, **{name: value}))
                )
            case i.ChooseSums(name, kind):
                self._table.remember(preferences.with_sums(name, kind))
            case Device():
                self._devices[item.name] = item
            case i.Alert(text, read):
                if read and text == rescue_text(self._table.store):
                    self._table.store.forget_rescue()
                self._alerts = (*(other for other in self._alerts if other != text), *[text] * (not read))
            case i.TryPart(part):
                self._testing = part
            case i.Enrol(name, card):
                self._table.remember(preferences.with_wallet(name, card))
            case i.RetitleGame(game_id, title):
                self._table.retitle(game_id, title)
                self._saved_games = self._table.store.games()
            case _ if self._setting_up:
                if i.button_name(item):
                    self._tell(Notice(0, "press", "", item))
            case _ if self._panel:
                self._panel.press(item, at)

    def _changed_games(self) -> None:
        self._panel = self._new_panel()
        self._saved_games = self._table.store.games()

    def _new_panel(self) -> Panel | None:
        return Panel(self._table, self.now, self._say) if self._table.history else None

    def _say(self, kind: NoticeKind, text: str, flash: Flash | None = None) -> None:
        self._tell(Notice(0, kind, text, flash=flash))

    def _tell(self, notice: Notice) -> None:
        self._notice = replace(notice, number=self._notice.number + 1 if self._notice else 1)

    def _publish(self) -> None:
        if self._panel:
            self._panel.refresh()
        view = self._look()
        if view != self.view:
            self.view = view
            for watcher in self._watchers:
                watcher(view)

    def _look(self) -> Snapshot:
        table, panel, game = self._table, self._panel, None
        if panel:
            if self._news[0] != table.revision:
                self._news = (table.revision, latest_news(table.game))
            left = table.seconds_left
            game = GameSnapshot(
                id=table.game_id,
                history=table.game,
                question=panel.question,
                news=self._news[1],
                dice_note=panel.dice_note,
                waiting_roll=panel.next_dice if panel.offers_roll else "",
                seconds_left=None if left is None else math.ceil(left),
                paused=table.clock.paused,
                visited=panel.visit.space if panel.visit else None,
            )
        devices = tuple(self._devices.values())
        return Snapshot(
            table.revision,
            game,
            table.preferences,
            self._notice,
            devices,
            self._saved_games,
            table.installed.editions,
            table.installed.problems,
            tuple(filter(None, (rescue_text(table.store), *self._alerts))),
            self._testing,
        )
