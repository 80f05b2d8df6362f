"""Runs in a mount namespace of its own, on a real disk that has little room left.

usage: python -m tests.survival.on_a_tight_disk DISK TRIAL
"""

import shutil
import subprocess
import sys
from pathlib import Path

from companion.store.backups import backups_of
from companion.store.formats import FILE_NAME
from tests.support.command import run
from tests.support.game import Game
from tests.support.saves import FROZEN, PIRATES, contents, files_in, finish_backup, played

NO_ROOM = "There is no room for one"


def leave(disk, room):
    (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - room))


def play(folder, actions):
    lines = "resume\n" + "salary Ann\n" * actions
    status, _, told = run("script", "--save", "--data-dir", folder, text=lines)
    assert (status, told.count(NO_ROOM)) == (0, 1), told
    assert len(contents(folder).games[8][1]) == actions


def room_for_saves_alone(disk, folder):
    shutil.rmtree(folder / "backups")
    leave(disk, (folder / FILE_NAME).stat().st_size + 40_000)
    play(folder, 300)
    assert files_in(folder / "backups") == {}
    assert NO_ROOM in run("doctor", "--data-dir", folder)[1]
    (disk / "filler").unlink()
    assert run("script", "--save", "--data-dir", folder, text="resume")[2] == ""
    assert len(backups_of(folder / FILE_NAME)) == 1


def filled_in_play(disk, folder):
    game = Game("resume", path=folder / FILE_NAME)
    finish_backup(game)
    leave(disk, 0)
    game.play(*["salary Ann"] * 300)
    game.table.close()
    assert NO_ROOM in str(game.table.library.store.backup_trouble)
    assert backups_of(folder / FILE_NAME), "no more are given up than it takes"


def filled_overnight(disk, folder):
    leave(disk, 0)
    play(folder, 300)


def files(disk, folder):
    """Nor does `backup` or `restore` leave anything behind on a disk that is too small for it."""
    other = played(disk.parent / "other", PIRATES)
    assert run("backup", other / "copy", "--data-dir", other)[0] == 0
    leave(disk, 150_000)
    before, games = files_in(disk).keys(), contents(folder, read_only=True)
    status, _, told = run("backup", disk / "copy", "--data-dir", folder)
    assert (status, "disk is full" in told) == (1, True), told
    status, _, told = run("restore", other / "copy", "--data-dir", folder)
    assert (status, "MB free" in told) == (1, True), told
    assert (files_in(disk).keys(), contents(folder, read_only=True)) == (before, games)


if __name__ == "__main__":
    small = Path(sys.argv[1])
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", small], check=True)
    data = played(played(shutil.copytree(FROZEN / "format-1", small / "data")), PIRATES)
    played(data, "resume")
    assert len(backups_of(data / FILE_NAME)) == 3
    globals()[sys.argv[2]](small, data)
    print("It recovered")
