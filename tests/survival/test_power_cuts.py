import os
import shutil
import signal
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from companion.store.files import open_to_read
from companion.store.formats import FILE_NAME
from companion.store.store import Store
from companion.table.table import Table
from tests.support.bot import Bot
from tests.support.game import Game
from tests.support.linux import needs_linux
from tests.support.soak import times

STARTS = ("new pirate-opoly Ann Bob Cy Di seed=1", "new pet-shop Ann Bob Cy Di seed=1")
SECTOR = 512


def worked_game(start):
    """A game's lines, with some undo and redo, and its state after each."""
    game, lines = Game(start), [start]
    bot, states = Bot(game, Random(1)), [game.state]
    while not game.state.over and len(lines) < 250:
        lines.append({17: "undo", 18: "redo"}.get(len(lines) % 20) or bot.next_line())
        game.play(lines[-1])
        states.append(game.state)
    return lines, states


def reopened(folder, states):
    """How many of the lines the saved game holds. It must stand exactly as it did after that many."""
    store = Store(folder / FILE_NAME)
    with closing(Table(store, None, lambda: 0.0)) as table:
        assert store.rescue is None
        if not store.games():
            return 0
        table.resume()
        assert table.state == states[table.game.length]
        return table.game.length + 1


def play_until_killed(folder, lines, answers):
    try:
        game = Game(path=folder / FILE_NAME)
        for line in lines:
            game.play(line)
            os.write(answers, b".")
        signal.pause()
    finally:
        os._exit(1)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("start", STARTS)
def test_after_a_kill_no_answered_action_is_missing(tmp_path, start):
    needs_linux("fork")
    (lines, states), chance, unanswered = worked_game(start), Random(1), 0
    for run in range(kills := times(20, 500)):
        folder, (ours, theirs) = tmp_path / str(run), os.pipe()
        folder.mkdir()
        if not (child := os.fork()):
            play_until_killed(folder, lines, theirs)
        os.close(theirs)
        with os.fdopen(ours, "rb", buffering=0) as answers:
            wait_for = chance.randrange(len(lines)) if run % 10 else 0  # some die as the file is made
            answered = sum(len(answers.read(1)) for _ in range(wait_for))
            time.sleep(chance.uniform(0, 0.004 if answered else 0.02))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            answered += len(answers.readall())
        saved = reopened(folder, states)
        assert saved in (answered, answered + 1)
        unanswered += saved - answered
        shutil.rmtree(folder)
    print(f"{kills} kills: none lost an answered action; {unanswered} fell between a commit and its answer")


@pytest.mark.parametrize("start", STARTS)
def test_a_cut_or_torn_log_reopens_at_an_action_boundary(tmp_path, start):
    (lines, states), chance, live = worked_game(start), Random(2), tmp_path / "live"
    live.mkdir()
    game, wal = Game(path=live / FILE_NAME), live / f"{FILE_NAME}-wal"
    ends = []
    for count, line in enumerate(lines):
        if count == 60:  # so that the game is partly in the file, and partly in its log
            game.table.library.store._reader.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            onlooker = open_to_read(live / FILE_NAME)  # which keeps the log from being taken in
            onlooker.execute("SELECT * FROM games").fetchall()
            ends = [0] * count
        game.play(line)
        ends.append(wal.stat().st_size)
    log, database = wal.read_bytes(), (live / FILE_NAME).read_bytes()
    edges = [at for at in (0, 1, 31, 32, 33, 56, 57, 4151, 4152) for _ in range(6)]
    cuts = [*edges, *(chance.randrange(len(log)) for _ in range(times(20, 500 - len(edges))))]
    for run, at in enumerate(cuts):
        folder = tmp_path / str(run)
        rest = [b"", bytes(len(log) - at), chance.randbytes(SECTOR) + log[at + SECTOR :]][run % 3]
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(database)
        (folder / wal.name).write_bytes(damaged := log[:at] + rest)
        if run % 2:
            shutil.copy(live / f"{FILE_NAME}-shm", folder)
        saved = reopened(folder, states)
        first_change = next(
            (n for n in range(at, len(log)) if log[n : n + 1] != damaged[n : n + 1]), len(log)
        )
        assert saved == sum(end <= first_change for end in ends)
        shutil.rmtree(folder)
    onlooker.close()
    game.table.close()
    print(f"{len(cuts)} logs cut, zeroed or torn: each reopened with every commit before the damage")


@pytest.mark.parametrize("played", [0, 30], ids=["a new file", "a restored backup"])
@pytest.mark.parametrize("only_looking", [False, True])
def test_a_cut_before_a_file_has_its_log_is_rolled_back(tmp_path, played, only_looking):
    (lines, states), live, cut = worked_game(STARTS[0]), tmp_path / "live", tmp_path / "cut"
    live.mkdir()
    if played:
        Game(*lines[:played], path=live / FILE_NAME).table.close()
    with closing(sqlite3.connect(live / FILE_NAME, isolation_level=None)) as db:
        db.executescript(
            "PRAGMA journal_mode=DELETE; PRAGMA cache_size=1;"
            "BEGIN; CREATE TABLE half_written AS SELECT zeroblob(99999)"
        )
        shutil.copytree(live, cut)
    assert (cut / f"{FILE_NAME}-journal").exists()
    if only_looking:
        with closing(Store.reading(cut / FILE_NAME)) as store:
            assert len(store.games()) == bool(played)
    assert reopened(cut, states) == played
