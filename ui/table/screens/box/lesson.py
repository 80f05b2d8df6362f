"""Learns the buttons, on the pins and on USB, by asking for each in turn."""

from collections.abc import Sequence
from functools import partial

from companion.language.phrases import tr
from companion.store.usb_pads import UsbPads
from companion.table.inputs import ChangeBox, KeepUsbPads
from companion.table.reports import part_name
from companion.words.screens.box import PRESS_FOR, THAT_IS
from hardware.usb.jobs import JOBS
from hardware.usb.lesson import Lesson, Wire
from hardware.usb.pads import Pad
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet


class LessonScreen(Screen):
    """A `Learner`. What was learnt before holds until this is saved."""

    sets_up = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._plan = plan = nav.devices.plan
        pins = plan.pins(nav.view.preferences.box)
        pads = (nav.view.usb_pads or UsbPads()).pads
        self._lesson = Lesson(pads, pins, fixed=[job for job in pins if plan.is_fixed(job)])
        self._has_pads = False
        if plan.free_pins:
            nav.devices.teach(lambda pin: nav.on_screens_thread(partial(self._pressed, pin)))

    def closed(self) -> None:
        self.nav.devices.teach(None)

    def usb_plugged(self, pads: Sequence[Pad]) -> None:
        self._lesson.follow(pads)
        self._has_pads = bool(pads)

    def usb_pressed(self, pad: Pad, control: str) -> None:
        self._pressed((pad, control))

    def _pressed(self, wire: Wire) -> None:
        asked = self._lesson.asked
        if self.nav.screen is not self:
            return
        if job := self._lesson.job_of(wire):
            self.nav.say(THAT_IS.format(button=part_name(JOBS[job])))
        elif asked and isinstance(wire, int) and self._plan.is_fixed(asked):
            self.nav.say(tr("hardware.toml sets this button’s pin. Change it there"))
        elif asked:
            self._lesson.take(wire)
            self.nav.toast.clear()
            self.nav.sound("claim")

    def draw(self, sheet: Sheet, area: Rect) -> None:
        lesson = self._lesson
        body, corner = self.frame(sheet, area, tr("Learn the buttons"), 130)
        if any(map(lesson.knows, JOBS)):
            sheet.key(corner, tr("Forget all"), lesson.forget_all)
        keys, body = body.bottom(64)
        jobs, panel = body.bottom(3 * 52 + 12)
        sheet.panel(panel)
        call, hint = panel.inset(24, 20).rows((3, 2))
        words, more = self._words()
        sheet.label(call, words, sizes.FIGURE)
        sheet.note(hint, more, sizes.LABEL, "centre")
        self._jobs(sheet, jobs)
        skip, save = keys.columns(2)
        why_not = None if lesson.asked else tr("That was the last one")
        sheet.key(skip, tr("a step of set-up|Skip"), lesson.skip, why_not=why_not)
        sheet.key(save, tr("keep changes|Save"), self._save, "plain" if lesson.asked else "main")

    def _words(self) -> tuple[str, str]:
        asked, pins = self._lesson.asked, self.nav.view.device("buttons")
        if asked is None:
            return tr("That is all of them"), tr("Tap Save, or tap a name to press that one again")
        if not (self._has_pads or self._plan.free_pins):
            return tr("Plug in the USB buttons"), tr("An arcade kit or a gamepad, in any USB socket")
        hint = tr("No button for it? Tap Skip, or tap another name")
        if self._plan.free_pins and pins and not (pins.working or self._has_pads):
            hint = str(pins.detail)
        elif asked == "claim 1":
            hint = tr("Each player can have their own. If this is the only one, everyone shares it")
        return PRESS_FOR.format(button=part_name(JOBS[asked])), hint

    def _jobs(self, sheet: Sheet, area: Rect) -> None:
        """A row each of claim buttons, dice and the rest."""
        claims, dice = ([job for job in JOBS if job.startswith(kind)] for kind in ("claim", "die"))
        rest = [job for job in JOBS if job not in claims + dice]
        for jobs, row in zip((claims, dice, rest), area.rows(3), strict=True):
            for job, cell in row.across(jobs):
                self._job(sheet, cell, job)

    def _job(self, sheet: Sheet, cell: Rect, job: str) -> None:
        name, is_asked = part_name(JOBS[job]), job == self._lesson.asked
        ink = sheet.face(cell, "main" if is_asked else "plain")
        words, mark = cell.inset(4).rows(2, 0)
        sheet.label(words, name, sizes.BODY, ink)
        if self._lesson.knows(job):
            sheet.picture(mark, "tick", ink if is_asked else sheet.theme.gain)
        sheet.target(cell, name, partial(self._lesson.ask, job))

    def _save(self) -> None:
        """Close only once all of it is on the disk, so that a full one does not cost the whole lesson."""
        save_pads = partial(self.nav.send_then, KeepUsbPads(UsbPads(self._lesson.pads)), self._saved)
        if self._plan.free_pins:
            self.nav.send_then(ChangeBox("pins", self._plan.to_keep(self._lesson.pins)), save_pads)
        else:
            save_pads()

    def _saved(self) -> None:
        stack = self.nav.stack
        if self in stack.screens:
            stack.close_down_to(stack.screens.index(self))
            self.nav.rest()
