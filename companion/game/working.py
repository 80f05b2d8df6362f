"""The sum behind a debt's amount, as figures. These are stored, so their tags and fields are permanent."""

from companion.editions.model import Record


class Sum(Record, frozen=True, gc=False, tag_field="sum"):
    """One way of working out an amount."""


class PriceRent(Sum, frozen=True, tag="price"):
    """The rent is the deed's price."""


class WholeColourRent(Sum, frozen=True, tag="whole-colour"):
    """The rent is doubled, because its owner has the whole colour."""

    single: int


class SiteRent(Sum, frozen=True, tag="site"):
    """The rent is a line of the Title Deed."""

    buildings: int


class HeldRent(Sum, frozen=True, tag="held"):
    """The rent goes by how many of the kind its owner holds."""

    held: int
    rent: int
    doubled_by_card: bool = False


class DiceRent(Sum, frozen=True, tag="dice"):
    """The rent is a multiple of a roll."""

    rate: int
    roll: int
    held: int | None = None  # None if a card set the rate


class Repairs(Sum, frozen=True, tag="repairs"):
    """A card's charge for each building."""

    houses: int
    per_house: int
    hotels: int
    per_hotel: int


class Interest(Sum, frozen=True, tag="interest"):
    """A tenth of a mortgage."""

    mortgage: int


Working = PriceRent | WholeColourRent | SiteRent | HeldRent | DiceRent | Repairs | Interest
