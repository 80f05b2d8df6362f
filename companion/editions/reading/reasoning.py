"""From what was seen on each space to what it is. Nothing is sure unless two things agree on it."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from companion.editions.kinds import has_buildings, shapes_of
from companion.editions.model import Edition, corners_of
from companion.editions.reading import colours, words
from companion.editions.reading.answers import with_no_name_twice
from companion.editions.reading.layouts import CORNERS, known_layout
from companion.editions.reading.model import Doubt, ReadSpace
from companion.editions.reading.prices import nearest_note, prices_on, rising, voted_note
from companion.editions.reading.sights import Sight, letters
from companion.editions.scaling import with_smallest_note

SAME_WORDS = 0.8
DEAREST = 2.5  # times the edition's own dearest space. Past that, the money sign was read as a digit


def spaces_from(like: Edition, sights: Sequence[Sight], sides: tuple[int, int]) -> tuple[ReadSpace, ...]:
    """The sights start at the first space."""
    board = _Board(like, sights, sides)
    return with_no_name_twice(like, [board.space(position) for position in range(len(sights))])


class _Board:
    """Everything that bears on a space: its own sight, the others', and the layout if it is a known one."""

    def __init__(self, like: Edition, sights: Sequence[Sight], sides: tuple[int, int]) -> None:
        self.shapes, self.corners = shapes_of(like), corners_of(sides)
        self.site = next(key for key, kind in like.kinds.items() if kind.grouped)
        named = [words.kind_named(like, sight) for sight in sights]
        # A band over nothing but "Booty" is no deed, but Booty Bill is one.
        self.lost_bands = {p for p, name in enumerate(named) if name and name[1] > 0.8 and sights[p].band}
        bare = {*self.lost_bands, *self.corners}
        self.sights = [replace(sight, band=None) if at in bare else sight for at, sight in enumerate(sights)]
        self.named = [name[0] if name and name[0] != like.spaces[0].kind else None for name in named]
        self.prices = prices_on(sights)
        known = known_layout(like, self.sights, sides)
        note = known and voted_note(known, [price.amounts for price in self.prices])
        read = zip(self.prices, self.sights, strict=True)
        amounts = [price.amount for price, sight in read if sight.band and price.amount]
        self.like = with_smallest_note(like, note or nearest_note(like, amounts))
        self.known = with_smallest_note(known, self.like.smallest_note).spaces if known else ()
        self.has_known_prices = bool(note)
        dearest = DEAREST * max(space.price for space in (*self.like.spaces, *self.known))
        self.prices = [price.within(self.like.smallest_note, dearest) for price in self.prices]
        self.is_classic = bool(known) and has_buildings(like)

    def space(self, position: int) -> ReadSpace:
        kind, is_kind_sure = self.kinds[position]
        shape, colour = self.shapes[kind], self.colours.get(position)
        price, is_price_sure = self._price(position, kind) if shape.priced else (0, True)
        name, is_name_sure = self._name(position, kind)
        is_colour_sure = not colour or (colour.is_sure and all(map(self._is_plainly_a_site, colour.spaces)))
        sure: dict[Doubt, bool] = {
            "kind": is_kind_sure,
            "colour": is_colour_sure,
            "price": is_price_sure,
            "name": is_name_sure,
        }
        alike = tuple(mate for mate in colour.spaces if mate != position) if colour else self.alike[position]
        group = colour.key if colour else self.like.group_of_kind(kind)
        return ReadSpace(kind, group, price, name, frozenset(d for d in sure if not sure[d]), alike)

    @cached_property
    def sites(self) -> list[int]:
        if self.is_classic:
            return [position for position, space in enumerate(self.known) if space.kind == self.site]
        return [position for position, sight in enumerate(self.sights) if sight.band]

    def _is_plainly_a_site(self, position: int) -> bool:
        return bool(self.sights[position].band) and self.kinds[position][1]

    @cached_property
    def colours(self) -> dict[int, colours.Colour]:
        bands = {position: band for position in self.sites if (band := self.sights[position].band)}
        sizes = (2, 3) if has_buildings(self.like) else (2,)
        runs = colours.runs_of(bands, sizes)
        groups = dict.fromkeys(space.group or "" for space in self.known if space.kind == self.site)
        known_runs = [tuple(p for p in self.sites if self.known[p].group == group) for group in groups]
        if self.is_classic:
            keys = [key if key in self.like.colours else next(iter(self.like.colours)) for key in groups]
            found = colours.colours_of(self.like, bands, known_runs, keys)
        else:
            found = colours.colours_of(self.like, bands, runs)
            found = [replace(c, is_sure=c.is_sure and self._is_whole(c.spaces, sizes)) for c in found]
        return {position: colour for colour in found for position in colour.spaces}

    def _is_whole(self, run: tuple[int, ...], sizes: tuple[int, ...]) -> bool:
        """A priced space beside a run may be one more of it, whose band was missed."""
        around = range(run[0] - 2, run[-1] + 3)
        near = (at for at in around if 0 < at < len(self.sights) and at not in self.corners)
        has_stray = any(not (self.sights[p].band or self.named[p]) and self.prices[p].amount for p in near)
        return len(run) in sizes and not (has_stray and len(run) < max(sizes))

    @cached_property
    def alike(self) -> list[tuple[int, ...]]:
        """Among the spaces with no band: the same words, or the same picture and nothing to part them."""
        plain = [p for p in range(len(self.sights)) if p not in self.sites and p not in self.corners]
        wording = [words.wording(sight) for sight in self.sights]

        def is_alike(one: int, other: int) -> bool:
            if self.named[one] and self.named[other]:
                return self.named[one] == self.named[other]
            prices = self.prices[one], self.prices[other]
            if all(price.is_clear for price in prices) and prices[0].amount != prices[1].amount:
                return False
            has_words = min(len(wording[one]), len(wording[other])) > 2
            likeness, is_twin = words.likeness(wording[one], wording[other]), other in self.sights[one].twins
            if self.is_classic and (self.known[one].is_deed or self.known[other].is_deed):  # with a name each
                return is_twin and self.known[one].kind == self.known[other].kind
            return likeness > (SAME_WORDS - 0.25 * is_twin) if has_words else is_twin

        return [
            tuple(other for other in plain if one in plain and one != other and is_alike(one, other))
            for one in range(len(self.sights))
        ]

    @cached_property
    def kinds(self) -> list[tuple[str, bool]]:
        """Each space's kind, and whether that is sure."""
        kinds = [(self.like.spaces[0].kind, True), *map(self._kind, range(1, len(self.sights)))]
        counts = Counter(kind for kind, _ in kinds)
        # With "Go to" unread, the corner that sends a pawn reads just like the one that it is sent to.
        twice = {s.sends_to for kind, s in self.shapes.items() if s.sends_to and counts[kind] != 1}
        twice |= {s.sends_to for s in self.shapes.values() if s.sends_to and counts[s.sends_to] > 1}
        return [(kind, is_sure and kind not in twice) for kind, is_sure in kinds]

    def _kind(self, position: int) -> tuple[str, bool]:
        named, price = self.named[position], self.prices[position]
        if position in self.sites:
            mates = self.colours[position].spaces
            has_own_name = len({words.wording(self.sights[mate]) for mate in mates}) > 1 and not named
            is_borne_out = bool(self.known) or (len(mates) > 1 and (bool(price.amount) or has_own_name))
            return self.site, bool(self.sights[position].band) and is_borne_out
        if position in self.corners:
            return self._corner(position)
        known = self.known[position].kind if self.known else None
        if named:
            is_odd = named in CORNERS[self.like.rules] or position in self.lost_bands
            fits_price = self.shapes[named].priced or not price.is_clear
            return named, named == known or (not is_odd and fits_price and not self.is_classic)
        if self.is_classic and known:
            return known, self._is_as_known(position)
        if by_look := {self.named[other] for other in self.alike[position]} - {None}:
            return min(filter(None, by_look)), False
        return known or self._likely_kind(position), False

    def _corner(self, position: int) -> tuple[str, bool]:
        has_fare = self.like.rules == "junior" and bool(self.prices[self.corners[3]].amount)
        usual = CORNERS["older junior" if has_fare else self.like.rules][self.corners.index(position) - 1]
        usual, named = self.known[position].kind if self.known else usual, self.named[position]
        if named in (None, self.shapes[usual].sends_to) or (has_fare and named == "fee"):
            return usual, self.is_classic
        return named, named == usual or self.like.rules == "pirate"

    def _is_as_known(self, position: int) -> bool:
        """Whether something bears out the classic kind of a space whose words tell nothing."""
        known, price, alike = self.known[position], self.prices[position], self.alike[position]
        kinds = {kind for other in alike for kind in (self.known[other].kind, self.named[other])}
        if kinds - {None, known.kind}:
            return False
        return (bool(known.price) and price.bears_out(known.price)) or (bool(alike) and not price.is_clear)

    def _likely_kind(self, position: int) -> str:
        amount = self.prices[position].amount
        kinds = {key: kind for key, kind in self.like.kinds.items() if not kind.grouped}
        if amount:
            priced = (key for key in kinds if kinds[key].price and not self.shapes[key].sends_to)
            return min(priced, key=lambda key: abs(kinds[key].price - amount))
        return next(key for key in kinds if self.shapes[key].draws)

    @cached_property
    def _in_order(self) -> set[int]:
        priced = [position for position in self.sites if self.prices[position].amount]
        return {priced[place] for place in rising([self.prices[position].amount for position in priced])}

    def _price(self, position: int, kind: str) -> tuple[int, bool]:
        price = self.prices[position]
        known = self.known[position].price if self.known and self.known[position].kind == kind else 0
        mates = self.colours[position].spaces if kind == self.site else self.alike[position]
        others = [self.prices[mate] for mate in mates if mate != position]
        if known and (self.is_classic or (self.has_known_prices and not price.is_clear)):
            # Some printings have a figure of their own, so one that was not seen is asked for.
            near = [amount for amount in price.amounts if known / DEAREST <= amount <= known * DEAREST]
            is_own = price.is_clear and (price.amount in near or not self.has_known_prices)
            return price.amount if is_own else known, self.has_known_prices and near == [known]
        if not price.amount:
            told = (other.amount for other in others if other.is_clear)
            return next(told, known or self._usual_price(position, kind)), False
        is_expected = price.amount == (known or (kind != self.site and self.like.kinds[kind].price))
        echoes = [other for other in others if other.amount == price.amount]
        has_echo = any(price.is_clear or other.is_clear for other in echoes)
        is_in_order = kind != self.site or position in self._in_order or price.amount < 10
        return price.amount, (price.is_clear and is_expected) or (has_echo and is_in_order)

    def _usual_price(self, position: int, kind: str) -> int:
        """For a site, that of the edition's own which is as far round the board."""
        prices = [space.price for space in self.like.spaces if space.kind == kind]
        if kind != self.site or not prices:
            return self.like.kinds[kind].price
        return prices[self.sites.index(position) * len(prices) // len(self.sites)]

    @cached_property
    def _names(self) -> list[tuple[str | None, bool]]:
        return list(map(words.name_on, self.sights, self.prices))

    def _name(self, position: int, kind: str) -> tuple[str | None, bool]:
        name, is_sure = self._names[position]
        # Where most are doubtful, the print is too small or of another alphabet, and the rest were luck.
        is_sure &= 2 * sum(self._names[site][1] for site in self.sites) >= len(self.sites)
        if self.shapes[kind].deed:
            return name, is_sure
        own = (space.name for space in self.like.spaces if space.kind == kind and space.name)
        printed = words.wording(self.sights[position])
        as_read = name if kind == "tax" and is_sure else None
        return next((each for each in own if letters(each) in printed), as_read), True
