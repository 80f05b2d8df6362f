"""The hardware file: which parts the box has, and where they are wired. Pin numbers are BCM."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import replace

from companion.editions.model import Record
from companion.language.phrases import Message, Phrase, Unworded, joined
from companion.refusal import Refusal, at
from companion.store.old_encodings import HARDWARE_FILE, decoder_for
from companion.table.reports import BoxPart, Lamp, Output, Piezo, part_name
from companion.text.files import read_text
from companion.text.keywords import key_of
from companion.text.toml_document import toml_document
from companion.text.toml_records import record_of
from hardware.usb.jobs import buttons_for

SEATS = 4
LAST_PIN = 27
# The jobs of the pins that are driven. Like the buttons', their words are stored, so they are permanent.
LAMPS = {f"lamp {lamp + 1}": Lamp(lamp) for lamp in range(SEATS)}
BUZZER = "buzzer"
OUTPUTS: dict[str, Output] = {**LAMPS, BUZZER: Piezo()}
_KEYS = {"claim": "buttons.arrggh", "die": "buttons.dice", "lamp": "lamps.pins", BUZZER: "buzzer.pin"}

_NO_SUCH_PIN = Phrase("{part} is on GPIO {pin}, which does not exist. Use BCM numbers, not header pins")
_FOR_THE_PI = Phrase("{part} is on GPIO {pin}, which is reserved for the Pi’s own use")
_FOR_THE_OLED = Phrase("{part} is on GPIO {pin}, which is reserved for the OLED’s I²C")
_FOR_THE_READER = Phrase("{part} is on GPIO {pin}, which is reserved for the card reader’s serial port")
_USED_TWICE = Phrase("GPIO {pin} is used twice: by {part} and by {other_part}")
_NO_SUCH_OUTPUT = Phrase(
    'The screen’s output is "auto" or a connector such as "DSI-1" or "HDMI-A-1", not {text}'
)
_NO_SUCH_CARD = Phrase(
    'The sound card is "auto", "default", "none" or an id from /proc/asound/cards such as '
    '"Headphones", not {text}'
)
_NO_SUCH_PORT = Phrase(
    'The card reader’s port is "auto", "none" or a path such as "/dev/ttyUSB0", not {text}'
)


class Buttons(Record, frozen=True):
    """The pin of each button."""

    dice: tuple[int, ...] = (17, 27, 22, 10, 9, 11)
    roll: int | None = 5
    ok: int | None = 6
    undo: int | None = 13
    arrggh: tuple[int, ...] = (23, 24, 25, 26)  # just one is shared by everyone


class LampSettings(Record, frozen=True):
    """The pin of each lamp."""

    pins: tuple[int, ...] = (16, 19, 20, 21)


class BuzzerSettings(Record, frozen=True):
    """The piezo's pin."""

    pin: int | None = 12


class OledSettings(Record, frozen=True):
    """Which OLED there is, and how it is mounted."""

    controller: Literal["ssd1306", "sh1106", "ssd1309", "none"] = "ssd1306"
    address: int | None = None  # by default, whichever of the usual two answers
    rotation: Literal[0, 180] = 0


class Nfc(Record, frozen=True):
    """Where the card reader is."""

    port: str = "auto"  # or "none", or a device's path


class ScreenSettings(Record, frozen=True):
    """How the touchscreen is mounted and read."""

    output: str = "auto"  # or a connector, such as "HDMI-A-1"
    rotation: Literal[0, 90, 180, 270] | None = None  # by default, to landscape
    touch: Literal["auto", "mtdev", "hidinput", "mouse"] = "auto"


class SoundSettings(Record, frozen=True):
    """Which sound card has the speaker."""

    card: str = "auto"  # or "default", "none", or a card's id


class Hardware(Record, frozen=True):
    """The whole hardware file."""

    pin_factory: Literal["lgpio", "rpi-gpio", "none"] = "lgpio"
    buttons: Buttons = Buttons()
    lamps: LampSettings = LampSettings()
    buzzer: BuzzerSettings = BuzzerSettings()
    oled: OledSettings = OledSettings()
    nfc: Nfc = Nfc()
    screen: ScreenSettings = ScreenSettings()
    sound: SoundSettings = SoundSettings()

    @property
    def pins(self) -> dict[str, int]:
        """The pin of each job."""
        buttons = self.buttons
        pins = {
            **{f"die {face}": pin for face, pin in enumerate(buttons.dice, 1)},
            "roll": buttons.roll,
            "ok": buttons.ok,
            "undo": buttons.undo,
            **{f"claim {button}": pin for button, pin in enumerate(buttons.arrggh, 1)},
            **dict(zip(LAMPS, self.lamps.pins, strict=False)),
            BUZZER: self.buzzer.pin,
        }
        return {job: pin for job, pin in pins.items() if pin is not None}

    @property
    def reserved(self) -> dict[int, Phrase]:
        """The pins that no part may have, each with its refusal."""
        pins = dict.fromkeys((0, 1), _FOR_THE_PI)
        if self.oled.controller != "none":
            pins |= dict.fromkeys((2, 3), _FOR_THE_OLED)
        if self.nfc.port != "none" and "USB" not in self.nfc.port:
            pins |= dict.fromkeys((14, 15), _FOR_THE_READER)
        return pins


NOTHING_ON_THE_PINS = Hardware(
    buttons=Buttons((), None, None, None, ()), lamps=LampSettings(()), buzzer=BuzzerSettings(None)
)


def key_for(job: str) -> str:
    """The key of the file that gives a job its pin."""
    return _KEYS.get(job.split()[0], f"buttons.{job}")


def parts_on(pins: Mapping[str, int], on_usb: Collection[str] = ()) -> list[tuple[int, BoxPart]]:
    """Each pin with its part, given the pin of each job."""
    parts: dict[str, BoxPart] = {**buttons_for(pins, on_usb), **OUTPUTS}
    return [(pin, parts[job]) for job, pin in pins.items()]


def keys_in_file(data_dir: Path) -> frozenset[str]:
    """The keys that the hardware file gives in its tables, such as "buttons.ok"."""
    tables = ((name, keys) for name, keys in (_document(data_dir) or {}).items() if isinstance(keys, dict))
    return frozenset(f"{key_of(name)}.{key_of(key)}" for name, keys in tables for key in keys)


def _document(data_dir: Path) -> dict[str, Any] | None:
    path = data_dir / HARDWARE_FILE
    with at(str(path)):
        return toml_document(read_text(path, decoder_for(data_dir))) if path.exists() else None


def read_hardware(data_dir: Path, left_out: Hardware | None = None) -> Hardware | None:
    """The data folder's hardware file, if there is one. By default, what it leaves out is the whole box."""
    document = _document(data_dir)
    if document is None:
        return None
    with at(str(data_dir / HARDWARE_FILE)):
        hardware = _tidied(record_of(document, Hardware, left_out))
        _check_counts(hardware)
        _check_pins(hardware)
    return hardware


def _tidied(hardware: Hardware) -> Hardware:
    """Our own words match in any letter case. A path and a card's id are as they were typed."""
    output, card, port = hardware.screen.output, hardware.sound.card, hardware.nfc.port
    if not re.fullmatch(r"auto|[a-z][a-z-]*-[0-9]+", output.lower()):
        raise _not_one(_NO_SUCH_OUTPUT, output)
    if not re.fullmatch(r"[\w-]{1,15}", card, re.ASCII) or card.isdigit():  # numbers change with each boot
        raise _not_one(_NO_SUCH_CARD, card)
    port = port if port.startswith("/") else port.lower()
    if port not in ("auto", "none") and not (port.startswith("/") and port.isprintable()):
        raise _not_one(_NO_SUCH_PORT, port)
    card = card.lower() if card.lower() in ("auto", "default", "none") else card
    screen = replace(hardware.screen, output=output.lower())
    return replace(hardware, screen=screen, sound=SoundSettings(card), nfc=Nfc(port))


def _not_one(refusal: Phrase, typed: str) -> Refusal:
    return Refusal(refusal.given(text=repr(typed[:40])))


def _check_counts(hardware: Hardware) -> None:
    if len(hardware.buttons.dice) not in (0, 6):
        raise Refusal(Phrase("{key} needs six pins, or [] for none", key="dice"))
    if max(len(hardware.buttons.arrggh), len(hardware.lamps.pins)) > SEATS:
        raise Refusal(Phrase("The box has at most {most} Arrggh buttons and {most} lamps", most=SEATS))
    if hardware.oled.address is not None and not 0x08 <= hardware.oled.address <= 0x77:
        raise Refusal(
            Phrase("The OLED’s address is from 0x08 to 0x77. One marked 0x78 is at 0x3C, and 0x7A at 0x3D")
        )


def _check_pins(hardware: Hardware) -> None:
    problems = []
    taken: dict[int, Message] = {}
    for pin, part in parts_on(hardware.pins):
        name = Unworded(part_name, part)
        if unusable := _NO_SUCH_PIN if pin > LAST_PIN else hardware.reserved.get(pin):
            problems.append(unusable.given(part=name, pin=pin))
        elif pin in taken:
            problems.append(_USED_TWICE.given(pin=pin, part=taken[pin], other_part=name))
        taken.setdefault(pin, name)
    if problems:
        raise Refusal(joined(". ", *problems))
