"""Backups that fail are told of, cost no save, and never lose the last copy of anything."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from companion.disk import is_exposed
from companion.store.backups import backups_of
from companion.store.formats import FILE_NAME, FORMAT
from companion.store.store import Store
from tests.support.command import run
from tests.support.game import Game
from tests.support.linux import IS_LINUX, needs_linux
from tests.support.saves import (
    FROZEN,
    PIRATES,
    contents,
    files_in,
    finish_backup,
    histories,
    play_on,
    played,
    pull_the_plug,
)
from tests.survival.big_shelf import figures

RICH = "new classic Ed Flo cash=90000"
NO_BACKUP = "No backup can be made"


def unplug(folder):
    needs_linux("a symbolic link")
    shutil.rmtree(folder / "backups", ignore_errors=True)
    (folder / "backups").symlink_to(folder.parent / "stick")


def put_a_file_in_the_way(folder):
    shutil.rmtree(folder / "backups")
    (folder / "backups").write_text("ours")


@pytest.mark.parametrize("spoil", [unplug, put_a_file_in_the_way])
def test_backups_that_cannot_be_made_are_told_of_in_a_script_and_by_the_doctor(tmp_path, spoil):
    folder = played(tmp_path / "data", PIRATES)
    here = ("--data-dir", folder)
    assert "ok    Backups" in run("doctor", *here)[1]
    spoil(folder)
    status, _, told = run("script", "--save", *here, text="resume\n" + "salary Ann\n" * 120)
    assert (status, told.count(NO_BACKUP), str(folder / "backups") in told) == (0, 1, True)
    assert len(contents(folder).games[1][1]) == 120
    assert f"FAULT {NO_BACKUP}" in run("doctor", *here)[1]


def test_a_fault_that_only_trying_shows_is_told_even_by_the_backup_on_closing(tmp_path):
    folder = played(tmp_path / "data", PIRATES)
    (folder / "backups/.hornswaggler-unfinished").mkdir()
    here = ("--data-dir", folder)
    assert NO_BACKUP in run("script", "--save", *here, text="resume\nsalary Ann")[2]
    run("script", "--save", *here, text="resume\n" + "salary Ann\n" * 120)
    assert "FAULT The last 123 saves are in no backup" in run("doctor", *here)[1]


def test_the_table_says_so_once_and_again_only_after_they_have_worked(tmp_path, open_app):
    folder, stick = played(tmp_path / "data", PIRATES), tmp_path / "stick"
    stick.mkdir()
    unplug(folder)
    family = open_app("resume", path=folder / FILE_NAME)

    def topics_after_a_backup():
        family.play(PIRATES)
        finish_backup(family)
        family.play("salary Ann")
        family.settle()
        return [alert.topic for alert in family.view.alerts]

    assert topics_after_a_backup() == []
    stick.rename(tmp_path / "pocket")
    assert topics_after_a_backup() == ["backups"]
    assert NO_BACKUP in family.text
    family.tap("I have read it")
    assert topics_after_a_backup() == []
    (tmp_path / "pocket").rename(stick)
    assert topics_after_a_backup() == []
    stick.rename(tmp_path / "pocket")
    assert topics_after_a_backup() == ["backups"]


def test_a_stick_that_garbles_its_copy_is_not_taken_for_damage_to_the_games(tmp_path, monkeypatch):
    folder = played(tmp_path / "data", PIRATES)
    game = Game("resume", path=folder / FILE_NAME)
    monkeypatch.setattr("companion.store.files.flush", lambda file: file.write_bytes(b"junk" * 999))
    game.play(PIRATES)
    finish_backup(game)
    game.play("salary Ann")
    store = game.table.library.store
    assert (store.rescue, store.cannot_save, "does not read back" in str(store.backup_trouble)) == (
        None,
        None,
        True,
    )


def test_short_evenings_that_end_with_the_plug_are_backed_up_too(tmp_path):
    folder = played(tmp_path / "0", RICH)
    for evening in range(1, 4):
        game = play_on(Game("resume", path=folder / FILE_NAME), 20)
        folder = pull_the_plug(game, tmp_path / str(evening))
    for file in folder.glob(f"{FILE_NAME}*"):
        file.unlink()
    assert len(contents(folder).games[1][1]) > 40


@pytest.mark.parametrize("saves", [(5, 130), (130, 5)], ids=["over fewer saves", "over more saves"])
def test_one_folder_copied_over_another_has_the_games_and_boards_of_both(tmp_path, saves):
    under = played(tmp_path / "under", PIRATES, 'fix 1 name="Old Salt"', *["salary Ann"] * saves[0])
    over = played(tmp_path / "over", RICH, *["salary Ed"] * saves[1])
    both = histories(under) | histories(over)
    shutil.copytree(over, under, dirs_exist_ok=True)
    assert histories(under) == both
    assert "Ann, Bob and Cy" in contents(under).told
    game = play_on(Game(RICH, path=under / FILE_NAME), 200)
    assert game.table.library.edition("pirate-opoly").names[1] == "Old Salt"
    game.table.close()
    assert both < histories(under)
    assert [folder.name for folder in under.glob("damaged-*")] == ["damaged-1"]


@pytest.mark.parametrize("turns", [(3, 9), (9, 3), (3, 3)])
def test_a_game_that_went_two_ways_is_kept_as_two_when_one_folder_is_copied_over_the_other(tmp_path, turns):
    under = played(tmp_path / "under", PIRATES, "salary Cy")
    over = shutil.copytree(under, tmp_path / "over")
    played(under, "resume", *["salary Ann"] * turns[0])
    played(over, "resume", *["salary Bob"] * turns[1])
    both = histories(under) | histories(over)
    shutil.copytree(over, under, dirs_exist_ok=True)
    play_on(Game(RICH, path=under / FILE_NAME), 200).table.close()
    assert both < histories(under)
    (under / FILE_NAME).unlink()
    assert both < histories(under)
    assert len(contents(under).games) == 3


def test_a_folder_copied_over_the_log_of_a_pulled_plug_loses_neither_familys_game(tmp_path):
    live = play_on(Game(PIRATES, path=tmp_path / "live" / FILE_NAME), 7)
    under, over = (
        pull_the_plug(live, tmp_path / "under"),
        played(tmp_path / "over", RICH, *["salary Ed"] * 30),
    )
    theirs = histories(over)
    shutil.copytree(over, under, dirs_exist_ok=True)
    assert theirs < histories(under)
    assert sorted(opening.names[0] for opening, _, _ in contents(under).games.values()) == ["Ann", "Ed"]


def test_a_stick_that_comes_late_keeps_the_only_copy_of_a_branch(tmp_path):
    here = played(tmp_path / "here", PIRATES)
    there = played(shutil.copytree(here, tmp_path / "there"), "resume", "salary Bob")
    game = Game("resume", *["salary Ann"] * 9, path=here / FILE_NAME)
    shutil.copytree(there / "backups", here / "backups", dirs_exist_ok=True)
    game.play(RICH)
    play_on(game, 200).table.close()
    assert histories(there) < histories(here)


@pytest.mark.parametrize("actions", [0, 11, 37, 130])
def test_the_main_file_alone_is_at_most_twelve_saves_behind_after_a_pulled_plug(tmp_path, actions):
    game = play_on(Game(RICH, path=tmp_path / "live" / FILE_NAME), actions)
    shutil.copy(tmp_path / "live" / FILE_NAME, tmp_path)
    assert len(contents(tmp_path).games[1][1]) >= actions - 12
    game.play("end")
    (tmp_path / "ended").mkdir()
    shutil.copy(tmp_path / "live" / FILE_NAME, tmp_path / "ended")
    assert len(contents(tmp_path / "ended").games[1][1]) == actions + 1


def test_files_in_backups_that_we_did_not_write_are_left_alone(tmp_path):
    folder = played(tmp_path / "data", PIRATES, "salary Ann")
    backups = folder / "backups"
    ours = files_in(backups)
    for name in ("20250101.sqlite3", "0.sqlite3", "007.sqlite3", "54.sqlite3", "mine.sqlite3", "unfinished"):
        shutil.copy(folder / FILE_NAME, backups / name)
    (backups / "104.sqlite3").write_text("notes")
    with closing(sqlite3.connect(backups / "5.sqlite3")) as db:
        db.execute("CREATE TABLE recipes (name)")
    (backups / "6.sqlite3").mkdir()
    theirs = {name: data for name, data in files_in(backups).items() if name not in ours}
    for name in theirs:
        (backups / name).chmod(0o644)
    play_on(Game("resume", RICH, path=folder / FILE_NAME), 260).table.close()
    assert theirs.items() <= files_in(backups).items()
    assert all(is_exposed(backups / name) for name in theirs)
    assert len(files_in(backups)) == len(theirs) + 3
    assert (contents(folder).told, [*folder.glob("damaged-*")]) == (None, [])


def test_a_backup_that_claims_more_than_it_has_starts_one_rescue_and_no_more(tmp_path):
    folder = played(tmp_path / "data", PIRATES, *["salary Ann"] * 9)
    with closing(sqlite3.connect(backups_of(folder / FILE_NAME)[0], isolation_level=None)) as db:
        db.execute("UPDATE entries SET seal = 1 WHERE number = 5")
    (folder / FILE_NAME).unlink()
    assert "Game 1 lost 5 actions from its end (Pirate-opoly, Ann, Bob and Cy)" in contents(folder).told
    played(folder, "resume", "salary Bob")
    assert [len(entries) for _, entries, _ in contents(folder).games.values()] == [5]
    assert [kept.name for kept in folder.glob("damaged-*")] == []


def test_a_rescue_names_the_games_that_it_touched_and_no_other(tmp_path):
    folder = played(tmp_path / "data", *(line for n in range(5) for line in (f"{RICH} P{n}", "salary Ed")))
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as db:
        db.execute("UPDATE entries SET seal = 1 WHERE game != 2")
    told = run("games", "list", "--data-dir", folder)[2]
    assert [n for n in range(5) if f"P{n}" in told] == [0, 2, 3, 4]
    assert "P2). The rescue also changed 2 more games" in contents(folder).told


def test_a_deleted_game_is_brought_back_with_one_key(tmp_path, open_app):
    folder = played(tmp_path / "data", PIRATES, "salary Ann", "end", RICH)
    before = contents(folder).games[1]
    family = open_app("resume", path=folder / FILE_NAME)
    family.tap("Menu", "Games", "Delete 1", "Yes, delete")
    assert [game.id for game in family.view.saved_games] == [2]
    assert "Ann" not in run("games", "list", "--data-dir", folder)[1]
    family.tap("Bring back 1")
    assert (family.cash("Ann"), family.view.deleted_games) == (37, ())
    family.close()
    assert contents(folder).games[1] == before


def test_a_deleted_game_outlasts_a_rescue_and_nine_new_games_and_then_is_gone_for_good(tmp_path):
    folder = played(tmp_path / "data", RICH, "salary Ed")
    stick = shutil.copytree(folder / "backups", tmp_path / "stick")

    def deleted():
        with closing(Store(folder / FILE_NAME)) as store:
            return [game.id for game in store.games(deleted=True)]

    with closing(Store(folder / FILE_NAME)) as store:
        store.delete(1)
    (folder / FILE_NAME).unlink()
    played(folder, *[PIRATES] * 9)
    assert deleted() == [1]
    played(folder, PIRATES)
    shutil.copytree(stick, folder / "backups", dirs_exist_ok=True)
    assert (deleted(), 1 in contents(folder).games) == ([], False)
    (folder / FILE_NAME).unlink()
    assert (deleted(), sorted(contents(folder).games)) == ([], [*range(2, 12)])


def test_a_game_that_was_cleared_here_but_played_on_elsewhere_is_not_lost(tmp_path):
    over = played(tmp_path / "over", RICH, "salary Ed")
    under = played(shutil.copytree(over, tmp_path / "under"), "resume", "salary Flo")
    theirs = histories(under)
    with closing(Store(over / FILE_NAME)) as store:
        store.delete(1)
    shutil.copytree(played(over, *[PIRATES] * 10), under, dirs_exist_ok=True)
    assert theirs < histories(under)


def test_memory_does_not_grow_with_the_games_in_a_rescue_a_backup_or_a_restore(tmp_path):
    needs_linux("a process’s peak memory")
    few, many = figures(30, tmp_path / "few"), figures(150, tmp_path / "many")  # 10 MB more of games
    assert [job for job in few if many[job][0] > few[job][0] + 4] == []


def exposed(folder):
    files = [file for file in folder.rglob("*") if file.is_file() and ".sqlite3" in file.name]
    assert len(files) >= 5
    # The mark has no secret, and on Windows a new one is as open as its folder until the next start.
    return [file.name for file in files if is_exposed(file) and (IS_LINUX or file.suffix != ".mark")]


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def test_no_other_user_can_read_the_secrets_in_a_new_folder(tmp_path, usual_umask):
    folder = played(tmp_path / "data", PIRATES)
    (folder / FILE_NAME).write_bytes(b"junk" * 999)
    finish_backup(game := Game(PIRATES, path=folder / FILE_NAME))
    assert (folder / f"{FILE_NAME}-wal").exists()
    assert exposed(folder) == []
    game.table.close()


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_nor_in_a_folder_that_was_open_to_all(tmp_path, usual_umask, number):
    folder = shutil.copytree(FROZEN / f"format-{number}", tmp_path / "data")
    with closing(Store.reading(folder / FILE_NAME)) as store:
        last_save = store.last_save - (number < FORMAT)  # a migration is one more save
    for name in (f"damaged-1/{FILE_NAME}", f"before-format-2-1/{FILE_NAME}", f"backups/{last_save}.sqlite3"):
        (folder / name).parent.mkdir()
        shutil.copy(folder / FILE_NAME, folder / name)
    for file in folder.rglob("*.sqlite3"):
        file.chmod(0o644)
    finish_backup(game := Game("resume", path=folder / FILE_NAME))
    assert exposed(folder) == []
    game.table.close()
