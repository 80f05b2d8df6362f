"""From clips to the speaker."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Protocol

from hardware.voice.clips import seconds, write_wav
from hardware.voice.speech import Speech

# Memory comes first: it spares the SD card, and works when that is full. None is the usual temporary folder.
SCRATCH_FOLDERS = ("/dev/shm", None)
LAG_SECONDS = 0.1  # SDL mixes 93 ms at a time, so a sound may start and end that late

log = logging.getLogger(__name__)


class AudioOut(Protocol):
    """A speaker for one sound at a time. It is called from one thread, which is not the main one."""

    def play(self, path: Path, volume: float) -> None:
        """Start a WAV file, at a volume from 0 to 1. The file is gone once this returns."""

    def stop(self) -> None:
        """End the sound and free it. This follows every `play`."""


def perform(speech: Speech, out: AudioOut) -> None:
    """Play each clause once it is ready, and return when the speech is over or cut off."""
    try:
        for run in speech.runs():
            with _wav_file(run) as path:
                out.play(path, speech.volume)
            speech.finished.wait(seconds(run) + LAG_SECONDS)
            out.stop()
    except OSError as error:
        log.warning("Speech could not be played: %s", error)
    except Exception:
        log.exception("Speech could not be played")
    finally:
        speech.finish()


@contextmanager
def _wav_file(clip: bytes) -> Iterator[Path]:
    for folder in SCRATCH_FOLDERS:
        with ExitStack() as stack:
            try:
                file = stack.enter_context(NamedTemporaryFile(suffix=".wav", dir=folder, buffering=0))
                write_wav(clip, file)
                is_whole = os.fstat(file.fileno()).st_size > len(clip)
            except OSError:
                continue
            if is_whole:
                yield Path(file.name)
                return
    raise OSError("no temporary folder has room for it")
