"""The story of a game: how everyone's worth went, and the rents worth talking about."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from companion.game.events import ClaimClosed, ClaimOpened, MoneyMoved, Rolled
from companion.game.history import History
from companion.game.state import State
from companion.rules.common.standing_lines import StandingLines
from companion.rules.referee import rules_of
from companion.store.progress import SavedGame
from companion.text.names import fold

MOST_POINTS = 120


class Highlights(Struct, frozen=True):
    """The figures that a game's story is told with."""

    turns: int
    worths: list[tuple[int, ...]]  # everyone's, at evenly spread turns from the start to now
    best_deed: tuple[str, int] | None
    biggest_rent: tuple[MoneyMoved, str] | None
    forgotten: tuple[int, ...]  # by seat


def highlights(history: History) -> Highlights:
    states: list[State] = []
    rents: list[tuple[MoneyMoved, str]] = []
    forgotten = [0] * len(history.state.players)
    steps = history.steps_that_stand()
    lines = StandingLines(steps) if history.state.reversed_lines else None
    for step in steps:
        claims = list(step.base.claims)
        is_paid = lines is None or lines.is_in_force(step.number)
        for event in step.action.events:
            match event:
                case Rolled():
                    states.append(step.base)
                case MoneyMoved(cause="rent", space=int(space)) if is_paid:
                    rents.append((event, step.after.edition.shown_names[space]))
                case ClaimOpened(debt):
                    claims.append(debt)
                case ClaimClosed(index, how):
                    claim = claims.pop(index)
                    if how == "lapsed" and isinstance(claim.payee, int):
                        forgotten[claim.payee] += claim.amount
    turns, earned = len(states), Counter[str]()
    for rent, name in rents:
        earned[name] += rent.amount
    states = [*(states or [history.start]), history.state]
    points = min(MOST_POINTS, len(states))
    shown = (states[point * (len(states) - 1) // (points - 1)] for point in range(points))
    worth = rules_of(history.state.edition).worth
    seats = range(len(forgotten))
    worths = [tuple(worth(state, seat) if seat in state.seats_in else 0 for seat in seats) for state in shown]
    biggest = max(rents, key=lambda rent: rent[0].amount, default=None)
    return Highlights(turns, worths, next(iter(earned.most_common(1)), None), biggest, tuple(forgotten))


def wins(games: Iterable[SavedGame]) -> list[tuple[str, int]]:
    """How many games each player has won, most first. A name is one player however it was spelt."""
    counts, spelt = Counter[str](), dict[str, str]()
    for name in (name for game in games for name in game.progress.winners):
        counts[spelt.setdefault(fold(name), name)] += 1
    return counts.most_common()
