"""Play without dice: an owner's pick of deed for rent, and a prisoner's ways out."""

from functools import partial

from companion.dialogs import drafts
from companion.dialogs.parts import Dialog
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.dialog import DialogScreen
from ui.table.screens.asking.plain_dialog import plain_dialog
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.deeds import deed_grid


class CollectScreen(DialogScreen[drafts.Collecting, Dialog]):
    """An owner's pick of the deed that was landed on. For the shared button, it has everyone's."""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, self.dialog.title)
        for line in self.dialog.lines:
            sheet.note(body, line, sizes.TITLE, "centre")
        deed_grid(sheet, body, self.state, self.dialog.choices, self.press)


def leaving_jail(nav: Navigator, draft: drafts.LeavingJail) -> Screen:
    return plain_dialog(nav, draft) if draft.seat is None else BailScreen(nav, draft)


class BailScreen(DialogScreen[drafts.LeavingJail, Dialog]):
    """A prisoner's ways out."""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, self.dialog.title)
        for key, cell in body.across(self.dialog.keys):
            sheet.stacked_key(cell, key.label, key.picture, partial(self.press, key), key.why_not)
