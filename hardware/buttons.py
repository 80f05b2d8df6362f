"""One button. Wire it between its pin and ground; the Pi's own pull-up holds it high."""

import logging
from collections.abc import Callable
from typing import Any

from gpiozero import InputDevice

from companion.table.inputs import Input
from companion.table.presses import BoxButton, UndoContact, UndoKey
from companion.table.reports import Report

log = logging.getLogger(__name__)

QUIET = 0.025  # contacts have settled when no edge has come for this long

Send = Callable[[Input | Report], None]


class Button:
    """One push button. It is debounced here, since lgpio's filter delays presses and drops short ones.

    Edges come in bursts. One that begins with the contacts open is a press, sent at its first closing.
    """

    def __init__(self, pin: int, press: BoxButton, factory: Any, send: Send) -> None:
        self.press = press
        self.edges = 0
        self._send = send
        self._factory = factory
        self._device = InputDevice(pin, pull_up=True, pin_factory=factory)
        self._closed = self.is_down
        self._last_edge: object = None
        self._armed = False

    @property
    def is_down(self) -> bool:
        return bool(self._device.is_active)

    def listen(self) -> None:
        self._device.pin.edges = "both"
        self._device.pin.when_changed = self._edge

    def close(self) -> None:
        self._device.close()

    def _edge(self, ticks: object, level: int) -> None:
        try:
            if self._last_edge is None or self._factory.ticks_diff(ticks, self._last_edge) >= QUIET:
                self._armed = not self._closed
            self._last_edge, self._closed, self.edges = ticks, not level, self.edges + 1
            if isinstance(self.press, UndoKey):
                self._send(UndoContact(self._closed))
            if self._armed and self._closed:
                self._armed = False
                self._send(self.press)
        except Exception:
            # lgpio calls every button on one thread, which a single exception would end.
            log.exception("A press of %r was lost", self.press)
