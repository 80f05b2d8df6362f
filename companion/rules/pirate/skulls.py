"""Every deed held uses one of its owner's skulls."""

from companion.game.events import DeedMoved, Noted
from companion.game.state import State
from companion.refusal import Refusal
from companion.rules.decision import Decision

SKULLS = 6
DEEDS_DEALT = 12


def skulls_left(state: State, seat: int) -> int:
    """Two players take two colours each. A deed still to be paid for already has its skull."""
    skulls = SKULLS * 2 if len(state.players) == 2 else SKULLS
    buying = sum(charge.buys_deed and charge.payer == seat for charge in state.charges)
    return skulls - len(state.deeds_of(seat)) - buying


def has_skull(decision: Decision, seat: int) -> bool:
    """Whether a player can take a deed. If not, the ledger says why nothing happened."""
    if skulls_left(decision.state, seat):
        return True
    decision.emit(Noted(f"{_none_left(decision.state, seat)}, so there is nothing to pay"))
    return False


def check_owner(state: State, space: int, owner: int | None) -> None:
    if owner is not None and not skulls_left(state, owner):
        raise Refusal(f"{_none_left(state, owner)} for {state.edition.names[space]}")


def _none_left(state: State, seat: int) -> str:
    return f"{state.name(seat)} has no {state.edition.words.marker} left"


def hand_size(state: State) -> int:
    return min(DEEDS_DEALT, len(state.edition.deeds)) // len(state.players)


def deal(decision: Decision, seat: int, space: int) -> None:
    decision.emit(DeedMoved(space, seat))
