"""An offer that came from a phone, for a player who answers it on the table."""

from functools import partial

from companion.game.commands import Trade
from companion.table.inputs import Withdraw
from companion.views.preview import preview
from ui.touch import routes
from ui.touch.navigator import Navigator
from ui.touch.screens.agree import AgreeScreen
from ui.touch.screens.trade import CounterScreen
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet


class OfferScreen(AgreeScreen):
    """Accept, counter or decline. Back leaves the offer open."""

    def __init__(self, nav: Navigator, number: int, seat: int) -> None:
        super().__init__(nav, number)
        self._seat = seat

    def closed(self) -> None:
        pass

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, state, seat = self.nav, self.state, self._seat
        proposal = self.game.proposals[self._number]
        deal, sender = proposal.deal, next(other for other in proposal.seats if other != seat)
        body, corner = self.frame(sheet, area, f"{state.name(sender)} offers {state.name(seat)} a deal", 150)
        sheet.key(corner, f"My {self.edition.words.deeds}", partial(routes.deeds, nav, seat))
        keys, panels = body.bottom(72)
        after = preview(state, deal).after
        received = (deal.other, deal.one) if isinstance(deal, Trade) else (None, deal.goods)
        for party, goods, panel in zip(proposal.seats, received, panels.columns(2, 10), strict=True):
            self._what_they_get(sheet, panel, party, goods, after)
        accept, *counter, decline = keys.columns(3 if isinstance(deal, Trade) else 2)
        sheet.key(
            accept, "Accept", partial(self._agree, seat, True), "main", picture="tick", size=sizes.TITLE
        )
        if isinstance(deal, Trade):
            change = partial(self._counter, deal)
            sheet.key(counter[0], "Counter", change, picture="swap", size=sizes.TITLE)
        no = partial(nav.finish, Withdraw(self._number, seat))
        sheet.key(decline, "No, thanks", no, picture="hand", size=sizes.TITLE)

    def _counter(self, trade: Trade) -> None:
        # The counter takes this offer's place, which would close this screen and all above it.
        self.nav.home()
        self.nav.open(CounterScreen(self.nav, self._seat, trade))
