"""Copies of the whole database, made as play goes on. Each is checked before it counts."""

from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

from companion.store.errors import FAULTS, Newer, disk_trouble
from companion.store.files import discard, flush, open_to_copy, open_to_read, write_copy
from companion.store.reader import Reader
from companion.store.rows import Bookmark, Catalogue
from companion.store.sources import open_source

KEPT = 3
EVERY_SAVES = 50


def backups_of(path: Path) -> list[Path]:
    """Newest first. Each is named for the last save in it, since a Pi may not know the date."""
    found = (path.parent / "backups").glob("[0-9]*.sqlite3")
    return sorted((copy for copy in found if copy.stem.isdecimal()), key=lambda copy: -int(copy.stem))


def last_backed_up(path: Path) -> int:
    """The number of the last save that a backup has."""
    return max((int(backup.stem) for backup in backups_of(path)), default=0)


class Backups:
    """The maker of backups. It has a thread and a connection of its own, so that no action waits for it."""

    def __init__(self, path: Path) -> None:
        self.found_damage = False  # in the database. The store looks at this, and starts a rescue
        self._path = path
        self._saves_since = 0
        self._thread: Thread | None = None

    def note_save(self, is_milestone: bool) -> None:
        self._saves_since += 1
        is_busy = self._thread is not None and self._thread.is_alive()
        if (is_milestone or self._saves_since >= EVERY_SAVES) and not is_busy:
            self._saves_since = 0
            self._thread = Thread(target=self._back_up, name="backup", daemon=True)
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def finish(self) -> None:
        """Back up whatever has not been."""
        self.wait()
        if self._saves_since:
            self._saves_since = 0
            self._back_up()

    def _back_up(self) -> None:
        draft = self._path.parent / "backups" / "unfinished"
        try:
            with closing(open_to_copy(self._path)) as db:
                write_copy(db, draft, "DELETE")
            with closing(open_to_read(draft)) as copy:
                reader = Reader(copy, self._path)
                reader.check_everything()
                save, catalogue, bookmarks = reader.last_save(), reader.catalogue(), reader.bookmarks()
            draft.replace(draft.with_name(f"{save}.sqlite3"))
            flush(draft.parent)
            for old in backups_of(self._path)[KEPT:]:
                if _adds_nothing(old, catalogue, bookmarks):
                    old.unlink()
        except FAULTS as error:
            if disk_trouble(error) is None:
                self.found_damage = True
        finally:
            discard(draft)  # on a full disk the game needs the room more


def _adds_nothing(old: Path, catalogue: Catalogue, bookmarks: list[Bookmark]) -> bool:
    """Whether every game in an old backup is in the new one, at least as far on, or was deleted.

    A backup that cannot be read well enough to tell is kept.
    """
    lengths = {bookmark.key: bookmark.length for bookmark in bookmarks}
    with suppress(Newer), closing(open_source(old)) as source:
        return source.is_whole and all(
            key in catalogue.deleted or lengths.get(key, -1) >= bookmark.length
            for key, bookmark in source.bookmarks.items()
        )
    return False
