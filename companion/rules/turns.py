"""Whose roll it is, and moving a pawn round the board."""

from companion.commands import Land, ReallyHere, Roll
from companion.events import PawnMoved, Rolled, RollMissed, SkipsChanged, TurnGiven
from companion.refusal import Refusal
from companion.rules.ending import finish
from companion.rules.money import close_claims, move_money, pay_salary
from companion.rules.play import Play
from companion.rules.questions import require_no_question
from companion.state import BANK, State

FACES = 6


def check_dice_total(play: Play, total: int | None) -> None:
    dice = play.rules.dice
    if total is not None and not dice <= total <= dice * FACES:
        raise Refusal(f"A roll is from {dice} to {dice * FACES}")


def roll(play: Play, command: Roll) -> None:
    if len(command.dice) != play.rules.dice:
        raise Refusal(
            f"{play.edition.name} is played with {'one die' if play.rules.dice == 1 else 'two dice'}"
        )
    if not all(1 <= die <= FACES for die in command.dice):
        raise Refusal(f"A die shows 1 to {FACES}")
    seat = play.state.roller if command.seat is None else command.seat
    passed_over = _seats_passed_over(play.state, seat)
    if not _begin_turn(play, seat, command.dice):
        return
    for other in passed_over:
        play.emit(RollMissed(other))
    steps = sum(command.dice) if command.space is None else _steps_to(play, seat, command.space)
    play.rules.move(play, seat, command.dice, steps)


def land(play: Play, command: Land) -> None:
    play.require_space(command.space)
    check_dice_total(play, command.dice)
    if _begin_turn(play, command.seat, (), command.dice):
        pass_turn(play, command.seat)
        play.emit(PawnMoved(command.seat, command.space))
        play.rules.resolve(play, command.seat, command.dice)


def really_here(play: Play, command: ReallyHere) -> None:
    """Play a roll that was never keyed. It uses up the turn only if that turn is still to come."""
    seat = command.seat
    play.require_in(seat)
    player, steps = play.state.players[seat], _steps_to(play, seat, command.space)
    if steps == 0:
        if not player.adrift:
            raise Refusal(f"{player.name} is already on {play.edition.names[command.space]}")
        play.emit(PawnMoved(seat, command.space))
        return
    require_no_question(play.state)
    if seat == play.state.roller and not player.adrift and steps > 0:
        if not _begin_turn(play, seat, ()):
            return
        pass_turn(play, seat)
    walk(play, seat, steps)
    play.rules.resolve(play, seat, nearest_total(play, steps))


def nearest_total(play: Play, steps: int) -> int:
    """The roll that best explains a move which nobody keyed."""
    return min(max(abs(steps), play.rules.dice), play.rules.dice * FACES)


def pass_turn(play: Play, seat: int) -> None:
    play.emit(TurnGiven((*play.state.seats_after(seat), seat)[0]))


def walk(play: Play, seat: int, steps: int) -> None:
    """Move a pawn. Reaching or passing the start pays, but never going backward."""
    laps, position = divmod(play.state.players[seat].position + steps, len(play.edition.spaces))
    play.emit(PawnMoved(seat, position))
    for _ in range(laps):
        pay_salary(play, seat)
    if laps > 0 and position == 0 and play.state.options.go_bonus:
        move_money(play, BANK, seat, play.edition.salary, "bonus", 0)


def let_missed_turns_go_by(play: Play) -> None:
    for skipped in play.state.turn_order()[1]:
        play.emit(SkipsChanged(skipped, -1))


def _begin_turn(play: Play, seat: int, dice: tuple[int, ...], total: int | None = None) -> bool:
    """Start a seat's roll. False if the clock had run out, and only a claim kept the game open."""
    play.require_in(seat)
    require_no_question(play.state)
    if play.state.time_up:
        finish(play, "time")
        return False
    close_claims(play, "lapsed", lambda claim: play.rules.lapses(claim, seat))
    let_missed_turns_go_by(play)
    play.emit(Rolled(seat, dice, total))
    return True


def _seats_passed_over(state: State, seat: int) -> tuple[int, ...]:
    """Who should have rolled before this seat did."""
    order = (state.roller, *state.seats_after(state.roller))
    return order[: order.index(seat)] if seat in order else ()


def _steps_to(play: Play, seat: int, space: int) -> int:
    """How far a pawn really went. Just behind is a slip of the finger, not a lap with a salary."""
    size = len(play.edition.spaces)
    ahead = (play.require_space(space) - play.state.players[seat].position) % size
    behind = size - ahead
    return -behind if behind <= play.rules.dice * FACES and behind < ahead else ahead
