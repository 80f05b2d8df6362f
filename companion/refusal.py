"""The one error that players see, and the limits on what they type."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

MAX_AMOUNT = 999_999_999
MAX_NAME = 40
RESERVED_NAMES = ("bank", "the bank", "pot", "the pot", "for", "none")  # a script or the ledger uses them
# Unicode counts these as letters, symbols or accents, but they are drawn as nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\U0001d159")


class Refusal(Exception):
    """Something cannot be done, and nothing has changed. The text is for a child to read."""


class Misplaced(Refusal):
    """A refusal that already says where."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put a place in front of any refusal raised here."""
    try:
        yield
    except Misplaced as refusal:
        raise Misplaced(f"{place}, {refusal}") from None
    except Refusal as refusal:
        raise Misplaced(f"{place}: {refusal}") from None


def refusal_of(attempt: Callable[[], object]) -> str | None:
    """Why something would be refused, or None if it would not."""
    try:
        attempt()
    except Refusal as refusal:
        return str(refusal)
    return None


def check_amount(amount: int, least: int = 1) -> None:
    if not least <= amount <= MAX_AMOUNT:
        raise Refusal(f"The amount must be from {least} to {MAX_AMOUNT:,}")


def clean_name(text: str) -> str:
    """A name as it is stored: one form of each accent, single spaces, nothing invisible."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise Refusal("A name needs at least one letter")
    if len(name) > MAX_NAME:
        raise Refusal(f"A name can have at most {MAX_NAME} letters")
    if not name.isprintable():
        raise Refusal(f"The name {name!a} has a character that cannot be shown")
    return name


def player_name(text: str, taken: tuple[str, ...], pot: str) -> str:
    """A name that can be seen, and told from every other player's, the bank's and the pot's."""
    name = clean_name(text)
    is_only_accents = all(unicodedata.category(letter)[0] in "MZ" for letter in name)
    if is_only_accents or not _BLANKS.isdisjoint(name):
        raise Refusal(f"The name {name!a} has a character that cannot be seen")
    if fold(name) in (*RESERVED_NAMES, fold(f"the {pot}")):
        raise Refusal(f"The bank keeps the word {name} for itself. Pick another name")
    if fold(name) in map(fold, taken):
        raise Refusal(f"Two players cannot both be called {name}")
    return name


def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().replace("’", "'").split())


def unknown(what: str, word: str, known: Iterable[str]) -> Refusal:
    """Refuse a word, with the nearest known one, or else the choices if they are few."""
    choices = {fold(choice): choice for choice in known}
    shown = word if len(word) <= MAX_NAME else word[:MAX_NAME] + "…"
    reason = f"There is no {what} {shown!r}"
    if near := get_close_matches(fold(shown), choices, n=1):
        return Refusal(f"{reason}. Did you mean {choices[near[0]]}?")
    if 0 < len(choices) <= 20:
        return Refusal(f"{reason}. Choose from: {', '.join(choices.values())}")
    return Refusal(reason)
