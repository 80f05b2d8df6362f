"""The box learns its parts on the screen, through the real lgpio over a fake of the kernel's GPIO chip."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from companion.store.learnt_box import LearntBox
from companion.store.store import preferences_in
from companion.table.inputs import ChangeBox, ChangeSetting
from companion.table.presses import ArrgghButton, OkKey, SharedArrggh
from companion.table.reports import Lamp
from hardware.oled_pages import pattern_page
from hardware.settings import OUTPUTS, Hardware, parts_on
from tests.support.builder import Builder
from tests.support.usb import VirtualPad
from tests.support.wires import ARRGGH_PINS, DIE_PINS, OK, Glass, fake_pi
from ui.cli import main
from ui.kivy.window import keep_upright

FROZEN = Path(__file__).parents[2] / "survival/frozen"
NEW = "new pirate-opoly Ann Bob deal=off"
THE_BOX = ("Menu", "Settings", "The box")
USUAL_OUTPUTS = {12, 16, 19, 20, 21}


@pytest.fixture
def glass(monkeypatch):
    glass = Glass(monkeypatch, "sh1106")
    glass.plugged_in = False
    return glass


@pytest.fixture
def data(tmp_path):
    (fake_pi(tmp_path) / "dev/i2c-1").touch()
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


@pytest.fixture
def boot(data, gpio_chip, glass, opened):
    return lambda *lines: opened.enter_context(Builder(data.parent, gpio_chip, *lines))


def missed(builder):
    return [device.name for device in builder.view.devices if device.is_missed]


def parts(builder):
    return builder.device("buttons").parts


def test_a_first_boot_with_nothing_attached_misses_nothing_and_asks_nothing(boot, gpio_chip):
    builder = boot()
    assert "Add buttons" in builder.text
    for name in ("Ann", "Bob"):
        builder.tap("Add a player")
        builder.write(name)
        builder.tap("Done")
    builder.tap("Start", "Play with the guess")
    assert (builder.screen, missed(builder)) == ("Table", [])
    assert not any(map(gpio_chip.level, range(28)))  # not even a pull-up
    assert gpio_chip.driven() == set()


def test_buttons_on_any_free_pin_and_on_usb_are_one_lesson_and_play_at_once(boot, gpio_chip, opened):
    gpio_chip.set_busy(4, True)  # as 1-Wire would have it
    builder = boot(NEW, "set owner 4 Bob")
    pad = opened.enter_context(VirtualPad(builder))
    builder.tap(*THE_BOX)
    builder.learn()
    builder.teach(16, 16)  # the usual pin of a lamp, and a second press of it
    pad.press(0)
    builder.tap("Skip", "Die 4")
    builder.teach(12)
    builder.tap("OK")
    builder.teach(7)
    builder.save()
    assert builder.view.preferences.box.pins == {"claim 1": 16, "die 4": 12, "ok": 7}
    assert (parts(builder)[0], builder.state.players[0].position) == (ArrgghButton(0), 0)
    builder.tap("Back", "Back", "Back")
    builder.wait(1)
    gpio_chip.press(12)
    builder.until(lambda: builder.state.players[0].position == 4)
    pad.press(0)
    builder.wait(1)
    gpio_chip.press(7)
    builder.until(lambda: builder.cash("Ann", "Bob") == (33, 37))
    assert gpio_chip.driven() == set()
    builder.close()
    assert len(parts(boot("resume"))) == 3


def test_a_lesson_that_is_left_changes_nothing_and_lets_the_pins_go(boot, gpio_chip):
    builder = boot()
    builder.tap("The box")
    builder.learn()
    builder.teach(5)
    builder.tap("Back")
    builder.until(lambda: not builder.device("buttons").working)
    assert (builder.view.preferences.box.pins, gpio_chip.level(5), missed(builder)) == (None, 0, [])


def test_a_pin_is_driven_only_once_the_builder_has_said_what_is_on_it(boot, gpio_chip):
    builder = boot(NEW)
    builder.tap(*THE_BOX)
    builder.learn()
    builder.teach(16)
    builder.save()
    builder.tap("Lamps", "Lamp 1")
    assert not builder.can("Pin 36")  # GPIO 16 has a button
    builder.tap("Pin 11", "Pin 11", "Pin 13")
    assert gpio_chip.driven() == set()
    builder.tap("A lamp is on pin 13: light it")
    builder.until(lambda: gpio_chip.level(27))
    builder.tap("Arrggh 2")
    builder.until(lambda: parts(builder) == (SharedArrggh(), Lamp(1)))
    assert gpio_chip.driven() == {27}

    builder.tap("Buzzer", "Pin 7", "The buzzer is on pin 7: sound it")
    builder.until(lambda: gpio_chip.was_raised(4))
    builder.tap("No")
    builder.until(lambda: len(parts(builder)) == 2)
    assert (gpio_chip.driven(), gpio_chip.is_output(4)) == ({27, 4}, False)

    builder.tap("Back", "Back", "Back")
    builder.roll(4)
    builder.wait(1)
    builder.ok()
    builder.until(lambda: gpio_chip.level(27))  # it is Bob's turn


def test_the_lock_guards_the_pins(boot):
    builder = boot()
    builder.send(ChangeSetting("lock", "2468"), ChangeBox("pins", {"lamp 1": 16}))
    builder.tap("The box", "Lamps", "Lamp 1")
    assert (builder.screen, builder.view.preferences.box.pins) == ("Unlock", None)


def test_an_oled_is_found_late_has_its_picture_picked_and_is_missed_only_after_that(boot, glass):
    builder = boot()
    builder.tap("The box", "OLED")
    assert "Picture 1" not in builder.keys
    glass.plug_in()
    builder.until(lambda: builder.device("oled").working)
    assert not glass.shows(pattern_page())
    builder.tap("Picture 4")
    builder.until(lambda: glass.shows(pattern_page().rotate(180)))
    builder.tap("Picture 3")
    builder.until(lambda: glass.shows(pattern_page()))
    builder.close()

    glass.plugged_in = False
    builder = boot()
    assert missed(builder) == ["oled"]
    builder.tap("The box", "OLED", "Do without")
    assert missed(builder) == []
    glass.plug_in()
    builder.until(lambda: glass.shows(pattern_page()))


@pytest.mark.parametrize(("size", "upright"), [((800, 480), 0), ((720, 1280), 90)])
def test_the_arrow_turns_the_window_over_and_is_saved(boot, data, size, upright):
    builder = boot()
    window = SimpleNamespace(system_size=size, bind=lambda **_: None)
    follow = keep_upright(window, lambda: builder.view.preferences.box.is_screen_turned)
    assert window.rotation == upright
    builder.tap("The box", "Screen", "Turn over")
    follow()
    assert window.rotation == upright + 180
    assert preferences_in(data).box.is_screen_turned
    builder.tap("Turn over")
    follow()
    assert window.rotation == upright


@pytest.mark.parametrize("number", [1, 2])
def test_a_released_folder_on_a_pi_keeps_the_whole_box_with_no_lesson(boot, data, gpio_chip, number):
    shutil.copytree(FROZEN / f"format-{number}", data, dirs_exist_ok=True)
    boot().close()
    builder = boot(NEW)
    assert parts(builder) == tuple(part for _, part in parts_on(Hardware().pins))
    gpio_chip.press(DIE_PINS[4])
    builder.until(lambda: builder.state.players[0].position == 4)
    assert gpio_chip.driven() == USUAL_OUTPUTS


def test_a_released_folders_file_leaves_no_lamps_behind_when_it_goes(boot, data, gpio_chip):
    shutil.copytree(FROZEN / "format-2", data, dirs_exist_ok=True)
    (data / "hardware.toml").write_text('[buttons]\nok = 16\n[lamps]\npins = []\n[buzzer]\npin = "none"')
    boot().close()
    (data / "hardware.toml").unlink()
    assert not {*parts(boot())} & {*OUTPUTS.values()}
    assert gpio_chip.driven() == set()


def test_the_lesson_cannot_move_a_pin_that_the_file_gives(boot, data):
    (data / "hardware.toml").write_text(f"[buttons]\nok = {OK}")
    builder = boot()
    builder.tap("The box")
    builder.learn()
    builder.tap("Forget all")
    builder.teach(ARRGGH_PINS[3])
    builder.tap("OK")
    builder.teach(7)
    builder.save()
    assert [part for part in parts(builder) if part in (OkKey(), SharedArrggh())] == [OkKey(), SharedArrggh()]
    assert builder.app.nav.devices.plan.pins(builder.view.preferences.box)["ok"] == OK
    assert "ok" not in builder.view.preferences.box.pins


@pytest.mark.parametrize("file", ["ours.backup", "old/hornswaggler.sqlite3"])
def test_a_backup_of_one_box_drives_no_pin_on_another(boot, data, gpio_chip, tmp_path, file):
    old = shutil.copytree(FROZEN / "format-2", tmp_path / "old")
    (old / "hardware.toml").write_text("[lamps]\npins = [7]")
    for verb, name, folder in (("backup", "ours.backup", old), ("restore", file, data)):
        assert (
            CliRunner().invoke(main, [verb, str(tmp_path / name), "--data-dir", str(folder)]).exit_code == 0
        )
    assert preferences_in(data).box == LearntBox()
    assert (parts(boot()), gpio_chip.driven()) == ((), set())
