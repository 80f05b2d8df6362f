"""The live auction of one deed. Its bids are not saved: only its result is."""

from functools import partial

from companion.game.commands import Auction
from companion.game.fouls import Foul, Why
from companion.game.history import History
from companion.refusal import is_refused
from companion.rules.bidding import HighBid, check_bid, result_of
from companion.table.table import Table

COUNTDOWN = 6.0  # seconds from the last bid to the hammer


class Bidding:
    """Every bid for the lot, and who has passed."""

    def __init__(self, table: Table) -> None:
        self.passed: frozenset[int] = frozenset()
        self.hammer_at: float | None = None
        self.fall: Foul | None = None  # word of a top bid that no longer counts, until the next bid
        self._table = table
        self._bids: list[HighBid] = []  # lowest first
        self._lot: str | None = None  # the id of the auction's question
        self._leader = ""  # by name, since an undo may take their seat away

    @property
    def high_bid(self) -> HighBid | None:
        return self._bids[-1] if self._bids else None

    def bid(self, bid: HighBid, at: float) -> None:
        check_bid(self._table.game, bid, self.high_bid)
        self._stand([*self._bids, bid])
        self.hammer_at = at + COUNTDOWN
        self.fall = None
        self.passed -= {bid.seat}
        self._end_if_all_have_passed()

    def give_up(self, seat: int) -> None:
        if not self._table.state.auctions:
            raise Foul(Why.NO_AUCTION, self._table.state)
        self.passed |= {seat}
        self._end_if_all_have_passed()

    def pass_time(self, at: float, is_halted: bool) -> None:
        """Sell to the top bid once its countdown is over. While the table is halted, it starts afresh."""
        if self.high_bid is None:
            self.hammer_at = None
        elif is_halted or self.hammer_at is None:
            self.hammer_at = at + COUNTDOWN
        elif at >= self.hammer_at:
            self.hammer_at = None
            self._table.act(result_of(self.high_bid))

    def follow(self, history: History, lot: str | None) -> Foul | None:
        """Catch up with the game. Returns what to tell everyone, if the top bid has fallen."""
        top, leader, is_same_lot = self.high_bid, self._leader, lot == self._lot
        self._lot = lot
        self.passed = self.passed.intersection(history.state.seats_in) if is_same_lot else frozenset()
        standing = [bid for bid in self._bids if is_same_lot and bid.seat in history.state.seats_in]
        while standing and is_refused(partial(check_bid, history, standing[-1], None)):
            standing.pop()
        self._stand(standing)
        if not is_same_lot:
            self.fall = None
        if lot and self._table.revision == self._table.first_revision:
            self.fall = Foul(Why.BIDS_LOST)  # no game starts with an auction, so this one has been reopened
            return self.fall
        if top in (None, self.high_bid) or lot is None or _has_just_sold(history):
            return None
        self.passed, self.hammer_at = frozenset(), None  # they passed on a higher price
        if self.high_bid is None:
            self.fall = Foul(Why.BIDS_FELL, history.state, name=leader)
        else:
            seat, price = self.high_bid.seat, self.high_bid.price
            self.fall = Foul(Why.BID_FELL, history.state, name=leader, who=seat, amount=price)
        return self.fall

    def _stand(self, bids: list[HighBid]) -> None:
        self._bids = bids
        self._table.promise = self.high_bid
        self._leader = self._table.state.name(bids[-1].seat) if bids else ""

    def _end_if_all_have_passed(self) -> None:
        state = self._table.state
        leader = self.high_bid.seat if self.high_bid else None
        if all(seat == leader or seat in self.passed or state.players[seat].away for seat in state.seats_in):
            self._table.act(result_of(self.high_bid))


def _has_just_sold(history: History) -> bool:
    line = history.ledger
    return line is not None and line.did != "undo" and isinstance(line.step.action.command, Auction)
