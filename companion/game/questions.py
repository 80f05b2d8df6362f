"""What a game is waiting for. The order in which questions are asked is written here alone."""

from collections.abc import Iterator
from typing import assert_never

from msgspec import Struct

from companion.game import commands as c
from companion.game.state import BANK, Debt, State


class GameOver(Struct, frozen=True):
    """Nothing is left to ask."""

    waiting = "over"


class Charge(Struct, frozen=True):
    """A debt that its payer has yet to pay."""

    waiting = "pay"
    debt: Debt


class MortgageChoice(Struct, frozen=True):
    """A mortgaged deed whose new owner must pay the mortgage off or keep it."""

    waiting = "mortgage"
    seat: int
    space: int


class Lot(Struct, frozen=True):
    """A deed that is up for auction."""

    waiting = "auction"
    space: int


class Offer(Struct, frozen=True):
    """An unowned deed that its visitor may buy."""

    waiting = "buy"
    seat: int
    space: int


class DrawnCard(Struct, frozen=True):
    """A card that its drawer has yet to play."""

    waiting = "card"
    seat: int
    space: int


class NextRoll(Struct, frozen=True):
    """Nothing holds up the next roll. Open claims never do."""

    waiting = "roll"
    seat: int


# Each one's `waiting` is its name in a script's JSON.
Question = GameOver | Charge | MortgageChoice | Lot | Offer | DrawnCard | NextRoll


class Due(Struct, frozen=True):
    """What a seat can pay now, and the command that pays it."""

    debt: Debt
    command: c.Pay | c.Buy


def open_questions(state: State) -> Iterator[Question]:
    """Every open question, with the one on the table first. They may be answered in any order."""
    if state.over:
        yield GameOver()
        return
    yield from map(Charge, state.charges)
    for space in state.choices:
        yield MortgageChoice(state.owner_of(space), space)
    yield from map(Lot, state.auctions)
    if state.offer:
        yield Offer(state.offer.seat, state.offer.space)
    if state.card:
        yield DrawnCard(state.card.seat, state.card.space)
    if not (state.charges or state.choices or state.auctions or state.offer or state.card):
        yield NextRoll(state.roller)


def pending(state: State) -> Question:
    """The one question on the table."""
    return next(open_questions(state))


def awaits_roll(state: State) -> bool:
    return isinstance(pending(state), NextRoll)


def asked_seat(question: Question) -> int | None:
    """Who must answer. None if it is everyone, or nobody."""
    match question:
        case Charge(debt):
            return debt.payer
        case MortgageChoice(seat) | Offer(seat) | DrawnCard(seat) | NextRoll(seat):
            return seat
        case Lot() | GameOver():
            return None
        case _:
            assert_never(question)


def payment_due(state: State, seat: int | None = None) -> Due | None:
    """A seat's oldest charge, or else the price of its offer. With no seat, the first that anyone has."""
    for question in open_questions(state):
        if seat not in (None, asked_seat(question)):
            continue
        match question:
            case Charge(debt):
                return Due(debt, c.Pay(debt.payer))
            case Offer(buyer, space):
                price = state.edition.spaces[space].price
                return Due(Debt(buyer, BANK, price, "purchase", space), c.Buy())
    return None


def owed_to_everyone(state: State, seat: int) -> tuple[Debt, ...]:
    """A seat's charges, if they are one card's payment to each of the others and it can pay them all."""
    charges, others = state.charges_of(seat), state.seats_after(seat)
    is_to_each = len(others) > 1 and tuple(charge.payee for charge in charges) == others
    is_one_card = all((each.cause, each.amount) == ("card", charges[0].amount) for each in charges)
    can_pay = sum(each.amount for each in charges) <= state.players[seat].cash
    return charges if is_to_each and is_one_card and can_pay else ()


def question_answered_by(state: State, command: c.Command) -> Question | None:
    """The open question that a command deals with. Most commands, such as building, answer none."""
    return next((question for question in open_questions(state) if _answers(command, question)), None)


def _answers(command: c.Command, question: Question) -> bool:
    match question:
        case Charge(debt):
            if isinstance(command, c.Settle):
                return command.goods.seat == debt.payer
            return isinstance(command, c.Pay | c.Forgive | c.Bankrupt) and command.seat in (None, debt.payer)
        case MortgageChoice(_, space):
            return isinstance(command, c.Keep | c.Unmortgage) and command.space == space
        case Lot():
            return isinstance(command, c.Auction)
        case Offer():
            return isinstance(command, c.Buy | c.Decline)
        case DrawnCard():
            return isinstance(command, c.PlayCard)
        case NextRoll():
            return isinstance(command, c.Roll)
        case GameOver():
            return False
        case _:
            assert_never(question)
