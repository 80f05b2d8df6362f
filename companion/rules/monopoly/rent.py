"""What a visitor owes."""

from companion.editions.model import HOTEL
from companion.game.events import Noted
from companion.game.state import Debt, State
from companion.rules.common.money import open_rent
from companion.rules.decision import Decision, NeedsDice
from companion.rules.rule_set import RentLine

NEAREST_UTILITY_RATE = 10
AVERAGE_ROLL = 7


def _held(state: State, position: int) -> int:
    """How many of a transport's or a utility's kind its owner holds, mortgaged or not."""
    owner = state.deeds[position].owner
    held = sum(state.deeds[mate].owner == owner for mate in state.edition.group_mates(position))
    return 1 if owner is None else min(held, len(state.edition.spaces[position].rents))


def rent(state: State, position: int, dice: int = AVERAGE_ROLL) -> tuple[int, str]:
    """The rent, and the sum behind it. It is doubled on an unbuilt site of a complete group."""
    edition, space, deed = state.edition, state.edition.spaces[position], state.deeds[position]
    if deed.mortgaged:
        return 0, ""
    if space.kind == "site":
        amount = space.rents[deed.buildings]
        if deed.buildings:
            return amount, f"The rent with {edition.buildings(deed.buildings)} is {edition.money(amount)}"
        if state.has_whole_group(position):
            return 2 * amount, f"{edition.money(amount)} × 2 for {edition.whole_group(position)}"
        return amount, f"The rent for {edition.names[position]} is {edition.money(amount)}"
    held = _held(state, position)
    figure, owned = space.rents[held - 1], _count(state, position, held)
    if space.kind == "utility":
        return figure * dice, f"{figure} × the roll of {dice}, for {owned}"
    return figure, f"{edition.money(figure)} for {owned}"


def _count(state: State, position: int, held: int) -> str:
    group = state.edition.group_at(position)
    return f"{held} {group.name.lower() if held == 1 else group.plural}"


def ask_rent(decision: Decision, seat: int, position: int, dice: int | None, nearest: bool) -> None:
    state, name = decision.state, decision.edition.names[position]
    owner, is_utility = decision.require_owner(position), decision.edition.spaces[position].kind == "utility"
    if owner == seat:
        return
    if state.deeds[position].mortgaged:
        decision.emit(Noted(f"{name} is mortgaged, so there is no rent"))
        return
    if state.players[owner].in_jail and not state.options.jail_rent:
        decision.emit(Noted(f"{state.name(owner)} is in jail, so there is no rent"))
        return
    if is_utility and dice is None:
        raise NeedsDice(f"The rent for {name} goes by the dice. Give their total, as dice=N")
    amount, working = rent(state, position, dice or 0)
    if nearest and is_utility:
        amount, working = NEAREST_UTILITY_RATE * (dice or 0), f"{NEAREST_UTILITY_RATE} × the roll of {dice}"
    elif nearest:
        amount, working = 2 * amount, f"{working}, × 2 for the card"
    open_rent(decision, Debt(seat, owner, amount, "rent", position, working))


def rent_lines(state: State, position: int) -> list[RentLine]:
    edition, space, deed = state.edition, state.edition.spaces[position], state.deeds[position]
    if space.kind != "site":
        show = "{} × roll".format if space.kind == "utility" else edition.money
        held = 0 if deed.mortgaged else _held(state, position)
        return [
            RentLine(_count(state, position, n), show(r), n == held) for n, r in enumerate(space.rents, 1)
        ]
    bare, whole = not (deed.buildings or deed.mortgaged), state.has_whole_group(position)
    return [
        RentLine("Rent", edition.money(space.rents[0]), bare and not whole),
        RentLine("Whole colour", edition.money(2 * space.rents[0]), bare and whole),
        *(
            RentLine(edition.buildings(built), edition.money(space.rents[built]), built == deed.buildings)
            for built in (*range(1, state.most_houses + 1), HOTEL)
        ),
    ]
