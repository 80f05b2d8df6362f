"""The OLED scoreboard: a 128 × 64 module on I²C.

Wire SDA to header pin 3, SCL to 5, VCC to 1 (3.3 V) and GND to 9.

    oled = Oled("ssd1306", banker.send, time.monotonic)
    banker.watch(oled.take)
    oled.start()
"""

from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c
from luma.oled import device as drivers
from PIL import Image

from companion.clock import Now
from companion.controls.inputs import Device, Input
from companion.views.view import View
from hardware.pins import OLED_ADDRESSES, OLED_PORT
from hardware.scoreboard import Scoreboard

NAME = "oled"
CHECK_SECONDS = 1.0
_NO_OPERATION = 0xE3  # the same command on all three controllers


class Oled:
    """Draws on its own thread, since a frame takes 93 ms on the wire. With no controller it only previews."""

    def __init__(
        self, controller: str | None, send: Callable[[Input], None], now: Now, check: float = CHECK_SECONDS
    ) -> None:
        self.preview: Callable[[Image.Image], None] | None = None
        self._controller = controller
        self._send = send
        self._now = now
        self._check = check
        self._scoreboard = Scoreboard()
        self._device: Any = None
        self._on_glass: Image.Image | None = None
        self._status: Device | None = None
        self._wake = Event()
        self._stopping = False
        self._thread = Thread(target=self._run, name=NAME, daemon=True)

    def take(self, view: View) -> None:
        self._scoreboard.take(view)
        self._wake.set()

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()
        self._thread.join(timeout=2)

    def _run(self) -> None:
        page: Image.Image | None = None
        ends: float | None = None
        while not self._stopping:
            if page is None or ends is not None or self._wake.is_set():
                self._wake.clear()
                new_page, ends = self._scoreboard.page(self._now())
                if self.preview and new_page != page:
                    self.preview(new_page)
                page = new_page
            if self._controller:
                self._show(page)
            waits = [self._check] * bool(self._controller) + ([] if ends is None else [ends - self._now()])
            if not self._stopping:
                self._wake.wait(min(waits, default=None))
        self._let_go()

    def _show(self, page: Image.Image) -> None:
        try:
            self._device = self._device or self._connect()
            if page == self._on_glass:
                self._device.command(_NO_OPERATION)  # an idle OLED that is pulled out makes no other sign
            else:
                self._device.display(page)
                self._on_glass = page
            status = Device(NAME, "OLED")
        except (LumaError, OSError) as error:
            self._let_go()
            status = Device(NAME, "No OLED", working=False, detail=str(error))
        if status != self._status:
            self._status = status
            self._send(status)

    def _connect(self) -> Any:
        """Only an address that answers gets a driver, because luma keeps each driver until exit."""
        for address in OLED_ADDRESSES:
            bus = i2c(port=OLED_PORT, address=address)
            try:
                bus.command(_NO_OPERATION)
                return getattr(drivers, self._controller or "")(bus)
            except (LumaError, OSError):
                bus.cleanup()
        places = " or ".join(f"0x{address:02X}" for address in OLED_ADDRESSES)
        raise OSError(f"Nothing answers at {places} on I²C. Check the four wires")

    def _let_go(self) -> None:
        device, self._device, self._on_glass = self._device, None, None
        if device:
            with suppress(LumaError, OSError):
                device.cleanup()
            device.persist = True  # so that luma's exit hook does not write to the closed bus
            with suppress(LumaError, OSError):
                device.cleanup()
