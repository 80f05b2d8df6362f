"""Pictures of what is on a board."""

import math

from ui.look.art.pen import Pen, arc


def anchor(p: Pen) -> None:
    p.line(7, *arc(50, 15, 9, 0, 360))
    p.line(9, 50, 26, 50, 88)
    p.line(8, 33, 38, 67, 38)
    p.line(9, *arc(50, 54, 36, 15, 165))
    p.shape(4, 72, 12, 50, 30, 65)
    p.shape(96, 72, 88, 50, 70, 65)


def skull(p: Pen) -> None:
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


def card(p: Pen) -> None:
    p.block(17, 4, 83, 96, 10)
    p.line(10, *arc(50, 36, 15, 180, 430), 50, 54, 50, 60, ink=0)
    p.dot(50, 77, 6.5, ink=0)


def coins(p: Pen) -> None:
    for x, top in ((64, 22), (34, 54)):
        for y in range(82, top - 1, -14):
            p.dot(x, y, 32, 15, ink=0)
            p.dot(x, y, 28, 11)


def coin(p: Pen) -> None:
    p.dot(50, 50, 48)
    p.line(6, *arc(50, 50, 32, 0, 360), ink=150)


def chest(p: Pen) -> None:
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


def waves(p: Pen) -> None:
    for y in (26, 50, 74):
        _wave(p, y)


def fin(p: Pen) -> None:
    p.shape(*arc(82, 74, 66, 180, 264), *arc(128, 46, 64, 216, 154))
    _wave(p, 74, 20, ink=0)
    _wave(p, 78)


def crown(p: Pen) -> None:
    p.shape(14, 72, 6, 30, 31, 50, 50, 16, 69, 50, 94, 30, 86, 72)
    p.block(14, 77, 86, 89, 3)
    for x, y in ((7, 28), (50, 15), (93, 28)):
        p.dot(x, y, 7)


def paw(p: Pen) -> None:
    p.dot(50, 66, 19, 20)
    p.dot(36, 76, 14)
    p.dot(64, 76, 14)
    for x, y in ((14, 46), (37, 24), (63, 24), (86, 46)):
        p.dot(x, y, 11, 15)


def wagon(p: Pen) -> None:
    p.shape(4, 36, 76, 36, 70, 66, 10, 66)
    p.line(6, 70, 60, 88, 22, 96, 22)
    for x in (22, 58):
        p.dot(x, 74, 17, ink=0)
        p.dot(x, 74, 13)
        p.dot(x, 74, 4, ink=0)


def ball(p: Pen) -> None:
    p.dot(50, 50, 45)
    p.line(6, *arc(-8, 50, 42, -60, 60), ink=0)
    p.line(6, *arc(108, 50, 42, 120, 240), ink=0)


def bone(p: Pen) -> None:
    p.line(20, 24, 76, 76, 24)
    for x, y in ((15, 69), (31, 85), (69, 15), (85, 31)):
        p.dot(x, y, 13)


def bars(p: Pen) -> None:
    p.block(6, 8, 94, 92, 8)
    for x in (15, 34, 53, 72):
        p.block(x, 18, x + 13, 82, 3, ink=0)


def parking(p: Pen) -> None:
    p.block(6, 6, 94, 94, 16)
    p.line(12, 37, 77, 37, 26, *arc(54, 41, 15, -90, 90), 37, 56, ink=0)


def lock(p: Pen) -> None:
    p.line(10, 29, 50, *arc(50, 30, 21, 180, 360), 71, 50)
    p.block(14, 44, 86, 96, 9)
    p.dot(50, 64, 8, ink=0)
    p.line(7, 50, 66, 50, 81, ink=0)


def key(p: Pen) -> None:
    p.line(12, *arc(26, 50, 18, 0, 360))
    p.line(12, 46, 50, 91, 50, 91, 68)
    p.line(11, 72, 50, 72, 66)


def house(p: Pen) -> None:
    p.shape(50, 4, 100, 50, 86, 50, 86, 94, 14, 94, 14, 50, 0, 50)
    p.block(39, 60, 61, 100, 9, ink=0)


def hotel(p: Pen) -> None:
    p.shape(22, 6, 78, 6, 100, 36, 92, 36, 92, 94, 8, 94, 8, 36, 0, 36)
    for x in (19, 42, 65):
        p.block(x, 42, x + 16, 58, 2, ink=0)
    p.block(39, 68, 61, 100, 8, ink=0)


def gavel(p: Pen) -> None:
    p.shape(38, 2, 62, 26, 26, 62, 2, 38)
    p.line(12, 40, 40, 90, 90)
    p.block(2, 82, 54, 96, 4)


def bank(p: Pen) -> None:
    p.shape(50, 4, 98, 34, 2, 34)
    for x in (12, 43, 74):
        p.block(x, 40, x + 14, 78, 2)
    p.block(2, 83, 98, 95, 3)


def bolt(p: Pen) -> None:
    p.shape(62, 2, 16, 58, 44, 58, 36, 98, 84, 40, 54, 40)
