"""A big moment, across the top of the table's panel: whose it is, its headline and its picture."""

import math
from collections.abc import Iterator

from companion.words.moments import Banner
from ui.look.colours import ink_on
from ui.look.geometry import Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.primitives import Part
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.money import GOLD
from ui.table.widgets.tokens import pawn

BANNER_SECONDS = 2.4
PICTURE, SMALL_PICTURE = 64, 44
MOST_PICTURES = 3
# Behind a picture, in every theme. Any other has its deeds’ colour, or the theme’s own.
_BACKGROUNDS = {"shark": "#1565a8", "chest": "#5c3310", "coin": "#6b1420", "empty-purse": "#6b1420"}
_GOLDEN = ("chest", "coin")


def banner_parts(sheet: Sheet, rect: Rect, banner: Banner, is_still: bool, progress: float) -> Iterator[Part]:
    """Its parts at one point, from 0 to 1. The picture swoops in from the right, and then bobs."""
    scratch = Sheet(sheet.theme, sheet.tokens)
    colour = banner.colour or _BACKGROUNDS.get(banner.picture, sheet.theme.accent)
    count = min(banner.count, MOST_PICTURES)
    side = PICTURE if count == 1 else SMALL_PICTURE
    token, rest = rect.inset(8, 2).left(56, 4)
    pictures, words = rest.right(count * side + 4, 4)
    scratch.box(rect, colour, radius=16)
    pawn(scratch, token, banner.seat)
    scratch.label(words, banner.headline, sizes.HEADLINE, ink_on(colour), elastic=True)
    for place, cell in enumerate(pictures.columns(count, 0)):
        cell = cell.middle(side)
        if not is_still:
            swoop = 24 * max(0, 1 - progress * 6) ** 2
            cell = cell._replace(x=cell.x + swoop, y=cell.y + 3 * math.sin(progress * 25 + place))
        scratch.picture(cell, banner.picture, GOLD if banner.picture in _GOLDEN else ink_on(colour))
    return iter(scratch.parts)
