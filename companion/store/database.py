"""The open database. It heals itself: damage starts a rescue, and a bad disk is tried again at each write."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from companion.language.phrases import Message, Phrase, joined
from companion.store.backups import Backups
from companion.store.errors import (
    CANNOT_READ,
    FAULTS,
    MAY_BE_FAILING,
    READ_ONLY,
    StoreError,
    disk_trouble,
)
from companion.store.examine import Finding, examine
from companion.store.files import (
    ROOM_TO_OPEN,
    connect,
    finish_replacing,
    free_folder_name,
    keep_folder_private,
    laid_out,
    open_to_read,
    open_to_write,
    replace_file,
    replacement_of,
    require_room,
)
from companion.store.reader import Reader
from companion.store.rebuild import rebuild
from companion.store.rows import Rescue

T = TypeVar("T")


class Database:
    """A connection to the file at `path`, or with no path to memory alone."""

    def __init__(self, path: Path | None, read_only: bool) -> None:
        self.rescue: Rescue | None = None  # one that the family has not been told of
        self.last_save = 0
        self.path = path
        self._read_only = read_only
        self._backups = Backups(path) if path and not read_only else None
        self._is_known_damaged = False
        self.cannot_save: Message | None = None  # what is wrong with the disk, while it is
        self._told_of: Message | None = None
        if path:
            self._open(path)
        else:
            self._use(laid_out(connect(":memory:")))

    @property
    def backup_trouble(self) -> Message | None:
        """Why no backup can be made, until `forget_backup_trouble`. It is told again at every start."""
        trouble = self._backups.trouble if self._backups and not self.cannot_save else None
        if trouble is None:
            self._told_of = None
        return None if trouble == self._told_of else trouble

    def forget_backup_trouble(self) -> None:
        if self._backups and self.backup_trouble:
            self._told_of = self._backups.trouble

    def read(self, work: Callable[[Reader], T]) -> T:
        """Do some reading. If it meets damage, it is done again after a rescue."""
        return self._mending(lambda: work(self._reader), CANNOT_READ.given(file=self.path))

    def _write(self, work: Callable[[Reader, int], T], is_milestone: bool = False) -> T:
        """Do some work as one transaction. It is given the number of this save."""

        def attempt() -> T:
            if self.cannot_save:
                raise StoreError(joined(". ", failed, self.cannot_save))
            with self._reader.db:
                self._reader.db.execute("BEGIN IMMEDIATE")
                return work(self._reader, self.last_save + 1)

        failed = Phrase("That could not be saved, so nothing has changed")
        if self._backups and self._backups.found_damage:
            self._reopen(is_damaged=True)
        elif self.cannot_save and not self._read_only:
            self._reopen(self._is_known_damaged)
        result = self._mending(partial(self._making_room, attempt), failed)
        self.last_save += 1
        if is_milestone:
            with suppress(*FAULTS):  # the save is safe in the log, and the next one tries again
                self._reader.db.execute("PRAGMA wal_checkpoint")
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

    def _making_room(self, work: Callable[[], T], at_least: int = 0) -> T:
        """Do some work. If the disk is full, the backups give way to it."""
        while True:
            try:
                return work()
            except FAULTS as error:
                if not (disk_trouble(error) and self._backups and self._backups.give_way(at_least)):
                    raise

    def _mending(self, work: Callable[[], T], failed: Message) -> T:
        """Do some work. If it meets damage, rescue the file and do it again."""
        try:
            return work()
        except FAULTS as error:
            if cause := disk_trouble(error):
                raise StoreError(joined(". ", failed, cause)) from error
        self._reopen(is_damaged=True)
        try:
            return work()
        except FAULTS as error:
            raise StoreError(joined(". ", failed, disk_trouble(error) or MAY_BE_FAILING)) from error

    def _reopen(self, is_damaged: bool) -> None:
        if self.path is None:
            return
        if self._backups:
            self._backups.wait()
            self._backups.found_damage = False
        self._reader.db.close()
        self._open(self.path, is_damaged)

    def _open(self, path: Path, is_damaged: bool = False) -> None:
        self._is_known_damaged = is_damaged
        finding = "damaged" if is_damaged else examine(path)
        if self._read_only:
            self._use_unwritable(path, finding, READ_ONLY)
            return
        try:
            if finding != "sound":
                self._replace(path, finding)
            self._use(self._making_room(partial(_writable, path), ROOM_TO_OPEN))
        except FAULTS as error:
            cause = disk_trouble(error)
            if cause is None and not is_damaged:
                self._open(path, is_damaged=True)
            else:
                finding = "damaged" if self._is_known_damaged else examine(path)
                self._use_unwritable(path, finding, cause or MAY_BE_FAILING)
            return
        if self._backups:
            self._backups.begin(self.last_save)
            if finding not in ("sound", "blank"):
                self._backups.note_save(is_milestone=True)

    def _replace(self, path: Path, finding: Finding) -> None:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        require_room(path)
        finish_replacing(path)
        replace_file(path, partial(_fill, path, finding))
        self._is_known_damaged = False

    def _use(self, db: sqlite3.Connection) -> None:
        self._reader = Reader(db, self.path or "Memory")
        try:
            self.last_save = self._reader.last_save()
            self.rescue = self._reader.catalogue().rescue
        except FAULTS:
            db.close()  # or Windows would not let a rescue move the file
            raise
        self.cannot_save = None

    def _use_unwritable(self, path: Path, finding: Finding, cause: Message) -> None:
        if finding == "sound":
            self._use(open_to_read(replacement_of(path) or path))
        else:
            db, keep_in = _rebuilt_aside(path, finding)
            self._use(db)
            if self.rescue and keep_in == self.rescue.kept_in:
                self.rescue = replace(self.rescue, kept_in="")  # nothing has been moved yet
        self.cannot_save = cause


def _writable(path: Path) -> sqlite3.Connection:
    finish_replacing(path)
    try:
        require_room(path)
        return open_to_write(path)
    finally:
        keep_folder_private(path)  # now, since on Windows a new log is as open as its folder


def _fill(path: Path, finding: Finding, db: sqlite3.Connection) -> str:
    if finding == "blank" or finding == "sound":
        return free_folder_name(path, "blank")
    return rebuild(path, None if finding == "older" else finding, db)


def _rebuilt_aside(path: Path, finding: Finding) -> tuple[sqlite3.Connection, str]:
    """In a nameless file that SQLite removes again, or in memory if no disk has room for that."""
    db = connect("")
    try:
        return db, _fill(path, finding, laid_out(db))
    except sqlite3.OperationalError:
        db.close()
    db = laid_out(connect(":memory:"))
    return db, _fill(path, finding, db)
