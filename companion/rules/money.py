"""Money in is automatic, money out is a charge, and rent is a claim."""

from collections.abc import Callable

from companion.commands import ClaimRent, HeadStart, Pay, Salary, Transfer
from companion.events import (
    ChargeClosed,
    ChargeOpened,
    ClaimClosed,
    ClaimOpened,
    DeedMoved,
    MoneyMoved,
    Noted,
)
from companion.refusal import MAX_AMOUNT, Refusal, check_amount
from companion.rules.play import Play
from companion.state import BANK, POT, Cause, Debt, Party, State


def move_money(
    play: Play, payer: Party, payee: Party, amount: int, cause: Cause, space: int | None = None
) -> None:
    """Move money now, or refuse if the payer is short. The bank is never short."""
    state = play.state
    if payer != BANK:
        held = state.players[payer].cash if isinstance(payer, int) else state.pot
        if held < amount:
            who = state.name(payer) if isinstance(payer, int) else state.name(payer).capitalize()
            raise Refusal(f"{who} has only {play.edition.money(held)}, not {play.edition.money(amount)}")
    if amount:
        play.emit(MoneyMoved(payer, payee, amount, cause, space))


def require_within_the_limit(before: State, after: State) -> None:
    """Refuse an action that takes anyone's cash past the largest amount, or further past it."""
    purses: list[tuple[Party, int, int]] = [(POT, before.pot, after.pot)]
    purses += [(seat, before.players[seat].cash, player.cash) for seat, player in enumerate(after.players)]
    for party, had, has in purses:
        if has > max(had, MAX_AMOUNT):
            most = after.edition.money(MAX_AMOUNT)
            raise Refusal(f"That would give {after.name(party)} more than {most}, the most that I can count")


def pay_salary(play: Play, seat: int) -> None:
    move_money(play, BANK, seat, play.edition.salary, "salary", 0)


def bank_or_pot(play: Play) -> Party:
    """Where taxes, fines and card payments go."""
    return POT if play.state.options.pot else BANK


def seed_pot(play: Play) -> None:
    if play.state.options.pot:
        move_money(play, BANK, POT, play.state.options.pot_seed, "pot")


def collect_pot(play: Play, seat: int) -> None:
    if not play.state.pot:
        play.emit(Noted(f"The {play.edition.words.pot} is empty"))
    move_money(play, POT, seat, play.state.pot, "pot")
    seed_pot(play)


def open_charge(play: Play, debt: Debt, at_once: bool = False) -> None:
    state = play.state
    play.emit(ChargeOpened(debt))
    if (
        (at_once or state.options.autopay)
        and not state.charges_of(debt.payer)
        and state.players[debt.payer].cash >= debt.amount
    ):
        pay_charge(play, len(state.charges))


def pay_charge(play: Play, index: int) -> None:
    debt = play.state.charges[index]
    move_money(play, debt.payer, debt.payee, debt.amount, debt.cause, debt.space)
    play.emit(ChargeClosed(index, "paid"))
    if debt.buys_deed and debt.space is not None:
        play.emit(DeedMoved(debt.space, debt.payer))
    play.rules.after_payment(play, debt)


def oldest_charge(play: Play, seat: int | None) -> int:
    for index, charge in enumerate(play.state.charges):
        if seat in (None, charge.payer):
            return index
    raise Refusal(
        "Nobody has anything to pay" if seat is None else f"{play.state.name(seat)} has nothing to pay"
    )


def open_rent(play: Play, debt: Debt) -> None:
    if play.state.options.rent == "auto":
        open_charge(play, debt)
    else:
        play.emit(ClaimOpened(debt))


def close_claims(play: Play, how: str, which: Callable[[Debt], bool] = lambda _: True) -> list[Debt]:
    closing = [claim for claim in play.state.claims if which(claim)]
    for claim in closing:
        play.emit(ClaimClosed(play.state.claims.index(claim), how))
    return closing


def drop_debts(play: Play, which: Callable[[Debt], bool] = lambda _: True) -> None:
    close_claims(play, "dropped", which)
    for charge in [charge for charge in play.state.charges if which(charge)]:
        play.emit(ChargeClosed(play.state.charges.index(charge), "dropped"))


def claim_rent(play: Play, command: ClaimRent) -> None:
    play.require_in(command.seat)
    claims = close_claims(play, "claimed", lambda claim: claim.payee == command.seat)
    if not claims:
        raise Refusal(f"{play.state.name(command.seat)} has no rent to claim")
    for claim in claims:
        open_charge(play, claim)


def pay(play: Play, command: Pay) -> None:
    if command.seat is not None:
        play.require_in(command.seat)
    pay_charge(play, oldest_charge(play, command.seat))


def salary(play: Play, command: Salary) -> None:
    play.require_in(command.seat)
    pay_salary(play, command.seat)


def head_start(play: Play, command: HeadStart) -> None:
    play.require_in(command.seat)
    check_amount(command.amount)
    move_money(play, BANK, command.seat, command.amount, "head-start")


def transfer(play: Play, command: Transfer) -> None:
    for party in (command.payer, command.payee):
        if isinstance(party, int):
            play.require_in(party)
    if command.payer == command.payee:
        raise Refusal("A payment needs two different sides")
    check_amount(command.amount)
    move_money(play, command.payer, command.payee, command.amount, "transfer")
