"""Proposed deals and the auction: what is on the table but not yet in the game."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.game.fouls import Foul, Why
from companion.game.history import History
from companion.game.questions import Lot
from companion.refusal import Refusal
from companion.rules import consent
from companion.rules.bidding import HighBid
from companion.rules.consent import Proposal
from companion.table import inputs as i
from companion.table.bidding import Bidding
from companion.table.game_view import ClosedDeal, OpenQuestion
from companion.table.requests import DealDone, Proposed, Result
from companion.table.table import Table
from companion.words.deals import overtaken_text


class DealsAndBids:
    """The open proposals, and the best bid for the lot. Neither is saved until it settles."""

    def __init__(self, table: Table, numbers: Iterator[int]) -> None:
        self.proposals: dict[int, Proposal] = {}
        self.closed: tuple[ClosedDeal, ...] = ()  # the last from each player to each other, until their next
        self.bidding = Bidding(table)
        self._table = table
        self._numbers = numbers

    def take(self, wish: i.DealOrBid, at: float) -> Result | None:
        history = self._table.game
        match wish:
            case i.Propose(deal, signed, counters):
                proposal = consent.propose(history, deal)
                proposal = consent.with_answer(proposal, history.state, proposal.seats[0], signed)
                return self._propose(proposal, counters)
            case i.Agree(number, seat, agrees):
                return self._agree(number, seat, agrees)
            case i.Withdraw(number, seat) if number in self.proposals:
                self._close(number, by=seat)
            case i.PlaceBid(seat, price):
                self.bidding.bid(HighBid(seat, price), at)
            case i.PassBid(seat):
                self.bidding.give_up(seat)
        return None

    def follow(self, history: History, asked: tuple[OpenQuestion, ...]) -> Foul | None:
        """Drop whatever the game has overtaken. Returns what to tell the table of that."""
        count, seats = len(self.proposals), len(history.state.players)
        for number, proposal in list(self.proposals.items()):
            try:
                consent.require_unchanged(proposal, history)
            except Refusal as refusal:
                self._close(number, why=overtaken_text(history, refusal))
            else:
                names = consent.names_at(history.state, proposal.seats)
                self.proposals[number] = replace(proposal, names=names)
        last_line = history.last.number if history.last else 0  # a deal that went through may be undone
        self.closed = tuple(deal.among(seats) for deal in self.closed if (deal.line or 0) <= last_line)
        lot = next((each.id for each in asked if isinstance(each.question, Lot)), None)
        fall = self.bidding.follow(history, lot)
        return fall or (Foul(Why.DEAL_OVERTAKEN) if len(self.proposals) < count else None)

    def _close(self, number: int, by: int | None = None, why: str = "", line: int | None = None) -> None:
        proposal = self.proposals.pop(number)
        self.closed += (ClosedDeal(number, proposal.deal, proposal.seats, proposal.names, by, why, line),)

    def _propose(self, proposal: Proposal, counters: int | None) -> Proposed:
        """It replaces its proposer's last, and one that it counters. Two that cross both stand."""
        seats = proposal.seats
        self.proposals = {
            number: other
            for number, other in self.proposals.items()
            if other.seats != seats and (number, other.seats) != (counters, seats[::-1])
        }
        self.closed = tuple(other for other in self.closed if other.seats != seats)
        new = next(self._numbers)
        self.proposals[new] = proposal
        return Proposed(new)

    def _agree(self, number: int, seat: int, agrees: bool) -> DealDone | None:
        if number not in self.proposals:
            raise Foul(Why.DEAL_IS_OFF)
        proposal = consent.with_answer(self.proposals[number], self._table.state, seat, agrees)
        if not proposal.is_agreed:
            self.proposals[number] = proposal
            return None
        self._table.act(proposal.deal)
        self._close(number, by=seat, line=self._table.game.actions)
        return DealDone()
