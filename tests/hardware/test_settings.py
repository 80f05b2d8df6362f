from pathlib import Path

import pytest

from companion.refusal import Refusal
from hardware.settings import Hardware, read_hardware
from ui.display import console_size, video_driver
from ui.touch.window import input_provider

EXAMPLE = Path(__file__).parents[2] / "wiring/hardware.toml"


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "hardware.toml").write_text(text, encoding)
    return read_hardware(tmp_path)


def test_the_documented_file_is_the_defaults(tmp_path):
    assert read_hardware(tmp_path) is None
    assert read(tmp_path, EXAMPLE.read_text(), "utf-16") == Hardware()


def test_every_part_is_optional(tmp_path):
    text = '[Buttons]\ndice=[]\nROLL="none"\nok="None"\nundo="none"\narrggh=[2]'
    text += '\n[lamps]\npins=[]\n[buzzer]\npin="none"'
    hardware = read(tmp_path, f'{text}\n[oled]\ncontroller="NONE"\naddress=0x3D\n[nfc]\nport="None"')
    assert (hardware.uses, hardware.oled.address, hardware.nfc.port) == ([(2, "Arrggh")], 0x3D, "none")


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
    ],
)
def test_a_fault_is_named(tmp_path, text, message):
    with pytest.raises(Refusal, match=message):
        read(tmp_path, text)


def test_the_console_is_used_when_a_screen_is_plugged_in_and_there_is_no_desktop(tmp_path):
    assert video_driver({}, tmp_path) is None
    panel = tmp_path / "sys/class/drm/card1-DSI-1"
    for folder in (panel, tmp_path / "dev/dri/card1"):
        folder.mkdir(parents=True)
    (panel / "status").write_text("connected\n")
    (panel / "modes").write_text("720x1280\n")
    assert (video_driver({}, tmp_path), console_size(tmp_path)) == ("kmsdrm", (720, 1280))
    assert video_driver({"SDL_VIDEODRIVER": "offscreen"}, tmp_path) == "offscreen"


def test_the_touch_provider_follows_the_display_unless_it_is_chosen():
    assert input_provider("kmsdrm", "auto")[1] == "probesysfs,provider=mtdev"
    assert input_provider("x11", "auto")[0] == "mouse"
    assert input_provider("x11", "hidinput")[1] == "probesysfs,provider=hidinput"
