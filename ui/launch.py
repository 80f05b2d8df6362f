"""Puts the table, the devices and the touchscreen together."""

import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from PIL.Image import Image

from companion.banker import Banker
from companion.controls.inputs import Device
from companion.editions.shelf import Shelf
from companion.refusal import Refusal
from companion.store import Store
from companion.table import Table
from hardware.pi import is_pi, pin_factory
from hardware.pins import OLED_CONTROLLERS, PIN_FACTORIES
from ui import display
from ui.touch import window


@dataclass(frozen=True)
class Launch:
    """None leaves a choice to the machine."""

    saved_games: Path
    driver: str
    pins: str | None = None
    oled: str | None = None
    show_oled: bool = False
    size: tuple[int, int] | None = None
    rotate: int | None = None
    root: Path = Path("/")

    def part(self, choice: str | None, usual: str) -> str | None:
        """A device's driver: the one chosen, or on a Pi the usual one."""
        return None if choice == "none" else choice or (usual if is_pi(self.root) else None)


def launch(how: Launch) -> None:
    if problem := display.missing_libraries(how.driver):
        raise Refusal(problem)
    table = Table(Store(how.saved_games), Random(), time.monotonic, Shelf(how.saved_games.parent))
    table.resume_unfinished()
    banker = Banker(table, time.monotonic)
    with ExitStack() as running:
        running.callback(banker.stop)
        _open_window(how)
        from ui.touch.app import HornswagglerApp
        from ui.touch.sounds import Speaker

        app = HornswagglerApp(banker, Speaker().play, how.show_oled)
        banker.start()
        start_devices(how, banker, running, app.show_oled if how.show_oled else None)
        # A clean exit saves the clock and clears the OLED.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        app.run()


def _open_window(how: Launch) -> None:
    on_console, (width, height) = how.driver == "kmsdrm", display.SMALLEST
    # A desktop turns a portrait panel itself, so only the console's own size is looked at.
    size = how.size or (display.console_size(how.root) if on_console else None)
    size = size or (width, height + display.OLED_STRIP * how.show_oled)
    rotation = 90 * (size[1] > size[0]) if how.rotate is None else how.rotate
    window.configure(how.driver, size, rotation, how.size is None and (on_console or is_pi(how.root)))
    from kivy.core.window import Window

    if Window is None:
        raise Refusal(f"A window could not be opened with SDL's {how.driver} driver")


def start_devices(
    how: Launch, banker: Banker, running: ExitStack, preview: Callable[[Image], None] | None = None
) -> None:
    if pins := how.part(how.pins, PIN_FACTORIES[0]):
        from hardware.buttons import ButtonBox

        box = ButtonBox(partial(pin_factory, pins, how.saved_games.parent, how.root), banker.send)
        box.start()
        running.callback(box.stop)
    else:
        banker.send(
            Device(
                "buttons", "Keyboard", detail="1–6 dice, Space roll, Enter OK, Backspace undo, A S D F claim"
            )
        )
    controller = how.part(how.oled, OLED_CONTROLLERS[0])
    if controller or preview:
        from hardware.oled import Oled

        oled = Oled(controller, banker.send, banker.now)
        oled.preview = preview
        banker.watch(oled.take)
        oled.start()
        running.callback(oled.stop)
