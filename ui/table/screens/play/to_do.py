"""All that is to be done on the real board, when the table has no room for it."""

from companion.language.phrases import tr
from companion.words.board_instructions import one_deed_at_a_time
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.instructions import instruction_picture
from ui.table.widgets.pager import PAGER_WIDTH

ROWS = 7


class ToDoScreen(Screen):
    """A line and a picture for each pawn and each deed. It stays as it was while play goes on."""

    holds_work = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._jobs = one_deed_at_a_time(self.state, self.game.news.so_far.to_do if self.game.news else ())

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, tr("To do on the board"), PAGER_WIDTH)
        shown = self.pager.turn(sheet, corner, self._jobs, ROWS)
        for (job, line), row in zip(shown, body.rows(ROWS, 4), strict=False):
            sheet.box(row, radius=8)
            words = instruction_picture(sheet, row.middle(row.w - 16, 40), self.edition, job)
            sheet.text(words.inset(6, 0), line, sizes.LABEL, bold=True)
