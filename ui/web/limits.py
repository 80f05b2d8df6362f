"""How much the phones may ask of the table."""

import time

from msgspec import Struct

from companion.table.clock import Now
from companion.table.debounce import BURST, REST


class Limits(Struct, frozen=True, kw_only=True):
    """The server's limits. Times are in seconds."""

    message_bytes: int = 4_096
    burst: int = 40  # messages and page loads at once, for each link
    per_second: int = 10  # and how fast they may then go on
    refusals: int = 40  # of messages that are malformed, too large or too fast, before a page is hung up on
    pages_per_link: int = 16  # one more puts out the oldest
    connections: int = 256
    patience: float = 10.0  # with a page or a connection that says nothing, or takes nothing
    beat: float = 1.0  # the longest between two updates, so that a page knows that it is in touch
    call: float = 5.0  # how long a page's call lasts. The next one shows that the page is still there
    silence: float = 4.0  # after which a page says that it is out of touch, and its taps are void
    rest: float = REST  # that a key must have been under the finger, and between two taps on it
    same_spot: float = BURST
    look_again: float = 3.0  # at the network, and at a port that was in use


class Allowance:
    """A token bucket."""

    def __init__(self, limits: Limits, now: Now = time.monotonic) -> None:
        self._limits = limits
        self._now = now
        self._left = float(limits.burst)
        self._counted_at = now()

    def spend(self) -> bool:
        """Take one token. False if there is none."""
        now = self._now()
        earned = (now - self._counted_at) * self._limits.per_second
        self._left, self._counted_at = min(self._limits.burst, self._left + earned), now
        if self._left < 1:
            return False
        self._left -= 1
        return True
