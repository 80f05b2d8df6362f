"""Mortgaging, lifting, and receiving a deed that is mortgaged."""

from companion.game.commands import Keep, Mortgage, SetMortgaged, Unmortgage
from companion.game.events import ChoiceClosed, ChoiceOpened, DeedMoved, MortgageChanged
from companion.game.fouls import Foul, Why
from companion.game.state import BANK, Debt
from companion.game.working import Interest
from companion.rules.common.money import move_money, open_charge
from companion.rules.monopoly.building import require_no_buildings
from companion.rules.rule_set import Decision


def mortgage(decision: Decision, command: Mortgage) -> None:
    position = command.space
    owner = decision.require_owner(position)
    if decision.state.deeds[position].mortgaged:
        raise Foul(Why.ALREADY_MORTGAGED, decision.state, space=position)
    decision.require_unbuilt(position)
    decision.emit(MortgageChanged(position, True))
    move_money(decision, BANK, owner, decision.edition.spaces[position].mortgage, "mortgage", position)


def unmortgage(decision: Decision, command: Unmortgage) -> None:
    position = command.space
    owner, space = decision.require_owner(position), decision.edition.spaces[position]
    if not decision.state.deeds[position].mortgaged:
        raise Foul(Why.NOT_MORTGAGED, decision.state, space=position)
    _lift(decision, position)
    with_interest = space.mortgage + decision.edition.interest_on(position)
    move_money(decision, owner, BANK, with_interest, "mortgage", position)


def _lift(decision: Decision, position: int) -> None:
    if position in decision.state.choices:
        decision.emit(ChoiceClosed(position))
    decision.emit(MortgageChanged(position, False))


def keep(decision: Decision, command: Keep) -> None:
    position = command.space
    owner, space = decision.require_owner(position), decision.edition.spaces[position]
    if position not in decision.state.choices:
        raise Foul(Why.NO_MORTGAGE_CHOICE, decision.state, space=position)
    decision.emit(ChoiceClosed(position))
    if interest := decision.edition.interest_on(position):
        debt = Debt(owner, BANK, interest, "interest", position, basis=Interest(space.mortgage))
        open_charge(decision, debt)


def hand_over_deed(decision: Decision, position: int, seat: int) -> None:
    decision.emit(DeedMoved(position, seat))
    if decision.state.deeds[position].mortgaged:
        decision.emit(ChoiceOpened(position))


def set_mortgaged(decision: Decision, command: SetMortgaged) -> None:
    position = decision.require_deed(command.space)
    if command.mortgaged == decision.state.deeds[position].mortgaged:
        return
    decision.require_owner(position)
    require_no_buildings(decision.state, position)
    if command.mortgaged:
        decision.emit(MortgageChanged(position, True))
    else:
        _lift(decision, position)
