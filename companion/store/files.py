"""The database as files: connecting to it, and putting a new one in its place."""

import errno
import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from companion.store.errors import Damaged
from companion.store.formats import FORMAT

# Pages are written once and seldom read again, so a larger cache would only grow with the game.
_SETTINGS = "PRAGMA cache_size=-128; PRAGMA cell_size_check=ON"
_ENDINGS = ("-journal", "-wal", "-shm", "")  # SQLite's own files, and last the database itself
_ROOM_FOR_A_SAVE = 32_768
_LOG_HEADER = 32
_READY = ".ready."  # a finished replacement is named FILE.ready.FOLDER, for where the old file goes


def connect(address: str) -> sqlite3.Connection:
    # Opened by the thread that starts the app, then used by the banker's alone.
    db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    db.text_factory = bytes  # seals are over bytes, and damaged text need not be UTF-8
    return db


def _prepared(path: Path, how: str, settings: str = "") -> sqlite3.Connection:
    db = connect(f"{path.absolute().as_uri()}?{how}")
    try:
        db.executescript(f"{settings}; {_SETTINGS}")
    except BaseException:
        db.close()
        raise
    return db


def open_to_read(path: Path) -> sqlite3.Connection:
    """A connection that changes no saved data, and that works on a full or read-only disk."""
    if Path(f"{path}-journal").exists():
        # Release 1 was cut off as it made this file, which must be rolled back even to be read.
        return _prepared(path, "mode=rw")
    if not has_a_log(path):
        return _prepared(path, "mode=ro&immutable=1")
    if os.access(f"{path}-shm", os.W_OK):
        # The app may be running, so share its index of the log. A full disk has no room to remake that.
        with suppress(sqlite3.OperationalError):
            return _prepared(path, "mode=ro")
    # These make SQLite index the log in memory.
    return _prepared(path, "mode=ro&vfs=unix-none", "PRAGMA locking_mode=EXCLUSIVE")


def open_to_copy(path: Path) -> sqlite3.Connection:
    """A second connection to a file that this process is writing."""
    return _prepared(path, "mode=rw")


def open_to_write(path: Path) -> sqlite3.Connection:
    """A connection that has proved itself by a write, so that a bad disk is known at the start."""
    _require_room(path)
    trial = f"PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA user_version={FORMAT}"
    try:
        return _prepared(path, "mode=rw", trial)
    except sqlite3.Error as error:
        if not all(os.access(file, os.W_OK) for file in (path.parent, *files_of(path))):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS)) from error
        if error.sqlite_errorcode == sqlite3.SQLITE_READONLY:
            raise Damaged from error  # one byte of the header can make a file read-only
        raise


def _require_room(path: Path) -> None:
    """Raise if the disk is full. SQLite's log may have just enough slack to hide that."""
    trial = Path(f"{path}.trial")
    try:
        trial.write_bytes(bytes(_ROOM_FOR_A_SAVE))
    finally:
        discard(trial)


def has_a_log(path: Path) -> bool:
    """Whether the write-ahead log has more than its header."""
    try:
        return Path(f"{path}-wal").stat().st_size > _LOG_HEADER
    except FileNotFoundError:
        return False


def files_of(path: Path) -> list[Path]:
    return [file for ending in _ENDINGS if (file := Path(f"{path}{ending}")).exists()]


def write_copy(db: sqlite3.Connection, draft: Path, journal_mode: str) -> None:
    """Write a whole database to a scratch file, and wait until it is on the disk."""
    draft.parent.mkdir(parents=True, exist_ok=True)
    discard(draft)
    draft.touch()  # if the disk is read-only, this says so more plainly than SQLite would
    with closing(_prepared(draft, "mode=rw", "PRAGMA journal_mode=OFF")) as copy:
        db.backup(copy)
        copy.execute(f"PRAGMA journal_mode={journal_mode}")
    flush(draft)


def discard(draft: Path) -> None:
    for file in files_of(draft):
        with suppress(OSError):
            file.unlink()


def flush(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def free_folder_name(path: Path, stem: str) -> str:
    return next(name for number in count(1) if not path.with_name(name := f"{stem}-{number}").exists())


def replace_file(path: Path, db: sqlite3.Connection, keep_in: str) -> None:
    """Make `db` the file at `path`, and move what was there into the folder `keep_in`.

    One rename makes the replacement count. A kill before it changes nothing, and after it
    `finish_replacing` can do the rest at any later start.
    """
    draft = Path(f"{path}.unfinished")
    try:
        write_copy(db, draft, "WAL")
        draft.replace(f"{path}{_READY}{keep_in}")
    finally:
        discard(draft)
    flush(path.parent)
    finish_replacing(path)


def replacement_of(path: Path) -> Path | None:
    """A finished replacement that a kill kept from taking the file's place."""
    if not path.parent.is_dir():
        return None
    return next((file for file in path.parent.iterdir() if file.name.startswith(path.name + _READY)), None)


def finish_replacing(path: Path) -> None:
    replacement = replacement_of(path)
    if replacement is None:
        return
    kept = path.with_name(replacement.name.removeprefix(path.name + _READY))
    for file in files_of(path):
        kept.mkdir(exist_ok=True)
        file.replace(kept / file.name)
        flush(kept)
    flush(path.parent)  # the old log must be gone before the new file comes
    replacement.replace(path)
    flush(path.parent)
