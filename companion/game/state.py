"""A game at one moment. Frozen: only events make a new one."""

from typing import Literal

from msgspec import Struct, field

from companion.editions.model import HOTEL, Card, Edition, Record
from companion.game.working import Working

Party = int | Literal["bank", "pot"]  # an int is a seat
BANK: Literal["bank"] = "bank"
POT: Literal["pot"] = "pot"

Cause = Literal[
    "salary",
    "purchase",
    "rent",
    "takeover",
    "tax",
    "fine",
    "pot",
    "card",
    "transfer",
    "correction",
    "broke",
    "leaving",
    "head-start",
    "deal",
    "auction",
    "bail",
    "bonus",
    "building",
    "mortgage",
    "interest",
    "trade",
    "bankruptcy",
    "stake",
    "refund",
]
Ending = Literal["broke", "early", "time", "left", "second-out", "last-round"]
RentMode = Literal["remind", "strict", "auto"]

OptionValue = str | bool | int | None
LinePart = Literal["all", "salary", "rest"]  # of the money in one line of the ledger

FACES = 6
TOTALS = range(2, 2 * FACES + 1)  # of two dice


class Options(Record, frozen=True):
    """A game's options. They are stored without their defaults, so a default can never change."""

    rent: RentMode = "remind"
    autopay: bool = False
    cash: int | None = None
    minutes: int | None = None
    deal: bool = True
    seed: int | None = None
    takeover: Literal["owner", "bank", "free"] = "owner"
    dice: bool = True  # False for a table that only wants a bank
    quick: bool = False
    pot: bool = False
    pot_seed: int = 0
    go_bonus: bool = False
    jail_rent: bool = True
    first_lap: bool = False
    snake_eyes: int = 0
    auctions: bool = True
    building_limit: bool = True
    fine_ends_turn: bool = False
    cards: Literal["real", "app"] = "real"  # who draws
    tax_tenth: bool = False
    start: Literal["on-board", "off-board"] = "on-board"


class Debt(Record, frozen=True):
    """A claim or a charge."""

    payer: int
    payee: Party
    amount: int
    cause: Cause
    space: int | None = None
    working: str = ""  # only format 1 has this: the sum behind the amount, in English
    steps: int = 0  # how far the pawn moves once this is paid
    basis: Working | None = None  # the sum behind the amount

    @property
    def buys_deed(self) -> bool:
        return self.cause in ("purchase", "takeover")


class Player(Struct, frozen=True, gc=False):
    """One seat."""

    name: str
    cash: int
    position: int = 0
    out: bool = False
    skips: int = 0
    adrift: bool = False  # their roll was never keyed, so the real pawn may be elsewhere
    lapped: bool = False  # they have had a salary
    in_jail: bool = False
    jail_misses: int = 0
    jail_cards: int = 0
    rent: RentMode | None = None  # how rent that is owed to them is claimed, if not as the game says
    away: bool = False  # they have stepped away, and are skipped
    off_board: bool = False  # their pawn has yet to come on
    token_card: bool = False  # they hold it for their next turn

    @property
    def counts_from(self) -> int:
        """The position that their next move is counted from."""
        return -1 if self.off_board else self.position


class Bid(Struct, frozen=True, gc=False):
    """What was paid at auction for one building."""

    building: int  # 1 for a site's first house, up to HOTEL
    price: int


class Deed(Struct, frozen=True, gc=False):
    """Who owns a space, and what stands on it."""

    owner: int | None = None
    buildings: int = 0
    mortgaged: bool = False
    bids: tuple[Bid, ...] = ()  # for those of its buildings that were auctioned


class Landing(Struct, frozen=True, gc=False):
    """A seat's pawn on a space."""

    seat: int
    space: int


class MissedLanding(Record, frozen=True):
    """A landing that is played late."""

    seat: int
    space: int
    dice: int | None = None
    card: Card | None = None  # what was drawn there, if that moved the pawn on


class Throw(Struct, frozen=True, gc=False):
    """The last roll."""

    seat: int
    dice: tuple[int, ...]  # empty if they were not keyed one by one
    total: int | None = None


class KeptCard(Struct, frozen=True, gc=False):
    """A jail card that is out of its pile."""

    deck: str
    card: int
    holder: int


class LastRound(Struct, frozen=True, gc=False):
    """The round that ends the game."""

    reached: int | None  # the last seat to have had its turn in it


class State(Struct, frozen=True, gc=False):
    """A game at one moment."""

    edition: Edition
    options: Options
    players: tuple[Player, ...]
    deeds: tuple[Deed, ...]  # one for every position, whether or not it can be owned
    pot: int = 0
    turn: int = 0  # whose turn comes next, before any missed turn is counted
    again: bool = False  # that seat rolls next even if it has a turn to miss
    doubles: int = 0  # thrown so far in that seat's turn
    throw: Throw | None = None
    mover: int | None = None
    claims: tuple[Debt, ...] = ()
    charges: tuple[Debt, ...] = ()
    card: Landing | None = None
    offer: Landing | None = None
    auctions: tuple[int, ...] = ()
    choices: tuple[int, ...] = ()  # mortgaged deeds whose new owner must pay off or keep the mortgage
    missed: tuple[MissedLanding, ...] = ()  # each is played once nothing else is open
    piles: dict[str, tuple[int, ...]] = field(default_factory=dict)  # each deck, if the app draws
    face_up: Card | None = None  # the open card, if the app drew it
    kept: tuple[KeptCard, ...] = ()
    starter: int | None = None
    last_round: LastRound | None = None
    clock_from: int = 0  # the seconds of play that had gone when the game's minutes began
    reversed_lines: frozenset[tuple[int, LinePart]] = frozenset()
    time_up: bool = False
    ending: Ending | None = None
    winners: tuple[int, ...] = ()

    @classmethod
    def fresh(cls, edition: Edition, options: Options, names: tuple[str, ...]) -> "State":
        cash = edition.cash_for(len(names)) if options.cash is None else options.cash
        players = tuple(Player(name, cash, off_board=options.start == "off-board") for name in names)
        return cls(edition, options, players, (Deed(),) * len(edition.spaces))

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def seats_in(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.out)

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """The other players still in, in seat order after this one."""
        seats = self.seats_in
        return (*(s for s in seats if s > seat), *(s for s in seats if s < seat))

    def next_in_turn(self, seat: int) -> int:
        """Whose turn follows this seat's. Those who are away are passed over, unless everyone is."""
        seats = self.seats_after(seat) if self.players[seat].out else (*self.seats_after(seat), seat)
        return next((other for other in seats if not self.players[other].away), seats[0])

    def place_in_round(self, seat: int) -> int:
        return (seat - (self.starter or 0)) % len(self.players)

    @property
    def is_last_round_over(self) -> bool:
        if self.last_round is None or self.last_round.reached is None or self.again:
            return False
        return self.place_in_round(self.roller) <= self.place_in_round(self.last_round.reached)

    @property
    def last_goes(self) -> tuple[int, ...]:
        """Who has yet to roll in the last round, in order."""
        if self.last_round is None or self.over or self.is_last_round_over:
            return ()
        roller, place = self.roller, self.place_in_round
        later = (seat for seat in self.seats_after(roller) if place(seat) > place(roller))
        playing = (seat for seat in later if not (self.players[seat].away or self.players[seat].skips))
        return (roller, *playing)

    def turn_order(self) -> tuple[int, tuple[int, ...]]:
        """Who rolls next, and whose missed turns go by first."""
        seat, skipped = self.turn, list[int]()
        while not self.again and self.players[seat].skips > skipped.count(seat):
            skipped.append(seat)
            seat = self.next_in_turn(seat)
        return seat, tuple(skipped)

    @property
    def roller(self) -> int:
        return self.turn_order()[0]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def owner_of(self, position: int) -> int:
        """The owner of a deed that is known to have one."""
        owner = self.deeds[position].owner
        assert owner is not None
        return owner

    def space_ahead(self, steps: int) -> int:
        """Where so many steps would take the next roller."""
        return (self.players[self.roller].counts_from + steps) % len(self.edition.spaces)

    def deeds_of(self, seat: int) -> tuple[int, ...]:
        return tuple(position for position in self.edition.deeds if self.deeds[position].owner == seat)

    def has_whole_group(self, position: int) -> bool:
        """Whether one player owns this deed and the rest of its group. A lone deed is no group."""
        owner, mates = self.deeds[position].owner, self.edition.group_mates(position)
        return owner is not None and len(mates) > 1 and all(self.deeds[p].owner == owner for p in mates)

    def is_built_on(self, position: int) -> bool:
        """Whether any site of this deed's group has a building."""
        return any(self.deeds[mate].buildings for mate in self.edition.group_mates(position))

    def rent_mode(self, owner: Party) -> RentMode:
        """How the rent that is owed to this owner is claimed."""
        if not isinstance(owner, int):
            return self.options.rent
        player = self.players[owner]
        return "auto" if player.away else player.rent or self.options.rent

    def charges_of(self, seat: int) -> tuple[Debt, ...]:
        return tuple(charge for charge in self.charges if charge.payer == seat)

    @property
    def most_houses(self) -> int:
        """How many a site takes before its hotel."""
        return 3 if self.options.quick else 4

    def level(self, position: int) -> int:
        """A site's buildings as a number, with a hotel counted as one more than the houses it replaced."""
        return min(self.deeds[position].buildings, self.most_houses + 1)

    @property
    def stock(self) -> tuple[int, int] | None:
        """The bank's houses and hotels. None if it has no limit, or the game no buildings."""
        if not (self.edition.houses and self.options.building_limit):
            return None
        built = [deed.buildings for deed in self.deeds]
        hotels = built.count(HOTEL)
        return self.edition.houses - (sum(built) - HOTEL * hotels), self.edition.hotels - hotels
