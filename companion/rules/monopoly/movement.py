"""Rolls, doubles, and a landing."""

from companion.game.commands import Roll
from companion.game.events import Explained, JailChanged, TurnGiven
from companion.game.state import BANK, State
from companion.rules.common.jail import charge_fine, send_to_jail
from companion.rules.common.money import move_money
from companion.rules.common.spaces import visit_other_space
from companion.rules.common.turns import advance, pass_turn, total_of
from companion.rules.monopoly.buying import offer
from companion.rules.monopoly.rent import ask_rent
from companion.rules.rule_set import Decision

MOST_DOUBLES = 2
JAIL_TRIES = 3


def move(decision: Decision, seat: int, roll: Roll, steps: int) -> None:
    state = decision.state
    # When a roll is put right, `steps` is the truth and one die was mis-keyed.
    is_double = any(steps == 2 * die for die in roll.dice)
    doubles = 1 + (state.doubles if state.turn == seat else 0)
    if is_double and steps == 2:
        move_money(decision, BANK, seat, state.options.snake_eyes, "bonus")
    if state.players[seat].in_jail:
        pass_turn(decision, seat)
        if not is_double and steps in (0, total_of(roll)):
            _miss(decision, seat, total_of(roll))
            return
    elif not is_double:
        pass_turn(decision, seat)
    elif doubles > MOST_DOUBLES:
        decision.emit(Explained("third-double", seat))
        send_to_jail(decision, seat)
        return
    else:
        decision.emit(TurnGiven(seat, again=True, doubles=doubles))
    advance(decision, seat, steps)


def space_reached(state: State, total: int, is_double: bool) -> int:
    player = state.players[state.roller]
    if player.in_jail and not is_double and player.jail_misses + 1 < JAIL_TRIES:
        return player.position
    if not player.in_jail and is_double and state.turn == state.roller and state.doubles >= MOST_DOUBLES:
        return state.edition.next_of_kind("jail", player.position) or player.position
    return state.space_ahead(total)


def _miss(decision: Decision, seat: int, steps: int) -> None:
    misses = decision.state.players[seat].jail_misses + 1
    decision.emit(JailChanged(seat, True, misses))
    if misses >= JAIL_TRIES:
        charge_fine(decision, seat, steps)


def resolve(decision: Decision, seat: int, dice: int | None, nearest: bool = False) -> None:
    position = decision.state.players[seat].position
    if not decision.edition.spaces[position].is_deed:
        visit_other_space(decision, seat, position)
    elif decision.state.deeds[position].owner is None:
        offer(decision, seat, position)
    else:
        ask_rent(decision, seat, position, dice, nearest)
