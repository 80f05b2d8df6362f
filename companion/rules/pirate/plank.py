"""The Walk the Plank cards that only this game has."""

from companion.game.commands import PlayCard
from companion.game.events import DeedMoved
from companion.game.state import BANK, Debt
from companion.rules.common import cards
from companion.rules.common.money import open_charge
from companion.rules.decision import Decision
from companion.rules.fouls import Foul, Why
from companion.rules.pirate.skulls import has_skull
from companion.rules.pirate.spaces import go_to_shark_bait
from companion.rules.rule_set import CardEffect


def _no_bones(decision: Decision, drawer: int, card: PlayCard) -> None:
    """The drawer stays put and takes one pirate of the card's colour."""
    state, edition, position = decision.state, decision.edition, decision.require_deed(card.space)
    if not has_skull(decision, drawer):
        return
    owner, price = state.deeds[position].owner, edition.spaces[position].price
    if owner is None:
        open_charge(decision, Debt(drawer, BANK, price, "purchase", position))
    elif state.has_whole_group(position):
        raise Foul(Why.PAIR_IS_SAFE, state, who=owner, space=position)
    elif owner == drawer:
        raise Foul(Why.PICK_THE_OTHER, state, space=position)
    elif state.options.takeover == "free":
        decision.emit(DeedMoved(position, drawer))
    else:
        payee = owner if state.options.takeover == "owner" else BANK
        open_charge(decision, Debt(drawer, payee, price, "takeover", position))


def _shark_bait(decision: Decision, drawer: int, _: PlayCard) -> None:
    go_to_shark_bait(decision, drawer, None)


CARDS = {"no-bones": CardEffect(_no_bones, ("deed",)), "jail": CardEffect(_shark_bait), **cards.CARDS}
