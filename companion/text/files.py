"""Bytes from a person's editor, as text."""

from pathlib import Path
from typing import TYPE_CHECKING

from companion.refusal import Refusal

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

MAX_FILE_BYTES = 1_000_000
NOT_TEXT = "This is not text. Save the file as UTF-8"
# Other old code pages cannot be told from cp1252, so the docs ask for UTF-8.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and most launches read no file

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False)
    if not readings:
        raise Refusal(NOT_TEXT)
    return str(min(readings, key=_rank))


def _rank(reading: "CharsetMatch") -> tuple[int, bool, bool]:
    """Lines and no NULs first, then UTF-8. The library's own order misreads short lines such as "€5"."""
    text = str(reading)
    return text.count("\0") - text.count("\n"), reading.encoding != "utf_8", reading.encoding != "cp1252"


def read_text(path: Path) -> str:
    try:
        if not path.exists():
            raise Refusal("There is no such file")
        if not path.is_file():
            raise Refusal("That is a folder or a device, not a file")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"It cannot be read: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise Refusal("It is larger than 1 MB")
    return decoded(data)
