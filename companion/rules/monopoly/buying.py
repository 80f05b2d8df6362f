"""Deeds leave the bank: by the deal of a quick game, at their price, or by auction."""

from companion.commands import Auction, Buy, Decline
from companion.events import AuctionClosed, AuctionOpened, DeedMoved, Noted, OfferClosed, OfferOpened
from companion.refusal import Refusal, check_amount
from companion.rules.money import move_money, open_charge
from companion.rules.play import Play
from companion.state import BANK, Debt, Landing, State

QUICK_HAND = 2


def hand_size(state: State) -> int:
    return min(QUICK_HAND, len(state.edition.deeds) // len(state.players)) * state.options.quick


def deal(play: Play, seat: int, space: int) -> None:
    """The deed is theirs at once, so that a player who is short can mortgage it to pay."""
    play.emit(DeedMoved(space, seat))
    open_charge(play, Debt(seat, BANK, play.edition.spaces[space].price, "deal", space), at_once=True)


def offer(play: Play, seat: int, space: int) -> None:
    state = play.state
    if state.options.first_lap and not state.players[seat].lapped:
        play.emit(Noted(f"{state.name(seat)} cannot buy before passing {state.edition.names[0]}"))
    elif space not in state.auctions:
        play.emit(OfferOpened(seat, space))


def buy(play: Play, _: Buy) -> None:
    landing = _close_offer(play)
    move_money(play, landing.seat, BANK, play.edition.spaces[landing.space].price, "purchase", landing.space)
    play.emit(DeedMoved(landing.space, landing.seat))


def decline(play: Play, _: Decline) -> None:
    put_up_for_auction(play, _close_offer(play).space)


def _close_offer(play: Play) -> Landing:
    landing = play.state.offer
    if landing is None:
        raise Refusal("Nothing is on offer")
    play.emit(OfferClosed())
    return landing


def put_up_for_auction(play: Play, space: int) -> None:
    if play.state.options.auctions:
        play.emit(AuctionOpened(space))


def auction(play: Play, result: Auction) -> None:
    if not play.state.auctions:
        raise Refusal("There is no auction")
    space = play.state.auctions[0]
    play.emit(AuctionClosed(space))
    if result.seat is None:
        play.emit(Noted(f"Nobody bid, so the bank keeps {play.edition.names[space]}"))
        return
    play.require_in(result.seat)
    check_amount(result.price)
    move_money(play, result.seat, BANK, result.price, "auction", space)
    play.emit(DeedMoved(space, result.seat))
