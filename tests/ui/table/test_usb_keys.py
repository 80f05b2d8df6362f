"""Encoders in keyboard mode, card readers that type, and people at a keyboard beside them."""

import pytest

from companion.store.formats import FILE_NAME
from companion.table.inputs import Enrol
from companion.table.reports import Device, part_name
from hardware.usb.burst import GAP_SECONDS
from hardware.usb.jobs import JOBS
from tests.support.keyboards import CTRL, ESCAPE, SHIFT, FakeKeyboard
from ui.table.screens.asking.name import NameScreen

NEW = "new pirate-opoly Ann Bob deal=off"
BOBS = "set owner 4 Bob"
CARD = "0004807990"
KEYS = {"die 4": "1", "claim 1": ESCAPE, "claim 2": "a", "ok": SHIFT, "undo": CTRL}


@pytest.fixture
def plug_in(opened, tmp_path):
    def plug(family, name="Keyboard", is_seen=True):
        return opened.enter_context(FakeKeyboard(family, tmp_path / "root" if is_seen else None, name))

    return plug


def learn(family, encoder):
    family.tap("Menu", "Settings", "The box", "Learn")
    for job, key in KEYS.items():
        family.tap(part_name(JOBS[job]))
        encoder.press(key)
    family.tap("Save")
    family.app.nav.home()
    family.settle()


def position(family):
    return family.state.players[0].position


def name_typed(family, typing):
    """What a screen that asks for a name is given."""
    names, nav = [], family.app.nav
    nav.open(NameScreen(nav, "A name", "", names.append))
    typing()
    family.press_key(13)
    return names


def has_pay_card_key(family):
    family.tap("Menu", "Players", "Ann")
    is_there = "Pay card" in family.keys
    family.app.nav.home()
    family.app.nav.redraw()
    family.settle()
    return is_there


@pytest.mark.parametrize("is_seen", [True, False])
def test_an_encoder_is_learnt_without_playing_and_then_does_only_its_jobs(open_app, plug_in, is_seen):
    family = open_app(NEW, BOBS)
    encoder = plug_in(family, "I-PAC", is_seen)
    learn(family, encoder)
    assert (position(family), len(family.device("usb").parts)) == (0, len(KEYS))
    encoder.press(f"1a{SHIFT}")
    assert (position(family), family.cash("Ann", "Bob")) == (4, (33, 37))
    encoder.press(CTRL)
    assert family.cash("Ann", "Bob") == (33, 37)
    encoder.down(CTRL)
    encoder.rest()
    assert family.cash("Ann", "Bob") == (35, 35)


def test_a_keyboard_beside_an_encoder_keeps_the_keys_that_they_share(open_app, plug_in):
    family = open_app(NEW)
    encoder, keyboard = plug_in(family, "I-PAC"), plug_in(family)
    assert family.device("usb") is None
    learn(family, encoder)
    assert str(family.device("usb").detail) == "I-PAC"
    assert name_typed(family, lambda: (keyboard.press("ma"), encoder.press("az"), keyboard.press("x"))) == [
        "max"
    ]
    family.app.nav.home()
    encoder.press("2 ")
    assert position(family) == 0
    keyboard.press("1")
    assert position(family) == 1


def test_where_keyboards_look_alike_the_other_keys_and_all_typing_are_as_ever(open_app, plug_in):
    family = open_app(NEW)
    keyboard = plug_in(family, is_seen=False)
    learn(family, keyboard)
    assert name_typed(family, lambda: keyboard.tap("Max", gap=0.2)) == ["Max"]
    family.app.nav.home()
    keyboard.press("2")
    assert position(family) == 2


def test_an_encoder_is_missed_and_known_again_in_another_socket_and_does_not_wait(open_app, plug_in):
    family = open_app(NEW)
    encoder = plug_in(family, "I-PAC")
    learn(family, encoder)
    encoder.unplug()
    assert not family.device("usb").working
    encoder.plug_in().down("1")
    encoder.after(0)
    family.settle()
    assert (family.device("usb").working, position(family)) == (True, 4)


@pytest.mark.parametrize(
    ("typed", "gap", "card"),
    [
        (f"{CARD}\n", 0.016, CARD),
        (f"{CARD}\n", 0.2, CARD),
        (f"{CARD}\n\n", 0.002, CARD),
        (CARD, 0.016, CARD),
        ("4807990\n", 0.016, CARD),
        ("081,23456\n", 0.016, "0008123456"),
        ("A1B2C3D4\n", 0.016, "a1b2c3d4"),
        ("04 a1 b2 c3 d4 e5 f6\t", 0.016, "04a1b2c3d4e5f6"),
    ],
)
def test_the_first_tap_on_an_unknown_reader_plays_nothing_and_the_next_pays(
    open_app, plug_in, typed, gap, card
):
    family = open_app(NEW)
    reader, revision = plug_in(family, is_seen=False), family.view.revision
    reader.tap(typed, gap)
    assert (family.view.revision, family.view.reader.working) == (revision, True)
    family.send(Enrol("Ann", card))
    family.roll(4)
    before = family.cash("Ann")
    family.wait(1)
    reader.tap(typed, gap)
    assert family.cash("Ann") < before


def test_pay_card_keys_come_with_the_first_tap_and_go_with_the_reader(open_app, plug_in, tmp_path):
    family = open_app(NEW, path=tmp_path / FILE_NAME)
    family.send(Device("reader", "No card reader", working=False, expected=False))
    reader = plug_in(family, "Reader")
    assert not has_pay_card_key(family)
    reader.tap(f"{CARD}\n")
    family.tap("Menu", "Players", "Ann", "Pay card")
    reader.tap(f"{CARD}\n")
    assert family.view.preferences.has_card("Ann", CARD)
    reader.__exit__()
    family.close()
    family = open_app("resume", path=tmp_path / FILE_NAME)
    plug_in(family)
    assert not has_pay_card_key(family)
    reader = plug_in(family, "Reader")
    assert has_pay_card_key(family)
    reader.unplug()
    assert not has_pay_card_key(family)


def test_a_tap_is_neither_typed_nor_learnt(open_app, plug_in):
    family = open_app(NEW)
    reader = plug_in(family, "Reader")
    assert name_typed(family, lambda: (reader.tap("A1B2C3D4\n"), family.write("jo"))) == ["Jo"]
    family.app.nav.home()
    family.app.nav.redraw()
    family.settle()
    family.tap("Menu", "Settings", "The box", "Learn")
    before = family.text
    reader.tap(f"{CARD}\n")
    assert family.text == before


def test_a_slow_frame_a_falter_or_a_held_looking_key_does_not_split_a_number(open_app, plug_in):
    family = open_app(NEW, "roll 4")
    reader, before = plug_in(family, is_seen=False), family.cash("Ann")
    family.send(Enrol("Ann", "4400079901"))
    family.wait(1)
    reader.down("4")
    reader.after(0)
    reader.down("4", repeats=True)
    reader.up("4")
    family.wait(0.5)
    family.app.keys.listen()
    reader.strike("00079901", 0.016)
    reader.after(0.15)
    reader.tap("\n")
    assert (family.cash("Ann") < before, family.state.players[1].position) == (True, 0)


def test_the_end_of_a_number_that_the_kernel_tore_plays_nothing(open_app, plug_in):
    family = open_app(NEW)
    reader = plug_in(family, "Reader")
    reader.overflow()
    reader.tap("64\n")
    assert (position(family), family.view.reader) == (0, None)


def test_a_card_that_lies_on_the_reader_is_one_tap(open_app, plug_in):
    family = open_app(NEW)
    reader = plug_in(family, is_seen=False)
    reader.strike(f"{CARD}\n", 0.016)
    reader.after(0.3)
    family.send(Enrol("Ann", CARD))
    family.die(4)
    before = family.cash("Ann")
    for _ in range(4):
        reader.strike(f"{CARD}\n", 0.016)
        reader.after(0.3)
    assert family.cash("Ann") == before
    reader.rest()
    reader.tap(f"{CARD}\n")
    assert family.cash("Ann") < before


def test_a_reader_that_keeps_each_key_down_until_the_next_is_one_too(open_app, plug_in):
    family = open_app(NEW)
    reader = plug_in(family, is_seen=False)
    for key in "4807990123\n":
        reader.down(key)
        reader.after(0.05)
        reader.up(key)
    reader.rest()
    assert (position(family), family.view.reader.working) == (0, True)


def test_a_persons_digit_waits_one_gap_and_a_held_one_is_one_press(open_app, plug_in):
    family = open_app(NEW)
    keyboard = plug_in(family, is_seen=False)
    keyboard.down("4")
    keyboard.after(GAP_SECONDS + 0.001)
    family.settle()
    assert position(family) == 4
    revision = family.view.revision
    for _ in range(12):
        keyboard.down("4", repeats=True)
        keyboard.after(0.03)
    keyboard.rest()
    assert (family.view.revision, family.view.reader) == (revision, None)


@pytest.mark.parametrize("name", ["Rebecca", "Frederica", "Abe 2"])
def test_a_name_that_all_comes_in_one_slow_frame_is_whole(open_app, plug_in, name):
    family = open_app(NEW)
    keyboard = plug_in(family, is_seen=False)
    assert name_typed(family, lambda: keyboard.tap(name, gap=0)) == [name]


def test_fingers_that_roll_over_the_keys_are_not_kept_waiting_or_taken_for_a_card(open_app, plug_in):
    family = open_app(NEW)
    keyboard, keys = plug_in(family, is_seen=False), "adfadfadfadf"

    def roll_over():
        for index, key in enumerate(keys):
            keyboard.down(key)
            if index:
                keyboard.up(keys[index - 1])
            keyboard.after(0.03)
        assert not family.app.keys.sorter.is_waiting

    assert name_typed(family, roll_over) == [keys]
    assert family.view.reader is None
