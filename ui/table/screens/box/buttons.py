"""Each player presses their own button, so that any seat can have any button."""

from collections.abc import Sequence

from companion.editions.model import MAX_PLAYERS
from companion.language.phrases import tr
from companion.table.inputs import ChooseButtons
from companion.table.presses import ArrgghButton, BoxButton, PayCardTap, SharedArrggh
from companion.table.snapshot import Snapshot
from companion.words.screens import box as say
from companion.words.wording import sentences
from ui.look.geometry import Rect
from ui.table.keyboard import ARRGGH_KEYS
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet
from ui.table.widgets.players import calling_on, named_pawn


def claim_buttons(view: Snapshot) -> list[int]:
    """The buttons that players can have for their own: on the pins and on USB, or else on a keyboard."""
    parts = [part for device in view.devices for part in device.parts]
    box = view.device("buttons")
    own = sorted({part.button for part in parts if isinstance(part, ArrgghButton)})
    if own or SharedArrggh() in parts or (box and (box.parts or not box.working)):
        return own
    return list(range(len(ARRGGH_KEYS)))


class ButtonsScreen(Screen):
    """Asks each player in turn to press their own claim button."""

    sets_up = True

    def __init__(self, nav: Navigator, names: Sequence[str], then: Action) -> None:
        super().__init__(nav)
        self._buttons = claim_buttons(nav.view) or list(range(len(ARRGGH_KEYS)))
        self._names = names[: len(self._buttons)]
        self._on_screen = len(names) > len(self._buttons)
        self._then = then
        self._pressed: list[int] = []  # the button of each seat so far

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, tr("Whose button is whose?"), 110)
        sheet.key(corner, tr("a step of set-up|Skip"), self._finish)
        seats, panel = body.bottom(96)
        asked = min(len(self._pressed), len(self._names) - 1)
        call = say.PRESS_YOUR_OWN.format(name=self._names[asked], shout=self.edition.words.shout)
        keyboard = say.ON_A_KEYBOARD.format(keys=" ".join(ARRGGH_KEYS.upper()))
        others = tr("The other players claim on the screen") if self._on_screen else ""
        calling_on(sheet, panel, asked, call, sentences([keyboard, others]))
        for seat, cell in enumerate(seats.columns(len(self._names))):
            sheet.box(cell)
            name, button = cell.inset(12).rows(2, 0)
            named_pawn(sheet, name, seat, self._names[seat], sizes.LARGE)
            if seat < len(self._pressed):
                theirs = say.BUTTON.format(number=self._pressed[seat] + 1)
                sheet.text(button, theirs, sizes.LABEL, sheet.theme.gain, bold=True)
            else:
                waiting = tr("Press now") if seat == asked else tr("for their turn|Waiting")
                sheet.note(button, waiting, sizes.LABEL)

    def pressed(self, press: BoxButton | PayCardTap) -> None:
        if isinstance(press, ArrgghButton):
            self._take(press.button)
        elif isinstance(press, SharedArrggh):
            self._finish()

    def _take(self, button: int) -> None:
        if len(self._pressed) == len(self._names) or self._pressed[-1:] == [button]:
            return
        if button in self._pressed:
            self.nav.say(say.BUTTON_OF.format(name=self._names[self._pressed.index(button)]))
            return
        self._pressed.append(button)
        self.nav.sound("claim")
        if len(self._pressed) == len(self._names):
            self._finish()

    def _finish(self) -> None:
        """Keep the choice. Buttons that nobody pressed go to the remaining seats, in order."""
        chosen = self._pressed + [button for button in self._buttons if button not in self._pressed]
        unwired = [button for button in range(MAX_PLAYERS) if button not in chosen]
        self.nav.send(ChooseButtons(tuple(self._names), (*chosen, *unwired)))
        self._then()
