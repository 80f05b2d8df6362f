"""Raise it for me: the sales and mortgages that find the cash and give up the least rent.

Each group offers some ways to raise money, and one way is picked from each: a knapsack.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from companion.editions.model import HOTEL
from companion.game.commands import Command, Mortgage, RaiseCash, Sell, SellDown
from companion.game.fouls import Foul, Why
from companion.game.questions import payment_due
from companion.game.state import State
from companion.rules.monopoly.rent import usual_rent
from companion.rules.rule_set import Decision

_MOST_TO_COMBINE = 4  # in a larger group, deeds are mortgaged in board order


class Way(Struct, frozen=True):
    """Some sales and mortgages, with what they raise and what they give up."""

    steps: tuple[Command, ...] = ()
    cash: int = 0
    rent_lost: int = 0
    houses_taken: int = 0  # from the bank, in the end; negative if they go back
    houses_needed: int = 0  # at the worst moment, when hotels are broken

    def then(self, other: "Way") -> "Way":
        return Way(
            self.steps + other.steps,
            self.cash + other.cash,
            self.rent_lost + other.rent_lost,
            self.houses_taken + other.houses_taken,
            max(self.houses_needed, self.houses_taken + other.houses_needed),
        )


def raise_cash(decision: Decision, command: RaiseCash) -> None:
    short = _goal(decision, command.seat) - decision.state.players[command.seat].cash
    if short <= 0:
        raise Foul(Why.HAS_ENOUGH_CASH, decision.state, who=command.seat)
    for step in _best_way(decision, command.seat, short).steps:
        decision.rules.handlers[type(step)](decision, step)


def _goal(decision: Decision, seat: int) -> int:
    """The cash to raise: all of a seat's charges if it can, or else just what is due next."""
    state = decision.state
    due = payment_due(state, seat)
    if due is None:
        raise Foul(Why.NOTHING_TO_RAISE_FOR, state, who=seat)
    most = decision.rules.can_raise(state, seat)
    owed = decision.rules.least_to_pay(state, due.debt)
    if owed > most:
        raise Foul(Why.CANNOT_RAISE_IT, state, who=seat, amount=owed, limit=most)
    everything = sum(decision.rules.least_to_pay(state, charge) for charge in state.charges_of(seat))
    return everything if 0 < everything <= most else owed


def _best_way(decision: Decision, seat: int, short: int) -> Way:
    state = decision.state
    stock = state.stock[0] if state.stock else None
    members = state.edition.members.values()
    groups = [tuple(site for site in sites if state.deeds[site].owner == seat) for sites in members]
    # Hotels come last, so that they can be broken with the houses that the other groups give back.
    groups.sort(key=lambda sites: any(state.deeds[p].buildings == HOTEL for p in sites))
    scratch = Decision(decision.rules, replace(state, options=replace(state.options, building_limit=False)))
    plans = [Way()]
    for sites in filter(None, groups):
        ways = list(_ways(scratch, seat, sites))
        joined = (plan.then(way) for plan in plans for way in ways)
        plans = _worth_keeping([p for p in joined if stock is None or p.houses_needed <= stock], short)
    return min((plan for plan in plans if plan.cash >= short), key=_cost)


def _cost(way: Way) -> tuple[int, int, int]:
    return way.rent_lost, way.cash, len(way.steps)


def _worth_keeping(plans: list[Way], short: int) -> list[Way]:
    """Drop a plan when a cheaper one raises as much and leaves the bank the same houses."""
    kept, richest = [], dict[int, int]()
    for plan in sorted(plans, key=_cost):
        if min(plan.cash, short) > richest.get(plan.houses_taken, -1):
            richest[plan.houses_taken] = min(plan.cash, short)
            kept.append(plan)
    return kept


def _ways(scratch: Decision, seat: int, sites: tuple[int, ...]) -> Iterator[Way]:
    """Sell down to some level and then one by one; or sell everything and mortgage some."""
    start = scratch.state
    top = max(map(start.level, sites))
    for level in range(top, -1, -1):
        way, state = Way(), start
        if level < top:
            way, state = _take(scratch, start, seat, SellDown(sites[0], level))
        yield way
        if level:
            for _ in range(sum(state.level(site) == level for site in sites) - 1):
                sales = [_take(scratch, state, seat, Sell(s)) for s in sites if state.level(s) == level]
                sale, state = min(sales, key=lambda pair: pair[0].rent_lost)
                way = way.then(sale)
                yield way
    free = [_take(scratch, state, seat, Mortgage(s))[0] for s in sites if not state.deeds[s].mortgaged]
    for count in range(1, len(free) + 1):
        for mortgages in combinations(free if len(free) <= _MOST_TO_COMBINE else free[:count], count):
            yield reduce(Way.then, mortgages, way)


def _take(scratch: Decision, before: State, seat: int, step: Sell | SellDown | Mortgage) -> tuple[Way, State]:
    decision = Decision(scratch.rules, before)
    decision.rules.handlers[type(step)](decision, step)
    after, sites = decision.state, before.edition.group_mates(step.space)
    lost = sum(usual_rent(before, site) - usual_rent(after, site) for site in sites)
    houses = sum(after.deeds[s].buildings % HOTEL - before.deeds[s].buildings % HOTEL for s in sites)
    cash = after.players[seat].cash - before.players[seat].cash
    return Way((step,), cash, lost, houses, max(0, houses)), after
