"""What kind of computer this is, and how to reach its pins."""

from contextlib import chdir, suppress
from pathlib import Path
from typing import Any

_HEADER_CHIPS = (b"raspberrypi,rp1-gpio", b"raspberrypi,bcm2711-gpio", b"raspberrypi,bcm2835-gpio")
# The kernel's own device trees name the older two after their maker.
_OLDER_NAMES = (b"brcm,bcm2711-gpio", b"brcm,bcm2835-gpio")


class PinsUnavailable(Exception):
    """The text says what the builder can do about it."""


def is_pi(root: Path = Path("/")) -> bool:
    try:
        return (root / "proc/device-tree/model").read_bytes().startswith(b"Raspberry Pi")
    except OSError:
        return False


def header_chip(root: Path = Path("/")) -> int | None:
    """The number of the GPIO chip behind the 40-pin header. It varies with the kernel."""
    for chip in sorted(root.glob("sys/bus/gpio/devices/gpiochip*")):
        with suppress(OSError):
            if set((chip / "of_node/compatible").read_bytes().split(b"\0")) & {*_HEADER_CHIPS, *_OLDER_NAMES}:
                return int(chip.name.removeprefix("gpiochip"))
    return None


def pin_factory(name: str, scratch: Path, root: Path = Path("/")) -> Any:
    """The named gpiozero factory and no other: gpiozero's own search would fall back in silence."""
    try:
        # Importing lgpio, or rpi-lgpio, makes a pipe in the working directory and fails if it cannot.
        with chdir(scratch):
            if name == "rpi-gpio":
                from gpiozero.pins.rpigpio import RPiGPIOFactory

                return RPiGPIOFactory()
            from gpiozero.pins.lgpio import LGPIOFactory

            return LGPIOFactory(chip=header_chip(root))
    except ImportError as error:
        extra = "rpi-gpio" if name == "rpi-gpio" else "pi"
        raise PinsUnavailable(
            f"{error.name or name} is not installed. Install hornswaggler[{extra}]"
        ) from error
