"""Digits by touch or by keyboard."""

from functools import partial

from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet


class Keypad:
    """Ten digit keys, and the number that they have typed."""

    def __init__(self, value: int | None = None, most: int = 9) -> None:
        self.digits = "" if value is None else str(value)
        self._most = most
        self._untouched = True  # the first digit replaces what was there

    @property
    def value(self) -> int:
        return int(self.digits or 0)

    def write(self, text: str) -> None:
        if text.isascii() and text.isdigit():
            self.digits = (("" if self._untouched else self.digits) + text)[: self._most]
            self._untouched = False

    def erase(self) -> None:
        self.digits, self._untouched = self.digits[:-1], False

    def draw(self, sheet: Sheet, area: Rect, shown: str) -> None:
        display, keys = area.top(56)
        sheet.box(display)
        sheet.text(
            display.inset(12, 2),
            shown,
            sizes.FIGURE,
            None if self.digits else sheet.theme.quiet,
            True,
            "centre",
        )
        *upper, last = keys.rows(4)
        cells = [cell for row in upper for cell in row.columns(3)]
        zero, erase = last.right(cells[0].w)[::-1]
        for digit, cell in zip("1234567890", (*cells, zero), strict=True):
            sheet.key(cell, digit, partial(self.write, digit), size=sizes.HEADLINE)
        sheet.key(erase, "", self.erase, picture="erase", name="Erase")
