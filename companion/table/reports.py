"""What the devices and the app report to the table. A report asks for nothing, so it is no request."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.language.phrases import Message, tr
from companion.store.learnt_box import LearntBox
from companion.table.presses import ArrgghButton, BoxButton, DieKey, OkKey, RollKey, SharedArrggh, UndoKey


class Lamp(Struct, frozen=True):
    """The lamp beside a claim button, counted from 0."""

    lamp: int


class Piezo(Struct, frozen=True):
    """The box's buzzer."""


class OledPattern(Struct, frozen=True):
    """The OLED's test page."""


Output = Lamp | Piezo | OledPattern
BoxPart = BoxButton | Output


TYPING_READER = "usb reader"  # the name of its Device. A PN532 is "reader"
_FOUND_BY_LOOKING = ("oled", "reader", "speaker", "touch")


class Device(Struct, frozen=True):
    """How one device stands."""

    name: str
    text: Message
    working: bool = True
    detail: Message = ""  # what is wrong, for the builder
    expected: bool = True  # False for one that the box may simply not have
    parts: tuple[BoxPart, ...] = ()

    @property
    def is_missed(self) -> bool:
        return self.expected and not self.working

    def in_box(self, box: LearntBox) -> "Device":
        """As it stands in this box, which expects whatever it has had before."""
        return replace(self, expected=True) if self.name in box.seen and not self.expected else self

    def noted_in(self, box: LearntBox) -> LearntBox:
        is_new = self.working and self.name in _FOUND_BY_LOOKING and self.name not in box.seen
        return replace(box, seen=(*box.seen, self.name)) if is_new else box


AlertTopic = Literal["rescue", "backups", "disk", "game", "hardware"]


class Alert(Struct, frozen=True):
    """Something that a grown-up must read. It takes the place of an earlier one on its topic."""

    text: Message
    topic: AlertTopic = "hardware"


class Remark(Struct, frozen=True):
    """Something for a grown-up to know, which holds nothing up."""

    text: str


class PhoneLine(Struct, frozen=True):
    """How the phones' server stands. With neither an address nor trouble, it is not up yet."""

    address: str | None = None  # such as http://192.168.1.20:8462
    trouble: Message | None = None
    guests: frozenset[str] = frozenset()  # who has a page open, by the key of their invitation

    def link(self, secret: str) -> str:
        return f"{self.address}/at/{secret}"


Report = Device | Alert | Remark | PhoneLine


def part_name(part: BoxPart) -> str:
    """What is printed beside a part of the box."""
    match part:
        case DieKey(face):
            # Note: The box's button for one face of a die.
            return tr("Die {face}", face=face)
        case ArrgghButton(button):
            # Note: A player's own button on the box, for claiming rent.
            return tr("Arrggh {number}", number=button + 1)
        case Lamp(lamp):
            return tr("Lamp {number}", number=lamp + 1)
    names = {
        RollKey: tr("ROLL"),
        OkKey: tr("OK"),
        UndoKey: tr("UNDO"),
        SharedArrggh: tr("Arrggh"),
        Piezo: tr("Buzzer"),
        OledPattern: tr("OLED pattern"),
    }
    return names[type(part)]
