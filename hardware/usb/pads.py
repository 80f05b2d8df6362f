"""The pads that are plugged in, and how one is known again."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from companion.store.usb_pads import LearntPad


class Pad(Struct, frozen=True):
    """A pad, for as long as it stays plugged in."""

    id: int  # SDL gives a higher one each time that anything is plugged in
    name: str
    model: str
    socket: str


def socket_of(device: str, root: Path = Path("/")) -> str:
    """The USB socket behind /dev/input/event3 or /dev/hidraw0, as Linux names it. Empty if unknown."""
    name = Path(device).name
    for kind, key in (("input", "PHYS"), ("hidraw", "HID_PHYS")):
        with suppress(OSError):
            facts = (root / "sys/class" / kind / name / "device/uevent").read_text(errors="replace")
            if found := re.search(f'^{key}="?([^"\n]*)', facts, re.MULTILINE):
                return found[1]
    return ""


def recognise(
    known: Sequence[LearntPad | Pad], plugged: Sequence[Pad], before: Mapping[int, int]
) -> dict[int, int]:
    """Which of the known pads each plugged one is, as its index by the pad's id.

    Any socket will do for a pad, but two of a kind go by their sockets, or else stay as they were before.
    """
    clues: tuple[Callable[[Pad, int], bool], ...] = (
        lambda pad, index: _same_socket(pad, known[index]) and before.get(pad.id) == index,
        lambda pad, index: _same_socket(pad, known[index]),
        lambda pad, index: before.get(pad.id) == index,
        lambda pad, index: True,
    )
    found: dict[int, int] = {}
    for fits in clues:
        for pad in sorted(plugged, key=lambda pad: pad.id):
            for index, other in enumerate(known):
                is_free = pad.id not in found and index not in found.values()
                if is_free and pad.model == other.model and fits(pad, index):
                    found[pad.id] = index
    return found


def _same_socket(pad: Pad, other: LearntPad | Pad) -> bool:
    return bool(pad.socket) and pad.socket == other.socket
