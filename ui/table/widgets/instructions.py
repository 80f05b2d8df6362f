"""What to do on the real board, as a row of small pictures."""

from collections.abc import Sequence

from companion.editions.model import Edition
from companion.language.phrases import Phrase
from companion.views.pictures import building_picture
from companion.words.board_instructions import (
    AddHouse,
    HandOver,
    Instruction,
    LeaveBuildings,
    PutPawn,
    TurnOver,
)
from companion.words.wording import sentences
from ui.look.geometry import Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.lettering import fit
from ui.table.toolkit.primitives import Text
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.spaces import space_chip
from ui.table.widgets.tokens import pawn

MOST_CHIPS = 3  # the ring shows them all
_ON_THE_TABLE = Phrase("The table will show what to do on the board")


def instruction_picture(
    sheet: Sheet, row: Rect, edition: Edition, instruction: Instruction, chips: int = MOST_CHIPS
) -> Rect:
    """Draw who or what, an arrow, and where, at the left of a row. Returns the rest of the row."""
    first, row = row.left(row.h, 2)
    match instruction:
        case PutPawn(seat) | HandOver(taker=int(seat)):
            pawn(sheet, first, seat)
        case HandOver():
            sheet.picture(first.inset(4), "bank")
        case TurnOver(_, face_down):
            sheet.picture(first.inset(4), "lock" if face_down else "key")
        case AddHouse():
            sheet.picture(first.inset(4), building_picture(edition, 1))
        case LeaveBuildings(_, buildings):
            sheet.picture(first.inset(4), building_picture(edition, buildings) if buildings else "hammer")
    how, row = row.left(24, 2)
    if isinstance(instruction, HandOver):
        puts_marker = edition.words.marker and instruction.taker is not None
        sheet.picture(how, edition.deed_picture if puts_marker else "hand", sheet.theme.gain)
    else:
        sheet.picture(how.inset(2), "arrow", sheet.theme.gain)
    for space in instruction.spaces[:chips]:
        chip, row = row.left(row.h, 3)
        space_chip(sheet, chip, edition, space)
    return row.left(2)[1]


def fits_whole(rect: Rect, text: str) -> bool:
    """With a little to spare, since letters are not quite in proportion on a larger screen."""
    part = Text(rect._replace(w=rect.w * 0.96), text, sizes.SMALL, "", True, "left", False, False)
    fitted = fit(part, 1)
    return not fitted.shortened and fitted.narrowing == 1


def instructions_text(
    sheet: Sheet, rect: Rect, lines: Sequence[str], elsewhere: Phrase = _ON_THE_TABLE
) -> None:
    """Write them whole, or else say where they are."""
    text = sentences(lines) if fits_whole(rect, sentences(lines)) else elsewhere.format()
    sheet.text(rect, text, sizes.SMALL, sheet.theme.gain, bold=True)
