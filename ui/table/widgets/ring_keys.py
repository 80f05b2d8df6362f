"""The board round the edge of the screen, with a key for each space."""

import math
from collections.abc import Callable, Collection
from functools import partial

from msgspec import Struct

from companion.editions.model import Edition
from companion.game.state import State
from companion.views.pictures import space_picture
from ui.look.geometry import TARGET, THIN_RING, Rect
from ui.look.ring import sides_of
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.money import amount_figure
from ui.table.widgets.spaces import UPRIGHT, deed_band, tiny_name, whole_space
from ui.table.widgets.tokens import pawn

_GAP = 2
_ROW, _SIDE = 60, 84  # the height of the top and bottom, and the width of the left and right
_WIDE = 80
_GRID_ROWS = 5


class RingKeys(Struct, frozen=True):
    """What the spaces do. One that is not among `positions` is drawn faintly, and takes no touch."""

    pick: Callable[[int], object]
    why_not: Callable[[int], str | None] | None = None
    positions: Collection[int] | None = None
    lit: Collection[int] = ()
    shows_prices: bool = False
    shows_pawns: bool = True


def ring_keys(sheet: Sheet, area: Rect, state: State, keys: RingKeys) -> Rect:
    """Draw the ring. Returns its middle, as an area for a screen to frame."""
    cells, middle = _places(area.inset(4), state.edition)
    for position, cell in enumerate(cells):
        if position >= len(state.edition.spaces):
            sheet.box(cell, sheet.theme.key, radius=6, ring=1)
            continue
        is_key = keys.positions is None or position in keys.positions
        reason = keys.why_not(position) if is_key and keys.why_not else None
        _cell(sheet, cell, state, position, keys, is_greyed=not is_key or reason is not None)
        if is_key:
            sheet.target(cell, f"space {position}", partial(keys.pick, position), reason)
    return middle


def _places(area: Rect, edition: Edition) -> tuple[list[Rect], Rect]:
    """Each position's cell, clockwise from the bottom right, and the middle."""
    across, down = sides_of(edition)
    top, rest = area.top(_ROW, _GAP)
    bottom, rest = rest.bottom(_ROW, _GAP)
    between = (area.w - 2 * (_SIDE + 16)) / across - _GAP
    if _fit(down, rest.h) and between >= TARGET:
        shares = [_SIDE + 16, *[between] * across, _SIDE + 16]
        upper, lower = top.columns(shares, _GAP), bottom.columns(shares, _GAP)
        left, rest = rest.left(upper[0].w, _GAP)
        right, middle = rest.right(upper[0].w, _GAP)
    elif _fit(down, area.h) and _fit(across + 2, area.w - 2 * (_SIDE + _GAP)):
        # A finger needs more height than eleven rows leave, so the sides run past the corners.
        left, rest = area.left(_SIDE, _GAP)
        right, rest = rest.right(_SIDE, _GAP)
        top, rest = rest.top(_ROW, _GAP)
        bottom, middle = rest.bottom(_ROW, _GAP)
        upper, lower = top.columns(across + 2, _GAP), bottom.columns(across + 2, _GAP)
    else:
        return _rows(area, len(edition.spaces))
    return [*lower[::-1], *left.rows(down, _GAP)[::-1], *upper, *right.rows(down, _GAP)], middle


def _fit(keys: int, room: float) -> bool:
    return (room + _GAP) / keys - _GAP >= TARGET


def _rows(area: Rect, count: int) -> tuple[list[Rect], Rect]:
    """For a board that is too long to go round the screen."""
    grid, middle = area.bottom(_GRID_ROWS * (TARGET + _GAP), _GAP)
    return grid.grid(math.ceil(count / _GRID_ROWS), _GRID_ROWS, _GAP)[:count], middle


def _cell(sheet: Sheet, rect: Rect, state: State, position: int, keys: RingKeys, is_greyed: bool) -> None:
    edition, theme = state.edition, sheet.theme
    space, owner = edition.spaces[position], state.deeds[position].owner
    sheet.box(rect, theme.key if is_greyed else None, radius=6, ring=THIN_RING if is_greyed else 0)
    if position in keys.lit:
        sheet.box(rect, theme.accent, radius=6, ring=3)
    inside = rect.inset(3, 2)
    # A narrow key has room for its picture or its name. Beside a price, the picture is what is checked.
    is_beside = space.art and rect.w >= _WIDE
    if is_beside:
        art, inside = inside.left(min(inside.h * UPRIGHT, 32), 2)
        whole_space(sheet, art, edition, position)
    is_only_art = space.art and keys.shows_prices and not is_beside
    band_height = 12 if rect.h < _ROW or space.art else 18
    band, words = inside.top(8 if is_only_art and space.is_deed else band_height, 0)
    if space.is_deed:
        deed_band(sheet, band.inset(0, 0.5), state, position)
        if owner is not None:
            pawn(sheet, band.left(16)[0], owner)
    else:
        sheet.picture(band.inset(0, -1), space_picture(edition, position), theme.quiet)
    playing = state.seats_in if keys.shows_pawns else ()
    seats = [seat for seat in playing if state.players[seat].counts_from == position]
    ink = theme.quiet if is_greyed else None
    if seats:
        side = 28 if len(seats) <= words.w // 28 else 22
        step = min(side, (words.w - side) / max(1, len(seats) - 1))
        row = words.middle(side + step * (len(seats) - 1), side)
        for count, seat in enumerate(seats):
            pawn(sheet, Rect(row.x + count * step, row.y, side, side), seat)
        return
    if keys.shows_prices and space.price and not is_greyed:
        price, words = words.bottom(17 if is_only_art else words.h / 2, 0)
        amount_figure(sheet, price, edition, space.price, sizes.FINE)
    if is_only_art:
        sheet.photo(words, space.art, 2)
        return
    is_two_lines = words.h >= 35
    name = edition.short_name(position) if is_two_lines else tiny_name(edition, position, words.w + 2)
    sheet.text(words.inset(-1, 0), name, sizes.FINE, ink, align="centre", elastic=True)
