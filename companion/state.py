"""A game at one moment. Frozen: only events make a new one."""

from typing import Literal

from msgspec import Struct

from companion.editions.model import Edition, Record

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
]
Ending = Literal["broke", "early", "time", "left"]


class Options(Record, frozen=True):
    """Stored without its defaults, so a default can never change."""

    rent: Literal["remind", "strict", "auto"] = "remind"
    autopay: bool = False
    cash: int | None = None
    minutes: int | None = None
    deal: bool = True
    seed: int | None = None
    takeover: Literal["owner", "bank", "free"] = "owner"


class Debt(Record, frozen=True):
    """A claim or a charge."""

    payer: int
    payee: Party
    amount: int
    cause: Cause
    space: int | None = None
    working: str = ""  # the sum behind the amount, in words

    @property
    def buys_deed(self) -> bool:
        return self.cause in ("purchase", "takeover")


class Player(Struct, frozen=True):
    name: str
    cash: int
    position: int = 0
    out: bool = False
    skips: int = 0
    adrift: bool = False  # their roll was never keyed, so the real pawn may be elsewhere


class Deed(Struct, frozen=True):
    owner: int | None = None


class Landing(Struct, frozen=True):
    seat: int
    space: int


class Throw(Struct, frozen=True):
    seat: int
    dice: tuple[int, ...]  # empty when the pawn was placed without dice


class State(Struct, frozen=True):
    edition: Edition
    options: Options
    players: tuple[Player, ...]
    deeds: tuple[Deed, ...]  # one for every position, whether or not it can be owned
    pot: int = 0
    turn: int = 0  # whose turn comes next, before any missed turn is counted
    again: bool = False  # that seat rolls next even if it has a turn to miss
    throw: Throw | None = None
    mover: int | None = None
    claims: tuple[Debt, ...] = ()
    charges: tuple[Debt, ...] = ()
    card: Landing | None = None
    time_up: bool = False
    ending: Ending | None = None
    winners: tuple[int, ...] = ()

    @classmethod
    def fresh(cls, edition: Edition, options: Options, names: tuple[str, ...]) -> "State":
        cash = edition.cash if options.cash is None else options.cash
        players = tuple(Player(name, cash) for name in names)
        return cls(edition, options, players, (Deed(),) * len(edition.spaces))

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def waiting(self) -> str:
        """What the game waits for. Open claims never hold it up."""
        if self.over:
            return "over"
        if self.charges:
            return "pay"
        return "card" if self.card else "roll"

    @property
    def seats_in(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.out)

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """The other players still in, in seat order after this one."""
        seats = self.seats_in
        return (*(s for s in seats if s > seat), *(s for s in seats if s < seat))

    def turn_order(self) -> tuple[int, tuple[int, ...]]:
        """Who rolls next, and whose missed turns go by first."""
        seat, skipped = self.turn, list[int]()
        while not self.again and self.players[seat].skips > skipped.count(seat):
            skipped.append(seat)
            seat = (*self.seats_after(seat), seat)[0]
        return seat, tuple(skipped)

    @property
    def roller(self) -> int:
        return self.turn_order()[0]

    def name(self, party: Party) -> str:
        if isinstance(party, int):
            return self.players[party].name
        return "the bank" if party == BANK else f"the {self.edition.words.pot}"

    def deeds_of(self, seat: int) -> tuple[int, ...]:
        return tuple(position for position in self.edition.deeds if self.deeds[position].owner == seat)

    def has_whole_group(self, position: int) -> bool:
        """One player owns this deed and the rest of its group. A lone deed is no group."""
        owner, mates = self.deeds[position].owner, self.edition.group_mates(position)
        return owner is not None and len(mates) > 1 and all(self.deeds[p].owner == owner for p in mates)
