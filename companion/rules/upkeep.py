"""What an owner can do with their deeds just now, for a screen to lead with."""

from functools import partial

from companion.editions.model import HOTEL
from companion.game import commands as c
from companion.game.questions import payment_due
from companion.game.state import State
from companion.refusal import is_refused
from companion.rules.referee import decide, knows


def house_on_each(state: State, site: int) -> c.Together:
    """One more building on every site of a colour that has room, the barest first."""
    sites = sorted(state.edition.group_mates(site), key=state.level)
    with_room = [each for each in sites if state.deeds[each].buildings != HOTEL]
    return c.Together(tuple(map(c.Build, with_room or sites)))


def whole_colours(state: State, seat: int) -> list[int]:
    """The first site of each colour that a seat could build on."""
    firsts = (sites[0] for sites in state.edition.members.values())
    return [
        site
        for site in firsts
        if state.deeds[site].owner == seat
        and state.edition.spaces[site].house_cost
        and state.has_whole_group(site)
    ]


def can_build(state: State, seat: int) -> bool:
    barest = (min(state.edition.group_mates(site), key=state.level) for site in whole_colours(state, seat))
    return any(not is_refused(partial(decide, state, c.Build(site))) for site in barest)


def likely_job(state: State, seat: int) -> type[c.Build | c.Sell | c.Mortgage | c.Unmortgage] | None:
    """What an owner has most likely come to their deeds for. None if it is only to look."""
    if state.over or not knows(state.edition, c.Build):
        return None
    held, cash = state.deeds_of(seat), state.players[seat].cash
    due = payment_due(state, seat)
    if due and due.debt.amount > cash:
        is_all_built_on = all(state.is_built_on(deed) or state.deeds[deed].mortgaged for deed in held)
        return c.Sell if is_all_built_on else c.Mortgage
    if can_build(state, seat):
        return c.Build
    if any(
        not is_refused(partial(decide, state, c.Unmortgage(deed)))
        for deed in held
        if state.deeds[deed].mortgaged
    ):
        return c.Unmortgage
    return None
