"""Pictures of a pet shop and what it sells."""

from ui.look.art.curves import curve, oval, whole
from ui.look.art.pen import Pen, arc


def bowl(p: Pen) -> None:
    for x, y in ((50, 13), (40, 23), (60, 23), (30, 34), (50, 34), (70, 34)):  # biscuits
        p.dot(x, y, 11, ink=0)
        p.dot(x, y, 8.5)
    p.block(0, 39, 100, 50, ink=0)
    p.shape(*whole("M50 43 L19 43 Q14 43 13 48 L2 80 Q0 87 8 87 L50 87"))
    p.line(8, 36, 65, 64, 65, ink=0)  # a bone on its side
    for x in (34, 66):
        p.dot(x, 60.5, 5.5, ink=0)
        p.dot(x, 69.5, 5.5, ink=0)


def fishbowl(p: Pen) -> None:
    p.line(6, *arc(50, 53, 43, -55, 60), *arc(50, 53, 43, 120, 235))
    p.line(7, 21, 14, 79, 14)
    p.shape(*arc(50, 53, 43, -20, 60), *arc(50, 53, 43, 120, 200), *curve("M10 38 Q30 28 50 36 Q70 44 90 36"))
    p.dot(57, 64, 18, 13, ink=0)  # fish
    p.shape(45, 64, 25, 51, 29, 64, 25, 77, ink=0)
    p.dot(65, 61, 3.2)


def collar(p: Pen) -> None:
    p.dot(50, 27, 47, 19)
    p.block(3, 27, 97, 44)
    p.dot(50, 44, 47, 19)
    p.dot(50, 26, 39, 11, ink=0)
    for x, y in ((15, 44), (32, 50), (50, 51), (68, 50), (85, 44)):  # studs
        p.dot(x, y, 4, ink=0)
    p.line(6, 50, 62, 50, 72)  # name tag
    p.dot(50, 82, 15)
    p.line(3, *arc(50, 82, 8, 0, 360), ink=0)


def kennel(p: Pen) -> None:
    p.line(11, 7, 46, 50, 10, 93, 46)  # roof
    p.shape(50, 22, 85, 51, 85, 94, 15, 94, 15, 51)
    p.block(33, 60, 67, 120, 17, ink=0)
    p.line(5, 42, 47, 58, 47, ink=0)  # a bone over the door
    for x in (40, 60):
        p.dot(x, 44, 3.8, ink=0)
        p.dot(x, 50, 3.8, ink=0)


def carrier(p: Pen) -> None:
    p.line(7, *curve("M35 26 L35 17 Q35 10 42 10 L58 10 Q65 10 65 17 L65 26"))  # handle
    p.shape(*whole("M50 24 L26 24 Q11 24 9 39 L3 80 Q2 92 14 92 L50 92"))
    p.block(20, 35, 80, 83, 12, ink=0)
    p.dot(50, 65, 21, 15)  # a cat looks out
    p.shape(30, 62, 30, 41, 46, 52, 54, 52, 70, 41, 70, 62)
    for x in (41, 59):
        p.dot(x, 63, 3.6, ink=0)
    p.shape(46, 69, 54, 69, 50, 74, ink=0)


def yarn(p: Pen) -> None:
    p.dot(45, 45, 41)
    for strand in (
        "M20 12 Q58 32 70 80",
        "M36 4 Q70 24 81 68",
        "M6 34 Q20 25 36 23",
        "M3 53 Q24 38 48 35",
        "M11 70 Q30 53 57 49",
        "M25 83 Q42 68 65 64",
    ):
        p.line(3.8, *curve(strand), ink=0)
    p.line(5, *curve("M48 83 C58 100 70 92 77 86 C85 79 92 84 95 92"))  # loose end


def awning(p: Pen) -> None:
    p.block(0, 0, 100, 50)
    p.dot(50, 50, 50)


def stall(p: Pen) -> None:
    p.block(10, 40, 90, 94, 3)
    p.block(18, 55, 54, 82, 3, ink=0)  # window, with a paw in it
    p.shape(*oval(36, 73.5, 7, 5.5))
    for x, y in ((26, 67), (32, 61.5), (40, 61.5), (46, 67)):
        p.dot(x, y, 3.2)
    p.block(62, 55, 82, 100, 4, ink=0)  # door
    for x in (14, 38, 62, 86):  # awning
        p.dot(x, 34, 15.5, ink=0)
    for x in (14, 38, 62, 86):
        p.dot(x, 34, 12)
    p.shape(14, 7, 86, 7, 98, 34, 2, 34)
    for top, bottom in ((32, 26), (50, 50), (68, 74)):
        p.line(3, top, 5, bottom, 36, ink=0)


def tag(p: Pen) -> None:
    p.shape(*curve("M56 6 L86 6 Q94 6 94 14 L94 44 L46 93 Q41 98 36 93 L7 64 Q2 59 7 54"))
    p.dot(76, 24, 7.5, ink=0)
    p.line(6, 43, 42, 58, 57, ink=0)
    p.line(6, 31, 54, 46, 69, ink=0)
