"""A copy of the saved games on its way to a phone, or back from one. The table and the phone both show it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from companion.editions.model import Edition
from companion.game.fouls import Foul, Why
from companion.language.phrases import tr
from companion.refusal import Refusal
from companion.store.errors import disk_trouble
from companion.table.banker import Banker
from companion.words import saving as say
from companion.words.refusals import reason_for
from companion.words.wording import sentences

MOST_BYTES = 100_000_000  # about a thousand long games. A Pi 3 has the memory to hold that twice
_LONGEST_NAME = 60
# A card that is full, or has turned read-only, is when a copy is most wanted.
_MEMORY = Path("/dev/shm")


def too_large() -> str:
    return say.COPY_TOO_LARGE.format(megabytes=MOST_BYTES // 1_000_000)


class Word(Struct, frozen=True):
    """How the last copy stands."""

    heading: str
    lines: tuple[str, ...] = ()
    is_trouble: bool = False


class Copy(Struct, frozen=True):
    """A file for a phone to keep, and what to say once it has gone."""

    name: str
    contents: bytes
    when_sent: Word


class Copying:
    """Its methods wait for the table's thread, so they are never for the screen's."""

    def __init__(self, banker: Banker, like: Edition, on_change: Callable[[], None]) -> None:
        self.like = like  # for its colours
        self.word: Word | None = None
        self._banker = banker
        self._on_change = on_change

    def tell(self, word: Word) -> None:
        self.word = word
        self._on_change()

    def make(self) -> Copy:
        name = f"hornswaggler-{date.today()}.backup"
        self.tell(Word(tr("Making a copy…")))
        with self._scratch_file(name, tr("No copy was made")) as file:
            written = self._banker.write_backup(file)
            lines = say.written_text(written, Path(name)), tr("Look for it in the phone’s downloads.")
            return Copy(name, file.read_bytes(), Word(tr("The copy has been sent"), lines))

    def bring_back(self, name: str, contents: bytes) -> None:
        name = "".join(filter(str.isprintable, name))[:_LONGEST_NAME].strip() or tr("That file")
        self.tell(Word(tr("Reading the copy…")))
        with self._scratch_file(name, tr("That did not come back")) as file:
            file.write_bytes(contents)
            restored = self._banker.restore(file)
        lines = say.restored_lines(restored, self._banker.view.saved_games)
        self.tell(Word(tr("The copy is back"), tuple(lines)))

    @contextmanager
    def _scratch_file(self, name: str, if_it_fails: str) -> Iterator[Path]:
        """A refusal calls it by the name that the phone has for it."""
        file, reason = Path(name), reason_for(Foul(Why.BUG))
        try:
            with TemporaryDirectory(dir=_MEMORY if _MEMORY.is_dir() else None) as folder:
                file = Path(folder).resolve() / "copy"
                yield file
        except Exception as error:
            if isinstance(error, Refusal):
                reason = reason_for(error).replace(str(file), name)
            elif isinstance(error, OSError):
                reason = str(disk_trouble(error) or reason)
            self.tell(Word(if_it_fails, (sentences([reason]),), is_trouble=True))
            if isinstance(error, Refusal | OSError):
                raise Refusal(reason) from None
            raise
