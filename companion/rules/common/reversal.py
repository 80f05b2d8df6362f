"""Sending back the money of one line of the ledger, and whatever it bought."""

from companion.game.commands import Reverse
from companion.game.events import (
    BuildingsChanged,
    DeedMoved,
    Event,
    Explained,
    JailCardsChanged,
    MoneyMoved,
    MortgageChanged,
    SkipsChanged,
)
from companion.game.events.money import LineReversed
from companion.game.history import Step
from companion.game.state import BANK, POT, Debt, Deed, LinePart, Party, State
from companion.refusal import is_refused
from companion.rules.common.money import drop_debts, move_money, open_charge
from companion.rules.common.questions import drop_questions
from companion.rules.decision import Decision
from companion.rules.fouls import Foul, Why


def reverse(decision: Decision, command: Reverse) -> None:
    step = _standing_step(decision, command.line)
    parts = [part for part in parts_left(decision.state, step) if command.part in ("all", part)]
    if not parts:
        raise Foul(Why.NOTHING_TO_REVERSE, decision.state)
    for part in parts:
        decision.emit(LineReversed(command.line, part))
    if "rest" in parts:
        _give_back_goods(decision, step)
    for event in reversed(step.action.events):
        if isinstance(event, MoneyMoved) and _part_of(event) in parts:
            _send_back(decision, event)


def parts_left(state: State, step: Step) -> list[LinePart]:
    """The parts of a line that moved something, and have not been reversed."""
    parts = {_part_of(event) for event in step.action.events if _moves_something(event)}
    return sorted(part for part in parts if (step.number, part) not in state.reversed_lines)


def can_give_back_goods(state: State, step: Step) -> bool:
    """Whether every deed that a line changed is still as it left it."""
    before, after, changed = step.base, step.after, _changed_deeds(step)
    layouts = ([space.group for space in each.edition.spaces] for each in (before, after, state))
    if changed and len(set(map(tuple, layouts))) > 1:
        return False
    for position in changed:
        owner, mates = before.deeds[position].owner, state.edition.group_mates(position)
        is_built = any(each.is_built_on(position) for each in (before, state))
        if any(state.deeds[deed] != after.deeds[deed] for deed in (mates if is_built else (position,))):
            return False
        if owner is not None and state.players[owner].out:
            return False
    return True


def _standing_step(decision: Decision, line: int) -> Step:
    history = decision.past
    if history is None or not 1 <= line <= history.actions:
        raise Foul(Why.NO_SUCH_LINE, decision.state)
    step = next((step for step in reversed(history.steps_that_stand()) if step.number == line), None)
    if step is None:
        raise Foul(Why.LINE_WAS_UNDONE, decision.state)
    return step


def _moves_something(event: Event) -> bool:
    is_a_turn_to_miss = isinstance(event, SkipsChanged) and event.by > 0
    return is_a_turn_to_miss or isinstance(event, MoneyMoved | DeedMoved | JailCardsChanged)


def _part_of(event: Event) -> LinePart:
    return "salary" if isinstance(event, MoneyMoved) and event.cause == "salary" else "rest"


def _changed_deeds(step: Step) -> list[int]:
    pairs = zip(step.base.deeds, step.after.deeds, strict=False)
    return [position for position, (before, after) in enumerate(pairs) if before != after]


def _send_back(decision: Decision, move: MoneyMoved) -> None:
    """The bank stands in for anyone who is out, and for a pot that has been won. A short player owes it."""
    state = decision.state
    giver, taker = (BANK if _is_out(state, party) else party for party in (move.payee, move.payer))
    if giver == POT and state.pot < move.amount:
        giver = BANK
    if giver == taker:
        return
    if isinstance(giver, int) and state.players[giver].cash < move.amount:
        open_charge(decision, Debt(giver, taker, move.amount, "refund"))
    else:
        move_money(decision, giver, taker, move.amount, "refund")


def _is_out(state: State, party: Party) -> bool:
    return isinstance(party, int) and state.players[party].out


def _give_back_goods(decision: Decision, step: Step) -> None:
    if _changed_deeds(step):
        trial = Decision(decision.rules, decision.state)
        if can_give_back_goods(trial.state, step) and not is_refused(lambda: _restore_deeds(trial, step)):
            for event in trial.events:
                decision.emit(event)
        else:
            decision.emit(Explained("goods-stay"))
    for event in step.action.events:
        if isinstance(event, JailCardsChanged) and not decision.state.players[event.seat].out:
            if by := -min(event.by, decision.state.players[event.seat].jail_cards):
                decision.emit(JailCardsChanged(event.seat, by))
        elif isinstance(event, SkipsChanged) and event.by > 0 and decision.state.players[event.seat].skips:
            decision.emit(SkipsChanged(event.seat, -1))


def _restore_deeds(decision: Decision, step: Step) -> None:
    for position in _changed_deeds(step):
        _restore_deed(decision, position, step.base.deeds[position])
    if min(decision.state.stock or (0,)) < 0:
        raise Foul(Why.NO_HOUSES_LEFT, decision.state)


def _restore_deed(decision: Decision, position: int, was: Deed) -> None:
    drop_questions(decision, lambda _, space: space == position)
    if was.owner != decision.state.deeds[position].owner:
        drop_debts(decision, lambda debt: debt.space == position)
        decision.rules.check_owner(decision.state, position, was.owner)
        decision.emit(DeedMoved(position, was.owner))
    if was.mortgaged != decision.state.deeds[position].mortgaged:
        decision.emit(MortgageChanged(position, was.mortgaged))
    if was.buildings != decision.state.deeds[position].buildings:
        decision.emit(BuildingsChanged(position, was.buildings))
