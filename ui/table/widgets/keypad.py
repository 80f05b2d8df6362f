"""Digits by touch or by keyboard."""

from decimal import Decimal
from functools import partial

from companion.editions.model import Edition
from companion.language.figures import local_figure
from companion.text.amounts import SIZES
from ui.look.geometry import Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet, chosen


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
            self._add(text)

    def erase(self) -> None:
        self.digits, self._untouched = self.digits[:-1], False

    def draw(self, sheet: Sheet, area: Rect, shown: str) -> None:
        display, keys = area.top(56)
        sheet.box(display)
        ink = None if self.digits else sheet.theme.quiet
        sheet.label(display.inset(12, 2), shown, sizes.FIGURE, ink)
        self._keys(sheet, keys)

    def _add(self, text: str) -> None:
        self.digits = (("" if self._untouched else self.digits) + text)[: self._most]
        self._untouched = False

    def _keys(self, sheet: Sheet, area: Rect) -> None:
        *upper, last = area.rows(4)
        cells = [cell for row in upper for cell in row.columns(3)]
        erase, zero = last.right(cells[0].w)
        for digit, cell in zip("1234567890", (*cells, zero), strict=True):
            sheet.key(cell, digit, partial(self.write, digit), size=sizes.HEADLINE)
        sheet.key(erase, "", self.erase, picture="erase", name="Erase")


class MillionsKeypad(Keypad):
    """With a point, K and M as well. The digits are thousands until M is tapped."""

    def __init__(self, value: int | None, prefix: str) -> None:
        super().__init__(most=10)
        self._prefix = prefix
        self._letter = "m" if value and value >= SIZES["m"] else "k"
        self.digits = "" if value is None else f"{Decimal(value) / SIZES[self._letter]:f}"

    @property
    def value(self) -> int:
        return int(Decimal(f"0{self.digits}") * SIZES[self._letter])

    def write(self, text: str) -> None:
        if text.lower() in SIZES:
            self._letter = text.lower()
        elif text == local_figure(".") and (self._untouched or "." not in self.digits):
            self._add(".")
        else:
            super().write(text)

    def draw(self, sheet: Sheet, area: Rect, shown: str) -> None:
        typed = local_figure(self.digits + self._letter.upper(), self._prefix)
        super().draw(sheet, area, typed if self.digits else shown)

    def _keys(self, sheet: Sheet, area: Rect) -> None:
        digits, side = area.columns((3.2, 1))
        super()._keys(sheet, digits)
        for key, cell in zip(("m", "k", local_figure(".")), side.rows(3), strict=True):
            style = chosen(key == self._letter)
            sheet.key(cell, key.upper(), partial(self.write, key), style, size=sizes.HEADLINE)


def money_keypad(edition: Edition, value: int | None = None) -> Keypad:
    return MillionsKeypad(value, edition.currency.prefix) if edition.is_in_millions else Keypad(value)
