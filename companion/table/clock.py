"""The clock of a timed game."""

from collections.abc import Callable

Now = Callable[[], float]  # monotonic seconds: a Pi's wall clock jumps


class PlayClock:
    """Counts seconds of play only, so time switched off or paused costs nothing."""

    def __init__(self, now: Now, elapsed: float = 0.0, paused: bool = False) -> None:
        self._now = now
        self._banked = elapsed
        self._since: float | None = None
        self.paused = paused

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> float:
        return self._banked + (0.0 if self._since is None else self._now() - self._since)

    def run(self, running: bool) -> None:
        if running != self.running:
            self._banked, self._since = self.elapsed, self._now() if running else None
