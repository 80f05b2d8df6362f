"""The button box.

Wire each button between its pin (see `hardware.pins`) and ground; the Pi's own pull-up holds it high.

    box = ButtonBox(lambda: pin_factory("lgpio", folder), banker.send)
    box.start()
"""

import logging
from collections.abc import Callable
from contextlib import ExitStack, suppress
from threading import Event, Thread
from typing import Any

from gpiozero import InputDevice
from gpiozero.pins.mock import MockFactory

from companion.controls.inputs import Device, Input, Press, UndoContact, UndoKey
from hardware.pins import BUTTONS

log = logging.getLogger(__name__)

NAME = "buttons"
QUIET = 0.025  # contacts have settled when no edge has come for this long
RETRY_SECONDS = 3.0

Send = Callable[[Input], None]


class Button:
    """Debounced here, because lgpio's own filter delays every press and drops short ones.

    Edges come in bursts. One that begins with the contacts open is a press, sent at its first closing.
    """

    def __init__(self, pin: int, press: Press, factory: Any, send: Send) -> None:
        self._press = press
        self._send = send
        self._factory = factory
        self._device = InputDevice(pin, pull_up=True, pin_factory=factory)
        self._closed = bool(self._device.is_active)
        self._last_edge: object = None
        self._armed = False

    def listen(self) -> None:
        self._device.pin.edges = "both"
        self._device.pin.when_changed = self._edge

    def close(self) -> None:
        self._device.close()

    def _edge(self, ticks: object, level: int) -> None:
        try:
            if self._last_edge is None or self._factory.ticks_diff(ticks, self._last_edge) >= QUIET:
                self._armed = not self._closed
            self._last_edge, self._closed = ticks, not level
            if isinstance(self._press, UndoKey):
                self._send(UndoContact(self._closed))
            if self._armed and self._closed:
                self._armed = False
                self._send(self._press)
        except Exception:
            # lgpio calls every button on one thread, which a single exception would end.
            log.exception("A press of %r was lost", self._press)


class ButtonBox:
    """Keeps trying until it has the pins, and tells the table how it stands."""

    def __init__(self, open_pins: Callable[[], Any], send: Send, retry: float = RETRY_SECONDS) -> None:
        self._open_pins = open_pins
        self._send = send
        self._retry = retry
        self._stopping = Event()
        self._thread = Thread(target=self._run, name=NAME, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(timeout=2)

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._hold_pins()
            except Exception as error:  # each GPIO library has its own kinds
                self._send(Device(NAME, "No button box", working=False, detail=str(error) or repr(error)))
                self._stopping.wait(self._retry)

    def _hold_pins(self) -> None:
        with ExitStack() as opened:
            factory = self._open_pins()
            opened.callback(_close, factory)
            for pin, press in BUTTONS.items():
                button = Button(pin, press, factory, self._send)
                opened.callback(_close, button)
                button.listen()
            self._send(Device(NAME, "Mock pins" if isinstance(factory, MockFactory) else "Button box"))
            self._stopping.wait()


def _close(part: Any) -> None:
    with suppress(Exception):  # the fault worth reporting is the one that brought us here
        part.close()
