"""Tells the second half of a double press from a press that was meant."""

from companion.game.commands import Command, Salary
from companion.game.fouls import Foul, Why
from companion.game.history import Redo, Undo
from companion.table.requests import Request, Sender

REST = 0.4  # a new question takes no answer for this long, or a double press would answer two
DOUBLE_PRESS = 0.8  # the same press again within this is no new one
BURST = 1.2  # taps on one spot, each within this of the last, all mean what the first meant


class Debounce:
    """The last request of each sender, and when it was made."""

    def __init__(self) -> None:
        self._last: dict[Sender, tuple[Request, float]] = {}
        self._first_answered: dict[Sender, str | None] = {}

    def seconds_since_the_same(self, request: Request, at: float) -> float:
        """How long ago its sender asked for just the same. It becomes their last request."""
        last, last_at = self._last.get(request.sender, (None, 0.0))
        self._last[request.sender] = request, at
        if last is not None and (last.wish == request.wish or request.same_spot):
            return at - last_at
        return float("inf")

    def require_meant(self, request: Request, answers: str | None, since_the_same: float) -> None:
        """A key that is hammered answers one question, and makes another move only after a rest."""
        if not request.same_spot:
            self._first_answered[request.sender] = answers
            return
        is_move = isinstance(request.wish, Command | Undo | Redo) and not isinstance(request.wish, Salary)
        answers_another = answers not in (None, self._first_answered.get(request.sender))
        if answers_another or (is_move and since_the_same < REST):
            raise Foul(Why.TOO_SOON)
