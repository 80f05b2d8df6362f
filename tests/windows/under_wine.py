"""The installed Windows command, played from outside by real clicks. `make windows-check` runs these."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from PIL import ImageChops, ImageGrab, ImageStat

from companion.editions.files import parse_edition
from companion.store.formats import FILE_NAME
from companion.store.mark import read_mark
from companion.store.store import Store
from tests.hardware.photo import boards, camera
from tests.support.bot import Bot
from tests.support.by_touch import touch
from tests.support.command import run
from tests.support.game import Game
from tests.support.phones import BarePhone
from tests.support.saves import FROZEN, histories, played
from tests.ui.kivy.test_real_window import desktop  # noqa: F401

SCRIPTS = Path(os.environ["WINDOWS_VENV"], "Scripts")
SHOTS = SCRIPTS.parents[1]
NEW = "new pirate-opoly Zoë Łucja deal=off cash=7 seed=3"
PATIENCE = 180


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.2)
    return result


class Laptop:
    """Windows, with a screen and a data folder."""

    def __init__(self, environ, folder, opened):
        self.environ, self.folder, self._opened = environ, folder, opened
        self.command = ["wine", SCRIPTS / "hornswaggler.exe", "--data-dir", f"Z:{folder}"]

    def start(self, *args):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen([*self.command, *args], env=self.environ, **pipes)
        self._opened.callback(process.kill)
        return process

    def run(self, *args, text=""):
        process = self.start(*args)
        out, errors = process.communicate(text.encode(), PATIENCE)
        assert b"Traceback" not in errors, errors.decode(errors="replace")
        return process.returncode, out.decode().replace("\r\n", "\n"), errors.decode()

    def set_density(self, density):
        setting = [r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/f"]
        subprocess.run(
            ["wine", "reg", "add", *setting, "/d", str(96 * density)], env=self.environ, check=True
        )

    def xdotool(self, words):
        done = subprocess.run(["xdotool", *words.split()], env=self.environ, capture_output=True, text=True)
        return done.stdout.split()

    def open_window(self, *flags):
        self._app = self.start(*flags)
        [self._window] = until(lambda: self.xdotool("search --onlyvisible --name ^Hornswaggler$"))
        self._pid = int(self.xdotool(f"getwindowpid {self._window}")[0])
        self._opened.callback(self.kill)
        self.xdotool(f"windowfocus {self._window}")
        until(lambda: len(self.picture().getcolors(2**24)) > 100)

    def kill(self):
        if self._app.poll() is None:
            os.kill(self._pid, signal.SIGKILL)
            assert b"Traceback" not in self._app.communicate(timeout=PATIENCE)[1]

    def close_window(self):
        self.xdotool("key alt+F4")
        errors = self._app.communicate(timeout=PATIENCE)[1]
        assert (self._app.returncode, b"Traceback" in errors) == (0, False), errors

    def box(self):
        facts = dict(fact.split("=") for fact in self.xdotool(f"getwindowgeometry --shell {self._window}"))
        return tuple(int(facts[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def picture(self):
        x, y, width, height = self.box()
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.environ["DISPLAY"])

    def comes_to_show(self, expected):
        def unlike():
            seen = self.picture().resize(expected.size)
            return ImageStat.Stat(ImageChops.difference(seen, expected).convert("L")).mean[0]

        until(lambda: unlike() < 4)

    def click(self, x, y):
        """At shares of the window, from its bottom left."""
        *_, width, height = self.box()
        self.xdotool(f"mousemove --window {self._window} {x * width:.0f} {(1 - y) * height:.0f} click 1")


@pytest.fixture
def screen_size():
    return "1920x1080"


@pytest.fixture
def laptop(desktop, opened, tmp_path):  # noqa: F811
    sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": f"Z:{tmp_path}/sound"}
    desktop.pop("PYTHONPATH", None)  # only the wheel may be found
    laptop = Laptop(desktop | sound, tmp_path / "Zoë and Łucja’s games", opened)
    opened.callback(subprocess.run, ["wineserver", "-w"], timeout=PATIENCE)  # before its screen goes
    return laptop


@pytest.mark.parametrize(
    ("density", "flags", "pixels"), [(2, (), (1600, 960)), (1, ("--full-screen",), (1920, 1080))]
)
def test_a_game_is_clicked_to_a_winner_and_outlives_a_kill(
    laptop, open_app, opened, tmp_path, density, flags, pixels
):
    """A twin on Linux says where to click, and what the window and the save must then hold."""
    twin = open_app(NEW, size=(pixels[0] * 480 // pixels[1], 480))
    opened.callback(laptop.set_density, 1)
    laptop.set_density(density)
    assert laptop.run("script", "--save", text=NEW)[0] == 0
    laptop.open_window(*flags)
    assert laptop.box()[2:] == pixels
    touch_twin = twin.touch

    def touch_both(x, y):
        time.sleep(1.5)  # the keys rest after each roll and question
        laptop.click(x, y)
        touch_twin(x, y)
        until(lambda: read_mark(laptop.folder / FILE_NAME).length == twin.table.game.length)

    twin.touch, bot, lines = touch_both, Bot(twin, Random(3)), 0
    while not twin.state.over:
        touch(twin, bot.next_line())
        if (lines := lines + 1) == 4:
            assert laptop.run("script", "--save")[0] == 2  # the folder is held
            assert laptop.run("backup", f"Z:{tmp_path}/Zoë.backup")[0] == 0
            laptop.picture().save(SHOTS / f"playing-{pixels[0]}.png")
            laptop.kill()
            laptop.open_window(*flags)
    assert lines > 4
    twin.wait(30)
    laptop.comes_to_show(twin.picture())
    laptop.picture().save(SHOTS / f"winner-{pixels[0]}.png")
    laptop.kill()
    assert Game("resume", path=laptop.folder / FILE_NAME).state == twin.state
    assert (tmp_path / "sound").read_bytes().strip(b"\0")
    assert not (laptop.folder / "hornswaggler.log").exists()


@pytest.mark.parametrize("frozen", sorted(FROZEN.glob("format-*")), ids=lambda folder: folder.name)
def test_the_frozen_saves_open_as_on_linux(laptop, frozen, tmp_path):
    shutil.copytree(frozen, laptop.folder)
    on_linux = shutil.copytree(frozen, tmp_path / "linux")
    for command in (("script", "--save", "--json"), ("games", "list"), ("games", "export")):
        answer = laptop.run(*command, text="resume")
        assert (answer[0], answer) == (0, run(*command, "--data-dir", on_linux, text="resume"))
    assert histories(laptop.folder) == histories(on_linux)


def test_a_damaged_save_is_rescued(laptop):
    played(laptop.folder, NEW, "roll 4", "pay")
    games, file = histories(laptop.folder), laptop.folder / FILE_NAME
    file.write_bytes(file.read_bytes().replace("Łucja".encode(), b"Lucifa"))
    laptop.open_window()
    laptop.picture().save(SHOTS / "rescued.png")
    laptop.close_window()
    with closing(Store.reading(file)) as store:
        assert store.rescue.kept_in == "damaged-1"
    assert histories(laptop.folder) == games
    assert b"Lucifa" in (laptop.folder / "damaged-1" / FILE_NAME).read_bytes()


def test_a_phone_plays_at_the_window(laptop):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    invited = laptop.run("script", "--save", "--json", "--phones", address, text=f"{NEW}\ninvite Zoë")[1]
    laptop.open_window("--phones", address)

    def is_listening():
        with socket.socket() as knock:
            return knock.connect_ex(("127.0.0.1", int(address.partition(":")[2]))) == 0

    until(is_listening)
    with BarePhone(json.loads(invited.splitlines()[1])["link"]) as phone:
        time.sleep(1)
        phone.roll(4)
        assert "Łucja" in phone.text
    assert read_mark(laptop.folder / FILE_NAME).length == 1


def test_a_console_with_an_old_code_page_shows_every_name(laptop, opened):
    played(laptop.folder, NEW)
    ours, theirs = os.openpty()
    opened.callback(os.close, ours)
    batch = laptop.folder.with_name("list.bat")
    batch.write_text('chcp 850\n"%PROGRAM%" --data-dir "%FOLDER%" games list\n', "ascii", newline="\r\n")
    names = {"PROGRAM": f"Z:{SCRIPTS}/hornswaggler.exe", "FOLDER": f"Z:{laptop.folder}"}
    console = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    subprocess.run(["wine", "cmd", "/c", batch], env=laptop.environ | names, timeout=PATIENCE, **console)
    shown = os.read(ours, 100_000).decode()
    os.close(theirs)
    assert "Zoë" in shown and "Łucja" in shown, shown


def test_a_board_is_read_from_a_photograph(laptop):
    board = boards.made_up(2, "pirate-opoly", (4, 3), price_as="${}", band_at="top", is_foreign=False)
    picture, _ = camera.photographed(*boards.drawn(board, 2), 2, size=(1600, 1200), light=0.9, pawns=0)
    file = laptop.folder.with_name("Łucja’s board.jpg")
    file.write_bytes(camera.as_file(picture))
    status, text, _ = laptop.run("editions", "photo", f"Z:{file}", "--like", "pirate-opoly")
    prices = [space.price for space in parse_edition(text).spaces]
    assert (status, prices) == (0, [space.price for space in board.spaces])


def test_piper_is_installed_and_speaks(laptop, tmp_path):
    laptop.environ["HF_HUB_ETAG_TIMEOUT"] = str(PATIENCE)  # Windows cannot count as high as Linux may be set
    assert laptop.run("voice", "install")[0] == 0
    assert laptop.run("voice", "say", "Ahoy, Zoë!")[0] == 0
    assert len((tmp_path / "sound").read_bytes().strip(b"\0")) > 50_000  # a third of a second


def test_doctor_finds_no_fault_and_speaks_only_of_windows(laptop):
    laptop.folder.mkdir()
    (laptop.folder / "hardware.toml").write_text('[sound]\ncard = "Headphones"', "utf-8")  # from a Pi
    status, text, _ = laptop.run("doctor", "--no-questions")
    (SHOTS / "doctor.txt").write_text(text, "utf-8")
    assert (status, "Firewall" in text, "sudo" in text) == (0, True, False), text
    assert laptop.run("--pins", "lgpio")[0] == 2
