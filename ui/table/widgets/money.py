"""An amount as a picture: coins in rows of five, or a note for more than a small child counts."""

import math

from companion.editions.model import Edition
from companion.views.pictures import MOST_COINS
from ui.look.colours import INK
from ui.look.geometry import Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.regions import region
from ui.table.toolkit.sheet import Sheet

ROW = 5
HEAP_BASE = 12  # coins along the bottom of the largest heap
GOLD, GOLD_RIM = "#ffc233", "#a86f00"
_NOTE = "#bfe6b8"


def coin(sheet: Sheet, rect: Rect, colour: str = GOLD) -> None:
    sheet.picture(rect, "circle", GOLD_RIM)
    sheet.picture(rect.inset(max(1.5, rect.w / 11)), "circle", colour)


def coin_spots(rect: Rect, count: int, largest: float) -> list[Rect]:
    """Where each of so many coins goes, in rows of five about the middle of a rectangle."""
    rows, columns = math.ceil(count / ROW), min(count, ROW)
    side = int(min(largest, rect.w / columns - 2, rect.h / rows - 2))
    block = rect.middle(columns * (side + 2) - 2, rows * (side + 2) - 2)
    return block.grid(columns, rows, 2)[:count]


def amount_picture(sheet: Sheet, rect: Rect, edition: Edition, amount: int, largest: float = 34) -> None:
    if 0 < amount <= MOST_COINS:
        for spot in coin_spots(rect, amount, largest):
            coin(sheet, spot)
    else:
        bank_note(sheet, rect.middle(min(rect.w, 150), min(rect.h, 58)), edition.figure(amount), _NOTE)


def amount_figure(sheet: Sheet, rect: Rect, edition: Edition, amount: int, size: int) -> None:
    sheet.figure(rect, edition.figure(amount), edition.rough_figure(amount), size, align="centre")


def bank_note(sheet: Sheet, rect: Rect, figure: str, colour: str) -> None:
    sheet.box(rect, colour, radius=5)
    sheet.box(rect.inset(3), INK, radius=3, ring=1.2)
    size = sizes.FIGURE if rect.h > 48 else sizes.LARGE
    sheet.label(rect.inset(5, 1), figure, size, INK)


@region
def heap(sheet: Sheet, rect: Rect, coins: int) -> None:
    """A pile with a coin for each piece of money. It grows from its left corner, a slope at a time."""
    spots = [(slope - row / 2, row) for slope in range(HEAP_BASE) for row in range(slope + 1)][:coins]
    side = 14 if rect.w > 80 else 10
    across, up = (rect.w - side) / (HEAP_BASE - 1), (rect.h - side) / (HEAP_BASE - 1)
    for column, row in sorted(spots, key=lambda spot: -spot[1]):
        coin(sheet, Rect(rect.x + column * across, rect.y + rect.h - side - row * up, side, side))
