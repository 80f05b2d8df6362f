"""A passive piezo. Wire it, with 470 Ω, from its pin to ground."""

import math
from threading import Event, Thread
from typing import Any

from gpiozero import TonalBuzzer
from gpiozero.tones import Tone

from companion.store.profiles import COLOURS, Token
from companion.views.roars import Roar

# Hertz and seconds, inside TonalBuzzer's 220 to 880 Hz.
Tune = tuple[tuple[int, float], ...]
TUNES: dict[str, Tune] = {
    "payment": ((659, 0.05), (831, 0.1)),
    "refusal": ((247, 0.1), (225, 0.18)),
    "waiting": ((784, 0.06), (523, 0.06), (784, 0.06)),
    "double": ((587, 0.08), (440, 0.04), (587, 0.08), (784, 0.18)),
    "win": ((392, 0.12), (494, 0.12), (587, 0.12), (784, 0.24), (587, 0.1), (784, 0.4)),
    # The big moments, glad and sad
    **dict.fromkeys(
        ("treasure", "pair", "takeover", "lead", "stunt"), ((523, 0.08), (659, 0.08), (880, 0.2))
    ),
    **dict.fromkeys(("shark", "jail", "last-coin", "no-coins"), ((392, 0.14), (349, 0.14), (262, 0.28))),
}
_GROWL_STEP = 0.035  # seconds


def growl(roar: Roar, token: Token) -> Tune:
    """A rattle that rises and falls, at a pitch that goes by the token's colour."""
    steps, lowest = round(roar.seconds / _GROWL_STEP), 230 * 1.07 ** (COLOURS.index(token.colour) % 8)
    swell = (1 + (0.3 + 0.25 * roar.size) * math.sin(math.pi * step / steps) for step in range(steps))
    pitches = (lowest * high * (1.2 if step % 2 else 1) for step, high in enumerate(swell))
    return tuple((round(pitch), _GROWL_STEP) for pitch in pitches)


class Buzzer:
    """A piezo that plays short tunes, on a thread of its own."""

    def __init__(self, pin: int, factory: Any) -> None:
        self._device = TonalBuzzer(pin, pin_factory=factory)
        self._hush = Event()
        self._thread: Thread | None = None

    def play(self, tune: Tune) -> None:
        """Play a tune, cutting the last one short."""
        self.hush()
        self._thread = Thread(target=self._play, args=(tune,), name="buzzer", daemon=True)
        self._thread.start()

    def hush(self) -> None:
        if self._thread:
            self._hush.set()
            self._thread.join()
            self._hush.clear()

    def close(self) -> None:
        self.hush()
        self._device.close()

    def _play(self, tune: Tune) -> None:
        for hertz, seconds in tune:
            self._device.play(Tone(frequency=hertz))  # a bare number would be taken for a MIDI note
            if self._hush.wait(seconds):
                break
        self._device.stop()
        self._device.pwm_device.off()  # lgpio leaves the pin as the last wave had it
