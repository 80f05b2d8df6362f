"""The grown-ups' code."""

from companion.table.inputs import ChangeSetting
from companion.table.requests import Outcome
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Action, Sheet
from ui.touch.widgets.keypad import Keypad

DIGITS = 4


class _CodeScreen(Screen):
    """A keypad for a code."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.typing = self._keypad = Keypad(most=DIGITS)

    def _draw(self, sheet: Sheet, area: Rect, title: str, about: str, shown: str, label: str) -> None:
        body, _ = self.frame(sheet, area, title)
        pad, side = body.columns((1, 1.1), 16)
        self._keypad.draw(sheet, pad, " ".join(shown.ljust(DIGITS, "–")))
        key, text = side.bottom(100)
        sheet.note(text.inset(8), about, sizes.LABEL)
        sheet.key(key, label, self.enter, "main", size=sizes.TITLE)


class UnlockScreen(_CodeScreen):
    """Asks for the code, has the table check it, and then goes on."""

    def __init__(self, nav: Navigator, then: Action) -> None:
        super().__init__(nav)
        self._then = then

    def draw(self, sheet: Sheet, area: Rect) -> None:
        about = (
            "A grown-up has locked this.\nIf the code is lost, the command “hornswaggler unlock” removes it."
        )
        self._draw(sheet, area, "Ask a grown-up", about, "•" * len(self._keypad.digits), "Unlock")

    def enter(self) -> None:
        code, self._keypad.digits = self._keypad.digits, ""

        def go_on_if_right(outcome: Outcome) -> None:
            if outcome.refusal is None and self.nav.screen is self:
                self.nav.back()
                self.nav.messenger.code = code
                self._then()
                self.nav.rest()

        self.nav.messenger.check_code(code, go_on_if_right)


class NewLockScreen(_CodeScreen):
    """Asks for a new code."""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        about = (
            "The code guards the Bank, corrections, the settings, and leaving, finishing or deleting a game."
        )
        self._draw(sheet, area, "Choose a code", about, self._keypad.digits, "Lock")

    def enter(self) -> None:
        if len(self._keypad.digits) < DIGITS:
            self.nav.say(f"The code needs {DIGITS} digits")
            return
        self.nav.send(ChangeSetting("lock", self._keypad.digits))
        self.nav.messenger.code = self._keypad.digits
        self.nav.back()
