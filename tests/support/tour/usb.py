"""The box learning its parts, and losing its USB buttons in mid-game."""

from pathlib import Path
from tempfile import TemporaryDirectory

from companion.editions.model import MAX_PLAYERS
from companion.table.inputs import ChangeBox
from companion.table.presses import PayCardTap
from companion.table.reports import Device
from hardware.advice import oled_advice
from hardware.box import NO_BUTTONS
from hardware.settings import Hardware, parts_on
from hardware.systems.system import SYSTEM
from hardware.usb.jobs import JOBS
from tests.support.builder import BARE_PI
from tests.support.usb import FULL_TABLE


def usb_buttons(open_app):
    family = open_app("new pirate-opoly Ann Bob Cy")
    family.tap("Menu", "Settings", "The box")
    yield "usb-none"
    family.tap("Learn")
    yield "usb-plug-in"
    with family.new_pad("DragonRise Inc.   Generic   USB  Joystick") as pad:
        yield "usb-first"
        pad.press(*range(MAX_PLAYERS + 2))
        yield "usb-learning"
        pad.press(*range(MAX_PLAYERS + 2, len(JOBS)))
        yield "usb-learnt"
        family.tap("Save")
        family.send(
            Device("buttons", "Button box", parts=tuple(part for _, part in parts_on(Hardware().pins)))
        )
        with TemporaryDirectory() as root:  # the longest advice
            Path(root, "dev/i2c-1").mkdir(parents=True)
            family.send(
                Device("oled", "OLED"), Device("oled", "No OLED", False, oled_advice(OSError(), Path(root)))
            )
        pad.press(0, MAX_PLAYERS, len(JOBS) - 1)
        yield "usb-box"
        if SYSTEM.has_box:
            family.tap("OLED")
            yield "box-oled-missed"
            family.tap("Buttons")
        pad.unplug()
        yield "usb-box-unplugged"
        family.tap("Back", "Back", "Back")
        yield "usb-table-unplugged"
    family = open_app(f"new classic {' '.join(FULL_TABLE)}")
    family.send(Device("usb", "USB buttons", parts=tuple(JOBS.values())))
    family.tap("Menu", "Players", "Ann", "Button")
    family.send(JOBS["claim 5"], JOBS["claim 2"])
    yield "usb-whose-button"


def a_bare_pi(open_app):
    family = open_app()
    family.have_box(BARE_PI)
    family.send(NO_BUTTONS, Device("oled", "OLED"))
    family.tap("The box")
    yield "box-bare"
    family.send(ChangeBox("pins", {"ok": 6, "claim 1": 23, "lamp 1": 16}))
    family.tap("Lamps")
    yield "box-lamps"
    family.tap("Lamp 2")
    yield "box-which-pin"
    family.tap("Pin 35")
    yield "box-pin-picked"
    family.tap("A lamp is on pin 35: light it")
    yield "box-which-lamp"
    family.tap("Arrggh 2", "Buzzer", "Pin 32", "The buzzer is on pin 32: sound it")
    yield "box-buzzer"
    family.tap("OLED", "Picture 3")
    yield "box-oled"
    family.tap("Card reader")
    family.send(Device("reader", "Card reader"), PayCardTap("04a1b2c3d4e5f6"))
    yield "box-reader"


TOURS = (usb_buttons, a_bare_pi) if SYSTEM.has_box else (usb_buttons,)
