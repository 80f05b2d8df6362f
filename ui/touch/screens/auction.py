"""For bids that are called out: the price, and then one tap on the winner. A live auction is on the table."""

from functools import partial

from companion.game.commands import Auction, Build
from companion.game.state import State
from companion.rules.bidding import HighBid, check_bid
from companion.rules.rule_set import Contest
from companion.table.inputs import EndAuction, PlaceBid
from companion.table.requests import Outcome
from companion.views.preview import preview
from companion.views.refusals import refusal_of
from ui.touch.navigator import Navigator
from ui.touch.screens.amount import AmountScreen, Choice
from ui.touch.screens.pick_space import PickSpaceScreen


class AuctionScreen(AmountScreen):
    """The result of a deed's auction."""

    def __init__(self, nav: Navigator) -> None:
        self.nav = nav
        self._lot = self.state.auctions[0]
        self._bid_at_opening = self.game.high_bid
        title = "Type the top bid and tap the winner, or bid by button"
        super().__init__(nav, title, self.state.edition, self._winners, space=self._lot)

    @property
    def is_stale(self) -> bool:
        is_live = self.game.high_bid is not None and self.game.high_bid != self._bid_at_opening
        return is_live or self.state.auctions[:1] != (self._lot,)

    def _winners(self, price: int) -> list[Choice]:
        winners = [self._winner(HighBid(seat, price)) for seat in self.state.seats_in]
        nobody = Choice("Nobody bid", partial(self.nav.finish, Auction()))
        return [*winners, nobody, Choice("Bid by button", self.nav.home)]

    def _winner(self, bid: HighBid) -> Choice:
        why_not = refusal_of(lambda: check_bid(self.game.history, bid, self.game.high_bid))
        return Choice(self.state.name(bid.seat), partial(self._sell, bid), why_not, bid.seat)

    def _sell(self, bid: HighBid) -> None:
        lot = self.game.id_answered_by(Auction())

        def end_if_it_stands(outcome: Outcome) -> None:
            if outcome.refusal is None and outcome.result is None:
                self.nav.send(EndAuction(), question=lot)

        self.nav.send(PlaceBid(bid.seat, bid.price), end_if_it_stands, lot)
        self.nav.home()


def ask_who_won_building(nav: Navigator, state: State, contest: Contest) -> None:
    edition, sites = state.edition, contest.sites

    def place(seat: int, bid: int) -> None:
        if len(sites[seat]) == 1:
            nav.finish(Build(sites[seat][0], bid))
        else:
            nav.open(
                PickSpaceScreen(nav, "Where does it go?", lambda p: nav.finish(Build(p, bid)), sites[seat])
            )

    def winners(bid: int) -> list[Choice]:
        return [
            Choice(
                state.name(seat), partial(place, seat, bid), preview(state, Build(own[0], bid)).why_not, seat
            )
            for seat, own in sites.items()
        ]

    piece = edition.words.hotel if contest.is_hotel else edition.words.house
    title = f"Bid for one {piece}, from {edition.money(contest.least)}. Who won?"
    nav.open(AmountScreen(nav, title, edition, winners, contest.least))
