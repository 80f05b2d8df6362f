"""A roar as a picture: the owner bursts out of the board, and their shout shakes the panel."""

import math
from collections.abc import Iterator

from companion.views.roars import Roar
from ui.look.geometry import Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.primitives import Part
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.money import GOLD
from ui.table.widgets.tokens import SIDES, pawn, seat_colour

# By a roar's size:
BURSTS = (136, 176, 220)
_COINS = (0, 8, 18)
_SHAKES = (5, 10, 16)
_COIN = 28
_BANNER_SECONDS = 0.9  # at any size, since it lies over the amount that is to be paid


def roar_parts(under: Sheet, roar: Roar, shout: str, is_still: bool, progress: float) -> Iterator[Part]:
    """What lies over the table, from 0 at the roar's start to 1 at its end."""
    sheet, banner = Sheet(under.theme, under.tokens), under.banner
    assert banner, "only the table has room for it"
    shake = 0 if is_still else _SHAKES[roar.size] * (1 - progress)
    swing = progress * roar.seconds * 45
    board = Rect(0, banner.y, banner.x, BURSTS[-1])
    burst(sheet, board._replace(y=board.y + round(shake * math.cos(swing) / 2)), roar)
    _coins(sheet, board, roar.size, 0 if is_still else progress)
    if progress * roar.seconds < _BANNER_SECONDS:
        shaken = banner._replace(x=banner.x + round(shake * math.sin(swing)))
        shout_banner(sheet, shaken, shout, "shout", seat_colour(sheet, roar.seat))
    return iter(sheet.parts)


def shout_banner(sheet: Sheet, banner: Rect, shout: str, picture: str, edge: str | None = None) -> None:
    sheet.box(banner, sheet.theme.accent, 16)
    if edge:
        sheet.box(banner, edge, 16, ring=4)
    sheet.label(banner.inset(70, 2), shout, sizes.BANNER, sheet.theme.on_accent)
    for side in (banner.inset(14).left(52)[0], banner.inset(14).right(52)[0]):
        sheet.picture(side.middle(52), picture, sheet.theme.on_accent)


def burst(sheet: Sheet, area: Rect, roar: Roar) -> None:
    side = BURSTS[roar.size]
    sheet.picture(area.middle(side), "burst", seat_colour(sheet, roar.seat))
    sheet.picture(area.middle(round(side * 0.82)), "burst", sheet.theme.accent)
    pawn(sheet, area.middle(SIDES[-1]), roar.seat)


def _coins(sheet: Sheet, area: Rect, size: int, progress: float) -> None:
    (x, y), count = area.centre, _COINS[size]
    for coin in range(count):
        flown = (progress * 2 + coin * 0.37) % 1
        angle, reach = 2 * math.pi * coin / count, 0.42 * BURSTS[size] + 30 * flown
        spot = Rect(x + reach * math.cos(angle), y + 0.9 * reach * math.sin(angle), 0, 0)
        sheet.picture(spot.inset(-_COIN / 2), "coin", GOLD)
