"""The short way to sell one deed for cash."""

from functools import partial

from companion.game.commands import Goods, Trade
from companion.table.inputs import Agree, Propose, Withdraw
from companion.table.requests import Outcome, Proposed
from ui.touch.navigator import Navigator
from ui.touch.screens.amount import AmountScreen, Choice


class SellDeedScreen(AmountScreen):
    """The seller names the price, and that is their agreement. The buyer's tap on their own key is theirs."""

    def __init__(self, nav: Navigator, position: int) -> None:
        self.nav = nav
        state, edition = self.state, self.state.edition
        self._position = position
        self._seller = state.owner_of(position)
        title = f"{state.name(self._seller)}, name your price"
        if state.deeds[position].mortgaged:
            title = f"{title}. The buyer also owes {edition.money(edition.interest_on(position))} interest"
        super().__init__(nav, title, edition, self._buyers, edition.spaces[position].price, position)

    @property
    def is_stale(self) -> bool:
        return self.state.deeds[self._position].owner != self._seller

    def _buyers(self, price: int) -> list[Choice]:
        choices = []
        for buyer in self.state.seats_after(self._seller):
            trade = Trade(Goods(self._seller, deeds=(self._position,)), Goods(buyer, price))
            label = f"{self.state.name(buyer)} buys"
            choices.append(Choice(label, partial(self._sell, trade), self.why_not(trade), buyer))
        return choices

    def _sell(self, trade: Trade) -> None:
        nav = self.nav

        def agree(number: int, seats: list[int], outcome: Outcome) -> None:
            if outcome.refusal:
                nav.send(Withdraw(number))
            elif seats:
                nav.send(Agree(number, seats[0]), partial(agree, number, seats[1:]))
            else:
                nav.home()

        def once_proposed(outcome: Outcome) -> None:
            if isinstance(outcome.result, Proposed):
                agree(outcome.result.proposal, [trade.one.seat, trade.other.seat], outcome)

        nav.rest()
        nav.send(Propose(trade), once_proposed)
