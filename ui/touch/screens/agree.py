"""A deal as it would turn out. Nothing moves until both players have agreed."""

from functools import partial

from companion.game.commands import Goods, Settle, Trade
from companion.game.state import State
from companion.views.preview import preview
from companion.views.wording import goods_text, listed, sentences
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet
from ui.touch.widgets.players import named_pawn


class AgreeScreen(Screen):
    def __init__(self, nav: Navigator, deal: Trade | Settle, seats: tuple[int, int]) -> None:
        super().__init__(nav)
        self._deal = deal
        self._seats = seats
        self._agreed: set[int] = set()
        self._shown = self.state

    @property
    def is_stale(self) -> bool:
        """What they agreed to must be what they saw."""
        return self.state != self._shown

    def draw(self, sheet: Sheet, area: Rect) -> None:
        state, money, deal = self.state, self.edition.money, self._deal
        after = preview(state, deal).after
        body, _ = self.frame(sheet, area, "Do you both agree?")
        received = (deal.other, deal.one) if isinstance(deal, Trade) else (None, deal.goods)
        for seat, goods, column in zip(self._seats, received, body.columns(2, 10), strict=True):
            key, panel = column.bottom(72)
            sheet.box(panel, radius=12)
            name, items, notes, cash = panel.inset(16, 10).rows((3, 9, 8, 3), 0)
            named_pawn(sheet, name, seat, f"{state.name(seat)} gets", 24)
            let_off = f"the debt of {money(state.charges[0].amount)} wiped out" if state.charges else ""
            sheet.text(items, goods_text(self.edition, goods) if goods else let_off, 24)
            if goods:
                sheet.text(notes, self._consequences(after, goods), 18, sheet.theme.accent, bold=True)
            now, then = state.players[seat].cash, after.players[seat].cash
            sheet.note(cash, f"Cash: {money(now)}{f', then {money(then)}' * (then != now)}", 20)
            agreed, label = seat in self._agreed, f"{state.name(seat)} agrees"
            agree = partial(self._agree, seat)
            sheet.key(key, label, agree, "chosen" if agreed else "main", picture="tick" * agreed, size=24)

    def _consequences(self, after: State, goods: Goods) -> str:
        edition = self.edition
        wholes = dict.fromkeys(edition.group_at(p).plural for p in goods.deeds if after.has_whole_group(p))
        mortgaged = [edition.spaces[p] for p in goods.deeds if after.deeds[p].mortgaged]
        interest = sum(space.interest for space in mortgaged)
        lifting = edition.money(interest + sum(space.mortgage for space in mortgaged))
        due = f"Mortgaged: {edition.money(interest)} interest is due at once, or {lifting} to lift"
        return sentences([due * bool(mortgaged), f"That completes the {listed([*wholes])}" * bool(wholes)])

    def _agree(self, seat: int) -> None:
        self._agreed ^= {seat}
        if self._agreed == set(self._seats):
            self.nav.finish(self._deal)
