"""Opening the saved games at start. A damaged file is kept aside, and the newest good backup takes over."""

import shutil
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from companion.store.backups import backups_of, flush
from companion.store.store import FILE_NAME, Damaged, Store, StoreError


def open_store(data_dir: Path) -> tuple[Store, str | None]:
    """The store, and what to tell the players if it had to be rescued."""
    path = data_dir / FILE_NAME
    try:
        if path.exists():
            if not path.stat().st_size and backups_of(path):
                raise Damaged
            _examine(path)
    except Damaged:
        try:
            return _rescue(path)
        except OSError as error:
            raise StoreError(f"{path} is damaged, and cannot be put aside: {error.strerror}") from error
    return Store(path), None


def _examine(path: Path) -> str:
    """Read-only, so that nothing is ever written over damage. Returns how the last game stands."""
    with closing(Store(path, read_only=True)) as store:
        return store.examine()


def _rescue(path: Path) -> tuple[Store, str]:
    good = next(((copy, standing) for copy in backups_of(path) if (standing := _standing(copy))), None)
    files = [
        file for ending in ("-journal", "-wal", "-shm", "") if (file := Path(f"{path}{ending}")).exists()
    ]
    last_played = max(file.stat().st_mtime for file in files if not file.name.endswith("-shm"))
    fresh = path.with_suffix(".restoring")
    if good:  # first, so that a full disk stops the rescue before anything has moved
        shutil.copy(good[0], fresh)
        flush(fresh)
    aside = next(folder for n in count(1) if not (folder := path.with_name(f"damaged-{n}")).exists())
    aside.mkdir()
    for file in files:
        file.rename(aside / file.name)
    told = f"The saved games were damaged, and that file is kept in {aside}."
    if good is None:
        return Store(path), f"{told} There was no backup, so the list of games starts afresh."
    fresh.replace(path)
    made = good[0].stat().st_mtime
    minutes = max(1, round((last_played - made) / 60))
    when = f"{datetime.fromtimestamp(made):%Y-%m-%d %H:%M}, about {minutes} min before they were last saved"
    return Store(path), f"{told} They are back as they were on {when}. {good[1]}"


def _standing(backup: Path) -> str | None:
    try:
        return _examine(backup)
    except StoreError:
        return None
