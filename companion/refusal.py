"""The one error that players see, and the limits on what they type."""

import unicodedata
from collections.abc import Callable, Iterable
from difflib import get_close_matches

MAX_AMOUNT = 999_999_999
MAX_NAME = 40
RESERVED_NAMES = ("bank", "pot", "for", "none")  # they are words of a game script


class Refusal(Exception):
    """Something cannot be done, and nothing has changed. The text is for a child to read."""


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


def player_name(text: str, taken: tuple[str, ...]) -> str:
    name = clean_name(text)
    if fold(name) in RESERVED_NAMES:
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
