"""Mortgaging, lifting, and receiving a deed that is mortgaged."""

from companion.game.commands import Keep, Mortgage, Unmortgage
from companion.game.events import ChoiceClosed, ChoiceOpened, DeedMoved, MortgageChanged
from companion.game.state import BANK, Debt
from companion.refusal import Refusal
from companion.rules.common.money import move_money, open_charge
from companion.rules.decision import Decision


def mortgage(decision: Decision, command: Mortgage) -> None:
    position = command.space
    owner = decision.require_owner(position)
    if decision.state.deeds[position].mortgaged:
        raise Refusal(f"{decision.edition.names[position]} is mortgaged already")
    decision.require_unbuilt(position)
    decision.emit(MortgageChanged(position, True))
    move_money(decision, BANK, owner, decision.edition.spaces[position].mortgage, "mortgage", position)


def unmortgage(decision: Decision, command: Unmortgage) -> None:
    position = command.space
    owner, space = decision.require_owner(position), decision.edition.spaces[position]
    if not decision.state.deeds[position].mortgaged:
        raise Refusal(f"{decision.edition.names[position]} is not mortgaged")
    lift(decision, position)
    move_money(decision, owner, BANK, space.mortgage + space.interest, "mortgage", position)


def lift(decision: Decision, position: int) -> None:
    if position in decision.state.choices:
        decision.emit(ChoiceClosed(position))
    decision.emit(MortgageChanged(position, False))


def keep(decision: Decision, command: Keep) -> None:
    position = command.space
    owner, space = decision.require_owner(position), decision.edition.spaces[position]
    if position not in decision.state.choices:
        raise Refusal(f"There is no choice to make about {decision.edition.names[position]}")
    decision.emit(ChoiceClosed(position))
    if space.interest:
        working = f"10% of the {decision.edition.money(space.mortgage)} mortgage"
        open_charge(decision, Debt(owner, BANK, space.interest, "interest", position, working))


def hand_over_deed(decision: Decision, position: int, seat: int) -> None:
    decision.emit(DeedMoved(position, seat))
    if decision.state.deeds[position].mortgaged:
        decision.emit(ChoiceOpened(position))
