"""A link that lets a phone in for one purpose, and for a while. It works with phones switched off."""

import secrets
from collections.abc import Callable

from msgspec import Struct

from companion.table.clock import Now
from companion.table.reports import PhoneLine
from ui.invitations import new_secret

MINUTES = 20


class _Opening(Struct, frozen=True):
    secret: str
    purpose: object
    ends_at: float


class Link:
    """The table has one. A screen opens and closes it, and the server answers it by its purpose's type.

    Any thread may use it. Its secret is never stored, so it does not outlast the app.
    """

    def __init__(self, now: Now) -> None:
        self.line = PhoneLine()  # how the server stands
        self._now = now
        self._opening: _Opening | None = None
        self._watchers: list[Callable[[], None]] = []

    @property
    def is_open(self) -> bool:
        return self._current() is not None

    @property
    def address(self) -> str | None:
        """What to scan, once the port is open."""
        opening, server = self._current(), self.line.address
        return f"{server}/for/{opening.secret}" if opening and server else None

    def watch(self, watcher: Callable[[], None]) -> None:
        self._watchers.append(watcher)

    def open(self, purpose: object) -> None:
        """Any earlier link stops working."""
        self._opening = _Opening(new_secret(), purpose, self._now() + 60 * MINUTES)
        self._changed()

    def close(self, purpose: object) -> None:
        if self._opening and self._opening.purpose is purpose:
            self._opening = None
            self._changed()

    def purpose_of(self, secret: str) -> object | None:
        opening = self._current()
        given = secret.encode(errors="replace")
        is_right = opening and secrets.compare_digest(given, opening.secret.encode())
        return opening.purpose if opening and is_right else None

    def report(self, line: PhoneLine) -> None:
        """The server says how it stands every few seconds, which is also when an expiry is made known."""
        was, self.line = self.line, line
        if line != was or (self._opening and not self.is_open):
            self._changed()

    def _current(self) -> _Opening | None:
        opening = self._opening
        return opening if opening and self._now() < opening.ends_at else None

    def _changed(self) -> None:
        for watcher in self._watchers:
            watcher()
