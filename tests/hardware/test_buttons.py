import sys
from functools import partial
from unittest.mock import MagicMock

import pytest

from companion.table.presses import OkKey
from hardware.buttons import Button
from hardware.pi import header_chip, pi_model, pin_factory, serial_port
from tests.support.wires import ARRGGH_PINS, DIE_PINS, OK, UNDO, eventually, fake_pi

NEW = "new pirate-opoly Ann Bob deal=off"
PI_4 = 0xC03111


@pytest.fixture
def sent(fingers, opened):
    presses = []
    button = Button(OK, OkKey(), fingers.factory, presses.append)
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


def test_mock_pins_are_called_mock_pins(open_box, fingers, wire_buttons):
    assert wire_buttons(open_box(NEW), lambda: fingers.factory).text == "Mock pins"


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

    assert wire_buttons(box, open_pins).detail.startswith("GPIO busy: another program")
    busy.clear()
    eventually(lambda: box.device("buttons").working)
    fingers.press(DIE_PINS[4])
    box.settle()
    assert box.where("Ann") == "Light Blue 1"


@pytest.fixture
def on_a_pi(monkeypatch):
    """gpiozero reads the board's revision from /proc, and binds a GPIO library as it is imported."""
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: PI_4)
    yield
    for name in ("gpiozero.pins.rpigpio", "gpiozero.pins.lgpio"):
        sys.modules.pop(name, None)


def test_rpi_gpio_through_gpiozeros_own_factory(open_box, wire_buttons, on_a_pi, monkeypatch, tmp_path):
    levels, callbacks, gpio = {}, {}, MagicMock()
    gpio.input = lambda pin: levels.get(pin, 1)
    gpio.gpio_function = lambda pin: gpio.OUT if pin in (12, 16, 19, 20, 21) else gpio.IN
    gpio.add_event_detect = lambda pin, edge, callback, bouncetime: callbacks.update({pin: callback})
    monkeypatch.setitem(sys.modules, "RPi", MagicMock(GPIO=gpio))
    box = open_box(NEW, "set owner 4 Bob")
    assert wire_buttons(box, partial(pin_factory, "rpi-gpio", tmp_path)).text == "Button box"
    gpio.setup.assert_any_call(OK, gpio.IN, gpio.PUD_UP)
    for pin in (DIE_PINS[4], ARRGGH_PINS[1], OK):
        for levels[pin] in (0, 1):
            callbacks[pin](pin)
        box.wait(1)
    assert box.cash("Ann", "Bob") == (33, 37)


def fake_chip(root, number, compatible):
    node = root / f"sys/bus/gpio/devices/gpiochip{number}/of_node"
    node.mkdir(parents=True)
    (node / "compatible").write_bytes(compatible)


def test_lgpio_through_gpiozeros_own_factory(open_box, wire_buttons, on_a_pi, monkeypatch, tmp_path):
    callbacks, lgpio = {}, MagicMock()
    lgpio.gpio_read.return_value = 1
    lgpio.gpio_get_mode = lambda handle, pin: 2 if pin in (12, 16, 19, 20, 21) else 0
    lgpio.callback = lambda handle, pin, edge, call: callbacks.update({pin: call}) or MagicMock()
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    fake_chip(tmp_path, 4, b"raspberrypi,rp1-gpio\0")
    box = open_box(NEW)
    assert wire_buttons(box, partial(pin_factory, "lgpio", tmp_path, tmp_path)).text == "Button box"
    lgpio.gpiochip_open.assert_called_once_with(4)
    for nanoseconds, level in enumerate((0, 1, 0)):
        callbacks[DIE_PINS[4]](4, DIE_PINS[4], level, nanoseconds * 10**6)
    box.settle()
    assert box.where("Ann") == "Light Blue 1"


def test_a_missing_library_is_named(open_box, wire_buttons, on_a_pi, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    status = wire_buttons(open_box(NEW), partial(pin_factory, "lgpio", tmp_path))
    assert not status.working
    assert "lgpio is not installed" in status.detail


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
