"""A Pi as its builder meets it: the real app and devices, started as a launch starts them."""

from contextlib import ExitStack

from companion.store.formats import FILE_NAME
from hardware.box import LISTENING
from hardware.devices import Devices
from hardware.plan import FREE_PINS, Plan, plan_for
from hardware.settings import NOTHING_ON_THE_PINS
from tests.support.app import Family
from tests.support.wires import eventually

BARE_PI = Plan(NOTHING_ON_THE_PINS, free_pins=FREE_PINS, is_pi=True)


class Builder(Family):
    def __init__(self, root, chip, *lines):
        super().__init__(*lines, path=root / "data" / FILE_NAME)
        self.chip = chip
        library = self.table.library
        plan = plan_for(root / "data", library.preferences.box, root)
        self.banker.in_turn(lambda: library.note_box(plan.at_start(library.preferences.box)))
        self._running = ExitStack()
        self.app.nav.devices = devices = Devices(plan)
        devices.start(self.banker, self._running, root / "data", root)
        for worker in devices.workers:
            worker.check = 0.1
            worker.wake()
        self.until(lambda: all(self.device(worker.name) for worker in devices.workers))
        self.until(lambda: str(self.device("buttons").text) != "Keyboard")

    def close(self):
        self._running.close()
        super().close()

    def until(self, condition):
        eventually(lambda: self.settle() or condition())
        self.settle()

    def learn(self):
        self.tap("Learn")
        self.until(lambda: str(self.device("buttons").detail) == LISTENING.format())

    def teach(self, *pins):
        for pin in pins:
            heard = len(self.sounds)
            self.chip.press(pin)
            self.until(lambda: len(self.sounds) > heard)  # noqa: B023

    def save(self):
        self.tap("Save")
        self.until(lambda: str(self.device("buttons").detail) != LISTENING.format())
