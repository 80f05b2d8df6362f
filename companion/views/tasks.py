"""What the bank needs a player to do next, when one press is not enough. Each sender has its own way."""

from msgspec import Struct


class RaiseMoney(Struct, frozen=True):
    """Sell or mortgage enough for the payment that is due."""


class OfferGoods(Struct, frozen=True):
    """Offer a creditor something in place of the charge."""


class LetOff(Struct, frozen=True):
    """Say how much of the charge to forgive."""


class EnterBids(Struct, frozen=True):
    """Say how the auction went."""


class PickCard(Struct, frozen=True):
    """Say what the drawn card is, or make the choice that it asks for."""


class PickRentDeed(Struct, frozen=True):
    """Without dice, say which deed the visitor landed on."""

    owner: int | None  # None if the shared button was pressed


class DoSum(Struct, frozen=True):
    """Do the sum that comes before this seat's payment."""

    seat: int


Task = RaiseMoney | OfferGoods | LetOff | EnterBids | PickCard | PickRentDeed | DoSum
