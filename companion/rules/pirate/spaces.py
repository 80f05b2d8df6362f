"""What each space does."""

from companion.editions.model import Edition
from companion.game.events import CardDrawn, PawnMoved
from companion.game.state import BANK, POT, Debt, State
from companion.rules.common.money import collect_pot, open_charge, open_rent
from companion.rules.common.turns import pass_turn, walk
from companion.rules.decision import Decision
from companion.rules.pirate.skulls import has_skull
from companion.rules.rule_set import RentLine


def move(decision: Decision, seat: int, dice: tuple[int, ...], steps: int) -> None:
    pass_turn(decision, seat)
    walk(decision, seat, steps)
    resolve(decision, seat, sum(dice))


def resolve(decision: Decision, seat: int, dice: int | None) -> None:
    position = decision.state.players[seat].position
    space = decision.edition.spaces[position]
    match space.kind:
        case "pirate":
            _meet_pirate(decision, seat, position)
        case "booty":
            open_charge(decision, Debt(seat, POT, space.price, "tax", position))
        case "free_treasure":
            collect_pot(decision, seat)
        case "go_to_shark_bait":
            go_to_shark_bait(decision, seat, position)
        case "plank":
            decision.emit(CardDrawn(seat, position))


def rent(state: State, position: int) -> int:
    """What a visitor owes: the price, doubled when the owner has both of the colour."""
    return state.edition.spaces[position].price * (2 if state.has_whole_group(position) else 1)


def rent_lines(state: State, position: int) -> list[RentLine]:
    edition, pair = state.edition, state.has_whole_group(position)
    price = edition.spaces[position].price
    return [
        RentLine("Rent", edition.money(price), not pair),
        RentLine(f"With {edition.whole_group(position)}", edition.money(2 * price), pair),
    ]


def _meet_pirate(decision: Decision, seat: int, position: int) -> None:
    state, edition = decision.state, decision.edition
    owner, price = state.deeds[position].owner, edition.spaces[position].price
    if owner is None:
        if has_skull(decision, seat):
            open_charge(decision, Debt(seat, BANK, price, "purchase", position))
    elif owner != seat:
        working = f"Rent for {edition.names[position]} is its price, {edition.money(price)}"
        if state.has_whole_group(position):
            working = f"{edition.money(price)} × 2 for {edition.whole_group(position)}"
        open_rent(decision, Debt(seat, owner, rent(state, position), "rent", position, working))


def go_to_shark_bait(decision: Decision, seat: int, sent_from: int | None) -> None:
    """No salary on the way. On a board that has lost its Shark Bait, the pawn stays and still pays."""
    edition, here = decision.edition, decision.state.players[seat].position
    priced_at = edition.next_of_kind("go_to_shark_bait", here) if sent_from is None else sent_from
    fine = edition.kinds["go_to_shark_bait"].price if priced_at is None else edition.spaces[priced_at].price
    shark_bait = edition.next_of_kind("shark_bait", here)
    if shark_bait is not None:
        decision.emit(PawnMoved(seat, shark_bait))
    open_charge(decision, Debt(seat, BANK, fine, "fine", shark_bait))


def board_problems(edition: Edition) -> list[str]:
    """What looks unfinished on a board. None of it stops play."""
    problems = []
    for group, members in edition.members.items():
        if len(members) != 2:
            count = (
                f"only one {edition.words.deed}"
                if len(members) == 1
                else f"{len(members)} {edition.words.deeds}"
            )
            problems.append(f"{edition.groups[group].name} has {count}")
    return [*problems, *edition.lacks("shark_bait", "free_treasure")]
