"""Games on disk, in SQLite. Every write is one transaction that survives a power cut."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from companion.editions.model import Record
from companion.history import Entry
from companion.memory import Memory
from companion.refusal import Refusal
from companion.rules.opening import Opening
from companion.store.backups import SMALL_CACHE, Backups, is_sound

FORMAT = 1
FILE_NAME = "hornswaggler.sqlite3"

T = TypeVar("T")

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    opening TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS progress (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    played INTEGER NOT NULL, body TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS entries (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
    body TEXT NOT NULL, PRIMARY KEY (game, number)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS memory (id INTEGER PRIMARY KEY CHECK (id = 1), body TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
# Faults of the disk or its setting. Anything else that stops a read is damage to the file.
_CAUSES = {
    sqlite3.SQLITE_FULL: "The disk is full: make some room, and try again",
    sqlite3.SQLITE_READONLY: "The disk is read-only",
    sqlite3.SQLITE_IOERR: "The disk is full or failing: make some room, and try again",
    sqlite3.SQLITE_CANTOPEN: "The file cannot be opened: check that its disk is in and can be written to",
    sqlite3.SQLITE_BUSY: "Another program is holding the file",
    sqlite3.SQLITE_NOMEM: "The computer is out of memory",
}
_ENTRY = msgspec.json.Decoder(Entry)


class StoreError(Refusal):
    """The saved games could not be read or written."""


class Damaged(StoreError):
    pass


class Progress(Record, frozen=True):
    """What a list of games shows without opening them, and the clock, which undo leaves alone."""

    edition: str
    standings: tuple[tuple[str, str], ...]
    over: bool = False
    elapsed: float = 0.0
    paused: bool = False
    winners: tuple[str, ...] = ()
    title: str = ""  # the players' own name for the game

    @property
    def standings_text(self) -> str:
        return " · ".join(f"{name} {worth}" for name, worth in self.standings)


class SavedGame(Struct, frozen=True):
    id: int
    started: str
    progress: Progress


class Store:
    def __init__(self, path: Path | None = None, read_only: bool = False) -> None:
        """Open or create the file at `path`. With no path, nothing is kept."""
        self._where = str(path or "memory")
        self._backups = Backups(path) if path and not read_only else None
        with self._explained("open"):
            address = _address(path, read_only) if path else ":memory:"
            # Opened by the thread that starts the app, then used by the banker's alone.
            self._db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
            try:
                self._prepare(read_only)
            except BaseException:
                self._db.close()
                raise

    @classmethod
    def reading(cls, path: Path) -> "Store":
        """For looking, even while the app is running. With no file, it is empty."""
        return cls(path, read_only=True) if path.is_file() else cls()

    @classmethod
    def scratch(cls, path: Path) -> "Store":
        """A store that keeps nothing, but knows the boards that were fixed in the one at `path`."""
        store = cls()
        with closing(cls.reading(path)) as saved:
            store.remember(saved.memory())
        return store

    def _prepare(self, read_only: bool) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise StoreError(f"{self._where} was saved by a newer Hornswaggler. Update this one to open it")
        self._db.execute(SMALL_CACHE)
        if read_only and version < FORMAT:  # cut off as it was being made, so there is nothing in it
            self._db.close()
            self._db = sqlite3.connect(":memory:", isolation_level=None)
        if not read_only:
            self._db.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;"
            )
        if version < FORMAT:
            self._db.executescript(_SCHEMA)

    def close(self) -> None:
        if self._backups:
            self._backups.finish()
        self._db.close()

    def examine(self) -> str:
        """Says how the last game stands, or raises Damaged if what the app starts from is not whole."""
        with self._explained("read"):
            if not is_sound(self._db):
                raise Damaged(f"{self._where} is damaged")
        self.memory()
        for game in self.games()[:1]:
            return f"The last game is at action {len(self.load(game.id)[2])}: {game.progress.standings_text}."
        return "There are no games in them."

    def memory(self) -> Memory:
        with self._explained("read"):
            row = self._db.execute("SELECT body FROM memory").fetchone()
            return _decode(row[0], Memory) if row else Memory()

    def games(self) -> tuple[SavedGame, ...]:
        """Newest first, in the order they were played. The date is only a label: a Pi may not know it."""
        with self._explained("read"):
            rows = self._db.execute(
                "SELECT id, datetime(started, 'localtime'), body FROM games JOIN progress ON game = id"
                " ORDER BY played DESC"
            )
            return tuple(SavedGame(game, started, _decode(body, Progress)) for game, started, body in rows)

    def load(self, game: int) -> tuple[Opening, Progress, list[Entry]]:
        with self._explained("read"):
            row = self._db.execute(
                "SELECT opening, body FROM games JOIN progress ON game = id WHERE id = ?", (game,)
            ).fetchone()
            if row is None:
                raise StoreError("That game is no longer saved")
            rows = self._db.execute("SELECT body FROM entries WHERE game = ? ORDER BY number", (game,))
            return _decode(row[0], Opening), _decode(row[1], Progress), [_ENTRY.decode(r[0]) for r in rows]

    def add_game(self, opening: Opening, progress: Progress, memory: Memory) -> int:
        with self._transaction(is_milestone=True):
            cursor = self._db.execute("INSERT INTO games (opening) VALUES (?)", (_encode(opening),))
            game = cursor.lastrowid or 0
            self._put_progress(game, progress)
            self._put_memory(memory)
        return game

    def append(self, game: int, number: int, entry: Entry, progress: Progress, memory: Memory | None) -> None:
        with self._transaction(is_milestone=progress.over):
            self._db.execute("INSERT INTO entries VALUES (?, ?, ?)", (game, number, _encode(entry)))
            self._put_progress(game, progress)
            if memory:
                self._put_memory(memory)

    def save_progress(self, game: int, progress: Progress) -> None:
        with self._transaction():
            self._put_progress(game, progress)

    def retitle(self, game: int, title: str) -> None:
        """It keeps its place in the list."""
        with self._transaction():
            self._db.execute(
                "UPDATE progress SET body = json_set(body, '$.title', ?) WHERE game = ?", (title, game)
            )

    def remember(self, memory: Memory) -> None:
        with self._transaction():
            self._put_memory(memory)

    def delete(self, game: int) -> None:
        with self._transaction():
            self._db.execute("DELETE FROM games WHERE id = ?", (game,))

    def _put_progress(self, game: int, progress: Progress) -> None:
        self._db.execute(
            "INSERT OR REPLACE INTO progress SELECT ?, coalesce(max(played), 0) + 1, ? FROM progress",
            (game, _encode(progress)),
        )

    def _put_memory(self, memory: Memory) -> None:
        self._db.execute("INSERT OR REPLACE INTO memory VALUES (1, ?)", (_encode(memory),))

    @contextmanager
    def _transaction(self, is_milestone: bool = False) -> Iterator[None]:
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.IntegrityError as error:
            raise StoreError("Another Hornswaggler has changed this game. Open it again to go on") from error
        except sqlite3.Error as error:
            cause = _CAUSES.get(_code(error), str(error))
            raise StoreError(f"That could not be saved, so nothing has changed. {cause}") from error
        if self._backups:
            self._backups.note_write(is_milestone)

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, ValueError, TypeError, msgspec.DecodeError) as error:
            kind = StoreError if isinstance(error, OSError) or _code(error) in _CAUSES else Damaged
            cause = _CAUSES.get(_code(error), str(error))
            raise kind(f"Cannot {verb} the saved games in {self._where}. {cause}") from error


def _address(path: Path, read_only: bool) -> str:
    # A new or restored file that was cut off before it had its log must be rolled back, even to be read.
    reading = "rw" if Path(f"{path}-journal").exists() else "ro"
    return f"{path.absolute().as_uri()}?mode={reading if read_only else 'rwc'}"


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _encode(record: Record) -> str:
    return msgspec.json.encode(record).decode()


def _decode(text: str, kind: type[T]) -> T:
    return msgspec.json.decode(text, type=kind)
