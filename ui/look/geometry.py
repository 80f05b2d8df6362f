"""Rectangles, in the pixels of an 800 × 480 screen, measured from its top left."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")
GAP = 6
THIN_RING = 1.5  # the outline of something that is hollow or greyed out
TARGET = 48  # the least that a small finger needs


class Rect(NamedTuple):
    """A rectangle, and the ways to cut it up."""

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
        h = w if h is None else h
        return Rect(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    # Each of these cuts a piece off one side, and returns the piece and the rest.

    def top(self, h: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        return Rect(self.x, self.y, self.w, h), Rect(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def bottom(self, h: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        return Rect(self.x, self.y + self.h - h, self.w, h), Rect(self.x, self.y, self.w, self.h - h - gap)

    def left(self, w: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        return Rect(self.x, self.y, w, self.h), Rect(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def right(self, w: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        return Rect(self.x + self.w - w, self.y, w, self.h), Rect(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, shares: int | Sequence[float], gap: float = GAP) -> list["Rect"]:
        return [Rect(x, self.y, w, self.h) for x, w in _divide(self.x, self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = GAP) -> list["Rect"]:
        return [Rect(self.x, y, self.w, h) for y, h in _divide(self.y, self.h, shares, gap)]

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list["Rect"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    # Each of these gives every item a place.

    def across(self, items: Collection[T], gap: float = GAP) -> Iterator[tuple[T, "Rect"]]:
        return zip(items, self.columns(len(items), gap), strict=True)

    def in_pairs(self, items: Collection[T]) -> Iterator[tuple[T, "Rect"]]:
        return zip(items, self.grid(2, max(2, math.ceil(len(items) / 2))), strict=False)


def _divide(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    spans, unit = [], (length - gap * (len(weights) - 1)) / (sum(weights) or 1)
    for weight in weights:
        size = unit * weight
        spans.append((start, size))
        start += size + gap
    return spans
