"""Bytes become lines, and lines become words."""

import io
import re
from collections.abc import Iterator

from msgspec import Struct

from companion.refusal import Refusal
from companion.text.files import decoded

MAX_LINE = 10_000
EDITION_MARK = "|"  # begins a line of an edition file that is carried in a script

_LARGEST_BLOCK = 8_000_000
_NOT_TEXT = "\ufffd"
_WORD = re.compile(r'(?:"[^"]*"|[^\s"])+')
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_CURLY = re.compile(r'(?:(?<=[\s=])|^)“([^“”"]{0,99})”')  # a word processor's idea of quotes


class Word(Struct, frozen=True):
    """One word of a line, without its quotes."""

    text: str
    quoted: bool = False  # it began with a quote, so it is a name and never an option


def read_lines(source: io.BufferedReader) -> Iterator[str]:
    """Each line as it arrives, however an editor saved it. Of an overlong line, only enough to refuse it."""
    unfinished = ""
    for block in _blocks(source):
        try:
            text = decoded(block)
        except Refusal:
            text = _NOT_TEXT + "\n"
        *lines, unfinished = re.split("\r\n?|\n", unfinished + text)
        unfinished = unfinished[: MAX_LINE + 1]
        yield from (line[: MAX_LINE + 1] for line in lines)
    if unfinished:
        yield unfinished


def _blocks(source: io.BufferedReader) -> Iterator[bytes]:
    """A whole file at once, or from a pipe whatever has come, as soon as it ends with a line."""
    block = b""
    while part := source.read1(_LARGEST_BLOCK):
        block += part
        if len(block) >= _LARGEST_BLOCK:
            yield block + source.readline(_LARGEST_BLOCK)
            block = b""
        elif block.rstrip(b"\0").endswith(b"\n"):  # UTF-16 and UTF-32 pad it
            yield block
            block = b""
    if block:
        yield block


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
        if _NOT_TEXT in raw:
            raise Refusal("This line is not UTF-8 text. Save the script as UTF-8")
        words.append(Word(_QUOTED.sub(lambda part: part[1].replace('""', '"'), raw), raw.startswith('"')))
    return words
