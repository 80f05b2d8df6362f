"""Copies of the whole database, made as play goes on. Each is checked before it counts.

They never take the room that saves need, and only a copy that adds nothing is ever removed.
"""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import Thread

from companion.disk import flush, is_exposed, keep_private
from companion.language.phrases import Message, Phrase
from companion.store.errors import FAULTS, MAY_BE_FAILING, Newer, disk_trouble
from companion.store.files import discard, open_to_copy, open_to_read, write_copy
from companion.store.reader import Reader
from companion.store.shelf import Shelf
from companion.store.sources import Source, open_source

KEPT = 3
EVERY_SAVES = 50
ROOM_FOR_SAVES = 1_000_000  # bytes that a copy leaves free on the games' disk
_NAME = re.compile(r"([1-9][0-9]*)(-[0-9a-f]{8})?\.sqlite3")
# Note: "One" is a backup.
_NO_ROOM = Phrase("There is no room for one: make some room on the disk")
_NOT_READ_BACK = Phrase("What is written in {folder} does not read back. Its disk may be failing")


def backups_folder(path: Path) -> Path:
    return path.parent / "backups"


def backups_of(path: Path) -> list[Path]:
    """The files with names like ours, newest first by their last save. A Pi may not know the date."""
    try:
        named = [file for file in backups_folder(path).iterdir() if _NAME.fullmatch(file.name)]
        return sorted(filter(Path.is_file, named), key=lambda file: (-_save_in_name(file), file.name))
    except OSError:
        return []


def saves_not_backed_up(path: Path, last_save: int) -> int:
    return last_save - next((save for save in map(_save_in_name, backups_of(path)) if save <= last_save), 0)


def _save_in_name(file: Path) -> int:
    return int(file.stem.partition("-")[0])


def _is_ours(backup: Source) -> bool:
    """Whether it is what its name says. Somebody's own 20250101.sqlite3 is not."""
    return backup.is_sealed and backup.is_whole and backup.last_save == _save_in_name(backup.path)


@contextmanager
def open_backups(path: Path, refuses_newer: bool = False) -> Iterator[list[Source]]:
    """Those that are ours, or that are too old or too damaged to tell. Newest first."""
    with ExitStack() as opened:
        backups = []
        for file in backups_of(path):
            try:
                backup = opened.enter_context(closing(open_source(file, with_log=False)))
            except Newer:
                if refuses_newer:  # the newer release's games are all that there is
                    raise
                continue
            if _is_ours(backup) or not (backup.is_sealed and backup.is_whole):
                backups.append(backup)
        yield backups


def obstacle(path: Path) -> Message | None:
    """Why a backup of the file at `path` could not be made, as far as looking can tell."""
    folder = backups_folder(path)
    try:
        if os.path.lexists(folder) and not folder.is_dir():
            return Phrase(
                "{folder} does not lead to a folder. If it is on a memory stick, plug that in", folder=folder
            )
        if folder.is_dir() and not os.access(folder, os.W_OK | os.X_OK):
            return Phrase("{folder} cannot be written to", folder=folder)
        could_be_freed = sum(old.stat().st_size for old in backups_of(path)[1:])
        return _NO_ROOM if _room_wanted(path) > could_be_freed else None
    except OSError as error:
        cause = disk_trouble(error) or MAY_BE_FAILING
        return Phrase("{folder} cannot be used. {cause}", folder=folder, cause=cause)


def _room_wanted(path: Path) -> int:
    """How many more bytes must be free before a backup is made."""
    folder = backups_folder(path) if backups_folder(path).exists() else path.parent
    for_saves = ROOM_FOR_SAVES if folder.stat().st_dev == path.stat().st_dev else 0
    return path.stat().st_size + for_saves - shutil.disk_usage(folder).free


class Backups:
    """The maker of backups. It has a thread and a connection of its own, so that no action waits for it."""

    def __init__(self, path: Path) -> None:
        self.found_damage = False  # in the database. The store looks at this, and starts a rescue
        self.trouble: Message | None = None  # why there can be no backup, until there has been one
        self._path = path
        self._saves_since = 0
        self._is_due = False
        self._thread: Thread | None = None

    def begin(self, last_save: int) -> None:
        """Take up the count where the last run left it, and keep what that run made from other users."""
        self._saves_since = saves_not_backed_up(self._path, last_save) if last_save else 0
        self.trouble = obstacle(self._path)
        if not backups_folder(self._path).is_symlink() and backups_folder(self._path).is_dir():
            keep_private(backups_folder(self._path))  # a backup that is past reading still has secrets in it
        if exposed := [file for file in backups_of(self._path) if is_exposed(file)]:
            with open_backups(self._path) as backups:
                ours = {backup.path for backup in backups if backup.tips or backup.remembered}
            keep_private(*ours.intersection(exposed))

    def note_save(self, is_milestone: bool) -> None:
        self._saves_since += 1
        self._is_due = self._is_due or is_milestone or self._saves_since >= EVERY_SAVES
        if self._is_due and not (self._thread and self._thread.is_alive()):
            self._saves_since, self._is_due = 0, False
            self._thread = Thread(target=self._back_up, name="backup", daemon=True)
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def finish(self) -> None:
        """Back up whatever has not been."""
        self.wait()
        if self._saves_since or self._is_due:
            self._saves_since, self._is_due = 0, False
            self._back_up()

    def give_way(self, at_least: int = 0) -> bool:
        """On a full disk, free some of the room that backups take, if they take this much. True if it did."""
        if self._thread and self._thread.is_alive():
            self._thread.join()
            return True
        with suppress(*FAULTS):
            here = [file for file in backups_of(self._path) if file.stat().st_dev == self._path.stat().st_dev]
            is_full = shutil.disk_usage(self._path.parent).free < ROOM_FOR_SAVES
            if is_full and sum(file.stat().st_size for file in here) > at_least:
                with _checked(self._path) as reader:
                    spares = self._spares(reader, keeping=0)
                for spare in spares:
                    spare.unlink()
                    self.trouble = _NO_ROOM
                    return True
        return False

    def _back_up(self) -> None:
        draft = backups_folder(self._path) / ".hornswaggler-unfinished"
        try:
            self.trouble = obstacle(self._path) or self._make(draft)
        except (*FAULTS, Newer) as error:
            cause = disk_trouble(error)
            if cause is None and self._is_damaged():
                self.found_damage = True
            else:
                self.trouble = cause or _NOT_READ_BACK.given(folder=draft.parent)
        finally:
            discard(draft)

    def _make(self, draft: Path) -> Message | None:
        if _room_wanted(self._path) > 0:
            self._prune(_checked(self._path), keeping=1)
        if _room_wanted(self._path) > 0:
            return _NO_ROOM
        with closing(open_to_copy(self._path)) as db:
            write_copy(db, draft)
        with _checked(draft) as reader:
            save = reader.last_save()
        # No two have one name, so that copying one folder over another overwrites no backup.
        backup = draft.replace(draft.with_name(f"{save}-{os.urandom(4).hex()}.sqlite3"))
        flush(draft.parent)
        self._prune(_reading(backup), KEPT)
        return None

    def _prune(self, sound: AbstractContextManager[Reader], keeping: int) -> None:
        with sound as reader:
            spares = self._spares(reader, keeping)
        for spare in spares:
            with suppress(PermissionError):  # Windows keeps a file that any program has open, until next time
                spare.unlink()

    def _is_damaged(self) -> bool:
        try:
            with _checked(self._path):
                return False
        except FAULTS as error:
            return disk_trouble(error) is None

    def _spares(self, sound: Reader, keeping: int) -> list[Path]:
        """Our backups, but for the newest few, that have no game or branch which a sound copy lacks.

        Oldest first. One that cannot be read well enough to tell is not among them.
        """
        shelf = Shelf(sound)
        with open_backups(self._path) as backups:
            return [
                old.path
                for old in reversed(list(filter(_is_ours, backups))[keeping:])
                if not any(shelf.lacks(tip) for tip in old.tips.values() if not tip.is_deleted)
            ]


@contextmanager
def _reading(file: Path) -> Iterator[Reader]:
    with closing(open_to_read(file)) as db:
        yield Reader(db, file)


@contextmanager
def _checked(file: Path) -> Iterator[Reader]:
    with _reading(file) as reader:
        reader.check_everything()
        yield reader
