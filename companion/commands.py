"""What players ask for. Each is stored beside its events, so tags and fields are permanent."""

from companion.editions.model import Record, Space
from companion.state import Party


class Order(Record, frozen=True, tag_field="do"):
    pass


class Answer(Order, frozen=True):
    """Deals with what a landing opened, so it goes when that landing is taken back."""


class BoardFix(Order, frozen=True):
    """Changes the board, for this game and for later ones."""


class Roll(Order, frozen=True, tag="roll"):
    dice: tuple[int, ...]
    # Set only when a correction plays the roll again.
    seat: int | None = None
    space: int | None = None


class Land(Order, frozen=True, tag="land"):
    seat: int
    space: int
    dice: int | None = None


class Salary(Order, frozen=True, tag="salary"):
    seat: int


class ClaimRent(Answer, frozen=True, tag="claim"):
    seat: int


class Pay(Answer, frozen=True, tag="pay"):
    seat: int | None = None


class PlayCard(Answer, frozen=True, tag="card"):
    effect: str
    amounts: tuple[int, ...] = ()
    space: int | None = None
    seat: int | None = None
    dice: int | None = None


class Resign(Order, frozen=True, tag="resign"):
    seat: int


class End(Order, frozen=True, tag="end"):
    pass


class TimeUp(Order, frozen=True, tag="time-up"):
    pass


class Transfer(Order, frozen=True, tag="transfer"):
    payer: Party
    payee: Party
    amount: int


class SetCash(Order, frozen=True, tag="set-cash"):
    seat: int
    amount: int


class SetPosition(Order, frozen=True, tag="set-position"):
    seat: int
    space: int


class SetTurn(Order, frozen=True, tag="set-turn"):
    seat: int


class SetOwner(Order, frozen=True, tag="set-owner"):
    space: int
    owner: int | None


class WhoseRoll(Order, frozen=True, tag="whose-roll"):
    """ "That was Cy's roll"."""

    seat: int


class ReallyHere(Order, frozen=True, tag="really-here"):
    seat: int
    space: int


class FixSpace(BoardFix, frozen=True, tag="fix-space"):
    position: int
    space: Space


class AddSpace(BoardFix, frozen=True, tag="add-space"):
    position: int
    space: Space


class RemoveSpace(BoardFix, frozen=True, tag="remove-space"):
    position: int


class ConfirmBoard(BoardFix, frozen=True, tag="confirm-board"):
    pass


Command = (
    Roll
    | Land
    | Salary
    | ClaimRent
    | Pay
    | PlayCard
    | Resign
    | End
    | TimeUp
    | Transfer
    | SetCash
    | SetPosition
    | SetTurn
    | SetOwner
    | WhoseRoll
    | ReallyHere
    | FixSpace
    | AddSpace
    | RemoveSpace
    | ConfirmBoard
)
