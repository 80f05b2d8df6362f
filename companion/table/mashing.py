"""Notices a small child mashing the buttons, and stops the table for it."""

from collections import deque

from msgspec import Struct

from companion.game.commands import Salary
from companion.game.history import History, Step
from companion.table.presses import DieKey, OkKey, RollKey, TotalKey, UndoKey
from companion.table.requests import Request, Script, Seat

# Two whole turns are six presses, and real dice cannot be thrown and counted that fast.
MOST_PRESSES = 5
WITHIN = 3.0
QUIET = 3.0  # the table stays stopped until nothing has been pressed for this long
_PRESSES = DieKey | TotalKey | RollKey | OkKey | UndoKey | Salary


class Stop(Struct, frozen=True):
    """The table has stopped for mashing."""

    is_quiet: bool
    actions: int  # how many the mashing played before it was noticed


class Mashing:
    """The last few presses, each with where the game stood before it."""

    def __init__(self) -> None:
        self.stop: Stop | None = None
        self._presses: deque[tuple[float, Step | None]] = deque(maxlen=MOST_PRESSES + 1)

    @property
    def quiet_at(self) -> float | None:
        return self._presses[-1][0] + QUIET if self.stop and not self.stop.is_quiet else None

    def note(self, request: Request, history: History, at: float) -> None:
        """Count a request, if it is a press that can move the game on."""
        is_press = isinstance(request.wish, _PRESSES) or request.question is not None
        if not is_press or isinstance(request.sender, Script | Seat):
            return
        self._presses.append((at, history.last))
        first_at, before = self._presses[0]
        if self.stop:
            self.stop = Stop(is_quiet=False, actions=self.stop.actions)
        elif len(self._presses) > MOST_PRESSES and at - first_at < WITHIN:
            self.stop = Stop(is_quiet=False, actions=_actions_since(before, history))

    def pass_time(self, at: float) -> None:
        """Once it is quiet, play goes on. If the mashing played anything, someone must choose first."""
        if self.stop and self.quiet_at is not None and at >= self.quiet_at:
            self.stop = Stop(is_quiet=True, actions=self.stop.actions) if self.stop.actions else None

    def end(self) -> None:
        self.stop = None
        self._presses.clear()


def _actions_since(before: Step | None, history: History) -> int:
    """Nothing, if the mashing has undone past that point."""
    steps = [*history.back(), None]
    return steps.index(before) if before in steps else 0
