"""Data folders to damage, and what is found in them afterwards."""

import os
import shutil
import signal
import sys
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec import Struct
from msgspec.json import encode

from companion.store.errors import StoreError
from companion.store.formats import FILE_NAME
from companion.store.store import Store
from companion.words.saving import rescue_text
from tests.support.bot import Bot
from tests.support.game import Game
from tests.support.linux import needs_linux

FROZEN = Path(__file__).parents[1] / "survival/frozen"
PIRATES = "new pirate-opoly Ann Bob Cy deal=off"


class Contents(Struct):
    """Everything that a family would find: each game's opening and entries, and the memory."""

    games: dict
    memory: object
    told: str | None


def contents(folder, read_only=False):
    """Open a folder as the app does, and then every game in it."""
    with closing(Store(folder / FILE_NAME, read_only)) as store:
        return contents_of(store)


def contents_of(store):
    games = {}
    for saved in store.games():
        try:
            opening, progress, entries = store.load(saved.id)
        except StoreError:
            continue
        games[saved.id] = (opening, entries, progress)
    return Contents(games, store.preferences(), rescue_text(store))


def histories(folder):
    """Each game as its start and all of its entries, whatever its id."""
    with closing(Store(folder / FILE_NAME, read_only=True)) as store:
        games = [(saved.started, *store.load(saved.id)) for saved in store.games()]
    return {(encode((started, opening)), *map(encode, entries)) for started, opening, _, entries in games}


def played(folder, *lines):
    """The folder, after an evening that ends with the app being closed."""
    game = Game(path=folder / FILE_NAME)
    for line in lines:
        finish_backup(game)
        game.play(line)
    game.table.close()
    return folder


def finish_backup(game):
    game.table.library.store._backups.wait()


def play_on(game, actions, seed=1):
    """Let bots play, with every backup made at its usual action."""
    bot = Bot(game, Random(seed))
    for _ in range(actions):
        finish_backup(game)
        game.play(bot.next_line())
    finish_backup(game)
    return game


def pull_the_plug(game, folder):
    """Copy a running game's folder, as a kill would leave it."""
    finish_backup(game)
    return Path(shutil.copytree(game.table.library.store.path.parent, folder))


def forget_backups_since(game):
    """Close the file with no last backup, so that it alone has the newest actions."""
    finish_backup(game)
    game.table.library.store._reader.db.close()


def flip(path, bit):
    data = bytearray(path.read_bytes())
    data[bit // 8] ^= 1 << bit % 8
    path.write_bytes(data)


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def killed_at_step(step, work):
    """Do some work in a child, which is killed just before its `step`th call to SQLite or the disk.

    Returns whether it was killed, and not finished first.
    """
    needs_linux("fork")
    calls = ("replace", "rename", "mkdir", "unlink", "fsync", "backup", "executescript", "close")
    if not (child := os.fork()):
        countdown = [step]

        def watch(_frame, event, function):
            if event == "c_call" and function.__name__ in calls and function.__module__ in ("posix", None):
                if function.__module__ is None and "Connection" not in function.__qualname__:
                    return
                countdown[0] -= 1
                if countdown[0] < 0:
                    os.kill(os.getpid(), signal.SIGKILL)

        try:
            sys.setprofile(watch)
            work()
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitpid(child, 0)[1]
    assert status in (0, signal.SIGKILL)
    return status == signal.SIGKILL


def family_folder(folder):
    """Three games and some settings. The last game has 20 actions that no backup has."""
    game = Game(path=folder / FILE_NAME)
    game.table.library.remember(game.table.library.preferences.with_sums("Ann", "count"))
    for start, actions in ((PIRATES, 25), ("new pet-shop Ann Bob seed=1", 40), ("new classic Cy Di", 70)):
        finish_backup(game)
        game.play(start)
        play_on(game, actions)
    return game
