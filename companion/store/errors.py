"""What can go wrong with the saved games, and which of those an error from SQLite or the disk is."""

import errno
import sqlite3
from pathlib import Path

from companion.language.phrases import Message, Phrase, tr
from companion.refusal import Refusal

DISK_FULL = Phrase("The disk is full: make some room, and try again")
READ_ONLY = Phrase("The disk is read-only")
MAY_BE_FAILING = Phrase("The disk may be failing")
CANNOT_READ = Phrase("Cannot read the saved games in {file}")
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_IOERR: Phrase("The disk is full or failing: make some room, and try again"),
    sqlite3.SQLITE_CANTOPEN: Phrase(
        "The file cannot be opened: check that its disk is in and can be written to"
    ),
    sqlite3.SQLITE_BUSY: Phrase("Another program is holding the file"),
    sqlite3.SQLITE_PROTOCOL: Phrase("Another program is holding the file"),
    sqlite3.SQLITE_NOMEM: Phrase("The computer is out of memory"),
}
SYSTEM_CAUSES = {errno.ENOSPC: DISK_FULL, errno.EDQUOT: DISK_FULL, errno.EROFS: READ_ONLY}


class StoreError(Refusal):
    """The saved games could not be read or written."""


class Newer(StoreError):
    """The file was written by a later release, so this one must leave it alone."""

    def __init__(self, path: Path | str) -> None:
        super().__init__(
            tr("{file} was saved by a newer Hornswaggler. Update this one to open it", file=path)
        )


class OutOfStep(StoreError):
    """The game on the disk is no longer the one on the table."""


class Damaged(Exception):
    """What was read is not what was written. The store answers it with a rescue."""


# SQLite quotes a damaged schema in its message, which Python may then fail to decode.
FAULTS = (Damaged, sqlite3.Error, OSError, UnicodeDecodeError, MemoryError)


def disk_trouble(error: BaseException) -> Message | None:
    """What is wrong with the disk. None if the error means damage to the file instead."""
    if isinstance(error, OSError):
        return SYSTEM_CAUSES.get(error.errno or 0) or error.strerror or str(error) or MAY_BE_FAILING
    return _SQLITE_CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
