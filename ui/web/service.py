"""Starts the phones' server when they are switched on or the link is opened, and stops it afterwards."""

import logging
from collections.abc import Callable
from threading import Condition, Thread

from companion.language.phrases import Phrase
from companion.table.banker import Banker
from companion.table.reports import PhoneLine
from companion.table.snapshot import Snapshot
from ui.link import Link
from ui.web.address import Address
from ui.web.limits import Limits

log = logging.getLogger(__name__)


class PhoneService:
    """The server's thread. Until it is first wanted there is none, and no library is loaded."""

    def __init__(
        self,
        banker: Banker,
        address: Address | None = None,
        limits: Limits | None = None,
        link: Link | None = None,
    ) -> None:
        self.banker = banker
        self.address = address or Address()
        self.limits = limits or Limits()
        self.wake: Callable[[], None] | None = None  # the running server's, to tell it of a change
        self._is_on = self._was_wanted = False
        self._is_stopping = False
        self._changed = Condition()
        self._thread: Thread | None = None
        self.link = link or Link(banker.now)
        self.link.watch(self._look)

    @property
    def is_wanted(self) -> bool:
        return (self._is_on or self.link.is_open) and not self._is_stopping

    def take(self, snapshot: Snapshot) -> None:
        """Hear that the table has changed. It returns at once, on any thread."""
        self._is_on = snapshot.phones is not None
        self._look()

    def _look(self) -> None:
        with self._changed:
            if self._was_wanted != self.is_wanted:
                self._was_wanted = not self._was_wanted
                self._changed.notify()
            if self.is_wanted and self._thread is None:
                self._thread = Thread(target=self._run, name="phones", daemon=True)
                self._thread.start()
        if wake := self.wake:
            wake()

    def stop(self) -> None:
        with self._changed:
            self._is_stopping = True
            self._changed.notify()
        if wake := self.wake:
            wake()
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self.is_wanted or self._is_stopping)
            if self._is_stopping:
                return
            try:
                from ui.web.listener import serve

                serve(self)
            except Exception:
                log.exception("The phones' server failed")
                self.banker.send(
                    PhoneLine(trouble=Phrase("The phones have stopped. Switch them off and on again"))
                )
                self.link.report(PhoneLine(trouble=Phrase("The phones have stopped. Go back, and try again")))
                with self._changed:
                    self._changed.wait_for(lambda: not self.is_wanted)
