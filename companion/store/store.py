"""The saved games and the bank's preferences. Every write is one transaction that survives a power cut."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from companion.game.history import Entry
from companion.game.opening import Opening
from companion.language.phrases import tr
from companion.refusal import Refusal
from companion.store.database import Database
from companion.store.errors import OutOfStep, StoreError
from companion.store.formats import FILE_NAME
from companion.store.mark import Mark, write_mark
from companion.store.preferences import Preferences
from companion.store.progress import Progress, SavedGame
from companion.store.reader import Reader
from companion.store.rows import (
    ONLY_ROW,
    USB_ROW,
    Bookmark,
    Catalogue,
    Heading,
    Remembered,
    add_entry,
    put_row,
)
from companion.store.usb_pads import UsbPads

T = TypeVar("T")

GRACE = 10  # how many new games it takes to clear a deleted one


class Store(Database):
    """The file at `path`, migrated or rescued if it needs to be. With no path, nothing is kept."""

    def __init__(self, path: Path | None = None, read_only: bool = False) -> None:
        super().__init__(path, read_only)
        self._mark = Mark()

    @classmethod
    def reading(cls, path: Path) -> "Store":
        """A store for looking only. It writes nothing, and works while the app is running."""
        return cls(path, read_only=True)

    def preferences(self) -> Preferences:
        return self.read(Reader.remembered).preferences

    def usb_pads(self) -> UsbPads | None:
        """What was learnt of the USB buttons. None if that is damaged."""
        return self.read(Reader.usb_pads)

    def games(self, deleted: bool = False) -> tuple[SavedGame, ...]:
        """The games, or those that were deleted and can be brought back. The one played last is first."""
        bookmarks = self.read(lambda reader: [b for b in reader.bookmarks() if bool(b.grace) == deleted])
        bookmarks.sort(key=lambda bookmark: bookmark.played, reverse=True)
        return tuple(SavedGame(b.game, _local_time(b.started), b.length, b.progress) for b in bookmarks)

    def load(self, game: int) -> tuple[Opening, Progress, list[Entry]]:
        opening, bookmark, entries = self.read(lambda reader: reader.game(_listed(reader, game)))
        return opening, bookmark.progress, entries

    def add_game(self, opening: Opening, progress: Progress, preferences: Preferences) -> int:
        key = os.urandom(12).hex()
        started = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S}"

        def work(reader: Reader, save: int) -> Bookmark:
            catalogue = _after_a_new_game(reader, save)
            game = catalogue.last_id + 1
            catalogue = replace(catalogue, saved=save, last_id=game, games={**catalogue.games, game: key})
            put_row(reader.db, "catalogue", ONLY_ROW, catalogue)
            put_row(reader.db, "memory", ONLY_ROW, Remembered(save, preferences))
            seal = put_row(reader.db, "games", game, Heading(key, started, Raw(msgspec.json.encode(opening))))
            return Bookmark(
                game, key, started, played=save, saved=save, length=0, last_seal=seal, progress=progress
            )

        return self._save_game(work, is_milestone=True).game

    def append(
        self, game: int, number: int, entry: Entry, progress: Progress, preferences: Preferences | None
    ) -> None:
        """Add a game's entry of this number, with the preferences if that has changed."""

        def work(reader: Reader, save: int) -> Bookmark:
            bookmark = _bookmark_at(reader, game, number - 1)
            seal = add_entry(reader.db, game, number, msgspec.json.encode(entry), bookmark.last_seal)
            if preferences:
                put_row(reader.db, "memory", ONLY_ROW, Remembered(save, preferences))
            return replace(bookmark, length=number, last_seal=seal, progress=progress)

        self._save_game(work, is_milestone=progress.over)

    def save_progress(self, game: int, length: int, progress: Progress) -> None:
        """Keep a game's clock, and put the game first in the list. A deleted one is so brought back."""

        def work(reader: Reader, save: int) -> Bookmark:
            return replace(_bookmark_at(reader, game, length), progress=progress)

        self._save_game(work)

    def retitle(self, game: int, title: str) -> None:
        """Name a game. It keeps its place in the list."""

        def work(reader: Reader, save: int) -> None:
            bookmark = reader.bookmark(_listed(reader, game))
            progress = replace(bookmark.progress, title=title)
            put_row(reader.db, "progress", game, replace(bookmark, saved=save, progress=progress))

        self.save(work)

    def remember(self, preferences: Preferences, is_milestone: bool = False) -> None:
        def work(reader: Reader, save: int) -> None:
            put_row(reader.db, "memory", ONLY_ROW, Remembered(save, preferences))

        self.save(work, is_milestone)

    def keep_usb_pads(self, pads: UsbPads) -> None:
        def work(reader: Reader, save: int) -> None:
            put_row(reader.db, "catalogue", ONLY_ROW, replace(reader.catalogue(), saved=save))
            put_row(reader.db, "memory", USB_ROW, pads)

        self.save(work, is_milestone=True)

    def delete(self, game: int) -> None:
        """Take a game off the list. Opening it brings it back, until GRACE more have been started."""

        def work(reader: Reader, save: int) -> None:
            bookmark = reader.bookmark(_listed(reader, game))
            put_row(reader.db, "progress", game, replace(bookmark, saved=save, grace=GRACE))

        self.save(work, is_milestone=True)

    def forget_rescue(self) -> None:
        """The family has been told of the last rescue."""
        told = self.rescue

        def work(reader: Reader, save: int) -> None:
            catalogue = reader.catalogue()
            # This very write may have led to another rescue.
            untold = None if catalogue.rescue == told else catalogue.rescue
            put_row(reader.db, "catalogue", ONLY_ROW, replace(catalogue, saved=save, rescue=untold))

        with suppress(StoreError):  # on a bad disk they are only told again at the next start
            if not self.cannot_save:
                self.save(work)
        if self.rescue == told:
            self.rescue = None

    def save(self, work: Callable[[Reader, int], T], is_milestone: bool = False) -> T:
        """Some work on the store's own rows, as one transaction. It must store the number that it gets."""
        result = self._write(work, is_milestone)
        self._leave_mark(replace(self._mark, saved=self.last_save))
        return result

    def _save_game(self, work: Callable[[Reader, int], Bookmark], is_milestone: bool = False) -> Bookmark:
        """A save whose work ends in a new bookmark for its game, which goes to the top of the list."""

        def with_bookmark(reader: Reader, save: int) -> Bookmark:
            bookmark = replace(work(reader, save), played=save, saved=save, grace=0)
            put_row(reader.db, "progress", bookmark.game, bookmark)
            return bookmark

        bookmark = self._write(with_bookmark, is_milestone)
        self._leave_mark(Mark(bookmark.saved, bookmark.key, bookmark.length))
        return bookmark

    def _leave_mark(self, mark: Mark) -> None:
        self._mark = mark
        if self.path:
            write_mark(self.path, mark)


def _after_a_new_game(reader: Reader, save: int) -> Catalogue:
    """Count a new game against each deleted one, and clear those whose time is up."""
    catalogue = reader.catalogue()
    games, cleared = dict(catalogue.games), dict(catalogue.cleared)
    for old in [bookmark for bookmark in reader.bookmarks() if bookmark.grace]:
        if old.grace > 1:
            put_row(reader.db, "progress", old.game, replace(old, saved=save, grace=old.grace - 1))
            continue
        cleared[games.pop(old.game)] = max(old.length, cleared.get(old.key, 0))
        reader.db.execute("DELETE FROM entries WHERE game = ?", (old.game,))
        reader.db.execute("DELETE FROM games WHERE id = ?", (old.game,))
        reader.db.execute("DELETE FROM progress WHERE id = ?", (old.game,))
    return replace(catalogue, games=games, cleared=cleared)


def preferences_in(data_dir: Path) -> Preferences:
    """For whoever has not opened the saved games. They are the usual ones if those cannot be read."""
    with suppress(Refusal), closing(Store.reading(data_dir / FILE_NAME)) as store:
        return store.preferences()
    return Preferences()


def _listed(reader: Reader, game: int) -> int:
    """The game's id, if the file has it. Reading one that was cleared would look like damage."""
    if game not in reader.catalogue().games:
        raise StoreError(tr("That game is no longer saved"))
    return game


def _bookmark_at(reader: Reader, game: int, length: int) -> Bookmark:
    """A game's bookmark, if the game is as long as the table thinks."""
    bookmark = reader.bookmark(game)
    if bookmark.length != length:
        raise OutOfStep(
            tr("The saved game has changed, so it has been opened again. Have a look before you go on")
        )
    return bookmark


def _local_time(utc: str) -> str:
    return f"{datetime.fromisoformat(utc).replace(tzinfo=UTC).astimezone():%Y-%m-%d %H:%M:%S}"
