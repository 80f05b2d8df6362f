"""Die keys become rolls: half entered, then finished and in line to be played."""

from collections import deque

from msgspec import Struct

REST = 0.7  # after a finished roll, so that a bouncing finger does not roll for the next player
EXPIRY = 5.0  # of a half-entered roll
MAX_IN_LINE = 3


class KeyedRoll(Struct):
    dice: tuple[int, ...] | None  # None if the app is to roll; drawn late, so that nobody gets a peek
    at: float
    waiting: bool = False  # it met an open question, and now needs an OK


class DiceEntry:
    def __init__(self) -> None:
        self.half: tuple[int, ...] = ()
        self.line: deque[KeyedRoll] = deque()
        self._half_at = 0.0
        self._rest_until = float("-inf")

    @property
    def expires(self) -> float | None:
        return self._half_at + EXPIRY if self.half else None

    def expire(self, at: float) -> None:
        if self.expires is not None and at >= self.expires:
            self.half = ()

    def key(self, face: int | None, dice: int, at: float) -> KeyedRoll | None:
        """Take a die face, or None for ROLL. Returns the roll that this finishes."""
        self.expire(at)
        if at < self._rest_until:
            return None
        if not self.half or face is None:
            self._half_at = at
        faces = None if face is None else (*self.half, face)
        if faces is not None and len(faces) < dice:
            self.half = faces
            return None
        self.half, self._rest_until = (), at + REST
        return KeyedRoll(faces, self._half_at)

    def clear_newest(self) -> bool:
        """Take back the last thing keyed, if it has not been played."""
        if self.half:
            self.half = ()
        elif self.line:
            self.line.pop()
        else:
            return False
        return True
