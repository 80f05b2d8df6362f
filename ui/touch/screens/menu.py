"""Everything that is not needed on every turn."""

from functools import partial

from companion.commands import End, Resign
from ui.touch.geometry import Rect
from ui.touch.screen import Screen
from ui.touch.screens.board import BoardScreen
from ui.touch.screens.confirm import ConfirmScreen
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
        leave = PickPlayerScreen(nav, "Who is leaving?", self.state.seats_in, self._ask_resign)
        entries: list[tuple[str, str, Action, str | None]] = [
            ("New game", "This one stays saved", partial(nav.open, "setup"), None),
            ("Saved games", "Go on with another", lambda: nav.open(GamesScreen(nav)), None),
            ("Ledger", "All that has happened", lambda: nav.open(LedgerScreen(nav)), None),
            ("The board", "Look at it, or fix it", lambda: nav.open(BoardScreen(nav)), None),
            ("Someone is leaving", "The others play on", self._locked(leave), over),
            ("Finish early", "The richest wins", self._locked(self._finish_early()), self.why_not(End())),
            ("Settings", "Sound, lock and buttons", self._locked(SettingsScreen(nav)), None),
        ]
        keys, devices = body.grid(3, 3)[:7], body.rows(3)[2].right(body.w * 2 / 3 - 8)[0]
        for (label, sub, action, why_not), cell in zip(entries, keys, strict=True):
            sheet.key(cell, label, action, why_not=why_not, sub=sub, size=24)
        lines = [f"{d.text}: {d.detail or 'working'}" for d in nav.view.devices]
        sheet.note(devices.inset(6), "\n".join(lines), 16)

    def _locked(self, screen: Screen) -> Action:
        return partial(self.nav.guarded, partial(self.nav.open, screen))

    def _finish_early(self) -> Screen:
        detail = "The game stops here, and the richest player wins."
        return ConfirmScreen(
            self.nav, "Finish the game now?", detail, "Yes, finish", partial(self.nav.finish, End())
        )

    def _ask_resign(self, seat: int) -> None:
        nav, name = self.nav, self.state.name(seat)
        detail = f"{name} gives up all their money and {self.edition.words.deeds}."
        nav.open(
            ConfirmScreen(
                nav, f"Is {name} leaving the game?", detail, "Yes, leave", partial(nav.finish, Resign(seat))
            )
        )
