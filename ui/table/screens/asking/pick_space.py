"""Asks for one space of the board."""

from collections.abc import Callable, Sequence

from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.ring_keys import RingKeys, ring_keys


class PickSpaceScreen(Screen):
    """The ring, with a key for each of some spaces."""

    def __init__(
        self,
        nav: Navigator,
        title: str,
        pick: Callable[[int], object],
        positions: Sequence[int] | None = None,
        shows_prices: bool = False,
        why_not: Callable[[int], str | None] | None = None,
    ) -> None:
        super().__init__(nav)
        self._title = title
        shows_pawns = shows_prices and self.state.options.dice  # a buyer wants to know where they stand
        self._keys = RingKeys(pick, why_not, positions, shows_prices=shows_prices, shows_pawns=shows_pawns)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, ring_keys(sheet, area, self.state, self._keys), "")
        sheet.label(body.inset(20, 0), self._title, sizes.FIGURE)
