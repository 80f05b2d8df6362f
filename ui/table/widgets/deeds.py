"""Deeds as Title Deeds, and as a grid of keys."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from companion.dialogs.parts import Key
from companion.game.state import State
from companion.language.phrases import tr
from companion.words.rents import rent_rows
from companion.words.screens.play import ONE_BUILDING
from ui.look.colours import INK, PAPER
from ui.look.geometry import THIN_RING, Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.lettering import width
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.spaces import UPRIGHT, blank_face, deed_band, space_chip, whole_space

_FAINT_INK = "#575d68"
_LEAST_LINE = 20


def title_deed(sheet: Sheet, rect: Rect, state: State, position: int) -> None:
    """Draw a Title Deed, with the rent that applies marked."""
    edition, space = state.edition, state.edition.spaces[position]
    body = blank_face(sheet, rect, edition, position).inset(5, 4)
    figures = [(tr("Price"), space.price), (ONE_BUILDING.format(house=edition.words.house), space.house_cost)]
    mortgage = tr("Mortgaged for") if state.deeds[position].mortgaged else tr("noun|Mortgage")
    figures.append((mortgage, space.mortgage))
    lines = [(row.label, row.figure, row.applies, INK) for row in rent_rows(state, position)]
    lines += [(label, edition.money(amount), False, _FAINT_INK) for label, amount in figures if amount]
    if space.art and (spare := min(body.h - max(len(lines), 9) * _LEAST_LINE, 110)) >= 36:
        art, body = body.top(spare, 0)
        space_chip(sheet, art.inset(2), edition, position)
    for (label, figure, applies, ink), row in zip(lines, body.rows(max(len(lines), 9), 0), strict=False):
        if applies:
            sheet.box(row, INK, radius=5)
        right, left = row.inset(5, 0).right(width(figure, sizes.SMALL, True) + 2, 2)
        sheet.text(left, label, sizes.SMALL, PAPER if applies else ink, bold=applies)
        sheet.text(right, figure, sizes.SMALL, PAPER if applies else ink, bold=True, align="right")


def deed_grid(
    sheet: Sheet, area: Rect, state: State, keys: Iterable[Key], press: Callable[[Key], object]
) -> None:
    """Draw each deed's key, by colour. The fewer there are, the larger."""
    edition, by_deed = state.edition, {key.space: key for key in keys if key.space is not None}
    shown = sorted(
        by_deed,
        key=lambda deed: (edition.spaces[deed].group not in edition.colours, edition.group_mates(deed)),
    )
    rows = min(int((area.h + 4) // 52), 3 if len(shown) <= 15 else 4 if len(shown) <= 28 else 5)
    for deed, cell in zip(shown, area.grid(max(4, math.ceil(len(shown) / rows)), rows, 4), strict=False):
        _deed_key(sheet, cell, state, deed, by_deed[deed])
        sheet.target(cell, f"space {deed}", partial(press, by_deed[deed]), by_deed[deed].why_not)


def _band_height(cell: Rect, has_note: bool) -> float:
    if cell.h > 80:
        return 20
    return 13 if cell.h > (70 if has_note else 60) else 9


def _deed_key(sheet: Sheet, cell: Rect, state: State, position: int, key: Key) -> None:
    theme, greyed = sheet.theme, key.why_not is not None
    is_picked = key.style == "chosen"
    if greyed:
        sheet.box(cell, theme.key, radius=8, ring=THIN_RING)
        ink = theme.quiet
    else:
        sheet.box(cell, theme.text if is_picked else None, radius=8)
        ink = theme.background if is_picked else theme.text
    inside = cell.inset(3, 2)
    if state.edition.spaces[position].art and cell.w >= 120:
        art, inside = inside.left(min(inside.h * UPRIGHT, inside.w * 0.32), 3)
        whole_space(sheet, art, state.edition, position)
    band, name = inside.top(_band_height(cell, bool(key.sub)), 0)
    if is_picked:
        tick, band = band.left(band.h + 4, 2)
        sheet.picture(tick, "tick", ink)
    deed_band(sheet, band, state, position)
    size = sizes.LABEL if cell.w > 150 and cell.h > 60 else sizes.FINE
    if key.sub:
        note, name = name.bottom(size + 3, 0)
        text = key.sub if width(key.sub, sizes.FINE, True) <= note.w else key.short_sub or key.sub
        note_size = sizes.BODY if size == sizes.LABEL else sizes.FINE
        sheet.label(note, text, note_size, ink if greyed or is_picked else theme.accent)
    sheet.label(name, state.edition.shown_names[position], size, ink)
