"""The box through gpiozero and the real lgpio library, over a fake of the kernel's GPIO chip."""

import tomllib
from functools import partial
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from companion.table.inputs import ChangeBox, SettingUp
from companion.table.presses import DieKey, OkKey, UndoContact, UndoKey
from companion.table.reports import Device
from hardware.box import PinBox
from hardware.buzzer import TUNES, Buzzer
from hardware.linux.pi import pin_factory
from hardware.plan import Plan
from hardware.settings import NOTHING_ON_THE_PINS, Hardware
from tests.support.wires import ARRGGH_PINS, DIE_PINS, OK, UNDO, eventually, fake_chip

NEW = "new pirate-opoly Ann Bob deal=off"
LAMP_PINS, BUZZER = (16, 19, 20, 21), 12


@pytest.fixture
def open_pins(gpio_chip, tmp_path):
    return partial(pin_factory, "lgpio", tmp_path, tmp_path)


@pytest.fixture
def presses(gpio_chip, open_pins, open_box, opened):
    """Call it for all the presses so far. One of Die 1 goes last, to show that lgpio has caught up."""
    sent = []
    box = PinBox(Plan(Hardware()), open_pins, sent.append, lambda: 0.0)
    box.take(open_box().view)
    box.start(opened)
    assert eventually(lambda: sent)[0].working

    def so_far():
        if gpio_chip.level(DIE_PINS[1]) == 0:
            gpio_chip.up(DIE_PINS[1])
        gpio_chip.down(DIE_PINS[1])
        eventually(lambda: DieKey(1) in sent)
        sent.remove(DieKey(1))
        return [item for item in sent if not isinstance(item, Device)]

    return so_far


@pytest.mark.parametrize("bounces", [0, 1, 8])
def test_a_bouncing_contact_is_one_press_while_it_is_still_down(gpio_chip, presses, bounces):
    for count in (1, 2, 3):
        gpio_chip.down(OK, bounces)
        assert presses() == [OkKey()] * count
        gpio_chip.up(OK, bounces)
        assert presses() == [OkKey()] * count


@pytest.mark.parametrize("seconds", [0.000005, 0.0008])
def test_a_spike_on_a_lead_is_no_press(gpio_chip, presses, seconds):
    gpio_chip.toggle(OK, seconds)
    assert presses() == []
    gpio_chip.toggle(OK, seconds, 0.01, 0.1)  # nor does it hide a press just after it
    assert presses() == [OkKey()]


def test_a_spike_does_not_let_go_of_a_held_button(gpio_chip, presses):
    gpio_chip.toggle(UNDO, 0.2, 0.0008)
    assert presses() == [UndoContact(True), UndoKey(needs_hold=True)]


@pytest.mark.parametrize("late", [0.01, 0.03, 0.045])
def test_a_late_rebound_is_no_press(gpio_chip, presses, late):
    gpio_chip.toggle(OK, 0.1, late, 0.004)
    assert presses() == [OkKey()]


def test_a_sharp_tap_and_a_quick_second_press_both_count(gpio_chip, presses):
    gpio_chip.toggle(OK, 0.003, 0.06, 0.04)
    assert presses() == [OkKey()] * 2


def test_a_turn_is_played_and_taken_back_with_the_lamps_following(
    open_box, gpio_chip, open_pins, wire_buttons
):
    box = open_box(NEW, "set owner 4 Bob")
    assert str(wire_buttons(box, open_pins).text) == "Button box"

    def lit():
        return [pin for pin in LAMP_PINS if gpio_chip.level(pin)]

    assert lit() == [16]
    for pin in (DIE_PINS[4], ARRGGH_PINS[1], OK):
        revision = box.view.revision
        gpio_chip.press(pin)
        eventually(lambda: box.view.revision > revision)  # noqa: B023
        box.wait(1)
    assert box.cash("Ann", "Bob") == (33, 37)
    eventually(lambda: lit() == [19])
    gpio_chip.down(UNDO)
    eventually(lambda: box.wait(0.1) or box.cash("Ann", "Bob") == (35, 35))


def test_the_buttons_still_work_each_time_that_the_pins_are_opened_again(
    open_box, gpio_chip, open_pins, wire_buttons
):
    box = open_box()
    box.send(SettingUp(True), ChangeBox("pins", {"ok": OK}))
    wire_buttons(box, open_pins, NOTHING_ON_THE_PINS)
    for face in DIE_PINS:
        box.send(ChangeBox("pins", {f"die {face}": OK}))
        eventually(lambda: box.device("buttons").parts == (DieKey(face),))  # noqa: B023
        gpio_chip.press(OK)
        eventually(lambda: box.view.notice and box.view.notice.press == DieKey(face))  # noqa: B023


def test_the_buzzers_pin_is_left_low(gpio_chip, open_pins, opened):
    factory = open_pins()
    opened.callback(factory.close)
    buzzer = Buzzer(BUZZER, factory)
    opened.callback(buzzer.close)
    for _ in range(20):  # lgpio stops wherever the wave happens to be
        buzzer.play(TUNES["win"])
        eventually(lambda: gpio_chip.level(BUZZER))
        buzzer.hush()
        assert gpio_chip.level(BUZZER) == 0


def test_a_button_that_is_down_at_start_is_stuck(open_box, gpio_chip, open_pins, wire_buttons):
    gpio_chip.toggle(OK)
    box = open_box(NEW)
    assert str(wire_buttons(box, open_pins).text) == "OK is stuck"
    gpio_chip.up(OK)
    eventually(lambda: box.device("buttons").working)


def test_a_busy_pin_is_named_and_the_box_comes_up_once_it_is_free(
    open_box, gpio_chip, open_pins, wire_buttons
):
    gpio_chip.set_busy(BUZZER, True)
    box = open_box(NEW)
    assert str(wire_buttons(box, open_pins).detail).startswith("GPIO busy: another program")
    gpio_chip.set_busy(BUZZER, False)
    eventually(lambda: box.device("buttons").working)
    gpio_chip.down(DIE_PINS[4])
    eventually(lambda: box.view.game.history.state.players[0].position == 4)


def test_a_user_who_may_not_open_the_chip_is_told_of_the_group(
    open_box, gpio_chip, open_pins, wire_buttons, tmp_path
):
    (tmp_path / "dev").mkdir()
    (tmp_path / "dev/gpiochip0").touch()
    gpio_chip.set_denied(True)
    assert "usermod -aG gpio" in str(wire_buttons(open_box(NEW), open_pins).detail)


@pytest.mark.parametrize("gpio_chip", [13], indirect=True)  # so that there is no chip 0 to open
def test_a_computer_with_no_chip_is_not_told_of_the_group(open_box, open_pins, wire_buttons):
    assert str(wire_buttons(open_box(NEW), open_pins).detail).startswith("Linux offers no GPIO chip")


@pytest.mark.parametrize("gpio_chip", [13], indirect=True)
def test_the_headers_chip_is_opened_whatever_its_number(open_box, open_pins, wire_buttons, tmp_path):
    fake_chip(tmp_path, 13, b"raspberrypi,rp1-gpio\0")
    assert wire_buttons(open_box(NEW), open_pins).working


def test_no_gpiozero_that_ignores_the_chips_number_can_be_installed():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]
    (gpiozero,) = (need for need in map(Requirement, project["dependencies"]) if need.name == "gpiozero")
    assert list(gpiozero.specifier.filter(["2.0", "2.0.1", "2.0.1.post3"])) == ["2.0.1.post3"]
