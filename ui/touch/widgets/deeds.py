"""Deeds as Title Deeds, and as a grid of keys."""

import math
from collections.abc import Callable, Iterable

from msgspec import Struct

from companion.game.state import State
from companion.rules.referee import rules_of
from companion.views.rents import figure_now, rent_figure, rent_line_label, rent_now
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import THIN_RING, Rect
from ui.touch.toolkit.lettering import width
from ui.touch.toolkit.sheet import INK, PAPER, Action, Sheet
from ui.touch.widgets.spaces import blank_face, deed_band

_FAINT_INK = "#575d68"


def title_deed(sheet: Sheet, rect: Rect, state: State, position: int) -> None:
    """Draw a Title Deed, with the rent that applies marked."""
    edition, space = state.edition, state.edition.spaces[position]
    body = blank_face(sheet, rect, edition, position).inset(5, 4)
    figures = [("Price", space.price), (f"A {edition.words.house}", space.house_cost)]
    figures.append(("Mortgaged for" if state.deeds[position].mortgaged else "Mortgage", space.mortgage))
    lines = [
        (rent_line_label(state, position, line), rent_figure(state, line), line.applies, INK)
        for line in rules_of(edition).rent_lines(state, position)
    ]
    lines += [(label, edition.money(amount), False, _FAINT_INK) for label, amount in figures if amount]
    for (label, figure, applies, ink), row in zip(lines, body.rows(max(len(lines), 9), 0), strict=False):
        if applies:
            sheet.box(row, INK, radius=5)
        right, left = row.inset(5, 0).right(width(figure, sizes.SMALL, True) + 2, 2)
        sheet.text(left, label, sizes.SMALL, PAPER if applies else ink, bold=applies)
        sheet.text(right, figure, sizes.SMALL, PAPER if applies else ink, bold=True, align="right")


class DeedKey(Struct, frozen=True):
    """What one deed's key in a grid says and does."""

    note: str
    action: Action
    why_not: str | None = None
    picked: bool = False
    short_note: str = ""  # for when the note does not fit


def by_colour(state: State, deeds: Iterable[int]) -> list[int]:
    edition = state.edition
    return sorted(
        deeds, key=lambda p: (edition.spaces[p].group not in edition.colours, edition.group_mates(p))
    )


def deed_grid(
    sheet: Sheet, area: Rect, state: State, deeds: Iterable[int], key: Callable[[int], DeedKey]
) -> None:
    """Draw a key for each deed. The fewer there are, the larger."""
    shown = by_colour(state, deeds)
    rows = min(int((area.h + 4) // 52), 3 if len(shown) <= 15 else 4 if len(shown) <= 28 else 5)
    for position, cell in zip(shown, area.grid(max(4, math.ceil(len(shown) / rows)), rows, 4), strict=False):
        _deed_key(sheet, cell, state, position, key(position))


def rent_key(state: State, position: int, action: Action, why_not: str | None = None) -> DeedKey:
    """A deed's key with its rent on it."""
    return DeedKey(rent_now(state, position), action, why_not, short_note=figure_now(state, position) or "")


def _band_height(cell: Rect, has_note: bool) -> float:
    if cell.h > 80:
        return 20
    return 13 if cell.h > (70 if has_note else 60) else 9


def _deed_key(sheet: Sheet, cell: Rect, state: State, position: int, key: DeedKey) -> None:
    theme, greyed = sheet.theme, key.why_not is not None
    if greyed:
        sheet.box(cell, theme.key, radius=8, ring=THIN_RING)
        ink = theme.quiet
    else:
        sheet.box(cell, theme.text if key.picked else None, radius=8)
        ink = theme.background if key.picked else theme.text
    band, name = cell.inset(3, 2).top(_band_height(cell, bool(key.note)), 0)
    if key.picked:
        tick, band = band.left(band.h + 4, 2)
        sheet.picture(tick, "tick", ink)
    deed_band(sheet, band, state, position)
    size = sizes.LABEL if cell.w > 150 and cell.h > 60 else sizes.FINE
    if key.note:
        note, name = name.bottom(size + 3, 0)
        text = key.note if width(key.note, sizes.FINE, True) <= note.w else key.short_note or key.note
        sheet.text(
            note,
            text,
            sizes.BODY if size == sizes.LABEL else sizes.FINE,
            ink if greyed or key.picked else theme.accent,
            True,
            "centre",
        )
    sheet.text(name, state.edition.names[position], size, ink, bold=True, align="centre")
    sheet.target(cell, f"space {position}", key.action, key.why_not)
