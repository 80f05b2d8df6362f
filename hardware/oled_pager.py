"""Chooses the OLED's page: the scores, or a flash of what just happened."""

from collections import deque
from itertools import dropwhile
from threading import Lock

from PIL import Image

from companion.language.phrases import tr
from companion.table.cues import new_flashes, new_notice, new_roar
from companion.table.reports import OledPattern
from companion.table.snapshot import Snapshot
from companion.words.news import Flash
from hardware.oled_pages import error_page, flash_page, idle_page, pattern_page, score_page

FLASH_SECONDS = 1.4
LANDING_SECONDS = 2.0
HURRIED_SECONDS = 0.7  # when more flashes are in line
MAX_IN_LINE = 6


class OledPager:
    """The flashes that are waiting to be shown, and the scores behind them."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._view: Snapshot | None = None
        self._flashes: deque[Flash] = deque(maxlen=MAX_IN_LINE)
        self._showing: Flash | None = None
        self._since = 0.0
        self._drawn: tuple[object, Image.Image] | None = None

    def take(self, view: Snapshot) -> None:
        with self._lock:
            flashes = new_flashes(self._view, view)
            if new_roar(self._view, view):  # it is heard at once, so it does not wait in line
                self._flashes.clear()
                self._showing = None
                flashes = tuple(dropwhile(lambda flash: not flash.roar, flashes))
            self._flashes.extend(flashes)
            if (notice := new_notice(self._view, view)) and notice.flash:
                self._flashes.append(notice.flash)
            self._view = view

    def page(self, now: float) -> tuple[Image.Image, float | None]:
        """The picture for this moment, and the time at which it changes by itself."""
        with self._lock:
            if self._showing is None or now >= self._flash_ends:
                self._showing = self._flashes.popleft() if self._flashes else None
                self._since = now
            flash = self._showing
            ends = self._flash_ends
            view = self._view
        subject = flash or view
        if self._drawn is None or self._drawn[0] is not subject:
            self._drawn = subject, flash_page(flash) if flash else _standing_page(view)
        return self._drawn[1], ends if flash else None

    @property
    def _flash_ends(self) -> float:
        roar = self._showing.roar if self._showing else None
        if self._flashes:
            return self._since + (roar.seconds if roar else HURRIED_SECONDS)
        is_landing = self._showing is not None and self._showing.kind == "landing"
        return self._since + (LANDING_SECONDS if is_landing or roar else FLASH_SECONDS)


def _standing_page(view: Snapshot | None) -> Image.Image:
    if view is None:
        return idle_page()
    if view.alerts:
        return error_page(str(view.alerts[0].text))
    if view.preferences.settings.frozen:
        return flash_page(Flash("claim", tr("OLED|Frozen"), (tr("OLED|Back soon"),)))
    if view.testing == OledPattern():
        return pattern_page()
    return score_page(view.game) if view.game else idle_page()
