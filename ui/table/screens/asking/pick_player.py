"""Asks for one player."""

from collections.abc import Callable, Sequence
from functools import partial

from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.players import player_key


class PickPlayerScreen(Screen):
    """A key for each of some players."""

    def __init__(
        self, nav: Navigator, title: str, seats: Sequence[int], pick: Callable[[int], object]
    ) -> None:
        super().__init__(nav)
        self._title = title
        self._seats = seats
        self._pick = pick

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, self._title)
        for seat, cell in body.in_pairs(self._seats):
            player_key(sheet, cell, seat, self.state.name(seat), partial(self._pick, seat))
