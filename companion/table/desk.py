"""The one path of every request: permission, staleness, debounce, the work, and its outcome."""

from companion.game.commands import Salary
from companion.refusal import Refusal
from companion.rules.fouls import Foul, Why
from companion.table import inputs as i
from companion.table.clock import Now
from companion.table.controls.controls import Controls
from companion.table.dealings import Dealings
from companion.table.debounce import DOUBLE_PRESS, REST, Debounce
from companion.table.errands import Errands
from companion.table.permissions import require_permission
from companion.table.presses import BoxButton, PayCardTap, UndoContact
from companion.table.requests import DoublePress, Heard, Outcome, Request, Result, Script, Seat, Sender
from companion.table.staleness import Staleness
from companion.table.table import Table

KEPT_OUTCOMES = 256  # for each sender
_EXPECTED_OF_A_DOUBLE_PRESS = (Why.ALREADY_ANSWERED, Why.OVERTAKEN, Why.TOO_SOON, Why.DICE_ARE_RESTING)


class Desk:
    """Takes requests, one at a time, on whichever thread runs the table."""

    def __init__(self, table: Table, now: Now) -> None:
        self.table = table
        self.errands = Errands(table)
        self.dealings = Dealings(table)
        self.controls: Controls | None = None  # those of the game on the table
        self._now = now
        self._staleness = Staleness()
        self._debounce = Debounce()
        self._outcomes: dict[Sender, dict[int | str, Outcome]] = {}
        self._revision = -1
        self._sitting = -1
        self._has_dropped_a_deal = False
        self._follow()

    def take(self, request: Request, at: float) -> Outcome:
        """Deal with a request that was made at this time."""
        earlier = self._outcomes.setdefault(request.sender, {})
        if request.id not in earlier:
            self._follow()
            earlier[request.id] = self._outcome_of(request, at)
            self._follow()
            if len(earlier) > KEPT_OUTCOMES:
                del earlier[next(iter(earlier))]
        return earlier[request.id]

    def pass_time(self, at: float) -> Result | None:
        """Do whatever was due by this moment. What it returns or raises is for the whole table."""
        self._follow()
        try:
            result = self.controls.pass_time(at) if self.controls else None
            self.table.watch_clock()
        finally:
            self._follow()
        if self._has_dropped_a_deal:
            self._has_dropped_a_deal = False
            raise Foul(Why.DEAL_OVERTAKEN)
        return result

    def _outcome_of(self, request: Request, at: float) -> Outcome:
        since_the_same = float("inf")
        if not isinstance(request.wish, UndoContact):
            since_the_same = self._debounce.seconds_since_the_same(request, at)
        try:
            self._require_permission(request)
            return Outcome(request.id, result=self._carry_out(request, at, since_the_same))
        except Refusal as refusal:
            is_expected = isinstance(refusal, Foul) and refusal.why in _EXPECTED_OF_A_DOUBLE_PRESS
            if is_expected and since_the_same < DOUBLE_PRESS:
                return Outcome(request.id, result=DoublePress())
            return Outcome(request.id, refusal.with_traceback(None))

    def _require_permission(self, request: Request) -> None:
        history = self.table.history
        lock = self.table.library.preferences.settings.lock
        require_permission(
            request.sender, request.wish, history.state if history else None, self.dealings, lock
        )

    def _carry_out(self, request: Request, at: float, since_the_same: float) -> Result | None:
        wish = request.wish
        if isinstance(wish, i.Errand):
            return self.errands.take(wish)
        if self.errands.setting_up and isinstance(wish, BoxButton | PayCardTap):
            return Heard(wish)
        if self.controls is None:
            if isinstance(wish, UndoContact):
                return None
            raise Foul(Why.NO_GAME)
        self._staleness.require_fresh(request, self.table.game, self.controls.questions)
        if request.question is not None:
            self.controls.require_rested(
                at, request.sender.seat if isinstance(request.sender, Seat) else None
            )
        is_script = isinstance(request.sender, Script)
        # A salary answers no question, and a second one would be just as valid as the first.
        if isinstance(wish, Salary) and not is_script and since_the_same < REST:
            return DoublePress()
        if isinstance(wish, i.Dealing):
            return self.dealings.take(wish)
        return self.controls.take(wish, at, asks_sums=not is_script)

    def _follow(self) -> None:
        """Catch up with the game, after anything that may have changed it."""
        table = self.table
        if table.sitting != self._sitting:
            self._sitting = table.sitting
            self.controls = Controls(table, self._now) if table.history else None
            self._staleness = Staleness()
            self.dealings.clear()
        if self.controls:
            self.controls.follow()
            if table.revision != self._revision:
                self._revision = table.revision
                self._staleness.follow(table.revision, table.game)
                if self.dealings.follow(table.game, self.controls.questions.asked):
                    self._has_dropped_a_deal = True
