import errno
from contextlib import closing
from threading import Thread

import pytest

from companion.refusal import Refusal
from companion.store.formats import FILE_NAME
from companion.store.learnt_box import LearntBox
from companion.store.preferences import Preferences
from companion.store.store import Store
from companion.table.inputs import ChangeSetting
from companion.table.reports import part_name
from companion.table.spoken_cues import spoken_cue
from hardware.devices import Devices
from hardware.linux.power import power_off
from hardware.oled_pages import error_page, pattern_page
from hardware.plan import Plan
from hardware.settings import Hardware, parts_on
from hardware.systems.folder_lock import only_copy
from tests.support.panels import Panels
from tests.support.screens import plug_screen
from tests.support.sound_cards import SoundCards
from tests.support.tour.touch_and_sound import BROKEN, WORKING
from tests.support.wires import OK, Glass, eventually, fake_pi
from ui.commands.doctor import examine
from ui.launch import Launch, launch


def remember(root, box):
    with closing(Store(root / "data" / FILE_NAME)) as store:
        store.remember(Preferences(box=box))


@pytest.fixture
def root(tmp_path):
    return fake_pi(tmp_path / "root")


@pytest.fixture
def cards(root, monkeypatch, opened):
    cards = opened.enter_context(SoundCards(root, monkeypatch))
    cards.plug("Device", "USB-Audio")
    return cards


@pytest.fixture
def panels(root, monkeypatch, opened):
    panels = opened.enter_context(Panels(root, monkeypatch))
    panels.plug("multi")
    return panels


@pytest.fixture
def pi(root, monkeypatch, fingers, chip, cards, panels, needs):
    """A healthy Pi 4 with the whole box."""
    needs("espeak-ng", "espeak-ng")
    plug_screen(root, "card1-DSI-1", "800x480", 48)
    (root / "dev/i2c-1").touch()
    (root / "dev/serial0").symlink_to(chip.path)
    (root / "data").mkdir()
    remember(root, LearntBox(Hardware().pins, seen=("oled", "reader", "speaker", "touch")))
    monkeypatch.setattr("hardware.devices.pin_factory", lambda *_: fingers.factory)
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    monkeypatch.setattr("hardware.linux.display._LIBRARIES_BY_DRIVER", {})  # nothing is drawn here
    return root


@pytest.fixture
def glass(monkeypatch):
    return Glass(monkeypatch)


def faults(pi, capsys):
    count = examine(pi / "data", None, pi)
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith(("FAULT", "note"))]
    assert count == sum(line.startswith("FAULT") for line in lines)
    return "\n".join(line for line in lines if "at a terminal" not in line)


def test_a_healthy_box_has_no_fault(pi, glass, capsys):
    assert faults(pi, capsys) == ""


def test_a_part_is_a_fault_only_if_it_was_there_before(pi, glass, chip, cards, panels, capsys):
    glass.plugged_in = False
    (pi / "dev/serial0").unlink()
    cards.unplug("Device")
    panels.unplug("multi")
    assert faults(pi, capsys).count("FAULT") == 4
    remember(pi, LearntBox())
    assert "FAULT" not in faults(pi, capsys)


def test_i2c_off(pi, glass, capsys):
    (pi / "dev/i2c-1").unlink()
    glass.plugged_in = False
    assert "FAULT No OLED: I²C is off" in faults(pi, capsys)


def test_wrong_address(pi, glass, capsys):
    (pi / "data/hardware.toml").write_text("[oled]\naddress = 0x3D")
    assert "the OLED answers at 0x3C" in faults(pi, capsys)


def test_missing_group(pi, monkeypatch, capsys):
    def denied(port):
        raise PermissionError(errno.EACCES, "Permission denied", "/dev/i2c-1")

    monkeypatch.setattr("smbus2.SMBus", denied)
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setattr("os.getgroups", list)
    found = faults(pi, capsys)
    assert "usermod -aG i2c" in found
    assert "usermod -aG dialout" in found


def test_serial_console_on(pi, glass, chip, capsys):
    (pi / "proc/cmdline").write_text("console=ttyS0,115200 console=tty1")
    chip.hung = True
    assert "FAULT No card reader: The serial console is on" in faults(pi, capsys)


def test_a_button_stuck_down(pi, glass, fingers, monkeypatch, capsys):
    monkeypatch.setattr(fingers.factory.pin(OK), "_get_state", lambda: False)
    assert "FAULT OK is stuck" in faults(pi, capsys)


def test_no_touch_panel(pi, glass, panels, capsys):
    panels.unplug("multi")
    assert faults(pi, capsys).startswith("FAULT No touch: No touch panel was found")


def test_usb_buttons_are_listed_and_one_that_may_not_be_read_names_the_group(
    pi, glass, panels, monkeypatch, capsys
):
    for kind in ("mouse", "gamepad", "touchpad"):
        panels.plug(kind)
    examine(pi / "data", None, pi)
    assert [line for line in capsys.readouterr().out.splitlines() if "USB buttons" in line] == [
        "ok    USB buttons: A gamepad, with 12 buttons. Learn them under Menu, Settings, The box"
    ]
    monkeypatch.setattr("os.access", lambda path, _: "dev/input" not in str(path))
    assert "A gamepad, with 12 buttons. This user is not in the input group" in faults(pi, capsys)


def test_a_screen_or_a_sound_card_that_is_named_but_not_there(pi, glass, capsys):
    (pi / "data/hardware.toml").write_text('[screen]\noutput = "HDMI-A-1"\n[sound]\ncard = "Headphones"')
    assert faults(pi, capsys).splitlines() == [
        "FAULT hardware.toml names the output HDMI-A-1, but there is only: DSI-1",
        "FAULT No sound: hardware.toml names the sound card Headphones, which is not plugged in. "
        "There is: Device",
    ]


@pytest.mark.parametrize(
    ("program", "words"),
    [(None, "note  No voice: The bank has no voice"), ("exit 1", "FAULT No voice: espeak-ng cannot speak")],
)
def test_a_voice_that_is_missing_or_broken(pi, glass, cards, tmp_path, monkeypatch, capsys, program, words):
    if program:
        (tmp_path / "espeak-ng").write_text(f"#!/bin/sh\n{program}\n")
        (tmp_path / "espeak-ng").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    (pi / "data/hardware.toml").write_text('[sound]\ncard = "none"')
    assert words in faults(pi, capsys)


def test_the_running_game_holds_the_pins_but_the_speaker_is_still_checked(pi, cards, capsys):
    cards.unplug("Device")
    with only_copy(pi / "data"):
        found = faults(pi, capsys)
    assert "FAULT The running game holds the pins" in found
    assert "FAULT No sound: There is no sound card" in found


def test_each_button_lamp_and_card_is_tried_and_crossed_wires_are_named(
    pi, glass, fingers, chip, cards, panels, monkeypatch
):
    pins, said = {f"Press {part_name(part)}…": pin for pin, part in parts_on(Hardware().pins)}, []
    pins["Press ROLL…"] = OK

    def follow(line):
        said.append(line)
        if line in pins:
            Thread(target=fingers.press, args=(pins[line],)).start()
        if line == "Touch the screen…":
            panels.tap("multi", 0.5, 0.5)
        chip.card = "04a1a1a1" if line == "Tap a card…" else None

    def look(question):
        if "speaker" in question or "say" in question:
            return eventually(lambda: cards.heard("Device"))
        if "lamp" in question:
            lamp = (16, 19, 20, 21)[int(question.split()[2]) - 1]
            return eventually(lambda: fingers.factory.pin(lamp).state)
        return eventually(
            lambda: glass.shows(pattern_page()) if "OLED" in question else fingers.factory.pin(12).state
        )

    monkeypatch.setattr("click.echo", follow)
    examine(pi / "data", lambda question: bool(look(question)), pi)
    assert [line for line in said if "FAULT" in line] == [
        "FAULT Press ROLL: that was OK. Check its wires to GPIO 5 and to ground"
    ]
    assert {"ok    A touch", "ok    Did it say “Ahoy! This is the bank.”?"} <= set(said)
    assert said[-1] == "ok    A card"


def test_an_error_at_start_shows_on_the_oled(pi, glass):
    with pytest.raises(Refusal, match="No display") as refusal:
        launch(Launch(pi / "data", None, root=pi))
    assert glass.shows(error_page(str(refusal.value)))


def test_the_test_screen_names_buttons_and_tries_lamps_the_oled_and_cards(
    open_app, fingers, glass, chip, wire_buttons, wire_oled, wire_reader
):
    family = open_app("new pirate-opoly Ann Bob deal=off", "roll 4")
    for start in (
        lambda: wire_buttons(family, lambda: fingers.factory),
        lambda: wire_oled(family),
        lambda: wire_reader(family),
    ):
        start()
    family.app.nav.devices = Devices(Plan(Hardware()))
    family.tap("Menu", "Settings", "The box", "Lamps", "Lamp 3")
    eventually(lambda: [fingers.factory.pin(pin).state for pin in (16, 20)] == [0, 1])
    family.tap("OLED")
    eventually(lambda: glass.shows(pattern_page()))
    fingers.press(OK)
    chip.tap("04a1a1a1")
    family.tap("Buttons")
    assert ("That one is OK" in family.text, family.cash("Ann")) == (True, 35)
    family.tap("Card reader")
    assert "Read card 04a1a1a1" in family.text


def test_the_test_screen_shows_and_tries_touch_and_sound(open_app):
    family = open_app("new pirate-opoly Ann Bob")
    family.send(*WORKING)
    family.tap("Menu", "Settings", "The box", "Screen")
    before = len(family.app.sheet.parts)
    family.tap("Left", "Right")
    assert len(family.app.sheet.parts) == before + 2
    family.tap("Sound", "Play a tune")
    assert ("UACDemoV1.0, on USB" in family.text, family.sounds[-1]) == (True, "win")
    family.send(ChangeSetting("voice", False))
    assert "Turn it on in Settings" in family.target("Speak").why_not
    family.send(ChangeSetting("voice", True))
    quiet = family.view
    family.tap("Speak")
    assert "Ann" in str(spoken_cue(quiet, family.view))
    family.send(*BROKEN)
    assert (family.can("Play a tune"), family.can("Speak")) == (False, False)
    family.tap("Screen")
    assert "No touch panel was found" in family.text
    family.tap("Back", "Back", "Back")
    assert "No sound" in family.text


def test_the_box_marks_the_way_to_a_fault_of_touch_or_sound(open_app):
    family = open_app("new pirate-opoly Ann Bob")
    family.send(*WORKING)
    family.tap("Menu", "Settings", "The box")
    family.send(BROKEN[2])  # a box need not have a voice
    assert "Needs help" not in family.text
    family.send(BROKEN[1])
    assert "Needs help" in family.text


@pytest.mark.parametrize(("status", "words"), [(0, "The game is saved"), (1, "may not switch the Pi off")])
def test_the_menu_switches_the_pi_off(open_app, tmp_path, monkeypatch, status, words):
    sudo = tmp_path / "sudo"
    sudo.write_text(f'#!/bin/sh\necho "$*" > "$0.asked"\nexit {status}\n')
    sudo.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))  # the real sudo is out of reach
    family = open_app("new pirate-opoly Ann Bob", power_off=power_off)
    family.tap("Menu", "Settings", "Switch off")
    assert words in family.text
    assert (tmp_path / "sudo.asked").read_text("utf-8") == "-n /usr/bin/systemctl poweroff\n"
