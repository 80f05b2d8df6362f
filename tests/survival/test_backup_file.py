"""`backup` and `restore`."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from companion.disk import is_exposed
from companion.refusal import Refusal
from companion.store.backup_file import open_backup, write_backup
from companion.store.formats import FILE_NAME, FORMAT
from companion.store.learnt_box import LearntBox
from companion.store.restoring import Restored, restore
from companion.store.rows import FILES_ROW, Files, put_row
from companion.store.store import Store
from tests.support.command import COMMAND, run
from tests.support.game import Game
from tests.support.linux import IS_LINUX, needs_linux
from tests.support.saves import FROZEN, PIRATES, contents, files_in, flip, histories, killed_at_step, played
from tests.support.soak import times

SECRET = b"a" * 20  # Ann's, in the frozen folders
TOWN = 'id = "town"\nname = "{}"\nlike = "classic"\n'


def backed_up(folder):
    file = folder.with_suffix(".backup")
    with closing(Store.reading(folder / FILE_NAME)) as store:
        write_backup(store, folder, file)
    return file


def restored(file, folder):
    with open_backup(file) as backup, closing(Store(folder / FILE_NAME)) as store:
        return restore(store, folder, backup)


def as_listed(folder):
    with closing(Store.reading(folder / FILE_NAME)) as store:
        return store.games(), store.usb_pads()


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_everything_but_the_secrets_reaches_a_new_machine_and_twice_changes_nothing(tmp_path, number):
    old = shutil.copytree(FROZEN / f"format-{number}", tmp_path / "old")
    (old / "hardware.toml").write_text("[oled]\naddress = 0x3D\n")
    (old / "editions/half done.toml").write_bytes(b"id = \x81")
    before, file, new = files_in(old), tmp_path / "ours", tmp_path / "new"
    assert run("backup", file, "--data-dir", old)[0] == 0
    assert files_in(old) == before
    assert SECRET not in file.read_bytes()
    assert not (IS_LINUX and is_exposed(file))

    status, said, _ = run("restore", file, "--data-dir", new)
    had, has = contents(old, read_only=True), contents(new, read_only=True)
    assert (status, said.count("Added game"), has.told) == (0, len(had.games), None)
    assert (has.games, as_listed(new)) == (had.games, as_listed(old))
    assert has.memory == replace(had.memory, invitations={}, box=LearntBox())
    assert files_in(new / "editions") == files_in(old / "editions")
    assert files_in(new)["hardware.toml.restored"] == before["hardware.toml"]

    once = files_in(new)
    assert run("restore", file, "--data-dir", new)[:2] == (0, "There was nothing to add.\n")
    assert {name for name, data in files_in(new).items() if once.get(name) != data} <= {FILE_NAME}
    assert contents(new) == has


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_database_that_was_copied_by_hand_is_restored_too_without_its_secrets(tmp_path, number):
    old = shutil.copytree(FROZEN / f"format-{number}", tmp_path / "old")
    restored(old / FILE_NAME, tmp_path / "new")
    assert histories(tmp_path / "new") == histories(old)
    assert SECRET not in (tmp_path / "new" / FILE_NAME).read_bytes()


def test_each_game_is_added_taken_further_kept_as_two_or_left(tmp_path):
    here = played(tmp_path / "here")
    for start in range(5):
        played(here, f"{PIRATES} P{start}", "salary Ann")
    there = shutil.copytree(here, tmp_path / "there")
    for folder, turns in ((there, {1: "Bob", 2: "Bob"}), (here, {2: "Cy", 3: "Cy"})):
        game = Game(path=folder / FILE_NAME)
        for game_id, name in turns.items():
            game.table.resume(game_id)
            game.play(f"salary {name}")
        game.table.retitle(1, folder.name)
        game.play(f"{PIRATES} {folder.name}")
        game.table.close()
    ours, theirs, first = contents(here).games, contents(there).games, as_listed(here)[0][0]
    with closing(Store(here / FILE_NAME)) as store:
        store.delete(4)
    file = backed_up(there)
    assert restored(file, here).games == {1: "longer", 7: "second", 4: "undeleted", 8: "added"}
    games = contents(here).games
    assert (games[1][1], games[1][2].title) == (theirs[1][1], "here")
    assert [games[n] for n in range(2, 9)] == [*(ours[n] for n in range(2, 7)), theirs[2], theirs[6]]
    assert as_listed(here)[0][0] == first
    assert restored(file, here) == Restored()
    restored(backed_up(here), there)
    assert histories(there) == histories(here)


def test_any_mix_of_play_copies_and_rescues_keeps_every_game_once(tmp_path):
    chance, folders = Random(1), [played(tmp_path / name, f"{PIRATES} {name}") for name in "ab"]
    for turn in range(times(25, 300)):
        here, there = chance.sample(folders, 2)
        before, job = histories(here), chance.choice(["play", "play", "restore", "lose the file"])
        if job == "play":
            game = Game(path=here / FILE_NAME)
            game.table.resume(chance.choice(sorted(contents(here, read_only=True).games)))
            game.play(f"transfer bank Ann {turn + 1}")
            game.table.close()
            continue
        if job == "restore":
            before |= histories(there)
            restored(backed_up(there), here)
        else:
            (here / FILE_NAME).unlink()
        longest = {a for a in before if not any(a != b and b[: len(a)] == a for b in before)}
        assert histories(here) == longest
        assert len(contents(here).games) == len(longest)


def test_settings_boards_and_editions_are_added_and_never_overwritten(tmp_path):
    for folder, volume, names in ((tmp_path / "here", 10, ["Ann"]), (tmp_path / "there", 90, ["Ann", "Bob"])):
        game = Game(PIRATES, f"fix 1 name={folder.name}", path=folder / FILE_NAME)
        preferences = game.table.library.preferences
        for name in names:
            preferences = preferences.with_sums(name, "count" if volume == 10 else "change")
        settings = replace(preferences.settings, volume=volume, teasing=volume == 10)
        game.table.library.remember(replace(preferences, settings=settings))
        game.table.close()
        (folder / "editions").mkdir()
        (folder / "editions" / f"{folder.name}.toml").write_text(TOWN.format(folder.name), "utf-8")
        (folder / "editions/same.toml").write_text(TOWN.replace("town", folder.name).format("x"), "utf-8")
        (folder / "hardware.toml").write_text(f"# {folder.name}", "utf-8")
    here = tmp_path / "here"
    before, file = files_in(here / "editions"), backed_up(tmp_path / "there")
    outcome = restored(file, here)
    assert [path.name for path in outcome.differing] == ["here.toml", "hardware.toml"]
    assert [path.name for path in outcome.files] == ["there.toml"]
    assert before.items() < files_in(here / "editions").items()
    library = Game(path=here / FILE_NAME).table.library
    settings = library.preferences.settings
    assert (settings.volume, settings.teasing, settings.sums) == (
        10,
        False,
        {"ann": "count", "bob": "change"},
    )
    assert library.edition("pirate-opoly").names[1] == "here"
    library.store.close()
    assert restored(file, here) == Restored(differing=outcome.differing)


def test_an_edition_from_before_utf_8_was_required_travels_as_it_was_read(tmp_path):
    old = shutil.copytree(FROZEN / "format-2", tmp_path / "old")
    (old / "editions/town.toml").write_bytes(TOWN.format("Café").encode("cp1252"))
    restored(backed_up(old), tmp_path / "new")
    assert "Café" in (tmp_path / "new/editions/town.toml").read_text("utf-8")


def test_a_backup_is_whole_while_the_app_plays_and_a_restore_waits_for_it(tmp_path):
    folder, script = played(tmp_path / "data", PIRATES), [COMMAND, "script", "--save", "--json"]
    with subprocess.Popen(
        [*script, "--data-dir", folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as app:
        app.stdin.write(b"resume\n")
        for turn in range(1, 6):
            app.stdin.write(b"salary Ann\n" * 20)
            app.stdin.flush()
            for _ in range(11 if turn == 1 else 20):
                app.stdout.readline()
            with closing(Store.reading(folder / FILE_NAME)) as store:
                write_backup(store, folder, tmp_path / "ours")
                assert store.rescue is None
            with open_backup(tmp_path / "ours") as backup:
                assert 20 * turn - 10 <= backup.tips[1].length <= 20 * turn
        status, _, told = run("restore", tmp_path / "ours", "--data-dir", folder)
        assert (status, "Another Hornswaggler" in told) == (2, True)
        app.communicate()


def test_a_backup_takes_the_place_of_nothing_that_would_be_missed(tmp_path):
    folder = played(tmp_path / "data", PIRATES)
    others = backed_up(played(tmp_path / "other", PIRATES))
    (tmp_path / "letter").write_text("Dear Ann")
    link = tmp_path / "link"
    (link.symlink_to if IS_LINUX else link.hardlink_to)(folder / FILE_NAME)
    before = files_in(tmp_path)
    taken = [
        others,
        tmp_path / "letter",
        link,
        folder / FILE_NAME,
        *(folder / "backups").iterdir(),
    ]
    for file in (*taken, tmp_path, tmp_path / "stick/ours"):
        with closing(Store.reading(folder / FILE_NAME)) as store, pytest.raises(Refusal):
            write_backup(store, folder, file)
    assert files_in(tmp_path) == before


def change(file, work):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        work(db)


def another_programs(file):
    file.unlink()
    change(file, lambda db: db.executescript("CREATE TABLE games (id, x); INSERT INTO games VALUES (1, 2)"))


def huge(file):
    needs_linux("a file that takes no room")  # Windows would write out all 20 GB
    with file.open("wb") as opened:
        opened.truncate(20 * 2**30)


BAD = {
    "missing": (lambda file: file.unlink(), "no file"),
    "a folder": (lambda file: (file.unlink(), file.mkdir()), "not a file"),
    "empty": (lambda file: file.write_bytes(b""), "not a Hornswaggler backup"),
    "text": (lambda file: file.write_text(PIRATES, "utf-8"), "not a Hornswaggler backup"),
    "another program's": (another_programs, "not a Hornswaggler backup"),
    "huge": (huge, "not a Hornswaggler backup"),
    "cut": (lambda file: file.write_bytes(file.read_bytes()[:-4096]), "cut short"),
    "cut to its header": (lambda file: file.write_bytes(file.read_bytes()[:100]), "cut short"),
    "newer": (
        lambda file: change(file, lambda db: db.execute("PRAGMA user_version=99")),
        "newer Hornswaggler",
    ),
    "with a path for a name": (
        lambda file: change(file, lambda db: put_row(db, "memory", FILES_ROW, Files({"../x.toml": b"x"}))),
        "damaged",
    ),
}


@pytest.mark.parametrize("how", BAD)
def test_a_bad_file_is_refused_by_name_and_nothing_is_made(tmp_path, how):
    file = backed_up(played(tmp_path / "data", PIRATES, "salary Ann"))
    BAD[how][0](file)
    status, _, told = run("restore", file, "--data-dir", tmp_path / "new")
    assert (status, BAD[how][1] in told, str(file) in told) == (1, True, True), told
    assert not (tmp_path / "new").exists()


def test_a_flipped_bit_in_a_backup_is_refused_or_harmless(tmp_path):
    folder = shutil.copytree(FROZEN / f"format-{FORMAT}", tmp_path / "data")
    with closing(Store(folder / FILE_NAME)) as store:
        for game in store.games()[2:]:
            store.delete(game.id)
    file, new, chance, refused = backed_up(folder), tmp_path / "new", Random(1), 0

    def outcome():
        shutil.rmtree(new, ignore_errors=True)
        restored(file, new)
        return contents(new), as_listed(new), files_in(new / "editions")

    sound, data = outcome(), file.read_bytes()
    for _ in range(flips := times(40, 1_000)):
        file.write_bytes(data)
        flip(file, chance.randrange(8 * len(data)))
        try:
            assert outcome() == sound
        except Refusal:
            assert not new.exists()
            refused += 1
    assert 0 < refused < flips
    print(f"{flips} flips of a backup file: {refused} refused, and the rest restored exactly")


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_kill_at_any_step_of_a_restore_leaves_all_of_its_games_or_none(tmp_path):
    ours, there = (
        played(tmp_path / "ours", PIRATES),
        played(tmp_path / "there", PIRATES, PIRATES, "salary Ann"),
    )
    file, step, was_killed = backed_up(there), 0, True
    before, after = histories(ours), histories(ours) | histories(there)
    while was_killed:
        folder = shutil.copytree(ours, tmp_path / str(step))
        was_killed = killed_at_step(step, lambda folder=folder: restored(file, folder))
        assert histories(folder) in (before, after)
        restored(file, folder)
        assert histories(folder) == after
        step += 1
    assert step > 5
