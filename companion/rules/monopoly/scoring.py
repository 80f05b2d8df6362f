"""What a player's deeds and buildings are worth: at the end, and to the bank in a hurry."""

from companion.game.state import State
from companion.rules.monopoly.building import sale_price
from companion.rules.rule_set import Holdings


def holdings(state: State, seat: int) -> Holdings:
    owned = state.deeds_of(seat)
    spaces = state.edition.spaces
    return Holdings(
        deeds=sum(spaces[p].price for p in owned if not state.deeds[p].mortgaged),
        mortgaged=sum(spaces[p].price // 2 for p in owned if state.deeds[p].mortgaged),
        buildings=sum(_paid_for_buildings(state, position) for position in owned),
    )


def _paid_for_buildings(state: State, position: int) -> int:
    """The printed price of each building on a site, or its bid if it was auctioned."""
    bids = state.deeds[position].bids
    at_printed_price = state.level(position) - len(bids)
    return at_printed_price * state.edition.spaces[position].house_cost + sum(bid.price for bid in bids)


def can_sell(state: State, seat: int) -> int:
    free = (deed for deed in state.deeds_of(seat) if not state.deeds[deed].mortgaged)
    return sum(sale_price(state, deed) + state.edition.spaces[deed].mortgage for deed in free)
