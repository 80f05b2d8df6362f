"""How a game begins."""

from companion.editions.model import Edition, Record
from companion.game.events import Event, apply_all
from companion.game.state import Options, State


class NewGame(Record, frozen=True):
    """The choices that a game starts from."""

    edition: str
    names: tuple[str, ...]
    options: Options = Options()
    starter: int = 0
    hands: tuple[tuple[int, ...], ...] | None = None  # a real deal, seat by seat
    piles: dict[str, tuple[int, ...]] | None = None  # a shuffle to repeat, deck by deck
    young: int | None = None  # the seat of a young banker, whose rent is automatic


class Opening(Record, frozen=True):
    """A game before its first action: the first thing stored, and as far back as undo goes."""

    edition: Edition
    options: Options
    names: tuple[str, ...]
    events: tuple[Event, ...]

    def state(self) -> State:
        return apply_all(State.fresh(self.edition, self.options, self.names), self.events)
