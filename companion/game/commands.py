"""What players ask for. Each is stored beside its events, so tags and fields are permanent."""

from companion.editions.model import Record, Space
from companion.game.state import Party


class Order(Record, frozen=True, gc=False, tag_field="do"):
    pass


class LandingAnswer(Order, frozen=True):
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


class ClaimRent(LandingAnswer, frozen=True, tag="claim"):
    seat: int


class Pay(LandingAnswer, frozen=True, tag="pay"):
    seat: int | None = None


class PlayCard(LandingAnswer, frozen=True, tag="card"):
    effect: str
    amounts: tuple[int, ...] = ()
    space: int | None = None
    seat: int | None = None
    dice: int | None = None


class Buy(LandingAnswer, frozen=True, tag="buy"):
    pass


class Decline(LandingAnswer, frozen=True, tag="decline"):
    pass


class Auction(LandingAnswer, frozen=True, tag="auction"):
    seat: int | None = None  # None if nobody bid
    price: int = 0


class Bail(Order, frozen=True, tag="bail"):
    seat: int
    with_card: bool = False


class Build(Order, frozen=True, tag="build"):
    space: int
    bid: int | None = None


class Sell(Order, frozen=True, tag="sell"):
    space: int


class SellDown(Order, frozen=True, tag="sell-down"):
    space: int
    houses: int


class Mortgage(Order, frozen=True, tag="mortgage"):
    space: int


class Unmortgage(Order, frozen=True, tag="unmortgage"):
    space: int


class Keep(Order, frozen=True, tag="keep"):
    space: int


class Goods(Record, frozen=True):
    """What one player hands over."""

    seat: int
    cash: int = 0
    deeds: tuple[int, ...] = ()
    jail_cards: int = 0


class Trade(Order, frozen=True, tag="trade"):
    one: Goods
    other: Goods


class Settle(LandingAnswer, frozen=True, tag="settle"):
    goods: Goods


class RaiseCash(LandingAnswer, frozen=True, tag="raise"):
    seat: int


class Bankrupt(LandingAnswer, frozen=True, tag="bankrupt"):
    seat: int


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


class SetJail(Order, frozen=True, tag="set-jail"):
    seat: int
    in_jail: bool


class SetJailCards(Order, frozen=True, tag="set-jail-cards"):
    seat: int
    cards: int


class SetBuildings(Order, frozen=True, tag="set-buildings"):
    space: int
    buildings: int


class SetMortgaged(Order, frozen=True, tag="set-mortgaged"):
    space: int
    mortgaged: bool


class SetDice(Order, frozen=True, tag="set-dice"):
    on: bool


class Rename(Order, frozen=True, tag="rename"):
    seat: int
    name: str


class HeadStart(Order, frozen=True, tag="head-start"):
    seat: int
    amount: int


class WhoseRoll(Order, frozen=True, tag="whose-roll"):
    """The last roll was this player's."""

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


class ConfirmPrice(BoardFix, frozen=True, tag="confirm-price"):
    position: int
    price: int


class ConfirmBoard(BoardFix, frozen=True, tag="confirm-board"):
    pass


class Together(Order, frozen=True, tag="together"):
    """Several commands as one action."""

    commands: "tuple[Command, ...]"


Command = (
    Roll
    | Land
    | Salary
    | ClaimRent
    | Pay
    | PlayCard
    | Buy
    | Decline
    | Auction
    | Bail
    | Build
    | Sell
    | SellDown
    | Mortgage
    | Unmortgage
    | Keep
    | Trade
    | Settle
    | RaiseCash
    | Bankrupt
    | Resign
    | End
    | TimeUp
    | Transfer
    | SetCash
    | SetPosition
    | SetTurn
    | SetOwner
    | SetJail
    | SetJailCards
    | SetBuildings
    | SetMortgaged
    | SetDice
    | Rename
    | HeadStart
    | WhoseRoll
    | ReallyHere
    | FixSpace
    | AddSpace
    | RemoveSpace
    | ConfirmPrice
    | ConfirmBoard
    | Together
)
