"""Reads a TOML file into records, forgiving how it was typed. Any other fault is named with its place."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec import inspect

from companion.refusal import Refusal
from companion.typed import WINDOWS_FALLBACK, choice, encoding_of, key_of, number, switch

MAX_FILE_BYTES = 1_000_000
_MAX_NESTING = 40  # brackets in a row, or parts of a key: tomllib is slow or fails on far more

T = TypeVar("T")

# Strings and comments are matched only so that they are skipped.
_LOOSE = re.compile(
    r"""(?P<keep>"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|\#[^\n]*)
    |[“”](?P<curly>[^“”"\\\n]{0,999})[“”"]
    |(?<==)[ \t]{0,99}(?P<bare>[$£€]?\d{1,3}(?:,\d{3}){1,5}|true|false|yes|no|on|off)
        (?=[ \t]{0,99}(?:[,}\#\n]|$))
    |[$£€](?=\d)|(?P<space>[\u00a0\u202f])""",
    re.VERBOSE | re.IGNORECASE,
)


class Misplaced(Refusal):
    """A refusal that already says where."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put a place in front of any refusal raised here."""
    try:
        yield
    except Refusal as refusal:
        raise Misplaced(f"{place}{', ' if isinstance(refusal, Misplaced) else ': '}{refusal}") from None


def read_text(path: Path) -> str:
    try:
        if not path.is_file():
            raise Refusal(
                "That is a folder or a device, not a file" if path.exists() else "There is no such file"
            )
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"It cannot be read: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise Refusal("It is larger than 1 MB")
    return data.decode(encoding_of(data[:4]), WINDOWS_FALLBACK)


def parse(text: str, kind: type[T]) -> T:
    text = unicodedata.normalize("NFC", re.sub("\r\n?", "\n", text)).rstrip("\x1a")
    if bad := re.search(
        f"[\0\ufffd]|(?:[\\[{{]\\s*){{{_MAX_NESTING}}}|(?:\\.[\\w\"' -]{{1,99}}){{{_MAX_NESTING}}}", text
    ):
        cause = (
            "This is not text. Save the file as UTF-8" if len(bad[0]) == 1 else "This is nested too deeply"
        )
        raise Misplaced(f"line {text.count(chr(10), 0, bad.start()) + 1}: {cause}")
    try:
        document = tomllib.loads(_LOOSE.sub(_tighten, text))
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at ")
        raise Misplaced(f"{place.rstrip(')') or 'somewhere'}: This is not TOML. {cause[:100]}") from None
    return cast(T, _convert(document, inspect.type_info(kind)))


def _tighten(match: re.Match[str]) -> str:
    word = match["curly"] if match["bare"] is None else match["bare"]
    return f' "{word}"' if word is not None else match["keep"] or " " * bool(match["space"])


def _convert(value: Any, kind: inspect.Type) -> Any:
    match kind, value:
        case inspect.UnionType(types), _:
            # TOML has no null. Only where text is wanted can "none" be a real value.
            nothing = ("",) if isinstance(types[0], inspect.StrType) else ("", "none", "off", "false", "no")
            return None if isinstance(value, str) and key_of(value) in nothing else _convert(value, types[0])
        case inspect.BoolType(), bool() | str():
            return value if isinstance(value, bool) else switch(value)
        case inspect.IntType(), int() | float() | str() if not isinstance(value, bool):
            text = _short(value)
            return int(text, 16) if re.fullmatch("0[xX][0-9a-fA-F]{1,4}", text) else number(text)
        case inspect.StrType(), str():
            return value.strip()
        case inspect.LiteralType(values), int() | str():
            spelt = {str(known): known for known in values}
            return spelt[choice("setting", _short(value), spelt)]
        case inspect.VarTupleType(item_type), list():
            return tuple(_part(f"number {n}", item, item_type) for n, item in enumerate(value, 1))
        case inspect.DictType(_, value_type), dict():
            return {key: _part(key, item, value_type) for key, item in _keyed(value, key_of).items()}
        case inspect.StructType(), dict():
            return _record(value, kind)
    wanted = {
        inspect.BoolType: "true or false",
        inspect.IntType: "a whole number",
        inspect.VarTupleType: "a list in [square brackets]",
        inspect.DictType: "a table",
        inspect.StructType: "a table",
    }
    raise Refusal(f"This must be {wanted.get(type(kind), 'text in quotes')}")


def _short(value: float | str) -> str:
    if isinstance(value, int) and value.bit_length() > 64:
        raise Refusal("This number is too large")
    return str(value)[:100]


def _part(place: str, value: Any, kind: inspect.Type) -> Any:
    with at(place[:40]):
        return _convert(value, kind)


def _keyed(table: dict[str, Any], spell: Callable[[str], str]) -> dict[str, Any]:
    keyed = {}
    for key, value in table.items():
        if (name := spell(key)) in keyed:
            raise Refusal(f"{name[:40]} is given twice")
        keyed[name] = value
    return keyed


def _record(table: dict[str, Any], kind: inspect.StructType) -> Any:
    fields = {field.name: field for field in kind.fields}
    given = _keyed(table, lambda key: choice("key", key, fields))
    values = {name: _part(name, value, fields[name].type) for name, value in given.items()}
    for name, field in fields.items():
        if field.required and name not in given:
            raise Refusal(f"{name} is missing")
    return kind.cls(**values)
