"""The one kind of error that players see."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from companion.language.phrases import Message, Phrase, joined


class Refusal(Exception):
    """Something cannot be done, and nothing has changed. The text is for a child to read."""

    @property
    def message(self) -> Message:
        """Its text as it was given, for keeping. A `Foul` has none, and is worded by `reason_for`."""
        message: Message = self.args[0]
        return message


class Misplaced(Refusal):
    """A refusal that already says where."""


@contextmanager
def at(place: Message) -> Iterator[None]:
    """Put a place in front of any refusal raised here."""
    try:
        yield
    except Misplaced as refusal:
        raise Misplaced(joined(", ", place, refusal)) from None
    except Refusal as refusal:
        raise Misplaced(joined(": ", place, refusal)) from None


@contextmanager
def refusing_os_errors(sentence: Phrase, **blanks: object) -> Iterator[None]:
    """Make a refusal of any error from the system. It fills the blank `cause`, and `file` if need be."""
    try:
        yield
    except OSError as error:
        blanks.setdefault("file", error.filename)
        raise Refusal(sentence.given(cause=error.strerror, **blanks)) from None


def refusal_in(attempt: Callable[[], object]) -> Refusal | None:
    try:
        attempt()
    except Refusal as refusal:
        return refusal
    return None


def is_refused(attempt: Callable[[], object]) -> bool:
    return refusal_in(attempt) is not None
