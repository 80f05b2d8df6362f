"""TOML as families type it. Valid TOML is read as it stands; only invalid TOML is mended."""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import Any

from companion.language.phrases import Message, Phrase
from companion.refusal import Misplaced
from companion.text.amounts import SIGNS
from companion.text.files import NOT_TEXT, on_line

MAX_NESTING = 40  # brackets in a row, or parts of a key: tomllib is slow or fails on far more

# No pattern here backtracks without a bound, so that a hostile file is refused quickly.
_STRING_OR_COMMENT = r"""
    "{3} (?: [^"\\] | \\[\s\S] | "(?!"") )*+ "{0,5}
  | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
  | " (?: [^"\\\n] | \\. )*+ "?
  | ' [^'\n]*+ '?
  | \# [^\n]*+
"""
_CURLY_STRING = r"""[“”] (?P<curly> [^“”"\\\n]{0,999}+ ) [“”"]"""
_WORDS = re.compile(f"{_STRING_OR_COMMENT} | {_CURLY_STRING}", re.VERBOSE)
_SLIPS = re.compile(
    rf"""(?P<keep> {_STRING_OR_COMMENT} )
  | {_CURLY_STRING}
  | (?<==) [ \t]{{0,99}}+
    (?P<bare> [{SIGNS}]? \d{{1,3}} (?: [,.]\d{{3}} ){{1,5}} (?: [,.]00 )?
      | true | false | yes | no | on | off )
    (?= [ \t]{{0,99}}+ (?: [,}}\#\n] | $ ) )
  | (?<![\w.]) (?P<dotted> \d{{1,3}} (?: \.\d{{3}} ){{2,5}} ) (?![\w.])
  | (?<![\w.]) (?P<short> \d{{1,9}} (?: \.\d{{1,9}} )? \ ? [KM] ) (?![\w.])
  | (?P<currency> [{SIGNS}](?=\d) | (?<=\d) \ ? [{SIGNS}] )
  | [\u00a0\u202f]""",
    re.VERBOSE | re.IGNORECASE,
)
_TOO_DEEP = re.compile(rf"(?:[\[{{]\s*+){{{MAX_NESTING}}}|(?:\.[^.=,\n]++){{{MAX_NESTING}}}")
_NUMBER_LIST = re.compile(rf"\[[\d\s,{SIGNS}]*+\]")
_THOUSANDS = re.compile(r"(?<!\d)\d{1,3},\d{3}(?!\d)")


def toml_document(text: str) -> dict[str, Any]:
    """The file's tables. A figure with a point is a Decimal, which keeps the zeros of 30.000."""
    text = re.sub("\r\n?", "\n", text).rstrip("\x1a")
    if not_text := re.search("[\0\ufffd]", text):
        raise _at_line(text, not_text.start(), NOT_TEXT)
    skeleton = _WORDS.sub(_blanked, text)
    if too_deep := _TOO_DEEP.search(skeleton):
        raise _at_line(skeleton, too_deep.start(), Phrase("This is nested too deeply"))
    for position, figure in _thousands_in_lists(skeleton):
        cause = Phrase(
            "In a list, {figure} is two numbers. If that is a thousands comma, write {digits}",
            figure=figure,
            digits=figure.replace(",", ""),
        )
        raise _at_line(skeleton, position, cause)
    try:
        return _loaded(text)
    except Misplaced:
        return _loaded(_SLIPS.sub(_mended, text))


def _loaded(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except RecursionError:
        raise _at_place("", Phrase("This is nested too deeply")) from None
    except (ValueError, ArithmeticError) as error:
        cause, _, place = str(error).partition(" (at ")
        raise _at_place(place, Phrase("This is not TOML. {cause}", cause=cause[:100])) from None


def _blanked(words: re.Match[str]) -> str:
    """What stands for a string or a comment while the file's shape is checked. It has as many lines."""
    if words[0].startswith("#"):
        return ""
    return "x" + "\n" * words[0].count("\n")


def _mended(slip: re.Match[str]) -> str:
    if slip["keep"]:
        return slip["keep"]
    if slip["currency"]:
        return ""
    for unquoted in (slip["curly"], slip["bare"], slip["dotted"], slip["short"]):
        if unquoted is not None:
            return f' "{unquoted}"'
    return " "  # for a no-break space


def _thousands_in_lists(skeleton: str) -> Iterator[tuple[int, str]]:
    """Each figure such as 1,500 in a list. Rents and notes run in order, so [50,100,500] has none."""
    for found in _NUMBER_LIST.finditer(skeleton):
        if figure := _THOUSANDS.search(found[0]):
            numbers = [(len(digits), digits) for digits in re.findall(r"\d+", found[0])]
            rises = all(first <= second for first, second in pairwise(numbers))
            falls = all(first >= second for first, second in pairwise(numbers))
            if re.search(r",0\d", found[0]) or not (rises or falls):
                yield found.start() + figure.start(), figure[0]


def _at_line(text: str, position: int, cause: Message) -> Misplaced:
    return on_line(text.count("\n", 0, position) + 1, cause)


def _at_place(place: str, cause: Message) -> Misplaced:
    """The place is as tomllib words it."""
    if found := re.match(r"line (\d+), column (\d+)", place):
        return Misplaced(
            Phrase("line {line}, column {column}: {cause}", line=found[1], column=found[2], cause=cause)
        )
    if place:
        return Misplaced(Phrase("end of document: {cause}", cause=cause))
    return Misplaced(Phrase("somewhere: {cause}", cause=cause))
