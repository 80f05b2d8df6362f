"""The sum that a child does before paying. A wrong answer costs nothing."""

from typing import Literal

from msgspec import Struct

from companion.game.questions import payment_due
from companion.game.state import State

SumKind = Literal["count", "change"]  # count the amount out, or work out what will be left


class SumToDo(Struct, frozen=True):
    """One child's sum for one payment."""

    kind: SumKind
    cash: int
    amount: int

    @property
    def right_answer(self) -> int:
        return self.amount if self.kind == "count" else self.cash - self.amount


def sum_to_do(state: State, seat: int, kind: SumKind) -> SumToDo | None:
    """The sum for a seat's next payment. None if it has nothing to pay, or too little to pay it with."""
    due = payment_due(state, seat)
    cash = state.players[seat].cash
    if due is None or due.debt.amount > cash:
        return None
    if kind == "count" and due.debt.amount % state.edition.smallest_note:
        return None  # the notes cannot make it
    return SumToDo(kind, cash, due.debt.amount)
