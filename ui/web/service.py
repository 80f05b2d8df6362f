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
        self, banker: Banker, address: Address | None, limits: Limits | None = None, link: Link | None = None
    ) -> None:
        self.link = link or Link(banker.now)
        self.wake: Callable[[], None] | None = None  # the running server's, to tell it of a change
        self._banker = banker
        self._is_on = self._is_stopping = False
        self._changed = Condition()
        how = address or Address(), limits or Limits()
        self._thread = Thread(target=self._run, args=how, name="phones", daemon=True)
        self.link.watch(self._look)

    def take(self, snapshot: Snapshot) -> None:
        """Hear that the table has changed. It returns at once, on any thread."""
        self._is_on = snapshot.phones is not None
        self._look()

    def stop(self) -> None:
        self._is_stopping = True
        self._look()
        if self._thread.is_alive():
            self._thread.join()

    def _is_wanted(self) -> bool:
        return (self._is_on or self.link.is_open) and not self._is_stopping

    def _look(self) -> None:
        with self._changed:
            self._changed.notify()
            if self._is_wanted() and self._thread.ident is None:
                self._thread.start()
        if wake := self.wake:
            wake()

    def _run(self, address: Address, limits: Limits) -> None:
        while not self._is_stopping:
            try:
                from ui.web.listener import Listener

                listener = Listener(self._banker, address, limits, self.link)
                self.wake = listener.wake
                listener.serve_while(self._is_wanted)
            except Exception:
                log.exception("The phones' server failed")
                advice = Phrase("The phones have stopped. Switch them off and on again")
                self._banker.send(PhoneLine(trouble=advice))
                self.link.report(PhoneLine(trouble=Phrase("The phones have stopped. Go back, and try again")))
                with self._changed:
                    self._changed.wait_for(lambda: not self._is_wanted())
            self.wake = None
            with self._changed:
                self._changed.wait_for(lambda: self._is_wanted() or self._is_stopping)
