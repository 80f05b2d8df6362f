"""The editions to choose from: those that ship, and the owner's files in the data folder."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count
from pathlib import Path

from companion.disk import write_whole
from companion.editions.documents import SHIPPED, shipped_edition
from companion.editions.files import edition_text, parse_edition, read_edition
from companion.editions.model import Edition
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal, refusing_os_errors
from companion.text.files import Decoder, decoded
from companion.text.keywords import NO_SUCH_EDITION, choice

FOLDER = "editions"


class _Editions(Mapping[str, Edition]):
    """A shipped edition is read only when it is wanted, and a resumed game wants none."""

    def __init__(self, own: Mapping[str, Edition]) -> None:
        self._own = own

    def __getitem__(self, edition_id: str) -> Edition:
        is_shipped = edition_id in SHIPPED and edition_id not in self._own
        return shipped_edition(edition_id) if is_shipped else self._own[edition_id]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys((*SHIPPED, *self._own)))

    def __len__(self) -> int:
        return len({*SHIPPED, *self._own})


def _numbered(stem: str) -> Iterator[str]:
    return chain([stem], (f"{stem}-{number}" for number in count(2)))


def free_id(name: str, taken: Iterable[str]) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", plain))[:32] or "edition"
    used = set(taken)
    return next(each for each in _numbered(stem) if each not in used)


def free_file(folder: Path, edition_id: str) -> Path:
    """A new file's path. The obvious one may hold another edition, or a broken one that is being mended."""
    paths = (folder / f"{stem}.toml" for stem in _numbered(edition_id))
    return next(path for path in paths if not path.exists())


def edition_files(folder: Path) -> list[Path]:
    try:
        found = sorted(folder.iterdir())
    except OSError:
        return []
    # Notepad adds .txt, and a Mac leaves hidden twins on a memory stick.
    return [p for p in found if p.name.lower().endswith((".toml", ".toml.txt")) and p.name[0] != "."]


def write_keeping_the_old(path: Path, text: str) -> None:
    """What the text replaces is kept as a numbered .bak."""
    if path.exists():
        backups = (Path(f"{path}.{number}.bak") for number in count(1))
        write_whole(next(backup for backup in backups if not backup.exists()), path.read_bytes())
    write_whole(path, text.encode())


class InstalledEditions:
    """A file with a shipped edition's id takes its place. A broken file is only listed as a problem."""

    def __init__(self, data_dir: Path | None = None, decode: Decoder = decoded) -> None:
        self._decode = decode
        self._folder = data_dir and data_dir / FOLDER
        self.editions: Mapping[str, Edition] = {}
        self.paths: dict[str, Path] = {}
        self.problems: tuple[str, ...] = ()
        self.look()

    def look(self) -> None:
        editions: dict[str, Edition] = {}
        paths: dict[str, Path] = {}
        problems = []
        for path in edition_files(self._folder) if self._folder else ():
            try:
                edition = read_edition(path, self._decode)
                if edition.id in paths:
                    twice = tr("{file} has the id {id} too", file=paths[edition.id].name, id=edition.id)
                    raise Refusal(f"{path}, id: {twice}")
                editions[edition.id], paths[edition.id] = edition, path
            except Refusal as refusal:
                problems.append(str(refusal))
        self.editions, self.paths, self.problems = _Editions(editions), paths, tuple(problems)

    def get(self, name: str) -> Edition:
        try:
            return self.editions[choice(NO_SUCH_EDITION, name, self.editions)]
        except Refusal as refusal:
            raise Refusal(". ".join((str(refusal), *self.problems))) from None

    def keep(self, edition: Edition, text: str | None = None) -> Path:
        """Write an edition's file, in place of any that has its id."""
        text = text or edition_text(edition)
        parse_edition(text)
        if self._folder is None:
            raise Refusal(tr("There is no data folder to keep an edition in"))
        path = self.paths.get(edition.id) or free_file(self._folder, edition.id)
        with refusing_os_errors(Phrase("{file} could not be saved: {cause}"), file=path):
            write_keeping_the_old(path, text)
        self.look()
        return path
