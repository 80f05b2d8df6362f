"""One touch panel, multitouch or single-touch, read through the kernel's evdev interface.

The ioctls are made here because python-evdev has no wheel for a Pi, and would need a compiler there.
"""

import errno
import os
from array import array
from fcntl import ioctl
from pathlib import Path

from msgspec import Struct

from hardware.linux.input_devices import EV_ABS, EV_KEY, EV_SYN, EVENT, SYN_DROPPED, SYN_REPORT, input_devices
from hardware.touch import Touch

# From linux/input.h and linux/input-event-codes.h.
BTN_LEFT, BTN_TOOL_FINGER, BTN_TOUCH = 0x110, 0x145, 0x14A
ABS_X, ABS_Y = 0, 1
ABS_MT_SLOT, ABS_MT_POSITION_X, ABS_MT_POSITION_Y, ABS_MT_TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
PROP_POINTER, PROP_DIRECT = 0, 1
GET_AXIS, GET_SLOTS = 0x40, 0x0A  # the numbers of the EVIOCGABS and EVIOCGMTSLOTS requests


class PanelInfo(Struct, frozen=True):
    """A panel that is plugged in."""

    path: Path
    name: str
    is_multitouch: bool


def find_panels(root: Path = Path("/")) -> list[PanelInfo]:
    panels = []
    for device in input_devices(root):
        axes, keys, properties = device.axes, device.keys, device.properties
        is_a_pointer = PROP_POINTER in properties or BTN_TOOL_FINGER in keys
        is_touchpad = is_a_pointer and PROP_DIRECT not in properties
        is_multitouch = {ABS_MT_SLOT, ABS_MT_POSITION_X, ABS_MT_POSITION_Y} <= axes
        # Some panels pose as a mouse that knows its place. A gamepad has the axes but neither button.
        is_single_touch = {ABS_X, ABS_Y} <= axes and bool({BTN_TOUCH, BTN_LEFT} & keys)
        if (is_multitouch or is_single_touch) and not is_touchpad:
            panels.append(PanelInfo(device.path, device.name, is_multitouch))
    return panels


class TouchPanel:
    """An open panel. A single-touch one is taken as a multitouch one with one slot."""

    def __init__(self, info: PanelInfo) -> None:
        self.info = info
        self._axes = (ABS_MT_POSITION_X, ABS_MT_POSITION_Y) if info.is_multitouch else (ABS_X, ABS_Y)
        self._file = os.open(info.path, os.O_RDONLY | os.O_NONBLOCK)
        self._slot = 0
        self._places: dict[int, list[int]] = {}  # for each axis, where each slot is
        self._ranges: dict[int, tuple[int, int]] = {}
        self._contacts: dict[int, int] = {}  # the id of the contact in each slot that has one
        self._told: dict[int, tuple[int, float, float]] = {}  # the same with its place, as last told
        self._is_behind = False
        try:
            self._ask_the_kernel()
        except OSError:
            self.close()
            raise

    def fileno(self) -> int:
        return self._file

    def read(self) -> list[Touch]:
        """Whatever has happened. It raises OSError once the panel is unplugged."""
        try:
            events = os.read(self._file, 256 * EVENT.size)
        except BlockingIOError:
            return []
        if not events:
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
        touches = []
        for _, _, kind, code, value in EVENT.iter_unpack(events):
            if (kind, code) == (EV_SYN, SYN_DROPPED):
                self._is_behind = True
            elif (kind, code) == (EV_SYN, SYN_REPORT):
                if self._is_behind:
                    self._ask_the_kernel()
                touches += self._news()
            elif not self._is_behind:
                self._take(kind, code, value)
        return touches

    def close(self) -> list[Touch]:
        """Gives the lifting of each finger that was still down."""
        os.close(self._file)
        self._contacts.clear()
        return self._news()

    def _take(self, kind: int, code: int, value: int) -> None:
        if kind == EV_ABS and code in self._axes:
            self._places[code][self._slot] = value
        elif self.info.is_multitouch:  # it also mimics a single-touch panel, which would count twice
            if (kind, code) == (EV_ABS, ABS_MT_SLOT):
                self._slot = value
            elif (kind, code) == (EV_ABS, ABS_MT_TRACKING_ID):
                self._set_contact(value if value >= 0 else None)
        elif kind == EV_KEY and code in (BTN_TOUCH, BTN_LEFT):
            self._set_contact(0 if value else None)

    def _set_contact(self, contact: int | None) -> None:
        if contact is None:
            self._contacts.pop(self._slot, None)
        else:
            self._contacts[self._slot] = contact

    def _news(self) -> list[Touch]:
        now = {slot: (contact, *self._place(slot)) for slot, contact in self._contacts.items()}
        touches = []
        for slot in sorted({*self._told, *now}):
            old = self._told.get(slot)
            new = now.get(slot)
            finger = (self.info.path.name, slot)
            is_same_finger = old is not None and new is not None and old[0] == new[0]
            if old and not is_same_finger:
                touches.append(Touch("end", finger, *old[1:]))
            if new and new != old:
                touches.append(Touch("update" if is_same_finger else "begin", finger, *new[1:]))
        self._told = now
        return touches

    def _place(self, slot: int) -> tuple[float, float]:
        def share(axis: int) -> float:
            low, high = self._ranges[axis]
            return min(1.0, max(0.0, (self._places[axis][slot] - low) / (high - low or 1)))

        return share(self._axes[0]), share(self._axes[1])

    def _ask_the_kernel(self) -> None:
        """Events carry only changes, so start from what it holds. A finger already down is no press."""
        self._is_behind = False
        self._contacts.clear()
        last_slot = 0
        if self.info.is_multitouch:
            self._slot, _, last_slot = self._request(GET_AXIS + ABS_MT_SLOT, [0] * 6)[:3]
        for axis in self._axes:
            place, low, high = self._request(GET_AXIS + axis, [0] * 6)[:3]
            self._ranges[axis] = (low, high)
            self._places[axis] = [place]
            if self.info.is_multitouch:
                self._places[axis] = self._request(GET_SLOTS, [axis] + [0] * (last_slot + 1))[1:]

    def _request(self, number: int, values: list[int]) -> list[int]:
        buffer = array("i", values)
        reading = 2
        size = len(buffer) * buffer.itemsize
        ioctl(self._file, reading << 30 | size << 16 | ord("E") << 8 | number, buffer)
        return buffer.tolist()
