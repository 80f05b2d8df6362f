"""Reads a TOML file into records, forgiving how keys and amounts were typed."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from typing import Any, TypeVar

import msgspec
from msgspec import inspect
from msgspec.structs import asdict

from companion.language.phrases import Message, Phrase, joined
from companion.refusal import Refusal, at
from companion.text.amounts import number
from companion.text.keywords import NO_SUCH_SETTING, choice, key_of, switch

T = TypeVar("T")

_MUST_BE = {
    # Note: true and false are typed in a file, so they stay.
    "bool": Phrase("This must be true or false"),
    "int": Phrase("This must be a whole number"),
    "str": Phrase("This must be text in quotes"),
    "array": Phrase("This must be a list in [square brackets]"),
    "object": Phrase("This must be a table"),
}
# Note: A key is the word before an = in a file.
_NO_SUCH_KEY = Phrase("There is no key {word}")


def record_of(document: dict[str, Any], kind: type[T], original: T | None = None) -> T:
    """With an original, whatever a table leaves out is as it is there. A list is given whole."""
    record: T = _forgiven(document, inspect.type_info(kind), original)
    return record


def nth_in_list(number: int) -> Phrase:
    # Note: Where in a file's list a fault is, as in "spaces, number 3: …".
    return Phrase("number {number}", number=number)


def _forgiven(value: Any, kind: inspect.Type, original: Any = None) -> Any:
    """A value respelt as its field wants it. What cannot be respelt is left for msgspec to refuse."""
    match kind, value:
        case inspect.UnionType(types), _:
            return None if _means_nothing(value, types[0]) else _forgiven(value, types[0])
        case _, bool():
            return value
        case inspect.BoolType(), str():
            return switch(value)
        case inspect.IntType(), int() | Decimal() | str():
            text = _as_typed(value)
            return int(text, 16) if re.fullmatch("0[xX][0-9a-fA-F]{1,4}", text) else number(text)
        case inspect.StrType(), str():
            return unicodedata.normalize("NFC", value).strip()
        case inspect.LiteralType(values), int() | str():
            spelt = {str(known): known for known in values}
            return spelt[choice(NO_SUCH_SETTING, _as_typed(value), spelt)]
        case inspect.VarTupleType(item_type), list():
            return [_at(nth_in_list(count), item, item_type) for count, item in enumerate(value, 1)]
        case inspect.DictType(_, item_type), dict():
            was = original or {}
            given = _respelt(value, key_of)
            return was | {key: _at(key[:40], item, item_type, was.get(key)) for key, item in given.items()}
        case inspect.StructType(), dict():
            types_of = {field.name: field.type for field in kind.fields}
            was = asdict(original) if original else {}
            given = _respelt(value, lambda key: choice(_NO_SUCH_KEY, key, types_of))
            fields = {name: _at(name, item, types_of[name], was.get(name)) for name, item in given.items()}
            return _record(was | fields, kind.cls)
    return value


def _at(place: Message, value: Any, kind: inspect.Type, original: Any = None) -> Any:
    with at(place):
        return _forgiven(value, kind, original)


def _means_nothing(value: Any, kind: inspect.Type) -> bool:
    """TOML has no null. Only where text is wanted can "none" be a real value."""
    words = ("",) if isinstance(kind, inspect.StrType) else ("", "none", "off", "false", "no")
    return isinstance(value, str) and key_of(value) in words


def _as_typed(value: int | Decimal | str) -> str:
    if isinstance(value, str):
        return value[:100]
    if isinstance(value, int) and value.bit_length() <= 64:
        return str(value)
    if isinstance(value, Decimal) and abs(value.adjusted()) < 20:
        return f"{value:f}"[:100]
    raise Refusal(Phrase("This number has too many digits"))


def _respelt(table: dict[str, Any], spell: Callable[[str], str]) -> dict[str, Any]:
    respelt = {}
    for key, value in table.items():
        name = spell(key)
        if name in respelt:
            raise Refusal(Phrase("{key} is given twice", key=name[:40]))
        respelt[name] = value
    return respelt


def _record(fields: dict[str, Any], kind: type[T]) -> T:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        if missing := re.search(r"required field `(\w+)`", str(error)):
            raise Refusal(Phrase("{key} is missing", key=missing[1])) from None
        wanted, name, index = re.findall(r"Expected `(\w+).* at `\$\.(\w+)(?:\[(\d+))?", str(error))[0]
        with at(joined(", ", name, nth_in_list(int(index) + 1)) if index else name):
            raise Refusal(_MUST_BE[wanted]) from None
