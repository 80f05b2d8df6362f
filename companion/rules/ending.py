"""The ways that any game stops."""

from companion.commands import End, TimeUp
from companion.events import GameEnded, PlayerLeft, TimeRanOut, TurnGiven
from companion.refusal import Refusal
from companion.rules.money import close_claims, drop_debts
from companion.rules.play import Play
from companion.rules.questions import drop_questions
from companion.state import Ending


def finish(play: Play, ending: Ending) -> None:
    """The greatest worth wins, and tied winners share the win."""
    close_claims(play, "lapsed")
    drop_debts(play)
    drop_questions(play)
    worths = {seat: play.rules.worth(play.state, seat) for seat in play.state.seats_in}
    best = max(worths.values())
    play.emit(GameEnded(ending, tuple(seat for seat, worth in worths.items() if worth == best)))


def end(play: Play, _: End) -> None:
    if play.state.charges:
        charge = play.state.charges[0]
        name, amount = play.state.name(charge.payer), play.edition.money(charge.amount)
        raise Refusal(f"{name} must pay {amount} before the game ends")
    finish(play, "early")


def time_up(play: Play, _: TimeUp) -> None:
    if play.state.options.minutes is None:
        raise Refusal("This game has no clock")
    if play.state.time_up:
        raise Refusal("Time is already up")
    play.emit(TimeRanOut())


def finish_if_time_is_up(play: Play) -> None:
    state = play.state
    if state.time_up and state.waiting == "roll" and not state.claims:
        finish(play, "time")


def leave(play: Play, seat: int) -> None:
    """Take a player out: whatever they had open goes with them, and the turn passes on."""
    drop_debts(play, lambda debt: seat in (debt.payer, debt.payee))
    drop_questions(play, lambda whose, _: whose == seat)
    play.emit(PlayerLeft(seat))
    if play.state.turn == seat:
        play.emit(TurnGiven(play.state.seats_after(seat)[0]))
