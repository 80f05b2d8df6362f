"""The open database. It heals itself: damage starts a rescue, and a bad disk is tried again at each write."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from companion.store.backups import Backups
from companion.store.errors import FAULTS, READ_ONLY, StoreError, disk_trouble
from companion.store.examine import examine
from companion.store.files import finish_replacing, open_to_write, replace_file
from companion.store.reader import Reader
from companion.store.rebuild import Opened, new_database
from companion.store.rows import Catalogue, Remembered, Rescue

T = TypeVar("T")


class Database:
    """A connection to the file at `path`, or with no path to memory alone."""

    def __init__(self, path: Path | None, read_only: bool) -> None:
        self.rescue: Rescue | None = None  # one that the family has not been told of
        self.cannot_save: str | None = None  # what is wrong with the disk, while it is
        self.last_save = 0
        self._path = path
        self._read_only = read_only
        self._backups = Backups(path) if path and not read_only else None
        self._is_known_damaged = False
        if path:
            self._open(path)
        else:
            self._use(new_database(Catalogue(), Remembered()))

    def read(self, work: Callable[[Reader], T]) -> T:
        return self._mending(lambda: work(self._reader), f"Cannot read the saved games in {self._path}")

    def write(self, work: Callable[[Reader, int], T], is_milestone: bool = False) -> T:
        """Do some work as one transaction. It is given the number of this save."""

        def attempt() -> T:
            if self.cannot_save:
                raise StoreError(f"{failed}. {self.cannot_save}")
            with self._reader.db:
                self._reader.db.execute("BEGIN IMMEDIATE")
                return work(self._reader, self.last_save + 1)

        failed = "That could not be saved, so nothing has changed"
        if self._backups and self._backups.found_damage:
            self._reopen(is_damaged=True)
        elif self.cannot_save and not self._read_only:
            self._reopen(self._is_known_damaged)
        result = self._mending(attempt, failed)
        self.last_save += 1
        if self._backups:
            self._backups.note_save(is_milestone)
        return result

    def close(self) -> None:
        if self._backups:
            self._backups.finish()
            if self._backups.found_damage:
                with suppress(StoreError):
                    self._reopen(is_damaged=True)
                self._backups.finish()
        self._reader.db.close()

    def _mending(self, work: Callable[[], T], failed: str) -> T:
        """Do some work. If it meets damage, rescue the file and do it again."""
        try:
            return work()
        except FAULTS as error:
            if cause := disk_trouble(error):
                raise StoreError(f"{failed}. {cause}") from error
        self._reopen(is_damaged=True)
        try:
            return work()
        except FAULTS as error:
            raise StoreError(f"{failed}. {disk_trouble(error) or 'The disk may be failing'}") from error

    def _reopen(self, is_damaged: bool) -> None:
        if self._path is None:
            return
        if self._backups:
            self._backups.wait()
            self._backups.found_damage = False
        self._reader.db.close()
        self._open(self._path, is_damaged)

    def _open(self, path: Path, is_damaged: bool = False) -> None:
        self._is_known_damaged = is_damaged
        opened = examine(path, is_damaged)
        if self._read_only:
            self._use_unwritable(opened, READ_ONLY)
            return
        try:
            self._use(self._writable(path, opened))
        except FAULTS as error:
            cause = disk_trouble(error)
            if cause is None and not is_damaged:
                self._open(path, is_damaged=True)
            else:
                self._use_unwritable(
                    examine(path, self._is_known_damaged), cause or "The disk may be failing"
                )
            return
        if opened.keep_in and self._backups and self.last_save:
            self._backups.note_save(is_milestone=True)

    def _writable(self, path: Path, opened: Opened) -> sqlite3.Connection:
        try:
            if opened.keep_in:
                replace_file(path, opened.db, opened.keep_in)
                self._is_known_damaged = False
        finally:
            opened.db.close()
        finish_replacing(path)
        return open_to_write(path)

    def _use(self, db: sqlite3.Connection) -> None:
        self._reader = Reader(db, self._path or "Memory")
        self.last_save = self._reader.last_save()
        self.rescue = self._reader.catalogue().rescue
        self.cannot_save = None

    def _use_unwritable(self, opened: Opened, cause: str) -> None:
        self._use(opened.db)
        self.cannot_save = cause
        if self.rescue and opened.keep_in == self.rescue.kept_in:
            self.rescue = replace(self.rescue, kept_in="")  # nothing has been moved yet
