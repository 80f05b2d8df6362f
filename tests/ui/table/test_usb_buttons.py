"""USB buttons, from SDL's virtual joysticks through Kivy's window to the table."""

import sqlite3
import time
from contextlib import closing

import pytest

from companion.editions.model import MAX_PLAYERS
from companion.store.errors import StoreError
from companion.store.formats import FILE_NAME
from companion.table.inputs import ChangeSetting
from companion.table.presses import ArrgghButton, SharedArrggh
from companion.table.reports import Device, part_name
from hardware.settings import Hardware, parts_on
from hardware.usb.jobs import JOBS
from tests.support.usb import END, FULL_TABLE, LEFT, TRIGGER, UP, VirtualPad, without_focus

NEW = "new pirate-opoly Ann Bob deal=off"
BOBS = "set owner 4 Bob"
BUTTON = {job: button for button, job in enumerate(JOBS)}


@pytest.fixture
def plug_in(opened):
    return lambda family, *name: opened.enter_context(VirtualPad(family, *name))


def begin(family):
    family.tap("Menu", "Settings", "The box", "Learn")


def finish(family):
    family.tap("Save", "Back", "Back", "Back")
    assert family.screen == "Table"


@pytest.fixture
def whole_box(open_app, plug_in):
    """Open a game, with a pad that has been taught every job in turn."""

    def open_with(*lines, **how):
        family = open_app(*lines, **how)
        pad = plug_in(family)
        begin(family)
        for job, button in BUTTON.items():
            assert f"Press the button for {part_name(JOBS[job])}" in family.text
            pad.press(button)
        finish(family)
        return family, pad

    return open_with


def press(pad, *jobs):
    pad.press(*(BUTTON[job] for job in jobs))


def learnt(family):
    return [pad.jobs for pad in family.view.usb_pads.pads]


def test_a_whole_box_is_learnt_without_playing_and_then_plays_a_turn(whole_box):
    family, pad = whole_box(NEW, BOBS)
    assert family.state.players[0].position == 0
    assert "USB buttons" in family.text
    press(pad, "die 4", "claim 2", "ok")
    assert family.cash("Ann", "Bob") == (33, 37)


def test_it_plays_while_the_window_lacks_the_keyboard(whole_box):
    family, pad = whole_box(NEW)
    with without_focus():
        press(pad, "die 4")
    assert family.state.players[0].position == 4


def test_undo_must_be_held(whole_box):
    family, pad = whole_box(NEW, "roll 4")
    press(pad, "undo")
    family.wait(1)
    assert family.state.players[0].position == 4
    pad.button(BUTTON["undo"], True)
    family.wait(1)
    assert family.state.players[0].position == 0


def test_pulling_the_plug_lets_go_of_undo(whole_box):
    family, pad = whole_box(NEW, "roll 4")
    pad.button(BUTTON["undo"], True)
    pad.unplug()
    family.wait(1)
    assert family.state.players[0].position == 4


def test_it_is_unplugged_and_put_back_in_mid_turn(whole_box):
    family, pad = whole_box(NEW, BOBS)
    press(pad, "die 4")
    pad.unplug()
    assert "USB unplugged" in family.text
    family.press_key(ord("s"))
    pad.plug_in()
    assert "USB unplugged" not in family.text
    press(pad, "ok")
    assert family.cash("Ann", "Bob") == (33, 37)


def test_the_apps_own_timer_opens_a_pad_that_comes_late(open_app, opened):
    family = open_app(NEW)
    opened.push(VirtualPad(family)).attach()
    deadline = time.monotonic() + 10
    while not family.device("usb") and time.monotonic() < deadline:
        time.sleep(0.05)
        family.settle()
    assert str(family.device("usb").detail) == "Tap Learn, to use Arcade Encoder"


def test_it_is_known_after_a_restart(whole_box, open_app, tmp_path):
    family, pad = whole_box(NEW, path=tmp_path / FILE_NAME)
    family.close()
    pad.family = family = open_app("resume", path=tmp_path / FILE_NAME)
    assert family.device("usb").working
    press(pad, "die 4")
    assert family.state.players[0].position == 4


def test_a_damaged_copy_is_reported_and_can_be_learnt_again(whole_box, open_app, tmp_path):
    path = tmp_path / FILE_NAME
    family, pad = whole_box(NEW, path=path)
    family.close()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE memory SET body = replace(body, 'die 4', 'die 5')")
    pad.family = family = open_app("resume", path=path)
    assert "USB buttons lost" in family.text
    press(pad, "die 4")
    assert family.state.players[0].position == 0
    begin(family)
    pad.teach({"die 4": 0})
    finish(family)
    pad.press(0)
    assert family.state.players[0].position == 4


def test_a_bounce_is_one_press(whole_box):
    family, pad = whole_box("new classic Ann Bob")
    for is_down, after in ((True, 1), (False, 0.008), (True, 0.008), (False, 0.5), (True, 0.03)):
        pad.button(BUTTON["die 3"], is_down, after)
    assert family.view.game.dice_note == "3 + ?"


def test_a_button_that_is_down_as_it_is_plugged_in_is_stuck_and_no_press(whole_box):
    family, pad = whole_box(NEW)
    pad.unplug()
    pad.plug_in(down=BUTTON["die 2"])
    assert "Die 2 is stuck" in family.text
    press(pad, "die 4")
    assert family.state.players[0].position == 4
    pad.button(BUTTON["die 2"], False)
    family.app.joysticks.look()
    family.settle()
    assert family.device("usb").working


def test_a_button_that_stays_down_is_stuck(whole_box):
    family, pad = whole_box(NEW)
    pad.button(BUTTON["ok"], True)
    for seconds, text in ((9, "USB buttons"), (2, "OK is stuck")):
        family.wait(seconds)
        family.app.joysticks.look()
        family.settle()
        assert str(family.device("usb").text) == text


def test_a_hat_a_stick_and_a_trigger_are_buttons(open_app, plug_in):
    family = open_app(NEW, BOBS)
    pad = plug_in(family)
    begin(family)
    for way in (UP, 0, LEFT, 0):
        pad.hat(way)
    for axis, value in ((0, 9000), (0, -END), (0, 0), (TRIGGER, END), (TRIGGER, -END)):
        pad.axis(axis, value)
    family.tap("Die 4")
    pad.axis(1, END)
    pad.axis(1, 0)
    finish(family)
    controls = ("hat 0 up", "hat 0 left", "axis 0 -", "axis 5 +", "axis 1 +")
    assert learnt(family) == [dict(zip(controls, (*list(JOBS)[:4], "die 4"), strict=True))]
    pad.axis(1, END)
    pad.hat(LEFT)
    assert family.charges == [("Ann", "Bob", 2)]


def test_a_trembling_stick_is_one_press(open_app, plug_in):
    family = open_app("new classic Ann Bob")
    pad = plug_in(family)
    begin(family)
    family.tap("Die 3")
    pad.axis(0, END)
    pad.axis(0, 0)
    finish(family)
    for value in (21000, 15000, 21000):
        pad.axis(0, value, after=0.5)
    assert family.view.game.dice_note == "3 + ?"


def test_a_trigger_that_is_both_a_button_and_an_axis_gets_one_job(open_app, plug_in):
    family = open_app(NEW)
    pad = plug_in(family)
    begin(family)
    pad.button(6, True)
    pad.axis(TRIGGER, END, after=0.1)
    family.wait(3)  # one that never comes up does not hold up the lesson
    pad.press(7)
    finish(family)
    assert learnt(family) == [{"button 6": "claim 1", "button 7": "claim 2"}]


def test_a_button_is_refused_a_second_job_until_its_first_is_asked_again(open_app, plug_in):
    family = open_app(NEW)
    pad = plug_in(family)
    begin(family)
    pad.press(0, 0)
    assert "That one is Arrggh 1" in family.text
    family.tap("Arrggh 3")
    pad.press(2)
    pad.teach({"claim 1": 5})
    pad.press(0)
    assert "Press the button for Arrggh 4" in family.text
    finish(family)
    assert learnt(family) == [{"button 5": "claim 1", "button 0": "claim 2", "button 2": "claim 3"}]


def test_a_second_lesson_adds_to_the_first_and_skip_passes_over_a_whole_row(open_app, plug_in):
    family = open_app(NEW)
    pad = plug_in(family)
    begin(family)
    pad.press(0)
    family.tap("Save", "Learn", "Skip", "Skip")
    pad.press(0, 1)
    finish(family)
    assert learnt(family) == [{"button 0": "claim 1", "button 1": "roll"}]


def test_a_pad_that_is_put_back_in_mid_lesson_keeps_its_jobs(open_app, plug_in):
    family = open_app(NEW)
    pad = plug_in(family)
    begin(family)
    pad.press(0)
    pad.unplug()
    assert "Plug in the USB buttons" in family.text
    pad.plug_in().press(1)
    finish(family)
    assert learnt(family) == [{"button 0": "claim 1", "button 1": "claim 2"}]


def test_two_encoders_of_a_kind_make_one_box_and_one_plays_on_without_the_other(open_app, plug_in):
    family = open_app(NEW, BOBS)
    first, second = plug_in(family), plug_in(family)
    begin(family)
    second.teach({"claim 2": 0})
    first.teach({"die 4": 0, "ok": 1})
    finish(family)
    first.press(0)
    first.unplug()
    second.press(0)
    first.plug_in().press(1)
    assert family.cash("Ann", "Bob") == (33, 37)


def test_two_of_a_kind_go_by_their_sockets_whichever_comes_first(open_app, plug_in, monkeypatch):
    sockets = iter("ABBA")  # a virtual joystick has none
    monkeypatch.setattr("ui.kivy.joysticks.socket_of", lambda _: next(sockets))
    family = open_app(NEW)
    first, second = plug_in(family), plug_in(family)
    begin(family)
    first.teach({"die 1": 0})
    second.teach({"die 4": 0})
    finish(family)
    first.unplug()
    second.unplug()
    second.plug_in()
    first.plug_in()
    second.press(0)
    assert family.state.players[0].position == 4


def test_another_kind_of_pad_does_nothing(whole_box, plug_in):
    family, pad = whole_box(NEW)
    pad.unplug()
    press(plug_in(family, "Steering Wheel"), "die 4")
    assert (family.state.players[0].position, str(family.device("usb").text)) == (0, "USB unplugged")


def test_a_lone_claim_button_is_shared(open_app, plug_in):
    family = open_app(NEW, BOBS, "roll 4")
    pad = plug_in(family)
    begin(family)
    pad.press(9)
    finish(family)
    assert family.device("usb").parts == (SharedArrggh(),)
    pad.press(9)
    assert family.charges == [("Ann", "Bob", 2)]


@pytest.mark.parametrize(("buttons", "screen"), [((0,), "Table"), ((0, 1), "Buttons")])
def test_set_up_asks_whose_button_is_whose_unless_one_is_shared(open_app, plug_in, buttons, screen):
    family = open_app()
    family.tap("The box", "Learn")
    plug_in(family).press(*buttons)
    family.tap("Save", "Back")
    for name in ("Ann", "Bob"):
        family.tap("Add a player")
        family.write(name)
        family.tap("Done")
    family.tap("Bob starts", "Start", "Play with the guess")
    assert family.screen == screen


def test_the_last_seat_of_a_full_table_has_a_claim_button(whole_box):
    family, pad = whole_box(
        f"new classic {' '.join(FULL_TABLE)} rent=strict", f"set owner 3 {FULL_TABLE[-1]}", "roll 1 2"
    )
    assert family.charges == []
    press(pad, f"claim {MAX_PLAYERS}")
    assert family.charges == [("Ann", FULL_TABLE[-1], 4)]


def test_usb_adds_claim_buttons_to_those_on_the_pins(open_app, plug_in):
    family = open_app(f"new classic {' '.join(FULL_TABLE)}")
    family.send(Device("buttons", "Button box", parts=tuple(part for _, part in parts_on(Hardware().pins))))
    pad = plug_in(family)
    begin(family)
    pad.teach({"claim 5": 0})
    family.tap("Save")
    pad.press(0)
    assert "That one is Arrggh 5" in family.text
    family.tap("Back", "Back", "Players", "Ann", "Button")
    assert "The other players claim on the screen" in family.text
    pad.press(0)
    for button in range(4):
        family.send(ArrgghButton(button))
    assert family.view.preferences.settings.buttons == (1, 2, 3, 4, 0, *range(5, MAX_PLAYERS))


def test_back_keeps_what_was_learnt_before_and_forget_drops_it(whole_box):
    family, pad = whole_box(NEW)
    before = learnt(family)
    begin(family)
    family.tap("Forget all")
    pad.press(3)
    family.tap("Back")
    assert learnt(family) == before
    family.tap("Learn", "Forget all", "Save")
    assert (family.screen, learnt(family)) == ("Box", [])
    pad.unplug()
    family.tap("Back", "Back", "Back")
    assert "USB" not in family.text


def test_a_lesson_that_cannot_be_saved_stays_open(open_app, plug_in, monkeypatch):
    def refuse(_):
        raise StoreError("The disk is full")

    family = open_app(NEW)
    begin(family)
    plug_in(family).press(0)
    with monkeypatch.context() as patch:
        patch.setattr(family.table.library.store, "keep_usb_pads", refuse)
        family.tap("Save")
    assert "The disk is full" in family.text
    finish(family)
    assert learnt(family) == [{"button 0": "claim 1"}]


def test_the_lock_guards_learning(open_app, plug_in):
    family = open_app(NEW)
    family.send(ChangeSetting("lock", "2468"))
    family.tap("Menu", "Settings")
    assert family.screen == "Unlock"
    family.tap(*"2468", "Unlock", "The box", "Learn")
    plug_in(family).press(0)
    finish(family)
    assert learnt(family) == [{"button 0": "claim 1"}]
