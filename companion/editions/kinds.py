"""The kinds of space that each rule set has, and the figures that go with each."""

from collections.abc import Mapping

from msgspec import Struct

from companion.editions.model import Edition


class Shape(Struct, frozen=True):
    """The figures that a kind of space has."""

    priced: bool = False
    deed: bool = False
    rents: int = 0  # how many; a deed that lists its rents has a mortgage too
    builds: bool = False
    draws: bool = False  # a card is drawn on it
    by_dice: bool = False  # its rents are multiples of the roll
    sends_to: str | None = None  # the kind of space that a visitor must go to


# By rule set. The kind that a board starts with comes first.
SHAPES = {
    "pirate": {
        "ahoy": Shape(),
        "pirate": Shape(priced=True, deed=True),
        "plank": Shape(draws=True),
        "booty": Shape(priced=True),
        "free_treasure": Shape(),
        "shark_bait": Shape(),
        "go_to_shark_bait": Shape(priced=True, sends_to="shark_bait"),
    },
    "monopoly": {
        "go": Shape(),
        "site": Shape(priced=True, deed=True, rents=6, builds=True),
        "transport": Shape(priced=True, deed=True, rents=4),
        "utility": Shape(priced=True, deed=True, rents=2, by_dice=True),
        "chest": Shape(draws=True),
        "chance": Shape(draws=True),
        "tax": Shape(priced=True),
        "jail": Shape(),
        "free_parking": Shape(),
        "go_to_jail": Shape(sends_to="jail"),
    },
}


def shapes_of(edition: Edition) -> Mapping[str, Shape]:
    return SHAPES[edition.rules]
