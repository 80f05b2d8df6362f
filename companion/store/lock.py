"""Only one Hornswaggler at a time writes to a data folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.refusal import Refusal


class Busy(Refusal):
    pass


@contextmanager
def only_copy(data_dir: Path) -> Iterator[None]:
    """The folder itself is locked, so this works on a full disk, and the system lets go after a crash."""
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        folder = os.open(data_dir, os.O_RDONLY)
    except OSError as error:
        raise Refusal(f"Cannot open the data folder {data_dir}: {error.strerror}") from error
    try:
        try:
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Busy(f"Another Hornswaggler is using {data_dir}. Close that one first") from None
        yield
    finally:
        os.close(folder)
