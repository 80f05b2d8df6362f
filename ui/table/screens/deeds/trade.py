"""Putting a deal together, and putting it on the table."""

from functools import partial

from companion.dialogs import drafts
from companion.dialogs.parts import Does, Key, Send
from companion.dialogs.trade import TradeDialog
from companion.table.inputs import Agree, Withdraw
from companion.table.requests import Outcome, Proposed
from companion.words.dialogs import owning as say
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.dialog import DialogScreen
from ui.table.screens.asking.plain_dialog import plain_dialog
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.deeds import deed_grid
from ui.table.widgets.players import named_pawn


class TradeScreen(DialogScreen[drafts.Trading, TradeDialog]):
    """Asks what each side gives."""

    holds_work = True

    def draw(self, sheet: Sheet, area: Rect) -> None:
        dialog = self.dialog
        body, _ = self.frame(sheet, area, dialog.title)
        titles, body = body.top(84)
        for side, cell in titles.across(dialog.sides):
            ink = sheet.face(cell, side.title.style)
            name, goods = cell.inset(12, 6).top(26, 0)
            named_pawn(sheet, name, side.seat, side.title.label, sizes.LABEL, ink)
            sheet.text(goods, side.title.sub, sizes.BODY, ink)
            sheet.target(cell, side.title.label, partial(self.press, side.title))
        side = dialog.sides[self.draft.shown]
        keys, grid = body.bottom(54)
        if not side.deeds:
            none = say.HAS_NO_DEEDS.format(name=self.state.name(side.seat), deeds=self.edition.words.deeds)
            sheet.note(grid, none, sizes.LARGE, "centre")
        deed_grid(sheet, grid, self.state, side.deeds, self.press)
        cash, cards, review = keys.columns(3)
        self.key(sheet, cash, side.cash.keys[0])
        self.key(sheet, cards, side.jail_cards)
        self.key(sheet, review, dialog.keys[0], sizes.LARGE)

    def press(self, key: Key) -> None:
        if isinstance(key.does, Send):
            self.nav.rest()
        self.nav.do(key.does, self._ask_both)

    def _ask_both(self, outcome: Outcome) -> None:
        if not isinstance(outcome.result, Proposed):
            return
        if self.nav.screen is self:
            self.nav.go(drafts.Agreeing(outcome.result.proposal))
            self.nav.rest()
        else:
            self.nav.send(Withdraw(outcome.result.proposal))


def selling_deed(nav: Navigator, draft: drafts.SellingDeed) -> Screen:
    """A tap on a buyer's key stands for the agreement of both."""

    def agree(number: int, seats: tuple[int, ...], outcome: Outcome) -> None:
        if outcome.refusal:
            nav.send(Withdraw(number))
        elif seats:
            nav.send(Agree(number, seats[0]), partial(agree, number, seats[1:]))
        else:
            nav.home()

    def once_proposed(outcome: Outcome) -> None:
        if isinstance(outcome.result, Proposed) and nav.view.game:
            proposal = nav.view.game.proposals.get(outcome.result.proposal)
            agree(outcome.result.proposal, proposal.seats if proposal else (), outcome)

    def sell(does: Does) -> None:
        nav.rest()
        nav.do(does, once_proposed)

    return plain_dialog(nav, draft, sell)
