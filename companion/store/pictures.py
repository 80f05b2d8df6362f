"""The artwork of photographed spaces: a small JPEG each, named by its contents."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from companion.disk import write_whole
from companion.editions.model import ART_NAME
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal, refusing_os_errors

FOLDER = "pictures"
MOST_BYTES = 2_000_000  # far more than any that we write
_NOT_SAVED = Phrase("The pictures could not be saved in {folder}: {cause}")


def name_of(picture: bytes) -> str:
    return sha256(picture).hexdigest()[:20]


class Pictures:
    """The pictures in a data folder. None is ever removed, since a saved game may show it."""

    def __init__(self, data_dir: Path | None) -> None:
        self.folder = data_dir and data_dir / FOLDER
        self.held: Mapping[str, bytes] = {}  # of a board that is being looked over, and are not on the disk

    def get(self, name: str) -> bytes | None:
        """None if it is lost or damaged. The space then has its drawn picture."""
        return self.held.get(name) or self._read(name)

    def all_kept(self) -> dict[str, bytes]:
        names = sorted(file.stem for file in self.folder.glob("*.jpg")) if self.folder else ()
        return {name: picture for name in names if (picture := self._read(name))}

    def keep(self, pictures: Iterable[bytes]) -> int:
        """Write those that are lacking or damaged, and say how many they were."""
        new = [picture for picture in pictures if self._read(name_of(picture)) is None]
        for picture in new:
            if self.folder is None:
                raise Refusal(tr("There is no data folder to keep the pictures in"))
            with refusing_os_errors(_NOT_SAVED, folder=self.folder):
                write_whole(self.folder / f"{name_of(picture)}.jpg", picture)
        return len(new)

    def _read(self, name: str) -> bytes | None:
        if self.folder and re.fullmatch(ART_NAME, name):
            with suppress(OSError), (self.folder / f"{name}.jpg").open("rb") as file:
                picture = file.read(MOST_BYTES)
                return picture if name_of(picture) == name else None
        return None
