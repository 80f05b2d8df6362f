"""Deeds leave the bank: by the deal of a quick game, at their price, or by auction."""

from companion.game.commands import Auction, Buy, Decline
from companion.game.events import (
    AuctionClosed,
    AuctionOpened,
    DeedMoved,
    Explained,
    OfferClosed,
    OfferOpened,
)
from companion.game.fouls import Foul, Why
from companion.game.state import BANK, Debt, Landing
from companion.rules.common.money import move_money, open_charge
from companion.rules.rule_set import Decision
from companion.text.amounts import check_amount


def deal(decision: Decision, seat: int, space: int) -> None:
    """Deal a deed, to be paid for. It is theirs at once, so that a player who is short can mortgage it."""
    decision.emit(DeedMoved(space, seat))
    open_charge(decision, Debt(seat, BANK, decision.edition.spaces[space].price, "deal", space), at_once=True)


def offer(decision: Decision, seat: int, space: int) -> None:
    state = decision.state
    if state.options.first_lap and not state.players[seat].lapped:
        decision.emit(Explained("first-lap", seat))
    elif space not in state.auctions:
        decision.emit(OfferOpened(seat, space))


def buy(decision: Decision, _: Buy) -> None:
    landing = _close_offer(decision)
    price = decision.edition.spaces[landing.space].price
    move_money(decision, landing.seat, BANK, price, "purchase", landing.space)
    decision.emit(DeedMoved(landing.space, landing.seat))


def decline(decision: Decision, _: Decline) -> None:
    put_up_for_auction(decision, _close_offer(decision).space)


def _close_offer(decision: Decision) -> Landing:
    landing = decision.state.offer
    if landing is None:
        raise Foul(Why.NOTHING_ON_OFFER, decision.state)
    decision.emit(OfferClosed())
    return landing


def put_up_for_auction(decision: Decision, space: int) -> None:
    if decision.state.options.auctions:
        decision.emit(AuctionOpened(space))


def auction(decision: Decision, result: Auction) -> None:
    if not decision.state.auctions:
        raise Foul(Why.NO_AUCTION, decision.state)
    space = decision.state.auctions[0]
    decision.emit(AuctionClosed(space))
    if result.seat is None:
        decision.emit(Explained("no-bid", space=space))
        return
    check_amount(result.price)
    if result.price < decision.edition.smallest_note:
        raise Foul(Why.BID_TOO_LOW, decision.state, limit=decision.edition.smallest_note)
    move_money(decision, result.seat, BANK, result.price, "auction", space)
    decision.emit(DeedMoved(space, result.seat))
