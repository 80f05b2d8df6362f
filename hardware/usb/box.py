"""The pads as a button box: controls in, presses out."""

from collections.abc import Callable, Iterable

from companion.language.phrases import Phrase, joined
from companion.store.usb_pads import LearntPad, UsbPads
from companion.table.clock import Now
from companion.table.presses import BoxButton
from companion.table.reports import Device
from hardware.advice import stuck_buttons
from hardware.contact import STUCK_SECONDS, Contact, wishes_of_edge
from hardware.usb.jobs import buttons_for
from hardware.usb.lesson import Learner
from hardware.usb.pads import ANY_KEYBOARD, Pad, recognise
from hardware.worker import Send

NAME = "usb"
PULL_SECONDS = 2.0
_HOW_TO_ADD = Phrase("Plug in an arcade kit or a gamepad, and tap Learn")
NO_PADS = Device(NAME, Phrase("No USB buttons"), False, _HOW_TO_ADD, expected=False)


class UsbBox:
    """Every pad that is plugged in. It needs no thread, since SDL reads the pads for the window."""

    def __init__(self, send: Send, now: Now, after_teaching: Callable[[], None]) -> None:
        self._send = send
        self._after_teaching = after_teaching
        self._now = now
        self._stored: UsbPads | None = UsbPads()
        self._on_the_pins: frozenset[str] = frozenset()
        self._buttons: dict[str, BoxButton] = {}  # by job
        self._plugged: dict[int, Pad] = {}
        self._which: dict[int, int] = {}  # the learnt pad that each plugged one is
        self._contacts: dict[tuple[int, str], Contact] = {}  # by pad and control
        self._learner: Learner | None = None
        self._taught: Contact | None = None  # the last one that the learner was given
        self._status = NO_PADS

    def know(self, stored: UsbPads | None, on_the_pins: frozenset[str] = frozenset()) -> None:
        """Go by what was learnt, which is None if it is damaged, and by the jobs that the pins have."""
        if (stored, on_the_pins) != (self._stored, self._on_the_pins):
            self._stored, self._on_the_pins = stored, on_the_pins
            self._which = {}
            jobs = [job for pad in self._learnt for job in pad.jobs.values()]
            self._buttons = buttons_for(jobs, on_the_pins)
            if any(pad.model == ANY_KEYBOARD.model for pad in self._learnt):
                self._plugged[ANY_KEYBOARD.id] = ANY_KEYBOARD
            self._recognise()

    def teach(self, learner: Learner | None) -> None:
        """Give the presses to a learner, or with None to the table."""
        if learner is not self._learner:
            self._learner = learner
            self._taught = None
            self._recognise()

    def plug_in(self, pad: Pad, down: Iterable[str]) -> None:
        """Take a new pad. A control that is down already is stuck, and no press."""
        self._plugged[pad.id] = pad
        self._contacts |= {(pad.id, control): Contact(is_closed=True) for control in down}
        self._recognise()

    def unplug(self, pad_id: int) -> None:
        for control in [control for its_id, control in self._contacts if its_id == pad_id]:
            self.move(pad_id, control, False)
        del self._plugged[pad_id]
        self._contacts = {key: contact for key, contact in self._contacts.items() if key[0] != pad_id}
        self._recognise()

    def move(self, pad_id: int, control: str, is_down: bool) -> None:
        if pad_id == ANY_KEYBOARD.id and pad_id not in self._plugged:
            self.plug_in(ANY_KEYBOARD, down=())
        if pad_id not in self._plugged:
            return
        contact = self._contacts.setdefault((pad_id, control), Contact(is_closed=False))
        if contact.is_closed == is_down:
            return
        is_press = contact.move(is_down, self._now())
        if self._learner is None:
            if button := self._button(pad_id, control):
                for wish in wishes_of_edge(button, is_down, is_press):
                    self._send(wish)
        elif is_press and not self._is_same_pull(contact):
            self._taught = contact
            self._learner.usb_pressed(self._plugged[pad_id], control)
            self._after_teaching()

    @property
    def is_teaching(self) -> bool:
        return self._learner is not None

    def is_learnt(self, pad: Pad) -> bool:
        return pad.id in self._which

    def has_job(self, pad: Pad, control: str) -> bool:
        return self._button(pad.id, control) is not None

    def is_down(self, pad_id: int, control: str) -> bool:
        contact = self._contacts.get((pad_id, control))
        return contact is not None and contact.is_closed

    def report(self) -> None:
        """Tell the table how the pads stand, if that has changed."""
        if (status := self._condition()) != self._status:
            self._status = status
            self._send(status)

    @property
    def _learnt(self) -> tuple[LearntPad, ...]:
        return self._stored.pads if self._stored else ()

    def _recognise(self) -> None:
        pads = list(self._plugged.values())
        self._which = recognise(self._learnt, pads, self._which)
        if self._learner:
            self._learner.usb_plugged(pads)
            self._after_teaching()
        self.report()

    def _button(self, pad_id: int, control: str) -> BoxButton | None:
        if pad_id not in self._which:
            return None
        return self._buttons.get(self._learnt[self._which[pad_id]].jobs.get(control, ""))

    def _is_same_pull(self, contact: Contact) -> bool:
        """One pull of a trigger can move both a button and an axis, and must not get two jobs."""
        last = self._taught
        if last is None or last is contact:
            return False
        return last.is_closed and self._now() - last.last_edge < PULL_SECONDS

    def _condition(self) -> Device:
        pads = [pad for pad in self._plugged.values() if self.is_learnt(pad) or not pad.is_keyboard]
        names = joined(", ", *(Phrase("the keyboard") if pad == ANY_KEYBOARD else pad.name for pad in pads))
        parts = tuple(self._buttons.values())
        if self._stored is None:
            advice = Phrase("What was learnt is damaged on the disk. Tap Learn")
            return Device(NAME, Phrase("USB buttons lost"), False, advice)
        if not parts:
            advice = Phrase("Tap Learn, to use {devices}", devices=names)
            return Device(NAME, Phrase("USB buttons"), False, advice, expected=False) if pads else NO_PADS
        if len(self._which) < len(self._learnt):
            advice = Phrase("Plug them back in. If these are new ones, tap Learn")
            return Device(NAME, Phrase("USB unplugged"), False, advice, parts=parts)
        stuck = [
            button
            for key, contact in self._contacts.items()
            if contact.is_closed and self._now() - contact.last_edge >= STUCK_SECONDS
            if (button := self._button(*key))
        ]
        if stuck:
            return stuck_buttons(NAME, stuck, parts)
        return Device(NAME, Phrase("USB buttons"), detail=names, parts=parts)
