"""Each player taps any NFC card or sticker, and it is theirs from then on."""

from collections.abc import Sequence
from functools import partial

from companion.language.phrases import tr
from companion.table.controls.pay_cards import refuse_phone
from companion.table.inputs import Enrol
from companion.table.presses import BoxButton, PayCardTap
from companion.words.refusals import refusal_of
from companion.words.screens import box as say
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit.sheet import Action, Sheet, chosen
from ui.table.widgets.players import calling_on, player_key


def without_cards(nav: Navigator, names: Sequence[str]) -> list[int]:
    return [seat for seat, name in enumerate(names) if not nav.view.preferences.has_card(name)]


class PayCardsScreen(Screen):
    """Asks each player in turn to tap their card."""

    sets_up = True

    def __init__(self, nav: Navigator, names: Sequence[str], then: Action, seat: int | None = None) -> None:
        super().__init__(nav)
        self._names = names
        self._then = then
        self._seat = next(iter(without_cards(nav, names)), None) if seat is None else seat

    def draw(self, sheet: Sheet, area: Rect) -> None:
        missing = without_cards(self.nav, self._names)
        body, corner = self.frame(sheet, area, tr("Whose card is whose?"), 130)
        sheet.key(corner, tr("Done"), self._then, "plain" if missing else "main")
        seats, panel = body.bottom(96)
        asked = self._seat
        call = tr("All done") if asked is None else say.TAP_YOUR_CARD.format(name=self._names[asked])
        hint = tr("Any NFC card or sticker will do. To replace a lost one, tap the name first.")
        calling_on(sheet, panel, self._seat, call, hint)
        for seat, cell in enumerate(seats.columns(len(self._names))):
            pick = partial(setattr, self, "_seat", seat)
            sub = tr("No card") if seat in missing else tr("Has a card")
            player_key(sheet, cell, seat, self._names[seat], pick, chosen(seat == self._seat), sub=sub)

    def pressed(self, press: BoxButton | PayCardTap) -> None:
        if not isinstance(press, PayCardTap) or self._seat is None:
            return
        name, preferences = self._names[self._seat], self.nav.view.preferences
        holder = next((each for each in self._names if preferences.has_card(each, press.card)), name)
        if phone := refusal_of(partial(refuse_phone, press.card)):
            self.nav.say(phone)
        elif holder != name:
            self.nav.say(say.CARD_IS_TAKEN.format(name=holder))
        else:
            self.nav.send(Enrol(name, press.card))
            self.nav.sound("payment")
            others = (seat for seat in without_cards(self.nav, self._names) if seat != self._seat)
            self._seat = next(others, None)
