"""The console's touch reader, over a fake of the kernel's evdev interface."""

import pytest

from hardware.linux.touch_panel import find_panels
from hardware.linux.touchscreen import Touchscreen
from tests.support.panels import ABS, DROPPED, ID, KEY, KINDS, MT_X, MT_Y, REPORT, SLOT, TOUCH, Panels
from tests.support.wires import eventually


@pytest.fixture
def panels(tmp_path, monkeypatch, opened):
    return opened.enter_context(Panels(tmp_path, monkeypatch))


class Reader:
    def __init__(self, panels, opened, on_touch=None):
        self.touches, self.reports = [], []
        worker = Touchscreen(on_touch or self.touches.append, self.reports.append, 0.005, panels.root)
        worker.start(opened)
        eventually(lambda: self.reports)

    def next(self, count):
        eventually(lambda: len(self.touches) >= count)
        taken = [(touch.phase, touch.finger[1], touch.x, touch.y) for touch in self.touches]
        self.touches.clear()
        return taken


def test_only_touch_panels_are_taken(panels):
    for kind in KINDS:
        panels.plug(kind)
    found = [(panel.name, panel.is_multitouch) for panel in find_panels(panels.root)]
    assert found == [("A multi", True), ("A single", False), ("A absolute mouse", False)]


@pytest.mark.parametrize("kind", ["multi", "single", "absolute mouse"])
def test_a_panel_may_come_late_go_and_come_back_and_each_tap_counts_once(panels, opened, kind):
    reader = Reader(panels, opened)
    for _ in range(2):
        eventually(lambda: str(reader.reports[-1].text) == "No touch")
        panels.plug(kind)
        eventually(lambda: reader.reports[-1].working)
        panels.tap(kind, 0.25, 0.5)
        assert reader.next(2) == [("begin", 0, 0.25, 0.5), ("end", 0, 0.25, 0.5)]
        panels.unplug(kind)


def test_a_resting_hand_does_not_block_another_finger_and_lifts_with_the_plug(panels, opened):
    panels.plug("multi")
    reader = Reader(panels, opened)
    panels.emit("multi", (ABS, ID, 1), (ABS, MT_X, 200), (ABS, MT_Y, 200), REPORT)
    panels.emit("multi", (ABS, SLOT, 1), (ABS, ID, 2), (ABS, MT_X, 600), (ABS, MT_Y, 5000), REPORT)
    panels.emit("multi", (ABS, MT_X, 700), REPORT, (ABS, ID, -1), REPORT)
    assert reader.next(4) == [
        ("begin", 0, 0.1, 0.1),
        ("begin", 1, 0.5, 1),
        ("update", 1, 0.6, 1),
        ("end", 1, 0.6, 1),
    ]
    panels.unplug("multi")
    assert reader.next(1) == [("end", 0, 0.1, 0.1)]


@pytest.mark.parametrize(("kind", "down"), [("multi", (ABS, ID, 1)), ("single", (KEY, TOUCH, 1))])
def test_a_touch_where_the_last_one_was_has_its_place_though_the_kernel_leaves_it_out(
    panels, opened, kind, down
):
    panels.resting_at = 400
    panels.plug(kind)
    reader = Reader(panels, opened)
    panels.emit(kind, down, REPORT)
    assert reader.next(1) == [("begin", 0, 0.3, 0.3)]


def test_lost_events_press_nothing_and_leave_no_finger_down(panels, opened):
    panels.plug("multi")
    reader = Reader(panels, opened)
    panels.emit("multi", (ABS, ID, 1), REPORT, DROPPED, (ABS, ID, 2), (ABS, MT_X, 900), REPORT)
    assert reader.next(2) == [("begin", 0, 0, 0), ("end", 0, 0, 0)]
    panels.tap("multi", 1, 1)
    assert reader.next(2) == [("begin", 0, 1, 1), ("end", 0, 1, 1)]


def test_a_panel_that_may_not_be_read_names_the_group(panels, opened, monkeypatch):
    def refuse(*_):
        raise PermissionError

    panels.plug("multi")
    monkeypatch.setattr("hardware.linux.touch_panel.ioctl", refuse)
    assert "usermod -aG input" in str(Reader(panels, opened).reports[-1].detail)


@pytest.mark.parametrize("size", [(800, 480), (720, 1280)])
def test_a_panel_keys_a_roll_in_the_real_app(open_app, panels, opened, size):
    family = open_app("new pirate-opoly Ann Bob deal=off", size=size)
    from ui.kivy.fingers import Fingers  # once Kivy is set up

    panels.plug("single")
    Reader(panels, opened, Fingers().take)
    (x, y), area = family.target("die 4").rect.centre, family.app.stage.area
    x, y = x / area.w, y / area.h
    family.wait(3)
    panels.tap("single", *((y, 1 - x) if size[1] > size[0] else (x, y)))
    eventually(lambda: family.settle() or family.state.players[0].position)
    assert family.state.players[0].position == 4
