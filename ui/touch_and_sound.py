"""Touch, speaker, microphone and voice: starts what looks after them, and reports how each stands."""

import os
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from threading import TIMEOUT_MAX

from msgspec.structs import replace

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
from ui.kivy.microphone import NO_MICROPHONE, microphone_status
from ui.kivy.mixer import MIXER

NO_VOICE = Device("voice", Phrase("No voice"), False, Unworded(how_to_get_a_voice), expected=False)


class Watch(Worker):
    """The worker for a device that only needs looking at."""

    def __init__(self, look: Callable[[], Device], if_it_fails: Device, send: Send, check: float) -> None:
        self.name = if_it_fails.name
        super().__init__(send, check)
        self._look = look
        self._if_it_fails = if_it_fails

    def work(self) -> None:
        self.report(self._look())
        self.rest(self.check)

    def fault(self, error: Exception) -> Device:
        return replace(self._if_it_fails, detail=str(error))


def start_speaker(send: Send, running: ExitStack, check: float = 2.0) -> None:
    """Keep the mixer on the right card, and that card turned up."""
    level = SoundLevel(os.environ, MIXER.root)

    def look() -> Device:
        speaker = MIXER.connect()
        level.look(MIXER.outlet)
        return speaker

    Watch(look, Device("speaker", Phrase("No sound"), False), send, check).start(running)


def start_microphone(send: Send, running: ExitStack, check: float = 2.0) -> None:
    Watch(microphone_status, NO_MICROPHONE, send, check).start(running)


def start_voice(data_dir: Path, send: Send, running: ExitStack) -> None:
    """It is looked for only once, as the narrator does."""
    Watch(partial(voice_status, data_dir), NO_VOICE, send, TIMEOUT_MAX).start(running)


def start_touch(
    reader: str, on_touch: Callable[[Touch], None], send: Send, running: ExitStack, root: Path = Path("/")
) -> None:
    """`reader` is from `window.touch_reader`. Only our own can tell what is plugged in."""
    if reader == "panels":
        from hardware.linux.touchscreen import Touchscreen  # only Linux can load it

        Touchscreen(on_touch, send, root=root).start(running)
    elif reader == "mouse":
        send(Device("touch", Phrase("Touch"), detail=Phrase("Any touches are read by SDL, as a mouse is")))
    else:
        detail = Phrase("Any touches are read by Kivy’s {reader}, as hardware.toml asks", reader=reader)
        send(Device("touch", Phrase("Touch"), detail=detail))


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
            detail = kind.given(engine=engine.name, command=INSTALL_COMMAND)
            return Device("voice", Phrase("Voice"), detail=detail)
    return NO_VOICE
