"""Knowing a pad again, and keeping what was learnt of it."""

import sqlite3
from contextlib import closing

import pytest

from companion.store.formats import FILE_NAME
from companion.store.store import Store
from companion.store.usb_pads import LearntPad, UsbPads
from hardware.usb.pads import Pad, recognise, socket_of
from tests.support.game import Game
from tests.support.linux import needs_linux
from tests.support.saves import PIRATES, contents, finish_backup

LEARNT = UsbPads((LearntPad("0300", "usb-1.3", {"button 0": "ok"}),))
TWINS = [LearntPad("0300", socket, {}) for socket in "AB"]


@pytest.mark.parametrize(
    ("device", "folder", "facts"),
    [
        ("/dev/input/event3", "input/event3", 'NAME="Pad"\nPHYS="usb-0000:01:00.0-1.3/input0"\nUNIQ=""\n'),
        ("/dev/hidraw0", "hidraw/hidraw0", "HID_NAME=Pad\nHID_PHYS=usb-0000:01:00.0-1.3/input0\n"),
    ],
)
def test_the_socket_is_read_from_sysfs(tmp_path, device, folder, facts):
    assert socket_of(device, tmp_path) == ""
    (tmp_path / "sys/class" / folder / "device").mkdir(parents=True)
    (tmp_path / "sys/class" / folder / "device/uevent").write_text(facts)
    assert socket_of(device, tmp_path) == "usb-0000:01:00.0-1.3/input0"
    assert socket_of("", tmp_path) == ""


def two_player_encoder(root, first_id, numbers=(9, 10), socket="usb-1.3/input0"):
    """Its sides, which the kernel lists under one HID device, beside a part with another name."""
    needs_linux("sysfs")
    board, pads = root / f"sys/devices/0003:16C0:05E1.{first_id:04}", []
    for number, name in ((numbers[0] - 1, "Xin-Mo Mouse"), *((each, "Xin-Mo") for each in numbers)):
        part, entry = board / f"input/input{number}", root / f"sys/class/input/event{number}"
        for folder in (part, entry):
            folder.mkdir(parents=True)
        (part / "name").write_text(f"{name}\n")
        (part / "uevent").write_text(f'PHYS="{socket}"\n')
        (part / "device").symlink_to(board)
        (entry / "device").symlink_to(part)
    for pad_id, number in enumerate(numbers, first_id):
        pads.append(Pad(pad_id, "Xin-Mo", "0300", socket_of(f"/dev/input/event{number}", root)))
    return pads


@pytest.mark.parametrize("side", [0, 1])
def test_one_side_of_a_two_player_encoder_is_known_in_any_socket_and_the_other_is_not(tmp_path, side):
    sides = two_player_encoder(tmp_path, 1)
    learnt = [LearntPad("0300", sides[side].socket, {})]
    assert recognise(learnt, sides, {}) == {1 + side: 0}
    assert recognise(learnt, [sides[1 - side]], {}) == {}
    moved = two_player_encoder(tmp_path, 3, (21, 22), "usb-1.4/input0")
    assert recognise(learnt, moved, {}) == {3 + side: 0}


def test_sides_that_a_release_learnt_keep_their_order_and_their_socket(tmp_path):
    other = two_player_encoder(tmp_path, 1, (21, 22), "usb-1.4/input0")
    released = [LearntPad("0300", "usb-1.3/input0", {})] * 2
    assert recognise(released, [*other, *two_player_encoder(tmp_path, 3)], {}) == {3: 0, 4: 1}


def test_a_board_with_one_joystick_has_no_side(tmp_path):
    assert two_player_encoder(tmp_path, 1, (9,))[0].socket == "usb-1.3/input0"


def test_a_twin_in_a_new_socket_gives_way_to_the_one_in_its_own():
    moved, stayed = Pad(1, "", "0300", "C"), Pad(2, "", "0300", "A")
    alone = recognise(TWINS, [moved], {})
    assert alone == {1: 0}
    assert recognise(TWINS, [moved, stayed], alone) == {1: 1, 2: 0}


@pytest.fixture
def path(tmp_path):
    """A game, learnt pads in a backup, and a setting and a move that are in no backup."""
    game = Game(PIRATES, path=tmp_path / FILE_NAME)
    library = game.table.library
    finish_backup(game)
    library.keep_usb_pads(LEARNT)
    finish_backup(game)
    library.remember(library.preferences.with_wallet("Ann", "04a1"))
    game.play("roll 4")
    game.table.close()
    return tmp_path / FILE_NAME


def usb_pads_in(path):
    with closing(Store(path)) as store:
        return store.usb_pads()


def change(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        assert db.execute(statement).rowcount == 1


@pytest.mark.parametrize(
    "damage", ["body = replace(body, 'ok', 'oj')", "body = x'ff00'", "body = 7", "seal = 0"]
)
def test_damage_to_what_was_learnt_loses_nothing_else(path, damage):
    whole = contents(path.parent)
    assert whole.memory.wallets == {"04a1": "Ann"}
    change(path, f"UPDATE memory SET {damage} WHERE id = 2")
    assert contents(path.parent) == whole
    assert usb_pads_in(path) is None


def test_a_rescue_of_the_other_settings_keeps_it(path):
    change(path, "UPDATE memory SET seal = 0 WHERE id = 1")
    assert contents(path.parent).told
    assert usb_pads_in(path) == LEARNT


def test_it_comes_back_from_a_backup_with_the_games(path):
    path.write_bytes(b"rubbish" * 999)
    assert usb_pads_in(path) == LEARNT
