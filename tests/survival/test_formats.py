"""Saves of every format open whole, and a newer one is left alone."""

import json
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256
from typing import get_args

import pytest

from companion.game.commands import Command
from companion.game.events import Event
from companion.game.history import Shout
from companion.store.errors import Newer
from companion.store.formats import FILE_NAME, FORMAT
from companion.store.rows import seal_of
from companion.store.store import Store
from tests.support.command import run
from tests.support.game import Game
from tests.support.saves import FROZEN, PIRATES, contents, files_in, histories, killed_at_step
from tests.survival.freeze import BACKUP, ON_A_PHOTOGRAPH, RECORDING, RELEASED
from tests.survival.shape import stored_shape
from ui.script.json_state import json_state

FOLDERS = sorted(FROZEN.glob("format-*"))
GAMES = [
    (folder, game) for folder in FOLDERS for game in json.loads((folder / "games.json").read_text("utf-8"))
]


def thawed(folder, tmp_path):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    game = Game(path=tmp_path / FILE_NAME)
    assert game.table.library.store.rescue is None
    return game


@pytest.fixture
def old(tmp_path):
    """A data folder of release 1."""
    return shutil.copytree(FROZEN / "format-1", tmp_path / "old")


def change(path, script):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(script)


def with_backups(folder):
    (folder / "backups").mkdir()
    for number in (1, 2):
        shutil.copy(folder / FILE_NAME, folder / f"backups/{number}.sqlite3")
    return folder


@pytest.mark.parametrize(
    ("folder", "saved"), GAMES, ids=[f"{folder.name}-{game['what']}" for folder, game in GAMES]
)
def test_a_frozen_game_opens_whole_plays_on_and_undoes_to_its_start(tmp_path, folder, saved):
    game = thawed(folder, tmp_path)
    game.table.resume(saved["id"])
    assert saved["state"].items() <= json_state(game.state).items()
    game.play(saved["next"])
    while game.table.game.last:
        game.play("undo")
    assert game.state == game.table.game.start


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_frozen_settings_boards_cards_and_editions_are_all_still_there(tmp_path, folder):
    table = thawed(folder, tmp_path).table
    settings = table.library.preferences.settings
    assert (settings.lock, settings.volume, settings.buttons) == ("2468", 35, (1, 0, 2, 3))
    assert settings.sums == {"ann": "count"}
    assert table.library.preferences.wallets == {"04a1a1a1": "Ann"}
    assert table.library.edition("pirate-opoly").names[1] == "Old Salt"
    assert len(table.library.preferences.drafts["pet-shop"].spaces) == 2
    assert table.library.preferences.cards["pet-shop"]
    assert table.library.edition("our-town").salary == 300


@pytest.mark.parametrize("folder", FOLDERS[1:], ids=lambda folder: folder.name)
def test_frozen_tokens_decks_usb_buttons_and_phones_are_all_still_there(tmp_path, folder):
    library = thawed(folder, tmp_path).table.library
    preferences, ann = library.preferences, library.preferences.profile_of("Ann")
    assert not preferences.settings.teasing
    assert (ann.creatures, ann.colour, ann.say_like) == ({"pets": "hedgehog"}, "teal", "Arn")
    assert len(library.edition("classic").decks["chance"].cards) == 3
    assert len(preferences.deck_drafts["classic"]["chance"].cards) == 1
    assert library.store.usb_pads().pads[0].jobs == {"button 3": "die 1", "hat 0 up": "ok"}
    assert preferences.invitation_of("Ann") == "a" * 20


@pytest.mark.parametrize("folder", FOLDERS[2:], ids=lambda folder: folder.name)
def test_what_a_frozen_box_learnt_is_still_there(tmp_path, folder):
    preferences = thawed(folder, tmp_path).table.library.preferences
    box = preferences.box
    assert (box.pins, box.oled.controller, box.is_screen_turned) == ({"ok": 4, "lamp 1": 7}, "sh1106", True)
    assert (preferences.button_holders, preferences.typing_reader) == ({1: "ann"}, "ffff:0035")


@pytest.mark.parametrize("folder", FOLDERS[2:], ids=lambda folder: folder.name)
def test_a_frozen_photograph_language_and_shouts_are_all_still_there(tmp_path, folder):
    library = thawed(folder, tmp_path).table.library
    game_id = next(game["id"] for there, game in GAMES if (there, game["what"]) == (folder, ON_A_PHOTOGRAPH))
    history, _ = library.game(game_id)
    [picture] = files_in(folder / "pictures").values()
    for board in (library.edition("junior"), history.state.edition):
        assert (board.sides, library.pictures.get(board.spaces[1].art)) == ((7, 3), picture)
    assert history.last.action.shouts == (Shout(seat=0, milliseconds=850),)
    assert library.recordings.of(library.preferences.person_called("Ann")) == RECORDING
    assert library.preferences.settings.language == "en"


@pytest.mark.parametrize("folder", FOLDERS[2:], ids=lambda folder: folder.name)
def test_a_frozen_backup_is_restored_whole(tmp_path, folder):
    old, new = shutil.copytree(folder, tmp_path / "old"), tmp_path / "new"
    assert run("restore", old / BACKUP, "--data-dir", new)[0] == 0
    assert histories(new) == histories(old)
    assert files_in(new / "pictures") == files_in(old / "pictures")
    library = Game(path=new / FILE_NAME).table.library
    assert (library.edition("our-town").salary, library.edition("junior").sides) == (300, (7, 3))
    assert library.preferences.settings.volume == 35


def test_they_hold_every_command_and_event():
    stored = b"".join(path.read_bytes() for path in FROZEN.glob(f"*/{FILE_NAME}"))
    tags = [kind.__struct_config__ for kind in (*get_args(Command), *get_args(Event))]
    assert [t.tag for t in tags if f'"{t.tag_field}":"{t.tag}"'.encode() not in stored] == []


def test_what_is_stored_has_not_changed_under_the_same_number():
    frozen = json.loads((FROZEN / f"format-{FORMAT}/shape.json").read_text("utf-8"))
    advice = "Raise FORMAT, then run: make freeze" if FORMAT in RELEASED else "Run: make freeze"
    assert stored_shape() == frozen, f"What is stored has changed. {advice}"


def test_every_earlier_format_is_released_and_its_folder_is_as_it_was():
    assert set(range(1, FORMAT)) <= RELEASED.keys()
    for number, digest in RELEASED.items():
        files = files_in(FROZEN / f"format-{number}")
        assert sha256(b"".join(files[name] for name in sorted(files))).hexdigest() == digest


def test_a_migration_keeps_the_old_file_and_every_row_title_date_and_place_in_the_list(old):
    change(old / FILE_NAME, "UPDATE progress SET body = json_set(body, '$.title', 'Ours', '$.elapsed', 12.5)")
    before = (old / FILE_NAME).read_bytes()
    with closing(sqlite3.connect(old / FILE_NAME)) as db:
        entries = db.execute("SELECT game, number, body FROM entries").fetchall()
        listed = db.execute(
            "SELECT id, datetime(started, 'localtime') FROM games JOIN progress ON game = id"
            " ORDER BY played DESC"
        ).fetchall()
    with closing(Store(old / FILE_NAME)) as store:
        assert [(game.id, game.started) for game in store.games()] == listed
        assert {(game.progress.title, game.progress.elapsed) for game in store.games()} == {("Ours", 12.5)}
    with closing(sqlite3.connect(old / FILE_NAME)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (FORMAT,)
        assert db.execute("SELECT game, number, body FROM entries").fetchall() == entries
    assert (old / f"before-format-{FORMAT}-1" / FILE_NAME).read_bytes() == before


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_kill_at_any_step_of_a_migration_loses_nothing(old, tmp_path):
    whole, step, was_killed = contents(old, read_only=True), 0, True
    while was_killed:
        folder = shutil.copytree(old, tmp_path / str(step))
        was_killed = killed_at_step(step, lambda folder=folder: Store(folder / FILE_NAME))
        assert contents(folder) == whole
        assert files_in(folder)[f"before-format-{FORMAT}-1/{FILE_NAME}"] == (old / FILE_NAME).read_bytes()
        step += 1
    assert step > 10
    print(f"A migration was killed at each of its {step - 1} steps")


def test_the_commands_that_only_look_read_an_older_format_without_a_write(old):
    before, here = files_in(old), ("--data-dir", old)
    assert len(run("games", "list", *here)[1].splitlines()) == 7 + 1
    assert "new our-town" in run("games", "export", 7, *here)[1]
    assert "Old Salt" in run("editions", "export", "pirate-opoly", *here)[1]
    assert "Old Salt" in run("script", *here, text=f"{PIRATES}\nboard")[1]
    assert files_in(old) == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET body = replace(body, '\"seat\":1', '\"seat\":9') WHERE game = 1",
        "UPDATE entries SET body = replace(body, '\"amount\":2', '\"amount\":92') WHERE game = 1",
        "UPDATE games SET opening = 'junk' WHERE id = 4",
        "UPDATE memory SET body = '{\"setings\":{}}'",
        "DELETE FROM entries WHERE game = 4 AND number > 9",
        "DROP TABLE entries",
    ],
)
def test_a_backup_in_an_older_format_mends_the_file_and_is_not_written(old, damage):
    whole = contents(with_backups(old), read_only=True)
    change(old / FILE_NAME, damage)
    backup = (old / "backups/1.sqlite3").read_bytes()
    found = contents(old)
    assert (found.games, found.memory) == (whole.games, whole.memory)
    assert "is back" in found.told
    assert (old / "backups/1.sqlite3").read_bytes() == backup


def test_a_game_that_was_deleted_in_an_older_format_stays_deleted(old):
    change(with_backups(old) / FILE_NAME, "PRAGMA foreign_keys=ON; DELETE FROM games WHERE id IN (2, 7)")
    assert contents(old).told is None
    (old / FILE_NAME).unlink()
    assert contents(old).games.keys() == {1, 3, 4, 5, 6}
    assert Game(PIRATES, path=old / FILE_NAME).table.game_id == 8


def with_an_unknown_field(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        body = db.execute("SELECT body FROM memory").fetchone()[0].replace("{", '{"novelty":1,', 1)
        db.execute("UPDATE memory SET body = ?, seal = ?", (body, seal_of("memory", body.encode())))


NEWER = {
    "the next format": lambda path: change(
        path, f"PRAGMA user_version={FORMAT + 1}; PRAGMA application_id={0x48570000 + FORMAT + 1}"
    ),
    "a far later one": lambda path: change(path, "PRAGMA user_version=99"),
    "an unknown field": with_an_unknown_field,
}


@pytest.mark.parametrize("how", NEWER)
def test_a_newer_save_is_refused_untouched(tmp_path, how):
    Game(PIRATES, path=tmp_path / FILE_NAME).table.close()
    NEWER[how](tmp_path / FILE_NAME)
    before = files_in(tmp_path)
    with pytest.raises(Newer, match="newer Hornswaggler"):
        Store(tmp_path / FILE_NAME)
    assert "newer Hornswaggler" in run("games", "list", "--data-dir", tmp_path)[2]
    assert files_in(tmp_path) == before
