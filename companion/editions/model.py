"""What an edition holds. A saved game keeps a full copy, so these field names are permanent."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, reduce
from operator import or_
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from companion.language.current import Language, language
from companion.language.figures import local_figure
from companion.language.phrases import tr_count, tr_given
from companion.text.amounts import number
from companion.text.names import fold

MAX_PLAYERS = 8
MIN_SPACES = 12
MAX_SPACES = 60
SHORTENED_FROM = 1000  # with no smaller note than this, amounts are written as 500K and 2.5M
HOTEL = 5  # a site's buildings are 0 to 4 houses, or this
# What a game with markers has if its edition does not say. These are Pirate-opoly's.
USUAL_MARKERS = {"2": 12, "3": 6}
USUALLY_DEALT = 12
ANY_PLACE = "any-place"  # the effect of a token's card once its turn comes, which no deck has
ART_NAME = "[0-9a-f]{20}"
PICTURES = (
    *("anchor", "skull", "card", "coins", "coin", "chest", "waves", "fin", "crown", "arrow", "paw", "wagon"),
    *("ball", "bone", "bars", "parking", "lock", "key", "house", "hotel", "gavel", "bank", "bolt", "star"),
    *("bowl", "fishbowl", "collar", "kennel", "carrier", "yarn", "gift", "heart", "dice"),
)


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Anything that is stored."""


def union_of(base: type[Record]) -> Any:
    """Every kind of record that descends from a base. msgspec needs that union to read one back."""
    kinds = base.__subclasses__()
    return reduce(or_, map(union_of, kinds)) if kinds else base


class Space(Record, frozen=True):
    """One space of a board."""

    kind: str
    group: str | None = None
    price: int = 0
    name: str | None = None
    mortgage: int = 0
    house_cost: int = 0
    rents: tuple[int, ...] = ()  # as on the Title Deed, top to bottom
    confirmed: bool = False  # False while it is a guess at the real board
    price_known: bool = False  # its place may be a guess, but its price is not
    art: str | None = None  # the name of its picture from a photograph of the real board

    @property
    def is_deed(self) -> bool:
        return self.group is not None

    @property
    def price_is_guess(self) -> bool:
        return bool(self.price) and not (self.confirmed or self.price_known)


class Kind(Record, frozen=True):
    """How one kind of space is named and drawn."""

    name: str
    short: str
    picture: str
    price: int = 0  # what a new space of this kind costs; 0 if it has no price
    grouped: bool = False  # each one has a colour
    pays: Literal["bank", "pot"] | None = None  # where its fee goes, if not where the rule set sends it

    @property
    def shown_name(self) -> str:
        return tr_given(self.name)

    @property
    def shown_short(self) -> str:
        return tr_given(self.short)


class Group(Record, frozen=True):
    """A colour, or a kind of deed that is a group of its own."""

    name: str
    plural: str
    colour: str

    @property
    def shown_name(self) -> str:
        return tr_given(self.name)

    @property
    def shown_plural(self) -> str:
        return tr_given(self.plural)


class Money(Record, frozen=True):
    """How an amount is written: a prefix, and a unit for one and for any other number."""

    prefix: str = ""
    one: str = ""
    many: str = ""

    def amount(self, text: str) -> int:
        """An amount as it is typed, with or without this prefix and unit."""
        figure = fold(text)
        for unit in filter(None, (self.many, self.one)):
            figure = figure.removesuffix(f" {fold(unit)}")
        figure = figure.removeprefix(fold(self.prefix))
        return number(text if figure == fold(text) else figure)


class Words(Record, frozen=True):
    """What an edition calls things."""

    claim: str
    deed: str
    deeds: str
    pawn: str
    pot: str
    starts: str
    guess: str = ""  # what to say while the board is unconfirmed
    marker: str = ""  # what an owner stands on a space, if anything
    markers: str = ""
    house: str = "house"
    houses: str = "houses"
    hotel: str = "hotel"
    hotels: str = "hotels"

    @property
    def shout(self) -> str:
        return tr_given(self.claim)


Style = Literal["plain", "main", "chosen"]  # of a key, which takes its colours from the theme by this


class Theme(Record, frozen=True):
    """The colours of the screen."""

    background: str
    panel: str
    key: str
    text: str
    quiet: str
    accent: str
    on_accent: str
    gain: str
    loss: str


class Card(Record, frozen=True):
    """One card of a deck, by what it does."""

    effect: str
    amounts: tuple[int, ...] = ()
    space: int | None = None
    colour: str | None = None
    copies: int = 1
    or_colour: str | None = None

    @property
    def colours(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.colour, self.or_colour)))


class Deck(Record, frozen=True, dict=True):
    """The cards that are drawn on one kind of space."""

    cards: tuple[Card, ...]
    confirmed: bool = False  # False for a stand-in that we made up

    @cached_property
    def every_card(self) -> tuple[Card, ...]:
        """Each copy as a card of its own."""
        return tuple(replace(card, copies=1) for card in self.cards for _ in range(card.copies))


class Manner(Record, frozen=True):
    """How the voice talks. It picks one phrase of each list, and {name} is a player."""

    start: tuple[str, ...] = ("Let’s play!",)
    turn: tuple[str, ...] = ("Your turn, {name}.", "It is your turn, {name}.", "Roll, please, {name}.")
    claim: tuple[str, ...] = ("{name}, ask for your rent!",)
    paid: tuple[str, ...] = ("Thank you.", "All paid.")
    tease: tuple[str, ...] = ("Too slow, {name}!",)
    win: tuple[str, ...] = ("Well played, {name}!",)
    say_like: dict[str, str] = field(default_factory=dict)  # spaces' names, spelt as they sound


class Edition(Record, frozen=True, dict=True):
    """A board, with its words, colours and figures, and the name of the rule set that it plays by."""

    id: str
    name: str
    rules: str
    min_players: int
    max_players: int
    cash: int
    salary: int
    currency: Money
    words: Words
    theme: Theme
    kinds: dict[str, Kind]
    groups: dict[str, Group]
    spaces: tuple[Space, ...]
    notes: tuple[int, ...] = (1, 5, 10, 20, 50, 100, 500)  # the paper money, for children to count out
    sounds: Literal["town", "sea", "pets", "fair"] = "town"  # it chooses the tokens and the decoration too
    fine: int = 0  # to leave jail
    houses: int = 0
    hotels: int = 0
    decks: dict[str, Deck] = field(default_factory=dict)  # by kind of space
    voice: Manner = field(default_factory=Manner)
    rent: Literal["remind", "strict", "auto"] = "remind"  # unless the family chooses
    # These two are by number of players. An entry holds for more players too, up to the next.
    cash_by_players: dict[str, int] = field(default_factory=dict)
    markers: dict[str, int] = field(default_factory=dict)
    dealt: int = USUALLY_DEALT  # deeds that are shared out for nothing, in a game with markers
    tie_break: Literal["share", "deeds"] = "share"
    source: str = ""  # a fingerprint of the board in its file; empty if it ships with the app
    sides: tuple[int, ...] = ()  # of an oblong board: the spaces between corners on its first two sides

    @property
    def board_key(self) -> str:
        """The key that this board's fixes are kept under. Editing the board's file changes it."""
        return f"{self.id}/{self.source}".rstrip("/")

    def money(self, amount: int) -> str:
        one, many, figure = self.currency.one, self.currency.many, self.figure(amount)
        if not (one or many):
            return figure
        return tr_count(
            "{figure} {coin}", "{figure} {coins}", amount, figure=figure, coin=one, coins=many
        ).rstrip()

    def figure(self, amount: int) -> str:
        """An amount without its unit, for where room is short."""
        return local_figure(self.written_digits(amount), self.currency.prefix)

    def digits(self, amount: int) -> str:
        return local_figure(self.written_digits(amount))

    def written_digits(self, amount: int) -> str:
        """An amount as the deeds print it, to the last digit: 1,500, or on a board in millions 2.5M."""
        if not self.is_in_millions or amount % 1000 or not amount:
            return f"{amount:,}"
        millions, thousands = divmod(amount // 1000, 1000)
        return f"{millions}.{thousands:03}".rstrip("0").rstrip(".") + "M" if millions else f"{thousands}K"

    @property
    def smallest_note(self) -> int:
        return min(self.notes)

    @property
    def is_in_millions(self) -> bool:
        return self.smallest_note >= SHORTENED_FROM

    def tenth_of(self, amount: int) -> int:
        """Rounded up to what the notes can pay."""
        return -(-amount // (10 * self.smallest_note)) * self.smallest_note

    def interest_on(self, position: int) -> int:
        return self.tenth_of(self.spaces[position].mortgage)

    def cash_for(self, players: int) -> int:
        return _by_players({"0": self.cash} | self.cash_by_players, players)

    def markers_for(self, players: int) -> int:
        return _by_players(self.markers or USUAL_MARKERS, players)

    def rough_figure(self, amount: int, has_sign: bool = True) -> str:
        """An amount to three digits, such as $13.9M, for where even its figure does not fit."""
        sign = self.currency.prefix if has_sign else ""
        for size, letter in ((10**6, "M"), (10**3, "K")):
            if amount >= size:
                digits = str(amount)
                kept = int(digits[:3].ljust(len(digits), "0"))
                return local_figure(f"{kept / size:g}{letter}", sign)
        return local_figure(str(amount), sign)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Every space's name in files and scripts. Namesakes have their colour: "Station Road (Green)"."""
        return self._names(str)

    @property
    def shown_names(self) -> tuple[str, ...]:
        """The same in the family's language. A name that is on the board stays as it was entered."""
        spoken = language()
        if spoken not in self._shown_names:
            self._shown_names[spoken] = self._names(tr_given)
        return self._shown_names[spoken]

    @cached_property
    def _shown_names(self) -> dict[Language, tuple[str, ...]]:
        return {}

    def _names(self, word: Callable[[str], str]) -> tuple[str, ...]:
        return tuple(
            f"{name} ({word(self.group_at(position).name)})" if position in self.namesakes else name
            for position, name in enumerate(self._bare_names(word))
        )

    @cached_property
    def namesakes(self) -> frozenset[int]:
        """The deeds that share a name with another, as on a board of two towns."""
        named = (position for position in self.deeds if self.spaces[position].name)
        names = {position: fold(self.bare_names[position]) for position in named}
        counts = Counter(names.values())
        return frozenset(position for position, name in names.items() if counts[name] > 1)

    @cached_property
    def bare_names(self) -> tuple[str, ...]:
        """Every space's name as it is printed. An unnamed deed goes by colour and number: "Red 2"."""
        return self._bare_names(str)

    def _bare_names(self, word: Callable[[str], str]) -> tuple[str, ...]:
        seen: Counter[str] = Counter()
        names = []
        for space in self.spaces:
            if space.group is None:
                names.append(space.name or word(self.kinds[space.kind].name))
            else:
                seen[space.group] += 1
                names.append(space.name or f"{word(self.groups[space.group].name)} {seen[space.group]}")
        return tuple(names)

    def short_name(self, position: int) -> str:
        space = self.spaces[position]
        has_its_own = space.is_deed or space.name
        return self.shown_names[position] if has_its_own else self.kinds[space.kind].shown_short

    @cached_property
    def deeds(self) -> tuple[int, ...]:
        return tuple(position for position, space in enumerate(self.spaces) if space.is_deed)

    @cached_property
    def members(self) -> dict[str, tuple[int, ...]]:
        """The positions of each group that is on the board."""
        groups = dict.fromkeys(space.group for space in self.spaces if space.group)
        return {g: tuple(p for p in self.deeds if self.spaces[p].group == g) for g in groups}

    def group_at(self, position: int) -> Group:
        return self.groups[self.spaces[position].group or ""]

    def group_mates(self, position: int) -> tuple[int, ...]:
        """A deed's whole group, itself included."""
        return self.members[self.spaces[position].group or ""]

    def group_of_kind(self, kind: str) -> str | None:
        """The group of a kind that is a group of its own, such as transports. Otherwise None."""
        return kind if kind in self.groups else None

    @property
    def colours(self) -> dict[str, Group]:
        return {key: group for key, group in self.groups.items() if key not in self.kinds}

    @property
    def deed_picture(self) -> str:
        """The picture of an ordinary deed, which also stands for an owner's marker."""
        return next(kind.picture for kind in self.kinds.values() if kind.grouped)

    def next_of_kind(self, kind: str, after: int) -> int | None:
        size = len(self.spaces)
        ahead = ((after + step) % size for step in range(1, size + 1))
        return next((position for position in ahead if self.spaces[position].kind == kind), None)

    @property
    def corners(self) -> tuple[int, ...] | None:
        """The positions of the four corners, or None if the spaces do not make a ring of this shape."""
        size = len(self.spaces)
        if self.sides and 2 * sum(self.sides) + 4 == size:
            return corners_of(self.sides)
        return None if size % 4 else corners_of((size // 4 - 1,) * 2)

    @property
    def is_guess(self) -> bool:
        return not all(space.confirmed for space in self.spaces)


def corners_of(sides: tuple[int, ...]) -> tuple[int, ...]:
    first, second = sides
    return 0, first + 1, first + second + 2, 2 * first + second + 3


def _by_players(figures: dict[str, int], players: int) -> int:
    """The entry for so many players, or else the nearest for fewer, or else the first."""
    counts = sorted(figures, key=int)
    return figures[next((count for count in reversed(counts) if int(count) <= players), counts[0])]
