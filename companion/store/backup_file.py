"""One file to keep somewhere else: a database, with editions and pictures, and no phone's secret."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from msgspec import Struct

from companion.disk import flush
from companion.editions.installed import FOLDER, edition_files
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal, refusing_os_errors
from companion.store.errors import FAULTS, Damaged, disk_trouble
from companion.store.files import discard, new_file
from companion.store.merging import for_another_machine
from companion.store.old_encodings import HARDWARE_FILE, decoder_for
from companion.store.pictures import Pictures
from companion.store.reader import Reader, has_sound_pages
from companion.store.recovery import recover_game
from companion.store.rows import FILES_ROW, USB_ROW, Files, put_row
from companion.store.shelf import Shelf, Tip, WholeGame, tip_of
from companion.store.sources import Source, open_source
from companion.store.store import Store
from companion.text.files import MAX_FILE_BYTES, read_text

_SQLITE = b"SQLite format 3\0"
_UNREADABLE = Phrase("{file} cannot be read: {cause}")
_HAS_MORE = Phrase("{file} has games or files that this folder lacks. Restore it, or choose another name")


class Written(Struct, frozen=True):
    """How much a backup holds."""

    games: int
    editions: int


class BackupFile(Struct, frozen=True):
    """A file that has been read to its end, and found whole."""

    source: Source
    tips: dict[int, Tip]  # of its games, by id
    sizes: dict[int, int]  # in bytes
    files: Files | None  # None in a plain copy of the database

    def game(self, game_id: int) -> WholeGame:
        game = recover_game(self.source, game_id)
        if game is None or tip_of(game.bookmark) != self.tips[game_id]:
            raise Refusal(tr("{file} changed while it was being read", file=self.source.path))
        return game


def write_backup(store: Store, data_dir: Path, file: Path) -> Written:
    """Write `file`, whole or not at all. It takes the place only of a backup that it makes needless."""
    file = Path(os.path.realpath(file))
    files = files_of(data_dir)
    draft = file.parent / f".{file.name}.unfinished"

    def work(reader: Reader) -> Written:
        try:
            _require_replaceable(file, reader, files)
            with new_file(draft, "DELETE") as db, db:
                db.execute("BEGIN")
                games = _copy(reader, Reader(db, draft), files)
            draft.replace(file)
            flush(file.parent)
        except FAULTS as error:
            discard(draft)
            if cause := disk_trouble(error):
                raise Refusal(tr("{file} could not be written. {cause}", file=file, cause=cause)) from error
            raise
        return Written(games, len(files.editions))

    return store.read(work)


def _copy(reader: Reader, copy: Reader, files: Files) -> int:
    shelf = Shelf(copy)
    games = 0
    for bookmark in reader.bookmarks():
        if not bookmark.grace:
            shelf.put(WholeGame(*reader.sealed_game(bookmark), bookmark), bookmark.game)
            games += 1
    preferences = for_another_machine(reader.remembered().preferences)
    shelf.finish(reader.last_save(), preferences, reader.usb_pads(), rescue=None)
    put_row(copy.db, "memory", FILES_ROW, files)
    return games


def _require_replaceable(file: Path, reader: Reader, ours: Files) -> None:
    if not file.parent.is_dir():
        raise Refusal(tr("There is no folder {folder}", folder=file.parent))
    if not file.exists() or (file.is_file() and file.stat().st_size == 0):
        return
    try:
        with open_backup(file) as old:
            shelf = Shelf(reader)
            files = old.files
            lacks_a_game = any(map(shelf.lacks, old.tips.values()))
    except Refusal:
        files = None
    if files is None:
        raise Refusal(
            tr("{file} is there already, and is not a sound backup. Choose another name", file=file)
        )
    if lacks_a_game or {*files.editions, *files.pictures} - {*ours.editions, *ours.pictures}:
        raise Refusal(_HAS_MORE.format(file=file))


def files_of(data_dir: Path) -> Files:
    """Those that cannot be played too, since somebody may be mending one."""
    decode = decoder_for(data_dir)

    def contents(file: Path) -> bytes | None:
        with suppress(Refusal):
            return read_text(file, decode).encode()
        return file.read_bytes() if file.is_file() and file.stat().st_size <= MAX_FILE_BYTES else None

    with refusing_os_errors(_UNREADABLE):
        files = edition_files(data_dir / FOLDER)
        named = {os.fsencode(file.name).decode(errors="replace"): file for file in files}
        editions = {name: data for name, file in named.items() if (data := contents(file))}
        return Files(editions, contents(data_dir / HARDWARE_FILE), Pictures(data_dir).all_kept())


@contextmanager
def open_backup(file: Path) -> Iterator[BackupFile]:
    """A backup, or any copy of the saved games in a released format. One that is not whole is refused."""
    with refusing_os_errors(_UNREADABLE, file=file):
        if not file.exists():
            raise Refusal(tr("There is no file {file}", file=file))
        if not file.is_file():
            raise Refusal(tr("{file} is not a file", file=file))
        with file.open("rb") as opened:
            is_a_database = opened.read(len(_SQLITE)) == _SQLITE
    with closing(open_source(file)) as source:
        # A file that is cut short opens as an empty sealed source, and another program's as format 1.
        if not is_a_database or not (source.is_sealed or source.tips or source.catalogue):
            raise Refusal(tr("{file} is not a Hornswaggler backup", file=file))
        backup = None
        with suppress(*FAULTS):
            backup = _checked(source)
        if backup is None:
            raise Refusal(
                tr("{file} is damaged or cut short. Copy it again, or try another backup", file=file)
            )
        yield backup


def _checked(source: Source) -> BackupFile:
    reader = source.reader
    if not (source.is_whole and has_sound_pages(reader.db)) or (source.is_sealed and not source.usb_pads):
        raise Damaged
    tips = {}
    sizes = {}
    for game_id in (game for game, tip in source.tips.items() if not tip.is_deleted):
        game, claim = recover_game(source, game_id), source.bookmark(game_id)
        if game is None or claim is None or len(game.entries) != claim.length:
            raise Damaged
        tips[game_id] = tip_of(game.bookmark)
        sizes[game_id] = len(game.heading) + sum(map(len, game.entries))
    files = None
    if source.is_sealed and reader.db.execute("SELECT 1 FROM memory WHERE id > ?", (USB_ROW,)).fetchone():
        files = reader.row("memory", FILES_ROW, Files)
        if any(Path(name).name != name or "\0" in name for name in files.editions):
            raise Damaged
    return BackupFile(source, tips, sizes, files)
