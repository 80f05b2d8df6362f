"""The four things that every screen is made of."""

from dataclasses import dataclass
from typing import Literal

from ui.touch.geometry import Rect

Align = Literal["left", "centre", "right"]

SMALLEST_TEXT = 15


@dataclass(frozen=True)
class Box:
    rect: Rect
    colour: str
    radius: float = 10
    ring: float = 0  # if set, only an outline this thick


@dataclass(frozen=True)
class Text:
    """Plain text, never markup. It wraps, shrinks and at last shortens to fit."""

    rect: Rect
    text: str
    size: int
    colour: str
    bold: bool
    align: Align
    struck: bool = False
    elastic: bool = False  # it may be of any length, so shortening it is no fault


@dataclass(frozen=True)
class Picture:
    rect: Rect
    name: str
    colour: str


@dataclass(frozen=True)
class Trace:
    points: tuple[tuple[float, float], ...]
    colour: str


Part = Box | Text | Picture | Trace
