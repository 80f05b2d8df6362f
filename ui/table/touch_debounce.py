"""Keeps a finger that goes on tapping off whatever its first tap has brought under it."""

from math import dist

from msgspec import Struct

from companion.language.phrases import tr
from companion.table.clock import Now
from companion.table.debounce import BURST
from ui.table.toolkit.sheet import Sheet, Target

NEW_SCREEN_REST = 0.3
FINGER = 32  # pixels between two touches on one spot


class _Burst(Struct):
    """Touches on one spot, each soon after the last, and what the first of them saw."""

    began: float
    sheet: Sheet
    screen: object
    key: Target | None
    pressed: set[str]


class Touch(Struct, frozen=True):
    """What a touch on a key comes to."""

    counts: bool
    is_again: bool = False  # its burst has pressed this key already
    needs_a_word: bool = False  # it does not count, and is more than a double tap


class TouchDebounce:
    """The latest burst, and until when the screen takes no touch."""

    def __init__(self, now: Now) -> None:
        self.longest_gap = BURST
        self._now = now
        self._rest_until = self._last_at = float("-inf")
        self._last_spot = (0.0, 0.0)
        self._burst: _Burst | None = None

    def rest(self) -> None:
        self._rest_until = self._now() + NEW_SCREEN_REST

    def take(self, sheet: Sheet, screen: object, x: float, y: float) -> Touch:
        now, key, burst = self._now(), sheet.target_at(x, y), self._burst
        is_on_its_key = burst and burst.key and burst.key.rect.holds(x, y)
        is_near = dist((x, y), self._last_spot) < FINGER or is_on_its_key
        is_first = not is_near or now - self._last_at > self.longest_gap
        if burst is None or is_first:
            burst = self._burst = _Burst(now, sheet, screen, key, set())
        self._last_at, self._last_spot = now, (x, y)
        if key is None:
            return Touch(False)
        seen = burst.sheet.target_at(x, y)
        # Back is one key on every screen, for as long as it keeps its place.
        is_back = key.name == tr("to the screen before|Back") and seen and seen.rect == key.rect
        is_as_seen = seen and seen.name == key.name and (screen is burst.screen or is_back)
        if now < self._rest_until or not is_as_seen or (seen and seen.why_not and not key.why_not):
            return Touch(False, needs_a_word=is_first or now - burst.began > BURST)
        is_again = key.name in burst.pressed
        burst.pressed.add(key.name)
        return Touch(True, is_again)
