"""Decides an action in the light of history: some corrections play the last roll over again.

The real board is the truth. When the last roll was someone else's, ended elsewhere or crossed a
space that was wrong, all that it caused is taken back and it is played properly, as one action.
"""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from companion.game import commands as c
from companion.game.history import Action, History
from companion.refusal import Refusal, refusal_of
from companion.rules.referee import decide, require_unfinished, steps_of

# After one of these the roll before is past mending: the players have placed things themselves.
_SETTLES_THE_ROLL = (c.Land, c.ReallyHere, c.SetPosition, c.SetTurn, c.SetJail, c.SetDice, c.Resign, c.TimeUp)


class LastRoll(Struct, frozen=True):
    roll: c.Roll
    seat: int
    rewind: int
    others: tuple[c.Command, ...]  # what else would be taken back with it, oldest first


def last_roll(history: History) -> LastRoll | None:
    others: tuple[c.Command, ...] = ()
    for count, step in enumerate(history.last.back() if history.last else (), 1):
        commands = step.action.replayed or tuple(steps_of(step.action.command))
        if any(isinstance(command, _SETTLES_THE_ROLL) for command in commands):
            return None
        others = (*(command for command in commands if not isinstance(command, c.Roll)), *others)
        roll = next((command for command in commands if isinstance(command, c.Roll)), None)
        if roll and step.after.throw:
            return LastRoll(roll, step.after.throw.seat, count, others)
    return None


def take_action(history: History, command: c.Command) -> Action:
    require_unfinished(history.state)
    if isinstance(command, c.WhoseRoll):
        return _whose_roll(history, command)
    if isinstance(command, c.ReallyHere) and (last := last_roll(history)) and last.seat == command.seat:
        return _retake(history, command, last, replace(last.roll, seat=last.seat, space=command.space))
    events, after = decide(history.state, command)
    if isinstance(command, c.BoardFix) and (retake := _roll_on_fixed_board(history, command)):
        replayed = history.add(retake).state
        if replayed != after:
            return retake
    return Action(command, events)


def why_not(history: History, command: c.Command) -> str | None:
    """The reason a command would be refused. Screens grey their buttons by it."""
    return refusal_of(lambda: take_action(history, command))


def _whose_roll(history: History, command: c.WhoseRoll) -> Action:
    last = last_roll(history)
    if last is None:
        raise Refusal("There is no roll to give to someone else")
    if last.seat == command.seat:
        raise Refusal(f"That already was {history.state.name(last.seat)}’s roll")
    return _retake(history, command, last, c.Roll(last.roll.dice, command.seat))


def _retake(history: History, command: c.Command, last: LastRoll, roll: c.Roll) -> Action:
    """Answers to the wrong landing go with it. Anything else done since is kept."""
    kept = tuple(other for other in last.others if not isinstance(other, c.LandingAnswer))
    if action := _replay(history, command, last, (*kept, roll), (roll, *kept)):
        return action
    decide(history.base_of(last.rewind), roll)  # if the roll itself is at fault, that is the better reason
    raise Refusal("Too much has happened since that roll. Undo back to it, or only move the pawn")


def _replay(
    history: History, command: c.Command, last: LastRoll, *attempts: tuple[c.Command, ...]
) -> Action | None:
    """The first of these that can be played in place of the last roll."""
    for commands in attempts:
        with suppress(Refusal):
            return Action(command, decide(history.base_of(last.rewind), *commands)[0], last.rewind, commands)
    return None


def _roll_on_fixed_board(history: History, fix: c.Command) -> Action | None:
    """The last roll on the board as it really is, unless its landing has been dealt with."""
    last = last_roll(history)
    if last is None or not all(isinstance(other, c.BoardFix | c.ClaimRent) for other in last.others):
        return None
    fixes = (*(other for other in last.others if isinstance(other, c.BoardFix)), fix)
    if last.roll.space is not None and any(isinstance(f, c.AddSpace | c.RemoveSpace) for f in fixes):
        return None  # the players have said where the pawn stands
    claims = tuple(other for other in last.others if isinstance(other, c.ClaimRent))
    # On the fixed board there may be nothing to claim.
    return _replay(history, fix, last, (*fixes, last.roll, *claims), (*fixes, last.roll))
