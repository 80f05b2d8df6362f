"""Reads each touch panel on the console, whenever it comes. Kivy looks once, and only for multitouch."""

import os
import select
import time
from collections.abc import Callable
from pathlib import Path

from companion.language.phrases import Phrase, joined
from companion.table.reports import Device
from hardware import advice
from hardware.linux.touch_panel import PanelInfo, TouchPanel, find_panels
from hardware.touch import Touch
from hardware.worker import Send, Worker

NO_PANEL = Phrase("No touch panel was found. Check its ribbon, or the USB lead of an HDMI screen")


class Touchscreen(Worker):
    """`on_touch` is called on this worker's thread."""

    name = "touch"

    def __init__(
        self, on_touch: Callable[[Touch], None], send: Send, check: float = 2.0, root: Path = Path("/")
    ) -> None:
        super().__init__(send, check)
        self._on_touch = on_touch
        self._root = root
        self._panels: dict[PanelInfo, TouchPanel] = {}
        self._bell = os.eventfd(0)

    def wake(self) -> None:
        os.eventfd_write(self._bell, 1)
        super().wake()

    def stop(self) -> None:
        super().stop()
        os.close(self._bell)

    def work(self) -> None:
        try:
            while not self.stopping:
                self._look()
                self._listen(time.monotonic() + self.check)
        finally:
            for panel in list(self._panels.values()):
                self._drop(panel)

    def fault(self, error: Exception) -> Device:
        detail = advice.group_advice("input") if isinstance(error, PermissionError) else str(error)
        return Device(self.name, Phrase("No touch"), False, detail)

    def _look(self) -> None:
        status = Device(self.name, Phrase("No touch"), False, NO_PANEL, expected=False)
        for info in find_panels(self._root):
            if info not in self._panels:
                try:
                    self._panels[info] = TouchPanel(info)
                except OSError as error:  # one panel's fault must not cost us the others
                    status = self.fault(error)
        names = [
            Phrase("{panel} (multitouch)", panel=info.name)
            if info.is_multitouch
            else Phrase("{panel} (single-touch)", panel=info.name)
            for info in self._panels
        ]
        if names:
            # Note: The touch panel, as a device.
            status = Device(self.name, Phrase("Touch"), detail=joined(", ", *names))
        self.report(status)

    def _listen(self, until: float) -> None:
        while not self.stopping and (left := until - time.monotonic()) > 0:
            panels = {panel.fileno(): panel for panel in self._panels.values()}
            ready, _, _ = select.select([self._bell, *panels], [], [], left)
            for file in panels.keys() & ready:
                self._read(panels[file])

    def _read(self, panel: TouchPanel) -> None:
        try:
            touches = panel.read()
        except OSError:
            self._drop(panel)
        else:
            for touch in touches:
                self._on_touch(touch)

    def _drop(self, panel: TouchPanel) -> None:
        del self._panels[panel.info]
        for touch in panel.close():
            self._on_touch(touch)
