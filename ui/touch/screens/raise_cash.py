"""Finding the money for a debt or a purchase: by hand, by the app's plan, or not at all."""

from functools import partial

from companion.game import commands as c
from companion.game.questions import payment_due
from companion.rules.referee import rules_of
from companion.views.preview import Preview, preview
from companion.views.rents import figure_now, rent_now
from companion.views.tasks import OfferGoods
from companion.views.wording import buildings_text, party_name, signed
from ui.touch import routes
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.confirm import ConfirmScreen
from ui.touch.screens.trade import start_trade
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet
from ui.touch.widgets.deeds import DeedKey, deed_grid, rent_key
from ui.touch.widgets.pager import PAGER_WIDTH, Pager

PLAN_ROWS = 6


class RaiseScreen(Screen):
    """What a player who is short can sell or mortgage."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        due = payment_due(self.state)
        assert due, "only a charge or an offer opens this screen"
        self._due = due
        self._debt = due.debt
        self._opened_at = self.game.history.length

    @property
    def is_stale(self) -> bool:
        return payment_due(self.state) != self._due

    def draw(self, sheet: Sheet, area: Rect) -> None:
        state, debt, money = self.state, self._debt, self.edition.money
        cash, most = state.players[debt.payer].cash, rules_of(self.edition).can_raise(state, debt.payer)
        if state.charges:
            title = f"{state.name(debt.payer)} owes {party_name(state, debt.payee)} {money(debt.amount)}"
        else:
            title = f"{state.name(debt.payer)} needs {money(debt.amount)}"
        body, corner = self.frame(sheet, area, title, 300)
        sheet.text(
            corner,
            f"Has {money(cash)}, and can raise {money(most - cash)} more",
            sizes.LABEL,
            sheet.theme.quiet,
            True,
            "right",
        )
        bar, body = body.top(14)
        sheet.box(bar, sheet.theme.key, radius=7)
        if cash:
            sheet.box(
                bar._replace(w=max(14, bar.w * min(1, cash / debt.amount))), sheet.theme.accent, radius=7
            )
        keys, body = body.bottom(56, 0)
        note, grid = body.bottom(24, 0)
        news = self.game.news if self.game.history.length != self._opened_at else None
        if news and news.instructions:
            sheet.text(note.inset(4, 0), news.instructions[0], sizes.SMALL, sheet.theme.gain, bold=True)
        else:
            sheet.note(
                note.inset(4, 0), "Tap a deed to sell a building from it, or to mortgage it", sizes.SMALL
            )
        deeds = [p for p in state.deeds_of(debt.payer) if not state.deeds[p].mortgaged]
        if not deeds:
            sheet.note(grid, "There is nothing left to sell or mortgage.", sizes.TITLE, "centre")
        deed_grid(sheet, grid, state, deeds, self._deed_key)
        self._keys(sheet, keys, debt.amount - cash, most >= debt.amount)

    def _deed_key(self, position: int) -> DeedKey:
        state = self.state
        command = rules_of(self.edition).next_sale(state, position)
        assert command, "only a game with sales and mortgages has this screen"
        result, sell = preview(state, command), partial(self.nav.send, command)
        if result.why_not:
            return rent_key(state, position, sell, result.why_not)
        gain = signed(self.edition, result.gain(self._debt.payer))
        return DeedKey(
            f"Mortgage {gain}" if isinstance(command, c.Mortgage) else f"Sell {gain}", sell, short_note=gain
        )

    def _keys(self, sheet: Sheet, row: Rect, short: int, can_raise: bool) -> None:
        nav, state, debt = self.nav, self.state, self._debt
        can_settle = isinstance(debt.payee, int)
        first, trade, *settle, pay = row.columns((1.5, 0.8, 1.1, 1.3) if can_settle else (1.5, 0.8, 1.3))
        if can_raise or not state.charges:
            why_not = (
                "There is enough cash now" if short <= 0 else None if can_raise else "It cannot all be raised"
            )
            sheet.key(
                first,
                "Raise it for me",
                lambda: nav.open(PlanScreen(nav, debt.payer)),
                "main",
                why_not=why_not,
                size=sizes.LARGE,
            )
        else:
            sheet.key(first, "Go bankrupt", self._ask_bankrupt, "main", size=sizes.LARGE)
        sheet.key(trade, "Trade", partial(start_trade, nav, state, debt.payer))
        for cell in settle:
            sheet.key(cell, "Offer a deal", partial(routes.task, nav, OfferGoods()))
        verb, command = "Pay" if state.charges else "Buy", self._due.command
        label = (
            f"{verb} · {self.edition.money(short)} short"
            if short > 0
            else f"{verb} {self.edition.money(debt.amount)}"
        )
        sheet.key(pay, label, partial(nav.finish, command), "main", why_not=self.why_not(command), name=verb)

    def _ask_bankrupt(self) -> None:
        name, creditor = self.state.name(self._debt.payer), self._debt.payee
        gets = self.state.name(creditor) if isinstance(creditor, int) else "The bank"
        detail = f"{gets} gets everything that {name} has, and {name} is out of the game."
        go = partial(self.nav.finish, c.Bankrupt(self._debt.payer))
        self.nav.open(ConfirmScreen(self.nav, f"Is {name} bankrupt?", detail, "Yes, bankrupt", go))


class PlanScreen(Screen):
    """The app's plan for raising the cash, before it is carried out."""

    def __init__(self, nav: Navigator, seat: int) -> None:
        super().__init__(nav)
        self._seat = seat
        self._plan: Preview = preview(self.state, c.RaiseCash(seat))
        self._pager = Pager()

    @property
    def is_stale(self) -> bool:
        return self.state != self._plan.before

    def draw(self, sheet: Sheet, area: Rect) -> None:
        edition, before, after = self.edition, self._plan.before, self._plan.after
        gain = edition.money(self._plan.gain(self._seat))
        body, corner = self.frame(sheet, area, f"This raises {gain} and loses the least rent", PAGER_WIDTH)
        key, body = body.bottom(60)
        changed = [position for position in edition.deeds if before.deeds[position] != after.deeds[position]]
        for position, row in zip(
            self._pager.turn(sheet, corner, changed, PLAN_ROWS), body.rows(PLAN_ROWS, 4), strict=False
        ):
            old, new = before.deeds[position], after.deeds[position]
            sheet.box(row, radius=8)
            chip, row = row.inset(10, 6).left(14, 10)
            sheet.box(chip, edition.group_at(position).colour, radius=5)
            name, step, rent = row.columns((1, 1.2, 1.1))
            selling = "Sell up and mortgage" if old.buildings else "Mortgage"
            sheet.text(name, edition.names[position], sizes.LABEL, bold=True)
            sheet.text(
                step,
                selling if new.mortgaged else f"Sell down to {buildings_text(edition, new.buildings)}",
                sizes.LABEL,
            )
            then = figure_now(after, position) or "none"
            sheet.note(rent, f"{rent_now(before, position)}, then {then}", sizes.BODY, "right")
        sheet.key(
            key,
            "Do it",
            partial(self.nav.finish, c.RaiseCash(self._seat)),
            "main",
            why_not=self._plan.why_not,
            size=sizes.TITLE,
        )
