"""Saving a copy of everything to a grown-up's phone, and bringing one back."""

from companion.language.phrases import Phrase, tr
from ui.copying import Copying, Word
from ui.look.geometry import TARGET, Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.link import SCAN, link_frame
from ui.table.toolkit import sizes
from ui.table.toolkit.lettering import readable
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.pager import PAGER_WIDTH
from ui.table.widgets.steps import steps

_STEPS = (
    SCAN,
    ("chest", Phrase("Save a copy of every game, board and setting on the phone.")),
    ("undo", Phrase("Or bring a copy back. That only adds, and removes nothing.")),
)
_LINES = 4  # on a page


class CopiesScreen(Screen):
    """The link is open for as long as this is."""

    sets_up = True  # the table is busy while it copies, so no press or clock should wait on it
    holds_work = True
    outlives_board = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.work = Copying(nav.messenger.banker, self.edition, nav.redraw)

        nav.link.open(self.work)

    def closed(self) -> None:
        self.nav.link.close(self.work)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        side = link_frame(self, sheet, area, tr("backups|Copies"), self.work)
        if word := self.work.word:
            self._word(sheet, side, word)
        else:
            steps(sheet, side.rows(len(_STEPS)), _STEPS)

    def _word(self, sheet: Sheet, side: Rect, word: Word) -> None:
        heading, side = side.top(TARGET)
        keys, heading = heading.right(PAGER_WIDTH if len(word.lines) > _LINES else 0)
        ink = sheet.theme.loss if word.is_trouble else None
        sheet.text(heading.inset(4, 0), word.heading, sizes.TITLE, ink, bold=True)
        lines = self.pager.turn(sheet, keys, word.lines, _LINES)
        for line, row in zip(lines, side.rows(min(_LINES, max(2, len(word.lines)))), strict=False):
            sheet.box(row)
            sheet.text(row.inset(12, 4), readable(line), sizes.LABEL, elastic=True)
