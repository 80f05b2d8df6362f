"""Bytes become lines, and lines become words."""

import io
import re
from collections.abc import Iterator

from msgspec import Struct

from companion.refusal import Refusal
from companion.typed import WINDOWS_FALLBACK, encoding_of

MAX_LINE = 10_000
EDITION_MARK = "|"  # begins a line of an edition file that is carried in a script

_WORD = re.compile(r'(?:"[^"]*"|[^\s"])+')
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_CURLY = re.compile(r'(?:(?<=[\s=])|^)“([^“”"]{0,99})”')  # a word processor's idea of quotes


class Word(Struct, frozen=True):
    text: str
    quoted: bool = False  # it began with a quote, so it is a name and never an option


def read_lines(source: io.BufferedReader) -> Iterator[str]:
    """Each line as it arrives, however an editor saved it. Of an overlong line, only enough to refuse it."""
    text = io.TextIOWrapper(source, encoding_of(source.peek(4)[:4]), WINDOWS_FALLBACK)
    while line := text.readline(MAX_LINE + 1):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(MAX_LINE)


def split(line: str) -> list[Word]:
    words: list[Word] = []
    rest = (line if '"' in line else _CURLY.sub(r'"\1"', line)).lstrip()
    while rest and not rest.startswith("#"):
        if len(line) > MAX_LINE:
            raise Refusal(f"A line can have at most {MAX_LINE:,} characters")
        match = _WORD.match(rest)
        if match is None or rest[match.end() :].startswith('"'):
            raise Refusal("A quote is opened and never closed")
        raw, rest = match[0], rest[match.end() :].lstrip()
        if "\ufffd" in raw:
            raise Refusal("This line is not UTF-8 text. Save the script as UTF-8")
        words.append(Word(_QUOTED.sub(lambda part: part[1].replace('""', '"'), raw), raw.startswith('"')))
    return words
