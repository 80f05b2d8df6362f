"""The whole board: to look at, to pick a space from, and to fix."""

from functools import partial

from companion.game.commands import ConfirmBoard
from companion.rules.referee import rules_of
from companion.views.wording import sentences
from ui.touch.screen import Screen
from ui.touch.screens.fix_space import FixSpaceScreen
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet
from ui.touch.widgets.spaces import board_grid

GUESS = "Our board is a guess. Tap any space that is not like yours"


class BoardScreen(Screen):
    outlives_board = True

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, edition = self.nav, self.edition
        body, corner = self.frame(sheet, area, "The board", 220 * edition.is_guess)
        if edition.is_guess:
            confirm = partial(nav.guarded, partial(nav.give, ConfirmBoard()))
            sheet.key(corner, "It all matches ours", confirm, why_not=self.why_not(ConfirmBoard()))
        note, grid = body.top(36, 4)
        advice = GUESS if edition.is_guess else "Tap a space to fix it"
        sheet.note(note, sentences([advice, *rules_of(edition).board_problems(edition)]))
        board_grid(sheet, grid, self.state, lambda p: nav.guarded(lambda: nav.open(FixSpaceScreen(nav, p))))
