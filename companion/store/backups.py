"""Copies of the whole database, made as play goes on."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

KEPT = 3
EVERY_WRITES = 50
# Pages are written once and seldom read again, so a larger cache would only grow with the game.
SMALL_CACHE = "PRAGMA cache_size=-128"


def backups_of(path: Path) -> list[Path]:
    """Newest first. They are numbered, since a Pi may not know the date."""
    found = (path.parent / "backups").glob("[0-9]*.sqlite3")
    return sorted((copy for copy in found if copy.stem.isdecimal()), key=lambda copy: -int(copy.stem))


def is_sound(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))


def flush(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


class Backups:
    """Made on a thread and a connection of their own, so that no action waits for one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unsaved = 0
        self._thread: Thread | None = None

    def note_write(self, is_milestone: bool) -> None:
        self._unsaved += 1
        if (is_milestone or self._unsaved >= EVERY_WRITES) and not (self._thread and self._thread.is_alive()):
            self._unsaved, self._thread = 0, Thread(target=self._copy, name="backup", daemon=True)
            self._thread.start()

    def finish(self) -> None:
        if self._thread:
            self._thread.join()
        if self._unsaved:
            self._unsaved = 0
            self._copy()

    def _copy(self) -> None:
        older, draft = backups_of(self._path), self._path.parent / "backups" / "unfinished"
        try:
            draft.parent.mkdir(exist_ok=True)
            draft.unlink(missing_ok=True)
            with closing(sqlite3.connect(self._path)) as db, closing(sqlite3.connect(draft)) as copy:
                db.execute(SMALL_CACHE)
                copy.executescript(f"{SMALL_CACHE}; PRAGMA journal_mode=OFF")
                db.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
                if not is_sound(copy):  # damage must never push out the good copies
                    return
            flush(draft)
            draft.replace(draft.with_name(f"{int(older[0].stem) + 1 if older else 1}.sqlite3"))
            flush(draft.parent)
            for old in older[KEPT - 1 :]:
                old.unlink()
        except (sqlite3.Error, OSError):
            with suppress(OSError):  # on a full disk the game needs the room more, and reports it
                draft.unlink(missing_ok=True)
