"""What kind of computer this is, and how to reach its pins and its serial port."""

import re
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any

from companion.language.phrases import Phrase
from companion.refusal import Refusal

# The header pin of each GPIO, from 0 up.
HEADER = (
    27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33,
    8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13,
)  # fmt: skip
# The kernel's own device trees name the older two chips after their maker.
_HEADER_CHIP = re.compile(rb"raspberrypi,rp1-gpio|(raspberrypi|brcm),(bcm2711|bcm2835)-gpio")
_NO_CHIP = Phrase("Linux offers no GPIO chip. Use USB buttons, or a Pi with Raspberry Pi OS")


def pi_model(root: Path = Path("/")) -> str | None:
    try:
        model = (root / "proc/device-tree/model").read_text("utf-8", "replace").rstrip("\0\n")
    except OSError:
        return None
    return model if model.startswith("Raspberry Pi") else None


def header_chip(root: Path = Path("/")) -> int | None:
    """The number of the GPIO chip behind the 40-pin header. It varies with the kernel."""
    for chip in sorted(root.glob("sys/bus/gpio/devices/gpiochip*")):
        with suppress(OSError):
            if any(map(_HEADER_CHIP.fullmatch, (chip / "of_node/compatible").read_bytes().split(b"\0"))):
                return int(chip.name.removeprefix("gpiochip"))
    return None


def serial_port(root: Path = Path("/")) -> Path:
    """The port on header pins 8 and 10. On a Pi 5, serial0 is the debug socket instead."""
    is_pi_5 = (pi_model(root) or "").startswith(("Raspberry Pi 5", "Raspberry Pi Compute Module 5"))
    return root / ("dev/ttyAMA0" if is_pi_5 else "dev/serial0")


def pin_factory(name: str, scratch: Path, root: Path = Path("/")) -> Any:
    """The named gpiozero factory and no other: gpiozero's own search would fall back in silence."""
    # Importing lgpio, or rpi-lgpio, makes a pipe in the working directory and fails if it cannot.
    with chdir(scratch):
        if name == "rpi-gpio":
            from gpiozero.pins.rpigpio import RPiGPIOFactory

            return RPiGPIOFactory()
        import lgpio
        from gpiozero.pins.lgpio import LGPIOFactory

        try:
            return LGPIOFactory(chip=header_chip(root))
        except lgpio.error as error:
            # lgpio has the same words for a chip that is missing and one that this user may not open.
            if not any(root.glob("dev/gpiochip*")):
                raise Refusal(_NO_CHIP) from error
            raise
