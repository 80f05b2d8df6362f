"""An award for every player, worked out from what really happened in a game."""

from collections import Counter, defaultdict
from typing import Literal, get_args

from msgspec import Struct

from companion.editions.kinds import has_shark
from companion.game import events as e
from companion.game.history import History
from companion.game.state import State
from companion.rules.common.standing_lines import StandingLines

# The most fun first. Each counts something, and goes to whoever has most of it.
Feat = Literal[
    "quickest", "swims", "treasure", "shouts", "jail", "kindness", "buildings", "doubles",
    "rent", "cards", "deeds", "visits", "laps", "steps",
]  # fmt: skip


class Award(Struct, frozen=True):
    """One player's. Whoever led at nothing still has their own count, and None is for having played."""

    seat: int
    feat: Feat | None
    count: int
    is_the_most: bool  # nobody had more
    is_shared: bool = False  # somebody had as many


def awards_of(history: History) -> tuple[Award, ...]:
    """By seat. No two are for one feat, while there are feats enough."""
    counts, seats = _counts(history), range(len(history.state.players))
    led = {seat: [feat for feat in get_args(Feat) if _leads(counts[feat], seat)] for seat in seats}
    given: dict[int, Feat | None] = {}
    least_choice_first = sorted(seats, key=lambda seat: len(led[seat]) or len(get_args(Feat)))
    for seat in least_choice_first:
        own = [feat for feat in get_args(Feat) if counts[feat][seat] > 0]
        unused = (feat for feat in (*led[seat], *own) if feat not in given.values())
        given[seat] = next(unused, next(iter(own), None))
    return tuple(_award(counts, seat, given[seat]) for seat in seats)


def _leads(count: Counter[int], seat: int) -> bool:
    return 0 < count[seat] == max(count.values())


def _award(counts: dict[Feat, Counter[int]], seat: int, feat: Feat | None) -> Award:
    if feat is None:
        return Award(seat, None, 0, is_the_most=False)
    count = counts[feat]
    return Award(seat, feat, count[seat], _leads(count, seat), list(count.values()).count(count[seat]) > 1)


def _counts(history: History) -> dict[Feat, Counter[int]]:
    """What was undone, corrected or reversed does not count."""
    counts: dict[Feat, Counter[int]] = defaultdict(Counter)
    steps = history.steps_that_stand()
    lines = StandingLines(steps) if history.state.reversed_lines else None
    for step in steps:
        for state, event in step.events_in_turn():
            is_reversed = isinstance(event, e.MoneyMoved) and lines and not lines.is_in_force(step.number)
            for feat, who, amount in () if is_reversed else _feats(state, event):
                if isinstance(who, int):
                    counts[feat][who] += amount
    counts["deeds"] = Counter(deed.owner for deed in history.state.deeds if deed.owner is not None)
    shouts = sorted((shout.milliseconds, shout.seat) for step in steps for shout in step.action.shouts)
    quickest = [seat for time, seat in shouts if time == shouts[0][0]]
    counts["quickest"] = Counter(set(quickest) if len(set(quickest)) == 1 else ())
    return counts


def _feats(state: State, event: e.Event) -> list[tuple[Feat, object, int]]:
    match event:
        case e.Rolled(seat, dice, total):
            is_a_double = len(dice) == 2 and dice[0] == dice[1]
            return [("steps", seat, sum(dice) or total or 0), ("doubles", seat, int(is_a_double))]
        case e.MoneyMoved(payer, payee, amount, "rent"):
            return [("rent", payee, amount), ("visits", payer, 1)]
        case e.MoneyMoved(payee=payee, amount=amount, cause="pot"):
            return [("treasure", payee, amount)]
        case e.MoneyMoved(payee=payee, cause="salary"):
            return [("laps", payee, 1)]
        case e.ChargeOpened(debt) if debt.cause == "fine" and has_shark(state.edition):
            return [("swims", debt.payer, 1)]
        case e.ClaimClosed(index, "claimed"):
            return [("shouts", state.claims[index].payee, 1)]
        case e.ChargeClosed(index, "forgiven"):
            return [("kindness", state.charges[index].payee, 1)]
        case e.JailChanged(seat, True) if not state.players[seat].in_jail:
            return [("jail", seat, 1)]
        case e.BuildingsChanged(space, buildings) if buildings > state.deeds[space].buildings:
            return [("buildings", state.deeds[space].owner, 1)]
        case e.CardDrawn(seat):
            return [("cards", seat, 1)]
    return []
