"""Piper: a natural voice, from a process of its own that stays loaded."""

import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from threading import Lock, Timer

from companion.language.current import language
from companion.language.phrases import Phrase
from hardware.systems.processes import NO_CONSOLE
from hardware.voice.engine import EngineFault

# Note: Not words, but the name of a voice in rhasspy/piper-voices that speaks your language at 22,050 Hz,
# such as de_DE-thorsten-medium, fr_FR-siwis-medium or es_ES-davefx-medium. If there is none, leave it.
_NAMED_VOICE = Phrase("Piper’s voice|en_US-john-medium")
VOICE = "en_US-john-medium"
ENGLISH_VOICES = (VOICE, "en_US-ljspeech-medium")  # the clearest first; a data folder may hold only the other
PROGRAM = Path(__file__).with_name("piper_process.py")
LOAD_SECONDS = 45.0
CLAUSE_SECONDS = 10.0  # for each hundred letters, or part of one


def voice_files(voice: str = VOICE) -> tuple[str, str]:
    return f"{voice}.onnx", f"{voice}.onnx.json"


def voice_folder(data_dir: Path, voice: str = VOICE) -> Path:
    return data_dir / "voices" / voice


def voices() -> list[str]:
    """Those that speak the family's language, the clearest first. There may be none."""
    known = dict.fromkeys((_NAMED_VOICE.format(), *ENGLISH_VOICES))
    return [voice for voice in known if voice.startswith(f"{language().locale.language}_")]


def clearest_piper(data_dir: Path) -> "Piper | None":
    """Piper, with the best of those that is installed."""
    pipers = (Piper(voice_folder(data_dir, voice), voice) for voice in voices())
    return next((piper for piper in pipers if piper.is_installed()), None)


def has_piper() -> bool:
    return find_spec("piper") is not None  # it is GPL, so it is found but never imported


class Piper:
    name = "Piper"

    def __init__(self, folder: Path, voice: str = VOICE) -> None:
        self.voice = f"{voice} 5"  # count up when `PROGRAM` sounds different, so that old clips are not used
        self._files = [folder / name for name in voice_files(voice)]
        self._running: _Process | None = None
        self._closed = False
        self._lock = Lock()

    def is_installed(self) -> bool:
        try:
            return has_piper() and all(file.is_file() for file in self._files)
        except OSError:
            return False

    def warm(self) -> None:
        self._process()

    def make(self, text: str) -> bytes:
        process = self._process()
        try:
            return process.ask(text)
        except EngineFault:
            self._stop()
            raise

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _process(self) -> "_Process":
        with self._lock:
            if self._closed:
                raise EngineFault("it was closed")
            if self._running is None:
                try:
                    self._running = _Process(self._files)
                except OSError as error:
                    raise EngineFault(f"it cannot start: {error.strerror}") from error
            return self._running

    def _stop(self) -> None:
        with self._lock:
            process, self._running = self._running, None
        if process:
            process.kill()


class _Process:
    """One run of `PROGRAM`."""

    def __init__(self, files: list[Path]) -> None:
        self._loaded = self._stalled = False
        self._child = subprocess.Popen(
            # Without -P, this very file would be imported in place of Piper.
            [sys.executable, "-P", str(PROGRAM), *map(str, files)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # Ctrl-C is for the app, and the child ends when its input does
            creationflags=NO_CONSOLE,
        )

    def ask(self, text: str) -> bytes:
        assert self._child.stdin
        limit = CLAUSE_SECONDS * (1 + len(text) // 100)
        alarm = Timer(limit if self._loaded else limit + LOAD_SECONDS, self._give_up)
        alarm.daemon = True
        alarm.start()
        try:
            with suppress(OSError, ValueError):  # one that has ended may have left its reason
                self._child.stdin.write(f"{text}\n".encode())
                self._child.stdin.flush()
            size = int.from_bytes(self._read(4), signed=True)
            answer = self._read(abs(size))
        finally:
            alarm.cancel()
        if size < 0:
            raise EngineFault(answer.decode(errors="replace"))
        self._loaded = True
        return answer

    def kill(self) -> None:
        with suppress(OSError), self._child:  # which then closes the pipes, and waits
            self._child.kill()

    def _give_up(self) -> None:
        """A pipe has no time limit, but it ends with its process."""
        self._stalled = True
        self._child.kill()

    def _read(self, size: int) -> bytes:
        assert self._child.stdout
        data = bytearray()
        with suppress(OSError, ValueError):  # another thread may have closed it
            while part := self._child.stdout.read(min(size - len(data), 2**20)):
                data += part
        if len(data) < size:
            raise EngineFault("it stalled" if self._stalled else "it died")
        return bytes(data)
