"""The creatures of a pet shop."""

from ui.look.art.curves import curve, limb, oval, pair, whole
from ui.look.art.sketch import INK, WHITE, Sketch

_PINK = "#ff94ae"


def _mouth(s: Sketch, y: float, wide: float) -> None:
    """The two curls under a nose."""
    curl = f"M50 {y} C50 {y + 6} {50 - wide * 0.8} {y + 7} {50 - wide} {y + 3}"
    s.patch(INK, *pair(limb(curl, 1.7)))


def puppy(s: Sketch) -> None:
    tan, brown = "#ecc590", "#8f522b"
    s.frame(50, 50, 104)
    # head, with a blaze and a patch over one eye
    s.part(tan, whole("M50 18 C32 18 24 29 23 44 C22 52 20 58 22 65 C25 77 38 81 50 81"))
    s.patch(WHITE, whole("M50 16 L46 16 C48 34 46 46 41 53 C30 58 28 76 40 84 L50 84"), on=tan)
    s.patch("#c98a4b", oval(64, 44, 10.5, 12, -15), on=tan)
    # floppy ears
    s.part(brown, *pair(curve("M34 20 C22 14 10 24 6 42 C3 55 7 64 14 63 C23 62 25 50 26 40 Q27 28 34 20")))
    # eyes, tongue and nose
    s.eye(37, 46, 5.6)
    s.eye(63, 46, 5.6)
    s.part(_PINK, whole("M50 68 L44 71 C42 83 45 87 50 87"))
    s.line("M50 72 L50 79", thick=1.2)
    s.patch(WHITE, *pair(oval(44.5, 66, 6, 4.6)))
    _mouth(s, 65.5, 13)
    s.line("M50 62 L50 66")
    s.patch(INK, whole("M50 54 C38 54 42 63 50 64"))
    s.patch(WHITE, oval(47.5, 56.8, 2.4, 1.1))


def kitten(s: Sketch) -> None:
    grey, stripe, green = "#aca6c4", "#655e82", "#9fe25c"
    s.frame(50, 47, 99)
    # pointed ears and head
    s.part(
        grey,
        *pair(curve("M19 47 C15 35 16 23 20 16 C30 17 38 22 44 30")),
        whole("M50 26 C29 26 16 38 15 51 Q13 57 9 60 L14 62 C16 77 34 83 50 83"),
    )
    s.patch(_PINK, *pair(curve("M22 38 Q20.5 29 23 21.5 Q30 23 35 29 Q27 32 22 38")))
    # stripes and muzzle
    s.patch(stripe, limb("M50 26 L50 39", 5, 2), *pair(limb("M41 27 L43 37", 4.5, 2)), on=grey)
    s.patch(WHITE, *pair(oval(43.5, 69, 9, 7.5)), oval(50, 75, 9, 6))
    # eyes, nose and whiskers
    s.part(green, *pair(oval(35, 53, 7.4, 8)))
    s.eye(35.6, 53, 5.6)
    s.eye(64.4, 53, 5.6)
    _mouth(s, 67, 9)
    s.part(_PINK, whole("M50 62.5 C43 62 47 66 50 67"))
    s.patch(INK, *pair(limb("M31 67 Q25 64.5 18 65", 1.4, 1)), *pair(limb("M31 70.5 Q26 70.5 22 73", 1.4, 1)))


def bunny(s: Sketch) -> None:
    shade = "#e4dcf2"
    s.frame(50, 47.5, 100)
    # long ears and head
    s.part(
        WHITE,
        *pair(oval(35, 31, 10.5, 22, -15)),
        whole("M50 39 C33 39 24 49 22 59 C13 76 27 90 50 90"),
    )
    s.patch(shade, curve("M16 71 C28 91 72 91 84 71 L82 95 L18 95"), on=WHITE)
    s.patch(_PINK, *pair(oval(34.2, 28.5, 5, 13.5, -15)), *pair(oval(29, 72, 5, 3.4)))
    # eyes, teeth and nose
    s.eye(37, 60, 5.8)
    s.eye(63, 60, 5.8)
    s.part(WHITE, whole("M50 75 L46.5 77 L46.5 80.5 Q46.5 82 50 82"))
    s.line("M50 75 L50 82", thick=0.9)
    s.patch(WHITE, *pair(oval(45.5, 73, 4.5, 3)))
    _mouth(s, 71.5, 9)
    s.part(_PINK, whole("M50 67.5 C43.5 67 47 71 50 71.6"))


def hamster(s: Sketch) -> None:
    gold, cream, seed = "#f2ab47", "#fff3dc", "#7a5238"
    s.frame(50, 50, 104)
    # round ears, and a round body with full cheeks
    s.part(gold, *pair(oval(29, 21, 9)))
    s.patch(_PINK, *pair(oval(29, 21.5, 5.2)))
    s.part(gold, whole("M50 17 C34 17 25 26 23 38 C12 44 12 58 21 63 C18 80 32 88 50 88"))
    s.patch(cream, *pair(oval(33, 53, 16, 10.5)), oval(50, 72, 19, 20), oval(50, 47, 7, 12), on=gold)
    s.part(_PINK, *pair(oval(34, 87, 7, 3.4, -8)))
    # face
    s.patch(_PINK, *pair(oval(27, 52, 5, 3.4)))
    s.eye(37, 38, 5.2)
    s.eye(63, 38, 5.2)
    _mouth(s, 48.5, 8)
    s.part(_PINK, whole("M50 45 C44 44.5 47.5 48 50 48.6"))
    # a sunflower seed in its paws
    s.part(seed, whole("M50 59 C44 64 40 78 50 79"))
    s.line("M48.5 65 Q46.5 71 48 76", "M51.5 65 Q53.5 71 52 76", thick=1.1, colour=cream)
    s.part(_PINK, *pair(oval(40.5, 71, 4.4, 3.4, -20)))


def goldfish(s: Sketch) -> None:
    orange, fin, bubble = "#ff8c12", "#ffcb45", "#c4f0ff"
    s.frame(49, 51.5, 110)
    # fan tail and fins
    s.part(fin, curve("M36 50 C32 34 22 24 9 26 C4 36 9 48 17 53 C9 58 5 70 11 80 C24 80 33 70 36 57"))
    s.part(
        fin, curve("M68 32 C64 18 50 13 38 17 C43 24 43 32 41 40"), curve("M48 70 Q45 80 48 87 Q60 84 64 73")
    )
    s.line("M30 48 Q24 38 15 34", "M30 58 Q24 68 16 72", "M55 29 Q53 23 48 21", colour=orange)
    # body, scales and side fin
    s.part(
        orange, curve("M30 53 C36 38 48 29 62 29 C78 29 89 41 89 54 C89 67 77 77 62 77 C48 77 36 68 30 53")
    )
    s.line("M52 38 Q46 42 51 47", "M44 46 Q38 51 44 55", colour=fin)
    s.part(fin, curve("M60 58 C55 53 48 54 45 59 C47 66 55 68 60 61"))
    # face and bubbles
    s.wide_eye(72, 47, 8, 1)
    s.line("M75 63 Q81 66 85 60")
    s.patch(_PINK, oval(68, 62, 4, 2.7))
    s.part(bubble, oval(84, 25, 4), oval(75, 15, 2.6))


def pony(s: Sketch) -> None:
    coat, mane, muzzle = "#ffb3d1", "#8e4fdb", "#fff0ea"
    s.frame(48, 49, 101)
    # mane, neck and ear
    s.part(
        mane,
        curve(
            "M48 16 C32 10 20 20 19 31 C12 35 10 43 11 50 L15 48 C8 56 8 65 11 72 L15 68 Q15 78 28 81 L44 60"
        ),
    )
    s.part(
        coat,
        curve("M37 30 C29 44 27 62 28 81 Q43 90 60 85 C58 78 56 70 57 58"),
        curve("M36 31 C31 22 32 13 36 7 C44 11 48 18 48 24"),
        curve(
            "M52 20 C66 20 71 31 77 41 C82 47 91 50 90 61 C89 71 78 75 69 70 C62 66 56 67 48 63 "
            "C28 54 30 20 52 20"
        ),
    )
    s.patch(muzzle, oval(82, 62, 16, 19, 30), on=coat)
    s.patch("#f5709f", curve("M39 25 Q35 19 37.5 13 Q43 18 43 24"), oval(55, 54, 4.6, 3))
    s.line("M60 67 Q48 66 42 58")  # jaw
    s.line("M29 25 Q23 30 24 37", "M21 42 Q16 48 20 55", "M20 61 Q18 68 23 74", colour=coat)  # strands
    # forelock and face
    s.part(mane, curve("M45 19 C54 9 73 14 74 33 Q69 32 66 27 Q64 31 64 33 C57 30 48 28 45 19"))
    s.eye(57, 42, 5.8)
    s.line("M53 38 L49 36", "M71 62 Q76 68 83 66")
    s.patch(INK, oval(82, 55, 1.8, 2.6, -20))


def budgie(s: Sketch) -> None:
    aqua, yellow, violet, orange = "#43dcc9", "#fff06a", "#4d5ccc", "#ff9d3b"
    s.frame(50, 52.5, 101)
    # tail, perch and wings
    s.part(violet, whole("M50 74 L43 74 Q44 88 50 96"))
    s.part(orange, limb("M22 80 L78 80", 4))
    s.part(violet, *pair(curve("M30 46 C22 46 14 42 9 37 C6 54 14 68 30 68")))
    s.patch(WHITE, *pair(limb("M12 47 Q17 52 23 52", 1.6)), *pair(limb("M16 57 Q19 60 23 60", 1.6)))
    # body, with a yellow head and bib
    s.part(aqua, whole("M50 10 C35 10 26 20 26 33 Q26 40 28 45 C20 64 32 79 50 79"))
    s.patch(yellow, oval(50, 28, 30, 23), *pair(oval(34, 47, 7)), *pair(oval(44.5, 51, 7)), on=aqua)
    s.part(yellow, *pair(oval(42, 80, 4, 3)))
    # feathers on the crown, and spots on cheeks and throat
    s.line("M50 13 L50 19", "M43 14.5 L44.5 19.5", "M57 14.5 L55.5 19.5", thick=2, colour=aqua)
    s.patch(violet, *pair(oval(33, 43, 2.8, 3.6, 20)))
    s.patch(INK, *pair(oval(39, 50, 1.4)), *pair(oval(46, 53, 1.4)))
    # eyes and a small tucked beak
    s.eye(38, 32, 5)
    s.eye(62, 32, 5)
    s.part(orange, whole("M50 36 C42 36 46 43 50 47"))


def hedgehog(s: Sketch) -> None:
    brown, tips, face = "#6f4a38", "#bd9270", "#ffe2b8"
    s.frame(49.5, 52, 106)
    # feet and prickles
    s.part(face, oval(32, 78, 6.5, 4), oval(58, 78, 6.5, 4))
    s.part(
        brown,
        curve(
            "M24 76 L11 73 L16 66 L4 60 L13 54 L4 44 L15 42 L11 29 L23 31 L23 18 L34 24 L39 12 L47 22 "
            "L56 14 L59 26 L70 22 L69 34 L77 35 L66 72 Q45 79 24 76"
        ),
    )
    for x, y in ((22, 44), (31, 34), (44, 29), (21, 59), (33, 50), (30, 67)):
        s.patch(tips, limb(f"M{x + 4} {y + 3} L{x - 2} {y - 2}", 3.2, 1))
    # face, ear and nose
    s.part(
        face,
        curve(
            "M60 37 C70 36 75 44 79 50 Q84 55 92 54 C90 68 76 77 60 77 C48 77 42 68 43 57 C44 46 50 38 60 37"
        ),
    )
    s.part(face, oval(48, 43, 5.6))
    s.patch(_PINK, oval(48, 43, 2.8), oval(58, 64, 4.6, 3))
    s.eye(65, 53, 5.4)
    s.line("M69 66 Q75 70 81 64.5")
    s.patch(INK, oval(91, 54, 4.4))
    s.patch(WHITE, oval(90, 52.6, 1.3))
