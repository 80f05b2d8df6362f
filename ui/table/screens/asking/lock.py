"""The grown-ups' code."""

from random import Random

from companion.language.phrases import tr
from companion.table.inputs import AskOwner, ChangeSetting
from companion.table.requests import Outcome
from companion.text.spoken import number_words
from companion.words.screens import asking as say
from ui.look.geometry import Rect
from ui.table.destinations import Unlock
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet
from ui.table.widgets.keypad import Keypad
from ui.table.widgets.tokens import pawn

DIGITS = 4


class _CodeScreen(Screen):
    """A keypad for a code."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.typing = self._keypad = Keypad(most=DIGITS)

    def _draw(self, sheet: Sheet, area: Rect, title: str, about: str, shown: str, label: str) -> Rect:
        """Returns the place of the words."""
        body, _ = self.frame(sheet, area, title)
        pad, side = body.columns((1, 1.1), 16)
        self._keypad.draw(sheet, pad, " ".join(shown.ljust(DIGITS, "–")))
        key, text = side.bottom(100)
        sheet.note(text.inset(8), about, sizes.LABEL)
        sheet.key(key, label, self.enter, "main", size=sizes.TITLE)
        return text


class UnlockScreen(_CodeScreen):
    """Asks for the code, and then goes on. For one player's things, their own button or card does as well."""

    def __init__(self, nav: Navigator, asked: Unlock) -> None:
        super().__init__(nav)
        self._then = asked.then
        self._owner = asked.owner
        self._is_allowed = False
        if asked.owner is not None:
            nav.send(AskOwner(asked.owner))

    def draw(self, sheet: Sheet, area: Rect) -> None:
        shown = "•" * len(self._keypad.digits)
        if self._owner is None:
            about = tr("A grown-up has locked this.\nIf the code is lost, “hornswaggler unlock” removes it.")
            self._draw(sheet, area, tr("Ask a grown-up"), about, shown, tr("verb|Unlock"))
            return
        name = self.state.name(self._owner)
        side = self._draw(sheet, area, say.ASK_OWNER.format(name=name), "", shown, tr("verb|Unlock"))
        pictures, words = side.top(100)
        token, button = pictures.middle(190, 84).columns(2, 20)
        pawn(sheet, token, self._owner)
        sheet.picture(button, "shout", sheet.theme.accent)
        text = say.OWNER_MAY_AGREE.format(name=name)
        sheet.note(words.inset(8), text, sizes.LABEL)

    def enter(self) -> None:
        code, self._keypad.digits = self._keypad.digits, ""

        def go_on_if_right(outcome: Outcome) -> None:
            if outcome.refusal is None and self.nav.screen is self:
                self._go_on(code)

        self.nav.messenger.check_code(code, go_on_if_right)

    def owner_agreed(self) -> None:
        self._is_allowed = True
        self._go_on(None)

    def closed(self) -> None:
        if self._owner is not None and not self._is_allowed:
            self.nav.send(AskOwner(None))

    def _go_on(self, code: str | None) -> None:
        nav = self.nav
        nav.back()
        nav.messenger.code = code
        self._then()
        if nav.stack.depth == 1:
            nav.messenger.code = None  # or the table itself would stay unlocked
        nav.rest()


class NewLockScreen(_CodeScreen):
    """Asks for a new code, twice."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._first: str | None = None

    def draw(self, sheet: Sheet, area: Rect) -> None:
        about = tr(
            "The code guards the Bank, corrections, the settings, other players’ things, more than one undo, "
            "and leaving, finishing or deleting a game."
        )
        if self._first is None:
            self._draw(sheet, area, tr("Choose a code"), about, self._keypad.digits, tr("step|Next"))
        else:
            self._draw(sheet, area, tr("The same code again"), about, self._keypad.digits, tr("verb|Lock"))

    def enter(self) -> None:
        code = self._keypad.digits
        if len(code) < DIGITS:
            self.nav.say(say.CODE_TOO_SHORT.format(count=DIGITS))
            return
        self._keypad.digits = ""
        if self._first is None:
            self._first = code
        elif code != self._first:
            self._first = None
            self.nav.say(tr("Those two were not the same. Choose a code again"))
        else:
            self.nav.send(ChangeSetting("lock", code))
            self.nav.messenger.code = code
            self.nav.back()


class ThawScreen(_CodeScreen):
    """With no lock set, asks for some digits that are written as words, which keeps out a non-reader."""

    def __init__(self, nav: Navigator, then: Action) -> None:
        super().__init__(nav)
        self._then = then
        self._digits = Random(self.game.history.length).sample(range(1, 10), DIGITS)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        words = ", ".join(map(number_words, self._digits))
        about = say.TYPE_TO_THAW.format(numbers=words)
        self._draw(sheet, area, tr("For a grown-up"), about, self._keypad.digits, tr("a frozen game|Thaw"))

    def enter(self) -> None:
        typed, self._keypad.digits = self._keypad.digits, ""
        if typed == "".join(map(str, self._digits)):
            self._then()
        else:
            self.nav.say(tr("Those are not the numbers"))
