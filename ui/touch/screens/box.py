"""The test screen: what was found, and a try of every button, lamp and card."""

from functools import partial

from companion.table.controls.pay_cards import is_phone
from companion.table.inputs import PayCardTap, Press, TryPart, button_name
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.toolkit.geometry import TARGET, Rect
from ui.touch.toolkit.sheet import Sheet, chosen

_ON_A_KEYBOARD = (
    *(f"Die {face}" for face in range(1, 7)),
    "ROLL",
    "OK",
    "UNDO",
    *(f"Arrggh {n}" for n in range(1, 5)),
)


class BoxScreen(Screen):
    sets_up = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._pressed: list[str] = []
        self._card = ""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, box = self.nav, self.nav.view.device("buttons")
        body, corner = self.frame(sheet, area, "The box: press each button to tick it off", 130)
        sheet.key(corner, nav.leave_label, partial(nav.guarded, nav.leave))
        found, body = body.top(168)
        self._devices(sheet, found)
        keys, buttons = body.bottom(TARGET + 10)
        parts = box.parts if box and box.parts else _ON_A_KEYBOARD
        names = [part for part in parts if not part.startswith(("Lamp", "Buzzer"))]
        for name, cell in zip(names, buttons.grid(7, 2), strict=False):
            is_latest, is_done = self._pressed[-1:] == [name], name in self._pressed
            sheet.box(cell, sheet.theme.accent if is_latest else None)
            ink = sheet.theme.on_accent if is_latest else None
            words, mark = cell.inset(6).rows(2, 0)
            sheet.text(words, name, 19, ink, bold=True, align="centre")
            if is_done:
                sheet.picture(mark.inset(4), "tick", ink or sheet.theme.gain)
        tries = {part: f"lamp {int(part[-1]) - 1}" for part in parts if part.startswith("Lamp")}
        tries |= {"Buzzer": "buzzer"} if "Buzzer" in parts else {}
        tries |= {"OLED pattern": "oled"}
        for (label, part), cell in zip(tries.items(), keys.columns(6), strict=False):
            is_on = nav.view.testing == part
            sheet.key(cell, label, partial(nav.send, TryPart("" if is_on else part)), chosen(is_on), size=18)

    def _devices(self, sheet: Sheet, area: Rect) -> None:
        kinds = {"buttons": "No button box", "oled": "No OLED", "reader": "No card reader"}
        for (name, absent), row in zip(kinds.items(), area.rows(3, 4), strict=True):
            device = self.nav.view.device(name)
            sheet.box(row, radius=8)
            icon, row = row.inset(10, 2).left(22, 10)
            title, detail = row.left(160)
            if device:
                colour = sheet.theme.gain if device.working else sheet.theme.loss
                sheet.picture(icon, "tick" if device.working else "warning", colour)
            sheet.text(title, device.text if device else absent, 19, bold=True)
            working = (self._card or "Tap a card to try it") if name == "reader" else "Working"
            sheet.note(detail, (device.detail or working) if device else "It is not set up on this computer")

    def pressed(self, press: Press) -> None:
        if not isinstance(press, PayCardTap):
            self._pressed = [
                *(name for name in self._pressed if name != button_name(press)),
                button_name(press),
            ]
        elif is_phone(press.card):
            self._card = "That was a phone. The reader works, but only cards and stickers can pay"
        else:
            holder = self.nav.view.preferences.wallets.get(press.card)
            self._card = f"Read card {press.card}: {f'it is {holder}’s' if holder else 'it is nobody’s yet'}"
