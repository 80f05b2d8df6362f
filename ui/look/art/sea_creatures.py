"""The creatures of a pirate's sea."""

from ui.look.art.curves import curve, limb, oval, pair, whole
from ui.look.art.sketch import INK, WHITE, Sketch

_BLUSH = "#ff8fa8"


def parrot(s: Sketch) -> None:
    red, blue, yellow, green = "#f5352f", "#2b7df0", "#ffd23a", "#35c463"
    s.frame(47, 52.5, 110)
    # tail and feet
    s.part(blue, curve("M38 66 C28 74 20 80 15 88 C28 89 40 84 48 74"))
    s.part(red, curve("M42 68 C36 78 30 85 28 94 C40 92 50 84 54 72"))
    s.part(yellow, limb("M56 76 L57 86", 4), limb("M53 87 Q59 84 66 87", 4.5))
    # crest, head and body
    s.part(
        red,
        curve("M48 18 C40 16 36 11 36 6 C46 5 53 8 58 13"),
        curve("M40 27 C32 26 27 21 25 16 C34 13 44 14 48 18"),
        curve(
            "M54 11 C68 11 76 21 75 33 C74 42 71 45 72 54 C73 70 63 80 50 80 C38 80 31 70 32 58 "
            "C33 48 33 44 32 34 C31 20 41 11 54 11"
        ),
    )
    s.patch(WHITE, oval(59, 31, 13, 12.5), on=red)
    s.eye(58, 30, 5.8)
    # hooked beak
    s.part(yellow, curve("M69 38 L81 38 C80 47 72 49 69 44"))
    s.part(yellow, curve("M71 22 C86 18 95 32 86 49 C84 41 78 38 68 38 C67 33 68 27 71 22"))
    # wing, in three bands
    s.part(blue, curve("M43 46 C56 46 60 58 54 67 C48 76 34 79 21 77 C25 68 26 47 43 46"))
    s.patch(green, oval(32, 60, 6, 7), oval(41, 63, 6, 7), oval(51, 62, 6, 7), on=blue)
    for under in (blue, green):
        s.patch(yellow, oval(35, 51, 7), oval(44, 53, 6, 7), oval(53, 52, 6, 7), on=under)


def octopus(s: Sketch) -> None:
    purple, pale = "#a566f2", "#d6b3ff"
    s.frame(50, 52, 101)
    # arms, from the back ones to the front, and head
    s.part(purple, *pair(limb("M34 54 C20 62 6 54 11 41", 11, 6)))
    s.part(purple, *pair(limb("M46 62 C47 76 46 88 37 88", 10, 6)))
    s.part(
        purple,
        *pair(limb("M35 58 C30 70 18 76 12 67", 11, 6)),
        *pair(limb("M42 60 C40 74 33 85 23 81", 11, 6)),
        whole("M50 10 C32 10 22 22 22 37 C22 50 28 56 32 62 Q40 68 50 68"),
    )
    s.patch(pale, oval(37, 20, 6, 3.3, -32), oval(62, 19, 2.8), oval(68, 25, 2))
    # suckers
    for x, y in ((16, 70), (22, 70), (27, 81), (33, 78), (40, 87), (12, 50), (17, 55)):
        s.patch(pale, *pair(oval(x, y, 1.6)))
    # face
    s.wide_eye(39, 39, 7.6, 0.8)
    s.wide_eye(61, 39, 7.6, -0.8)
    s.patch(_BLUSH, *pair(oval(32, 52, 4, 2.6)))
    s.patch(INK, whole("M50 53 L43 52 Q43 61 50 61"))
    s.patch(_BLUSH, oval(50, 58, 3.4, 1.8))


def crab(s: Sketch) -> None:
    coral, pale = "#ff6a3d", "#ffc49b"
    s.frame(50, 45, 112)
    # legs, arms and eye stalks
    for leg in ("M28 62 Q15 59 10 67", "M30 68 Q19 68 17 78", "M36 73 Q28 76 28 85"):
        s.part(coral, *pair(limb(leg, 6, 3.5)))
    s.part(coral, *pair(limb("M30 57 Q18 53 17 41", 6.5)), *pair(limb("M42 50 L40 37", 5)))
    # claws
    claw = curve("M18 45 C2 43 1 24 13 16 C13 23 15 28 18 31 C22 28 24 24 24 18 C34 27 31 45 18 45")
    s.part(coral, *pair(claw))
    s.patch(pale, *pair(oval(10, 34, 1.8, 4, -20)))
    # shell
    s.part(coral, whole("M50 45 C33 45 22 52 22 62 C22 73 35 80 50 80"))
    s.patch(pale, whole("M50 73 Q40 73 32 70 L30 73 Q38 81 50 81"), *pair(oval(32, 60, 4, 2.6)), on=coral)
    # face
    s.wide_eye(41, 33, 7.6, 0.6)
    s.wide_eye(59, 33, 7.6, -0.6)
    s.patch(INK, whole("M50 58 L40 56 Q41 69 50 69"))
    s.patch(_BLUSH, oval(50, 65, 4.6, 2.5))


def dolphin(s: Sketch) -> None:
    blue, pale = "#55c4f7", "#e2f7ff"
    s.frame(48.5, 57.5, 112)
    # back fin, flukes and leaping body
    s.part(blue, curve("M46 22 C38 14 27 14 19 19 C25 23 26 30 24 38"))
    s.part(
        blue,
        curve("M27 73 C18 73 12 80 12 89 C19 88 25 86 29 82 C34 86 41 87 47 85 C44 77 37 72 27 73"),
        curve(
            "M58 18 C72 18 82 26 84 38 C90 39 96 41 95 46 C94 52 82 55 68 55 C50 55 35 56 33 77 "
            "L24 78 C10 52 22 18 58 18"
        ),
    )
    belly = curve("M98 45 C88 48 78 48 70 45 C48 42 28 50 29 75 L40 72 L60 62 L98 58")
    s.patch(pale, belly, limb("M48 25 Q38 27 32 35", 2.6), on=blue)
    # flipper
    s.part(blue, curve("M47 49 C44 57 45 64 49 69 C56 65 60 58 60 50"))
    s.patch(blue, oval(53.5, 47, 8, 4.5))
    # face
    s.eye(69, 34, 5.4)
    s.line("M94 46 C86 49 77 49 71 44.5")
    s.patch(_BLUSH, oval(63, 43, 3.8, 2.5))


def shark(s: Sketch) -> None:
    grey, gum = "#8a9db3", "#f2577a"
    s.frame(50.5, 50, 103)
    # back fin, tail and body
    s.part(grey, curve("M65 33 C60 20 51 12 39 10 C42 19 42 28 38 39"))
    s.part(
        grey,
        curve("M26 50 C23 40 18 34 10 31 C8 40 10 48 13 53 C10 58 9 65 11 71 C18 69 23 64 26 59"),
        curve("M20 51 C32 38 44 29 62 29 C78 29 90 37 95 46 C95 66 80 78 58 78 C42 77 30 68 20 58"),
    )
    s.patch(WHITE, curve("M99 48 C84 52 68 50 58 54 C48 60 36 62 24 62 L40 82 L94 82"), on=grey)
    # flipper and gills
    s.part(grey, curve("M40 62 C35 69 33 77 33 84 C43 81 50 74 53 65 Q47 60 40 62"))
    s.line("M45 45 Q42.5 50 45 55", "M39 47 Q37 51 39 55")
    # grin
    s.part(gum, curve("M59 55 Q74 58 87 54 C84 65 77 70 70 69 C64 68 60 62 59 55"))
    s.patch(WHITE, curve("M58 53 L64 62 L68 57.5 L73 63 L77 57.5 L81 61.5 L88 52"), on=gum)
    s.wide_eye(68, 42, 7.2, 1)
    s.patch(INK, oval(87, 44, 1.1))


def turtle(s: Sketch) -> None:
    skin, shell, plate, rim = "#a3e263", "#1e9449", "#4cc25a", "#ffe07a"
    s.frame(48.5, 48.5, 108)
    # tail, legs, neck and head
    s.part(skin, curve("M17 63 Q12 68 6 68 Q12 74 21 68"))
    s.part(skin, limb("M29 66 L26 75", 12, 13), limb("M53 66 L57 75", 12, 13))
    s.part(skin, limb("M58 58 Q72 58 74 42", 14), oval(75, 35, 17.5, 16.5))
    # shell and its plates
    s.part(shell, curve("M11 62 C11 38 23 25 39 25 C55 25 67 38 67 62"))
    s.patch(
        plate,
        curve("M33 39 L45 39 L50 48 L45 57 L33 57 L28 48"),
        curve("M33 35.5 L29 29.5 Q39 25 49 29.5 L45 35.5"),
        curve("M26 31 L30 37.5 L25 46 L16 45 Q19 36 26 31"),
        curve("M52 31 L48 37.5 L53 46 L62 45 Q59 36 52 31"),
        curve("M15 48.5 L25 49.5 L29 57 L13.5 57"),
        curve("M63 48.5 L53 49.5 L49 57 L64.5 57"),
    )
    s.part(rim, limb("M12 62 Q39 68 66 62", 7))
    # face
    s.eye(70, 32, 5)
    s.eye(84, 31, 4.6)
    s.line("M71 42 Q78 48 84 41")


def monkey(s: Sketch) -> None:
    brown, face, red = "#a3622f", "#ffd9a8", "#f0403c"
    s.frame(50, 52.5, 104)
    # ears and head
    s.part(brown, *pair(oval(17, 53, 12, 13)))
    s.patch(face, *pair(oval(16.5, 53, 7, 8)))
    s.part(
        brown,
        oval(50, 52, 31, 32),
        curve("M40 24 Q39 16 34 13 Q44 12 48 18 Q49 11 56 8 Q55 15 58 18 Q62 15 67 16 L60 26"),
    )
    # face
    s.patch(face, *pair(oval(39.5, 47, 13, 14.5)), oval(50, 66, 23, 15.5))
    s.eye(39, 48, 5.6)
    s.eye(61, 48, 5.6)
    s.patch(INK, *pair(oval(47, 59.5, 1.4, 1.8, -20)), whole("M50 66 Q43 66 37 64 C38 73 44 77 50 77"))
    s.patch(red, oval(50, 73, 5.5, 2.6))


def whale(s: Sketch) -> None:
    blue, pale, spray = "#3d63e0", "#cfe2ff", "#8fe6ff"
    s.frame(51.5, 51.5, 103)
    # spout
    s.part(
        spray,
        curve(
            "M41 34 C40 25 36 23 31 25 C22 27 22 13 32 13 C38 13 42 18 43 22 "
            "C44 17 48 11 55 12 C64 14 62 26 54 24 C49 23 46 26 45 34"
        ),
    )
    # flukes and body
    s.part(
        blue,
        curve("M81 52 C72 51 68 43 69 35 C76 36 80 39 82 43 C85 39 88 37 94 38 C95 46 92 52 86 53"),
        curve(
            "M40 33 C56 33 64 43 68 55 C71 63 80 61 80 49 L88 50 C90 72 72 86 45 86 "
            "C22 86 9 77 9 60 C9 44 21 33 40 33"
        ),
    )
    # belly with its grooves, and a shine on the brow
    s.patch(pale, curve("M6 64 C16 72 32 74 44 71 C54 73 64 76 68 89 L8 89"), on=blue)
    s.patch(blue, limb("M20 72 Q23 80 30 86", 1.4), limb("M42 73 Q44 80 49 87", 1.4), on=pale)
    s.patch(pale, oval(29, 40, 5, 2, -22))
    # flipper
    s.part(blue, curve("M55 72 C55 81 60 86 69 87 C71 81 70 74 66 69"))
    s.patch(blue, oval(60, 68, 8, 4, -15))
    # face
    s.wide_eye(22, 54, 6.2, 0.6)
    s.wide_eye(44, 55, 7, -0.6)
    s.patch(INK, curve("M24 66 Q32 68 41 66 C40 80 25 80 24 66"))
    s.patch(_BLUSH, oval(32.5, 73, 4.2, 2.2), oval(53, 64, 3.8, 2.4))
