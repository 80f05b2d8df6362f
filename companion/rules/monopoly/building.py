"""Houses and hotels go up and come down evenly, from the bank's stock."""

from contextlib import suppress

from companion.editions.model import HOTEL
from companion.game.commands import Build, Sell, SellDown
from companion.game.events import BuildingsChanged
from companion.game.state import BANK, State
from companion.refusal import Refusal
from companion.rules.common.money import move_money
from companion.rules.decision import Decision
from companion.rules.rule_set import Contest


def require_site(state: State, position: int) -> None:
    if not state.edition.spaces[position].house_cost:
        raise Refusal(f"Nothing can be built on {state.edition.names[position]}")


def require_ground(state: State, position: int) -> None:
    """Buildings stand only on a whole group with no mortgage."""
    edition = state.edition
    require_site(state, position)
    if not state.has_whole_group(position):
        raise Refusal(f"You need {edition.whole_group(position)} before you can build")
    for mate in edition.group_mates(position):
        if state.deeds[mate].mortgaged:
            raise Refusal(f"Lift the mortgage on {edition.names[mate]} first")


def require_stock(decision: Decision, advice: str = "") -> None:
    """Refuse what has just been done if it took more pieces than the bank had."""
    houses, hotels = decision.state.stock or (0, 0)
    if min(houses, hotels) < 0:
        words = decision.edition.words
        raise Refusal(f"The bank does not have enough {words.houses if houses < 0 else words.hotels}{advice}")


def _next_piece(state: State, position: int) -> int:
    """What the site would have with one more building."""
    require_ground(state, position)
    edition, level = state.edition, state.level(position)
    if state.deeds[position].buildings == HOTEL:
        raise Refusal(f"{edition.names[position]} has its {edition.words.hotel} already")
    for mate in edition.group_mates(position):
        if state.level(mate) < level:
            raise Refusal(f"Build on {edition.names[mate]} first")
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
    if len({state.deeds[site].owner for site in sites}) < 2:
        return None
    least = min(state.edition.spaces[site].house_cost for site in sites)
    mates = {mate for site in sites for mate in state.edition.group_mates(site)}
    room = len(sites) if is_hotel else sum(state.most_houses - state.level(mate) for mate in mates)
    return Contest(sites, least, is_hotel, is_short=0 < state.stock[is_hotel] < room)


def build(decision: Decision, command: Build) -> None:
    state, position = decision.state, command.space
    owner, buildings = decision.require_owner(position), _next_piece(state, position)
    if charges := state.charges_of(owner):
        raise Refusal(
            f"{state.name(owner)} must pay {decision.edition.money(charges[0].amount)} before building"
        )
    decision.emit(BuildingsChanged(position, buildings, command.bid))
    require_stock(decision)
    if command.bid is None:
        move_money(decision, owner, BANK, decision.edition.spaces[position].house_cost, "building", position)
        return
    rivals = contest(state, position)
    if rivals is None:
        raise Refusal("Nobody else could place that building, or the bank has plenty, so it is not auctioned")
    if command.bid < rivals.least:
        raise Refusal(f"The bidding starts at {decision.edition.money(rivals.least)}")
    move_money(decision, owner, BANK, command.bid, "building", position)


def sell(decision: Decision, command: Sell) -> None:
    state, position = decision.state, command.space
    decision.require_owner(position)
    if not state.level(position):
        raise Refusal(f"{decision.edition.names[position]} has no buildings")
    for mate in decision.edition.group_mates(position):
        if state.level(mate) > state.level(position):
            raise Refusal(f"Sell from {decision.edition.names[mate]} first")
    sell_to(decision, position, state.level(position) - 1)
    require_stock(
        decision, f" to swap for a {decision.edition.words.hotel}. Sell the whole colour down instead"
    )


def sell_down(decision: Decision, command: SellDown) -> None:
    state = decision.state
    decision.require_owner(command.space)
    if not 0 <= command.houses <= state.most_houses:
        raise Refusal(f"A site has 0 to {state.most_houses} {decision.edition.words.houses}")
    above = [
        site for site in decision.edition.group_mates(command.space) if state.level(site) > command.houses
    ]
    if not above:
        raise Refusal(
            f"The {decision.edition.group_at(command.space).plural} have nothing to sell down to that"
        )
    for site in above:
        sell_to(decision, site, command.houses)
    require_stock(decision, ". Sell further down")


def sale_price(state: State, position: int, houses: int = 0) -> int:
    """Half the printed price of each building above that many houses."""
    return (state.level(position) - houses) * (state.edition.spaces[position].house_cost // 2)


def sell_to(decision: Decision, position: int, houses: int) -> None:
    price = sale_price(decision.state, position, houses)
    decision.emit(BuildingsChanged(position, houses))
    move_money(decision, BANK, decision.require_owner(position), price, "building", position)
