"""A frame made from kept regions and partial redraws is the frame that would be drawn from scratch."""

import time
from collections import deque
from random import Random
from unittest.mock import patch

import pytest
from msgspec import Struct

from tests.support.app import Clock, Window
from tests.support.bot import Bot
from tests.support.by_touch import touch
from tests.support.linux import needs_linux
from ui.kivy import idle, window
from ui.kivy.damage import Frames
from ui.kivy.painter import Painter
from ui.look.geometry import Rect
from ui.table.toolkit import regions
from ui.table.toolkit.primitives import Box
from ui.table.toolkit.regions import region
from ui.table.toolkit.sheet import Sheet

PLACE = Rect(0, 0, 50, 50)


def new_buffer():
    from kivy.graphics import Fbo  # only once the window is open

    buffer = Fbo(size=Window.system_size, clear_color=(1, 0, 1, 1))
    buffer.bind()
    buffer.clear_buffer()
    buffer.release()
    return buffer


def drawn_in(buffer, draw):
    buffer.bind()
    draw()
    buffer.release()
    return buffer.pixels


class Console:
    """The console's buffers, which take turns, and the EGL that tells their ages."""

    def __init__(self, monkeypatch, count):
        needs_linux("the console’s EGL")
        self.count, self.frames, self.partial = count, 0, 0
        self.start_again()
        monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
        monkeypatch.setattr(window, "_egl", lambda: self)
        add = Frames.add

        def counted(*args):
            areas = add(*args)
            self.partial += areas is not None
            return areas

        monkeypatch.setattr(Frames, "add", counted)

    def eglGetCurrentDisplay(self):
        return 1

    def eglGetCurrentSurface(self, _):
        return 2

    def eglQuerySurface(self, display, surface, attribute, age):
        age._obj.value = self.count if self.flips >= self.count else 0

    def start_again(self):
        self.buffers, self.whole, self.flips = [new_buffer() for _ in range(self.count)], new_buffer(), 0

    def lose_a_frame(self):
        """As SDL does on the console: it draws on one surface, and then shows a new one."""
        drawn_in(self.whole, Window.on_draw)
        self.start_again()
        self.flips = 1

    def check(self):
        seen = drawn_in(self.buffers[self.flips % self.count], lambda: Window.dispatch("on_draw"))
        self.flips, self.frames = self.flips + 1, self.frames + 1
        is_right = seen == drawn_in(self.whole, lambda: type(Window).on_draw(Window))
        assert is_right, f"Frame {self.frames} is not the one drawn from scratch"


def resize(family, size, rotation):
    Window.rotation = 0
    Window.size = size
    Window.rotation = rotation
    family.settle()


@pytest.mark.parametrize(
    ("new", "size", "buffers"),
    [
        ("new pirate-opoly Ann Bob Cy cash=16 seed=1", (800, 480), 2),
        ("new pet-shop Ann Bob Cy cards=app seed=3 quick=on", (480, 800), 3),
    ],
)
def test_through_a_whole_game(open_app, monkeypatch, new, size, buffers):
    family = open_app(new, size=size)
    app, settle, checked = family.app, family.settle, []
    console, bot = Console(monkeypatch, buffers), Bot(family, Random(4))

    def settle_and_check():
        settle()
        app.effects.step()
        shown = app.stage._screen.painted + app.stage._over.painted
        if shown != checked:
            checked[:] = shown
            with patch.object(regions, "_layouts", lambda *_: deque()):
                assert app.sheet.parts == app.nav.draw(app.stage.area).parts
            console.check()

    family.settle = settle_and_check
    for _ in range(90):
        if not family.state.over:
            touch(family, bot.next_line())
    if not family.state.over:
        family.play("end")  # as a family does, since this game can last for hours
        family.settle()
    assert family.screen == "Winner"
    assert console.partial > console.frames / 2 > 25


@pytest.mark.parametrize("buffers", [1, 2, 3, 6])
def test_through_turns_new_sizes_and_lost_frames(open_app, monkeypatch, buffers):
    family, chance = open_app("new pirate-opoly Ann Bob"), Random(buffers)
    console = Console(monkeypatch, buffers)
    boxes = [
        Box(
            Rect(chance.uniform(-20, 760), chance.uniform(-20, 440), 150, 90), f"#{chance.randbytes(3).hex()}"
        )
        for _ in range(20)
    ]
    for size, rotation in (((800, 480), 0), ((800, 480), 180), ((600, 1024), 90), ((600, 1024), 270)):
        resize(family, size, rotation)
        if tuple(console.whole.size) != size:
            console.start_again()
        for step in range(20):
            boxes[chance.randrange(20)] = chance.choice(boxes)  # one goes, and another is there twice
            boxes.insert(chance.randrange(20), boxes.pop())
            family.app.stage.show(boxes)
            if step == 10 and buffers > 1:
                console.lose_a_frame()
            else:
                console.check()
    assert bool(console.partial) == (buffers < 6)


def test_an_egl_that_knows_no_age_has_everything_drawn(open_app, monkeypatch):
    needs_linux("the console’s EGL")
    open_app()
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    assert window.buffer_age() == 0


class Note(Struct, frozen=True):
    held: object


@region
def drawing(sheet, rect, value, makes_key=False):
    sheet.text(rect, str(value))
    if makes_key:
        sheet.target(rect, "Key", print)


def test_a_region_is_laid_out_again_only_for_other_values(open_app):
    theme = open_app().app.sheet.theme
    sheet = Sheet(theme)
    for value in (Note(1), Note(2), Note(1)):
        drawing(sheet, PLACE, value)
    first, second, third = sheet.parts
    assert first is third
    assert second.text == str(Note(2))


@pytest.mark.parametrize("args", [([1],), (Note([1]),), ((print,),), (object(),), (1, True)])
def test_a_region_refuses_whatever_could_go_stale(open_app, args):
    with pytest.raises(TypeError, match="drawing"):
        drawing(Sheet(open_app().app.sheet.theme), PLACE, *args)


def test_a_region_is_no_closure_or_method():
    with pytest.raises(TypeError, match="lambda"):
        region(lambda sheet, rect: None)


def test_an_idle_table_paints_ahead_with_no_frame_and_then_rests(open_app, monkeypatch):
    monkeypatch.setattr(idle, "QUIET_SECONDS", 0.05)
    family = open_app("new pet-shop Ann Bob Cy Zoë")
    family.picture()
    work, atlas = family.app._idle_work, family.app.stage._painter.atlas
    while work._when_quiet.is_triggered or work._after_a_rest.is_triggered:
        time.sleep(0.002)
        Clock.tick()
    assert not Window.canvas.needs_redraw
    with patch.object(Painter, "_add_letter", side_effect=AssertionError):
        family.roll(1, 2)
        family.tap("This space")
    assert family.screen == "Space"
    assert family.app.stage._painter.atlas is atlas
