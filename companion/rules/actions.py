"""The way in to the rules: a command, in the light of history, becomes an action.

The real board is the truth. When the last roll was someone else's, ended elsewhere or crossed a
space that was wrong, all that it caused is taken back and it is played properly, as one action.
"""

from contextlib import suppress
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from companion.game import commands as c
from companion.game.events import ChargeClosed, ClaimClosed, Event
from companion.game.fouls import Foul, Why
from companion.game.history import Action, History, Undo
from companion.game.state import Debt, State
from companion.refusal import Refusal, is_refused
from companion.rules.common.cards import is_a_turn
from companion.rules.referee import decide, require_unfinished, steps_of
from companion.text.amounts import check_amount

# After one of these the roll before is past mending: the players have placed things themselves.
SETTLES_THE_ROLL = (
    *(c.Land, c.ReallyHere, c.CatchUp, c.PlaySpace, c.SetPosition, c.SetTurn, c.SetJail, c.SetDice),
    *(c.Resign, c.TimeUp, c.Join, c.SetAway, c.Reverse),
)

Effect = tuple[Event | Debt, ...]


class LastRoll(Struct, frozen=True):
    """The roll that a correction would play again."""

    roll: c.Roll
    seat: int
    rewind: int
    others: tuple[c.Command, ...]  # what else would be taken back with it, oldest first


def last_roll(history: History) -> LastRoll | None:
    others: tuple[c.Command, ...] = ()
    for count, step in enumerate(history.back(), 1):
        commands = step.action.replayed or tuple(steps_of(step.action.command))
        if any(isinstance(command, SETTLES_THE_ROLL) or is_a_turn(command) for command in commands):
            return None
        others = (*(command for command in commands if not isinstance(command, c.Roll)), *others)
        roll = next((command for command in commands if isinstance(command, c.Roll)), None)
        if roll and step.after.throw:
            return LastRoll(roll, step.after.throw.seat, count, others)
    return None


def take_action(history: History, command: c.Command) -> Action:
    """The action that a command leads to, or a refusal."""
    if playing_on := _playing_on(history, command):
        return playing_on
    require_unfinished(history.state)
    if isinstance(command, c.WhoseRoll):
        return _whose_roll(history, command)
    if isinstance(command, c.ReallyHere) and (last := last_roll(history)) and last.seat == command.seat:
        return _retake(history, command, last, replace(last.roll, seat=last.seat, space=command.space))
    events, after = decide(history.state, command, past=history)
    if isinstance(command, c.BoardFix) and (retake := _roll_on_fixed_board(history, command)):
        replayed = history.add(retake).state
        if replayed != after:
            return retake
    return Action(command, events)


def is_allowed(history: History, command: c.Command) -> bool:
    return not is_refused(lambda: take_action(history, command))


def effect_of(history: History, command: c.Command) -> Effect:
    """What a command would do, in a form that unrelated actions leave the same."""
    action = take_action(history, command)
    state = history.base_of(action.rewind)
    effect: list[Event | Debt] = []
    for event in action.events:
        # These name a debt by its place in a list, which shifts as others are paid.
        if isinstance(event, ChargeClosed):
            effect.append(state.charges[event.index])
        elif isinstance(event, ClaimClosed):
            effect.append(state.claims[event.index])
        else:
            effect.append(event)
        state = event.apply(state)
    return tuple(effect)


def check_undo(history: History, undo: Undo) -> None:
    check_amount(undo.count)
    if history.last is None:
        raise Foul(Why.NOTHING_TO_UNDO, history.state)
    if sum(1 for _ in islice(history.back(), undo.count)) < undo.count:
        raise Foul(Why.UNDO_TOO_FAR, history.state)


def check_redo(history: History) -> None:
    if history.undone is None:
        raise Foul(Why.NOTHING_TO_REDO, history.state)


def would_end_the_game(state: State, claim: Debt) -> bool:
    """Whether claiming this rent would ruin its payer, in a game that then ends."""
    if claim.amount <= state.players[claim.payer].cash or not isinstance(claim.payee, int):
        return False
    return decide(state, c.ClaimRent(claim.payee))[1].ending == "broke"


def unpayable_charge(history: History) -> Debt | None:
    """The charge that has just ended the game, if one has."""
    for before, event in history.last.events_in_turn() if history.last else ():
        if isinstance(event, ChargeClosed) and event.how == "unpayable":
            return before.charges[event.index]
    return None


def _playing_on(history: History, command: c.Command) -> Action | None:
    """The action that ended the game, played again with its payer let off, or with more time on the clock."""
    step, ending = history.last, history.state.ending
    if step is None or ending is None:
        return None
    last = step.action.replayed or (step.action.command,)
    charge = unpayable_charge(history)
    if isinstance(command, c.Forgive) and charge and charge.payer == command.seat:
        commands = (*last, command)
    elif isinstance(command, c.MoreTime) and ending == "time":
        commands = (command, *(each for each in last if not isinstance(each, c.TimeUp)))
    else:
        return None
    earlier = history.steps_that_stand()[:-1]
    past = History(history.start, earlier[-1] if earlier else None, actions=history.actions)
    return Action(command, decide(step.base, *commands, past=past)[0], 1, commands)


def _whose_roll(history: History, command: c.WhoseRoll) -> Action:
    last = last_roll(history)
    if last is None:
        raise Foul(Why.NO_ROLL_TO_GIVE, history.state)
    if last.seat == command.seat:
        raise Foul(Why.ALREADY_THEIR_ROLL, history.state, who=last.seat)
    return _retake(history, command, last, replace(last.roll, seat=command.seat, space=None))


def _retake(history: History, command: c.Command, last: LastRoll, roll: c.Roll) -> Action:
    """The last roll, played again. Answers to the wrong landing go, and anything else done since is kept."""
    kept = tuple(other for other in last.others if not isinstance(other, c.LandingAnswer))
    if action := _replay(history, command, last, (*kept, roll), (roll, *kept)):
        return action
    decide(history.base_of(last.rewind), roll)  # if the roll itself is at fault, that is the better reason
    raise Foul(Why.ROLL_IS_PAST_MENDING, history.state)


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
    shifts_spaces = any(isinstance(each, c.AddSpace | c.RemoveSpace | c.TakeUpBoard) for each in fixes)
    if last.roll.space is not None and shifts_spaces:
        return None  # the players have said where the pawn stands
    claims = tuple(other for other in last.others if isinstance(other, c.ClaimRent))
    # On the fixed board there may be nothing to claim.
    return _replay(history, fix, last, (*fixes, last.roll, *claims), (*fixes, last.roll))
