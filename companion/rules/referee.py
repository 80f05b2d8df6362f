"""Turns commands into events, by the rules of the game's edition."""

from collections.abc import Iterator

from companion.editions.model import Edition
from companion.game import commands as c
from companion.game.events import Event
from companion.game.state import State
from companion.rules.common import board_fixes, cards, corrections, ending, money, turns
from companion.rules.common.decks import return_jail_cards
from companion.rules.decision import Decision
from companion.rules.fouls import Foul, Why
from companion.rules.monopoly import MonopolyRules
from companion.rules.pirate import PirateRules
from companion.rules.rule_set import Handler, RuleSet

RULE_SETS: dict[str, RuleSet] = {"pirate": PirateRules(), "monopoly": MonopolyRules()}

_HANDLERS: dict[type, Handler] = {
    c.Roll: turns.roll,
    c.Land: turns.land,
    c.ReallyHere: turns.really_here,
    c.Salary: money.salary,
    c.ClaimRent: money.claim_rent,
    c.Pay: money.pay,
    c.Transfer: money.transfer,
    c.PlayCard: cards.play_card,
    c.End: ending.end,
    c.TimeUp: ending.time_up,
    c.SetCash: corrections.set_cash,
    c.SetPosition: corrections.set_position,
    c.SetTurn: corrections.set_turn,
    c.SetOwner: corrections.set_owner,
    c.SetDice: corrections.set_dice,
    c.SetRent: corrections.set_rent,
    c.Rename: corrections.rename,
    c.HeadStart: money.head_start,
    c.ConfirmPrice: board_fixes.confirm_price,
    c.FixSpace: board_fixes.fix_space,
    c.AddSpace: board_fixes.add_space,
    c.RemoveSpace: board_fixes.remove_space,
    c.ConfirmBoard: board_fixes.confirm_board,
}


def rules_of(edition: Edition) -> RuleSet:
    return RULE_SETS[edition.rules]


def knows(edition: Edition, kind: type[c.Command]) -> bool:
    """Whether a game has this kind of command. Any game's roll can be given to someone else."""
    return kind in _HANDLERS or kind in rules_of(edition).handlers or kind in (c.WhoseRoll, c.Together)


def require_known(state: State, kind: type[c.Command]) -> None:
    if not knows(state.edition, kind):
        raise Foul(Why.NOT_IN_THIS_GAME, state)


def require_unfinished(state: State) -> None:
    if state.over:
        raise Foul(Why.GAME_OVER, state)


def steps_of(*commands: c.Command) -> Iterator[c.Command]:
    for command in commands:
        yield from steps_of(*command.commands) if isinstance(command, c.Together) else (command,)


def decide(state: State, *commands: c.Command) -> tuple[tuple[Event, ...], State]:
    """The events of some commands taken as one action, and the state they lead to; or a refusal."""
    decision = Decision(rules_of(state.edition), state)
    for command in steps_of(*commands):
        require_unfinished(decision.state)
        require_known(state, type(command))
        if isinstance(command, c.WhoseRoll):
            raise Foul(Why.GIVING_A_ROLL_STANDS_ALONE, state)
        handler = decision.rules.handlers.get(type(command)) or _HANDLERS[type(command)]
        handler(decision, command)
    return_jail_cards(decision)
    if not decision.state.over:
        decision.rules.after_action(decision)
    ending.finish_if_time_is_up(decision)
    money.require_within_the_limit(state, decision.state)
    return tuple(decision.events), decision.state
