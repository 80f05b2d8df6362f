"""Long lists turn like pages, which small fingers find easier than scrolling."""

from collections.abc import Collection
from functools import partial
from itertools import islice
from typing import TypeVar

from companion.language.phrases import tr
from ui.look.geometry import Rect
from ui.table.toolkit.sheet import Sheet

T = TypeVar("T")
PAGER_WIDTH = 126


class Pager:
    """Which page of a list is showing."""

    def __init__(self) -> None:
        self.page = 0

    def turn(self, sheet: Sheet, keys: Rect, items: Collection[T], size: int, what: str = "page") -> list[T]:
        """This page's items, with keys drawn if there are other pages."""
        last = max(0, len(items) - 1) // size
        self.page = min(self.page, last)
        if last:
            before, after = keys.columns(2)
            at_first = None if self.page else tr("This is the first page")
            at_last = None if self.page < last else tr("This is the last page")
            go_back = partial(self._go, -1)
            sheet.key(before, "", go_back, why_not=at_first, picture="before", name=f"Previous {what}")
            sheet.key(after, "", partial(self._go, 1), why_not=at_last, picture="after", name=f"Next {what}")
        return list(islice(items, self.page * size, (self.page + 1) * size))

    def _go(self, by: int) -> None:
        self.page = max(0, self.page + by)
