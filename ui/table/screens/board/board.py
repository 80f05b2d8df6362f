"""The whole board: to look at, to pick a space from, and to fix."""

from functools import partial

from companion.dialogs.newer_board import newer_board
from companion.editions.kinds import shapes_of
from companion.game.commands import ConfirmBoard
from companion.language.phrases import Phrase, tr
from companion.words.board_problems import board_problems
from companion.words.wording import sentences
from ui.look.geometry import TARGET, Rect
from ui.table.destinations import SpaceToFix
from ui.table.screen import Screen
from ui.table.screens.board.match import MatchScreen
from ui.table.screens.board.our_cards import OurCardsScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet
from ui.table.widgets.ring_keys import RingKeys, ring_keys

GUESS = Phrase("This board is a guess. Tap any space that is not like yours")


class BoardScreen(Screen):
    """Every space. A tap on one fixes it."""

    outlives_board = True

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, edition = self.nav, self.edition
        keys = RingKeys(lambda at: nav.go_guarded(SpaceToFix(at)), shows_pawns=self.state.options.dice)
        middle = ring_keys(sheet, area, self.state, keys)
        body, corner = self.frame(sheet, middle, tr("The board"), 220 if edition.is_guess else 0)
        if edition.is_guess:
            confirm = partial(nav.guarded, partial(nav.send, ConfirmBoard()))
            sheet.key(corner, tr("It all matches ours"), confirm, why_not=self.why_not(ConfirmBoard()))
        row, body = body.bottom(TARGET)
        self._keys(sheet, row)
        advice = GUESS.format() if edition.is_guess else tr("Tap a space to fix it")
        text = sentences([advice, *board_problems(edition)])
        sheet.text(body.inset(16, 0), text, sizes.LARGE, sheet.theme.quiet, align="centre", elastic=True)

    def _keys(self, sheet: Sheet, row: Rect) -> None:
        nav, preferences = self.nav, self.nav.view.preferences
        match = MatchScreen(nav, preferences.with_own_board(self.edition), nav.home)
        keys: list[tuple[str, Action]] = [(tr("Match my board"), partial(nav.open, match))]
        if any(shape.draws for shape in shapes_of(self.edition).values()):
            keys.append((tr("Our cards"), lambda: nav.open(OurCardsScreen(nav))))
        if newer_board(self.state, preferences):
            keys.append((tr("Our newer board"), partial(nav.go, "take_up")))
        for (label, action), cell in row.across(keys):
            sheet.key(cell, label, partial(nav.guarded, action))
