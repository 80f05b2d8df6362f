"""The voice's way to the speaker, through SDL."""

import logging
import os
from pathlib import Path
from typing import Any


class SpeechOut:
    """An `AudioOut`. It is silent where there is no sound device."""

    def __init__(self) -> None:
        self._sound: Any = None
        # With nothing to play on, ALSA would fill the terminal with complaints.
        self.can_sound = Path("/dev/snd").exists() or bool(
            {"SDL_AUDIODRIVER", "PULSE_SERVER"} & set(os.environ)
        )

    def play(self, path: Path, volume: float) -> None:
        self.stop()
        if not self.can_sound:
            return
        from kivy.core.audio import SoundLoader

        logging.getLogger("kivy").addFilter(_is_not_about_audio)
        self._sound = SoundLoader.load(str(path))
        if self._sound is not None:
            self._sound.volume = volume
            self._sound.play()

    def stop(self) -> None:
        sound, self._sound = self._sound, None
        if sound is not None:
            sound.stop()
            sound.unload()


def _is_not_about_audio(record: logging.LogRecord) -> bool:
    return not str(record.msg).startswith("AudioSDL2")
