"""Fits text into a rectangle, and draws it."""

import re
from functools import lru_cache

from msgspec import Struct
from PIL import Image, ImageDraw

from hardware.fonts import BOLD, REGULAR, font
from ui.touch.parts import SMALLEST_TEXT, Text

LEADING = 1.17


class Fitted(Struct, frozen=True):
    lines: tuple[str, ...]
    size: int
    shortened: bool = False


@lru_cache(maxsize=4096)
def width(text: str, size: int, bold: bool) -> float:
    return font(BOLD if bold else REGULAR, size).getlength(text)


def fit(part: Text, scale: float) -> Fitted:
    """The largest letters at which it all fits, or else the smallest, shortened."""
    room, height, least = part.rect.w * scale, part.rect.h * scale, round(SMALLEST_TEXT * scale)
    for size in range(max(least, round(part.size * scale)), least - 1, -1):
        lines, most = _wrap(part.text, room, size, part.bold), max(1, int(height / (size * LEADING)))
        if len(lines) <= most and all(width(line, size, part.bold) <= room for line in lines):
            return Fitted(tuple(lines), size)
    kept = [*lines[: most - 1], " ".join(lines[most - 1 :])]
    return Fitted(tuple(_shorten(line, room, least, part.bold) for line in kept if line), least, True)


def _wrap(text: str, room: float, size: int, bold: bool) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        if width(paragraph, size, bold) <= room:
            lines.append(paragraph)
            continue
        first, *words = re.split(r" (?![0-9]\b(?![,.][0-9])(?: |$))", paragraph)  # "Red 2" stays whole
        lines.append(first)
        for word in words:
            if width(f"{lines[-1]} {word}", size, bold) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def _shorten(line: str, room: float, size: int, bold: bool) -> str:
    while len(line) > 1 and width(line, size, bold) > room:
        line = line.removesuffix("…")[:-1].rstrip() + "…"
    return line


def line_mask(text: str, size: int, bold: bool, struck: bool = False) -> Image.Image:
    """One line, centred on the height of its capitals, with room for accents and overhangs."""
    mask = Image.new("L", (round(width(text, size, bold)) + 2 * overhang(size), 2 * round(size * 0.75)))
    baseline = mask.height // 2 + round(size * 0.355)
    ImageDraw.Draw(mask).text(
        (overhang(size), baseline), text, 255, font(BOLD if bold else REGULAR, size), "ls"
    )
    if struck:
        middle = baseline - round(size * 0.28)
        ImageDraw.Draw(mask).line((0, middle, mask.width, middle), 255, max(1, size // 14))
    return mask


def overhang(size: int) -> int:
    return size // 8 + 1


@lru_cache(maxsize=1024)
def can_show(letter: str) -> bool:
    """A letter that the font lacks is drawn as the same box as one that no font has."""

    def ink(text: str) -> bytes:
        return line_mask(text, 20, True).tobytes()

    return letter.isspace() or ink(letter) != ink("\U0010fffd")
