"""The part of `doctor` for a computer with no box: USB buttons, the network and the photograph's reader."""

import ctypes
import subprocess
import sys

from companion.refusal import Refusal
from companion.store.old_encodings import HARDWARE_FILE
from hardware.photo.advice import Flaw
from hardware.systems.processes import NO_CONSOLE
from hardware.systems.sdl_library import load_sdl
from hardware.systems.system import SYSTEM
from ui.commands.doctor_exam import Exam
from ui.commands.doctor_screen_and_sound import check_screen, check_sound
from ui.web.address import network_address

INIT_JOYSTICK = 0x200
_LOAD_THE_READER = """
try:
    import cv2, onnxruntime, pi_heif, rapidocr
except ImportError as error:
    print(type(error).__name__, ascii(str(error)))
"""


def check_computer(exam: Exam) -> None:
    exam.say(True, f"{SYSTEM.name}, with no pins. The games are kept in {exam.data_dir}")
    if (exam.data_dir / HARDWARE_FILE).exists():
        exam.say(None, f"{HARDWARE_FILE} is for Linux, so it is not read here")
    for check in (check_screen, check_sound, _list_joysticks, _check_network, _check_photograph):
        check(exam)


def _list_joysticks(exam: Exam) -> None:
    sdl = load_sdl()
    sdl.SDL_JoystickNameForIndex.restype = ctypes.c_char_p
    sdl.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
    sdl.SDL_InitSubSystem(INIT_JOYSTICK)
    names = [sdl.SDL_JoystickNameForIndex(index) or b"a pad" for index in range(sdl.SDL_NumJoysticks())]
    sdl.SDL_QuitSubSystem(INIT_JOYSTICK)
    for name in (each.decode(errors="replace") for each in names):
        exam.say(True, f"USB buttons: {name}. Learn them under Menu, Settings, The box")
    if not names:
        exam.say(None, "No gamepad or USB buttons are plugged in. The keyboard stands in for them")


def _check_network(exam: Exam) -> None:
    try:
        exam.say(True, f"Phones are sent to {network_address()}")
    except Refusal as refusal:
        exam.say(None, str(refusal))
    else:
        if SYSTEM.firewall:
            exam.say(None, SYSTEM.firewall)


def _check_photograph(exam: Exam) -> None:
    command = (sys.executable, "-P", "-c", _LOAD_THE_READER)
    done = subprocess.run(command, capture_output=True, check=False, creationflags=NO_CONSOLE)
    kind, _, reason = done.stdout.decode(errors="replace").strip().partition(" ")
    if kind == "ModuleNotFoundError":
        exam.say(None, Flaw.NOT_INSTALLED.advice)
    elif kind == "ImportError" or done.returncode:
        fault = reason or f"status {done.returncode}"
        exam.say(False, f"The photograph’s reader cannot start: {fault}. {SYSTEM.if_a_library_fails}")
    else:
        exam.say(True, "A board can be read from a photograph")
