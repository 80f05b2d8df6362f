"""`hornswaggler doctor`: looks at the computer, then tries each device through the game's own code."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random

import click

from companion.language.phrases import Message
from companion.store.backups import EVERY_SAVES, backups_folder, obstacle, saves_not_backed_up
from companion.store.formats import FILE_NAME as GAMES_FILE
from companion.store.learnt_box import LearntBox
from companion.store.mark import read_mark
from companion.store.old_encodings import HARDWARE_FILE
from companion.store.store import Store
from companion.table.banker import Banker
from companion.table.cues import new_notice
from companion.table.inputs import SettingUp, TryPart
from companion.table.presses import BoxButton, PayCardTap, Press
from companion.table.reports import Device, Lamp, OledPattern, Output, Piezo, part_name
from companion.table.snapshot import Snapshot
from companion.table.table import Table
from companion.words.saving import no_backups_text
from hardware import advice
from hardware.devices import Devices
from hardware.linux.input_devices import input_devices
from hardware.linux.pi import pi_model
from hardware.plan import Plan, learnt_in, plan_for
from hardware.settings import parts_on
from hardware.systems.folder_lock import Busy, only_copy
from hardware.systems.system import SYSTEM
from ui.commands import doctor_computer
from ui.commands.doctor_screen_and_sound import Ask, ScreenAndSoundChecks, say_how_it_stands

FIND_SECONDS = 8.0
WAIT_SECONDS = 15.0
_VERDICTS = {True: "ok", False: "FAULT", None: "note"}


class Doctor:
    """One check of the Pi and the box, with a count of its faults."""

    def __init__(self, data_dir: Path, root: Path = Path("/"), wait: float = WAIT_SECONDS) -> None:
        self.faults = 0
        self._data_dir = data_dir
        self._root = root
        self._wait = wait
        self._presses: SimpleQueue[BoxButton | PayCardTap] = SimpleQueue()
        self._view: Snapshot | None = None

    def examine(self, ask: Ask | None) -> None:
        """Check everything. With `ask`, someone is there to press, look and tap."""
        self._check_backups()
        model = pi_model(self._root)
        learnt = learnt_in(self._data_dir)
        plan = plan_for(self._data_dir, learnt, self._root)
        learnt = plan.at_start(learnt)
        if plan.problem:
            self._say(False, plan.problem)
            return
        if not (model or plan.has_file):
            self._check_computer(plan, learnt, ask)
            return
        wiring = f"as in {HARDWARE_FILE}" if plan.has_file else "as learnt under The box"
        self._say(True, f"{model or 'Not a Raspberry Pi'}, wired {wiring}")
        if model:
            self._check_groups()
        self._list_pads()
        try:
            with only_copy(self._data_dir):
                self._check_screen_and_sound(plan, learnt, ask)
                self._try_devices(plan, learnt, ask)
        except Busy:
            self._check_screen_and_sound(plan, learnt, None)  # a touch would play the game
            self._say(
                False, "The running game holds the pins. Stop it first: sudo systemctl stop hornswaggler"
            )

    def _say(self, is_well: bool | None, text: Message) -> None:
        if is_well is False:
            self.faults += 1
        click.echo(f"{_VERDICTS[is_well]:5} {text}")

    def _check_backups(self) -> None:
        path = self._data_dir / GAMES_FILE
        if not path.exists():
            return
        behind = saves_not_backed_up(path, read_mark(path).saved)
        if cause := obstacle(path):
            self._say(False, no_backups_text(cause))
        elif behind > 2 * EVERY_SAVES:
            self._say(
                False, f"The last {behind:,} saves are in no backup. Play a turn: the table will say why"
            )
        else:
            self._say(True, f"Backups are kept in {backups_folder(path)}")

    def _check_computer(self, plan: Plan, learnt: LearntBox, ask: Ask | None) -> None:
        self._say(True, f"{SYSTEM.name}, with no pins. The games are kept in {self._data_dir}")
        if (self._data_dir / HARDWARE_FILE).exists():
            self._say(None, f"{HARDWARE_FILE} is for Linux, so it is not read here")
        checks = ScreenAndSoundChecks(plan.hardware, learnt, self._data_dir, self._root, self._say, ask)
        checks.screen(self._wait)
        checks.sound()
        doctor_computer.list_joysticks(self._say)
        doctor_computer.check_network(self._say)
        doctor_computer.check_photograph(self._say)

    def _check_groups(self) -> None:
        from hardware.linux.groups import missing_groups  # Windows cannot load it

        for group in missing_groups():
            self._say(False, advice.group_advice(group))

    def _list_pads(self) -> None:
        """Only the game's window can try them, so this says no more than that Linux offers them."""
        for device in input_devices(self._root):
            if device.pad_buttons:
                found = f"USB buttons: {device.name}, with {device.pad_buttons} buttons"
                if os.access(device.path, os.R_OK):
                    self._say(True, f"{found}. Learn them under Menu, Settings, The box")
                else:
                    self._say(False, f"{found}. {advice.group_advice('input')}")

    def _check_screen_and_sound(self, plan: Plan, learnt: LearntBox, ask: Ask | None) -> None:
        checks = ScreenAndSoundChecks(plan.hardware, learnt, self._data_dir, self._root, self._say, ask)
        if pi_model(self._root):
            checks.screen(self._wait)
        checks.sound()

    def _try_devices(self, plan: Plan, learnt: LearntBox, ask: Ask | None) -> None:
        table = Table(Store(), Random(), time.monotonic)
        table.library.note_box(learnt)
        banker = Banker(table, time.monotonic)
        banker.watch(self._take)
        banker.start()
        banker.send(SettingUp(True))
        with ExitStack() as running:
            running.callback(banker.stop)
            started = Devices(plan)
            started.start(banker, running, self._data_dir, self._root)
            wanted = {"buttons", *(worker.name for worker in started.workers)}
            deadline = time.monotonic() + FIND_SECONDS
            while not all(map(banker.view.device, wanted)) and time.monotonic() < deadline:
                time.sleep(0.02)
            devices = {device.name: device for device in banker.view.devices}
            if wanted - devices.keys():
                self._say(
                    False, "A device hangs without answering. Check the wires of the OLED and the reader"
                )
            for device in devices.values():
                say_how_it_stands(self._say, device)
            if ask:
                self._try_by_hand(plan.pins(learnt), banker, devices, ask)
            else:
                self._say(
                    None, "Run this at a terminal to try touch, sound and each button, lamp and card too"
                )

    def _try_by_hand(
        self, pins: dict[str, int], banker: Banker, devices: dict[str, Device], ask: Ask
    ) -> None:
        def look(part: Output, question: str, fix: str) -> None:
            banker.send(TryPart(part))
            self._say(is_well := ask(question), question if is_well else fix)

        is_open = "buttons" in devices and devices["buttons"].parts
        for pin, part in parts_on(pins if is_open else {}):
            if isinstance(part, Lamp):
                fix = f"Lamp {part.lamp + 1}: its long leg goes to GPIO {pin}"
                look(part, f"Is lamp {part.lamp + 1} lit?", fix)
            elif isinstance(part, Piezo):
                fix = f"The buzzer must be a passive piezo, on GPIO {pin}"
                look(part, "Did the buzzer play a tune?", fix)
            else:
                fix = f"Check its wires to GPIO {pin} and to ground"
                self._expect(f"Press {part_name(part)}", part.__eq__, fix)
        if "oled" in devices and devices["oled"].working:
            fix = f"Pick another picture under The box, OLED, or see to [oled] in {HARDWARE_FILE}"
            look(OledPattern(), "Does the OLED show a whole frame, the right way up?", fix)
        if "reader" in devices and devices["reader"].working:
            fix = "Try an NTAG or MIFARE card, away from metal"
            self._expect("Tap a card", lambda press: isinstance(press, PayCardTap), fix)

    def _expect(self, request: str, is_right: Callable[[Press], object], fix: str) -> None:
        while not self._presses.empty():
            self._presses.get()
        click.echo(f"{request}…")
        try:
            press = self._presses.get(timeout=self._wait)
        except Empty:
            self._say(False, f"{request}: nothing came. {fix}")
        else:
            is_well = is_right(press) is True
            name = "A card" if isinstance(press, PayCardTap) else part_name(press)
            self._say(is_well, name if is_well else f"{request}: that was {name}. {fix}")

    def _take(self, view: Snapshot) -> None:
        if (notice := new_notice(self._view, view)) and notice.press:
            self._presses.put(notice.press)
        self._view = view
