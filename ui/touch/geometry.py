"""Rectangles, in the pixels of an 800 × 480 screen, measured from its top left."""

from collections.abc import Sequence
from typing import NamedTuple

GAP = 6
TARGET = 48  # the least that a small finger needs


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.w and self.y <= y <= self.y + self.h

    def inset(self, x: float, y: float | None = None) -> "Rect":
        y = x if y is None else y
        return Rect(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def middle(self, w: float, h: float | None = None) -> "Rect":
        return self.inset((self.w - w) / 2, (self.h - (w if h is None else h)) / 2)

    # Each of these cuts a piece off one side, and returns the piece and the rest.

    def top(self, h: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def bottom(self, h: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        return self._replace(y=self.y + self.h - h, h=h), self._replace(h=self.h - h - gap)

    def left(self, w: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def right(self, w: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        return self._replace(x=self.x + self.w - w, w=w), self._replace(w=self.w - w - gap)

    def columns(self, shares: int | Sequence[float], gap: float = GAP) -> list["Rect"]:
        return [self._replace(x=x, w=w) for x, w in _divide(self.x, self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = GAP) -> list["Rect"]:
        return [self._replace(y=y, h=h) for y, h in _divide(self.y, self.h, shares, gap)]

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list["Rect"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def _divide(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    spans = []
    for weight in weights:
        size = (length - gap * (len(weights) - 1)) * weight / sum(weights)
        spans.append((start, size))
        start += size + gap
    return spans
