import logging
import os
import shutil
import sys
from contextlib import ExitStack
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

from companion.language.current import ENGLISH, language_of, speak
from hardware.plan import FREE_PINS, Plan
from hardware.settings import Hardware, Nfc, OledSettings

pytest.register_assert_rewrite("tests.support")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

LINUX_FILES = [
    "hardware/linux",
    "hardware/test_plan.py",
    "ui/commands/test_doctor.py",
    "ui/table/test_wifi.py",
    "wiring/test_install.py",
]
collect_ignore = [] if sys.platform == "linux" else LINUX_FILES
if sys.platform == "darwin" and not find_spec("text_to_num"):
    collect_ignore += [
        "companion/text/test_spoken.py",
        "hardware/voice/test_amounts.py",
        "hardware/voice/test_real_engines.py",
        "hardware/voice/test_scoring.py",
    ]


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def no_swallowed_bug(caplog, request):
    """The app logs a bug and plays on. A test must not."""
    yield
    if not request.node.get_closest_marker("logs_a_bug"):
        bugs = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
        assert not bugs, caplog.text


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    yield
    speak(language_of(ENGLISH))


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def open_box(opened):
    from tests.support.box import Box

    return lambda *lines, **how: opened.enter_context(Box(*lines, **how))


@pytest.fixture
def open_app(opened):
    from tests.support.app import Family  # opens the window

    return lambda *lines, **how: opened.enter_context(Family(*lines, **how))


@pytest.fixture
def needs():
    """A test that asks for this is skipped anywhere but on Linux."""
    from tests.support.linux import needs_linux

    needs_linux("its programs or devices")

    def check(program, package):
        if not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Run: sudo apt install {package}")

    return check


@pytest.fixture
def fingers(monkeypatch):
    from tests.support.wires import Fingers

    return Fingers(monkeypatch)


@pytest.fixture
def gpio_chip(request, needs, opened):
    from tests.support.gpio_chip import GpioChip

    needs("gcc", "gcc libc6-dev")
    if sys.version_info >= (3, 13) and not find_spec("_lgpio"):
        pytest.skip("lgpio has no wheel for this Python on this processor")
    return opened.enter_context(GpioChip(getattr(request, "param", 0)))


@pytest.fixture
def wire(opened):
    """Start a device beside a banker, and return how it first stands."""
    from tests.support.wires import eventually

    def start(box, worker):
        if hasattr(worker, "take"):
            box.banker.watch(worker.take)
        before = box.device(worker.name)
        worker.start(opened)
        return eventually(lambda: box.device(worker.name) != before and box.device(worker.name))

    return start


@pytest.fixture
def wire_buttons(wire):
    from hardware.box import PinBox

    usual = Hardware()
    return lambda box, pins, hardware=usual: wire(
        box, PinBox(Plan(hardware, free_pins=FREE_PINS), pins, box.banker.send, box.clock, 0.005)
    )


@pytest.fixture
def wire_oled(needs, wire, tmp_path):
    from hardware.oled import Oled

    (tmp_path / "dev").mkdir(exist_ok=True)
    (tmp_path / "dev/i2c-1").touch()

    def start(box, *how):
        plan = Plan(Hardware(oled=OledSettings(*how)), frozenset({"oled.controller"}))
        return wire(box, Oled(plan, box.banker.send, box.clock, 0.005, tmp_path))

    return start


@pytest.fixture
def chip(needs, opened, tmp_path):
    from tests.support.pn532 import FakePN532

    return opened.enter_context(FakePN532(tmp_path / "ttyNFC"))


@pytest.fixture
def wire_reader(wire, chip, monkeypatch):
    from hardware.reader import CardReader

    monkeypatch.setattr("hardware.reader.LOOK_SECONDS", 0.015)

    def start(box):
        chip.reader = CardReader(Nfc(str(chip.path)), box.banker.send, 0.1)
        return wire(box, chip.reader)

    return start
