"""What holds for every game."""

from functools import partial

from msgspec.structs import replace

from ui.touch.geometry import Rect
from ui.touch.screen import Screen
from ui.touch.screens.buttons import ButtonsScreen
from ui.touch.screens.lock import NewLockScreen
from ui.touch.sheet import Action, Sheet
from ui.touch.widgets.choices import choice_row

GRACE_SECONDS = (0, 1, 2, 3, 5)


class SettingsScreen(Screen):
    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, settings = self.nav, self.nav.view.memory.settings
        body, _ = self.frame(sheet, area, "Settings")
        sound, grace, lock, buttons, _ = body.rows(5, 10)
        on_off = (("On", True), ("Off", False))
        choice_row(
            sheet, sound, "Sound", [(n, settings.sound == on, self._set(sound=on)) for n, on in on_off]
        )
        waits = [
            (f"{s} s" if s else "None", settings.grace == s, self._set(grace=float(s))) for s in GRACE_SECONDS
        ]
        choice_row(sheet, grace, "Time to claim before the next roll", waits)
        locked = settings.lock is not None
        codes = [
            ("On", locked, lambda: nav.open(NewLockScreen(nav))),
            ("Off", not locked, self._set(lock=None)),
        ]
        choice_row(sheet, lock, "Grown-up lock", codes)
        names = [player.name for player in self.state.players]
        choose = ("Choose whose is whose", False, lambda: nav.open(ButtonsScreen(nav, names, nav.home)))
        choice_row(sheet, buttons, "Claim buttons", [choose])

    def _set(self, **changes: object) -> Action:
        return partial(self.nav.send, replace(self.nav.view.memory.settings, **changes))
