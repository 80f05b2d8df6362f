"""The colours that no theme changes, and sums on colours."""

from functools import lru_cache

from companion.editions.model import Edition
from companion.store.profiles import Colour

PAPER, INK = "#fcf1d8", "#1b2330"  # of deeds and dice, in every theme
DISCS: dict[Colour, str] = {
    "red": "#e8484f",
    "blue": "#3492e8",
    "green": "#2aa862",
    "orange": "#ee8618",
    "purple": "#c05fe0",
    "teal": "#14a8b0",
    "yellow": "#f5d63d",
    "pink": "#f07fb8",
}
NOTES = ("#f4f1e8", "#f7b9cf", "#f7e27a", "#a9e3a6", "#a8d4f5", "#f3c998", "#f9a857", "#cdb6f0")  # of money
_PLAIN_BAND = "#44546a"


def space_colour(edition: Edition, position: int) -> str:
    return edition.group_at(position).colour if edition.spaces[position].is_deed else _PLAIN_BAND


@lru_cache(maxsize=256)
def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = (part / 255 for part in bytes.fromhex(colour[1:7]))
    return red, green, blue


@lru_cache(maxsize=256)
def luminance(colour: str) -> float:
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb(colour))
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@lru_cache(maxsize=64)
def blend(one: str, other: str, share: float) -> str:
    """The colour that is this share of the way from one to the other."""
    parts = (round(255 * (a + (b - a) * share)) for a, b in zip(rgb(one), rgb(other), strict=True))
    return f"#{bytes(parts).hex()}"


def ink_on(colour: str) -> str:
    return "#000000" if luminance(colour) > 0.179 else "#ffffff"
