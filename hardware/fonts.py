"""The fonts that come with Kivy, found without starting it, and the system's for letters that those lack."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

from hardware.systems.system import SYSTEM

REGULAR = "Roboto-Regular.ttf"
BOLD = "Roboto-Bold.ttf"
SMALL = "DejaVuSans.ttf"  # keeps its shape at nine pixels with no greys
_IN_NO_FONT = "\U0010fffd"


def font_file(name: str) -> Path:
    spec = find_spec("kivy")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("Kivy is not installed", name="kivy")
    return Path(spec.origin).parent / "data" / "fonts" / name


@lru_cache(maxsize=16)  # each size is an open face of its own, and a game uses dozens
def font(name: str, size: int, is_joined: bool = False) -> ImageFont.FreeTypeFont:
    """One of Kivy's by its name, or the system's by its whole path."""
    layout = ImageFont.Layout.RAQM if is_joined else ImageFont.Layout.BASIC
    return ImageFont.truetype(font_file(name), size, layout_engine=layout)


def has_letter(name: str, letter: str) -> bool:
    """A letter that a font lacks is drawn as the same box as one that no font has."""
    try:
        face = font(name, 20)
        drawn, lacking = ((face.getlength(each), bytes(face.getmask(each))) for each in (letter, _IN_NO_FONT))
    except OSError:  # it is damaged, or has only pictures of one size
        return False
    return drawn != lacking


class SpareFonts:
    """Finds a font for a letter. Opening them all is slow, so that is done once for each script."""

    def __init__(self, folders: tuple[str, ...]) -> None:
        self._folders = folders
        self._found = [SMALL]
        self._searched: set[str] = set()

    def with_letter(self, letter: str) -> str | None:
        script = unicodedata.name(letter, "").partition(" ")[0]
        if script not in self._searched and not self._among_those_found(letter):
            self._searched.add(script)
            if name := next((name for name in self._files() if has_letter(name, letter)), None):
                self._found.append(name)
        return self._among_those_found(letter)

    def _among_those_found(self, letter: str) -> str | None:
        return next((name for name in self._found if has_letter(name, letter)), None)

    def _files(self) -> Iterator[str]:
        folders = (Path(folder).expanduser() for folder in self._folders)
        files = (file for folder in folders for file in folder.rglob("*.[OoTt][Tt][FfCc]"))
        for file in sorted(files, key=_strangeness):
            if not file.stem.startswith("LastResort"):  # a Mac's, which has a box for every letter
                yield str(file)


def _strangeness(file: Path) -> tuple[bool, bool, str]:
    """Plain, upright fonts come first, to go with ours."""
    name = file.stem.lower()
    is_styled = any(style in name for style in ("italic", "oblique", "light", "thin", "mono"))
    return is_styled, "sans" not in name and "gothic" not in name, name


@cache
def spare_fonts() -> SpareFonts:
    return SpareFonts(SYSTEM.font_folders)
