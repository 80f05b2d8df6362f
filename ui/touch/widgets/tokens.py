"""A player's token: their creature, on a disc of their colour."""

from functools import lru_cache

from companion.store.profiles import Colour, Token
from ui.touch.art.creatures import layers_of
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.primitives import Picture
from ui.touch.toolkit.sheet import Sheet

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
_SIDES = (16, 22, 28, 40, 56, 84)  # few, because each size of each creature is painted and kept


def draw_token(sheet: Sheet, rect: Rect, token: Token) -> Rect:
    """Draw a token as large as fits. Returns its square."""
    square, pictures = _token_pictures(rect, token)
    sheet.parts += pictures
    return square


@lru_cache(maxsize=256)  # a table has dozens, and nearly all are where they were
def _token_pictures(rect: Rect, token: Token) -> tuple[Rect, tuple[Picture, ...]]:
    room = min(rect.w, rect.h)
    square = rect.middle(max((side for side in _SIDES if side <= room + 0.5), default=_SIDES[0]))
    disc = Picture(square.inset(-square.w * 0.04), "circle", DISCS[token.colour])
    return square, (disc, *(Picture(square, *layer) for layer in layers_of(token.creature)))


def pawn(sheet: Sheet, rect: Rect, seat: int) -> Rect:
    return draw_token(sheet, rect, sheet.tokens[seat])


def seat_colour(sheet: Sheet, seat: int) -> str:
    return DISCS[sheet.tokens[seat].colour]
