"""Building the saved games afresh, in memory, from the file and its backups.

A migration and a rescue are the same work: take the best of every copy, and write it in today's format.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from msgspec import Raw, Struct
from msgspec.structs import replace

from companion.store.backups import backups_of, last_backed_up
from companion.store.errors import Newer
from companion.store.files import connect, files_of, free_folder_name
from companion.store.formats import FORMAT, create_tables
from companion.store.mark import Mark, read_mark
from companion.store.recovery import RecoveredGame, newest_bookmark, recover_game
from companion.store.rows import (
    ONLY_ROW,
    USB_ROW,
    Catalogue,
    Remembered,
    Rescue,
    Setback,
    Trouble,
    add_entry,
    put_row,
)
from companion.store.sources import Source, open_source


class Opened(Struct, frozen=True):
    """The saved games, ready to read."""

    db: sqlite3.Connection
    # Set if `db` is in memory and is to replace the file: the folder in which to keep that.
    keep_in: str | None = None


def new_database(
    catalogue: Catalogue, remembered: Remembered, games: Sequence[RecoveredGame] = ()
) -> sqlite3.Connection:
    db = connect(":memory:")
    with db:
        db.execute("BEGIN")
        create_tables(db)
        put_row(db, "catalogue", ONLY_ROW, catalogue)
        put_row(db, "memory", ONLY_ROW, remembered)
        for game in games:
            game_id = game.bookmark.game
            seal = put_row(db, "games", game_id, Raw(game.heading))
            for number, entry in enumerate(game.entries, 1):
                seal = add_entry(db, game_id, number, entry, seal)
            put_row(db, "progress", game_id, replace(game.bookmark, saved=catalogue.saved))
    return db


def rebuild(path: Path, trouble: Trouble | None) -> Opened:
    """Rebuild the file at `path`. With no trouble, it is only in an older format, as far as is known."""
    with ExitStack() as opened:
        found = opened.enter_context(closing(open_source(path)))
        backups = [opened.enter_context(closing(backup)) for backup in _backups(path, found)]
        if backups and _is_behind_in_first_format(found, backups[0]):
            sources = [backups[0], found, *backups[1:]]
            trouble = trouble or "behind"
        else:
            sources = [found, *backups]
        deleted = _deleted_keys(sources)
        ids = _ids_by_key(sources, deleted)
        recovered = {key: recover_game(key, game, sources, path) for key, game in ids.items()}
        games = [game for game in recovered.values() if game]
        if trouble is None and not _is_just_as_found(found, recovered):
            trouble = "damaged"

    mark = read_mark(path)
    save = _next_save(sources, mark, last_backed_up(path))
    memories = [source.remembered for source in sources if source.remembered]
    newest_memory = max(memories, key=lambda remembered: remembered.saved, default=Remembered())
    keep_in = free_folder_name(path, "damaged" if trouble else f"before-format-{FORMAT}")
    rescue = found.catalogue.rescue if found.catalogue else None
    if trouble:
        setbacks = tuple(_setbacks(recovered, ids, sources, mark))
        rescue = Rescue(
            trouble=trouble,
            kept_in=keep_in if files_of(path) else "",
            setbacks=setbacks,
            nothing_lost=not setbacks and sources[0] is found and _has_every_save(found, mark, path),
            settings_lost=not memories,
        )
    last_ids = [source.catalogue.last_id for source in sources if source.catalogue]
    catalogue = Catalogue(
        saved=save,
        last_id=max([*last_ids, *ids.values()], default=0),
        games={game.bookmark.game: game.bookmark.key for game in games},
        deleted=tuple(sorted(deleted)),
        rescue=rescue,
    )
    db = new_database(catalogue, Remembered(save, newest_memory.preferences), games)
    if usb_pads := next((source.usb_pads for source in sources if source.usb_pads), None):
        with db:
            put_row(db, "memory", USB_ROW, usb_pads)
    return Opened(db, keep_in)


def _backups(path: Path, found: Source) -> Iterator[Source]:
    for backup in backups_of(path):
        try:
            yield open_source(backup)
        except Newer:
            if not found.ids:  # the newer release's games are all that there is
                raise


def _is_behind_in_first_format(found: Source, backup: Source) -> bool:
    """Format 1 does not number its saves, so only its games can show that it is behind."""
    if found.is_sealed or backup.is_sealed or found.catalogue is None or backup.catalogue is None:
        return False
    if backup.catalogue.last_id > found.catalogue.last_id:
        return True
    shared = found.bookmarks.keys() & backup.bookmarks.keys()
    return any(backup.bookmarks[key].length > found.bookmarks[key].length for key in shared)


def _deleted_keys(sources: Sequence[Source]) -> set[str]:
    deleted: set[str] = set()
    for index, source in enumerate(sources):
        if source.catalogue is None:
            continue
        deleted.update(source.catalogue.deleted)
        if not source.is_sealed:
            # Format 1 keeps no list. A game was deleted if a newer, sound copy has a gap at its id.
            newer = source.catalogue
            for older in sources[index + 1 :]:
                deleted.update(
                    key
                    for key, game in older.ids.items()
                    if game <= newer.last_id and game not in newer.games
                )
    return deleted


def _ids_by_key(sources: Sequence[Source], deleted: set[str]) -> dict[str, int]:
    """Every game that any copy knows. It keeps its id, unless a newer copy gave that to another game."""
    ids: dict[str, int] = {}
    highest = max((game for source in sources for game in source.ids.values()), default=0)
    for source in sources:
        for key, game in source.ids.items():
            if key in deleted or key in ids:
                continue
            if game in ids.values():
                highest += 1
                ids[key] = highest
            else:
                ids[key] = game
    return ids


def _is_just_as_found(found: Source, recovered: dict[str, RecoveredGame | None]) -> bool:
    """Whether the file alone gave every game, so that this is a migration and no rescue."""
    if not found.is_whole:
        return False
    for key, game in recovered.items():
        if game is None or found.headings.get(key) != game.heading:
            return False
        if [entry.body for entry in found.entries(found.ids[key]).values()] != game.entries:
            return False
    return True


def _last_save_in(source: Source) -> int:
    rows = (source.catalogue, source.remembered, *source.bookmarks.values())
    return max((row.saved for row in rows if row), default=0)


def _next_save(sources: Sequence[Source], mark: Mark, backed_up: int) -> int:
    """A number past every one in use, so that the new file is behind nothing."""
    played = [bookmark.played for source in sources for bookmark in source.bookmarks.values()]
    return 1 + max(mark.saved, backed_up, *played, *map(_last_save_in, sources))


def _has_every_save(found: Source, mark: Mark, path: Path) -> bool:
    if not found.is_sealed:
        return False  # without seals, nobody can say
    return found.is_whole and _last_save_in(found) >= max(mark.saved, last_backed_up(path))


def _setbacks(
    recovered: dict[str, RecoveredGame | None], ids: dict[str, int], sources: Sequence[Source], mark: Mark
) -> Iterator[Setback]:
    for key, game in recovered.items():
        if game is None:
            yield Setback(ids[key], kept=None)
            continue
        newest = newest_bookmark(key, sources)
        had = newest.length if newest else 0
        if mark.key == key:
            had = max(had, mark.length)
        if had > len(game.entries):
            yield Setback(ids[key], kept=len(game.entries), lost=had - len(game.entries))
