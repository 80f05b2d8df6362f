"""The thread that runs the table. Requests and reports go onto its one queue, and snapshots come out."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeVar

from companion.game.fouls import Foul, Why
from companion.refusal import Refusal
from companion.store.backup_file import Written, write_backup
from companion.store.restoring import Restored
from companion.table.clock import Now
from companion.table.desk import Desk
from companion.table.inputs import Input
from companion.table.notices import Notice
from companion.table.publisher import Publisher
from companion.table.reports import Alert, PhoneLine, Remark, Report
from companion.table.requests import BOX, Outcome, Request, Seat
from companion.table.snapshot import Snapshot
from companion.table.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[float], None]  # it is given the time at which it was queued
OnOutcome = Callable[[Outcome], None]


class Banker:
    """The table's thread. Any thread may send to it, and whatever it calls back must return at once."""

    def __init__(self, table: Table, now: Now, desk: Desk | None = None) -> None:
        self.now = now
        self.pictures = table.library.pictures  # any thread may read them
        self._table = table
        self._desk = desk or Desk(table, now)
        self._publisher = Publisher(self._desk, now)
        self._queue: SimpleQueue[tuple[Job | None, float]] = SimpleQueue()
        self._thread = Thread(target=self._run, name="banker", daemon=True)
        self._box_ids = count(1)

    @property
    def view(self) -> Snapshot:
        return self._publisher.snapshot

    def watch(self, watcher: Callable[[Snapshot], None]) -> None:
        """Give a watcher this snapshot, and every later one."""
        self._publisher.watch(watcher)

    def start(self) -> None:
        self._thread.start()

    def ask(self, request: Request, on_outcome: OnOutcome | None = None) -> None:
        """Queue a request. Its outcome comes just after the snapshot that shows it."""
        self._queue.put((partial(self._take, request, on_outcome), self.now()))

    def send(self, item: Input | Report) -> None:
        """Queue something from the box. It has no way to hear an outcome, so the table shows that."""
        if isinstance(item, Report):
            self._queue.put((partial(self._report, item), self.now()))
        else:
            self.ask(Request(BOX, next(self._box_ids), item))

    def in_turn(self, work: Callable[[], T], timeout: float | None = None) -> T:
        """Do some work on the table's thread, between two requests, and wait for it."""
        result: Future[T] = Future()

        def do(at: float) -> None:
            try:
                value = work()
            except Exception as error:
                result.set_exception(error)
            else:
                self._pass_time(at)
                self._publisher.publish()
                result.set_result(value)

        self._queue.put((do, self.now()))
        return result.result(timeout)

    def write_backup(self, file: Path) -> Written:
        library = self._table.library
        return self.in_turn(lambda: write_backup(library.store, library.folder, file))

    def restore(self, file: Path) -> Restored:
        return self.in_turn(partial(self._desk.app_wishes.restore, file))

    def stop(self) -> None:
        """Finish what is in the queue, then put the game away."""
        if self._thread.is_alive():
            self._queue.put((None, self.now()))
            self._thread.join()
        self._table.close()

    def _run(self) -> None:
        while True:
            try:
                job, at = self._queue.get(timeout=self._seconds_to_sleep())
            except Empty:
                self._pass_time(self.now())
            else:
                if job is None:
                    return
                self._pass_time(at)
                job(at)
            self._publisher.publish()

    def _seconds_to_sleep(self) -> float | None:
        waits = []
        if self._desk.controls and (due := self._desk.controls.next_due) is not None:
            waits.append(max(0.0, due - self.now()))
        if (quiet_at := self._desk.mashing.quiet_at) is not None:
            waits.append(max(0.0, quiet_at - self.now()))
        if (hammer_at := self._desk.deals_and_bids.bidding.hammer_at) is not None:
            waits.append(max(0.0, hammer_at - self.now()) % 1)  # each second of the countdown is shown
        if self._table.clock.running:
            waits.append((self._table.seconds_left or 0.0) % 1 or 1.0)
        return min(waits, default=None)

    def _take(self, request: Request, on_outcome: OnOutcome | None, at: float) -> None:
        try:
            outcome = self._desk.take(request, at)
        except Exception:
            # The table changes only after a commit, so the game is still whole.
            log.exception("The banker failed on %r", type(request.wish))
            outcome = Outcome(request.id, Foul(Why.BUG))
        if not isinstance(request.sender, Seat):
            self._publisher.announce(outcome.refusal or outcome.result)
        self._publisher.publish_if_the_game_changed()
        self._pass_time(at)  # a roll that is keyed and then played at once is shown only as played
        if on_outcome:
            self._publisher.publish()
            try:
                on_outcome(outcome)
            except Exception:
                log.exception("The outcome of %r could not be given", type(request.wish))

    def _report(self, report: Report, _: float) -> None:
        if isinstance(report, Alert):
            self._desk.app_wishes.raise_alert(report)
        elif isinstance(report, Remark):
            self._publisher.announce(Notice("hint", report.text))
        elif isinstance(report, PhoneLine):
            self._publisher.phone_line = report
        else:
            self._publisher.devices[report.name] = report
            library = self._table.library
            library.note_box(report.noted_in(library.preferences.box))

    def _pass_time(self, at: float) -> None:
        try:
            self._publisher.announce(self._desk.pass_time(at))
        except Refusal as refusal:
            self._publisher.announce(refusal)
        except Exception:
            log.exception("The banker failed as time passed")
            self._publisher.announce(Foul(Why.BUG))
        self._publisher.publish_if_the_game_changed()
