"""A request to the table, and the outcome that goes back to its sender."""

from typing import Literal

from msgspec import Struct

from companion.refusal import Refusal
from companion.rules.sums import SumToDo
from companion.store.people import Person
from companion.table.inputs import Input
from companion.table.notices import Notice
from companion.views.tasks import Task
from companion.words.awards import GameTrophies


class AtTable(Struct, frozen=True):
    """Whoever is at the touchscreen or the box."""

    using: Literal["screen", "box"]


class GrownUp(Struct, frozen=True):
    """Someone at the touchscreen who has typed a code for the lock."""

    code: str


class Seat(Struct, frozen=True):
    """One player, away from the table's own controls. They may act only for themselves."""

    seat: int
    person: Person | None = None  # who they are, by their phone's link


class Script(Struct, frozen=True):
    """A script or a terminal. Whoever runs one could also remove the lock, so it may do anything."""


Sender = AtTable | GrownUp | Seat | Script
SCREEN = AtTable("screen")
BOX = AtTable("box")


class Request(Struct, frozen=True):
    """One thing that one sender asks for."""

    sender: Sender
    id: int | str  # the sender's own. The same id again gets the same outcome, and does nothing
    wish: Input
    seen: int | None = None  # the revision that the sender was looking at
    question: str | None = None  # the id of the question that it answers
    same_spot: bool = False  # its key has been pressed already, in the same burst of touches


class Reply(Struct, frozen=True):
    """What a request can come to, besides a task, a notice or a refusal."""


class Proposed(Reply, frozen=True):
    """The deal is on the table, under this number."""

    proposal: int


class DealDone(Reply, frozen=True):
    """That was the second agreement, and the deal has gone through."""


class Thrown(Reply, frozen=True):
    """The app's dice."""

    dice: tuple[int, ...]


class Trophies(Reply, frozen=True):
    """The awards of the games that were asked about, by their ids."""

    games: dict[int, GameTrophies]


class WrongSum(Reply, frozen=True):
    """That answer was not right, so nothing is paid yet."""

    to_do: SumToDo
    answer: int


class DoublePress(Reply, frozen=True):
    """The second half of a double press, which was passed over."""


Result = Task | Notice | Reply


class Outcome(Struct, frozen=True):
    """What came of a request. With no refusal and no result, it was simply done."""

    id: int | str
    refusal: Refusal | None = None
    result: Result | None = None
