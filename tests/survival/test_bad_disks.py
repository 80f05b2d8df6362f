import os
import shutil
import subprocess
import sys
from threading import Event

import pytest

from companion.game.commands import Transfer
from companion.store.formats import FILE_NAME
from companion.table.presses import ArrgghButton, DieKey, OkKey
from tests.support.command import COMMAND, run
from tests.support.game import Game
from tests.support.linux import needs_linux
from tests.support.saves import FROZEN, pull_the_plug

NEW = "new pirate-opoly Ann Bob Cy deal=off"


@pytest.fixture
def path(tmp_path):
    return tmp_path / FILE_NAME


def test_a_full_disk_refuses_in_plain_words_and_play_resumes_once_there_is_room(open_app, path):
    family = open_app(NEW, path=path)
    db = family.table.library.store._reader.db
    db.execute("PRAGMA max_page_count = 1")
    for _ in range(200):
        before = family.state
        family.send(Transfer("bank", 0, 1))
        if family.state is before:
            break
    assert "nothing has changed. The disk is full" in family.text
    assert "refusal" in family.sounds
    db.execute("PRAGMA max_page_count = 100000")
    family.roll(4)
    assert family.cash("Ann") == before.players[0].cash
    assert Game("resume", path=path).state == family.state != before


def test_a_read_only_disk_changes_nothing_whatever_is_tried(path):
    game = Game(NEW, "roll 4", path=path)
    game.table.library.store._reader.db.execute("PRAGMA query_only = ON")
    for line in ("pay", "undo", NEW, "fix 1 price=9"):
        game.refuses(line, "nothing has changed. The disk is read-only")
    game.table.library.store._reader.db.execute("PRAGMA query_only = OFF")
    game.play("pay", NEW)
    assert game.state.edition.spaces[1].price == 1


def test_a_stalled_commit_leaves_the_screen_alive_and_misapplies_no_press(open_app, path):
    from kivy.clock import Clock

    family, stalled, go_on = open_app(NEW, "set owner 4 Bob", path=path), Event(), Event()
    family.table.library.store._reader.db.set_trace_callback(
        lambda sql: sql == "COMMIT" and (stalled.set(), go_on.wait())
    )
    family.banker.send(DieKey(4))
    assert stalled.wait(30)
    for press in (ArrgghButton(1), OkKey(), DieKey(6)):
        family.clock.time += 0.5
        family.banker.send(press)
    for key in ("Menu", "Back"):
        family.clock.time += 0.5
        family.app._tap(*family.target(key).rect.centre)
        Clock.tick_draw()
        assert family.screen == {"Menu": "Menu", "Back": "Table"}[key]
    assert family.view.game.history.length == 1  # nothing is shown before it is saved
    go_on.set()
    family.settle()
    assert (family.charges, family.cash("Ann")) == ([("Ann", "Bob", 2)], 35)
    assert family.view.game.dice_note == "6 is waiting"


def left_by(how, tmp_path):
    folder = tmp_path / "source"
    if how == "release 1":
        shutil.copytree(FROZEN / "format-1", folder)
    elif how != "nobody":
        game = Game(NEW, "salary Ann", path=tmp_path / "live" / FILE_NAME)
        if not how.startswith("a kill"):
            game.table.close()
        pull_the_plug(game, folder)
        if how == "a kill, copied":
            (folder / f"{FILE_NAME}-shm").unlink()
        elif how == "damage":
            (folder / FILE_NAME).write_bytes(b"junk" * 999)
    return folder


@pytest.mark.parametrize("disk", ["full", "read-only"])
@pytest.mark.parametrize(
    "how", ["a clean close", "a kill", "a kill, copied", "release 1", "damage", "nobody"]
)
def test_on_a_really_bad_disk_the_app_opens_shows_the_games_says_why_and_recovers(tmp_path, disk, how):
    on_a_disk_of_its_own(tmp_path, "on_a_small_disk", left_by(how, tmp_path), disk)


@pytest.mark.parametrize("trial", ["room_for_saves_alone", "filled_in_play", "filled_overnight", "files"])
def test_on_a_nearly_full_disk_no_backup_is_the_reason_that_a_save_is_refused(tmp_path, trial):
    on_a_disk_of_its_own(tmp_path, "on_a_tight_disk", trial)


def on_a_disk_of_its_own(tmp_path, module, *args):
    needs_linux("a mount of its own")
    own_mounts = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*own_mounts, "true"]).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("A small disk needs user namespaces")
    (tmp_path / "disk").mkdir()
    trial = [sys.executable, "-m", f"tests.survival.{module}", tmp_path / "disk", *args]
    done = subprocess.run([*own_mounts, *trial], capture_output=True, text=True, cwd=FROZEN.parents[2])
    assert done.stdout == "It recovered\n", done.stderr


def test_a_second_copy_cannot_write_but_can_read(path):
    here = ("--data-dir", path.parent)
    with subprocess.Popen(
        [COMMAND, "script", "--save", "--json", *here], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as first:
        first.stdin.write(f"{NEW}\n".encode())
        first.stdin.flush()
        first.stdout.readline()
        status, _, errors = run("script", "--save", *here, text="resume\nsalary Ann\n")
        assert (status, "Another Hornswaggler" in errors) == (2, True)
        assert "Ann 35" in run("games", "list", *here)[1]


def test_two_writers_that_got_past_the_lock_still_cannot_both_write(path):
    first, second = Game(NEW, path=path), Game("resume", path=path)
    first.play("salary Ann")
    assert "The saved game has changed" in second.session.play("salary Bob").text
    assert second.cash("Ann", "Bob") == (37, 35)
