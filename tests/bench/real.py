"""The real app, started as the command starts it, with every device faked at the wire."""

import sys
import time
from functools import partial
from itertools import chain, count, repeat, takewhile
from pathlib import Path
from queue import SimpleQueue
from random import Random

import hardware.devices
import ui.cli
import ui.launch
from companion.table.requests import Request, Script
from hardware.linux.pi import pin_factory
from tests.bench.probe import DRIVER, PRESSES, Probe, growth_since, memory
from ui.web.address import Address

SCREENS = (
    ("Ann’s deeds", "Trade", "Bob"),
    ("Menu", "Our board", "space 16"),
    ("Wrong?",),
    ("Bank",),
    ("Rule",),
    ("Menu", "History"),
    ("Menu", "History", "Story"),
    ("Menu", "Games"),
    ("Menu", "Settings"),
    ("Menu", "Fix something", "Something else", "Deeds"),
    ("Menu", "Games", "New game", "Options"),
    ("Menu", "Games", "New game", "Ann"),
)


class Bus:
    """I²C at 400 kHz, with an OLED on it."""

    frames = []  # noqa: RUF012

    def __init__(self, port):
        pass

    def write_i2c_block_data(self, *_):
        pass

    def i2c_rdwr(self, message):
        self.frames.append(time.monotonic())
        time.sleep(0.023)


class Table:
    """The family, who play through the pins wherever the box has a button."""

    def __init__(self):
        self.app = self.pins = self.probe = None
        self.ids = count()

    @property
    def state(self):
        return self.app.nav.view.game.history.state

    def await_devices(self):
        """Not by `eventually`, whose module would import gpiozero while the app is doing so."""
        deadline = time.monotonic() + 30
        while not all(map(self.has_working, ("buttons", "oled", "reader"))):
            assert time.monotonic() < deadline, "A device never came to work"
            time.sleep(0.01)

    def has_working(self, name):
        device = self.app.nav.view.device(name)
        return device is not None and device.working

    def open_pins(self, *_):
        from gpiozero.pins.mock import MockFactory, MockPWMPin

        self.pins = MockFactory(pin_class=MockPWMPin)
        return self.pins

    def give(self, line):
        """As a script does, since the table holds back hands that are this quick."""
        from tests.support.bot import command_of

        nav, outcomes = self.app.nav, SimpleQueue()
        banker = nav.messenger.banker
        banker.ask(Request(Script(), next(self.ids), command_of(line, self.state)), outcomes.put)
        refusal = outcomes.get(timeout=10).refusal
        assert refusal is None, f"{line}: {refusal}"
        revision = banker.view.revision
        while nav.view.revision < revision:
            time.sleep(0.001)

    def press(self, number, pause):
        pin, nav, before = self.pins.pin(number), self.app.nav, self.app.nav.view
        self.probe.time(
            "press", pin.drive_low, lambda: nav.view is not before, 2.1 if self.state.claims else pause
        )
        pin.drive_high()

    def play(self, presses=PRESSES, pause=0.8):
        from tests.support.bot import Bot
        from tests.support.wires import ARRGGH_PINS, DIE_PINS, OK

        bot = Bot(self, Random(1))
        while len(self.probe.figures.get("press", ())) < presses and not self.state.over:
            verb, *words = (line := bot.next_line()).split()
            if verb == "roll":
                for face in words:
                    self.press(DIE_PINS[int(face)], pause)
            elif verb in ("claim", "pay", "buy"):
                self.press(ARRGGH_PINS[self.state.claims[0].payee] if verb == "claim" else OK, pause)
            else:
                time.sleep(pause)
                self.give(line)

    def play_aloud(self):
        """A game's start at a brisk family's pace, with the time at which each announcement was ready."""
        from tests.bench.voice import Listener

        listener = Listener(self.probe)
        self.play(120, 2.0)
        time.sleep(3)
        self.probe.figures |= listener.figures()

    def idle(self):
        self.probe.idle()
        self.probe.figures["idle_oled"] = sum(at > self.probe.figures["idle_from"] for at in Bus.frames)

    def open_screens(self):
        from hardware.touch import Touch
        from ui.kivy.fingers import Fingers

        fingers = Fingers()  # as on the console, where the panel's thread hands touches to this

        def tap(name):
            (target,) = (target for target in self.app.sheet.targets if target.name == name)
            x, y = target.rect.centre
            for phase in ("begin", "end"):
                fingers.take(Touch(phase, ("panel", 0), x / 800, y / 480))

        self.app.nav.debounce.longest_gap = 0  # this finger is quicker than an eye
        for _ in range(3):
            for keys in SCREENS:
                backs = takewhile(lambda _: self.app.nav.stack.depth > 1, repeat("Back"))
                for name in chain(keys, backs):
                    before = self.app.nav.screen
                    self.probe.time(
                        "open", partial(tap, name), lambda s=before: self.app.nav.screen is not s, 0.35
                    )
                    self.probe.figures.setdefault("opened", []).append(type(self.app.nav.screen).__name__)

    def go_on(self):
        from tests.support.bot import Bot

        def play_to(goal):
            while self.app.nav.view.game.history.length < goal:
                self.give(bot.next_line())
                for pin in list(self.pins.pins.values()):
                    pin.clear_states()  # a mock pin keeps a log, which a real one does not
            time.sleep(5)  # for the last animations

        bot = Bot(self, Random(2))
        play_to(2_000)
        before = memory()
        play_to(10_000)
        self.probe.figures["growth"] = growth_since(before)


def main(folder, job, port=None):
    import smbus2

    table, open_window = Table(), ui.launch._open_window
    smbus2.SMBus = Bus
    if job == "idle":
        from tests.support.gpio_chip import GpioChip

        GpioChip().__enter__()
        hardware.devices.pin_factory = lambda *_: pin_factory("lgpio", Path(folder), Path(folder))
    else:
        hardware.devices.pin_factory = table.open_pins

    def script(probe):
        from kivy.app import App

        table.app, table.probe = App.get_running_app(), probe
        assert type(table.app.nav.screen).__name__ == "TableScreen"
        if job != "launch":
            time.sleep(3)
            table.await_devices()
            if job in ("presses", "serve"):  # the phones' benchmark connects its pages first
                print("ready", flush=True)
                sys.stdin.readline()
            {
                "play": table.play,
                "presses": table.play,
                "serve": lambda: None,
                "aloud": table.play_aloud,
                "idle": table.idle,
                "screens": table.open_screens,
                "long": table.go_on,
            }[job]()

    def open_and_probe(*args):
        output = open_window(*args)
        table.probe = Probe(script)
        return output

    ui.launch._open_window = open_and_probe
    ui.launch.launch(ui.launch.Launch(Path(folder), DRIVER, phones=port and Address("127.0.0.1", int(port))))


if __name__ == "__main__":
    main(*sys.argv[1:])
