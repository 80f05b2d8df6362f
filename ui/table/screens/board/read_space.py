"""Asks about a photographed space, beside its picture, one thing at a time."""

from functools import partial

from msgspec.structs import replace

from companion.editions.model import Edition
from companion.editions.reading.answers import of_kind
from companion.editions.reading.colours import palette
from companion.editions.reading.model import Doubt, Reading
from companion.language.phrases import Phrase, tr
from ui.look.geometry import TARGET, Rect
from ui.photographing import Photographing
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.board.space_form import QUICK_PRICES, ask_price, colour_keys
from ui.table.screens.board.space_name import SpaceNameScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet, chosen
from ui.table.widgets.board_ring import board_ring
from ui.table.widgets.spaces import whole_space

# In the order of asking. A name is never asked for, since a game can do without it.
_QUESTIONS: dict[Doubt, tuple[Phrase, Phrase]] = {
    "kind": (Phrase("of space|Kind"), Phrase("What is this space?")),
    "colour": (Phrase("Colour"), Phrase("What colour is it?")),
    "price": (Phrase("Price"), Phrase("What does it cost?")),
}


def to_ask(reading: Reading) -> list[int]:
    return [position for position, space in enumerate(reading.spaces) if space.unsure & _QUESTIONS.keys()]


class ReadSpaceScreen(Screen):
    """One space, to change. With no position it goes through every space that is unsure."""

    def __init__(self, nav: Navigator, work: Photographing, position: int | None) -> None:
        super().__init__(nav)
        self._work = work
        self._goes_on = position is None
        self._begin(to_ask(work.so_far.reading)[0] if position is None else position)

    def _begin(self, position: int) -> None:
        self.position = position
        self._space = self._work.so_far.reading.spaces[position]
        self.asking: Doubt = self._next_doubt() or ("price" if self._space.price else "kind")

    def _next_doubt(self) -> Doubt | None:
        return next((doubt for doubt in _QUESTIONS if doubt in self._space.unsure), None)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        board, space = self.edition, self._space
        body, corner = self.frame(sheet, area, _QUESTIONS[self.asking][1].format(), 110, shows_cash=False)
        if self._goes_on and self._work.so_far.before:
            sheet.key(corner, tr("Undo"), self._undo)
        side, body = body.left(230, 12)
        ring, picture = side.bottom(150)
        whole_space(sheet, picture, board, self.position)
        board_ring(sheet, ring, board, self.position)
        tabs, keys = body.bottom(TARGET, 14)
        self._tabs(sheet, tabs, board)
        if self.asking == "kind":
            self._kinds(sheet, keys, board)
        elif self.asking == "colour":
            colours = replace(board, groups=palette(self._work.like))
            colour_keys(sheet, keys, colours, space.group, lambda key: self._answer(group=key))
        else:
            self._prices(sheet, keys, board)

    def _tabs(self, sheet: Sheet, row: Rect, board: Edition) -> None:
        kind = board.kinds[self._space.kind]
        applies = {"kind": True, "colour": kind.grouped, "price": bool(self._space.price)}
        *cells, name = row.columns(len(_QUESTIONS) + 1)
        for (doubt, (label, _)), cell in zip(_QUESTIONS.items(), cells, strict=True):
            if applies[doubt]:
                ask = partial(setattr, self, "asking", doubt)
                sheet.key(cell, label.format(), ask, chosen(doubt == self.asking))
        rename = partial(self._rename, self.position)
        place = board, self.position
        sheet.key(name, tr("Name"), lambda: self.nav.open(SpaceNameScreen(self.nav, place, rename)))

    def _kinds(self, sheet: Sheet, area: Rect, board: Edition) -> None:
        start = board.spaces[0].kind
        keys = [key for key in board.kinds if (key == start) == (self.position == 0)]
        cells = area.grid(3 if len(keys) <= 9 else 4, 2 if len(keys) <= 6 else 3)
        for key, cell in zip(keys, cells, strict=False):
            kind, style = board.kinds[key], chosen(key == self._space.kind)
            sheet.stacked_key(cell, kind.shown_name, kind.picture, partial(self._pick_kind, key), style=style)

    def _prices(self, sheet: Sheet, area: Rect, board: Edition) -> None:
        guess = self._space.price
        prices = range(1, QUICK_PRICES + 1) if guess <= QUICK_PRICES else (guess,)
        other, keys = area.bottom(area.h / 4)
        cells = keys.grid(3, 2) if len(prices) > 1 else [keys]
        sub = "" if len(prices) > 1 else tr("That is right")
        for price, cell in zip(prices, cells, strict=True):
            pick = partial(self._pick_price, price)
            sheet.key(cell, board.money(price), pick, chosen(price == guess), sub=sub, size=sizes.HEADLINE)
        sheet.key(other, tr("Another price"), partial(ask_price, self.nav, board, self._pick_price))

    def _rename(self, position: int, name: str | None) -> None:
        self._work.rename(position, name or "")

    def _pick_kind(self, kind: str) -> None:
        self._space = of_kind(self._work.like, self._work.so_far.reading, self._space, kind)
        self._answer()

    def _pick_price(self, price: int) -> None:
        self._answer(price=price)

    def _answer(self, **changes: object) -> None:
        self._space = replace(self._space, unsure=self._space.unsure - {self.asking}, **changes)
        self.nav.rest()  # or a double tap would answer the next question too
        if doubt := self._next_doubt():
            self.asking = doubt
        elif self.nav.attempt(partial(self._work.answer, self.position, self._space)):
            self._go_on()

    def _undo(self) -> None:
        self._work.undo()
        self._go_on()

    def _go_on(self) -> None:
        if self._goes_on and (left := to_ask(self._work.so_far.reading)):
            self._begin(left[0])
        else:
            self.nav.back()
