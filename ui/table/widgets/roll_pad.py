"""One touch for two dice: a key for each total, with the space that it leads to, and one for its double."""

from collections.abc import Callable
from functools import partial

from companion.dialogs.roll import ALWAYS_DOUBLES, space_reached
from companion.game.state import TOTALS, State
from companion.table.presses import TotalKey
from companion.views.pictures import space_picture
from ui.look.geometry import TARGET, Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.regions import region
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.dice import die
from ui.table.widgets.spaces import deed_band, space_chip, tiny_name
from ui.table.widgets.tokens import pawn

PAD_HEIGHT = 66 + 3 + TARGET
CHIP = 36


def roll_pad(
    sheet: Sheet, area: Rect, state: State | None, is_awake: bool, key: Callable[[TotalKey], object]
) -> None:
    """With no state, it shows no spaces."""
    for total, column in area.across(TOTALS, 3):
        face, lower, number, place = _blank_key(sheet, column, total, is_awake)
        sheet.target(face, f"total {total}", partial(key, TotalKey(total, total in ALWAYS_DOUBLES)))
        if face != column:
            sheet.target(lower, f"double {total // 2}", partial(key, TotalKey(total, is_double=True)))
        if state:
            reached = space_reached(state, total)
            _destination(sheet, place, state, reached)
            if total % 2:
                space_chip(sheet, lower.middle(CHIP), state.edition, reached)
            elif state.edition.spaces[reached].art:
                chip, number = number.inset(-2, 0).left(number.h, 0)  # the room under it has the double
                space_chip(sheet, chip, state.edition, reached)
        sheet.label(number, str(total), sizes.HEADLINE, None if is_awake else sheet.theme.quiet)


@region
def _blank_key(sheet: Sheet, column: Rect, total: int, is_awake: bool) -> tuple[Rect, Rect, Rect, Rect]:
    """Returns the total's face, the double's, and the places of the number and the space."""
    lower, upper = column.bottom(TARGET, 3)
    faces = (upper, lower) if total % 2 == 0 and total not in ALWAYS_DOUBLES else (column,)
    for face in faces:
        sheet.box(face, radius=8)
        sheet.box(face, sheet.theme.accent if is_awake else sheet.theme.key, radius=8, ring=2)
    if total % 2 == 0:
        for spot in lower.middle(58, 28).columns(2, 2):
            die(sheet, spot, total // 2, is_awake, radius=5)
    return faces[0], lower, *upper.inset(4, 3).bottom(28, 0)


def _destination(sheet: Sheet, rect: Rect, state: State, position: int) -> None:
    edition = state.edition
    band, name = rect.top(15, 0)
    owner = state.deeds[position].owner
    if edition.spaces[position].is_deed:
        deed_band(sheet, band.inset(0, 2), state, position)
        if owner is not None and state.rent_mode(owner) != "strict":
            pawn(sheet, band.right(16)[0], owner)
    else:
        sheet.picture(band, space_picture(edition, position), sheet.theme.quiet)
    label = tiny_name(edition, position, name.w + 4)
    sheet.text(name.inset(-2, 0), label, sizes.FINE, align="centre", elastic=True)
