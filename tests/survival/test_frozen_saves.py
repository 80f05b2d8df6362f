"""Saves made by each released format. They are never remade or removed: a later format must open them."""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest

from companion.commands import Command
from companion.events import Event
from companion.store.rescue import open_store
from companion.store.store import FILE_NAME, FORMAT
from tests.support.game import Game
from ui.script.json_state import json_state

FROZEN = Path(__file__).parent / "frozen"
GAMES = [
    (path.parent, game)
    for path in sorted(FROZEN.glob("*/games.json"))
    for game in json.loads(path.read_text())
]


def thawed(folder, tmp_path):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    store, rescue = open_store(tmp_path)
    store.close()
    assert rescue is None
    return Game(path=tmp_path / FILE_NAME)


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


def test_frozen_settings_boards_cards_and_editions_are_all_still_there(tmp_path):
    table = thawed(FROZEN / "format-1", tmp_path).table
    settings = table.memory.settings
    assert (settings.lock, settings.volume, settings.sums, settings.buttons) == (
        "2468",
        35,
        {"ann": "count"},
        (1, 0, 2, 3),
    )
    assert (table.memory.wallets, table.edition("pirate-opoly").names[1]) == ({"04a1a1a1": "Ann"}, "Old Salt")
    assert len(table.memory.drafts["pet-shop"].spaces) == 2
    assert table.memory.cards["pet-shop"]
    assert table.edition("our-town").salary == 300


def test_this_format_has_frozen_saves():
    assert (FROZEN / f"format-{FORMAT}" / FILE_NAME).exists()


def test_they_hold_every_command_and_event():
    stored = b"".join(path.read_bytes() for path in FROZEN.glob(f"*/{FILE_NAME}"))
    tags = [kind.__struct_config__ for kind in (*get_args(Command), *get_args(Event))]
    assert [t.tag for t in tags if f'"{t.tag_field}":"{t.tag}"'.encode() not in stored] == []
