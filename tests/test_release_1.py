"""Whatever was written against release 1 gives the same result."""

import json
import shutil

import pytest

from companion.store.formats import FILE_NAME
from tests.support.command import COMMAND, run
from tests.support.game import Game
from tests.support.linux import needs_linux
from tests.support.release_1 import SCRIPT, observed
from tests.support.saves import FROZEN
from ui.cli import main

FLAGS = {
    "": {"--data-dir", "--show-oled", "--pins", "--oled", "--size", "--rotate", "--version"},
    "script": {"--data-dir", "--json", "--save"},
    "doctor": {"--data-dir", "--no-questions"},
    "unlock": {"--data-dir"},
    "games list": {"--data-dir"},
    "games export": {"--data-dir", "--format"},
    **{f"editions {verb}": {"--data-dir"} for verb in ("list", "export", "check", "add")},
}


def test_script_lines_seeded_deals_and_dice_exports_and_ledgers():
    recorded = json.loads(SCRIPT.with_name("answers.json").read_text("utf-8"))
    assert observed(COMMAND) == recorded


@pytest.mark.parametrize("words", FLAGS)
def test_commands_and_flags(words):
    if "--pins" in FLAGS[words]:
        needs_linux("the box’s flags")
    command = main
    for word in words.split():
        command = command.commands[word]
    assert FLAGS[words] <= {flag for parameter in command.params for flag in parameter.opts}


@pytest.mark.parametrize("edition", ["pet-shop", "pirate-opoly"])
def test_an_edition_that_it_exported(edition):
    status, said, _ = run("editions", "check", SCRIPT.with_name(f"{edition}.toml"))
    assert (status, "can be played" in said) == (0, True)


def test_the_sentences_that_it_stored_still_show(tmp_path):
    shutil.copytree(FROZEN / "format-1", tmp_path, dirs_exist_ok=True)
    game = Game(path=tmp_path / FILE_NAME)
    ledgers = ""
    for game_id in range(1, 8):
        game.table.resume(game_id)
        ledgers += game.play("ledger")
    for sentence in ("The treasure is empty", "is its price, 2 Bits", "× 2 for", "so there is no rent"):
        assert sentence in ledgers
