"""Adding what a backup has and this folder lacks. Nothing is removed or overwritten."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from companion.disk import write_whole
from companion.editions.files import parse_edition
from companion.editions.installed import FOLDER, InstalledEditions, free_file
from companion.language.figures import local_figure
from companion.language.phrases import Phrase
from companion.refusal import Refusal, refusing_os_errors
from companion.store.backup_file import BackupFile, files_of
from companion.store.backups import ROOM_FOR_SAVES
from companion.store.merging import with_what_it_lacks
from companion.store.old_encodings import HARDWARE_FILE
from companion.store.pictures import Pictures
from companion.store.reader import Reader
from companion.store.rows import Files, Remembered, put_row
from companion.store.shelf import Shelf
from companion.store.store import Store
from companion.text.files import decoded

SET_ASIDE = f"{HARDWARE_FILE}.restored"
_NOT_RESTORED = Phrase("The games are restored, but {file} is not: {cause}. Restore again")
_NO_ROOM = Phrase("Its games need {needed} MB on the disk, which has {room} MB free")

Gain = Literal["added", "longer", "second", "undeleted", "named"]


class Restored(Struct):
    """What a restore added."""

    games: dict[int, Gain] = field(default_factory=dict)  # by their ids here
    preferences: list[str] = field(default_factory=list)  # the fields that gained something
    files: list[Path] = field(default_factory=list)
    pictures: int = 0
    differing: list[Path] = field(default_factory=list)  # files that stay as they are here


class _NothingToAdd(Exception):
    """Takes back a save that would change nothing."""


def restore(store: Store, data_dir: Path, backup: BackupFile) -> Restored:
    """The games and preferences are one save, and each file is then written whole. It may be done again."""
    restored = Restored()

    def work(reader: Reader, save: int) -> Restored:
        shelf = Shelf(reader)
        theirs = backup.source.remembered or Remembered()
        games = _add_games(shelf, reader, save, backup, shutil.disk_usage(data_dir).free)
        preferences, gained = with_what_it_lacks(reader.remembered().preferences, theirs.preferences)
        pads, their_pads = reader.usb_pads(), backup.source.usb_pads
        if their_pads and their_pads.pads and not (pads and pads.pads):
            pads = their_pads
            gained.append("usb_buttons")
        if not (games or gained):
            raise _NothingToAdd
        shelf.finish(save, preferences, pads, reader.catalogue().rescue)
        return Restored(games, gained)

    with suppress(_NothingToAdd):
        restored = store.save(work, is_milestone=True)
    _add_files(backup.files or Files(), data_dir, restored)
    return restored


def _add_games(shelf: Shelf, reader: Reader, save: int, backup: BackupFile, room: int) -> dict[int, Gain]:
    gains: dict[int, Gain] = {}
    size = sum(backup.sizes[game] for game, tip in backup.tips.items() if shelf.holder(tip) is None)
    # Rows take more room than their text, and are written twice: to the log, and then to the file.
    if size and (needed := 3 * size + ROOM_FOR_SAVES) > room:
        raise Refusal(_NO_ROOM.format(needed=_megabytes(needed), room=_megabytes(room)))
    # They go below this folder's own in the list, in their own order.
    lowest = min((bookmark.played for bookmark in reader.bookmarks()), default=0)
    shift = lowest - 1 - max(0, backup.source.last_save)
    for game_id, tip in backup.tips.items():
        if (here := shelf.holder(tip)) is not None:
            mine, theirs = reader.bookmark(here), backup.source.bookmark(game_id)
            title = mine.progress.title or (theirs.progress.title if theirs else "")
            if mine.grace or title != mine.progress.title:
                gains[here] = "undeleted" if mine.grace else "named"
                progress = replace(mine.progress, title=title)
                put_row(reader.db, "progress", here, replace(mine, saved=save, grace=0, progress=progress))
            continue
        game = backup.game(game_id)
        bookmark = replace(game.bookmark, saved=save, played=game.bookmark.played + shift)
        if (here := shelf.start_of(game)) is not None:
            mine = reader.bookmark(here)
            gains[here] = "longer"
            progress = replace(bookmark.progress, title=mine.progress.title or bookmark.progress.title)
            bookmark = replace(bookmark, played=mine.played, progress=progress)
        else:
            here = max(game_id, shelf.last_id + 1)
            gains[here] = "second" if shelf.branches(tip.key) else "added"
        shelf.put(replace(game, bookmark=bookmark), here)
        shelf.cleared.pop(tip.key, None)
    return gains


def _megabytes(size: int) -> str:
    return local_figure(f"{size / 1e6:,.1f}")


def _add_files(files: Files, data_dir: Path, restored: Restored) -> None:
    installed = InstalledEditions(data_dir)
    ours = files_of(data_dir)
    for name, data in files.editions.items():
        if data in ours.editions.values():
            continue
        file = data_dir / FOLDER / name
        edition_id = _id_of(data)
        if edition_id in installed.paths:
            file = installed.paths[edition_id]
        elif edition_id and file.exists():  # that name is another edition's
            file = free_file(file.parent, edition_id)
        _add_file(file, data, restored)
    if files.hardware is not None and files.hardware != ours.hardware:
        _add_hardware(data_dir, files.hardware, restored)
    restored.pictures = Pictures(data_dir).keep(files.pictures.values())


def _add_hardware(data_dir: Path, data: bytes, restored: Restored) -> None:
    """It is set aside, since it would drive pins that may have buttons on them in this box."""
    own, aside = data_dir / HARDWARE_FILE, data_dir / SET_ASIDE
    if own.exists():
        restored.differing.append(own)
    elif not (aside.is_file() and aside.read_bytes() == data):
        _add_file(aside, data, restored)


def _id_of(data: bytes) -> str | None:
    try:
        return parse_edition(decoded(data)).id
    except Refusal:
        return None


def _add_file(file: Path, data: bytes, restored: Restored) -> None:
    if os.path.lexists(file):
        restored.differing.append(file)
        return
    with refusing_os_errors(_NOT_RESTORED, file=file):
        write_whole(file, data)
    restored.files.append(file)
