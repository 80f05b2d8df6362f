"""Amounts as people type them, in files and in scripts."""

import re

from companion.language.figures import grouped, local_figure
from companion.language.phrases import Phrase
from companion.refusal import Refusal
from companion.text.names import fold

MAX_AMOUNT = 999_999_999
SIGNS = "$£¥֏؋৳฿៛\u20a0-\u20c0"  # of currencies, for inside a pattern's [brackets]

_AMOUNT = re.compile(rf"[{SIGNS}]? ?(?P<figure>[0-9][0-9,.' ]{{0,40}}?)(?: ?[{SIGNS}]| bits?)?")
_PLAIN = re.compile(r"(?P<digits>[0-9]{1,19})(?:[.,]00?)?")
# Thousands as any country prints them. The cents, if there are any, follow the other mark.
_GROUPED = re.compile(
    r"(?P<digits>[1-9][0-9]{0,2}(?P<mark>[,.' ])[0-9]{3}(?:(?P=mark)[0-9]{3}){0,4})(?:(?!(?P=mark))[.,]00?)?"
)

_SHORT = re.compile(
    rf"[{SIGNS}]? ?(?P<whole>[0-9]{{1,9}})(?:(?P<mark>[.,])(?P<part>[0-9]{{1,9}}))? ?(?P<letter>[km])"
    rf"(?: ?[{SIGNS}])?"
)
SIZES = {"k": 1000, "m": 1_000_000}
_UNCLEAR = Phrase("In {text} I cannot tell thousands from decimals. Write it in digits alone")
_OUT_OF_RANGE = Phrase("The amount must be from {least} to {most}")


def number(text: str) -> int:
    """A whole amount. 1,500 and 1.500 are both fifteen hundred, since no board has fractions."""
    if short := _SHORT.fullmatch(fold(text)):
        return _in_full(text, short)
    amount = _AMOUNT.fullmatch(fold(text))
    figure = amount["figure"] if amount else ""
    if whole := _PLAIN.fullmatch(figure) or _GROUPED.fullmatch(figure):
        return int(re.sub("[^0-9]", "", whole["digits"]))
    if re.search("[.,][0-9]{3}", figure):
        raise Refusal(_UNCLEAR.given(text=repr(text[:40])))
    raise Refusal(Phrase("{text} is not a whole number of zero or more", text=repr(text[:40])))


def typed_number(text: str) -> int:
    """The same from a player, whose language may write 2.125M as 2,125M. A file reads alike in every one."""
    short = _SHORT.fullmatch(fold(text))
    return _in_full(text, short, point=local_figure(".")) if short else number(text)


def _in_full(text: str, short: re.Match[str], point: str = ".") -> int:
    """The amount for 2.5M or 500K."""
    part = short["part"] or ""
    if len(part) == 3 and (short["mark"], short["letter"]) != (point, "m"):
        raise Refusal(_UNCLEAR.given(text=repr(text[:40])))
    amount, left = divmod(int(short["whole"] + part) * SIZES[short["letter"]], 10 ** len(part))
    if left:
        raise Refusal(Phrase("{text} is not a whole number", text=repr(text[:40])))
    return int(amount)


def check_amount(amount: int, least: int = 1, if_not: Phrase = _OUT_OF_RANGE) -> None:
    if not least <= amount <= MAX_AMOUNT:
        raise Refusal(if_not.given(least=least, most=grouped(MAX_AMOUNT)))
