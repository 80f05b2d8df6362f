"""Everything that is not needed on every turn."""

from functools import partial

from companion.commands import End, SetDice
from ui.touch.geometry import Rect
from ui.touch.screen import Screen
from ui.touch.screens.board import BoardScreen
from ui.touch.screens.confirm import ConfirmScreen, ask_resign
from ui.touch.screens.correct import switch_dice_on
from ui.touch.screens.games import GamesScreen
from ui.touch.screens.ledger import LedgerScreen
from ui.touch.screens.pick_player import PickPlayerScreen
from ui.touch.screens.settings import SettingsScreen
from ui.touch.sheet import Action, Sheet


class MenuScreen(Screen):
    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav = self.nav
        body, _ = self.frame(sheet, area, self.edition.name)
        over = "The game is over" if self.state.over else None
        leave = PickPlayerScreen(
            nav, "Who is leaving?", self.state.seats_in, partial(ask_resign, nav, self.state)
        )
        dice = (
            ("Stop keying dice", "Be only the bank")
            if self.state.options.dice
            else ("Key in the dice", "Follow the pawns")
        )
        entries: list[tuple[str, str, Action, str | None]] = [
            ("New game", "This one stays saved", partial(nav.open, "setup"), None),
            ("Saved games", "Go on with another", lambda: nav.open(GamesScreen(nav)), None),
            ("Ledger", "All that has happened", lambda: nav.open(LedgerScreen(nav)), None),
            ("The board", "Look at it, or fix it", lambda: nav.open(BoardScreen(nav)), None),
            (
                "Put things right",
                "Cash, deeds, names",
                partial(nav.guarded, partial(nav.open, "correct")),
                over,
            ),
            (*dice, partial(nav.guarded, self._switch_dice), over),
            ("Someone is leaving", "The others play on", self._locked(leave), over),
            ("Finish early", "The richest wins", self._locked(self._finish_early()), self.why_not(End())),
            ("Settings", "Sound, lock and buttons", self._locked(SettingsScreen(nav)), None),
        ]
        for (label, sub, action, why_not), cell in zip(entries, body.grid(4, 3), strict=False):
            sheet.key(cell, label, action, why_not=why_not, sub=sub, size=22)

    def _switch_dice(self) -> None:
        if self.state.options.dice:
            self.nav.finish(SetDice(False))
        else:
            switch_dice_on(self.nav, self.state)

    def _locked(self, screen: Screen) -> Action:
        return partial(self.nav.guarded, partial(self.nav.open, screen))

    def _finish_early(self) -> Screen:
        detail = "The game stops here, and the richest player wins."
        return ConfirmScreen(
            self.nav, "Finish the game now?", detail, "Yes, finish", partial(self.nav.finish, End())
        )
