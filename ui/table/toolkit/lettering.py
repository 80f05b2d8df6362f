"""Fits text into a rectangle, and draws its letters."""

import re
from functools import lru_cache
from itertools import chain, repeat

from msgspec import Struct
from PIL import Image, ImageFont

from hardware.fonts import BOLD, REGULAR
from hardware.glyphs import font_for, glyphs
from ui.table.toolkit import sizes
from ui.table.toolkit.primitives import Text

LEADING = 1.17
CAPITALS = 0.71  # their height, on which a line is centred
NARROWINGS = (0.9, 0.8)  # of the smallest letters' width, before any are cut off
DESIGN_SIZE = 2048  # the size at which a pixel is one of the font's own units


class Fitted(Struct, frozen=True):
    """Text as it will be drawn."""

    lines: tuple[str, ...]
    size: int
    shortened: bool = False
    narrowing: float = 1


class Letter(Struct, frozen=True):
    """A letter's pixels, and their top left from the pen."""

    pixels: bytes
    size: tuple[int, int]
    left: int
    top: int


def _face(glyph: str, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return font_for(glyph, BOLD if bold else REGULAR, size)


@lru_cache(maxsize=1024)
def _design_advance(letter: str, bold: bool) -> float:
    return _face(letter, DESIGN_SIZE, bold).getlength(letter)


@lru_cache(maxsize=4096)
def advance(letter: str, size: int, bold: bool, narrowing: float = 1) -> int:
    """How far the pen moves on. It is scaled as FreeType does it, so that trying a size opens no face."""
    sixty_fourths = int(_design_advance(letter, bold) * size * narrowing * 64 / DESIGN_SIZE + 0.5)
    return (sixty_fourths + 32) // 64


@lru_cache(maxsize=1024)
def width(text: str, size: int, bold: bool, narrowing: float = 1) -> float:
    return sum([advance(letter, size, bold, narrowing) for letter in glyphs(text)])


def fit(part: Text, scale: float) -> Fitted:
    """The largest letters at which it all fits, or else the smallest: narrowed, or at last shortened."""
    room, height, least = part.rect.w * scale, part.rect.h * scale, round(sizes.FINE * scale)
    larger = zip(range(round(part.size * scale), least, -1), repeat(1))
    for size, narrowing in chain(larger, zip(repeat(least), (1, *NARROWINGS))):
        lines = _wrap(part.text, room, size, part.bold, narrowing)
        most = max(1, int(height / (size * LEADING)))
        if len(lines) <= most and all(width(line, size, part.bold, narrowing) <= room for line in lines):
            return Fitted(tuple(lines), size, narrowing=narrowing)
    lines = _wrap(part.text, room, least, part.bold, 1)
    kept = [*lines[: most - 1], " ".join(lines[most - 1 :])]
    return Fitted(tuple(_shorten(line, room, least, part.bold) for line in kept if line), least, True)


def _wrap(text: str, room: float, size: int, bold: bool, narrowing: float) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        if width(paragraph, size, bold, narrowing) <= room:
            lines.append(paragraph)
            continue
        first, *words = re.split(r" (?![0-9]\b(?![,.][0-9])(?: |$))", paragraph)  # "Red 2" stays whole
        lines.append(first)
        for word in words:
            if width(f"{lines[-1]} {word}", size, bold, narrowing) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def _shorten(line: str, room: float, size: int, bold: bool) -> str:
    number = line[-2:] if re.search(r" [0-9]$", line) else ""  # it is all that tells Red 1 from Red 2
    line = line.removesuffix(number)
    while len(line) > 1 and width(line + number, size, bold) > room:
        line = line.removesuffix("…")[:-1].rstrip() + "…"
    return line + number


def drawn(letter: str, size: int, bold: bool, narrowing: float = 1) -> Letter:
    pixels, (left, top) = _face(letter, size, bold).getmask2(letter, "L", anchor="ls")
    if narrowing == 1 or 0 in pixels.size:
        return Letter(bytes(pixels), pixels.size, left, top)
    mask = Image.frombytes("L", pixels.size, bytes(pixels))
    mask = mask.resize((round(mask.width * narrowing), mask.height), Image.Resampling.LANCZOS)
    return Letter(mask.tobytes(), mask.size, round(left * narrowing), top)


def readable(text: str) -> str:
    """Somebody else's text, with a mark for whatever is no letter at all, nor a no-break space."""
    return "".join(letter if letter.isprintable() or letter in "\u00a0\u202f" else "?" for letter in text)
