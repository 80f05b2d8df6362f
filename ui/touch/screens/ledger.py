"""Every action, newest first. Those that were taken back stay, and say so."""

from companion.views.news import ledger
from ui.touch.geometry import Rect
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.sheet import Sheet
from ui.touch.widgets.pager import PAGER_WIDTH, Pager

ROWS = 6


class LedgerScreen(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._pager = Pager()

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, "The ledger, newest first", PAGER_WIDTH)
        lines = self._pager.turn(
            sheet, corner, ledger(self.game.history, self._pager.page * ROWS), ROWS, True
        )
        if not lines:
            sheet.note(body, "Nothing has happened yet.", 24, "centre")
        for line, row in zip(lines, body.rows(ROWS, 4), strict=False):
            sheet.box(row, radius=8)
            text = row.inset(12, 2)
            if line.struck:
                mark, text = text.right(84)
                sheet.text(mark, "taken back", 15, sheet.theme.loss, bold=True, align="right")
            sheet.text(text, line.text, 19, sheet.theme.quiet if line.struck else None)
