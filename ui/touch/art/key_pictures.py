"""Pictures for keys, dice and seats."""

from collections.abc import Callable

from ui.touch.art.pen import Pen, arc


def _warning(p: Pen) -> None:
    p.shape(50, 4, 99, 92, 1, 92)
    p.line(11, 50, 38, 50, 60, ink=0)
    p.dot(50, 78, 7, ink=0)


def _erase(p: Pen) -> None:
    p.shape(2, 50, 30, 18, 98, 18, 98, 82, 30, 82)
    p.line(8, 46, 36, 74, 64, ink=0)
    p.line(8, 46, 64, 74, 36, ink=0)


def _undo(p: Pen) -> None:
    p.line(12, 26, 34, *arc(62, 60, 26, -90, 90), 36, 86)
    p.shape(2, 34, 34, 8, 34, 60)


def _redo(p: Pen) -> None:
    _undo(p)
    p.mirror()


def _star(p: Pen) -> None:
    tips, dips = arc(50, 54, 52, -90, 270, 5), arc(50, 54, 25, -54, 306, 5)
    p.shape(*(n for i in range(0, 10, 2) for n in (*tips[i : i + 2], *dips[i : i + 2])))


def _pips(face: int) -> Callable[[Pen], None]:
    pairs = [(27, 27), (73, 27), (27, 50)][: face // 2]
    pips = [*pairs, *((100 - x, 100 - y) for x, y in pairs), *[(50, 50)] * (face % 2)]

    def draw(p: Pen) -> None:
        for x, y in pips:
            p.dot(x, y, 9.5)

    return draw


def _sum(*strokes: float) -> Callable[[Pen], None]:
    def draw(p: Pen) -> None:
        p.dot(50, 50, 46)
        p.line(13, *strokes, ink=0)

    return draw


def _dice(p: Pen) -> None:
    p.block(8, 8, 92, 92, 18)
    for x, y in ((30, 30), (70, 30), (50, 50), (30, 70), (70, 70)):
        p.dot(x, y, 8, ink=0)


def _pause(p: Pen) -> None:
    for x in (20, 58):
        p.block(x, 12, x + 22, 88, 6)


def _menu(p: Pen) -> None:
    for y in (22, 50, 78):
        p.line(13, 14, y, 86, y)


def _swap(p: Pen) -> None:
    p.line(12, 12, 30, 70, 30)
    p.shape(98, 30, 68, 6, 68, 54)
    p.line(12, 88, 72, 30, 72)
    p.shape(2, 72, 32, 48, 32, 96)


def _ask(p: Pen) -> None:
    p.dot(50, 50, 47)
    p.line(11, *arc(50, 38, 16, 180, 430), 50, 56, 50, 59, ink=0)
    p.dot(50, 77, 7, ink=0)


def _chart(p: Pen) -> None:
    for x, top in ((8, 56), (39, 32), (70, 8)):
        p.block(x, top, x + 22, 92, 4)


def _shout(p: Pen) -> None:
    p.block(2, 8, 98, 74, 20)
    p.shape(22, 70, 16, 98, 50, 70)
    p.line(11, 50, 24, 50, 42, ink=0)
    p.dot(50, 59, 6.5, ink=0)


def _board(p: Pen) -> None:
    for x in range(4):
        for y in range(4):
            if {x, y} & {0, 3}:
                p.block(4 + 24 * x, 4 + 24 * y, 24 + 24 * x, 24 + 24 * y, 3)


def _sliders(p: Pen) -> None:
    for x, y in ((34, 20), (68, 50), (44, 80)):
        p.line(8, 8, y, 92, y)
        p.dot(x, y, 13)


def _power(p: Pen) -> None:
    p.line(12, *arc(50, 55, 36, -50, 230))
    p.line(12, 50, 9, 50, 50)


KEY_PICTURES: dict[str, Callable[[Pen], None]] = {
    "plus": _sum(50, 28, 50, 72, 50, 50, 28, 50, 72, 50),
    "minus": _sum(28, 50, 72, 50),
    "redo": _redo,
    "board": _board,
    "sliders": _sliders,
    "power": _power,
    "dice": _dice,
    "pause": _pause,
    "menu": _menu,
    "swap": _swap,
    "ask": _ask,
    "chart": _chart,
    "shout": _shout,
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
