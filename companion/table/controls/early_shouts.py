"""The timing of shouts. An owner sees the landing before anyone keys the die, so an early press counts."""

EARLY = 3.0  # how long a press waits for its roll, and how long one that found nothing blocks the next
ECHO = 1.0  # an excited second press just after a claim is neither early nor hammering


class EarlyShouts:
    """When each seat last shouted early, shouted at nothing, and claimed."""

    def __init__(self) -> None:
        self._early: dict[int, float] = {}
        self._empty: dict[int, float] = {}
        self._claimed: dict[int, float] = {}

    def is_echo(self, seat: int, at: float) -> bool:
        return seat in self._claimed and at - self._claimed[seat] < ECHO

    def is_resting(self, seat: int, at: float) -> bool:
        return seat in self._empty and at - self._empty[seat] < EARLY

    def found_nothing(self, seat: int, at: float) -> None:
        """Note a shout with no claim. A repeat starts the rest again, or hammering would always count."""
        if not self.is_resting(seat, at):
            self._early[seat] = at
        self._empty[seat] = at

    def was_early(self, seat: int, keyed_at: float) -> bool:
        return seat in self._early and self._early[seat] >= keyed_at - EARLY

    def claimed(self, seat: int, at: float) -> None:
        self._claimed[seat] = at
        self._early.pop(seat, None)
        self._empty.pop(seat, None)

    def landing_is_over(self) -> None:
        """Forget the early shouts, which are for one landing only."""
        self._early.clear()
