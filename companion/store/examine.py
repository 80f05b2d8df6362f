"""The first look at the saved games. It writes nothing, so damage and newer files stay as they were."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from companion.store.backups import last_backed_up
from companion.store.errors import FAULTS, Newer, StoreError, disk_trouble
from companion.store.files import free_folder_name, has_a_log, open_to_read, replacement_of
from companion.store.formats import FORMAT, format_of
from companion.store.mark import read_mark
from companion.store.reader import Reader
from companion.store.rebuild import Opened, new_database, rebuild
from companion.store.rows import Catalogue, Remembered

_SMALLEST_DATABASE = 512


def examine(path: Path, is_damaged: bool = False) -> Opened:
    """Open the file if it is sound and up to date. Otherwise rebuild it in memory."""
    if is_damaged:
        return rebuild(path, "damaged")
    # Read first, because an app that is running can only take the file further than this.
    last_known_save = max(read_mark(path).saved, last_backed_up(path))
    try:
        return _examine(path, last_known_save)
    except FAULTS as error:
        cause = disk_trouble(error)
        # An I/O error can also be one bad sector, or a damaged page number.
        if cause and getattr(error, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_IOERR:
            raise StoreError(f"Cannot read the saved games in {path}. {cause}") from error
    return rebuild(path, "damaged")


def _examine(path: Path, last_known_save: int) -> Opened:
    file = replacement_of(path) or path
    if not file.exists():
        return rebuild(path, "missing") if last_known_save or has_a_log(path) else _empty(path)
    with ExitStack() as unless_sound:
        db = unless_sound.enter_context(closing(open_to_read(file)))
        db.execute("BEGIN")  # so that every read sees the same moment
        version = format_of(db)
        if version is not None and version > FORMAT:
            raise Newer(path)
        if version == FORMAT:
            reader = Reader(db, path)
            reader.check_the_start()
            if reader.last_save() >= last_known_save:
                unless_sound.pop_all()
                return Opened(db)
        is_blank = version == 0 and db.execute("SELECT count(*) FROM sqlite_master").fetchone() == (0,)
    if version == FORMAT:
        return rebuild(path, "behind")
    if version:
        return rebuild(path, None)
    is_cut_short = 0 < file.stat().st_size < _SMALLEST_DATABASE
    if is_blank and not (last_known_save or has_a_log(path) or is_cut_short):
        return _empty(path)
    return rebuild(path, "damaged")


def _empty(path: Path) -> Opened:
    return Opened(new_database(Catalogue(), Remembered()), free_folder_name(path, "blank"))
