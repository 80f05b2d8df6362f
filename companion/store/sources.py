"""Whatever can still be read from one copy of the saved games, in any released format.

A source never writes, and damage never makes it raise: a row that cannot be read is simply not there.
To migrate from a format is to have a source for it here.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from companion.game.opening import Opening
from companion.store.errors import FAULTS, Newer
from companion.store.files import open_to_read
from companion.store.formats import FORMAT, format_of
from companion.store.preferences import Preferences
from companion.store.progress import Progress
from companion.store.reader import Reader, has_sound_pages
from companion.store.rows import Bookmark, Catalogue, Heading, Remembered
from companion.store.usb_pads import UsbPads


class StoredEntry(Struct, frozen=True):
    """An entry as it was found."""

    body: bytes
    seal: int | None  # format 1 has none


class Source:
    """A copy with nothing readable in it. Its subclasses fill it in."""

    is_sealed = True

    def __init__(self, db: sqlite3.Connection | None = None) -> None:
        self._db = db
        self.catalogue: Catalogue | None = None
        self.remembered: Remembered | None = None
        self.usb_pads: UsbPads | None = None
        self.ids: dict[str, int] = {}  # by each game's key, like the next two
        self.headings: dict[str, bytes] = {}
        self.bookmarks: dict[str, Bookmark] = {}

    @property
    def is_whole(self) -> bool:
        """Whether it knows its settings, which games it should have, and how far each has got."""
        if self.catalogue is None or self.remembered is None:
            return False
        return all(key in self.bookmarks for key in self.catalogue.games.values())

    def entries(self, game: int) -> dict[int, StoredEntry]:
        """A game's entries by number, as far as a scan gets before any damage stops it."""
        return self._entries("game = ?", game)

    def entry(self, game: int, number: int) -> StoredEntry | None:
        """One entry, which may lie beyond the damage."""
        return self._entries("game = ? AND number = ?", game, number).get(number)

    def close(self) -> None:
        if self._db:
            self._db.close()

    def _entries(self, which: str, *values: int) -> dict[int, StoredEntry]:
        seal_column = "coalesce(seal, -1)" if self.is_sealed else "NULL"
        rows = self._rows(f"SELECT number, body, {seal_column} FROM entries WHERE {which}", *values)
        return {number: StoredEntry(body, seal) for number, body, seal in rows if isinstance(body, bytes)}

    def _rows(self, query: str, *values: int) -> Iterator[Any]:
        if self._db:
            with suppress(*FAULTS):
                yield from self._db.execute(query, values)

    def _ids_in(self, table: str) -> set[int]:
        """From both ends, to reach the rows on either side of a bad page."""
        scans = (self._rows(f"SELECT rowid FROM {table} ORDER BY rowid {way}") for way in ("ASC", "DESC"))
        return {row_id for scan in scans for (row_id,) in scan}


class SealedSource(Source):
    """A copy in format 2."""

    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        super().__init__(db)
        reader = Reader(db, path)
        with suppress(*FAULTS):
            self.catalogue = reader.catalogue()
            self.ids = {key: game for game, key in self.catalogue.games.items()}
        with suppress(*FAULTS):
            self.remembered = reader.remembered()
        with suppress(*FAULTS):
            self.usb_pads = reader.usb_pads()
        for game in sorted({*self.ids.values(), *self._ids_in("games"), *self._ids_in("progress")}):
            with suppress(*FAULTS):
                bookmark = reader.bookmark(game)
                self.bookmarks[bookmark.key] = bookmark
                self.ids.setdefault(bookmark.key, game)
            with suppress(*FAULTS):
                body = reader.sealed_body("games", game)
                heading: Heading = reader.decoded(body, Heading)
                reader.decoded(bytes(heading.opening), Opening)
                self.headings[heading.key] = body
                self.ids.setdefault(heading.key, game)


class FirstFormatSource(Source):
    """A copy in format 1. It has no seals, so a row counts as sound if it makes sense."""

    is_sealed = False
    _NONSENSE = (ValueError, TypeError, AttributeError, LookupError, msgspec.DecodeError)

    def __init__(self, db: sqlite3.Connection) -> None:
        super().__init__(db)
        games = sorted(self._ids_in("games") | self._ids_in("progress"))
        for game in games:
            with suppress(*self._NONSENSE):
                self._read_game(game)
        with suppress(*self._NONSENSE):
            for (body,) in self._rows("SELECT body FROM memory"):
                self.remembered = Remembered(0, msgspec.json.decode(body, type=Preferences))
        with suppress(*FAULTS, *self._NONSENSE):
            if has_sound_pages(db) and len(self.headings) == len(games):
                (last_id,) = db.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()
                self.catalogue = Catalogue(0, int(last_id), {game: key for key, game in self.ids.items()})
                if not games and db.execute("SELECT count(*) FROM memory").fetchone() == (0,):
                    self.remembered = Remembered()  # the row is only made by the first save

    def _read_game(self, game: int) -> None:
        [(stamp, opening)] = self._rows("SELECT started, opening FROM games WHERE id = ?", game)
        started = stamp.decode()
        datetime.fromisoformat(started)
        key = f"{game}/{started}"
        self.ids[key] = game
        with suppress(*self._NONSENSE):
            msgspec.json.decode(opening, type=Opening).state()
            self.headings[key] = msgspec.json.encode(Heading(key, started, Raw(opening)))
        [(played, body)] = self._rows("SELECT played, body FROM progress WHERE game = ?", game)
        self.bookmarks[key] = Bookmark(
            game=game,
            key=key,
            started=started,
            played=int(played),
            saved=0,
            length=len(self.entries(game)),
            last_seal=0,
            progress=msgspec.json.decode(body, type=Progress),
        )


def open_source(path: Path) -> Source:
    """Read the copy at `path`. It raises only if that copy is from a newer release."""
    try:
        db = open_to_read(path)
    except FAULTS:
        return Source()
    try:
        if (format_of(db) or 0) > FORMAT:
            raise Newer(path)
        # The tables tell the formats apart even when the header's number is damaged.
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        return SealedSource(db, path) if b"catalogue" in tables else FirstFormatSource(db)
    except FAULTS:
        db.close()
        return Source()
    except Newer:
        db.close()
        raise
