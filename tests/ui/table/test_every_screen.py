"""Walks the gallery's screens, and fails on whatever a child could not read or hit."""

import importlib
import pkgutil
from itertools import combinations

import pytest

import ui.table.screens
from companion.editions.documents import shipped_edition
from companion.editions.model import PICTURES as NAMED_PICTURES
from companion.language.current import ENGLISH, language_codes, language_of
from hardware import fonts
from hardware.glyphs import can_show
from tests.support.interpreter import MADE_UP_CODE
from tests.support.linux import IS_LINUX
from tests.support.made_up_language import english_in
from tests.support.oled_texts import oled_lines_of
from tests.support.tour import SIZES, THEMES, pirates, walk, walk_in
from ui.kivy.stage import Stage
from ui.look.art.masks import PICTURES
from ui.look.colours import luminance
from ui.look.geometry import Rect
from ui.table.screen import Screen
from ui.table.screens.asking.dialog import DialogScreen
from ui.table.toolkit import lettering
from ui.table.toolkit.primitives import Box, Text
from ui.table.toolkit.sheet import Sheet

CODES = (*language_codes(), MADE_UP_CODE)
OTHERS = ((None, (1024, 600)), (THEMES[0], (1280, 720)), (THEMES[1], (1280, 720)))
# Besides the names in a game: the tours' other people and things, and our own.
NEVER_TRANSLATED = (
    *("Ann", "Bob", "Cy", "Di", "Dee", "Mum", "Zoë", "DragonRise Inc. Generic USB Joystick", "mw" * 10),
    *("Hornswaggler", "hornswaggler-", ".backup", "http://", "/at/", "abc"),
    *(language_of(code).own_name for code in language_codes()),
)


def ink(part, fitted, scale):
    """The rectangle that a text's letters really cover."""
    rect = part.rect
    width = (
        max(lettering.width(line, fitted.size, part.bold, fitted.narrowing) for line in fitted.lines) / scale
    )
    height = fitted.size * (0.9 + lettering.LEADING * (len(fitted.lines) - 1)) / scale
    share = {"left": 0, "centre": 0.5, "right": 1}[part.align]
    return Rect(rect.x + (rect.w - width) * share, rect.centre[1] - height / 2, width, height)


def overlap(a, b):
    (ax, ay, aw, ah), (bx, by, bw, bh) = a, b
    if ax >= bx + bw or bx >= ax + aw or ay >= by + bh or by >= ay + ah:
        return False  # most are far apart, and there are millions of pairs
    return min(ax + aw, bx + bw) - max(ax, bx) > 1 and min(ay + ah, by + bh) - max(ay, by) > 1


def is_inside(inner, outer):
    return outer.inset(-1).holds(inner.x, inner.y) and outer.inset(-1).holds(
        inner.x + inner.w, inner.y + inner.h
    )


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def faults(sheet, area, scale, names=()):
    """Only a name, or a text of any length such as a ledger line, may be shortened."""
    for target in sheet.targets:
        if min(target.rect.w, target.rect.h) < 47.99 or not is_inside(target.rect, area):
            yield f"small target: {target.name} is {target.rect}"
    for a, b in combinations(sheet.targets, 2):
        if overlap(a.rect, b.rect):
            yield f"overlapping targets: {a.name} and {b.name}"
    shown = []
    boxes = [(n, box) for n, box in enumerate(sheet.parts) if isinstance(box, Box) and not box.ring]
    toast_at = max((n for n, box in boxes if box.rect == sheet.toast), default=-1)
    for index, part in enumerate(sheet.parts):
        if not isinstance(part, Text) or (index < toast_at and overlap(sheet.toast, part.rect)):
            continue
        fitted = lettering.fit(part, scale)
        covers = ink(part, fitted, scale)
        may_shorten = part.elastic or any(name in part.text for name in names)
        if (
            (fitted.shortened and not may_shorten)
            or not is_inside(covers, area)
            or fitted.size < round(15 * scale)
        ):
            yield f"clipped: {part.text!r} as {fitted.lines}, in {part.rect.w:.0f} × {part.rect.h:.0f}"
        x, y = covers.centre
        behind = (box.colour for n, box in reversed(boxes) if n < index and box.rect.holds(x, y))
        if contrast(part.colour, next(behind, sheet.theme.background)) < 4.5:
            yield f"low contrast: {part.text!r}"
        if not all(map(can_show, part.text)):
            yield f"missing glyph: {part.text!r}"
        yield from (
            f"overlapping text: {part.text!r} and {text!r}" for text, other in shown if overlap(covers, other)
        )
        yield from (f"hidden: {part.text!r}" for n, box in boxes if n > index and overlap(box.rect, covers))
        shown.append((part.text, covers))


def names_at(family):
    """What is never translated: the players, the editions and the spaces of their boards."""
    view, screen = family.view, family.app.nav.screen
    editions = (screen.edition, *view.editions)
    yield from (edition.name for edition in editions)
    yield from (space.name for edition in editions for space in edition.spaces if space.name)
    yield from family.state.names if view.game else ()


def sheets_at(family, others):
    """The screen as it is, and as it would be laid out in some other themes and sizes."""
    app, screen = family.app, family.app.nav.screen
    yield "", app.sheet, app.stage.area, app.stage.scale
    for theme, (width, height) in others:
        scale = height / 480
        sheet, area = (
            Sheet(shipped_edition(theme).theme if theme else screen.edition.theme, screen.tokens),
            Rect(0, 0, width / scale, 480),
        )
        screen.draw(sheet, area)
        app.nav.toast.draw(sheet, area)
        yield f" at {width} × {height}", sheet, area, scale


def english_at(family, names, oled_lines):
    sheet, networking = family.app.sheet, family.app.nav.networking
    names = [*names, *family.told, *NEVER_TRANSLATED]
    if around := networking and networking.around:
        names += [network.name.decode() for network in around.networks]
        names += [around.own.password] if around.own else []
    words = set(english_in(" ".join(names)))  # a name may be shown in part
    texts = [part.text for part in sheet.parts if isinstance(part, Text)]
    texts += [target.why_not for target in sheet.targets if target.why_not]
    for text in (*texts, *(text for text, _ in oled_lines)):
        is_being_typed = text.endswith("|")
        if not is_being_typed and set(english_in(text)) - words and english_in(text, names):
            yield text


def faults_at(family, others, code):
    """Each fault, and where it is."""
    names, oled_lines = set(names_at(family)), oled_lines_of(family.view)
    long_names = [name for name in names if len(name) > 8]
    for where, sheet, area, scale in sheets_at(family, others):
        yield from ((fault, where) for fault in faults(sheet, area, scale, long_names))
    may_shorten = (*names, *family.app.nav.screen.edition.shown_names)
    for text, shown in oled_lines:
        if shown != text and not family.view.alerts and not any(name in text for name in may_shorten):
            yield f"clipped: {text!r} as {shown!r}", " on the OLED"
    if code == MADE_UP_CODE:
        yield from ((f"English: {text!r}", "") for text in english_at(family, names, oled_lines))


@pytest.mark.parametrize("code", CODES)
def test_every_screen_can_be_read_and_hit(code, monkeypatch):
    """English is laid out in every other theme and size too, and each of the rest in one."""
    others = OTHERS if code == ENGLISH else [OTHERS[CODES.index(code) % len(OTHERS)]]
    if code != ENGLISH:
        monkeypatch.setattr(Stage, "_paint", lambda *_: None)  # it takes as long as all the rest
    found, seen = {}, set()
    for name, family in walk_in(code):
        for fault, where in faults_at(family, others, code):
            found.setdefault(fault, f"{name}{where}: {fault}")
        seen.add(type(family.app.nav.screen))
    if found:
        pytest.fail("\n".join(found.values()), pytrace=False)
    if not IS_LINUX:
        return  # the tour leaves out the Pi's own screens
    modules = pkgutil.walk_packages(ui.table.screens.__path__, "ui.table.screens.")
    things = (thing for module in modules for thing in vars(importlib.import_module(module.name)).values())
    screens = {t for t in things if isinstance(t, type) and issubclass(t, Screen)} - {Screen, DialogScreen}
    assert {screen.__name__ for screen in screens - seen if screen.__name__[0] != "_"} == set()


def test_a_large_screen_that_is_turned_can_be_read_and_hit():
    for name, family in walk(pirates.setting_up, SIZES[2]):
        assert list(faults(family.app.sheet, family.app.stage.area, family.app.stage.scale)) == [], name


@pytest.mark.parametrize(
    ("fault", "draw"),
    [
        ("small target", lambda sheet: sheet.key(Rect(0, 0, 100, 47), "Go", print)),
        ("clipped", lambda sheet: sheet.text(Rect(0, 0, 40, 20), "Far too many words")),
        ("overlapping text", lambda sheet: [sheet.text(Rect(x, 0, 200, 20), "Hello") for x in (0, 9)]),
        ("low contrast", lambda sheet: sheet.text(Rect(0, 0, 200, 20), "Hello", colour=sheet.theme.key)),
        ("missing glyph", lambda sheet: sheet.text(Rect(0, 0, 200, 20), "\U0010fff0")),
    ],
)
def test_each_fault_is_noticed(fault, draw):
    sheet = Sheet(shipped_edition("classic").theme)
    draw(sheet)
    assert [found.partition(":")[0] for found in faults(sheet, Rect(0, 0, 800, 480), 1)] == [fault]


def test_a_word_is_narrowed_before_it_is_cut():
    rooms = [lettering.width("Rückgängig", 15, True) * share for share in (1, 0.85, 0.7)]
    fits = [
        lettering.fit(Text(Rect(0, 0, room, 20), "Rückgängig", 15, "", True, "left"), 1) for room in rooms
    ]
    assert [(fit.narrowing, fit.shortened) for fit in fits] == [(1, False), (0.8, False), (1, True)]


def test_a_name_that_is_cut_keeps_its_number():
    (line,) = lettering.fit(Text(Rect(0, 0, 54, 36), "Dunkelblau 2", 15, "", False, "left"), 1).lines
    assert line == "Dun… 2"


def test_a_no_break_space_is_not_marked_as_unreadable():
    assert lettering.readable("copie\u00a0: 1\u202f500\x07") == "copie\u00a0: 1\u202f500?"


def test_every_picture_that_an_edition_may_name_is_drawn():
    assert set(NAMED_PICTURES) <= set(PICTURES)


@pytest.mark.parametrize("face", [fonts.REGULAR, fonts.BOLD, fonts.SMALL])
def test_the_screens_and_the_oleds_fonts_have_accents_greek_and_cyrillic(face):
    font = fonts.font(face, 20)
    missing = bytes(font.getmask("\U0010fffd"))
    assert bytes(font.getmask("花")) == missing
    assert [letter for letter in "ZoëŁőşΩλέξηЯЖёї’×−£€" if bytes(font.getmask(letter)) == missing] == []


def test_a_name_can_be_typed_in_any_script(open_app):
    family = open_app()
    family.tap("Add a player")
    for letter in "Яна花":
        family.press_key(0, letter)
    assert "Яна花|" in family.text
