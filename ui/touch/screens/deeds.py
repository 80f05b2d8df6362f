"""One player's deeds, by name."""

from companion.rules.referee import rules_of
from ui.touch.geometry import Rect
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.sheet import Sheet
from ui.touch.widgets.pager import PAGER_WIDTH, Pager
from ui.touch.widgets.spaces import space_card

COLUMNS, ROWS = 6, 2


class DeedsScreen(Screen):
    def __init__(self, nav: Navigator, seat: int) -> None:
        super().__init__(nav)
        self._seat = seat
        self._pager = Pager()

    def draw(self, sheet: Sheet, area: Rect) -> None:
        state, edition, rules = self.state, self.edition, rules_of(self.edition)
        name, markers = state.name(self._seat), rules.markers_left(state, self._seat)
        left = (
            ""
            if markers is None
            else f" ({markers} {edition.words.markers if markers != 1 else edition.words.marker} left)"
        )
        body, corner = self.frame(sheet, area, f"{name}’s {edition.words.deeds}{left}", PAGER_WIDTH)
        deeds = self._pager.turn(sheet, corner, state.deeds_of(self._seat), COLUMNS * ROWS)
        if not deeds:
            sheet.note(body, f"{name} has no {edition.words.deeds}.", 24, "centre")
        for position, cell in zip(deeds, body.grid(COLUMNS, ROWS), strict=False):
            rent, card = cell.bottom(26, 0)
            space_card(sheet, card, edition, position)
            colour = sheet.theme.accent if state.has_whole_group(position) else None
            sheet.text(rent, f"Rent {edition.money(rules.rent(state, position))}", 17, colour, True, "centre")
