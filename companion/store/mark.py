"""A small file beside the database that says how far the saves have got.

SQLite drops a damaged log without a word, and the database then looks whole. The mark shows that it is
behind. It is written after each commit and never flushed, so it can lag but cannot run ahead.
"""

import os
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import msgspec

from companion.editions.model import Record

_ENDING = ".mark"
_SIZE = 128  # always the same, so that a write needs no new room on the disk


class Mark(Record, frozen=True):
    """The last save, and the game that was played last."""

    saved: int = 0
    key: str = ""
    length: int = 0


def read_mark(path: Path) -> Mark:
    """The mark of the database at `path`. One that is missing or damaged says nothing."""
    with suppress(OSError, ValueError, msgspec.DecodeError):
        seal, body = Path(f"{path}{_ENDING}").read_bytes().strip().split(b" ", 1)
        if int(seal) == crc32(body):
            return msgspec.json.decode(body, type=Mark)
    return Mark()


def write_mark(path: Path, mark: Mark) -> None:
    body = msgspec.json.encode(mark)
    with suppress(OSError):  # the save itself is safe, and the next one will report a bad disk
        file = os.open(f"{path}{_ENDING}", os.O_WRONLY | os.O_CREAT, 0o600)
        try:
            os.write(file, (b"%d %b" % (crc32(body), body)).ljust(_SIZE))
        finally:
            os.close(file)
