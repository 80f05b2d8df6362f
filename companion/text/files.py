"""Bytes from a person's editor, as text."""

import re
from collections.abc import Callable
from pathlib import Path

import webencodings

from companion.language.phrases import Message, Phrase
from companion.refusal import Misplaced, Refusal, refusing_os_errors

MAX_FILE_BYTES = 1_000_000
NOT_TEXT = Phrase("This is not UTF-8 text. In your editor, choose Save As, and set the encoding to UTF-8")
_UNREADABLE = Phrase("It cannot be read: {cause}")
Decoder = Callable[[bytes], str]


def on_line(line: int, cause: Message) -> Misplaced:
    return Misplaced(Phrase("line {line}: {cause}", line=line, cause=cause))


def decoded(data: bytes) -> str:
    """UTF-8, or what a byte-order mark says."""
    try:
        return webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        sound_part = error.object[: error.start].decode(error.encoding)
        line = len(re.split("\r\n?|\n", sound_part))
        raise on_line(line, NOT_TEXT) from None


def read_text(path: Path, decode: Decoder = decoded) -> str:
    with refusing_os_errors(_UNREADABLE):
        if not path.exists():
            raise Refusal(Phrase("There is no such file"))
        if not path.is_file():
            raise Refusal(Phrase("That is a folder or a device, not a file"))
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise Refusal(Phrase("It is larger than 1 MB"))
    return decode(data)
