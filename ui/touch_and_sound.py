"""Touch, speaker, microphone and voice: starts what looks after them, and reports how each stands."""

import os
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from companion.language.phrases import Phrase, Unworded
from companion.table.reports import Device
from hardware.linux.sound_level import SoundLevel
from hardware.systems.system import SYSTEM
from hardware.touch import Touch
from hardware.voice.engine import Engine, EngineFault
from hardware.voice.piper import clearest_piper
from hardware.voice.plain import plain_engine
from hardware.voice.source import INSTALL_COMMAND, how_to_get_a_voice
from hardware.worker import Send, Worker
from ui.kivy.microphone import microphone_status
from ui.kivy.mixer import MIXER


class SpeakerWatch(Worker):
    """Keeps the mixer on the right card, and that card turned up."""

    name = "speaker"

    def __init__(self, send: Send, check: float) -> None:
        super().__init__(send, check)
        self._level = SoundLevel(os.environ, MIXER.root)

    def work(self) -> None:
        self.report(MIXER.connect())
        self._level.look(MIXER.outlet)
        self.rest(self.check)

    def fault(self, error: Exception) -> Device:
        return Device(self.name, Phrase("No sound"), False, str(error))


class MicrophoneWatch(Worker):
    """Says whether one is plugged in."""

    name = "microphone"

    def work(self) -> None:
        self.report(microphone_status())
        self.rest(self.check)

    def fault(self, error: Exception) -> Device:
        return Device(self.name, Phrase("No microphone"), False, str(error), expected=False)


class VoiceCheck(Worker):
    """Says once which voice there is. Finding out may take a moment."""

    name = "voice"

    def __init__(self, data_dir: Path, send: Send) -> None:
        super().__init__(send, check=2.0)
        self._data_dir = data_dir

    def work(self) -> None:
        self.report(voice_status(self._data_dir))
        self.rest(None)

    def fault(self, error: Exception) -> Device:
        return Device(self.name, Phrase("No voice"), False, str(error), expected=False)


def start_microphone(send: Send, running: ExitStack, check: float = 2.0) -> None:
    _start(MicrophoneWatch(send, check), running)


def start_speaker(send: Send, running: ExitStack, check: float = 2.0) -> None:
    _start(SpeakerWatch(send, check), running)


def start_touch(
    reader: str, on_touch: Callable[[Touch], None], send: Send, running: ExitStack, root: Path = Path("/")
) -> None:
    """`reader` is from `window.touch_reader`. Only our own can tell what is plugged in."""
    if reader == "panels":
        from hardware.linux.touchscreen import Touchscreen  # only Linux can load it

        _start(Touchscreen(on_touch, send, root=root), running)
    else:
        send(_touch_status(reader))


def _touch_status(reader: str) -> Device:
    if reader == "mouse":
        return Device("touch", Phrase("Touch"), detail=Phrase("Any touches are read by SDL, as a mouse is"))
    detail = Phrase("Any touches are read by Kivy’s {reader}, as hardware.toml asks", reader=reader)
    return Device("touch", Phrase("Touch"), detail=detail)


def start_voice(data_dir: Path, send: Send, running: ExitStack) -> None:
    _start(VoiceCheck(data_dir, send), running)


def voice_status(data_dir: Path, tries_it: bool = False) -> Device:
    """Which engine is installed. Trying it has it really make a word, which takes Piper seconds."""
    natural = Phrase("{engine}, the natural voice")
    plain = Phrase("{engine}, the plain voice. For a natural one, run: {command}")
    engines: tuple[tuple[Engine | None, Phrase, str], ...] = (
        (clearest_piper(data_dir), natural, f"Run: {INSTALL_COMMAND}"),
        (plain_engine(), plain, SYSTEM.if_voice_fails),
    )
    for engine, kind, fix in engines:
        if engine and engine.is_installed():
            try:
                with closing(engine):
                    if tries_it:
                        engine.make("Hello.")
            except EngineFault as fault:
                return Device("voice", "No voice", False, f"{engine.name} cannot speak: {fault}. {fix}")
            return Device(
                "voice",
                Phrase("Voice"),
                detail=Unworded(kind.format, engine=engine.name, command=INSTALL_COMMAND),
            )
    return Device("voice", Phrase("No voice"), False, Unworded(how_to_get_a_voice), expected=False)


def _start(worker: Worker, running: ExitStack) -> None:
    worker.start()
    running.callback(worker.stop)
