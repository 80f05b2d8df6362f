"""Die keys become rolls: half entered, then finished and in line, then played."""

from collections import deque

from msgspec import Struct

from companion.game.commands import Roll
from companion.game.fouls import Foul, Why
from companion.game.questions import awaits_roll
from companion.rules.common.questions import require_no_question
from companion.rules.common.turns import roll_of_total
from companion.rules.referee import require_unfinished, rules_of
from companion.table.game_view import UnplayedRoll
from companion.table.notices import Notice, notice_of_waiting
from companion.table.presses import DieKey, RollKey, TotalKey
from companion.table.table import Table

DICE_REST = 0.7  # after a finished roll, so that a bouncing finger does not roll for the next player
NUDGE = 5.0  # after one die of two, until the other is asked for
EXPIRY = 20.0  # and until that one is forgotten
MAX_IN_LINE = 3


class KeyedRoll(Struct):
    """A finished roll in line."""

    roll: Roll | None  # None if the app is to throw; it does so late, so that nobody gets a peek
    at: float
    waiting: bool = False  # it met an open question, and now needs an OK


class Rolls:
    """The rolls that have been keyed and not played. One is *held* while an owner may still claim."""

    def __init__(self, table: Table) -> None:
        self.landed_at = float("-inf")  # when a pawn last came to rest
        self._table = table
        self._half: tuple[int, ...] = ()
        self._half_at = 0.0
        self._has_nudged = False
        self._line: deque[KeyedRoll] = deque()
        self._rest_until = float("-inf")

    @property
    def unplayed(self) -> UnplayedRoll | None:
        if self._half:
            return UnplayedRoll(Roll(self._half), "half")
        if self._line:
            return UnplayedRoll(self._line[0].roll, "held" if self._is_held else "waiting")
        return None

    @property
    def offers_roll(self) -> bool:
        """Whether a roll that waited for a question can now be played."""
        return bool(self._line) and self._line[0].waiting and awaits_roll(self._table.state)

    @property
    def next_due(self) -> float | None:
        times = []
        if self._half:
            times.append(self._half_at + (EXPIRY if self._has_nudged else NUDGE))
        if self._is_held:
            times.append(self._grace_ends)
        return min(times, default=None)

    def key(self, press: DieKey | TotalKey | RollKey, at: float) -> Notice | None:
        state, line = self._table.state, self._line
        require_unfinished(state)
        if not state.options.dice:
            raise Foul(Why.DICE_ARE_OFF)
        keyed = self._finished_by(press, at)
        if keyed is None:
            return None
        if line and line[-1].roll == keyed.roll:
            # Keyed again because nothing seemed to happen: it is the same roll.
            if len(line) == 1 and self.offers_roll:
                self.accept_offer()
        elif len(line) >= MAX_IN_LINE:
            raise Foul(Why.TOO_MANY_ROLLS)
        else:
            line.append(keyed)
        if line[0].waiting or not awaits_roll(state):
            return self._make_them_wait()
        return None

    def accept_offer(self) -> None:
        self._line[0].waiting = False

    def forget_offer(self) -> None:
        if not self.offers_roll:
            raise Foul(Why.NO_ROLL_WAITS)
        self._line.popleft()

    def clear_newest(self) -> bool:
        """Take back the last thing keyed. False if everything has been played."""
        if self._half:
            self._half = ()
        elif self._line:
            self._line.pop()
        else:
            return False
        return True

    def clear(self) -> None:
        self._half = ()
        self._line.clear()
        self._rest_until = float("-inf")

    def pass_time(self, at: float) -> KeyedRoll | Notice | None:
        """The roll that is now due to be played, or word that a question has come in its way."""
        self._watch_half_roll(at)
        if self._is_held and not awaits_roll(self._table.state):
            return self._make_them_wait()
        if not self._is_held or at < self._grace_ends:
            return None
        roll = self._line.popleft()
        for behind in self._line:
            behind.waiting = True  # each landing must be seen before the next
        return roll

    @property
    def _is_held(self) -> bool:
        return bool(self._line) and not self._line[0].waiting

    @property
    def _grace_ends(self) -> float:
        state = self._table.state
        # Every roll waits for a strict owner, owed or not, since the wait itself would give a claim away.
        owners = {seat for seat in state.seats_in if state.rent_mode(seat) == "strict"}
        owners |= {claim.payee for claim in state.claims if isinstance(claim.payee, int)}
        graces = [self._table.library.preferences.grace_of(state.name(owner)) for owner in owners]
        return self.landed_at + max(graces, default=float("-inf"))

    def _watch_half_roll(self, at: float) -> None:
        if self._half and at >= self._half_at + EXPIRY:
            self._half = ()
            raise Foul(Why.HALF_ROLL_FORGOTTEN)
        if self._half and at >= self._half_at + NUDGE and not self._has_nudged:
            self._has_nudged = True
            raise Foul(Why.SECOND_DIE_WANTED)

    def _finished_by(self, press: DieKey | TotalKey | RollKey, at: float) -> KeyedRoll | None:
        if at < self._rest_until:
            raise Foul(Why.DICE_ARE_RESTING)
        state = self._table.state
        if not (self._half and isinstance(press, DieKey)):
            self._half_at = at
        match press:
            case DieKey(face) if len(self._half) + 1 < rules_of(state.edition).dice:
                self._half = (*self._half, face)
                self._has_nudged = False
                return None
            case DieKey(face):
                roll: Roll | None = Roll((*self._half, face))
            case TotalKey(total, is_double):
                roll = roll_of_total(state, total, is_double)
            case RollKey():
                roll = None
        self._half = ()
        self._rest_until = at + DICE_REST
        return KeyedRoll(roll, self._half_at)

    def _make_them_wait(self) -> Notice:
        for roll in self._line:
            roll.waiting = True
        try:
            require_no_question(self._table.state)
        except Foul as foul:
            return notice_of_waiting(foul)
        return notice_of_waiting(Foul(Why.EARLIER_ROLL_WAITS))
