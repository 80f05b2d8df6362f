"""Deeds leave the bank: by the deal of a quick game, at their price, or by auction."""

from companion.game.commands import Auction, Buy, Decline
from companion.game.events import AuctionClosed, AuctionOpened, DeedMoved, Noted, OfferClosed, OfferOpened
from companion.game.state import BANK, Debt, Landing, State
from companion.refusal import Refusal
from companion.rules.common.money import move_money, open_charge
from companion.rules.decision import Decision
from companion.text.amounts import check_amount

QUICK_HAND = 2


def hand_size(state: State) -> int:
    return min(QUICK_HAND, len(state.edition.deeds) // len(state.players)) * state.options.quick


def deal(decision: Decision, seat: int, space: int) -> None:
    """The deed is theirs at once, so that a player who is short can mortgage it to pay."""
    decision.emit(DeedMoved(space, seat))
    open_charge(decision, Debt(seat, BANK, decision.edition.spaces[space].price, "deal", space), at_once=True)


def offer(decision: Decision, seat: int, space: int) -> None:
    state = decision.state
    if state.options.first_lap and not state.players[seat].lapped:
        decision.emit(Noted(f"{state.name(seat)} cannot buy before passing {state.edition.names[0]}"))
    elif space not in state.auctions:
        decision.emit(OfferOpened(seat, space))


def buy(decision: Decision, _: Buy) -> None:
    landing = _close_offer(decision)
    move_money(
        decision, landing.seat, BANK, decision.edition.spaces[landing.space].price, "purchase", landing.space
    )
    decision.emit(DeedMoved(landing.space, landing.seat))


def decline(decision: Decision, _: Decline) -> None:
    put_up_for_auction(decision, _close_offer(decision).space)


def _close_offer(decision: Decision) -> Landing:
    landing = decision.state.offer
    if landing is None:
        raise Refusal("Nothing is on offer")
    decision.emit(OfferClosed())
    return landing


def put_up_for_auction(decision: Decision, space: int) -> None:
    if decision.state.options.auctions:
        decision.emit(AuctionOpened(space))


def auction(decision: Decision, result: Auction) -> None:
    if not decision.state.auctions:
        raise Refusal("There is no auction")
    space = decision.state.auctions[0]
    decision.emit(AuctionClosed(space))
    if result.seat is None:
        decision.emit(Noted(f"Nobody bid, so the bank keeps {decision.edition.names[space]}"))
        return
    decision.require_in(result.seat)
    check_amount(result.price)
    move_money(decision, result.seat, BANK, result.price, "auction", space)
    decision.emit(DeedMoved(space, result.seat))
