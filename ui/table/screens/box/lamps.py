"""Learns the lamps and the buzzer.

A pin that is driven into a pressed button is a short circuit, so nothing is searched for. The builder says
which pin a part is on, and only then is it switched on, to ask which part that is.
"""

from functools import partial

from companion.language.phrases import tr
from companion.table.inputs import ChangeBox, TryPart
from companion.table.presses import ArrgghButton
from companion.table.reports import part_name
from companion.words.screens import box as say
from companion.words.screens.box import BUZZER_IS_ON, LAMP_IS_ON, PIN, PIN_IS_TAKEN, WHICH_IS_LIT
from hardware.linux.pi import HEADER
from hardware.settings import BUZZER, LAMPS, OUTPUTS, parts_on
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screens.box.devices import SET_BY_FILE
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet, chosen


class LampsPage:
    """A key for each. One with no pin asks for it, and one with a pin is tried."""

    def __init__(self, nav: Navigator) -> None:
        self._nav = nav
        self._plan = nav.devices.plan
        self._job: str | None = None
        self._pin: int | None = None  # picked, and not yet vouched for

    @property
    def _pins(self) -> dict[str, int]:
        return self._plan.pins(self._nav.view.preferences.box)

    def start_over(self) -> None:
        self._job = self._pin = None

    def draw(self, sheet: Sheet, area: Rect) -> None:
        question, body = area.top(56)
        if self._job is None:
            words = self._list(sheet, body)
        elif self._job in self._pins:
            words = self._ask_what_happened(sheet, body, self._job)
        else:
            words = self._ask_for_pin(sheet, body, self._job)
        sheet.text(question.inset(4, 0), words, sizes.LARGE, bold=True)

    def _list(self, sheet: Sheet, area: Rect) -> str:
        pins = self._pins
        for (job, part), cell in zip(OUTPUTS.items(), area.grid(2, 3), strict=False):
            if job in pins:
                sub = PIN.format(pin=HEADER[pins[job]])
                sheet.key(cell, part_name(part), partial(self._turn_to, job), sub=sub, picture="tick")
            else:
                add = partial(self._nav.guarded, partial(self._turn_to, job))
                sub = tr("a part of the box|Add")
                sheet.key(cell, part_name(part), add, why_not=self._why_fixed(job), sub=sub, picture="plus")
        return tr("Tap one to add it, or to try it")

    def _ask_for_pin(self, sheet: Sheet, area: Rect, job: str) -> str:
        key, area = area.bottom(60)
        taken = dict(parts_on(self._pins))
        pins = sorted(self._plan.free_pins, key=HEADER.__getitem__)
        for pin, cell in zip(pins, area.grid(6, 4), strict=False):
            label, pick = PIN.format(pin=HEADER[pin]), partial(setattr, self, "_pin", pin)
            why_not = PIN_IS_TAKEN.format(part=part_name(taken[pin])) if pin in taken else None
            gpio = say.GPIO.format(pin=pin)
            sheet.key(cell, label, pick, chosen(pin == self._pin), why_not=why_not, sub=gpio)
        if self._pin is not None:
            words = (BUZZER_IS_ON if job == BUZZER else LAMP_IS_ON).format(pin=HEADER[self._pin])
            sheet.key(key, words, partial(self._keep, self._pins | {job: self._pin}, job), "main")
        else:
            warning = tr("The pin will be switched on, so it must not have a button on it")
            sheet.note(key, warning, align="centre")
        return (
            tr("Which pin is the buzzer on?") if job == BUZZER else tr("Which pin is the lamp’s long leg on?")
        )

    def _ask_what_happened(self, sheet: Sheet, area: Rect, job: str) -> str:
        pins, why_not = self._pins, self._why_fixed(job)
        yes, no, _ = area.rows(3)
        forget = partial(self._keep, {other: pin for other, pin in pins.items() if other != job})
        nothing = tr("No") if job == BUZZER else tr("None is lit")
        sheet.key(no, nothing, forget, why_not=why_not, sub=tr("Forget this pin"))
        if job == BUZZER:
            sheet.key(yes, tr("Yes"), partial(self._turn_to, None))
            return tr("Did the buzzer play a tune?")
        for lamp, (other, cell) in enumerate(yes.across(LAMPS)):
            name = part_name(ArrgghButton(lamp))
            if other == job:
                sheet.key(cell, name, partial(self._turn_to, None))
            else:
                swapped = {{job: other, other: job}.get(each, each): pin for each, pin in pins.items()}
                sheet.key(cell, name, partial(self._keep, swapped), why_not=why_not)
        return WHICH_IS_LIT.format(pin=HEADER[pins[job]])

    def _why_fixed(self, job: str) -> str | None:
        return SET_BY_FILE.format() if self._plan.is_fixed(job) or not self._plan.free_pins else None

    def _keep(self, pins: dict[str, int], then_try: str | None = None) -> None:
        self._nav.send_then(ChangeBox("pins", self._plan.to_keep(pins)), partial(self._turn_to, then_try))
        self._nav.rest()

    def _turn_to(self, job: str | None) -> None:
        self._job, self._pin = job, None
        self._nav.send(TryPart(OUTPUTS[job] if job and job in self._pins else None))
        self._nav.rest()
