"""How a space is shown: as a card, as a cell of the track, and in a picture of the whole board."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from companion.editions.model import HOTEL, Edition
from companion.game.state import State
from ui.touch.toolkit import lettering, sizes
from ui.touch.toolkit.geometry import THIN_RING, Rect
from ui.touch.toolkit.sheet import INK, Sheet, ink_on
from ui.touch.widgets.looks import building_picture, space_picture
from ui.touch.widgets.tokens import pawn

_PLAIN_BAND = "#44546a"


def space_colour(edition: Edition, position: int) -> str:
    return edition.group_at(position).colour if edition.spaces[position].is_deed else _PLAIN_BAND


def space_chip(sheet: Sheet, rect: Rect, edition: Edition, position: int) -> None:
    """A space with no words: its colour and picture, and under those a dot for its place in its group."""
    square = rect.middle(min(rect.w, rect.h))
    colour = space_colour(edition, position)
    sheet.box(square, colour, radius=square.w / 6)
    face = square.inset(square.w * 0.12)
    if edition.spaces[position].is_deed and square.w >= 36:
        side, count = square.w / 7, edition.group_mates(position).index(position) + 1
        dots, face = face.bottom(side, 1)
        for dot in dots.middle(min(dots.w, count * (side + 1)), side).columns(count, 1):
            sheet.picture(dot, "circle", ink_on(colour))
    sheet.picture(face, space_picture(edition, position), ink_on(colour))


def blank_face(sheet: Sheet, rect: Rect, edition: Edition, position: int) -> Rect:
    """A space's card with its name on. Returns the blank part."""
    colour = space_colour(edition, position)
    band, body = rect.top(44 if rect.h > 130 else 38, 0)
    sheet.paper(rect)
    sheet.box(band, colour)
    sheet.box(band.bottom(12)[0], colour, radius=0)
    sheet.text(
        band.inset(4, 1), edition.names[position], sizes.BODY, ink_on(colour), bold=True, align="centre"
    )
    return body


def space_face(sheet: Sheet, rect: Rect, edition: Edition, position: int) -> None:
    space, body = edition.spaces[position], blank_face(sheet, rect, edition, position)
    if space.price:
        price, body = body.bottom(30, 0)
        sheet.text(
            price.inset(4, 0)._replace(y=price.y - 3),
            edition.money(space.price),
            sizes.LABEL,
            INK,
            True,
            "centre",
        )
    sheet.picture(body.middle(min(body.h - 14, 70)), space_picture(edition, position), INK)


def deed_band(sheet: Sheet, rect: Rect, state: State, position: int) -> None:
    """Draw a deed's colour, with its buildings on it. It is hollow if the deed is mortgaged."""
    deed, colour = state.deeds[position], state.edition.group_at(position).colour
    sheet.box(rect, colour, radius=3, ring=THIN_RING if deed.mortgaged else 0)
    count, side = 1 if deed.buildings == HOTEL else deed.buildings, min(rect.h - 2, rect.w / 4.4)
    for spot in rect.middle(count * (side + 1), side).columns(count, 1):
        sheet.picture(spot, building_picture(state.edition, deed.buildings), ink_on(colour))


def space_cell(
    sheet: Sheet, rect: Rect, state: State, position: int, lit: bool = False, greyed: bool = False
) -> None:
    """Draw a space small: its colour and owner, its name, and the pawns that stand on it."""
    edition, theme = state.edition, sheet.theme
    space, owner = edition.spaces[position], state.deeds[position].owner
    sheet.box(rect, theme.key if greyed else None, radius=8, ring=THIN_RING if greyed else 0)
    if lit:
        sheet.box(rect, theme.accent, radius=8, ring=2.5)
    top, name = rect.inset(3, 3).top(11 if rect.h < 58 else 15 if rect.h < 80 else 22, 0)
    seats = [seat for seat in state.seats_in if state.players[seat].position == position]
    if space.is_deed:
        bar = top.inset(0, 1)
        if owner is not None:
            mark, bar = top.left(top.h, 3)
            pawn(sheet, mark, owner)
        deed_band(
            sheet,
            bar.middle(bar.w, top.h + 1 if state.deeds[position].buildings else top.h - 3),
            state,
            position,
        )
    elif rect.h >= 58:
        top, name = rect.inset(5, 4).top(min(26, rect.h - 44), 0)
        sheet.picture(top.left(top.h)[0], edition.kinds[space.kind].picture, theme.quiet)
    else:
        name = rect.inset(4, 3)
    if seats:
        column, name = name.right(17 if len(seats) < 3 else 26, 1)
        spots = column.grid(math.ceil(len(seats) / 3) if len(seats) > 2 else 1, min(len(seats), 3), 0)
        for seat, spot in zip(seats, spots, strict=False):
            pawn(sheet, spot, seat)
    if (
        not space.is_deed
        and not seats
        and rect.h < 58
        and name.w > 88
        and lettering.width(edition.short_name(position), sizes.FINE, True) < name.w - 26
    ):
        icon, name = name.left(22, 4)
        sheet.picture(icon, edition.kinds[space.kind].picture, theme.quiet)
    size = sizes.LABEL if rect.w > 150 else sizes.FINE
    name = name._replace(h=name.h + 3)
    sheet.text(
        name.inset(1, 0), edition.short_name(position), size, theme.quiet if greyed else None, bold=True
    )


def board_grid(
    sheet: Sheet,
    area: Rect,
    state: State,
    pick: Callable[[int], object],
    why_not: Callable[[int], str | None] = lambda _: None,
    lit: Sequence[int] = (),
    positions: Sequence[int] | None = None,
) -> None:
    """The spaces in board order, each a key."""
    shown = range(len(state.edition.spaces)) if positions is None else positions
    rows = 4 if len(shown) <= 28 else 5
    cells = area.grid(max(4, math.ceil(len(shown) / rows)), rows, 4)
    for position, cell in zip(shown, cells, strict=False):
        reason = why_not(position)
        space_cell(sheet, cell, state, position, position in lit, greyed=reason is not None)
        sheet.target(cell, f"space {position}", partial(pick, position), reason)
