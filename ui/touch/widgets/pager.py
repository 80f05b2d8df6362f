"""Long lists turn like pages, which small fingers find easier than scrolling."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import TypeVar

from ui.touch.geometry import Rect
from ui.touch.sheet import Sheet

T = TypeVar("T")
PAGER_WIDTH = 126


class Pager:
    def __init__(self) -> None:
        self.page = 0

    def turn(self, sheet: Sheet, keys: Rect, items: Iterable[T], size: int, skipped: bool = False) -> list[T]:
        """This page's items, with keys drawn if there are other pages. `skipped` items begin at this page."""
        start = 0 if skipped else self.page * size
        shown = list(islice(items, start, start + size + 1))
        if self.page or len(shown) > size:
            before, after = keys.columns(2)
            first = None if self.page else "This is the first page"
            last = None if len(shown) > size else "This is the last page"
            sheet.key(
                before, "", partial(self._go, -1), why_not=first, picture="before", name="Previous page"
            )
            sheet.key(after, "", partial(self._go, 1), why_not=last, picture="after", name="Next page")
        return shown[:size]

    def _go(self, by: int) -> None:
        self.page = max(0, self.page + by)
