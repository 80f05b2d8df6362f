"""Text and numbers as people really save them, for edition files, the hardware file and scripts."""

import codecs
import re
from collections.abc import Iterable

from companion.refusal import Refusal, fold, unknown

WINDOWS_FALLBACK = "windows-fallback"
_NUMBER = re.compile(r"[$£€]? ?([0-9]{1,19}|[0-9]{1,3}(?:,[0-9]{3}){1,5})(?:\.00?)?(?: ?[$£€]| bits?)?")


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are most likely accents from an old Notepad."""
    assert isinstance(error, UnicodeDecodeError)
    is_utf8 = error.encoding == "utf-8"
    return error.object[error.start : error.end].decode(
        "cp1252", "replace"
    ) if is_utf8 else "\ufffd", error.end


codecs.register_error(WINDOWS_FALLBACK, _as_windows)


def encoding_of(start: bytes) -> str:
    """From a file's first four bytes."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start[:2].count(0) == 1:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8-sig"


def number(text: str) -> int:
    if match := _NUMBER.fullmatch(fold(text)):
        return int(match[1].replace(",", ""))
    raise Refusal(f"{text[:40]!r} is not a whole number of zero or more")


def key_of(text: str) -> str:
    """Letter case, hyphens, underscores and spaces make no difference to a key."""
    return re.sub("[- ]", "_", fold(text)).replace("color", "colour")


def choice(what: str, text: str, known: Iterable[str]) -> str:
    spelt = {key_of(word): word for word in known}
    if key_of(text) not in spelt:
        raise unknown(what, text, spelt.values())
    return spelt[key_of(text)]


def switch(text: str) -> bool:
    return choice("setting", text, ("on", "off", "yes", "no", "true", "false")) in ("on", "yes", "true")
