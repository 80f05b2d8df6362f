"""The rules of Pirate-opoly."""

from collections.abc import Mapping
from typing import ClassVar

from companion.editions.model import Edition
from companion.game.commands import Resign, Roll
from companion.game.events import DeedMoved
from companion.game.state import Debt, State
from companion.rules.common.options import COMMON_OPTIONS
from companion.rules.common.turns import pass_turn, walk
from companion.rules.decision import Decision
from companion.rules.pirate import ending, plank, skulls, spaces
from companion.rules.rule_set import BoardProblem, Handler, OddGroup, RentLine, RuleSet, missing_kinds

DEEDS_DEALT = 12


class PirateRules(RuleSet):
    """One die, deeds that must be bought, and an end at the first debt that cannot be paid."""

    dice = 1
    options = (*COMMON_OPTIONS, "takeover")
    cards = plank.CARDS
    handlers: ClassVar[Mapping[type, Handler]] = {Resign: ending.resign}

    def hand_size(self, state: State) -> int:
        return min(DEEDS_DEALT, len(state.edition.deeds)) // len(state.players)

    def deal(self, decision: Decision, seat: int, space: int) -> None:
        decision.emit(DeedMoved(space, seat))

    def move(self, decision: Decision, seat: int, roll: Roll, steps: int) -> None:
        pass_turn(decision, seat)
        walk(decision, seat, steps)
        spaces.resolve(decision, seat)

    def resolve(self, decision: Decision, seat: int, dice: int | None) -> None:
        spaces.resolve(decision, seat)

    def lapses(self, claim: Debt, roller: int) -> bool:
        return True

    def rent_lines(self, state: State, position: int) -> list[RentLine]:
        price = state.edition.spaces[position].price
        has_pair = state.has_whole_group(position)
        return [RentLine("alone", price, applies=not has_pair), RentLine("pair", 2 * price, applies=has_pair)]

    def check_owner(self, state: State, space: int, owner: int | None) -> None:
        skulls.check_owner(state, space, owner)

    def board_problems(self, edition: Edition) -> list[BoardProblem]:
        odd = [OddGroup(group, len(deeds)) for group, deeds in edition.members.items() if len(deeds) != 2]
        return [*odd, *missing_kinds(edition, "shark_bait", "free_treasure")]

    def is_resting_place(self, state: State, position: int) -> bool:
        return state.edition.spaces[position].kind in ("ahoy", "shark_bait")

    def has_pot(self, state: State) -> bool:
        return state.edition.next_of_kind("free_treasure", 0) is not None

    def after_action(self, decision: Decision) -> None:
        ending.end_if_anyone_is_broke(decision)

    def markers_left(self, state: State, seat: int) -> int:
        return skulls.skulls_left(state, seat)
