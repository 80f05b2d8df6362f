"""Amounts, keys and switches as people really type them, in files and in scripts."""

import re
from collections.abc import Iterable

from companion.refusal import Refusal, fold, unknown

_AMOUNT = re.compile(r"[$£€]? ?(?P<figure>[0-9][0-9,.' ]{0,40}?)(?: ?[$£€]| bits?)?")
_PLAIN = re.compile(r"(?P<digits>[0-9]{1,19})(?:[.,]00?)?")
# Thousands as any country prints them. The cents, if there are any, follow the other mark.
_GROUPED = re.compile(
    r"(?P<digits>[1-9][0-9]{0,2}(?P<mark>[,.' ])[0-9]{3}(?:(?P=mark)[0-9]{3}){0,4})(?:(?!(?P=mark))[.,]00?)?"
)


def number(text: str) -> int:
    """A whole amount. 1,500 and 1.500 are both fifteen hundred, since no board has fractions."""
    amount = _AMOUNT.fullmatch(fold(text))
    figure = amount["figure"] if amount else ""
    if whole := _PLAIN.fullmatch(figure) or _GROUPED.fullmatch(figure):
        return int(re.sub("[^0-9]", "", whole["digits"]))
    if re.search("[.,][0-9]{3}", figure):
        raise Refusal(f"In {text[:40]!r} I cannot tell thousands from decimals. Write it in digits alone")
    raise Refusal(f"{text[:40]!r} is not a whole number of zero or more")


def key_of(text: str) -> str:
    """Letter case, hyphens, underscores and spaces make no difference to a key."""
    return re.sub("[- ]", "_", fold(text)).replace("color", "colour")


def choice(what: str, text: str, known: Iterable[str]) -> str:
    spelt = {key_of(word): word for word in known}
    if key_of(text) not in spelt:
        raise unknown(what, text, spelt.values())
    return spelt[key_of(text)]


def switch(text: str) -> bool:
    return choice("setting", text, ("on", "off", "yes", "no", "true", "false")) in ("on", "yes", "true")
