"""Matching a typed word to one that we know, however it was spelt."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from companion.language.phrases import Phrase, joined, tr
from companion.refusal import Refusal
from companion.text.names import MAX_NAME, fold

NO_SUCH_COLOUR = Phrase("There is no colour {word}")
NO_SUCH_KIND = Phrase("There is no kind of space {word}")
NO_SUCH_CARD = Phrase("There is no {edition} card {word}")
NO_SUCH_EDITION = Phrase("There is no edition {word}")
NONE_THAT_SHIPS = Phrase("There is no edition that ships {word}")
NO_SUCH_SETTING = Phrase("There is no setting {word}")


def key_of(text: str) -> str:
    """A key in the form in which letter case, hyphens, underscores and spaces make no difference."""
    return re.sub("[- ]", "_", fold(text)).replace("color", "colour")


def choice(if_unknown: Phrase, text: str, known: Iterable[str], **blanks: str) -> str:
    spelt = {key_of(word): word for word in known}
    if key_of(text) not in spelt:
        raise unknown(if_unknown, text, spelt.values(), **blanks)
    return spelt[key_of(text)]


def switch(text: str) -> bool:
    return choice(NO_SUCH_SETTING, text, ("on", "off", "yes", "no", "true", "false")) in ("on", "yes", "true")


def several_spaces(name: str, positions: Iterable[int]) -> Refusal:
    places = ", ".join(map(str, positions))
    return Refusal(
        tr("There is more than one {space}. Give its position: {places}", space=name, places=places)
    )


def unknown(no_such: Phrase, word: str, known: Iterable[str], **blanks: str) -> Refusal:
    """Refuse a word, with the nearest known one, or else the choices if they are few."""
    choices = {fold(choice): choice for choice in known}
    shown = word if len(word) <= MAX_NAME else word[:MAX_NAME] + "…"
    sentences = [no_such.given(word=repr(shown), **blanks)]
    if near := get_close_matches(fold(shown), choices, n=1):
        sentences.append(Phrase("Did you mean {word}?", word=choices[near[0]]))
    elif 0 < len(choices) <= 20:
        sentences.append(Phrase("Choose from: {words}", words=", ".join(choices.values())))
    return Refusal(joined(". ", *sentences))
