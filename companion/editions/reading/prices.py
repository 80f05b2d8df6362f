"""The prices on a board, from print that is small, and whose money sign reads as anything."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import log10
from statistics import median

from msgspec import Struct

from companion.editions.model import Edition
from companion.editions.reading.sights import Line, Sight, letters
from companion.text.amounts import MAX_AMOUNT, SIGNS, SIZES

CLEAR = 0.9
LOWER_PART = 0.6  # of a space, where a figure is a price whatever stands beside it
LEAST_VOTES = 5
_FIGURE = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?:[.,' ]\d{3})+(?!\d)|\d{1,9})(?:[.,](?P<part>\d{1,2})(?!\d))? ?(?P<unit>[a-z]*)"
)
_MISREAD_DIGIT = re.compile(rf"(?P<sign>[{SIGNS}MS#] ?)(?P<digit>[lI|S])")
_MISREAD_NOUGHTS = re.compile(r"(?<=\d)[Oo]+(?![A-Za-z])")
_LOST_DIGIT = re.compile(r"\d(?:[.,][^\W\d]| ?(?!(?i:bit|coin))[BCGISZl])")  # as in M3 SMLN, for 3.5
_DIGITS = {"l": "1", "I": "1", "|": "1", "S": "5"}
_BESIDE_A_PRICE = re.compile("price|preis|prix|precio|prezzo|prijs|cost|bits?|coins?|euros?|pay|mln|mio")


class Price(Struct, frozen=True):
    """What a space's price may be, the likeliest first."""

    amounts: tuple[int, ...] = ()
    is_clear: bool = False  # it is the only price there, and read the same each time
    lines: tuple[Line, ...] = ()  # those that are no part of a name

    @property
    def amount(self) -> int:
        return self.amounts[0] if self.amounts else 0

    def bears_out(self, amount: int) -> bool:
        return amount in self.amounts

    def within(self, note: int, most: float) -> "Price":
        """Without the amounts that this board cannot have."""
        amounts = tuple(amount for amount in self.amounts if amount <= most and amount % note == 0)
        return Price(amounts, self.is_clear and amounts[:1] == self.amounts[:1], self.lines)


def prices_on(sights: Sequence[Sight]) -> list[Price]:
    texts = [line.text for sight in sights for line in sight.lines if _is_a_price(line)]
    has_signs = 3 * sum(not text[0].isdigit() for text in texts) > len(texts)
    # "60M" alone is sixty, with the game's own money sign after it.
    figures = filter(None, map(_figure, texts))
    in_millions = sum(bool(int(each["part"] or 0) or re.match("m[a-z]", each["unit"])) for each in figures)
    return [_price(sight, in_millions >= 3, has_signs) for sight in sights]


def _figure(text: str) -> re.Match[str] | None:
    text = _MISREAD_NOUGHTS.sub(lambda noughts: "0" * len(noughts[0]), unicodedata.normalize("NFKC", text))
    if misread := _MISREAD_DIGIT.fullmatch(text):
        text = misread["sign"] + _DIGITS[misread["digit"]]
    return max(_FIGURE.finditer(text.lower()), key=lambda found: len(found["whole"]), default=None)


def _is_bare(text: str) -> bool:
    """Whether there is no more to a line than a figure, with its sign or its unit."""
    return len(_BESIDE_A_PRICE.sub("", re.sub(r"\d", "", letters(text)))) <= 1


def _is_a_price(line: Line) -> bool:
    """A question mark reads as a 2, but is too tall, and Pier 39 is a name."""
    if line.bottom - line.top > 0.26 or not any(map(_figure, (line.text, *line.others))):
        return False
    is_plain = line.certainty >= CLEAR and _is_bare(line.text)
    return line.top > LOWER_PART or is_plain or bool(re.search(f"[{SIGNS}]", line.text))


def _amount(text: str, in_millions: bool) -> int:
    figure = _figure(text)
    if figure is None:
        return 0
    amount = Fraction(f"{re.sub('[^0-9]', '', figure['whole'])}.{figure['part'] or 0}")
    if figure["unit"] == "k" or (in_millions and 100 <= amount < 1000):
        amount *= SIZES["k"]
    elif in_millions and amount < 100:
        amount *= SIZES["m"]
    return int(amount) if amount.denominator == 1 and amount <= MAX_AMOUNT else 0


def _price(sight: Sight, in_millions: bool, has_signs: bool) -> Price:
    lines = tuple(filter(_is_a_price, sight.lines))
    if not lines:
        return Price()
    line = max(lines, key=lambda line: (min(line.certainty, CLEAR), line.top))
    texts = (line.text, *line.others)
    # The money sign reads as a digit too: $3 as 53.
    signed = {text[1:] for text in texts if not text[:1].isdigit()}
    figures = (text[1:] if text[1:] in signed and text[:1].isdigit() else text for text in texts)
    amounts = [_amount(text, in_millions) for text in figures]
    has_rival = any(other is not line and other.certainty >= CLEAR for other in lines)
    is_whole = len(_FIGURE.findall(line.text.lower())) <= 1 and not _LOST_DIGIT.search(line.text)
    is_clear = line.certainty >= CLEAR and len(set(amounts)) == 1 and is_whole and not has_rival
    likely = tuple(amount for amount, _ in Counter(filter(None, amounts)).most_common())
    if in_millions and not is_clear:  # the point is the first thing to be lost
        likely += tuple(amount // 10 for amount in likely if amount >= 10 * SIZES["m"])
    if has_signs and not signed and (unsigned := _amount(line.text[1:], in_millions)):
        likely += (unsigned,)
    # Some boards print it twice, once upside down.
    likely += tuple(_amount(other.text, in_millions) for other in lines if other.top > LOWER_PART)
    return Price(tuple(dict.fromkeys(filter(None, likely))), is_clear and bool(amounts[0]), lines)


def voted_note(like: Edition, amounts: Sequence[Sequence[int]]) -> int | None:
    """The smallest note that makes most of these amounts the edition's own, space for space."""
    voters: dict[int, set[int]] = {}
    for position in like.deeds:
        for amount in amounts[position]:
            note, left = divmod(amount * like.smallest_note, like.spaces[position].price)
            if not left and _can_be_note(like, note):
                voters.setdefault(note, set()).add(position)
    best = max(voters, key=lambda note: len(voters[note]), default=None)
    most = voters.pop(best or 0, set())
    is_plain = all(len(most - others) >= max(3, 3 * len(others - most)) for others in voters.values())
    return best if len(most) >= LEAST_VOTES and is_plain else None


def nearest_note(like: Edition, amounts: Sequence[int]) -> int:
    """The smallest note, by tens, that brings the edition's prices nearest to these."""
    if len(amounts) < LEAST_VOTES or not like.deeds:
        return like.smallest_note
    usual = median(like.spaces[position].price for position in like.deeds)
    note = int(like.smallest_note * 10 ** round(log10(median(amounts) / usual)))
    return note if _can_be_note(like, note) else like.smallest_note


def _can_be_note(like: Edition, note: int) -> bool:
    most = max(like.cash, *like.notes, *(rent for space in like.spaces for rent in space.rents))
    return note > 0 and most * note // like.smallest_note <= MAX_AMOUNT


def rising(amounts: Sequence[int]) -> set[int]:
    """The places of the longest run, with gaps, in which no amount is less than the one before."""
    runs: list[list[int]] = [[]]
    for place, amount in enumerate(amounts):
        runs.append([*max((run for run in runs if not run or amounts[run[-1]] <= amount), key=len), place])
    longest = max(runs, key=len)
    return set(longest)
