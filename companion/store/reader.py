"""Checked reading of a file in the current format. Whatever fails its check raises Damaged."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import msgspec

from companion.game.history import Entry
from companion.game.opening import Opening
from companion.store.errors import Damaged, Newer
from companion.store.formats import FORMAT, format_of, has_our_tables
from companion.store.rows import (
    ONLY_ROW,
    USB_ROW,
    Bookmark,
    Catalogue,
    Heading,
    Remembered,
    TableName,
    next_seal,
    seal_of,
)
from companion.store.usb_pads import UsbPads

T = TypeVar("T")


class Reader:
    """The rows of one open file."""

    def __init__(self, db: sqlite3.Connection, where: Path | str) -> None:
        self.db = db
        self._where = where

    def catalogue(self) -> Catalogue:
        return self.row("catalogue", ONLY_ROW, Catalogue)

    def remembered(self) -> Remembered:
        return self.row("memory", ONLY_ROW, Remembered)

    def usb_pads(self) -> UsbPads | None:
        """None if their row is damaged. That is worth no rescue, since they can be learnt again."""
        if self.db.execute("SELECT 1 FROM memory WHERE id = ?", (USB_ROW,)).fetchone() is None:
            return UsbPads()
        try:
            return self.row("memory", USB_ROW, UsbPads)
        except Damaged:
            return None

    def bookmark(self, game: int) -> Bookmark:
        bookmark = self.row("progress", game, Bookmark)
        if bookmark.game != game:
            raise Damaged
        return bookmark

    def bookmarks(self) -> Iterator[Bookmark]:
        return map(self.bookmark, self.catalogue().games)

    def game(self, game: int) -> tuple[Opening, Bookmark, list[Entry]]:
        bookmark = self.bookmark(game)
        heading, entries = self.sealed_game(bookmark)
        opening = self.decoded(bytes(self.decoded(heading, Heading).opening), Opening)
        return opening, bookmark, self.decoded(b"[%b]" % b",".join(entries), list[Entry])

    def last_save(self) -> int:
        of_games = max((bookmark.saved for bookmark in self.bookmarks()), default=0)
        return max(self.catalogue().saved, self.remembered().saved, of_games)

    def check_the_start(self) -> None:
        """Check what a launch reads. Other games wait until they are opened or backed up."""
        self._check_layout()
        if last := max(self.bookmarks(), key=lambda bookmark: bookmark.played, default=None):
            self.game(last.game)

    def check_everything(self) -> None:
        self._check_layout()
        if not has_sound_pages(self.db):
            raise Damaged
        self.remembered()
        for bookmark in self.bookmarks():
            self.sealed_game(bookmark)

    def row(self, table: TableName, row_id: int, kind: type[T]) -> T:
        return self.decoded(self.sealed_body(table, row_id), kind)

    def sealed_body(self, table: TableName, row_id: int) -> bytes:
        row = self.db.execute(f"SELECT body, seal FROM {table} WHERE id = ?", (row_id,)).fetchone()
        if row is None or not isinstance(row[0], bytes) or row[1] != seal_of(table, row[0]):
            raise Damaged
        return row[0]

    def decoded(self, sealed: bytes, kind: type[T]) -> T:
        """A body with a good seal was written on purpose. If we cannot read it, a later release wrote it."""
        try:
            return msgspec.json.decode(sealed, type=kind)
        except msgspec.DecodeError as error:
            raise Newer(self._where) from error

    def _check_layout(self) -> None:
        if format_of(self.db) != FORMAT or not has_our_tables(self.db):
            raise Damaged

    def sealed_game(self, bookmark: Bookmark) -> tuple[bytes, list[bytes]]:
        heading = self.sealed_body("games", bookmark.game)
        seal = seal_of("games", heading)
        entries: list[bytes] = []
        query = "SELECT number, body, seal FROM entries WHERE game = ? ORDER BY number"
        for number, body, stored_seal in self.db.execute(query, (bookmark.game,)):
            if number != len(entries) + 1 or not isinstance(body, bytes):
                raise Damaged
            seal = next_seal(seal, body)
            if seal != stored_seal:
                raise Damaged
            entries.append(body)
        if len(entries) != bookmark.length or seal != bookmark.last_seal:
            raise Damaged
        return heading, entries


def has_sound_pages(db: sqlite3.Connection) -> bool:
    """Whether SQLite finds its own structure whole. It reads every page."""
    return bool(db.execute("PRAGMA integrity_check(1)").fetchone() == (b"ok",))
