import sys
from functools import partial
from unittest.mock import MagicMock

import pytest

from hardware.buttons import Button
from hardware.linux.pi import header_chip, pi_model, pin_factory, serial_port
from hardware.settings import Hardware
from tests.support.gpio_chip import PI_4
from tests.support.wires import ARRGGH_PINS, DIE_PINS, OK, UNDO, eventually, fake_chip, fake_pi

NEW = "new pirate-opoly Ann Bob deal=off"


@pytest.fixture
def sent(fingers, opened):
    presses = []
    button = Button(OK, fingers.factory, lambda _, is_press: is_press and presses.append(OK))
    opened.callback(button.close)
    button.listen()
    return presses


@pytest.mark.parametrize("bounces", [0, 1, 8])
def test_a_bouncing_contact_is_one_press_at_its_first_edge(fingers, sent, bounces):
    for count in (1, 2, 3):
        fingers.down(OK, bounces)
        assert len(sent) == count
        fingers.up(OK, bounces)
        assert len(sent) == count


def test_a_press_shorter_than_the_debounce_is_not_lost(fingers, sent):
    pin = fingers.factory.pin(OK)
    pin.drive_low()
    fingers.ticks += 0.003
    pin.drive_high()
    fingers.press(OK)
    assert len(sent) == 2


def test_a_late_rebound_is_no_press_with_any_library(fingers, sent):
    fingers.press(OK)
    fingers.ticks += 0.04
    fingers.factory.pin(OK).drive_low()
    assert len(sent) == 1


def test_mock_pins_are_called_mock_pins(open_box, fingers, wire_buttons):
    assert str(wire_buttons(open_box(NEW), lambda: fingers.factory).text) == "Mock pins"


def test_undo_is_held_through_its_bounces(open_box, fingers, wire_buttons):
    box = open_box(NEW, "roll 4", "pay")
    wire_buttons(box, lambda: fingers.factory)
    fingers.press(UNDO)
    box.wait(1)
    assert box.owner(4) == "Ann"
    fingers.down(UNDO)
    box.wait(5)
    fingers.up(UNDO)
    box.wait(1)
    assert (box.owner(4), box.where("Ann")) == (None, "Light Blue 1")


def test_pins_that_were_busy_are_picked_up_later(open_box, fingers, wire_buttons):
    box, busy = open_box(NEW), [True]

    def open_pins():
        if busy:
            raise OSError("GPIO busy")
        return fingers.factory

    assert str(wire_buttons(box, open_pins).detail).startswith("GPIO busy: another program")
    busy.clear()
    eventually(lambda: box.device("buttons").working)
    fingers.press(DIE_PINS[4])
    box.settle()
    assert box.where("Ann") == "Light Blue 1"


@pytest.fixture
def on_a_pi(monkeypatch):
    """gpiozero reads the board's revision from /proc, and binds a GPIO library as it is imported."""
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: PI_4)
    monkeypatch.delitem(sys.modules, "gpiozero.pins.lgpio", raising=False)
    yield
    sys.modules.pop("gpiozero.pins.rpigpio", None)


def test_rpi_gpio_through_gpiozeros_own_factory(open_box, wire_buttons, on_a_pi, monkeypatch, tmp_path):
    levels, callbacks, lockouts, gpio = {}, {}, [], MagicMock()
    gpio.input = lambda pin: levels.get(pin, 1)
    gpio.gpio_function = lambda pin: gpio.OUT if pin in (12, 16, 19, 20, 21) else gpio.IN

    def add_event_detect(pin, edge, callback, bouncetime):
        callbacks[pin] = callback
        lockouts.append(bouncetime)

    gpio.add_event_detect = add_event_detect
    monkeypatch.setitem(sys.modules, "RPi", MagicMock(GPIO=gpio))
    box = open_box(NEW, "set owner 4 Bob")
    status = wire_buttons(box, partial(pin_factory, "rpi-gpio", tmp_path), Hardware("rpi-gpio"))
    assert str(status.text) == "Button box"
    gpio.setup.assert_any_call(OK, gpio.IN, gpio.PUD_UP)
    assert max(lockouts) < 0  # gpiozero's word for none
    callbacks[DIE_PINS[2]](DIE_PINS[2])  # a spike, which is over before the level is read
    for pin in (DIE_PINS[4], ARRGGH_PINS[1], OK):
        for levels[pin] in (0, 1):
            callbacks[pin](pin)
        box.wait(1)
    assert box.cash("Ann", "Bob") == (33, 37)


def test_a_missing_library_is_named(open_box, wire_buttons, on_a_pi, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    status = wire_buttons(open_box(NEW), partial(pin_factory, "lgpio", tmp_path))
    assert not status.working
    assert "lgpio is not installed" in str(status.detail)


@pytest.mark.parametrize("name", [b"raspberrypi,rp1-gpio", b"brcm,bcm2711-gpio", b"brcm,bcm2835-gpio"])
def test_the_headers_chip_is_found_among_others(tmp_path, name):
    fake_chip(tmp_path, 0, b"raspberrypi,firmware-gpio\0")
    fake_chip(tmp_path, 13, name + b"\0")
    assert header_chip(tmp_path) == 13


@pytest.mark.parametrize(
    ("model", "port"), [("3 Model B", "serial0"), ("4 Model B", "serial0"), ("5 Model B", "ttyAMA0")]
)
def test_a_pi_is_known_by_its_model_and_has_its_own_serial_port(tmp_path, model, port):
    assert not pi_model(tmp_path)
    fake_pi(tmp_path, model)
    assert (pi_model(tmp_path), serial_port(tmp_path).name) == (f"Raspberry Pi {model} Rev 1.0", port)
