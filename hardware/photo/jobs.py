"""Finding and reading a board, each in a process of its own. Nothing here loads the libraries that see."""

import logging
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import Generic, TypeVar

import msgspec

from companion.editions.model import Edition
from companion.editions.reading.model import Reading
from companion.language.phrases import tr
from companion.refusal import Refusal
from hardware.photo.advice import MOST_BYTES, Flaw, Unreadable
from hardware.photo.messages import Corners, News, Outline, Question
from hardware.systems.processes import NO_CONSOLE

log = logging.getLogger(__name__)
Result = TypeVar("Result")
# With -P, a file in the current folder cannot pass for a library.
COMMAND = (sys.executable, "-P", "-m", "hardware.photo.process")


def contents_of(file: Path) -> bytes:
    """No more of it than shows that it is too large."""
    try:
        with file.open("rb") as opened:
            return opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(tr("{file} cannot be read: {cause}", file=file, cause=error.strerror)) from None


def find_board(picture: bytes, on_change: Callable[[], None] = lambda: None) -> "Job[Outline]":
    return Job(Question(picture), lambda news: news.outline, on_change)


def read_board(
    picture: bytes, like: Edition, corners: Corners | None, on_change: Callable[[], None] = lambda: None
) -> "Job[Reading]":
    """The corners start at the first space. With none, it finds the board and its first space."""
    return Job(Question(picture, like, corners), lambda news: news.reading, on_change)


class Job(Generic[Result]):
    """Work that has begun. `on_change` is called, from another thread, at each step and at the end."""

    def __init__(
        self, question: Question, pick: Callable[[News], Result | None], on_change: Callable[[], None]
    ) -> None:
        if len(question.picture) > MOST_BYTES:
            raise Unreadable(Flaw.TOO_MANY_BYTES)
        self._pick, self._on_change = pick, on_change
        self._news, self._done, self._is_cancelled = News(0), Event(), False
        try:
            self._errors = TemporaryFile()  # noqa: SIM115 (the thread closes it)
            self._process = subprocess.Popen(
                COMMAND,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                creationflags=NO_CONSOLE,
            )
        except OSError as error:
            raise Unreadable(Flaw.STOPPED) from error
        Thread(target=self._follow, args=(question,), name="photo", daemon=True).start()

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return self._news.progress

    @property
    def is_done(self) -> bool:
        return self._done.is_set()

    def result(self) -> Result:
        """Wait for it. A picture that could not be read, or a job that was cancelled, is `Unreadable`."""
        self._done.wait()
        result = None if self._is_cancelled else self._pick(self._news)
        if result is None:
            raise Unreadable(self._news.flaw or Flaw.STOPPED)
        return result

    def cancel(self) -> None:
        self._is_cancelled = True
        self._process.kill()

    def _follow(self, question: Question) -> None:
        process = self._process
        assert process.stdin and process.stdout
        try:
            # A process that has ended leaves a broken pipe, or half a message.
            with suppress(OSError, msgspec.DecodeError), process:
                with process.stdin:
                    process.stdin.write(msgspec.msgpack.encode(question))
                for line in process.stdout:
                    self._news = msgspec.json.decode(line, type=News)
                    self._on_change()
            if process.wait() and not self._is_cancelled:
                self._errors.seek(0)
                last_words = self._errors.read()[-2000:]
                log.error("The reading ended with status %s: %r", process.returncode, last_words)
        finally:
            self._errors.close()
            self._done.set()
        self._on_change()
