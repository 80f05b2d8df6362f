"""Whatever can still be read from one copy of the saved games, in any released format.

A source never writes, and damage never makes it raise: a row that cannot be read is simply not there.
It reads a game only when it is asked for it. To migrate from a format is to have a source for it here.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw

from companion.game.opening import Opening
from companion.store.errors import FAULTS, Newer
from companion.store.files import connect, open_to_read
from companion.store.formats import FORMAT, format_of
from companion.store.preferences import Preferences
from companion.store.progress import Progress
from companion.store.reader import Reader, has_sound_pages
from companion.store.rows import FOR_GOOD, Bookmark, Catalogue, Heading, Remembered
from companion.store.shelf import Tip, by_key, tip_of
from companion.store.usb_pads import UsbPads

Row = tuple[bytes, int | None]  # an entry as it was found, and its seal. Format 1 has none


class Source:
    """A copy in format 2 or 3."""

    is_sealed = True

    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path = path
        self.reader = Reader(db, path)
        self.catalogue: Catalogue | None = None
        self.remembered: Remembered | None = None
        self.usb_pads: UsbPads | None = None
        self.tips: dict[int, Tip] = {}  # by each game's id
        self.last_save = 0
        has_every_bookmark = self._survey()
        if self.remembered and self._predates_lessons():
            preferences = self.remembered.preferences.with_box(predates_lessons=True)
            self.remembered = Remembered(self.remembered.saved, preferences)
        self.is_whole = bool(has_every_bookmark and self.catalogue and self.remembered)

    @cached_property
    def _branches(self) -> dict[str, list[int]]:
        return by_key(self.tips)

    def ids_of(self, key: str, usual: int) -> list[int]:
        """A game's branches. If the rows that name them are damaged, its entries may still be there."""
        return self._branches.get(key) or ([] if usual in self.tips else [usual])

    def heading(self, game: int, key: str) -> bytes | None:
        with suppress(*FAULTS):
            body = self.reader.sealed_body("games", game)
            return body if self.reader.decoded(body, Heading).key == key else None
        return None

    def bookmark(self, game: int) -> Bookmark | None:
        with suppress(*FAULTS):
            return self.reader.bookmark(game)
        return None

    def entries(self, game: int, first: int = 1, last: int = FOR_GOOD) -> dict[int, Row]:
        """A game's entries by number, as far as a scan gets before any damage stops it."""
        seal = "coalesce(seal, -1)" if self.is_sealed else "NULL"
        query = f"SELECT number, body, {seal} FROM entries WHERE game = ? AND number BETWEEN ? AND ?"
        rows = self._rows(query, game, first, last)
        return {number: (body, seal) for number, body, seal in rows if isinstance(body, bytes)}

    def close(self) -> None:
        self.reader.db.close()

    def _predates_lessons(self) -> bool:
        """A copy whose format is in doubt does not, since it is safer to drive no pin."""
        with suppress(*FAULTS):
            return not self.is_sealed or format_of(self.reader.db) == 2
        return False

    def _survey(self) -> bool:
        """Read all but the games themselves. True if it knows how far each of those has got."""
        with suppress(*FAULTS):
            self.catalogue = self.reader.catalogue()
        with suppress(*FAULTS):
            self.remembered = self.reader.remembered()
        with suppress(*FAULTS):
            self.usb_pads = self.reader.usb_pads()
        self.last_save = max(row.saved if row else 0 for row in (self.catalogue, self.remembered))
        keys = self.catalogue.games if self.catalogue else {}
        for game in sorted(keys) if self.catalogue else self._row_ids():
            if bookmark := self.bookmark(game):
                self.tips[game] = tip_of(bookmark)
                self.last_save = max(self.last_save, bookmark.saved)
                continue
            with suppress(*FAULTS):
                self.tips[game] = Tip(keys.get(game) or self.reader.row("games", game, Heading).key)
        return all(tip.last_seal is not None for tip in self.tips.values())

    def _rows(self, query: str, *values: int) -> Iterator[Any]:
        with suppress(*FAULTS):
            yield from self.reader.db.execute(query, values)

    def _row_ids(self) -> list[int]:
        """From both ends of two tables, to reach the rows on either side of a bad page."""
        ways = [(table, way) for table in ("games", "progress") for way in ("ASC", "DESC")]
        scans = (self._rows(f"SELECT rowid FROM {table} ORDER BY rowid {way}") for table, way in ways)
        return sorted({row_id for scan in scans for (row_id,) in scan})


class FirstFormatSource(Source):
    """A copy in format 1. It has no seals, so a row counts as sound if it makes sense."""

    is_sealed = False
    _NONSENSE = (ValueError, TypeError, AttributeError, LookupError, msgspec.DecodeError)

    def _survey(self) -> bool:
        db = self.reader.db
        games = self._row_ids()
        readable = 0
        for game in games:
            with suppress(*self._NONSENSE):
                [(stamp,)] = self._rows("SELECT started FROM games WHERE id = ?", game)
                datetime.fromisoformat(stamp.decode())
                self.tips[game] = Tip(f"{game}/{stamp.decode()}")
                if bookmark := self.bookmark(game):
                    self.last_save = max(self.last_save, bookmark.saved)
                    readable += 1
        with suppress(*self._NONSENSE):
            for (body,) in self._rows("SELECT body FROM memory"):
                self.remembered = Remembered(self.last_save, msgspec.json.decode(body, type=Preferences))
        with suppress(*FAULTS, *self._NONSENSE):
            if has_sound_pages(db) and len(self.tips) == len(games):
                (last_id,) = db.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()
                keys = {game: tip.key for game, tip in self.tips.items()}
                self.catalogue = Catalogue(0, int(last_id), keys)
                if not games and db.execute("SELECT count(*) FROM memory").fetchone() == (0,):
                    self.remembered = Remembered()  # the row is only made by the first save
        return readable == len(games)

    def heading(self, game: int, key: str) -> bytes | None:
        with suppress(*self._NONSENSE):
            [(opening,)] = self._rows("SELECT opening FROM games WHERE id = ?", game)
            msgspec.json.decode(opening, type=Opening).state()
            return msgspec.json.encode(Heading(self.tips[game].key, key.partition("/")[2], Raw(opening)))
        return None

    def bookmark(self, game: int) -> Bookmark | None:
        """Format 1 counts only the saves of games, as `played`."""
        with suppress(*self._NONSENSE):
            [(played, body)] = self._rows("SELECT played, body FROM progress WHERE game = ?", game)
            key = self.tips[game].key
            progress = msgspec.json.decode(body, type=Progress)
            started = key.partition("/")[2]
            length = len(self.entries(game))
            return Bookmark(game, key, started, int(played), int(played), length, -1, progress)
        return None


def open_source(path: Path, with_log: bool = True) -> Source:
    """Read the copy at `path`. It raises only if that copy is from a newer release."""
    with suppress(*FAULTS), ExitStack() as unless_readable:
        db = unless_readable.enter_context(closing(open_to_read(path, with_log)))
        if (format_of(db) or 0) > FORMAT:
            raise Newer(path)
        # The tables tell the formats apart even when the header's number is damaged.
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        source = Source(path, db) if b"catalogue" in tables else FirstFormatSource(path, db)
        unless_readable.pop_all()
        return source
    return Source(path, connect(":memory:"))  # which has no rows
