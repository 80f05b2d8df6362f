"""A few words that show for a moment, over whichever screen is open."""

from companion.table.clock import Now
from ui.look.geometry import GAP, TARGET, Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet

SECONDS = 3.5
LETTERS_A_SECOND = 40


class Toast:
    """The words that are showing, if any. Touches go through them."""

    def __init__(self, now: Now) -> None:
        self.text: str | None = None
        self._now = now
        self._ends = 0.0

    def show(self, text: str) -> None:
        self.text = text
        self._ends = self._now() + SECONDS + len(text) / LETTERS_A_SECOND

    def clear(self) -> None:
        self.text = None

    def draw(self, sheet: Sheet, area: Rect) -> None:
        if self._now() >= self._ends:
            self.clear()
        if self.text:
            place = sheet.toast or area.inset(GAP).top(TARGET)[0]
            sheet.box(place, sheet.theme.text)
            sheet.label(place.inset(14, 3), self.text, sizes.LABEL, sheet.theme.background)
