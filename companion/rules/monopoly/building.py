"""Houses and hotels go up and come down evenly, from the bank's stock."""

from contextlib import suppress
from functools import partial

from companion.editions.model import HOTEL
from companion.game.commands import Build, Sell, SellDown, SetBuildings
from companion.game.events import BuildingsChanged
from companion.game.fouls import Foul, Why
from companion.game.state import BANK, State
from companion.refusal import Refusal, is_refused
from companion.rules.common.money import move_money
from companion.rules.rule_set import Contest, Decision


def _require_ground(state: State, position: int) -> None:
    """Refuse a site unless its whole group has one owner and no mortgage."""
    edition = state.edition
    if not edition.spaces[position].house_cost:
        raise Foul(Why.NOT_A_SITE, state, space=position)
    if not state.has_whole_group(position):
        raise Foul(Why.NEEDS_WHOLE_GROUP, state, space=position)
    for mate in edition.group_mates(position):
        if state.deeds[mate].mortgaged:
            raise Foul(Why.UNMORTGAGE_FIRST, state, space=mate)


def _next_piece(state: State, position: int) -> int:
    """What the site would have with one more building."""
    _require_ground(state, position)
    edition, level = state.edition, state.level(position)
    if state.deeds[position].buildings == HOTEL:
        raise Foul(Why.HAS_ITS_HOTEL, state, space=position)
    for mate in edition.group_mates(position):
        if state.level(mate) < level:
            raise Foul(Why.BUILD_EVENLY, state, space=mate)
    return HOTEL if level == state.most_houses else level + 1


def contest(state: State, position: int) -> Contest | None:
    """Who could place the piece that this site needs next, if that is two players or more."""
    pieces = {}
    for site in state.edition.deeds:
        with suppress(Refusal):
            pieces[site] = _next_piece(state, site) == HOTEL
    if position not in pieces or state.stock is None:
        return None
    is_hotel = pieces[position]
    sites = tuple(site for site in pieces if pieces[site] == is_hotel)
    owners = sorted({state.owner_of(site) for site in sites})
    if len(owners) < 2:
        return None
    houses, hotels = state.stock
    if is_hotel:
        is_short = 0 < hotels < len(sites)
    else:
        mates = {mate for site in sites for mate in state.edition.group_mates(site)}
        is_short = 0 < houses < sum(state.most_houses - state.level(mate) for mate in mates)
    return Contest(
        sites={owner: tuple(site for site in sites if state.owner_of(site) == owner) for owner in owners},
        least=min(state.edition.spaces[site].house_cost for site in sites),
        is_hotel=is_hotel,
        is_short=is_short,
    )


def build(decision: Decision, command: Build) -> None:
    state, position = decision.state, command.space
    owner, buildings = decision.require_owner(position), _next_piece(state, position)
    if charges := state.charges_of(owner):
        raise Foul(Why.PAY_BEFORE_BUILDING, state, who=owner, amount=charges[0].amount)
    decision.emit(BuildingsChanged(position, buildings, command.bid))
    decision.require_stock()
    if command.bid is None:
        move_money(decision, owner, BANK, decision.edition.spaces[position].house_cost, "building", position)
        return
    rivals = contest(state, position)
    if rivals is None:
        raise Foul(Why.BUILDING_NOT_AUCTIONED, state)
    if command.bid < rivals.least:
        raise Foul(Why.BID_TOO_LOW, state, limit=rivals.least)
    move_money(decision, owner, BANK, command.bid, "building", position)


def sell(decision: Decision, command: Sell) -> None:
    state, position = decision.state, command.space
    decision.require_owner(position)
    if not state.level(position):
        raise Foul(Why.NO_BUILDINGS, state, space=position)
    for mate in decision.edition.group_mates(position):
        if state.level(mate) > state.level(position):
            raise Foul(Why.SELL_EVENLY, state, space=mate)
    sell_to(decision, position, state.level(position) - 1)
    decision.require_stock(Why.CANNOT_BREAK_HOTEL)


def sell_down(decision: Decision, command: SellDown) -> None:
    state = decision.state
    decision.require_owner(command.space)
    if not 0 <= command.houses <= state.most_houses:
        raise Foul(Why.NO_SUCH_HOUSE_COUNT, state, most=state.most_houses)
    sites = decision.edition.group_mates(command.space)
    above = [site for site in sites if state.level(site) > command.houses]
    if not above:
        raise Foul(Why.NOTHING_TO_SELL_DOWN, state, space=command.space)
    for site in above:
        sell_to(decision, site, command.houses)
    decision.require_stock(Why.SELL_FURTHER_DOWN)


def smallest_sale(decision: Decision, position: int) -> Sell | SellDown:
    """One building. But if the bank cannot break a hotel, the whole colour comes down as little as it can."""
    state = decision.state
    is_hotel = state.deeds[position].buildings == HOTEL
    if is_hotel and is_refused(lambda: sell(Decision(decision.rules, state), Sell(position))):
        for houses in range(state.most_houses, -1, -1):
            sale = SellDown(position, houses)
            if not is_refused(partial(sell_down, Decision(decision.rules, state), sale)):
                return sale
    return Sell(position)


def sale_price(state: State, position: int, houses: int = 0) -> int:
    """Half the printed price of each building above that many houses."""
    return (state.level(position) - houses) * (state.edition.spaces[position].house_cost // 2)


def sell_to(decision: Decision, position: int, houses: int) -> None:
    price = sale_price(decision.state, position, houses)
    decision.emit(BuildingsChanged(position, houses))
    move_money(decision, BANK, decision.require_owner(position), price, "building", position)


def set_buildings(decision: Decision, command: SetBuildings) -> None:
    state, position = decision.state, decision.require_deed(command.space)
    if command.buildings == state.deeds[position].buildings:
        return
    if command.buildings not in (*range(state.most_houses + 1), HOTEL):
        raise Foul(Why.NO_SUCH_BUILDINGS, state, most=state.most_houses)
    _require_ground(state, position)
    decision.emit(BuildingsChanged(position, command.buildings))
    decision.require_stock()


def require_no_buildings(state: State, space: int) -> None:
    if state.is_built_on(space):
        raise Foul(Why.REMOVE_BUILDINGS_FIRST, state, space=space)
