"""espeak-ng: robotic, but so quick that it is run afresh for each clause."""

import io
import shutil
import subprocess
import wave

from hardware.voice.clips import RATE
from hardware.voice.engine import EngineFault

CLAUSE_SECONDS = 5.0
_OPTIONS = ("-v", "en-us", "-s", "150")


class Espeak:
    name = "espeak-ng"
    voice = " ".join(_OPTIONS)

    def is_installed(self) -> bool:
        return shutil.which(self.name) is not None

    def warm(self) -> None:
        """There is nothing to load."""

    def make(self, text: str) -> bytes:
        command = [self.name, *_OPTIONS, "-b", "1", "--stdin", "--stdout"]
        try:
            done = subprocess.run(
                command, input=f"{text}\n".encode(), capture_output=True, check=True, timeout=CLAUSE_SECONDS
            )
            with wave.Wave_read(io.BytesIO(done.stdout)) as wav:
                if wav.getparams()[:3] != (1, 2, RATE):
                    raise EngineFault(f"its sound is not 16-bit mono at {RATE} Hz")
                # Written to a pipe, the header cannot say how long the sound is.
                return wav.readframes(len(done.stdout))
        except (OSError, EOFError, subprocess.SubprocessError, wave.Error) as error:
            raise EngineFault(str(error)) from error

    def close(self) -> None:
        """Nothing outlives a clause."""
