"""The kind of space that some print names, and the name of a deed."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cache
from string import capwords

from companion.editions.documents import SHIPPED, shipped_edition
from companion.editions.model import Edition
from companion.editions.reading.prices import LOWER_PART, Price
from companion.editions.reading.sights import Line, Sight, letters
from companion.text.names import MAX_NAME

CLEAR = 0.9
LEGIBLE = 0.25
_START = "go, start, collect, salary, los, gehalt, depart, salida, via"
_PARKING = "parking, frei parken, parc gratuit, parcheggio, vrij parkeren"
# What boards may print, besides the edition's own words. They are from memory, and from no list of printings.
PHRASES = {
    "go": _START,
    "ahoy": _START,
    "chance": "chance, ereignis, ereignisfeld, suerte, imprevisti, kans",
    "chest": "community chest, gemeinschaft, communaute, comunidad, probabilita, algemeen fonds",
    "tax": "tax, einkommensteuer, zusatzsteuer, impot, impots, taxe, impuesto, tassa, belasting",
    "transport": "railroad, railway, station, bahnhof, gare, estacion, stazione",
    "utility": "electric company, water works, wasserwerk, compagnie, compania, societa",
    "jail": "jail, just visiting, gefangnis, zu besuch, prison, simple visite, carcel, prigione",
    "go_to_jail": "go to jail, gehe gefangnis, gehen gefangnis, allez prison, vaya carcel, ve carcel",
    "free_parking": _PARKING,
    "rest": _PARKING,
    "roll_again": "roll again, nouvelle fois, relance, noch einmal, nochmal, otra vez, de nuevo",
    "fee": "pay, paie, payez, zahle, bezahle, paga",
    "plank": "plank",
}


def kind_named(like: Edition, sight: Sight) -> tuple[str, float] | None:
    """The kind with the longest phrase in the print, and that phrase's share of all the letters."""
    printed = [word for line in sight.lines for word in map(letters, line.text.split()) if word.isalpha()]
    found = [
        (len("".join(words)), kind)
        for kind, phrase in _phrases(like)
        if (words := list(filter(None, map(letters, phrase.split())))) and _has_words(printed, words)
    ]
    if not found:
        return None
    length, kind = max(found)
    return kind, length / len("".join(printed))


def _phrases(like: Edition) -> Iterable[tuple[str, str]]:
    for key, kind in like.kinds.items():
        if not kind.grouped:
            yield from ((key, phrase) for phrase in (kind.name, *PHRASES.get(key, "").split(", ")))
    yield from ((s.kind, s.name) for s in like.spaces if s.name and not like.kinds[s.kind].grouped)


def _has_words(printed: list[str], words: list[str]) -> bool:
    """Words run together, and a long one may have a letter wrong."""
    whole, phrase = "".join(printed), "".join(words)
    if len(words) > 1 and phrase in whole:
        return True
    joined = [*printed, *(["go", "to"] if "goto" in printed else [])]
    return all(
        word in joined
        or (len(word) > 5 and (word in whole or any(likeness(word, p) > 0.85 for p in printed)))
        for word in words
    )


def likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other, autojunk=False).ratio()


def wording(sight: Sight) -> str:
    """The letters of a space's words, without what its picture was read as."""
    return "".join(word for line in sight.lines if len(word := letters(line.text)) > 2)


def name_on(sight: Sight, price: Price) -> tuple[str | None, bool]:
    """A space's name, and whether it is certain."""
    lines = _name_lines([line for line in sight.lines if line not in price.lines])
    text = re.sub(r"(?<=\w)- (?=\w)", "", " ".join(line.text for line in lines))
    text = " ".join("".join(filter(str.isprintable, text)).split()).strip("|_-—·•*#~^,:; ")
    name = _shipped_names().get(letters(text)) or (capwords(text) if text.isupper() else text)
    if not any(map(str.isalpha, name)):
        return None, False
    is_clear = all(map(_is_clear, lines)) and len(name) <= MAX_NAME
    return name[:MAX_NAME].strip(), is_clear or letters(text) in _shipped_names()


def _is_clear(line: Line) -> bool:
    return line.certainty >= CLEAR and all(letters(other) == letters(line.text) for other in line.others)


def _name_lines(lines: list[Line]) -> list[Line]:
    """The block of lines that has the most to it. Scraps of a picture are short, faint, or stand apart."""
    blocks: list[list[Line]] = []
    for line in lines:
        size = sum(map(str.isalpha, line.text))
        if size < 2 or re.fullmatch("price|preis|prix|precio|bits?", letters(line.text)):
            continue
        if blocks and _runs_on(blocks[-1][-1], line):
            blocks[-1].append(line)
        elif line.certainty >= (CLEAR if line.top > LOWER_PART else LEGIBLE if size > 3 else 0.7):
            blocks.append([line])

    def weight(block: list[Line]) -> float:
        return sum(min(len(line.text), 6) * (1 + line.certainty) for line in block[:2]) * (2 - block[0].top)

    return max(blocks, key=weight, default=[])


def _runs_on(above: Line, line: Line) -> bool:
    """A faint line belongs to the one above it only if it is printed at the same size, and close."""
    height, gap = above.bottom - above.top, line.top - above.bottom
    if line.certainty >= CLEAR:
        return gap < 0.6 * height
    is_as_tall = abs((line.bottom - line.top) / height - 1) < 0.3
    return line.certainty >= LEGIBLE and gap < 0.35 * height and is_as_tall


@cache
def _shipped_names() -> dict[str, str]:
    """They have the spaces, capitals and accents that a reading drops."""
    names = (space.name for edition in map(shipped_edition, SHIPPED) for space in edition.spaces)
    return {letters(name): name for name in names if name}
