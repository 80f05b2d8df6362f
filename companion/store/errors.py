"""What can go wrong with the saved games, and which of those an error from SQLite or the disk is."""

import errno
import sqlite3
from pathlib import Path

from companion.refusal import Refusal

DISK_FULL = "The disk is full: make some room, and try again"
READ_ONLY = "The disk is read-only"
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_IOERR: "The disk is full or failing: make some room, and try again",
    sqlite3.SQLITE_CANTOPEN: "The file cannot be opened: check that its disk is in and can be written to",
    sqlite3.SQLITE_BUSY: "Another program is holding the file",
    sqlite3.SQLITE_PROTOCOL: "Another program is holding the file",
    sqlite3.SQLITE_NOMEM: "The computer is out of memory",
}
SYSTEM_CAUSES = {errno.ENOSPC: DISK_FULL, errno.EDQUOT: DISK_FULL, errno.EROFS: READ_ONLY}


class StoreError(Refusal):
    """The saved games could not be read or written."""


class Newer(StoreError):
    """The file was written by a later release, so this one must leave it alone."""

    def __init__(self, path: Path | str) -> None:
        super().__init__(f"{path} was saved by a newer Hornswaggler. Update this one to open it")


class OutOfStep(StoreError):
    """The game on the disk is no longer the one on the table."""


class Damaged(Exception):
    """What was read is not what was written. The store answers it with a rescue."""


# SQLite quotes a damaged schema in its message, which Python may then fail to decode.
FAULTS = (Damaged, sqlite3.Error, OSError, UnicodeDecodeError, MemoryError)


def disk_trouble(error: BaseException) -> str | None:
    """What is wrong with the disk, in words. None if the error means damage to the file instead."""
    if isinstance(error, OSError):
        return SYSTEM_CAUSES.get(error.errno or 0, error.strerror or str(error))
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return _SQLITE_CAUSES.get(primary_code)
