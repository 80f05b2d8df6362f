"""Offers a running game the board that was matched since, and shows the game as it would then stand."""

from functools import partial

from companion.dialogs.newer_board import newer_board, once_taken_up
from companion.language.phrases import tr
from companion.words.screens import board as say
from ui.look.geometry import Rect
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.ring_keys import RingKeys, ring_keys


class TakeUpScreen(Screen):
    """The newer board with this game's owners and pawns on it, to take or to leave."""

    @property
    def is_stale(self) -> bool:
        return newer_board(self.state, self.nav.view.preferences) is None

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, board = self.nav, newer_board(self.state, self.nav.view.preferences)
        assert board, "the navigator closes a stale screen"
        why_not = self.why_not(board)
        after = self.state if why_not else once_taken_up(self.game.history, board)
        names, has_pawns = after.edition.shown_names, after.options.dice
        keys = RingKeys(lambda at: nav.say(names[at], None), shows_prices=True, shows_pawns=has_pawns)
        middle = ring_keys(sheet, area, after, keys)
        body, _ = self.frame(sheet, middle, tr("Play on with your matched board?"))
        row, note = body.bottom(56)
        owned, kept = (sum(deed.owner is not None for deed in each.deeds) for each in (self.state, after))
        text = tr("This game has an older board. Here is how it would stand on yours.")
        if kept < owned:
            text = say.NO_PLACE_FOR.format(count=owned - kept)
        ink = sheet.theme.loss if why_not or kept < owned else sheet.theme.quiet
        sheet.text(note.inset(8, 0), why_not or text, sizes.BODY, ink, align="centre", elastic=True)
        leave, take = row.columns(2)
        sheet.key(leave, tr("board|Keep the old one"), nav.back)
        sheet.key(take, tr("Use our board"), partial(nav.finish, board), "main", why_not=why_not)
