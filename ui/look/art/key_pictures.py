"""Pictures for keys, dice and seats."""

from collections.abc import Callable

from ui.look.art.curves import curve, whole
from ui.look.art.pen import Pen, arc


def warning(p: Pen) -> None:
    p.shape(50, 4, 99, 92, 1, 92)
    p.line(11, 50, 38, 50, 60, ink=0)
    p.dot(50, 78, 7, ink=0)


def erase(p: Pen) -> None:
    p.shape(2, 50, 30, 18, 98, 18, 98, 82, 30, 82)
    p.line(8, 46, 36, 74, 64, ink=0)
    p.line(8, 46, 64, 74, 36, ink=0)


def undo(p: Pen) -> None:
    p.line(12, 26, 34, *arc(62, 60, 26, -90, 90), 36, 86)
    p.shape(2, 34, 34, 8, 34, 60)


def redo(p: Pen) -> None:
    undo(p)
    p.mirror()


def star(p: Pen) -> None:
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


def dice(p: Pen) -> None:
    p.block(8, 8, 92, 92, 18)
    for x, y in ((30, 30), (70, 30), (50, 50), (30, 70), (70, 70)):
        p.dot(x, y, 8, ink=0)


def pause(p: Pen) -> None:
    for x in (20, 58):
        p.block(x, 12, x + 22, 88, 6)


def menu(p: Pen) -> None:
    for y in (22, 50, 78):
        p.line(13, 14, y, 86, y)


def swap(p: Pen) -> None:
    p.line(12, 12, 30, 70, 30)
    p.shape(98, 30, 68, 6, 68, 54)
    p.line(12, 88, 72, 30, 72)
    p.shape(2, 72, 32, 48, 32, 96)


def ask(p: Pen) -> None:
    p.dot(50, 50, 47)
    p.line(11, *arc(50, 38, 16, 180, 430), 50, 56, 50, 59, ink=0)
    p.dot(50, 77, 7, ink=0)


def chart(p: Pen) -> None:
    for x, top in ((8, 56), (39, 32), (70, 8)):
        p.block(x, top, x + 22, 92, 4)


def shout(p: Pen) -> None:
    p.block(2, 8, 98, 74, 20)
    p.shape(22, 70, 16, 98, 50, 70)
    p.line(11, 50, 24, 50, 42, ink=0)
    p.dot(50, 59, 6.5, ink=0)


def burst(p: Pen) -> None:
    corners = (arc(50, 50, 36 if n % 2 else 50, n * 15, n * 15, 1)[:2] for n in range(24))
    p.shape(*(figure for corner in corners for figure in corner))


def microphone(p: Pen) -> None:
    p.block(35, 3, 65, 60, 15)
    p.line(7, *arc(50, 45, 28, 0, 180))
    p.line(7, 50, 75, 50, 93)
    p.line(7, 33, 93, 67, 93)


def board(p: Pen) -> None:
    for x in range(4):
        for y in range(4):
            if {x, y} & {0, 3}:
                p.block(4 + 24 * x, 4 + 24 * y, 24 + 24 * x, 24 + 24 * y, 3)


def sliders(p: Pen) -> None:
    for x, y in ((34, 20), (68, 50), (44, 80)):
        p.line(8, 8, y, 92, y)
        p.dot(x, y, 13)


def power(p: Pen) -> None:
    p.line(12, *arc(50, 55, 36, -50, 230))
    p.line(12, 50, 9, 50, 50)


def speaker(p: Pen) -> None:
    p.block(3, 35, 28, 65, 5)
    p.shape(22, 37, 50, 12, 50, 88, 22, 63)
    for r in (20, 40):  # sound waves
        p.line(9, *arc(52, 50, r, -48, 48))


def snowflake(p: Pen) -> None:
    for angle in range(30, 360, 60):
        tip, fork = arc(50, 50, 44, angle, angle, 1)[:2], arc(50, 50, 26, angle, angle, 1)[:2]
        left, right = (arc(fork[0], fork[1], 15, turn, turn, 1)[:2] for turn in (angle - 50, angle + 50))
        p.line(7, 50, 50, *tip)
        p.line(6, *left, *fork, *right)


def hand(p: Pen) -> None:
    for x, top in ((34, 17), (50, 9), (66, 14), (82, 28)):  # fingers
        p.line(12.5, x, top, x, 58)
    p.shape(*curve("M27.8 50 L88.2 50 L88.2 66 C88 86 76 97 59 97 C44 97 37 93 28 82"))
    p.line(14, 11, 54, 36, 82)  # thumb


def gift(p: Pen) -> None:
    p.block(12, 53, 88, 95, 5)
    p.block(5, 31, 95, 49, 4)
    p.block(44, 30, 56, 100, ink=0)  # ribbon and bow
    p.line(7, *curve("M50 27 C40 -2 14 6 25 21 Q31 27 50 27 Q69 27 75 21 C86 6 60 -2 50 27"))


def hammer(p: Pen) -> None:
    p.line(10, 60, 30, 36, 60)  # handle and grip
    p.line(16, 38, 58, 14, 88)
    p.shape(*curve("M24 12 C42 0 60 6 72 19 L80 29 L85 29 L98 41 L82 59 L69 47 L69 42 L50 27 Q42 15 24 12"))


def everyone(p: Pen) -> None:
    for x in (19, 81):  # two behind
        p.dot(x, 32, 13)
        p.shape(*arc(x, 67, 18, 180, 360), x + 18, 76, x - 18, 76)
    p.dot(50, 38, 21, ink=0)
    p.dot(50, 85, 31, ink=0)
    p.dot(50, 38, 17)
    p.shape(*arc(50, 85, 27, 180, 360), 77, 91, 23, 91)


def walk(p: Pen) -> None:
    for y in (24, 0):  # the second footprint is the mirror of the first, a step ahead
        p.mirror()
        p.dot(72, y + 33, 15)
        p.line(19, 76, y + 36, 71, y + 63)
        for x, up, r in ((61, 9, 6.5), (73, 8.5, 4.4), (83, 12, 4), (90, 19.5, 3.6)):  # toes
            p.dot(x, y + up, r)


def hourglass(p: Pen) -> None:
    for y in (9, 91):
        p.line(10, 19, y, 81, y)
    for _ in range(2):
        p.line(6, *curve("M26 10 C24 36 36 42 44 50 C36 58 24 64 26 90"))
        p.mirror()
    p.shape(*whole("M50 28 L35 28 Q39 38 50 47"))  # sand
    p.shape(*whole("M50 63 Q37 72 33 83 L50 83"))


def deck(p: Pen) -> None:
    for x, y in ((10, 22), (23, 13), (36, 4)):
        p.block(x - 4, y - 4, x + 58, y + 78, 11, ink=0)
        p.block(x, y, x + 54, y + 74, 8)
    p.shape(63, 21, 78, 41, 63, 61, 48, 41, ink=0)


def child(p: Pen) -> None:
    p.dot(50, 55, 39)
    for x in (10, 90):  # ears
        p.dot(x, 59, 8)
    p.line(6, *curve("M48 18 Q46 6 58 5"))  # tuft
    p.shape(*curve("M18 53 Q32 50 40 35 Q56 50 82 51 C85 99 15 99 18 53"), ink=0)
    for x in (37, 63):
        p.dot(x, 60, 5)
    p.shape(*whole("M50 72 L39 71 Q41 82 50 82"))


def phone(p: Pen) -> None:
    p.block(23, 2, 77, 98, 12)
    p.block(31, 13, 69, 76, 3, ink=0)
    p.dot(50, 87, 5, ink=0)


def wifi(p: Pen) -> None:
    for radius in (34, 62):
        p.line(13, *arc(50, 80, radius, -134, -46))
    p.dot(50, 78, 11)


def globe(p: Pen) -> None:
    for across in (47, 23):
        p.dot(50, 50, across, 47)
        p.dot(50, 50, across - 8, 39, ink=0)
    for y in (36, 64):
        p.line(8, 10, y, 90, y)


def television(p: Pen) -> None:
    p.block(2, 12, 98, 76, 9)
    p.block(11, 21, 89, 67, 3, ink=0)
    p.line(9, 30, 88, 70, 88)


def camera(p: Pen) -> None:
    p.block(2, 26, 98, 88, 11)
    p.shape(27, 28, 36, 11, 64, 11, 73, 28)
    p.dot(50, 56, 23, ink=0)
    p.dot(50, 56, 14)


# Those that need no function of their own.
SHAPES: dict[str, Callable[[Pen], None]] = {
    "plus": _sum(50, 28, 50, 72, 50, 50, 28, 50, 72, 50),
    "minus": _sum(28, 50, 72, 50),
    "heart": lambda p: p.shape(*whole("M50 27 C40 2 3 8 3 36 C3 60 32 76 50 93")),
    "up": lambda p: p.shape(50, 8, 92, 54, 66, 54, 66, 92, 34, 92, 34, 54, 8, 54),
    "arrow": lambda p: p.shape(96, 50, 52, 92, 52, 66, 4, 66, 4, 34, 52, 34, 52, 8),
    "before": lambda p: p.line(14, 64, 16, 30, 50, 64, 84),
    "after": lambda p: p.line(14, 36, 16, 70, 50, 36, 84),
    "tick": lambda p: p.line(16, 12, 54, 38, 80, 88, 22),
    "circle": lambda p: p.dot(50, 50, 46),
    "triangle": lambda p: p.shape(50, 4, 99, 92, 1, 92),
    "pennant": lambda p: p.shape(0, 4, 100, 4, 50, 96),
    "square": lambda p: p.block(9, 9, 91, 91, 8),
    "diamond": lambda p: p.shape(50, 0, 100, 50, 50, 100, 0, 50),
    "cross": lambda p: p.line(30, 50, 16, 50, 84, 50, 50, 16, 50, 84, 50),
    **{f"die {face}": _pips(face) for face in range(1, 7)},
}
