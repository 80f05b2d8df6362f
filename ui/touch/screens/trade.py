"""Putting a trade together, or an offer in place of a debt."""

from functools import partial

from msgspec.structs import replace

from companion.game.commands import Goods, Settle, Trade
from companion.game.state import State
from companion.rules.common.questions import require_tradable
from companion.views.refusals import refusal_of
from companion.views.wording import goods_text, jail_cards_text, party_name
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.agree import put_on_the_table
from ui.touch.screens.amount import ask_number
from ui.touch.screens.pick_player import PickPlayerScreen
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet, chosen
from ui.touch.widgets.deeds import DeedKey, deed_grid
from ui.touch.widgets.players import named_pawn


def start_trade(nav: Navigator, state: State, seat: int) -> None:
    def begin(other: int) -> None:
        nav.open(TradeScreen(nav, seat, other))

    others = state.seats_after(seat)
    if len(others) == 1:
        begin(others[0])
    else:
        nav.open(PickPlayerScreen(nav, f"Who is {state.name(seat)} trading with?", others, begin))


class TradeScreen(Screen):
    """Asks what each side gives."""

    holds_work = True

    def __init__(self, nav: Navigator, seat: int, other: int) -> None:
        super().__init__(nav)
        self._seats = (seat, other)
        self._sides = [Goods(seat), Goods(other)]
        self._side = 0

    @property
    def is_stale(self) -> bool:
        return self.state.over or any(self.state.players[seat].out for seat in self._seats)

    @property
    def _title(self) -> str:
        return "A trade: fill in both sides"

    @property
    def _deal(self) -> Trade | Settle:
        return Trade(*self._sides)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, state = self.nav, self.state
        # An undo on the box may have taken away something that was on offer.
        self._sides = [
            replace(g, deeds=tuple(p for p in g.deeds if state.deeds[p].owner == g.seat)) for g in self._sides
        ]
        body, _ = self.frame(sheet, area, self._title)
        sides, body = body.top(84)
        for index, (goods, cell) in enumerate(zip(self._sides, sides.columns(len(self._sides)), strict=True)):
            ink = sheet.face(cell, chosen(index == self._side))
            name, items = cell.inset(12, 6).top(26, 0)
            named_pawn(sheet, name, goods.seat, f"{state.name(goods.seat)} gives", sizes.LABEL, ink)
            sheet.text(items, goods_text(self.edition, goods), sizes.BODY, ink)
            sheet.target(cell, f"{state.name(goods.seat)} gives", partial(setattr, self, "_side", index))
        goods, (keys, grid) = self._sides[self._side], body.bottom(54)
        if not state.deeds_of(goods.seat):
            sheet.note(grid, f"{state.name(goods.seat)} has no deeds.", sizes.LARGE, "centre")
        deed_grid(sheet, grid, state, state.deeds_of(goods.seat), partial(self._deed_key, goods))
        cash, cards, review = keys.columns(3)
        sheet.key(
            cash,
            f"Cash: {self.edition.money(goods.cash)}",
            partial(self._ask_cash, goods),
            name="Cash",
            picture="coins",
        )
        held = state.players[goods.seat].jail_cards
        more = partial(self._change, jail_cards=(goods.jail_cards + 1) % (held + 1))
        none = None if held or goods.jail_cards else f"{state.name(goods.seat)} has no jail card"
        sheet.key(
            cards, jail_cards_text(goods.jail_cards), more, why_not=none, name="Jail card", picture="key"
        )
        agree = partial(put_on_the_table, nav, self._deal)
        sheet.key(review, "See the result", agree, "main", why_not=self.why_not(self._deal), size=sizes.LARGE)

    def _deed_key(self, goods: Goods, position: int) -> DeedKey:
        toggle = partial(self._change, deeds=tuple(sorted({*goods.deeds} ^ {position})))
        if position in goods.deeds:
            return DeedKey("", toggle, picked=True)
        return DeedKey("", toggle, refusal_of(lambda: require_tradable(self.state, position)))

    def _ask_cash(self, goods: Goods) -> None:
        title = f"How much does {self.state.name(goods.seat)} give?"
        ask_number(self.nav, title, self.edition, lambda n: self._change(cash=n), goods.cash)

    def _change(self, **changes: object) -> None:
        self._sides[self._side] = replace(self._sides[self._side], **changes)


class CounterScreen(TradeScreen):
    """A trade that was offered to this seat, for them to change."""

    def __init__(self, nav: Navigator, seat: int, offered: Trade) -> None:
        sides = sorted((offered.one, offered.other), key=lambda goods: goods.seat != seat)
        super().__init__(nav, seat, sides[1].seat)
        self._sides = sides


class SettleScreen(TradeScreen):
    """Asks what a debtor offers in place of the charge."""

    def __init__(self, nav: Navigator) -> None:
        self.nav = nav
        self._debt = debt = self.state.charges[0]
        super().__init__(nav, debt.payer, debt.payee if isinstance(debt.payee, int) else debt.payer)
        self._sides.pop()

    @property
    def is_stale(self) -> bool:
        return self.state.charges[:1] != (self._debt,)

    @property
    def _title(self) -> str:
        creditor, amount = party_name(self.state, self._debt.payee), self.edition.money(self._debt.amount)
        return f"What will {creditor} take in place of {amount}?"

    @property
    def _deal(self) -> Trade | Settle:
        return Settle(self._sides[0])
