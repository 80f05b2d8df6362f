"""The saved games and the bank's preferences. Every write is one transaction that survives a power cut."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from companion.game.history import Entry
from companion.game.opening import Opening
from companion.store.database import Database
from companion.store.errors import OutOfStep, StoreError
from companion.store.mark import Mark, write_mark
from companion.store.preferences import Preferences
from companion.store.progress import Progress, SavedGame
from companion.store.reader import Reader
from companion.store.rows import ONLY_ROW, USB_ROW, Bookmark, Heading, Remembered, Rescue, add_entry, put_row
from companion.store.usb_pads import UsbPads

_GONE = "That game is no longer saved"


class Store:
    """The file at `path`, migrated or rescued if it needs to be. With no path, nothing is kept."""

    def __init__(self, path: Path | None = None, read_only: bool = False) -> None:
        self.path = path
        self._database = Database(path, read_only)
        self._mark = Mark()

    @classmethod
    def reading(cls, path: Path) -> "Store":
        """A store for looking only. It writes nothing, and works while the app is running."""
        return cls(path, read_only=True)

    @property
    def rescue(self) -> Rescue | None:
        """The last rescue, until `forget_rescue`."""
        return self._database.rescue

    @property
    def cannot_save(self) -> str | None:
        """What was wrong with the disk when the file was opened. Each write tries it again."""
        return self._database.cannot_save

    def close(self) -> None:
        self._database.close()

    def preferences(self) -> Preferences:
        return self._database.read(Reader.remembered).preferences

    def usb_pads(self) -> UsbPads | None:
        """What was learnt of the USB buttons. None if that is damaged."""
        return self._database.read(Reader.usb_pads)

    def games(self) -> tuple[SavedGame, ...]:
        """Every game, with the one played last first."""
        bookmarks = self._database.read(Reader.bookmarks)
        return tuple(SavedGame(b.game, _local_time(b.started), b.length, b.progress) for b in bookmarks)

    def load(self, game: int) -> tuple[Opening, Progress, list[Entry]]:
        def work(reader: Reader) -> tuple[Opening, Bookmark, list[Entry]]:
            if game not in reader.catalogue().games:
                raise StoreError(_GONE)
            return reader.game(game)

        opening, bookmark, entries = self._database.read(work)
        return opening, bookmark.progress, entries

    def add_game(self, opening: Opening, progress: Progress, preferences: Preferences) -> int:
        key = os.urandom(12).hex()
        started = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S}"

        def work(reader: Reader, save: int) -> Bookmark:
            catalogue = reader.catalogue()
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
            return replace(
                bookmark, played=save, saved=save, length=number, last_seal=seal, progress=progress
            )

        self._save_game(work, is_milestone=progress.over)

    def save_progress(self, game: int, length: int, progress: Progress) -> None:
        """Keep a game's clock, and put the game first in the list."""

        def work(reader: Reader, save: int) -> Bookmark:
            return replace(_bookmark_at(reader, game, length), played=save, saved=save, progress=progress)

        self._save_game(work)

    def retitle(self, game: int, title: str) -> None:
        """Name a game. It keeps its place in the list."""

        def work(reader: Reader, save: int) -> None:
            if game not in reader.catalogue().games:
                raise StoreError(_GONE)
            bookmark = reader.bookmark(game)
            progress = replace(bookmark.progress, title=title)
            put_row(reader.db, "progress", game, replace(bookmark, saved=save, progress=progress))

        self._save(work)

    def remember(self, preferences: Preferences) -> None:
        self._save(lambda reader, save: put_row(reader.db, "memory", ONLY_ROW, Remembered(save, preferences)))

    def keep_usb_pads(self, pads: UsbPads) -> None:
        def work(reader: Reader, save: int) -> None:
            put_row(reader.db, "catalogue", ONLY_ROW, replace(reader.catalogue(), saved=save))
            put_row(reader.db, "memory", USB_ROW, pads)

        self._save(work, is_milestone=True)

    def delete(self, game: int) -> None:
        def work(reader: Reader, save: int) -> None:
            catalogue = reader.catalogue()
            if game not in catalogue.games:
                raise StoreError(_GONE)
            others = {other: key for other, key in catalogue.games.items() if other != game}
            deleted = (*catalogue.deleted, catalogue.games[game])
            put_row(
                reader.db,
                "catalogue",
                ONLY_ROW,
                replace(catalogue, saved=save, games=others, deleted=deleted),
            )
            reader.db.execute("DELETE FROM entries WHERE game = ?", (game,))
            reader.db.execute("DELETE FROM games WHERE id = ?", (game,))
            reader.db.execute("DELETE FROM progress WHERE id = ?", (game,))

        self._save(work, is_milestone=True)

    def forget_rescue(self) -> None:
        """The family has been told of the last rescue."""
        told = self.rescue

        def work(reader: Reader, save: int) -> None:
            catalogue = reader.catalogue()
            if catalogue.rescue == told:  # this very write may have led to another
                put_row(reader.db, "catalogue", ONLY_ROW, replace(catalogue, saved=save, rescue=None))
            else:
                put_row(reader.db, "catalogue", ONLY_ROW, replace(catalogue, saved=save))

        with suppress(StoreError):  # on a bad disk they are only told again at the next start
            if not self.cannot_save:
                self._save(work)
        if self.rescue == told:
            self._database.rescue = None

    def _save_game(self, work: Callable[[Reader, int], Bookmark], is_milestone: bool = False) -> Bookmark:
        """A save whose work ends in a new bookmark for its game."""

        def with_bookmark(reader: Reader, save: int) -> Bookmark:
            bookmark = work(reader, save)
            put_row(reader.db, "progress", bookmark.game, bookmark)
            return bookmark

        bookmark = self._database.write(with_bookmark, is_milestone)
        self._leave_mark(Mark(bookmark.saved, bookmark.key, bookmark.length))
        return bookmark

    def _save(self, work: Callable[[Reader, int], object], is_milestone: bool = False) -> None:
        self._database.write(work, is_milestone)
        self._leave_mark(replace(self._mark, saved=self._database.last_save))

    def _leave_mark(self, mark: Mark) -> None:
        self._mark = mark
        if self.path:
            write_mark(self.path, mark)


def _bookmark_at(reader: Reader, game: int, length: int) -> Bookmark:
    """A game's bookmark, if the game is as long as the table thinks."""
    bookmark = reader.bookmark(game)
    if bookmark.length != length:
        raise OutOfStep(
            "The saved game has changed, so it has been opened again. Have a look before you go on"
        )
    return bookmark


def _local_time(utc: str) -> str:
    return f"{datetime.fromisoformat(utc).replace(tzinfo=UTC).astimezone():%Y-%m-%d %H:%M:%S}"
