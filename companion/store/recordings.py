"""The shouts that players have recorded: a WAV file for each person, for the folder's owner alone."""

import struct
import wave
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from companion.disk import keep_private, write_whole
from companion.language.phrases import Phrase
from companion.refusal import refusing_os_errors
from companion.store.people import Person

FOLDER = "shouts"
RATE = 22_050  # as every clip has
LONGEST = 2.5  # seconds
_LAYOUT = (1, 2, RATE)  # channels, bytes a sample, and samples a second
_NOT_CHANGED = Phrase("The shout in {folder} could not be changed: {cause}")


class Recordings:
    """Each is a clip of 16-bit mono samples. With no data folder they last for this run."""

    def __init__(self, data_dir: Path | None) -> None:
        self._folder = data_dir and data_dir / FOLDER
        self._clips: dict[Person, bytes | None] = {}
        if self._folder:
            keep_private(self._folder, *self._folder.glob("*"))

    def of(self, person: Person) -> bytes | None:
        """None also if it is lost or damaged. Their token then roars for them."""
        if person not in self._clips:
            self._clips[person] = _read(_file(self._folder, person)) if self._folder else None
        return self._clips[person]

    def keep(self, person: Person, clip: bytes | None) -> None:
        """Put a recording in the place of a person's last. None removes it."""
        if self._folder:
            file = _file(self._folder, person)
            with refusing_os_errors(_NOT_CHANGED, folder=self._folder):
                if clip:
                    _write(file, clip)
                else:
                    file.with_suffix(".new").unlink(missing_ok=True)  # part of a take, left by a power cut
                    file.unlink(missing_ok=True)
        self._clips[person] = clip


def _file(folder: Path, person: Person) -> Path:
    return folder / f"{sha256(person.encode()).hexdigest()[:20]}.wav"


def _read(file: Path) -> bytes | None:
    with suppress(OSError, EOFError, RuntimeError, struct.error, wave.Error), wave.open(str(file)) as wav:
        if wav.getparams()[:3] == _LAYOUT and wav.getnframes() <= LONGEST * RATE:
            clip = wav.readframes(wav.getnframes())
            return clip if len(clip) == 2 * wav.getnframes() and any(clip) else None
    return None


def _write(file: Path, clip: bytes) -> None:
    data = BytesIO()
    with wave.open(data, "wb") as wav:
        wav.setparams((*_LAYOUT, 0, "NONE", ""))
        wav.writeframes(clip)
    file.parent.mkdir(0o700, exist_ok=True)
    write_whole(file, data.getvalue())
    keep_private(file)
