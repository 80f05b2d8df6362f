"""Our own artwork: one-colour pictures on a 100 × 100 square, drawn at any size."""

import math
from collections.abc import Callable

from PIL import Image, ImageDraw

_OVERSAMPLE = 4


class Pen:
    """Each stroke adds ink, or with `ink=0` rubs it out."""

    def __init__(self, side: int) -> None:
        self.image = Image.new("L", (side, side))
        self._draw = ImageDraw.Draw(self.image)
        self._unit = side / 100

    def _scaled(self, *numbers: float) -> list[float]:
        return [number * self._unit for number in numbers]

    def dot(self, x: float, y: float, r: float, ry: float = 0, ink: int = 255) -> None:
        self._draw.ellipse(self._scaled(x - r, y - (ry or r), x + r, y + (ry or r)), ink)

    def block(self, x: float, y: float, x2: float, y2: float, r: float = 0, ink: int = 255) -> None:
        self._draw.rounded_rectangle([round(n) for n in self._scaled(x, y, x2, y2)], int(r * self._unit), ink)

    def shape(self, *points: float, ink: int = 255) -> None:
        self._draw.polygon(self._scaled(*points), ink)

    def line(self, thick: float, *points: float, ink: int = 255) -> None:
        self._draw.line(self._scaled(*points), ink, round(thick * self._unit))
        for x, y in zip(points[::2], points[1::2], strict=True):
            self.dot(x, y, thick / 2, ink=ink)


def _arc(x: float, y: float, r: float, start: float, end: float, steps: int = 24) -> list[float]:
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [n for angle in angles for n in (x + r * math.cos(angle), y + r * math.sin(angle))]


def _anchor(p: Pen) -> None:
    p.line(7, *_arc(50, 15, 9, 0, 360))
    p.line(9, 50, 26, 50, 88)
    p.line(8, 33, 38, 67, 38)
    p.line(9, *_arc(50, 54, 36, 15, 165))
    p.shape(4, 72, 12, 50, 30, 65)
    p.shape(96, 72, 88, 50, 70, 65)


def _skull(p: Pen) -> None:
    for x, x2 in ((12, 88), (88, 12)):
        p.line(9, x, 60, x2, 90)
        for end_x, end_y in ((x, 60), (x2, 90)):
            p.dot(end_x, end_y - 4, 6)
            p.dot(end_x, end_y + 4, 6)
    p.dot(50, 34, 35, 33, ink=0)
    p.block(29, 50, 71, 77, 9, ink=0)
    p.dot(50, 33, 31, 29)
    p.block(33, 50, 67, 73, 6)
    p.dot(37, 36, 9, ink=0)
    p.dot(63, 36, 9, ink=0)
    p.shape(50, 45, 45, 55, 55, 55, ink=0)
    for x in (44, 56):
        p.line(3, x, 64, x, 74, ink=0)


def _card(p: Pen) -> None:
    p.block(17, 4, 83, 96, 10)
    p.line(10, *_arc(50, 36, 15, 180, 430), 50, 54, 50, 60, ink=0)
    p.dot(50, 77, 6.5, ink=0)


def _coins(p: Pen) -> None:
    for x, top in ((64, 22), (34, 54)):
        for y in range(82, top - 1, -14):
            p.dot(x, y, 32, 15, ink=0)
            p.dot(x, y, 28, 11)


def _coin(p: Pen) -> None:
    p.dot(50, 50, 48)
    p.line(6, *_arc(50, 50, 32, 0, 360), ink=150)


def _chest(p: Pen) -> None:
    p.block(6, 16, 94, 70, 24)
    p.block(6, 46, 94, 88, 5)
    p.line(5, 0, 47, 100, 47, ink=0)
    for x in (24, 76):
        p.line(3, x, 14, x, 90, ink=0)
    p.block(37, 36, 63, 68, 6, ink=0)
    p.block(41, 40, 59, 64, 4)
    p.dot(50, 52, 4, ink=0)


def _wave(p: Pen, y: float, thick: float = 8, ink: int = 255) -> None:
    p.line(thick, *(n for x in range(6, 95, 2) for n in (x, y + 5 * math.sin(x / 5.5))), ink=ink)


def _waves(p: Pen) -> None:
    for y in (26, 50, 74):
        _wave(p, y)


def _fin(p: Pen) -> None:
    p.shape(*_arc(82, 74, 66, 180, 264), *_arc(128, 46, 64, 216, 154))
    _wave(p, 74, 20, ink=0)
    _wave(p, 78)


def _crown(p: Pen) -> None:
    p.shape(14, 72, 6, 30, 31, 50, 50, 16, 69, 50, 94, 30, 86, 72)
    p.block(14, 77, 86, 89, 3)
    for x, y in ((7, 28), (50, 15), (93, 28)):
        p.dot(x, y, 7)


def _warning(p: Pen) -> None:
    p.shape(50, 4, 99, 92, 1, 92)
    p.line(11, 50, 38, 50, 60, ink=0)
    p.dot(50, 78, 7, ink=0)


def _erase(p: Pen) -> None:
    p.shape(2, 50, 30, 18, 98, 18, 98, 82, 30, 82)
    p.line(8, 46, 36, 74, 64, ink=0)
    p.line(8, 46, 64, 74, 36, ink=0)


def _undo(p: Pen) -> None:
    p.line(12, 26, 34, *_arc(62, 60, 26, -90, 90), 36, 86)
    p.shape(2, 34, 34, 8, 34, 60)


def _star(p: Pen) -> None:
    tips, dips = _arc(50, 54, 52, -90, 270, 5), _arc(50, 54, 25, -54, 306, 5)
    p.shape(*(n for i in range(0, 10, 2) for n in (*tips[i : i + 2], *dips[i : i + 2])))


def _pips(face: int) -> Callable[[Pen], None]:
    pairs = [(27, 27), (73, 27), (27, 50)][: face // 2]
    pips = [*pairs, *((100 - x, 100 - y) for x, y in pairs), *[(50, 50)] * (face % 2)]

    def draw(p: Pen) -> None:
        for x, y in pips:
            p.dot(x, y, 9.5)

    return draw


PICTURES: dict[str, Callable[[Pen], None]] = {
    "anchor": _anchor,
    "skull": _skull,
    "card": _card,
    "coins": _coins,
    "coin": _coin,
    "chest": _chest,
    "waves": _waves,
    "fin": _fin,
    "crown": _crown,
    "warning": _warning,
    "erase": _erase,
    "undo": _undo,
    "up": lambda p: p.shape(50, 8, 92, 54, 66, 54, 66, 92, 34, 92, 34, 54, 8, 54),
    "arrow": lambda p: p.shape(96, 50, 52, 92, 52, 66, 4, 66, 4, 34, 52, 34, 52, 8),
    "before": lambda p: p.line(14, 64, 16, 30, 50, 64, 84),
    "after": lambda p: p.line(14, 36, 16, 70, 50, 36, 84),
    "tick": lambda p: p.line(16, 12, 54, 38, 80, 88, 22),
    "circle": lambda p: p.dot(50, 50, 46),
    "triangle": lambda p: p.shape(50, 4, 99, 92, 1, 92),
    "square": lambda p: p.block(9, 9, 91, 91, 8),
    "diamond": lambda p: p.shape(50, 0, 100, 50, 50, 100, 0, 50),
    "star": _star,
    "cross": lambda p: p.line(30, 50, 16, 50, 84, 50, 50, 16, 50, 84, 50),
    **{f"die {face}": _pips(face) for face in range(1, 7)},
}


def picture_mask(name: str, side: int) -> Image.Image:
    pen = Pen(side * _OVERSAMPLE)
    PICTURES[name](pen)
    return pen.image.reduce(_OVERSAMPLE)


def corner_mask(radius: int, ring: float) -> Image.Image:
    """The smallest rounded square that can be stretched, by its middle, to any box."""
    side = (2 * radius + 4) * _OVERSAMPLE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, side - 1, side - 1), radius * _OVERSAMPLE, 0 if ring else 255, 255, round(ring * _OVERSAMPLE)
    )
    return mask.reduce(_OVERSAMPLE)
