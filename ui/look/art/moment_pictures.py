"""Pictures for the big moments."""

from ui.look.art.pen import Pen, arc


def shark(p: Pen) -> None:
    p.dot(44, 56, 42, 23)
    p.shape(70, 42, 90, 54, 70, 70)
    p.shape(82, 56, 100, 28, 94, 56, 99, 78)  # the tail
    p.shape(36, 36, 60, 10, 60, 38)
    p.shape(44, 74, 62, 92, 60, 72)
    p.shape(0, 52, 36, 60, 6, 78, ink=0)  # the jaws
    for x, y in ((5, 52), (13, 54), (21, 56)):
        p.shape(x, y, x + 8, y + 1, x + 4, y + 9)
    p.shape(14, 75, 17, 66, 22, 70)
    p.dot(24, 45, 3.5, ink=0)
    for x in (46, 53):
        p.line(2.5, x, 48, x + 2, 55, x, 62, ink=0)


def flag(p: Pen) -> None:
    p.line(7, 16, 8, 16, 94)
    p.shape(20, 10, 96, 10, 82, 36, 96, 62, 20, 62)
    p.dot(51, 32, 15, 14, ink=0)
    p.block(43, 40, 59, 54, 3, ink=0)
    for x in (45, 57):
        p.dot(x, 32, 4)


def empty_purse(p: Pen) -> None:
    p.line(7, 34, 30, *arc(50, 62, 32, 215, -35), 66, 30)
    p.line(7, 34, 30, 24, 10, 76, 10, 66, 30, 34, 30)
    p.line(6, *arc(50, 78, 12, 220, 320))
    for x in (40, 60):
        p.dot(x, 54, 4)
