"""The ways that any game stops."""

from companion.game.commands import End, TimeUp
from companion.game.events import GameEnded, PlayerLeft, TimeRanOut, TurnGiven
from companion.game.questions import awaits_roll
from companion.game.state import Ending
from companion.rules.common.money import close_claims, drop_debts
from companion.rules.common.questions import drop_questions
from companion.rules.decision import Decision
from companion.rules.fouls import Foul, Why


def finish(decision: Decision, ending: Ending) -> None:
    """End the game. The greatest worth wins, and tied winners share the win."""
    close_claims(decision, "lapsed")
    drop_debts(decision)
    drop_questions(decision)
    worths = {seat: decision.rules.worth(decision.state, seat) for seat in decision.state.seats_in}
    best = max(worths.values())
    decision.emit(GameEnded(ending, tuple(seat for seat, worth in worths.items() if worth == best)))


def end(decision: Decision, _: End) -> None:
    if decision.state.charges:
        charge = decision.state.charges[0]
        raise Foul(Why.PAY_BEFORE_THE_END, decision.state, who=charge.payer, amount=charge.amount)
    finish(decision, "early")


def time_up(decision: Decision, _: TimeUp) -> None:
    if decision.state.options.minutes is None:
        raise Foul(Why.NO_CLOCK, decision.state)
    if decision.state.time_up:
        raise Foul(Why.TIME_ALREADY_UP, decision.state)
    decision.emit(TimeRanOut())


def finish_if_time_is_up(decision: Decision) -> None:
    state = decision.state
    if state.time_up and awaits_roll(state) and not state.claims:
        finish(decision, "time")


def leave(decision: Decision, seat: int) -> None:
    """Take a player out: whatever they had open goes with them, and the turn passes on."""
    drop_debts(decision, lambda debt: seat in (debt.payer, debt.payee))
    drop_questions(decision, lambda whose, _: whose == seat)
    decision.emit(PlayerLeft(seat))
    if decision.state.turn == seat:
        decision.emit(TurnGiven(decision.state.seats_after(seat)[0]))
