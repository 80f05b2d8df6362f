"""Gathers every message, from the source, the templates and the editions that ship."""

import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from msgspec.structs import asdict

from companion.editions.documents import SHIPPED, shipped_edition
from companion.editions.model import Manner
from companion.editions.reading.colours import SPARE_COLOURS
from companion.language.current import OWN_NAME
from companion.language.phrases import EDITION, nouns_in, split_context, with_nouns
from companion.words.moments import UNITS, units_of
from companion.words.wording import nouns_of

ROOT = Path(__file__).parents[2]
KEYWORDS = {"tr": None, "aloud": None, "Phrase": None, "tr_count": (1, 2), "CountedPhrase": (1, 2)}
SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
NOTE = "Note:"  # a comment that starts so, just above a message, is for its translator

# Notes that go by where a message is, and by its blanks.
ROOM_NOTES = {
    "companion/words/speech/": "Spoken: no digits or signs. Keep an amount and a name apart with ' / '.",
    "companion/words/stunts.py": "Something silly that a child does at the table. Shown large, and spoken.",
}
BLANK_NOTES = {
    "payer": "A payer or payee is a player, 'the bank' or the pot, with its article.",
    "payee": "A payer or payee is a player, 'the bank' or the pot, with its article.",
    "group": "The group is a plural of either gender, such as 'reds' or 'stations'.",
    "kind": "The kind is a space's name, of any gender.",
    "buildings": "The buildings come counted, such as '2 houses' or 'no houses'.",
}
OLED_NOTE = "For the OLED: about 14 letters besides its blanks. Any {name} must come first."
OWN_NOUN_NOTE = "Only for a family's own noun, whose gender and case are not known. Let it stand bare."
NAME_NOTE = "Your language's own name for itself, such as Deutsch."
EDITION_NOTE = "An edition's own word or phrase. Those with {name} are spoken."

# Games that were saved in formats 1 and 2 carry these in their editions.
SAVED_PHRASES = (
    *("Ahoy, me hearties!", "{name}, shout for your rent!", "{name}, there is rent to collect!"),
    *("That is settled.", "{name}, somebody is visiting your place!", "The pet shop is open!"),
    *("Time to roll, {name}!", "{name}, you have a visitor! Ask for your rent!"),
    "Were you having a nap, {name}?",
)


def every_message():
    catalogue = Catalog()
    for package in ("companion", "hardware", "ui"):
        found = extract_from_dir(
            ROOT / package,
            SOURCES,
            {"**.html": {"silent": "false"}},
            KEYWORDS,
            [NOTE],
            strip_comment_tags=True,
        )
        for file, _, message, notes, _ in found:
            forms = (message,) if isinstance(message, str) else message
            _add(catalogue, f"{package}/{Path(file).as_posix()}", forms, [" ".join(notes)] if notes else [])
    catalogue.add(
        OWN_NAME[1], context=OWN_NAME[0], locations=[("companion/language", None)], auto_comments=[NAME_NOTE]
    )
    for text in _edition_texts():
        catalogue.add(
            text, context=EDITION, locations=[("companion/editions", None)], auto_comments=[EDITION_NOTE]
        )
    return catalogue


def _add(catalogue, file, forms, notes):
    context, one = split_context(forms[0])
    forms = (one, *forms[1:])
    if re.fullmatch(r"\{\w+\}", one):
        return
    notes += [note for room, note in ROOM_NOTES.items() if file.startswith(room)]
    notes += dict.fromkeys(note for blank, note in BLANK_NOTES.items() if f"{{{blank}}}" in "".join(forms))
    notes += [OLED_NOTE] if context == "OLED" else []
    wholes = [(whole, notes) for whole in _with_shipped_nouns(forms)]
    for texts, its_notes in [
        *wholes,
        (forms, [*notes, OWN_NOUN_NOTE] if nouns_in("".join(forms)) else notes),
    ]:
        message = texts if len(texts) > 1 else texts[0]
        catalogue.add(message, context=context or None, locations=[(file, None)], auto_comments=its_notes)


def _with_shipped_nouns(forms):
    """The whole sentence, for each set of nouns that an edition of ours gives it."""
    needed = nouns_in("".join(forms))
    for edition in map(shipped_edition, SHIPPED) if needed else ():
        for one, many in (units_of(edition), *UNITS.values()):
            nouns = nouns_of(edition) | {"coin": one, "coins": many}
            if all(nouns[name] for name in needed):
                yield tuple(with_nouns(form, nouns) for form in forms)


def _edition_texts():
    """All but the names that are printed on a board."""
    editions = [*map(shipped_edition, SHIPPED)]
    for edition in editions:
        yield from filter(None, (*asdict(edition.words).values(), *units_of(edition)))
        for kind in edition.kinds.values():
            yield from (kind.name, kind.short, *([kind.name.lower()] if kind.grouped else []))
        for group in (*edition.groups.values(), *SPARE_COLOURS.values()):
            yield from (group.name, group.name.lower(), group.plural)
    for manner in (Manner(), *(edition.voice for edition in editions)):
        for phrases in asdict(manner).values():
            yield from phrases if isinstance(phrases, tuple) else ()
    yield from SAVED_PHRASES
