"""The fonts that come with Kivy, found without starting it."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

REGULAR = "Roboto-Regular.ttf"
BOLD = "Roboto-Bold.ttf"
SMALL = "DejaVuSans.ttf"  # keeps its shape at nine pixels with no greys


def font_file(name: str) -> Path:
    spec = find_spec("kivy")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("Kivy is not installed", name="kivy")
    return Path(spec.origin).parent / "data" / "fonts" / name


@lru_cache(maxsize=16)  # each size is an open face of its own, and a game uses dozens
def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(name), size, layout_engine=ImageFont.Layout.BASIC)
