"""An edition from its TOML, which may be whole or may say only how it differs from one that ships."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import field
from msgspec.structs import replace

from companion.editions.model import Edition, Record
from companion.editions.scaling import with_smallest_note
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal, at
from companion.text.amounts import check_amount
from companion.text.keywords import NONE_THAT_SHIPS, choice, key_of, several_spaces, unknown
from companion.text.toml_records import record_of

ON_THE_BOX = ("pirate-opoly", "pet-shop")
SHIPPED = (*ON_THE_BOX, "classic", "london", "junior")
_NO_SUCH_SPACE = Phrase("There is no {edition} space {word}")


class Likeness(Record, frozen=True):
    """The keys of a file that are not an edition's own."""

    like: str | None = None
    smallest_note: int | None = None
    names: dict[str, str] = field(default_factory=dict)  # by position, or by the name that it replaces


@cache
def shipped_edition(edition_id: str) -> Edition:
    text = files("companion.editions").joinpath(f"{edition_id}.toml").read_text(encoding="utf-8")
    document = tomllib.loads(text)
    return edition_of(document) if "like" in document else msgspec.convert(document, Edition)


def edition_of(document: dict[str, Any]) -> Edition:
    """The edition that a file's tables describe. It has yet to be checked."""
    own = {key: value for key, value in document.items() if key_of(key) not in Likeness.__struct_fields__}
    likeness = record_of({key: value for key, value in document.items() if key not in own}, Likeness)
    if likeness.like is None:
        if likeness != Likeness():
            # Note: names, smallest_note and like = "classic" are typed in a file, so they stay.
            raise Refusal(tr('names and smallest_note go with a line such as like = "classic"'))
        return record_of(own, Edition)
    for key in ("id", "name"):
        if key not in map(key_of, own):
            raise Refusal(tr("{key} is missing", key=key))
    with at("like"):
        original = shipped_edition(choice(NONE_THAT_SHIPS, likeness.like, SHIPPED))
    if likeness.smallest_note is not None:
        with at("smallest_note"):
            check_amount(likeness.smallest_note)
        original = with_smallest_note(original, likeness.smallest_note)
    with at("names"):
        original = _renamed(original, likeness.names)
    edition = record_of(own, Edition, replace(original, cash_by_players={}, markers={}))
    inherited_cash = {} if "cash" in map(key_of, own) else original.cash_by_players
    cash = _with_inherited(edition.cash_by_players, inherited_cash)
    return replace(edition, cash_by_players=cash, markers=_with_inherited(edition.markers, original.markers))


def _with_inherited(own: dict[str, int], inherited: dict[str, int]) -> dict[str, int]:
    """A file's own entry holds for more players too, so only the entries for fewer are inherited."""
    return {count: figure for count, figure in inherited.items() if all(count < other for other in own)} | own


def _renamed(original: Edition, names: dict[str, str]) -> Edition:
    spaces = list(original.spaces)
    renamed = set()
    for key, name in names.items():
        position = _position(original, key)
        if position in renamed:
            raise Refusal(tr("{space} is given two names", space=original.names[position]))
        renamed.add(position)
        spaces[position] = replace(spaces[position], name=name)
    return replace(original, spaces=tuple(spaces))


def _position(original: Edition, key: str) -> int:
    found = [position for position, name in enumerate(original.names) if key in (str(position), key_of(name))]
    if len(found) > 1:
        raise several_spaces(original.names[found[0]], found)
    if not found:
        raise unknown(_NO_SUCH_SPACE, key.replace("_", " "), original.names, edition=original.name)
    return found[0]
