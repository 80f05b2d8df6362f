"""From clips to the speaker."""

import logging
from typing import Protocol

from hardware.voice.clips import seconds, wav_of
from hardware.voice.speech import Speech

LAG_SECONDS = 0.1  # SDL mixes 93 ms at a time, so a sound may start and end that late

log = logging.getLogger(__name__)


class AudioOut(Protocol):
    """A speaker for one sound at a time. It is called from one thread, which is not the main one."""

    def play(self, wav: bytes, volume: float) -> None:
        """Start a WAV file, at a volume from 0 to 1."""

    def stop(self) -> None:
        """End the sound and free it. This follows every `play`."""


def perform(speech: Speech, out: AudioOut) -> None:
    """Play each clause once it is ready, and return when the speech is over or cut off."""
    try:
        for run in speech.runs():
            out.play(wav_of(run), speech.volume)
            speech.finished.wait(seconds(run) + LAG_SECONDS)
            out.stop()
    except OSError as error:
        log.error("Speech could not be played: %s", error)
    except Exception:
        log.exception("Speech could not be played")
    finally:
        speech.finish()
