"""Starts whichever devices the box may have."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PIL.Image import Image

from companion.language.phrases import Phrase
from companion.table.banker import Banker
from companion.table.reports import Device
from companion.table.snapshot import Snapshot
from hardware.linux.pi import pin_factory
from hardware.plan import Plan
from hardware.worker import Worker

Watch = Callable[[Callable[[Snapshot], None]], None]  # has each snapshot given to a function
HearPin = Callable[[int], None]


# Note: Keys of a keyboard, each with its job.
_KEYS = Phrase("1–6 dice, Space roll, Enter OK, Backspace undo, A S D F claim")


class Devices:
    """The pins, the OLED and the card reader."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.workers: list[Worker] = []
        self._teach: Callable[[HearPin | None], None] | None = None

    def teach(self, hear: HearPin | None) -> None:
        """Give a lesson the presses on every free pin, from another thread. None gives the table its own."""
        if self._teach:
            self._teach(hear)

    def start(
        self,
        banker: Banker,
        running: ExitStack,
        scratch: Path,
        root: Path = Path("/"),
        preview: Callable[[Image], None] | None = None,
        after_the_screen: Watch | None = None,
    ) -> None:
        """Start a worker for each. A library is imported only if it is wanted, to start sooner."""
        hardware = self.plan.hardware
        if hardware.pin_factory == "none":
            banker.send(Device("buttons", Phrase("Keyboard"), detail=_KEYS))
        else:
            from hardware.box import PinBox

            open_pins = partial(pin_factory, hardware.pin_factory, scratch, root)
            box = PinBox(self.plan, open_pins, banker.send, banker.now)
            banker.watch(box.take)
            self._teach = box.teach
            self.workers.append(box)
        if hardware.oled.controller != "none" or preview:
            from hardware.oled import Oled

            oled = Oled(self.plan, banker.send, banker.now, root=root)
            oled.preview = preview
            (after_the_screen or banker.watch)(oled.take)  # drawing its page would hold up the screen's frame
            self.workers.append(oled)
        if hardware.nfc.port != "none":
            from hardware.reader import CardReader

            self.workers.append(CardReader(hardware.nfc, banker.send, root=root))
        for worker in self.workers:
            worker.start(running)
