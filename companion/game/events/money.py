"""Money, claims and charges."""

from msgspec.structs import replace

from companion.game.events.fact import Fact, swapped, with_player
from companion.game.state import BANK, Cause, Debt, LinePart, Party, State


def _credit(state: State, party: Party, amount: int) -> State:
    if isinstance(party, int):
        return with_player(state, party, cash=state.players[party].cash + amount)
    return state if party == BANK else replace(state, pot=state.pot + amount)


class MoneyMoved(Fact, frozen=True, tag="money"):
    """A payment."""

    payer: Party
    payee: Party
    amount: int
    cause: Cause
    space: int | None = None

    def apply(self, state: State) -> State:
        if self.cause == "salary" and isinstance(self.payee, int):
            state = with_player(state, self.payee, lapped=True)
        return _credit(_credit(state, self.payer, -self.amount), self.payee, self.amount)


class ClaimOpened(Fact, frozen=True, tag="claim-opened"):
    """Rent is there for its owner to claim."""

    debt: Debt

    def apply(self, state: State) -> State:
        return replace(state, claims=(*state.claims, self.debt))


class ClaimClosed(Fact, frozen=True, tag="claim-closed"):
    """A claim is no longer open."""

    index: int
    how: str  # claimed, lapsed or dropped

    def apply(self, state: State) -> State:
        return replace(state, claims=swapped(state.claims, self.index))


class ChargeOpened(Fact, frozen=True, tag="charge-opened"):
    """Someone must pay."""

    debt: Debt

    def apply(self, state: State) -> State:
        return replace(state, charges=(*state.charges, self.debt))


class ChargeClosed(Fact, frozen=True, tag="charge-closed"):
    """A charge is no longer open."""

    index: int
    how: str  # paid, settled, forgiven, unpayable or dropped

    def apply(self, state: State) -> State:
        return replace(state, charges=swapped(state.charges, self.index))


class ChargeReduced(Fact, frozen=True, tag="charge-reduced"):
    """A creditor will take less."""

    index: int
    amount: int

    def apply(self, state: State) -> State:
        charge = replace(state.charges[self.index], amount=self.amount, basis=None, working="")
        return replace(state, charges=swapped(state.charges, self.index, charge))


class LineReversed(Fact, frozen=True, tag="line-reversed"):
    """The money of a line of the ledger is being sent back, which can be done only once."""

    line: int
    part: LinePart

    def apply(self, state: State) -> State:
        return replace(state, reversed_lines=state.reversed_lines | {(self.line, self.part)})
