"""Asks for one space of the board."""

from collections.abc import Callable, Sequence

from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet
from ui.touch.widgets.spaces import board_grid


class PickSpaceScreen(Screen):
    """A key for each of some spaces."""

    def __init__(
        self,
        nav: Navigator,
        title: str,
        pick: Callable[[int], object],
        positions: Sequence[int] | None = None,
        why_not: Callable[[int], str | None] = lambda _: None,
    ) -> None:
        super().__init__(nav)
        self._title = title
        self._pick = pick
        self._positions = positions
        self._why_not = why_not

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, self._title)
        board_grid(sheet, body, self.state, self._pick, self._why_not, positions=self._positions)
