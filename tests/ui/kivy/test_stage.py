import string

import pytest
from PIL import Image, ImageChops, ImageDraw

from hardware.fonts import BOLD, REGULAR, font
from tests.support.app import Window
from ui.kivy.painter import Painter
from ui.look.art.creatures import layers_of
from ui.look.art.masks import picture_mask
from ui.look.geometry import Rect
from ui.table.toolkit import lettering
from ui.table.toolkit.primitives import Box, Picture, Text

LETTERS = string.ascii_letters + string.digits + string.punctuation + " ’…£€ëΕЁ"


@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=["upright", "turned"])
def test_letters_land_on_the_pixels_that_pillow_would_give_them(open_app, size):
    family, words = open_app(size=size), "Zoë pays Ελένη $1,500 jolly Ёж"
    family.app.stage.show(
        [
            Box(Rect(0, 0, 800, 480), "#000000", 0),
            Text(Rect(20, 100, 760, 60), words, 40, "#ffffff", True, "left"),
        ]
    )
    wanted = Image.new("L", (800, 480))
    ImageDraw.Draw(wanted).text((20, 130 + round(20 * lettering.CAPITALS)), words, 255, font(BOLD, 40), "ls")
    seen = family.picture().convert("L").rotate(-Window.rotation, expand=True)
    assert ImageChops.difference(seen, wanted).getextrema()[1] <= 8


@pytest.mark.parametrize("name", ["skull", layers_of("parrot")[-1][0]])
def test_a_picture_lands_on_its_masks_pixels_though_its_margin_is_not_drawn(open_app, name):
    family = open_app()
    family.app.stage.show(
        [Box(Rect(0, 0, 800, 480), "#000000", 0), Picture(Rect(30, 50, 90, 90), name, "#ffffff")]
    )
    wanted = Image.new("L", (800, 480))
    wanted.paste(picture_mask(name, 90), (30, 50))
    assert wanted.getbbox() != (30, 50, 120, 140)
    assert ImageChops.difference(family.picture().convert("L"), wanted).getextrema()[1] <= 2


def test_a_full_atlas_is_replaced_with_no_change_to_the_picture(open_app):
    family = open_app("new pirate-opoly Ann Bob")
    stage, before = family.app.stage, family.picture()
    atlas = stage._painter.atlas
    for side in range(200, 240):
        stage.overlay([Picture(Rect(0, 0, side, side), "skull", "#ffffff")])
    assert stage._painter.atlas is not atlas
    assert family.picture() == before


def test_an_unchanged_sheet_asks_for_no_frame(open_app):
    family = open_app("new pirate-opoly Ann Bob")
    family.picture()
    family.app.stage.show(list(family.app.sheet.parts))
    assert not Window.canvas.needs_redraw
    family.app.stage.show(family.app.sheet.parts[1:])
    assert Window.canvas.needs_redraw


@pytest.mark.parametrize("size", [(800, 480), (1280, 720), (720, 1280)])
def test_the_first_screen_is_painted_at_one_size_only(open_app, monkeypatch, size):
    painters, really_paint = set(), Painter.vertices
    monkeypatch.setattr(
        Painter, "vertices", lambda painter, part: painters.add(painter) or really_paint(painter, part)
    )
    pictures = open_app("new pirate-opoly Ann Bob", size=size).app.nav.pictures
    assert (
        sum(painter._stored is pictures for painter in painters) == 1
    )  # an earlier app may be painting ahead


@pytest.mark.parametrize("face", [REGULAR, BOLD])
def test_letters_are_spaced_as_freetype_spaces_them(face):
    for size in range(10, 100):
        wanted = [font(face, size).getlength(letter) for letter in LETTERS]
        assert [lettering.advance(letter, size, face == BOLD) for letter in LETTERS] == wanted, size
