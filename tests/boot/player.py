"""Plays in the guest by touch. A twin of the app, here, says where each key is and what should show."""

import io
import tarfile
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageChops, ImageStat

from companion.store.formats import FILE_NAME
from companion.table.inputs import ChangeSetting
from hardware.box import NO_BUTTONS
from hardware.devices import Devices
from hardware.linux.display import NO_DISPLAY
from tests.boot.machine import wait_for
from tests.support.app import Family
from tests.support.box import Box
from tests.support.builder import BARE_PI
from tests.support.game import Game
from tests.support.wires import eventually
from ui.script.json_state import json_state

DATA = "/home/pi/.local/share/hornswaggler"
GUEST = "/mnt/today/tests/boot/guest"
LANDSCAPE, PORTRAIT = (800, 480), (720, 1280)
PANEL_AT_BOOT = "systemd.wants=panel@multi.service"
NO_SAVES = "systemd.wants=no-saves.service"
AS_PI = "runuser -u pi --"
GAME = "$(systemctl show --value -p MainPID hornswaggler)"
NEW_GAME = "new pirate-opoly Ann Bob Cy Di deal=off"
PACE = 1.5  # seconds between taps: a new question takes no answer at once, and mashing stops the table
ALIKE = 0.9  # the share of pixels that must match, to go on. The twin's devices have other names
STRAY_PIXELS = 20  # for a picture to be the same. A warning has more than a thousand
PANEL_UNIT = f"""[Unit]
RequiresMountsFor=/mnt
Before=hornswaggler.service
[Service]
Type=notify
ExecStart=/usr/bin/python3 {GUEST}/uinput_panel.py %i
"""
NO_SAVES_UNIT = f"""[Unit]
Before=hornswaggler.service
[Service]
Type=oneshot
ExecStart=rm -r {DATA}
"""


def prepare(machine):
    """Leave a game on the table, and the units no-saves, panel@multi and panel@single."""
    machine.run("cat >/etc/systemd/system/no-saves.service", NO_SAVES_UNIT.encode())
    machine.run("cat >/etc/systemd/system/panel@.service", PANEL_UNIT.encode())
    with TemporaryDirectory() as folder:
        with Box(NEW_GAME, path=Path(folder, FILE_NAME)) as box:
            box.send(ChangeSetting("voice", False))  # so that a tune cannot pass for speech
        save = Path(folder, FILE_NAME).read_bytes()
    machine.run(f"rm -rf {DATA}; {AS_PI} mkdir -p {DATA}; {AS_PI} tee {DATA}/{FILE_NAME} >/dev/null", save)


def saved_state(machine):
    """The latest game, as the guest's files have it."""
    _, archive = machine.attempt(f"cd {DATA}; tar -c --exclude='*-shm' {FILE_NAME}* 2>/dev/null")
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for file in files:
            Path(folder, Path(file.name).name).write_bytes(files.extractfile(file).read())
        game = Game("resume", path=Path(folder, FILE_NAME))
        game.table.close()
    return json_state(game.state)


def wait_until_the_game_opens(machine, device):
    def is_open():
        return machine.attempt(f"ls -l /proc/{GAME}/fd | grep '{device}$'")[0] == 0

    wait_for(f"the game opens {device}", is_open, 300, 3)


def check_nothing_went_wrong(machine):
    journal = machine.run("journalctl -b -u hornswaggler -o cat")
    assert "Traceback" not in journal, journal
    restarts = int(machine.run("systemctl show --value -p NRestarts hornswaggler"))
    # Starting again is how it waits for a late screen.
    assert restarts == journal.count(NO_DISPLAY.format()), journal


def start(machine, unit, program):
    """It goes before the game, as a real device does not wait for the computer."""
    how = f"--unit={unit} --service-type=notify --property=CPUSchedulingPolicy=fifo"
    machine.run(f"systemd-run {how} python3 {GUEST}/{program}")


def plug(machine, unit, program, seconds=10):
    start(machine, unit, program)
    machine.run("udevadm settle")
    time.sleep(seconds)  # for the game to look


def differences(one, other):
    """A mask of the pixels that differ to the eye."""
    return ImageChops.difference(one, other).convert("L").point(lambda step: 255 * (step > 8))


class Player:
    """It outlasts a boot, as the game does."""

    def __init__(self, pictures, lines=(NEW_GAME,), voice=False):
        self._pictures = pictures
        self._lines = list(lines)
        self._voice = voice
        self._open = ExitStack()

    def sit_at(self, machine, size, head=0):
        """Wait until this screen shows the game as it was left, the right way up."""
        self.close()
        self._machine, self._size, self._head = machine, size, head
        self.twin = self._open.enter_context(Family(*self._lines, size=size, power_off=lambda: None))
        self.twin.app.nav.devices = Devices(BARE_PI)
        self.twin.send(NO_BUTTONS, ChangeSetting("voice", self._voice))
        self._wait_for_the_twins_picture("the table")
        wait_until_the_game_opens(machine, "/dev/snd/pcm.*")  # it has looked for touch panels by then

    def close(self):
        self._open.close()

    def keep_picture(self, name):
        self._machine.screenshot(self._head).save(self._pictures / f"{name}.png")

    def check_the_picture(self, name, is_upside_down=False):
        """All of it must be the twin's, so that no warning shows and nothing is left of an earlier frame."""
        wanted = self.twin.picture().rotate(180 if is_upside_down else 0)

        def is_the_same():
            return differences(self._machine.screenshot(self._head), wanted).histogram()[255] <= STRAY_PIXELS

        self._wait_until_shown(name, wanted, is_the_same, 60, 0.5)
        self.keep_picture(name)

    def touch(self, key, is_upside_down=False):
        """Only in the guest. A portrait panel has the top of the picture along its left edge."""
        (x, y), area = self.twin.target(key).rect.centre, self.twin.app.stage.area
        x, y = x / area.w, y / area.h
        if is_upside_down:
            x, y = 1 - x, 1 - y
        place = (y, 1 - x) if self._size[1] > self._size[0] else (x, y)
        time.sleep(PACE)
        self._machine.run(f"echo {place[0]} {place[1]} >/run/finger")

    def tap(self, *keys):
        """Each in turn, as soon as the guest's screen shows the answer to the last."""
        for key in keys:
            before = self.twin.picture()
            self.tap_unseen(key)
            self._wait_for_the_twins_picture(f"the answer to {key}", differences(before, self.twin.picture()))

    def tap_unseen(self, key):
        """For an answer that is not the twin's, such as a random code."""
        self.touch(key)
        self.twin.tap(key)
        if networking := self.twin.app.nav.networking:
            eventually(lambda: networking.doing is None)
            self.twin.app._draw()
            self.twin.settle()

    def write(self, text):
        self.tap(*("Space" if letter == " " else f"letter {letter}" for letter in text))

    def order(self, device, line, at_the_twin):
        """Have one of the guest's devices do something, and the twin's do the same."""
        before = self.twin.picture()
        time.sleep(PACE)
        self._machine.run(f"echo '{line}' >/run/{device}")
        at_the_twin()
        changes = differences(before, self.twin.picture())
        self._wait_for_the_twins_picture(f"the answer to {device} {line}", changes)

    def roll(self):
        """Key a roll that reaches a pirate whom nobody owns."""
        state = self.twin.state
        start = state.players[state.turn].position
        owned = {space for seat in range(len(state.players)) for space in state.deeds_of(seat)}
        face = next(
            face
            for face in range(6, 0, -1)
            if state.edition.spaces[start + face].kind == "pirate" and start + face not in owned
        )
        self.tap(f"die {face}")
        self._lines.append(f"roll {face}")

    def pay(self):
        self.tap(next(key for key in self.twin.keys if key.startswith("Pay")))
        self._lines.append("pay")

    def play_a_turn(self, name):
        self.roll()
        self.check_the_picture(name)
        self.pay()
        self.check_the_save()

    def turn_the_voice_on(self):
        self.tap("Menu", "Settings", "Voice: On", "Back", "Back")
        self._voice = True

    def check_the_save(self):
        assert saved_state(self._machine) == json_state(self.twin.state)

    def _wait_for_the_twins_picture(self, what, where=None):
        wanted = self.twin.picture()

        def is_alike():
            seen = self._machine.screenshot(self._head)
            if seen.size != wanted.size:
                return False
            return ImageStat.Stat(differences(seen, wanted), where).mean[0] <= 255 * (1 - ALIKE)

        self._wait_until_shown(what, wanted, is_alike, *((90, 0.2) if where else (300, 2)))

    def _wait_until_shown(self, what, wanted, is_shown, seconds, pause):
        try:
            wait_for(f"the screen shows {what}", is_shown, seconds, pause)
        except AssertionError:
            self.keep_picture("failed-seen")
            wanted.save(self._pictures / "failed-wanted.png")
            raise
