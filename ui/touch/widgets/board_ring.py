"""A small picture of a board, laid out round a square like the real one."""

import math

from companion.editions.model import Edition
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet


def board_ring(sheet: Sheet, rect: Rect, edition: Edition, expected: int, lit: int) -> Rect:
    """Draw the ring clockwise from the bottom right, with spaces to come hollow. Returns its middle."""
    square = rect.middle(min(rect.w, rect.h))
    side = math.ceil(max(expected, len(edition.spaces)) / 4)
    cells = square.grid(side + 1, side + 1, 2)
    for position in range(4 * side):
        edge, step = divmod(position, side)
        column, row = ((side - step, side), (0, side - step), (step, 0), (side, step))[edge]
        cell = cells[row * (side + 1) + column]
        if position >= len(edition.spaces):
            sheet.box(cell, sheet.theme.key, radius=3, ring=1)
        elif (space := edition.spaces[position]).is_deed:
            sheet.box(cell, edition.group_at(position).colour, radius=3)
        else:
            sheet.box(cell, sheet.theme.key, radius=3)
            sheet.picture(cell.inset(2), edition.kinds[space.kind].picture)
        if position == lit:
            sheet.box(cell.inset(-2), sheet.theme.text, radius=5, ring=2.5)
    return square.inset(cells[0].w + 8)
