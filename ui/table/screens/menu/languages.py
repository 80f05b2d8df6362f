"""The choice of language, at set-up and in Settings."""

from functools import partial

from companion.language.current import language, language_codes, language_of
from companion.language.phrases import tr
from companion.table.inputs import ChangeSetting
from ui.look.geometry import Rect
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet, chosen


class LanguagesScreen(Screen):
    """A key for each language, by its own name."""

    outlives_board = True

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, tr("Language"))
        for code, cell in body.in_pairs(language_codes()):
            style, pick = chosen(code == language().code), partial(self._pick, code)
            sheet.key(cell, language_of(code).own_name, pick, style, size=sizes.HEADLINE)

    def _pick(self, code: str) -> None:
        self.nav.send(ChangeSetting("language", code))
        self.nav.back()
