"""Messages in the family's language. Each is written in English, whole, with named blanks.

    tr("{name} rolls", name="Ann")
    tr_count("{count} try left", "{count} tries left", 2)
    tr("pawn's move|Skip")  # what comes before a bar tells two meanings of a word apart
    Phrase("{button} is stuck", button="OK")  # for keeping: `str` words it, in the language of that moment

`make words` gathers them for the catalogues, so a message is always a literal.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from companion.language.current import Language, language

# A blank of one of these names takes an edition's own noun, as it is stored. A noun has a gender and a case,
# so a catalogue has the whole sentence for each that ships, and one with the blank for a family's own.
NOUNS = (
    *("deed", "deeds", "pawn", "pot", "marker", "markers"),
    *("house", "houses", "hotel", "hotels", "coin", "coins"),
)
EDITION = "edition"  # the context of whatever an edition's file says

_NOUN = re.compile(rf"\{{({'|'.join(NOUNS)})\}}")
_OPENING_BLANK = re.compile(r"[¡¿]?\{(\w+)")


class CommonName(str):
    """A name such as "the bank", which takes a capital where it opens a message."""


class Unworded:
    """A text that is kept as its facts, and so follows a change of language. `str` words it."""

    def __init__(self, word: Callable[..., str], /, *facts: object, **blanks: object) -> None:
        self._word, self._facts, self._blanks = word, facts, blanks

    def __str__(self) -> str:
        return self._word(*self._facts, **self._blanks)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unworded) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self._facts)


Message = str | Unworded  # a plain `str` has no translation, as a name or the system's own words have none


class Phrase(Unworded):
    """A message that is translated each time that it is used. Its blanks are filled now, or by `format`."""

    def __init__(self, message: str, /, **blanks: object) -> None:
        super().__init__(tr, message, **blanks)
        self._message = message

    def format(self, **blanks: object) -> str:
        return _filled(self._message, "", 1, self._blanks | blanks)

    def given(self, **blanks: object) -> Unworded:
        """The same as `format`, but for keeping."""
        return Unworded(self.format, **blanks)


class CountedPhrase:
    """The same, for one and for many."""

    def __init__(self, one: str, many: str) -> None:
        self._one, self._many = one, many

    def format(self, count: int, **blanks: object) -> str:
        return _filled(self._one, self._many, count, {"count": count, **blanks})


def tr(message: str, /, **blanks: object) -> str:
    return _filled(message, "", 1, blanks)


def tr_count(one: str, many: str, count: int, /, **blanks: object) -> str:
    return _filled(one, many, count, {"count": count, **blanks})


def tr_given(text: str) -> str:
    """Something that an edition says. Ours is translated, and a family's own stays as it was entered."""
    return language().look_up(EDITION, text) or text


def joined(between: str, *parts: object) -> Unworded:
    """Messages one after another."""
    return Unworded(_joined, between, *parts)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def split_context(message: str) -> tuple[str, str]:
    context, _, text = message.rpartition("|")
    return context, text


@lru_cache(maxsize=4096)
def nouns_in(message: str) -> tuple[str, ...]:
    return tuple(_NOUN.findall(message))


def with_nouns(message: str, nouns: dict[str, str]) -> str:
    return _NOUN.sub(lambda blank: nouns[blank[1]].replace("{", "{{").replace("}", "}}"), message)


def _joined(between: str, *parts: object) -> str:
    return between.join(map(str, parts))


def _filled(one: str, many: str, count: int, blanks: dict[str, object]) -> str:
    nouns = tuple([(name, str(blanks[name])) for name in nouns_in(one + many)])
    template, opening = _template(language(), one, many, count, nouns)
    if isinstance(name := blanks.get(opening), CommonName):
        blanks = blanks | {opening: capitalised(name)}
    return template.format_map(blanks)


@lru_cache(maxsize=2048)
def _template(
    spoken: Language, one: str, many: str, count: int, given: tuple[tuple[str, str], ...]
) -> tuple[str, str]:
    """The message in a language with its nouns in place, and the name of any blank that it opens with."""
    (context, one), nouns = split_context(one), dict(given)
    template = spoken.look_up(context, with_nouns(one, nouns), with_nouns(many, nouns), count)
    if not template:
        general = spoken.look_up(context, one, many, count) or (one if count == 1 else many)
        template = with_nouns(general, {name: spoken.look_up(EDITION, noun) or noun for name, noun in given})
    opening = _OPENING_BLANK.match(template)
    return template, opening[1] if opening else ""
