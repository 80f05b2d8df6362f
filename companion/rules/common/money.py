"""Money in is automatic, money out is a charge, and rent is a claim."""

from collections.abc import Callable

from companion.game.commands import ClaimRent, HeadStart, Pay, Salary, Transfer
from companion.game.events import (
    ChargeClosed,
    ChargeOpened,
    ClaimClosed,
    ClaimOpened,
    DeedMoved,
    Explained,
    MoneyMoved,
)
from companion.game.events.money import ChargeReduced
from companion.game.fouls import Foul, Why
from companion.game.state import BANK, POT, Cause, Debt, Party, State
from companion.rules.rule_set import Decision
from companion.text.amounts import MAX_AMOUNT, check_amount


def move_money(
    decision: Decision, payer: Party, payee: Party, amount: int, cause: Cause, space: int | None = None
) -> None:
    """Move money now, or refuse if the payer is short. The bank is never short."""
    state = decision.state
    if payer != BANK:
        held = state.players[payer].cash if isinstance(payer, int) else state.pot
        if held < amount:
            raise Foul(Why.SHORT_OF_CASH, state, who=payer, amount=amount, limit=held)
    if amount:
        decision.emit(MoneyMoved(payer, payee, amount, cause, space))


def require_within_the_limit(before: State, after: State) -> None:
    """Refuse an action that takes anyone's cash past the largest amount, or further past it."""
    purses: list[tuple[Party, int, int]] = [(POT, before.pot, after.pot)]
    pairs = zip(before.players, after.players, strict=False)  # a stake is checked as it is given
    purses += [(seat, was.cash, now.cash) for seat, (was, now) in enumerate(pairs)]
    for party, had, has in purses:
        if has > max(had, MAX_AMOUNT):
            raise Foul(Why.TOO_MUCH_CASH, after, who=party, limit=MAX_AMOUNT)


def pay_salary(decision: Decision, seat: int) -> None:
    move_money(decision, BANK, seat, decision.edition.salary, "salary", 0)


def bank_or_pot(decision: Decision) -> Party:
    """Where taxes, fines and card payments go."""
    return POT if decision.state.options.pot else BANK


def seed_pot(decision: Decision) -> None:
    if decision.state.options.pot:
        move_money(decision, BANK, POT, decision.state.options.pot_seed, "pot")


def collect_pot(decision: Decision, seat: int) -> None:
    if not decision.state.pot:
        decision.emit(Explained("empty-pot"))
    move_money(decision, POT, seat, decision.state.pot, "pot")
    seed_pot(decision)


def open_charge(decision: Decision, debt: Debt, at_once: bool = False) -> None:
    state = decision.state
    decision.emit(ChargeOpened(debt))
    is_automatic = at_once or (state.options.autopay and decision.rules.tenth_instead(state, debt) is None)
    if is_automatic and not state.charges_of(debt.payer) and state.players[debt.payer].cash >= debt.amount:
        pay_charge(decision, len(state.charges))


def pay_charge(decision: Decision, index: int) -> None:
    debt = decision.state.charges[index]
    move_money(decision, debt.payer, debt.payee, debt.amount, debt.cause, debt.space)
    decision.emit(ChargeClosed(index, "paid"))
    if debt.buys_deed and debt.space is not None:
        decision.emit(DeedMoved(debt.space, debt.payer))
    decision.rules.after_payment(decision, debt)


def oldest_charge(decision: Decision, seat: int | None) -> int:
    """The index of a seat's oldest charge, or with no seat of anyone's."""
    for index, charge in enumerate(decision.state.charges):
        if seat in (None, charge.payer):
            return index
    raise Foul(Why.NOBODY_OWES if seat is None else Why.OWES_NOTHING, decision.state, who=seat)


def open_rent(decision: Decision, debt: Debt) -> None:
    if decision.state.rent_mode(debt.payee) == "auto":
        open_charge(decision, debt)
    else:
        decision.emit(ClaimOpened(debt))


def close_claims(decision: Decision, how: str, which: Callable[[Debt], bool] = lambda _: True) -> list[Debt]:
    closing = [claim for claim in decision.state.claims if which(claim)]
    for claim in closing:
        decision.emit(ClaimClosed(decision.state.claims.index(claim), how))
    return closing


def drop_debts(decision: Decision, which: Callable[[Debt], bool] = lambda _: True) -> None:
    close_claims(decision, "dropped", which)
    for charge in [charge for charge in decision.state.charges if which(charge)]:
        decision.emit(ChargeClosed(decision.state.charges.index(charge), "dropped"))


def claim_rent(decision: Decision, command: ClaimRent) -> None:
    claims = close_claims(decision, "claimed", lambda claim: claim.payee == command.seat)
    if not claims:
        raise Foul(Why.NO_RENT_TO_CLAIM, decision.state, who=command.seat)
    for claim in claims:
        open_charge(decision, claim)


def claim_what_is_automatic(decision: Decision) -> None:
    """Charge the open claims of any owner whose rent has just become automatic."""
    state = decision.state
    for claim in close_claims(decision, "claimed", lambda claim: state.rent_mode(claim.payee) == "auto"):
        open_charge(decision, claim)


def pay(decision: Decision, command: Pay) -> None:
    index = oldest_charge(decision, command.seat)
    if command.tenth:
        tenth = decision.rules.tenth_instead(decision.state, decision.state.charges[index])
        if tenth is None:
            raise Foul(Why.NO_TENTH, decision.state)
        decision.emit(ChargeReduced(index, tenth))
    pay_charge(decision, index)


def salary(decision: Decision, command: Salary) -> None:
    pay_salary(decision, command.seat)


def head_start(decision: Decision, command: HeadStart) -> None:
    check_amount(command.amount)
    move_money(decision, BANK, command.seat, command.amount, "head-start")


def transfer(decision: Decision, command: Transfer) -> None:
    for party in (command.payer, command.payee):
        if isinstance(party, int):
            decision.require_in(party)
    if command.payer == command.payee:
        raise Foul(Why.SAME_SIDE_TWICE, decision.state)
    check_amount(command.amount)
    move_money(decision, command.payer, command.payee, command.amount, "transfer")
