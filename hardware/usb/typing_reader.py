"""A USB card reader that types. It looks like any keyboard, so it is known only once it has read a card."""

from collections.abc import Iterable

from companion.language.phrases import Phrase
from companion.table.clock import Now
from companion.table.inputs import KeepReader
from companion.table.presses import PayCardTap
from companion.table.reports import TYPING_READER, Device
from hardware.usb.pads import ANY_KEYBOARD, Pad
from hardware.worker import Send

RESTING_SECONDS = 1.0  # a reader may go on typing a card that lies on it, which must not pay each time
_THERE = Device(TYPING_READER, Phrase("Card reader"))
_GONE = Device(TYPING_READER, Phrase("No card reader"), False, Phrase("Plug it back in"), expected=False)


class TypingReader:
    """Passes on its taps, and tells the table whether it is there."""

    def __init__(self, send: Send, now: Now) -> None:
        self.remembered = ""  # the model that the table has stored
        self._send = send
        self._now = now
        self._heard = ""  # the model that has read a card since the app started
        self._last_card, self._last_at = "", 0.0
        self._status: Device | None = None  # none, until it has been there

    def take(self, card: str, pad: Pad) -> None:
        # One that cannot be told from the other keyboards is not stored, as it could never be seen to go.
        if pad.model not in (self.remembered, ANY_KEYBOARD.model):
            self._send(KeepReader(pad.model))
        self._heard = pad.model
        self.look((pad,))
        if card != self._last_card or self._now() - self._last_at >= RESTING_SECONDS:
            self._send(PayCardTap(card))
        self._last_card, self._last_at = card, self._now()

    def look(self, plugged: Iterable[Pad]) -> None:
        is_there = (self._heard or self.remembered) in (pad.model for pad in (*plugged, ANY_KEYBOARD))
        status = _THERE if is_there else _GONE
        if status != self._status and (is_there or self._status):
            self._status = status
            self._send(status)
