from pathlib import Path

import pytest

from companion.refusal import Refusal
from companion.table.presses import SharedArrggh
from hardware.settings import Hardware, parts_on, read_hardware

EXAMPLE = Path(__file__).parents[2] / "wiring/hardware.toml"
ONE_BUTTON = """
buttons = { dice = [], roll = "none", ok = "none", undo = "none", arrggh = [23] }
lamps.pins = []
buzzer.pin = "none"
oled.controller = "none"
nfc.port = "none"
"""


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "hardware.toml").write_text(text, encoding)
    return read_hardware(tmp_path)


def test_the_documented_file_is_the_defaults(tmp_path):
    assert read_hardware(tmp_path) is None
    assert read(tmp_path, EXAMPLE.read_text("utf-8"), "utf-16") == Hardware()


def test_the_smallest_box_is_one_button(tmp_path):
    hardware = read(tmp_path, ONE_BUTTON)
    assert (hardware.pins, hardware.oled.controller, hardware.nfc.port) == ({"claim 1": 23}, "none", "none")


def test_every_part_is_optional(tmp_path):
    text = '[Buttons]\ndice=[]\nROLL="none"\nok="None"\nundo="none"\narrggh=[2]'
    text += '\n[lamps]\npins=[]\n[buzzer]\npin="none"'
    hardware = read(tmp_path, f'{text}\n[oled]\ncontroller="NONE"\naddress=0x3D\n[nfc]\nport="None"')
    assert (parts_on(hardware.pins), hardware.oled.address, hardware.nfc.port) == (
        [(2, SharedArrggh())],
        0x3D,
        "none",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[buttons]\nok = 17", "GPIO 17 is used twice: by Die 1 and by OK"),
        ("[buzzer]\npin = 3", "Buzzer is on GPIO 3, which is reserved for the OLED"),
        ("[buttons]\nroll = 14", "reserved for the card reader"),
        ("[buttons]\nroll = 0", "reserved for the Pi"),
        ("[lamps]\npins = [36]", "Lamp 1 is on GPIO 36, which does not exist"),
        ("[buttons]\ndice = [4]", "six pins"),
        ('[oled]\ncontroller = "ssd1307"', "Did you mean ssd130"),
        ("[oled]\naddress = 0x78", "0x78 is at 0x3C"),
        ("[screen]\nrotation = 45", "Choose from: 0, 90, 180, 270"),
        ("[buton]", "Did you mean buttons"),
        ('[nfc]\nport = "ttyS0"', "a path such as"),
        ('[screen]\noutput = "the big one"', "a connector such as"),
        ('[sound]\ncard = "1"', "an id from /proc/asound/cards"),
        ('[sound]\ncard = "hw:1,0"', "an id from /proc/asound/cards"),
    ],
)
def test_a_fault_is_named(tmp_path, text, message):
    with pytest.raises(Refusal, match=message):
        read(tmp_path, text)


def test_the_screen_and_the_sound_card_may_be_typed_in_any_case(tmp_path):
    hardware = read(tmp_path, '[screen]\noutput = "HDMI-A-1 "\n[sound]\ncard = "None"')
    assert (hardware.screen.output, hardware.sound.card) == ("hdmi-a-1", "none")


@pytest.mark.parametrize("touch", ["auto", "mtdev", "hidinput", "mouse"])
def test_each_of_release_1s_ways_to_read_touch_is_still_taken(tmp_path, touch):
    assert read(tmp_path, f'[screen]\ntouch = "{touch}"').screen.touch == touch
