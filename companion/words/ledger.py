"""Every action ever taken. Only the lines that are read are put into words."""

from collections.abc import Iterator

from msgspec import Struct

from companion.game.commands import LandingAnswer
from companion.game.events import (
    BuildingsChanged,
    ChargeClosed,
    ChargeOpened,
    ClaimClosed,
    DeedMoved,
    MoneyMoved,
    MortgageChanged,
    TurnGiven,
)
from companion.game.history import History, Step
from companion.game.state import State
from companion.words.rents import working_text
from companion.words.telling import tell
from companion.words.wording import sentences

_ROLES = ("seat", "payer", "payee", "owner")


class LedgerLine(Struct, frozen=True):
    """One action, as the ledger shows it."""

    step: Step
    struck: bool  # undone, or replaced by a correction
    since: int | None  # how many undos would make this the last action; None if it is struck

    @property
    def text(self) -> str:
        workings = [
            working_text(state, state.charges[event.index])
            for state, event in self.step.events_in_turn()
            if isinstance(event, ChargeClosed) and event.how == "paid"
        ]
        return sentences([tell(self.step), *workings])

    @property
    def payments(self) -> list[MoneyMoved]:
        return [event for event in self.step.action.events if isinstance(event, MoneyMoved)]

    def sums(self) -> dict[int, str]:
        return cash_sums(self.step.base, self.step.after)

    def involves(self, seat: int) -> bool:
        """Whether a seat is named here. Being owed an open claim, which may be secret, does not count."""
        base = self.step.base
        for fact in (self.step.action.command, *self.step.action.events):
            if not isinstance(fact, TurnGiven) and seat in (getattr(fact, role, None) for role in _ROLES):
                return True
            if isinstance(fact, ChargeOpened) and seat in (fact.debt.payer, fact.debt.payee):
                return True
            if isinstance(fact, ClaimClosed) and any(seat in (c.payer, c.payee) for c in base.claims):
                return True
            if (deed := _deed_changed_by(fact)) is not None and deed in base.deeds_of(seat):
                return True
        is_their_landing = any(asked and asked.seat == seat for asked in (base.card, base.offer))
        return is_their_landing and isinstance(self.step.action.command, LandingAnswer)


def _deed_changed_by(fact: object) -> int | None:
    if isinstance(fact, ChargeOpened) and fact.debt.buys_deed:
        return fact.debt.space
    return fact.space if isinstance(fact, DeedMoved | BuildingsChanged | MortgageChanged) else None


def cash_sums(before: State, after: State) -> dict[int, str]:
    """The sum for each player whose cash changed, such as "35 − 6 = 29"."""
    figure, sums = after.edition.figure, {}
    for seat, player in enumerate(after.players):
        had = before.players[seat].cash if seat < len(before.players) else 0
        if change := player.cash - had:
            sign = "+" if change > 0 else "−"
            sums[seat] = f"{figure(had)} {sign} {figure(abs(change))} = {figure(player.cash)}"
    return sums


def ledger(history: History, seat: int | None = None) -> Iterator[LedgerLine]:
    """Every action or one player's, newest first. It goes back only as far as it is read."""
    line, newest = history.ledger, history.last  # of the steps that were not undone, and are yet to come
    undos = replaced = 0
    while line:
        step, since = line.step, None
        if line.did == "action" and step is newest:
            since = None if replaced else undos
            newest, undos, replaced = step.parent, undos + 1, max(replaced - 1, step.action.rewind)
        found = LedgerLine(step, since is None, since)
        if line.did == "action" and (seat is None or found.involves(seat)):
            yield found
        line = line.previous
