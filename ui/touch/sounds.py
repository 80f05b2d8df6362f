"""Short tunes, made from sine waves the first time that each is needed."""

import math
import wave
from array import array
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

RATE = 22_050
# Hertz and seconds, note by note.
TUNES = {
    "roll": ((392, 0.04), (523, 0.05)),
    "claim": ((196, 0.09), (147, 0.09), (294, 0.22)),
    "payment": ((1319, 0.06), (1760, 0.16)),
    "double": ((659, 0.1), (659, 0.1), (988, 0.25)),
    "lapse": ((494, 0.1), (440, 0.1), (330, 0.22)),
    "waiting": ((880, 0.08), (587, 0.08), (880, 0.08), (587, 0.12)),
    "refusal": ((220, 0.08), (185, 0.14)),
    "win": ((523, 0.13), (659, 0.13), (784, 0.13), (1047, 0.25), (784, 0.12), (1047, 0.5)),
}


def write_tune(name: str, path: Path) -> None:
    samples = array("h")
    for pitch, seconds in TUNES[name]:
        count, step = int(seconds * RATE), 2 * math.pi * pitch / RATE
        for n in range(count):
            loudness = min(1, n / 60) * (1 - n / count)  # no click at either end
            samples.append(int(14_000 * loudness * (math.sin(n * step) + 0.4 * math.sin(3 * n * step))))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())


class Speaker:
    """Silent where there is no sound device."""

    def __init__(self) -> None:
        self._loaded: dict[str, Any] = {}

    def play(self, name: str) -> None:
        if name not in self._loaded:
            self._loaded[name] = _load(name)
        if sound := self._loaded[name]:
            sound.play()


def _load(name: str) -> Any:
    from kivy.core.audio import SoundLoader

    try:
        with TemporaryDirectory() as folder:
            path = Path(folder, f"{name}.wav")
            write_tune(name, path)
            return SoundLoader.load(str(path))
    except OSError:
        return None
