"""The likely fix for each fault, in words for whoever built the box."""

import errno
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from companion.language.figures import listed
from companion.language.phrases import Message, Phrase, Unworded, joined
from companion.refusal import Refusal
from companion.table.reports import BoxPart, Device, part_name

WRONG_ADDRESS = Phrase("The address is wrong: the OLED answers at {address}. Change it in hardware.toml")


def group_advice(group: str) -> Message:
    command = f"sudo usermod -aG {group} $USER"
    return Phrase(
        "This user is not in the {unix_group} group. Run: {command}, then log in again",
        unix_group=group,
        command=command,
    )


def _is_denied(error: Exception) -> bool:
    return getattr(error, "errno", None) in (errno.EACCES, errno.EPERM) or "permission" in str(error).lower()


def _not_installed(error: ImportError, extra: str) -> Message:
    library, command = error.name or Phrase("A library"), f"pip install '.[{extra}]'"
    return Phrase(
        "{library} is not installed. In the checkout, run: {command}", library=library, command=command
    )


def pins_advice(error: Exception) -> Message:
    if isinstance(error, Refusal):
        return error.message
    text = str(error).strip("'") or repr(error)
    if isinstance(error, ImportError):
        return _not_installed(error, "rpi-gpio" if (error.name or "").startswith("RPi") else "pi")
    if "busy" in text.lower():
        return Phrase(
            "{fault}: another program holds the pins, or SPI is on. Is the game running twice?", fault=text
        )
    if "edge detection" in text or "peripheral base" in text:
        return Phrase('{fault}: RPi.GPIO does not work on this Pi. Set pin_factory = "lgpio"', fault=text)
    if _is_denied(error) or "can not open gpiochip" in text:
        return joined(". ", text, group_advice("gpio"))
    return text


def stuck_buttons(name: str, buttons: Sequence[BoxPart], parts: tuple[BoxPart, ...]) -> Device:
    """The report of a device that has buttons which stay down."""
    text = Phrase("{button} is stuck", button=Unworded(part_name, buttons[0]))
    advice = Phrase(
        "{buttons}: stuck down. Free it, and check that its wire is on the NO tab, not NC",
        buttons=Unworded(_names, *buttons),
    )
    return Device(name, text, False, advice, parts=parts)


def _names(*buttons: BoxPart) -> str:
    return listed([part_name(button) for button in buttons])


def oled_advice(error: Exception, root: Path) -> Message:
    if isinstance(error, Refusal):
        return error.message
    if _is_denied(error):
        return group_advice("i2c")
    if not (root / "dev/i2c-1").exists():
        return Phrase("I²C is off. Run wiring/install.sh, then restart the Pi")
    return Phrase(
        "Nothing answers at 0x3C or 0x3D on I²C. Check the four wires: SDA to header pin 3, SCL to 5. "
        "A module with 7 pins is the SPI kind, and will not work"
    )


def _has_serial_console(root: Path) -> bool:
    """Whether a login console has the header's serial port. A Pi 5's debug port does not count."""
    with suppress(OSError):
        words = (root / "proc/cmdline").read_text("utf-8").split()
        return any(re.match(r"console=(serial0|ttyAMA0|ttyS0),[1-9]", word) for word in words)
    return False


def reader_advice(error: Exception, port: Path, root: Path) -> Message:
    if isinstance(error, ImportError):
        return _not_installed(error, "pi")
    if not port.exists():
        return Phrase(
            "The serial port {port} is off or unplugged. Run wiring/install.sh, then restart the Pi",
            port=port,
        )
    if _has_serial_console(root):
        return Phrase(
            "The serial console is on, and talks over the reader. Run wiring/install.sh, then restart the Pi"
        )
    if _is_denied(error):
        return group_advice("dialout")
    if "exclusively lock" in str(error):
        return Phrase("Another program is using {port}. Is the game running?", port=port)
    return Phrase(
        "The PN532 does not answer. Set its switches to HSU, and wire its TX to header pin 10 and its RX to 8"
    )
