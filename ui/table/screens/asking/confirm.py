"""Asks first. Only for leaving, finishing and deleting: everything else has Undo."""

from companion.language.phrases import tr
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet


class ConfirmScreen(Screen):
    """Asks "are you sure?". A child presses the bright key, so that one is No."""

    def __init__(self, nav: Navigator, question: str, detail: str, yes: str, action: Action) -> None:
        super().__init__(nav)
        self._question = question
        self._detail = detail
        self._yes = yes
        self._action = action

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, tr("Are you sure?"))
        keys, panel = body.bottom(76)
        sheet.panel(panel)
        question, detail = panel.middle(panel.w - 80, 190).rows((4, 5))
        sheet.label(question, self._question, sizes.FIGURE)
        sheet.note(detail, self._detail, sizes.LARGE, "centre")
        no, yes = keys.columns(2)
        sheet.key(no, tr("No, go back"), self.nav.back, "main", size=sizes.TITLE)
        sheet.key(yes, self._yes, self._go_ahead, size=sizes.TITLE)

    def _go_ahead(self) -> None:
        self.nav.back()
        self._action()


def ask_first(nav: Navigator, question: str, detail: str, yes: str, action: Action) -> None:
    nav.open(ConfirmScreen(nav, question, detail, yes, action))
