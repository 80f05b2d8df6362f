"""Every deed held uses one of its owner's skulls."""

from companion.game.events import Explained
from companion.game.state import State
from companion.rules.decision import Decision
from companion.rules.fouls import Foul, Why

SKULLS = 6


def skulls_left(state: State, seat: int) -> int:
    """How many skulls a player has spare. A deed still to be paid for already has its skull."""
    skulls = SKULLS * 2 if len(state.players) == 2 else SKULLS  # two players take two colours each
    buying = sum(charge.buys_deed and charge.payer == seat for charge in state.charges)
    return max(0, skulls - len(state.deeds_of(seat)) - buying)  # a third player leaves some with too many


def has_skull(decision: Decision, seat: int) -> bool:
    """Whether a player can take a deed. If not, the ledger says why nothing happened."""
    if skulls_left(decision.state, seat):
        return True
    decision.emit(Explained("no-marker", seat))
    return False


def check_owner(state: State, space: int, owner: int | None) -> None:
    if owner is not None and not skulls_left(state, owner):
        raise Foul(Why.NO_MARKER_LEFT, state, who=owner, space=space)
