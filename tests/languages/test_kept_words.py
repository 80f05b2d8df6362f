"""What was reported before the language changed is told in the new one."""

from contextlib import closing
from random import Random

import pytest

from companion.language.current import speak
from companion.store.backups import backups_folder
from companion.store.errors import DISK_FULL
from companion.store.formats import FILE_NAME
from companion.store.learnt_box import LearntBox
from companion.store.store import Store
from companion.table.app_wishes import AppWishes
from companion.table.inputs import ChangeSetting
from companion.table.presses import DieKey
from companion.table.reports import Alert
from companion.table.table import Table
from hardware.advice import stuck_buttons
from hardware.devices import Devices
from hardware.photo.advice import Flaw, Unreadable
from hardware.plan import Plan, plan_for
from tests.support.linux import needs_linux
from tests.support.made_up_language import MADE_UP, english_in
from tests.support.wires import eventually
from ui.touch_and_sound import start_voice


def test_a_devices_report_on_the_screen(open_app):
    family = open_app("new pirate-opoly Ann Bob")
    family.send(stuck_buttons("usb", [DieKey(1), DieKey(2)], (DieKey(1), DieKey(2))))
    assert "Die 1 is stuck" in family.text
    family.send(ChangeSetting("language", "de"))
    assert "Würfel 1 klemmt" in family.text


def test_the_keyboard_and_the_voice_which_report_only_once(open_box, opened, tmp_path):
    box = open_box("new pirate-opoly Ann Bob")
    Devices(Plan()).start(box.banker, opened, tmp_path)
    start_voice(tmp_path, box.banker.send, opened)
    keyboard, voice = eventually(lambda: box.device("buttons")), eventually(lambda: box.device("voice"))
    assert str(keyboard.text) == "Keyboard"
    speak(MADE_UP)
    assert english_in(f"{keyboard.text} {keyboard.detail} {voice.text}") == []


@pytest.mark.parametrize(
    "text",
    [
        *("[buttons]\nok = 5", "[buttons]\nok = 1", "[buttons]\nok = 'six'", "[buttons]\nok = true"),
        *("[buttons]\nokk = 4", "[buttons]\ndice = [4, 'six']", "[buttons]\ndice = [4]", "\0"),
    ],
)
def test_whatever_is_wrong_with_the_hardware_file(tmp_path, text):
    needs_linux("a hardware file")
    (tmp_path / "hardware.toml").write_text(text)
    before = plan_for(tmp_path, LearntBox()).problem
    in_english = str(before)
    speak(MADE_UP)
    assert str(before) == str(plan_for(tmp_path, LearntBox()).problem) != in_english


def test_an_unread_alert_on_the_screen(open_app):
    family = open_app()
    family.send(Alert(DISK_FULL))
    assert "The disk is full" in family.text
    family.send(ChangeSetting("language", "de"))
    assert (family.screen, "The disk is full" in family.text) == ("Alert", False)
    assert DISK_FULL.format() in family.text


def test_the_alert_of_a_disk_that_cannot_be_written(tmp_path, opened):
    Store(tmp_path / FILE_NAME).close()
    store = opened.enter_context(closing(Store.reading(tmp_path / FILE_NAME)))
    [alert] = AppWishes(Table(store, Random(), lambda: 0.0)).alerts
    assert "The disk is read-only" in str(alert.text)
    speak(MADE_UP)
    assert english_in(str(alert.text)) == []


def test_trouble_with_the_backups_which_stays_read_once_it_is(tmp_path, opened):
    backups_folder(tmp_path / FILE_NAME).touch()
    store = opened.enter_context(closing(Store(tmp_path / FILE_NAME)))
    trouble = store.backup_trouble
    assert "does not lead to a folder" in str(trouble)
    store.forget_backup_trouble()
    speak(MADE_UP)
    assert (english_in(str(trouble), [str(tmp_path / "backups")]), store.backup_trouble) == ([], None)


@pytest.mark.parametrize("flaw", Flaw)
def test_a_photographs_flaw_is_worded_by_the_app(flaw):
    speak(MADE_UP)
    assert english_in(str(Unreadable(flaw))) == []
