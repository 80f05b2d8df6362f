"""Matching a typed word to one that we know, however it was spelt."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from companion.refusal import Refusal
from companion.text.names import MAX_NAME, fold


def key_of(text: str) -> str:
    """A key in the form in which letter case, hyphens, underscores and spaces make no difference."""
    return re.sub("[- ]", "_", fold(text)).replace("color", "colour")


def choice(what: str, text: str, known: Iterable[str]) -> str:
    spelt = {key_of(word): word for word in known}
    if key_of(text) not in spelt:
        raise unknown(what, text, spelt.values())
    return spelt[key_of(text)]


def switch(text: str) -> bool:
    return choice("setting", text, ("on", "off", "yes", "no", "true", "false")) in ("on", "yes", "true")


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
