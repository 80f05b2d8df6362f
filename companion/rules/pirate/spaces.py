"""What each space does."""

from companion.game.events import PawnMoved
from companion.game.state import BANK, POT, Debt
from companion.game.working import PriceRent, WholeColourRent
from companion.rules.common.decks import draw_card
from companion.rules.common.money import collect_pot, open_charge, open_rent
from companion.rules.decision import Decision
from companion.rules.pirate.skulls import has_skull


def resolve(decision: Decision, seat: int) -> None:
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
            draw_card(decision, seat, position)


def _meet_pirate(decision: Decision, seat: int, position: int) -> None:
    state, edition = decision.state, decision.edition
    owner, price = state.deeds[position].owner, edition.spaces[position].price
    if owner is None:
        if has_skull(decision, seat):
            open_charge(decision, Debt(seat, BANK, price, "purchase", position))
    elif owner != seat:
        if state.has_whole_group(position):
            rent = Debt(seat, owner, 2 * price, "rent", position, basis=WholeColourRent(price))
        else:
            rent = Debt(seat, owner, price, "rent", position, basis=PriceRent())
        open_rent(decision, rent)


def go_to_shark_bait(decision: Decision, seat: int, sent_from: int | None) -> None:
    """Send a pawn there, with no salary. On a board that has no Shark Bait, it stays and still pays."""
    edition, here = decision.edition, decision.state.players[seat].position
    priced_at = edition.next_of_kind("go_to_shark_bait", here) if sent_from is None else sent_from
    fine = edition.kinds["go_to_shark_bait"].price if priced_at is None else edition.spaces[priced_at].price
    shark_bait = edition.next_of_kind("shark_bait", here)
    if shark_bait is not None:
        decision.emit(PawnMoved(seat, shark_bait))
    open_charge(decision, Debt(seat, BANK, fine, "fine", shark_bait))
