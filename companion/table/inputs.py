"""Everything that can be put on the banker's queue."""

from typing import Literal

from msgspec import Struct

from companion.editions.changing import Changes
from companion.editions.matching import Draft
from companion.editions.model import Edition
from companion.game.commands import Command
from companion.game.history import Redo, Undo
from companion.game.opening import NewGame
from companion.rules.without_dice import Visit
from companion.store.preferences import SumKind

SettingName = Literal["grace", "volume", "less_motion", "toured", "lock", "buttons"]


class DieKey(Struct, frozen=True):
    face: int


class RollKey(Struct, frozen=True):
    pass


class OkKey(Struct, frozen=True):
    pass


class UndoKey(Struct, frozen=True):
    needs_hold: bool = False


class UndoContact(Struct, frozen=True):
    """Whether the box's UNDO button is down, bounces and all. Only its level when the hold ends counts."""

    closed: bool


class ArrgghButton(Struct, frozen=True):
    button: int


class SharedArrggh(Struct, frozen=True):
    """The one button of the smallest box. It claims for whoever is owed."""


class PayCardTap(Struct, frozen=True):
    card: str  # its number, in hex


class ArrgghTouch(Struct, frozen=True):
    seat: int


class Tap(Struct, frozen=True):
    """A touch on something that was drawn at this revision. On the question, it rests like OK."""

    revision: int
    command: Command | Undo | Redo | OkKey
    on_question: bool = False
    summed: bool = False  # the child has done their sum


class ForgetRoll(Struct, frozen=True):
    pass


class TileTouch(Struct, frozen=True):
    seat: int


Press = (
    DieKey
    | RollKey
    | OkKey
    | UndoKey
    | UndoContact
    | ArrgghButton
    | SharedArrggh
    | PayCardTap
    | ArrgghTouch
    | Tap
    | ForgetRoll
    | Visit
    | TileTouch
)


class OpenGame(Struct, frozen=True):
    id: int


class DeleteGame(Struct, frozen=True):
    id: int


class LookAgain(Struct, frozen=True):
    """At the saved games and the edition files."""


class KeepDraft(Struct, frozen=True):
    key: str
    draft: Draft


class KeepBoard(Struct, frozen=True):
    edition: Edition


class ChangeEdition(Struct, frozen=True):
    """Save an edition with some values changed, in its own file or as a copy."""

    id: str
    changes: Changes
    as_copy: bool


class ChangeSetting(Struct, frozen=True):
    """Change one setting. Sending them all would put back any that had changed since they were read."""

    name: SettingName
    value: object


class ChooseSums(Struct, frozen=True):
    """Set which sum a player does before paying, if any."""

    name: str
    kind: SumKind | None


class PauseClock(Struct, frozen=True):
    paused: bool


class SettingUp(Struct, frozen=True):
    """While true the box plays no game, and its buttons only report themselves."""

    active: bool


class Device(Struct, frozen=True):
    name: str
    text: str
    working: bool = True
    detail: str = ""  # what is wrong, for the builder
    expected: bool = True  # False for one that the box may simply not have
    parts: tuple[str, ...] = ()


class Alert(Struct, frozen=True):
    """Something that a grown-up must read. It stays up until `read` is sent with the same text."""

    text: str
    read: bool = False


class TryPart(Struct, frozen=True):
    """Light "lamp N", sound the "buzzer", or show the "oled" pattern."""

    part: str


class Enrol(Struct, frozen=True):
    name: str
    card: str


class RetitleGame(Struct, frozen=True):
    id: int
    title: str


def button_name(press: Press) -> str:
    match press:
        case DieKey(face):
            return f"Die {face}"
        case ArrgghButton(button):
            return f"Arrggh {button + 1}"
    return {RollKey: "ROLL", OkKey: "OK", UndoKey: "UNDO", SharedArrggh: "Arrggh", PayCardTap: "A card"}.get(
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
    | ChangeEdition
    | PauseClock
    | SettingUp
    | ChangeSetting
    | ChooseSums
    | Device
    | Alert
    | TryPart
    | Enrol
    | RetitleGame
)
