"""The OLED scoreboard: a 128 × 64 module on I²C.

Wire SDA to header pin 3, SCL to 5, VCC to 1 (3.3 V) and GND to 9.

    oled = Oled(plan, banker.send, time.monotonic)
    banker.watch(oled.take)
    oled.start(running)
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c
from luma.oled import device as drivers
from PIL import Image

from companion.language.phrases import Phrase
from companion.refusal import Refusal
from companion.table.clock import Now
from companion.table.reports import Device
from companion.table.snapshot import Snapshot
from hardware.advice import WRONG_ADDRESS, oled_advice
from hardware.oled_pager import OledPager
from hardware.oled_pages import error_page
from hardware.plan import Plan
from hardware.settings import OledSettings
from hardware.worker import Send, Worker

PORT = 1  # SDA on 2, SCL on 3
USUAL_ADDRESSES = (0x3C, 0x3D)
_NO_OPERATION = 0xE3  # the same command on all three controllers


def connect(settings: OledSettings) -> Any:
    """A driver for the OLED. Only an address that answers gets one, since luma keeps each until exit."""
    named_first = filter(None, (settings.address, *USUAL_ADDRESSES))
    for address in dict.fromkeys(named_first):
        bus = i2c(port=PORT, address=address)
        try:
            bus.command(_NO_OPERATION)
            if settings.address not in (None, address):
                bus.cleanup()
                raise Refusal(WRONG_ADDRESS.given(address=f"0x{address:02X}"))
            return getattr(drivers, settings.controller)(bus, rotate=settings.rotation // 90)
        except (LumaError, OSError):
            bus.cleanup()
    raise OSError("Nothing answers")


def let_go(device: Any) -> None:
    with suppress(LumaError, OSError):
        device.cleanup()
    device.persist = True  # so that neither this nor luma's exit hook writes to a dead bus
    with suppress(LumaError, OSError):
        device.cleanup()


def show_error(settings: OledSettings, text: str) -> None:
    """Show why the touchscreen has not come up. The words stay lit after the app has gone."""
    with suppress(Exception):  # the error itself is reported elsewhere too
        device = connect(settings)
        device.display(error_page(text))
        device.persist = True


class Oled(Worker):
    """The worker for the OLED. A frame takes 93 ms on the wire, so only a changed one is sent."""

    name = "oled"

    def __init__(
        self,
        plan: Plan,
        send: Send,
        now: Now,
        check: float = 1.0,
        root: Path = Path("/"),
    ) -> None:
        super().__init__(send, check)
        self.preview: Callable[[Image.Image], None] | None = None
        self._plan = plan
        self._settings = plan.oled(None)
        self._now = now
        self._root = root
        self._pager = OledPager()
        self._page: Image.Image | None = None

    def take(self, view: Snapshot) -> None:
        self._pager.take(view)
        self._settings = self._plan.oled(view.preferences.box.oled)
        self.wake()

    def fault(self, error: Exception) -> Device:
        why = oled_advice(error, self._root)
        return Device(self.name, Phrase("No OLED"), False, why, self._plan.expects_oled)

    def work(self) -> None:
        self._turn_page()  # flashes go by even while nothing can show them
        settings = self._settings
        device = None if settings.controller == "none" else connect(settings)
        on_glass = None
        try:
            while not self.stopping and self._settings == settings:
                page, seconds = self._turn_page()
                if device:
                    if page == on_glass:
                        device.command(_NO_OPERATION)  # an idle OLED that is pulled out makes no other sign
                    else:
                        device.display(on_glass := page)
                    self.report(Device(self.name, "OLED"))
                self.rest(min(self.check, seconds or self.check) if device else seconds)
        finally:
            if device:
                let_go(device)

    def _turn_page(self) -> tuple[Image.Image, float | None]:
        """The page for now, and how long until it changes by itself."""
        page, ends = self._pager.page(self._now())
        if self.preview and page != self._page:
            self.preview(page)
        self._page = page
        return page, None if ends is None else max(0.01, ends - self._now())
