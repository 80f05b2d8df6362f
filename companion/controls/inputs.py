"""Everything that can be put on the banker's queue."""

from dataclasses import dataclass

from companion.commands import Command
from companion.editions.matching import Draft
from companion.editions.model import Edition
from companion.history import Redo, Undo
from companion.memory import Settings
from companion.rules.opening import NewGame


@dataclass(frozen=True)
class DieKey:
    face: int


@dataclass(frozen=True)
class RollKey:
    pass


@dataclass(frozen=True)
class OkKey:
    pass


@dataclass(frozen=True)
class UndoKey:
    needs_hold: bool = False


@dataclass(frozen=True)
class UndoContact:
    """Whether the box's UNDO button is down, bounces and all. Only its level when the hold ends counts."""

    closed: bool


@dataclass(frozen=True)
class ArrgghButton:
    button: int


@dataclass(frozen=True)
class SharedArrggh:
    """The one button of the smallest box. It claims for whoever is owed."""


@dataclass(frozen=True)
class CardTap:
    card: str  # its number, in hex


@dataclass(frozen=True)
class ArrgghTouch:
    seat: int


@dataclass(frozen=True)
class Tap:
    """A touch on something that was drawn at this revision. On the question, it rests like OK."""

    revision: int
    command: Command | Undo | Redo | OkKey
    on_question: bool = False
    summed: bool = False  # the child has done their sum


@dataclass(frozen=True)
class ForgetRoll:
    pass


@dataclass(frozen=True)
class Visit:
    """Without dice: someone has landed here."""

    space: int
    dice: int | None = None


@dataclass(frozen=True)
class TileTouch:
    seat: int


Press = (
    DieKey
    | RollKey
    | OkKey
    | UndoKey
    | UndoContact
    | ArrgghButton
    | SharedArrggh
    | CardTap
    | ArrgghTouch
    | Tap
    | ForgetRoll
    | Visit
    | TileTouch
)


@dataclass(frozen=True)
class OpenGame:
    id: int


@dataclass(frozen=True)
class DeleteGame:
    id: int


@dataclass(frozen=True)
class LookAgain:
    """At the saved games and the edition files."""


@dataclass(frozen=True)
class KeepDraft:
    key: str
    draft: Draft


@dataclass(frozen=True)
class KeepBoard:
    edition: Edition


@dataclass(frozen=True)
class PauseClock:
    paused: bool


@dataclass(frozen=True)
class SettingUp:
    """While true the box plays no game, and its buttons only report themselves."""

    active: bool


@dataclass(frozen=True)
class Device:
    name: str
    text: str
    working: bool = True
    detail: str = ""  # what is wrong, for the builder
    expected: bool = True  # False for one that the box may simply not have
    parts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Alert:
    """Something that a grown-up must read. It stays up until `read` is sent with the same text."""

    text: str
    read: bool = False


@dataclass(frozen=True)
class TryPart:
    """Light "lamp N", sound the "buzzer", or show the "oled" pattern."""

    part: str


@dataclass(frozen=True)
class Enrol:
    name: str
    card: str


@dataclass(frozen=True)
class RetitleGame:
    id: int
    title: str


def button_name(press: Press) -> str:
    match press:
        case DieKey(face):
            return f"Die {face}"
        case ArrgghButton(button):
            return f"Arrggh {button + 1}"
    return {RollKey: "ROLL", OkKey: "OK", UndoKey: "UNDO", SharedArrggh: "Arrggh", CardTap: "A card"}.get(
        type(press), ""
    )


Input = (
    Press
    | NewGame
    | OpenGame
    | DeleteGame
    | LookAgain
    | KeepDraft
    | KeepBoard
    | Edition
    | PauseClock
    | SettingUp
    | Settings
    | Device
    | Alert
    | TryPart
    | Enrol
    | RetitleGame
)
