"""The part of `doctor` that checks the screen, touch, the speaker and the voice."""

import os
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue

import click

from companion.language.phrases import Message
from companion.store.learnt_box import LearntBox
from companion.table.inputs import Input
from companion.table.reports import Device, Report
from hardware.linux import display
from hardware.settings import Hardware
from hardware.systems.system import SYSTEM
from hardware.touch import Touch
from hardware.voice.voice import Voice
from ui import touch_and_sound
from ui.kivy.mixer import MIXER
from ui.kivy.sounds import Speaker
from ui.kivy.speech_out import SpeechOut
from ui.kivy.window import touch_reader

Say = Callable[[bool | None, Message], None]
Ask = Callable[[str], bool]

WORDS = "Ahoy! This is the bank."


def say_how_it_stands(say: Say, device: Device) -> None:
    is_well = True if device.working else False if device.expected else None
    say(is_well, f"{device.text}: {device.detail}" if device.detail else device.text)


class ScreenAndSoundChecks:
    """They need no pins, so they work beside a running game. With `ask`, someone is there to help."""

    def __init__(
        self, hardware: Hardware, learnt: LearntBox, data_dir: Path, root: Path, say: Say, ask: Ask | None
    ) -> None:
        self._hardware = hardware
        self._learnt = learnt
        self._data_dir = data_dir
        self._root = root
        self._say = say
        self._ask = ask

    def screen(self, wait: float) -> None:
        driver = display.video_driver(os.environ, self._root)
        problem = (
            display.missing_libraries(driver) if driver else f"{display.NO_DISPLAY.format()} Check its cable"
        )
        self._say(problem is None, problem or f"A display, by SDL’s {driver} driver")
        if driver == "kmsdrm":
            self._output()
            self._touch(wait)

    def sound(self) -> None:
        MIXER.use(self._hardware.sound.card, self._root)
        with closing(MIXER):
            speaker = MIXER.connect()
            say_how_it_stands(self._say, speaker.in_box(self._learnt))
            ask = self._ask if speaker.working else None
            if ask:
                with closing(Speaker()) as tunes:
                    tunes.play("town", "win", 1.0)
                self._confirm(ask, "Did the speaker play a tune?")
            self._voice(ask)

    def _output(self) -> None:
        wanted = self._hardware.screen.output
        if output := display.choose_output(wanted, self._root):
            self._say(
                True, f"The game uses the screen on {output.name}, at {output.size[0]} × {output.size[1]}"
            )
            if wanted not in ("auto", output.name.lower()):
                names = ", ".join(screen.name for screen in display.outputs(self._root))
                self._say(
                    False, f"hardware.toml names the output {wanted.upper()}, but there is only: {names}"
                )

    def _touch(self, wait: float) -> None:
        reader = touch_reader("kmsdrm", self._hardware.screen.touch)
        reports: SimpleQueue[Input | Report] = SimpleQueue()
        touches: SimpleQueue[Touch] = SimpleQueue()
        with ExitStack() as running:
            touch_and_sound.start_touch(reader, touches.put, reports.put, running, self._root)
            device = reports.get()
            assert isinstance(device, Device)
            say_how_it_stands(self._say, device.in_box(self._learnt))
            if not (self._ask and device.working and reader == "panels"):
                return
            click.echo("Touch the screen…")
            try:
                touches.get(timeout=wait)
            except Empty:
                self._say(False, 'Touch the screen: nothing came. Check its lead, or try touch = "mouse"')
            else:
                self._say(True, "A touch")

    def _voice(self, ask: Ask | None) -> None:
        voice = touch_and_sound.voice_status(self._data_dir, tries_it=True)
        say_how_it_stands(self._say, voice)
        if ask and voice.working:
            with closing(Voice(self._data_dir, partial(self._say, False), SpeechOut())) as talker:
                talker.say([WORDS], 1.0).finished.wait()
            self._confirm(ask, f"Did it say “{WORDS}”?")

    def _confirm(self, ask: Ask, question: str) -> None:
        is_well = ask(question)
        self._say(is_well, question if is_well else SYSTEM.if_too_quiet)
