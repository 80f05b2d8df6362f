"""People bid aloud. The screen takes the price, and then one tap on the winner."""

from functools import partial

from companion.game.commands import Auction, Build
from companion.game.state import State
from companion.rules.rule_set import Contest
from companion.views.preview import preview
from ui.touch.navigator import Navigator
from ui.touch.screens.amount import AmountScreen, Choice
from ui.touch.screens.pick_space import PickSpaceScreen


class AuctionScreen(AmountScreen):
    def __init__(self, nav: Navigator) -> None:
        self.nav = nav
        self._lot = self.state.auctions[0]
        title = "Bid aloud. Type the top bid, then tap the winner"
        super().__init__(nav, title, self.state.edition.money, self._winners, space=self._lot)

    @property
    def is_stale(self) -> bool:
        return self.state.auctions[:1] != (self._lot,)

    def _winners(self, price: int) -> list[Choice]:
        state, finish = self.state, self.nav.finish
        bids = {seat: Auction(seat, price) for seat in state.seats_in}
        winners = [
            Choice(state.name(s), partial(finish, bid), self.why_not(bid), s) for s, bid in bids.items()
        ]
        return [*winners, Choice("Nobody bid", partial(finish, Auction()))]


def ask_who_won_building(nav: Navigator, state: State, contest: Contest) -> None:
    edition, sites = state.edition, dict[int, list[int]]()
    for site in contest.sites:
        sites.setdefault(state.deeds[site].owner or 0, []).append(site)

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
            for seat, own in sorted(sites.items())
        ]

    piece = edition.words.hotel if contest.is_hotel else edition.words.house
    title = f"Bid for one {piece}, from {edition.money(contest.least)}. Who won?"
    nav.open(AmountScreen(nav, title, edition.money, winners, contest.least))
