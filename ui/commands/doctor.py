"""`hornswaggler doctor`: looks at the computer, then tries each device through the game's own code."""

import os
import time
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue
from random import Random

from companion.store.backups import EVERY_SAVES, backups_folder, obstacle, saves_not_backed_up
from companion.store.formats import FILE_NAME as GAMES_FILE
from companion.store.mark import read_mark
from companion.store.old_encodings import HARDWARE_FILE
from companion.store.store import Store, preferences_in
from companion.table.banker import Banker
from companion.table.cues import new_notice
from companion.table.inputs import SettingUp, TryPart
from companion.table.presses import PayCardTap
from companion.table.reports import Lamp, OledPattern, Output, Piezo, part_name
from companion.table.snapshot import Snapshot
from companion.table.table import Table
from companion.words.saving import no_backups_text
from hardware import advice
from hardware.devices import Devices
from hardware.linux.input_devices import input_devices
from hardware.linux.pi import pi_model
from hardware.plan import plan_for
from hardware.settings import parts_on
from hardware.systems.folder_lock import Busy, only_copy
from ui.commands.doctor_computer import check_computer
from ui.commands.doctor_exam import Ask, Exam
from ui.commands.doctor_screen_and_sound import check_screen, check_sound

FIND_SECONDS = 8.0
_A_CARD = "A card"


def examine(data_dir: Path, ask: Ask | None, root: Path = Path("/")) -> int:
    """Check everything, and count the faults."""
    learnt = preferences_in(data_dir).box
    plan = plan_for(data_dir, learnt, root)
    exam = Exam(data_dir, root, plan, plan.at_start(learnt), ask)
    if (data_dir / GAMES_FILE).exists():
        _check_backups(exam, data_dir / GAMES_FILE)
    if plan.problem:
        exam.say(False, plan.problem)
    elif plan.is_pi or plan.has_file:
        _check_box(exam)
    else:
        check_computer(exam)
    return exam.faults


def _check_backups(exam: Exam, path: Path) -> None:
    behind = saves_not_backed_up(path, read_mark(path).saved)
    if cause := obstacle(path):
        exam.say(False, no_backups_text(cause))
    elif behind > 2 * EVERY_SAVES:
        exam.say(False, f"The last {behind:,} saves are in no backup. Play a turn: the table will say why")
    else:
        exam.say(True, f"Backups are kept in {backups_folder(path)}")


def _check_box(exam: Exam) -> None:
    from hardware.linux.groups import missing_groups  # Windows cannot load it

    wiring = f"as in {HARDWARE_FILE}" if exam.plan.has_file else "as learnt under The box"
    exam.say(True, f"{pi_model(exam.root) or 'Not a Raspberry Pi'}, wired {wiring}")
    for group in missing_groups() if exam.plan.is_pi else ():
        exam.say(False, advice.group_advice(group))
    _list_pads(exam)
    try:
        with only_copy(exam.data_dir):
            _check_screen_and_sound(exam)
            _try_devices(exam)
    except Busy:
        exam.ask = None  # a touch would play the game
        _check_screen_and_sound(exam)
        exam.say(False, "The running game holds the pins. Stop it first: sudo systemctl stop hornswaggler")


def _list_pads(exam: Exam) -> None:
    """Only the game's window can try them, so this says no more than that Linux offers them."""
    for device in input_devices(exam.root):
        if device.pad_buttons:
            found = f"USB buttons: {device.name}, with {device.pad_buttons} buttons"
            if os.access(device.path, os.R_OK):
                exam.say(True, f"{found}. Learn them under Menu, Settings, The box")
            else:
                exam.say(False, f"{found}. {advice.group_advice('input')}")


def _check_screen_and_sound(exam: Exam) -> None:
    if exam.plan.is_pi:
        check_screen(exam)
    check_sound(exam)


def _try_devices(exam: Exam) -> None:
    table = Table(Store(), Random(), time.monotonic)
    table.library.note_box(exam.learnt)
    banker = Banker(table, time.monotonic)
    banker.start()
    banker.send(SettingUp(True))
    with ExitStack() as running:
        running.callback(banker.stop)
        devices = Devices(exam.plan)
        devices.start(banker, running, exam.data_dir, exam.root)
        wanted = {"buttons", *(worker.name for worker in devices.workers)}
        deadline = time.monotonic() + FIND_SECONDS
        while not all(map(banker.view.device, wanted)) and time.monotonic() < deadline:
            time.sleep(0.02)
        if not all(map(banker.view.device, wanted)):
            exam.say(False, "A device hangs without answering. Check the wires of the OLED and the reader")
        for device in banker.view.devices:
            exam.say_how_it_stands(device)
        if exam.ask:
            _try_by_hand(exam, banker)
        else:
            exam.say(None, "Run this at a terminal to try touch, sound and each button, lamp and card too")


def _try_by_hand(exam: Exam, banker: Banker) -> None:
    presses = _presses_at(banker)
    buttons, oled, reader = map(banker.view.device, ("buttons", "oled", "reader"))

    def look(part: Output, question: str, fix: str) -> None:
        banker.send(TryPart(part))
        exam.confirm(question, fix)

    def expect(request: str, wanted: str, fix: str) -> None:
        if name := exam.wait_for(request, presses, fix):
            exam.say(name == wanted, name if name == wanted else f"{request}: that was {name}. {fix}")

    for pin, part in parts_on(exam.plan.pins(exam.learnt)) if buttons and buttons.parts else ():
        if isinstance(part, Lamp):
            fix = f"Lamp {part.lamp + 1}: its long leg goes to GPIO {pin}"
            look(part, f"Is lamp {part.lamp + 1} lit?", fix)
        elif isinstance(part, Piezo):
            look(part, "Did the buzzer play a tune?", f"The buzzer must be a passive piezo, on GPIO {pin}")
        else:
            name = part_name(part)
            expect(f"Press {name}", name, f"Check its wires to GPIO {pin} and to ground")
    if oled and oled.working:
        fix = f"Pick another picture under The box, OLED, or see to [oled] in {HARDWARE_FILE}"
        look(OledPattern(), "Does the OLED show a whole frame, the right way up?", fix)
    if reader and reader.working:
        expect("Tap a card", _A_CARD, "Try an NTAG or MIFARE card, away from metal")


def _presses_at(banker: Banker) -> SimpleQueue[str]:
    """The name of each button that is pressed from now on, and of each card."""
    names: SimpleQueue[str] = SimpleQueue()
    before = banker.view

    def take(view: Snapshot) -> None:
        nonlocal before
        if (notice := new_notice(before, view)) and notice.press:
            names.put(_A_CARD if isinstance(notice.press, PayCardTap) else part_name(notice.press))
        before = view

    banker.watch(take)
    return names
