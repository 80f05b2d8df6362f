"""Proposed deals and bids: what is on the table but not yet in the game."""

from companion.game.history import History
from companion.game.questions import Lot
from companion.refusal import Refusal, is_refused
from companion.rules import consent
from companion.rules.bidding import HighBid, check_bid, result_of
from companion.rules.consent import Proposal
from companion.rules.fouls import Foul, Why
from companion.table import inputs as i
from companion.table.requests import DealDone, Proposed, Result
from companion.table.table import Table
from companion.views.deals import overtaken_text
from companion.views.seat_view import DroppedDeal, OpenQuestion

COUNTDOWN = 6.0  # seconds from the last bid to the hammer


class Dealings:
    """The open proposals, and the best bid for the lot. Neither is saved until it settles."""

    def __init__(self, table: Table) -> None:
        self.proposals: dict[int, Proposal] = {}
        self.dropped: tuple[DroppedDeal, ...] = ()  # the last between each two players, until their next
        self.high_bid: HighBid | None = None
        self.passed: frozenset[int] = frozenset()
        self.hammer_at: float | None = None
        self._table = table
        self._last_number = 0
        self._lot: str | None = None  # the id of the auction's question

    def take(self, wish: i.Dealing, at: float) -> Result | None:
        history = self._table.game
        match wish:
            case i.Propose(deal, signed):
                proposal = consent.propose(history, deal)
                return self._propose(consent.with_answer(proposal, history.state, proposal.seats[0], signed))
            case i.Agree(number, seat, agrees):
                return self._agree(number, seat, agrees)
            case i.Withdraw(number, seat) if number in self.proposals:
                self._drop(number, by=seat)
            case i.PlaceBid(seat, price):
                check_bid(history, HighBid(seat, price), self.high_bid)
                self.high_bid = HighBid(seat, price)
                self.hammer_at = at + COUNTDOWN
                self.passed -= {seat}
                self._end_if_all_have_passed()
            case i.PassBid(seat):
                if not history.state.auctions:
                    raise Foul(Why.NO_AUCTION, history.state)
                self.passed |= {seat}
                self._end_if_all_have_passed()
            case i.EndAuction():
                self._table.act(result_of(self.high_bid))
        return None

    def pass_time(self, at: float, is_halted: bool) -> None:
        """Sell to the top bid once its countdown is over. While the table is halted, it starts afresh."""
        if self.high_bid is None or self.hammer_at is None:
            self.hammer_at = None
        elif is_halted:
            self.hammer_at = at + COUNTDOWN
        elif at >= self.hammer_at:
            self.hammer_at = None
            self._table.act(result_of(self.high_bid))

    def follow(self, history: History, asked: tuple[OpenQuestion, ...]) -> bool:
        """Drop whatever the game has overtaken. True if that was a proposal."""
        lot = next((each.id for each in asked if isinstance(each.question, Lot)), None)
        high_bid = self.high_bid
        if high_bid and (lot != self._lot or is_refused(lambda: check_bid(history, high_bid, None))):
            self.high_bid = None
        if lot != self._lot:
            self.passed = frozenset()
        self._lot = lot
        count = len(self.proposals)
        for number, proposal in list(self.proposals.items()):
            try:
                consent.require_unchanged(proposal, history)
            except Refusal as refusal:
                self._drop(number, why=overtaken_text(history, refusal))
        return len(self.proposals) < count

    def clear(self) -> None:
        self.proposals = {}
        self.dropped = ()
        self.high_bid = None
        self.passed = frozenset()

    def _end_if_all_have_passed(self) -> None:
        state = self._table.state
        leader = self.high_bid.seat if self.high_bid else None
        if all(seat == leader or seat in self.passed or state.players[seat].away for seat in state.seats_in):
            self._table.act(result_of(self.high_bid))

    def _drop(self, number: int, by: int | None = None, why: str = "") -> None:
        proposal = self.proposals.pop(number)
        self.dropped += (DroppedDeal(number, proposal.deal, proposal.seats, by, why),)

    def _propose(self, proposal: Proposal) -> Proposed:
        """Put a deal on the table, in place of any other between the same two players."""
        seats = set(proposal.seats)
        self.proposals = {
            number: other for number, other in self.proposals.items() if set(other.seats) != seats
        }
        self.dropped = tuple(other for other in self.dropped if set(other.seats) != seats)
        self._last_number += 1
        self.proposals[self._last_number] = proposal
        return Proposed(self._last_number)

    def _agree(self, number: int, seat: int, agrees: bool) -> DealDone | None:
        if number not in self.proposals:
            raise Foul(Why.DEAL_IS_OFF)
        proposal = consent.with_answer(self.proposals[number], self._table.state, seat, agrees)
        if not proposal.is_agreed:
            self.proposals[number] = proposal
            return None
        self._table.act(proposal.deal)
        del self.proposals[number]
        return DealDone()
