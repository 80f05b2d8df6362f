"""The clock of a timed game."""

from collections.abc import Callable

from companion.game.state import State

Now = Callable[[], float]  # monotonic seconds: a Pi's wall clock jumps


class PlayClock:
    """The seconds of play so far. Time that is spent paused or switched off costs nothing."""

    def __init__(self, now: Now, elapsed: float = 0.0, paused: bool = False) -> None:
        self.paused = paused
        self.saved = elapsed  # what the store was last told
        self._now = now
        self._banked = elapsed
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> float:
        if self._since is None:
            return self._banked
        return self._banked + self._now() - self._since

    def seconds_left(self, state: State) -> float | None:
        """What is left of a game's time. None if it has no clock."""
        if state.options.minutes is None:
            return None
        if state.time_up:
            return 0.0
        return max(0.0, state.clock_from + state.options.minutes * 60 - self.elapsed)

    def follow(self, state: State, is_attended: bool) -> None:
        """Run only while a timed game is really being played."""
        is_timed = state.options.minutes is not None and not state.over and not state.time_up
        should_run = is_timed and is_attended and not self.paused
        if should_run != self.running:
            self._banked = self.elapsed
            self._since = self._now() if should_run else None
