"""The part of `doctor` that checks the screen, touch, the speaker and the voice. None needs the pins."""

import os
from contextlib import ExitStack, closing
from functools import partial
from queue import SimpleQueue

from companion.table.inputs import Input
from companion.table.reports import Device, Report
from hardware.linux import display
from hardware.systems.system import SYSTEM
from hardware.touch import Touch
from hardware.voice.voice import Voice
from ui import touch_and_sound
from ui.commands.doctor_exam import Exam
from ui.kivy.mixer import MIXER
from ui.kivy.sounds import Speaker
from ui.kivy.speech_out import SpeechOut
from ui.kivy.window import touch_reader

WORDS = "Ahoy! This is the bank."


def check_screen(exam: Exam) -> None:
    driver = display.video_driver(os.environ, exam.root)
    problem = display.missing_libraries(driver) if driver else f"{display.NO_DISPLAY} Check its cable"
    exam.say(problem is None, problem or f"A display, by SDL’s {driver} driver")
    if driver == "kmsdrm":
        _check_output(exam)
        _check_touch(exam)


def check_sound(exam: Exam) -> None:
    MIXER.use(exam.plan.hardware.sound.card, exam.root)
    with closing(MIXER):
        speaker = MIXER.connect()
        exam.say_how_it_stands(speaker)
        can_be_heard = exam.ask and speaker.working
        if can_be_heard:
            with closing(Speaker()) as tunes:
                tunes.play("town", "win", 1.0)
            exam.confirm("Did the speaker play a tune?", SYSTEM.if_too_quiet)
        voice = touch_and_sound.voice_status(exam.data_dir, tries_it=True)
        exam.say_how_it_stands(voice)
        if can_be_heard and voice.working:
            with closing(Voice(exam.data_dir, partial(exam.say, False), SpeechOut())) as talker:
                talker.say([WORDS], 1.0).finished.wait()
            exam.confirm(f"Did it say “{WORDS}”?", SYSTEM.if_too_quiet)


def _check_output(exam: Exam) -> None:
    wanted = exam.plan.hardware.screen.output
    if output := display.choose_output(wanted, exam.root):
        exam.say(True, f"The game uses the screen on {output.name}, at {output.size[0]} × {output.size[1]}")
        if wanted not in ("auto", output.name.lower()):
            names = ", ".join(screen.name for screen in display.outputs(exam.root))
            exam.say(False, f"hardware.toml names the output {wanted.upper()}, but there is only: {names}")


def _check_touch(exam: Exam) -> None:
    reader = touch_reader("kmsdrm", exam.plan.hardware.screen.touch)
    reports: SimpleQueue[Input | Report] = SimpleQueue()
    touches: SimpleQueue[Touch] = SimpleQueue()
    with ExitStack() as running:
        touch_and_sound.start_touch(reader, touches.put, reports.put, running, exam.root)
        device = reports.get()
        assert isinstance(device, Device)
        exam.say_how_it_stands(device)
        can_be_tried = exam.ask and device.working and reader == "panels"
        if can_be_tried and exam.wait_for(
            "Touch the screen", touches, 'Check its lead, or try touch = "mouse"'
        ):
            exam.say(True, "A touch")
