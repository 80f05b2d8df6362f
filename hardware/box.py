"""Everything on the Pi's pins: buttons, lamps and buzzer.

box = PinBox(plan, lambda: pin_factory("lgpio", folder), banker.send, time.monotonic)
banker.watch(box.take)
box.start(running)
"""

import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from gpiozero.pins.mock import MockFactory
from msgspec import Struct

from companion.language.phrases import Phrase
from companion.table.clock import Now
from companion.table.cues import new_roar
from companion.table.presses import BoxButton
from companion.table.reports import BoxPart, Device, Lamp, Output, Piezo
from companion.table.snapshot import Snapshot
from companion.table.sound_cues import cue
from companion.views.roars import Roar
from hardware.advice import pins_advice, stuck_buttons
from hardware.buttons import Button
from hardware.buzzer import TUNES, Buzzer, Tune, growl
from hardware.contact import STUCK_SECONDS, wishes_of_edge
from hardware.lamps import Led, glow
from hardware.plan import Plan
from hardware.settings import parts_on
from hardware.worker import Send, Worker

# lgpio's thread goes to sleep as its pins close. If they open again before it has, it misses the call to
# wake, and no button works. It has no way to say when it is asleep.
ASLEEP_SECONDS = 0.25
LISTENING = Phrase("Listening to every free pin")
_HOW_TO_WIRE = Phrase("Wire each from a free pin to ground, and tap Learn")
NO_BUTTONS = Device("buttons", Phrase("No buttons on the pins"), False, _HOW_TO_WIRE, expected=False)


class _Wiring(Struct, frozen=True):
    """What the pins are to be opened as."""

    parts: dict[int, BoxPart] = {}
    is_lesson: bool = False


class PinBox(Worker):
    """The worker for the pins. It keeps trying until it has them, and follows what is learnt."""

    name = "buttons"

    def __init__(
        self, plan: Plan, open_pins: Callable[[], Any], send: Send, now: Now, check: float = 1.0
    ) -> None:
        super().__init__(send, check)
        self._plan = plan
        self._open_pins = open_pins
        self._now = now
        self._view: Snapshot | None = None
        self._hear: Callable[[int], None] | None = None
        self._tunes: deque[Tune] = deque(maxlen=1)
        self._roar: tuple[Roar | None, float] = (None, 0.0)  # the last one, and when it ends
        self._down_since: dict[tuple[int, int], float] = {}

    def take(self, view: Snapshot) -> None:
        roar = new_roar(self._view, view)
        if roar:
            self._roar = roar, self._now() + roar.seconds
        if (tune := cue(self._view, view)) in TUNES:
            self._tunes.append(TUNES[tune])
        elif roar and view.game and view.preferences.settings.volume:
            self._tunes.append(growl(roar, view.game.tokens[roar.seat]))
        self._view = view
        self.wake()

    def teach(self, hear: Callable[[int], None] | None) -> None:
        """Give a lesson the pin of each press, on every free pin. None gives the table its presses again."""
        self._hear = hear
        self.wake()

    def fault(self, error: Exception) -> Device:
        self._tunes.clear()  # or an old one would play when the pins come back
        is_expected = bool(self._wanted().parts)
        return Device(self.name, Phrase("No button box"), False, pins_advice(error), is_expected)

    def work(self) -> None:
        wiring = self._wanted()
        if wiring == _Wiring():
            self.report(NO_BUTTONS)
            self.rest(None)
            return
        with ExitStack() as opened:

            def kept(part: Any) -> Any:
                opened.callback(_close, part)
                return part

            factory = self._open_pins()
            is_mock = isinstance(factory, MockFactory)
            opened.callback(time.sleep, 0 if is_mock else ASLEEP_SECONDS)
            kept(factory)
            buttons = self._open_buttons(wiring, factory, kept)
            parts = wiring.parts.items()
            leds = {part.lamp: kept(Led(pin, factory)) for pin, part in parts if isinstance(part, Lamp)}
            buzzers = [kept(Buzzer(pin, factory)) for pin, part in parts if part == Piezo()]
            while not self.stopping:
                view = self._view  # before the look at the wiring, so that it is of this wiring
                if view is None or self._wanted() != wiring:
                    return
                roar, ends = self._roar
                roar_left = max(0.0, ends - self._now())
                for lamp, led in leds.items():
                    led.show(glow(view, lamp, leds.keys() == {0}, roar if roar_left else None))
                if buzzers and self._tunes:
                    buzzers[0].play(self._tunes.pop())
                self.report(self._condition(wiring, buttons, is_mock))
                self.rest(min(self.check, roar_left or self.check))

    def _wanted(self) -> _Wiring:
        view, plan = self._view, self._plan
        if view is None:
            return _Wiring()
        pads = view.usb_pads.pads if view.usb_pads and not plan.is_fixed("claim 1") else ()
        on_usb = [job for pad in pads for job in pad.jobs.values()]
        return _Wiring(dict(parts_on(plan.pins(view.preferences.box), on_usb)), self._hear is not None)

    def _open_buttons(self, wiring: _Wiring, factory: Any, kept: Callable[[Any], Any]) -> dict[int, Button]:
        buttons = {
            pin: kept(Button(pin, factory, partial(self._moved, pin, part)))
            for pin, part in wiring.parts.items()
            if not isinstance(part, Output)
        }
        # One that is down already is stuck, since nobody leans on the box as it starts.
        self._down_since = {(pin, 0): float("-inf") for pin, button in buttons.items() if button.is_down}
        spare = []
        for pin in self._plan.free_pins if wiring.is_lesson else ():
            if pin not in wiring.parts:
                with suppress(Exception):  # the kernel or another program has it, so it is not free after all
                    spare.append(kept(Button(pin, factory, partial(self._moved, pin, None))))
        for button in (*buttons.values(), *spare):
            # RPi.GPIO's filter would lose edges. It reads the level afterwards, when a spike is over.
            button.listen(filters_spikes=self._plan.hardware.pin_factory == "lgpio")
        return buttons

    def _moved(self, pin: int, button: BoxButton | None, is_closed: bool, is_press: bool) -> None:
        if hear := self._hear:
            if is_press:
                hear(pin)
        elif button:
            for wish in wishes_of_edge(button, is_closed, is_press):
                self.send(wish)

    def _condition(self, wiring: _Wiring, buttons: dict[int, Button], is_mock: bool) -> Device:
        now = self._now()
        # A button that has moved since the last look has more edges, and so starts again.
        held = [(pin, button.edges) for pin, button in buttons.items() if button.is_down]
        self._down_since = {hold: self._down_since.get(hold, now) for hold in held}
        stuck = [pin for (pin, _), since in self._down_since.items() if now - since >= STUCK_SECONDS]
        parts = tuple(wiring.parts.values())
        if stuck:
            return stuck_buttons(self.name, [wiring.parts[pin] for pin in stuck], parts)
        kind = Phrase("Mock pins") if is_mock else Phrase("Button box")
        return Device(self.name, kind, detail=LISTENING if wiring.is_lesson else "", parts=parts)


def _close(part: Any) -> None:
    with suppress(Exception):  # the fault worth reporting is the one that brought us here
        part.close()
