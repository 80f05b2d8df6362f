"""Where a board starts, and whether it is laid out like one that we know."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.editions.documents import shipped_edition
from companion.editions.kinds import has_buildings
from companion.editions.model import Edition, corners_of
from companion.editions.reading.prices import prices_on, rising, voted_note
from companion.editions.reading.sights import Sight
from companion.editions.reading.words import kind_named
from companion.editions.scaling import with_smallest_note

MOST_BANDS_AMISS = 0.1  # of all the spaces: glare hides a band, and a picture passes for one
# What the corners after the first usually are, by rule set, and on the older Junior, whose last takes a fare.
CORNERS = {
    "pirate": ("shark_bait", "free_treasure", "go_to_shark_bait"),
    "junior": ("jail", "rest", "go_to_jail"),
    "older junior": ("waiting_room", "jackpot", "sent_back"),
    "monopoly": ("jail", "free_parking", "go_to_jail"),
}


def known_layout(like: Edition, sights: Sequence[Sight], sides: tuple[int, int]) -> Edition | None:
    """The edition, or else the classic one, if it has these corners, and these bands or prices."""
    for edition in (like, shipped_edition("classic")):
        if edition.rules == like.rules and edition.corners == corners_of(sides):
            pairs = zip(edition.spaces, sights, strict=True)
            amiss = sum(edition.kinds[space.kind].grouped != bool(sight.band) for space, sight in pairs)
            # Only Monopoly's layout is known well enough to overrule what is seen.
            is_near = amiss <= MOST_BANDS_AMISS * len(sights) or _has_its_prices(edition, sights)
            if not amiss or (has_buildings(like) and is_near):
                return edition
    return None


def _has_its_prices(edition: Edition, sights: Sequence[Sight]) -> bool:
    prices = prices_on(sights)
    note = voted_note(edition, [price.amounts for price in prices])
    spaces = with_smallest_note(edition, note or edition.smallest_note).spaces
    borne_out = sum(prices[deed].bears_out(spaces[deed].price) for deed in edition.deeds)
    return borne_out > 0.7 * len(edition.deeds)


def _prices_of_sites(sights: Sequence[Sight]) -> list[int]:
    pairs = zip(prices_on(sights), sights, strict=True)
    return [min(price.amounts) for price, sight in pairs if sight.band and price.amount]


def turned(
    sights: Sequence[Sight], sides: tuple[int, int], turns: int
) -> tuple[list[Sight], tuple[int, int]]:
    """The same board, starting so many corners further on."""
    start = corners_of(sides)[turns]
    moved = [replace(s, twins=tuple((twin - start) % len(sights) for twin in s.twins)) for s in sights]
    return moved[start:] + moved[:start], sides[::-1] if turns % 2 else sides


def first_corner(
    like: Edition, sights: Sequence[Sight], sides: tuple[int, int], is_given: bool
) -> int | None:
    """How many corners on the play starts, if that can be told. Only plain signs overrule a given start."""
    boards = [turned(sights, sides, turns) for turns in range(4)]
    prices = [_prices_of_sites(board) for board, _ in boards]
    rises = [len(rising(amounts)) for amounts in prices]
    votes = [2.5 * is_given, 0.0, 0.0, 0.0]
    for turns, (board, its_sides) in enumerate(boards):
        first, *others = ((kind_named(like, board[corner]) or ("",))[0] for corner in corners_of(its_sides))
        votes[turns] += 1.5 * (first == like.spaces[0].kind)
        if like.rules != "pirate":  # whose order of corners is a guess
            pairs = zip(others, CORNERS[like.rules], strict=True)
            votes[turns] += sum(named == usual for named, usual in pairs)
        votes[turns] += 2 * (rises[turns] >= max(8, 0.8 * len(prices[turns]), max(rises) - 1))
        votes[turns] += 2 * (has_buildings(like) and known_layout(like, board, its_sides) is not None)
    return votes.index(max(votes)) if votes.count(max(votes)) == 1 else None
