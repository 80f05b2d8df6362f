"""What a player's deeds and buildings are worth: at the end, and to the bank in a hurry."""

from companion.rules.monopoly.building import sale_price
from companion.state import State


def holdings(state: State, seat: int) -> dict[str, int]:
    deeds = [(state.edition.spaces[p], state.deeds[p], state.level(p)) for p in state.deeds_of(seat)]
    return {
        "deeds": sum(space.price for space, deed, _ in deeds if not deed.mortgaged),
        "mortgaged": sum(space.price // 2 for space, deed, _ in deeds if deed.mortgaged),
        "buildings": sum(space.house_cost * level for space, _, level in deeds),
    }


def can_sell(state: State, seat: int) -> int:
    return sum(
        sale_price(state, position) + state.edition.spaces[position].mortgage
        for position in state.deeds_of(seat)
        if not state.deeds[position].mortgaged
    )
