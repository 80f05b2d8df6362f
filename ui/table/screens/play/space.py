"""The space that the table is showing, large. Nothing here changes the game."""

from functools import partial

from companion.language.phrases import tr
from ui.look.geometry import Rect
from ui.table.destinations import SpaceToFix
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.board_ring import game_ring
from ui.table.widgets.deeds import title_deed
from ui.table.widgets.spaces import space_face


class SpaceScreen(Screen):
    """The board beside the space's card. Only a plain key in the corner leads to its editor."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._position = self.game.asked.space

    def draw(self, sheet: Sheet, area: Rect) -> None:
        state, position = self.state, self._position
        title = tr("The board") if position is None else self.edition.shown_names[position]
        body, corner = self.frame(sheet, area, title, 170)
        ring, card = body.left(body.h) if position is not None else (body.middle(body.h), body)
        game_ring(sheet, ring, state, [] if position is None else [position], shows_deal=False)
        if position is None:
            return
        fix = partial(self.nav.go_guarded, SpaceToFix(position))
        sheet.key(corner, tr("Not like ours?"), fix, size=sizes.SMALL)
        if self.edition.spaces[position].is_deed:
            title_deed(sheet, card.middle(260, min(card.h, 340)), state, position)
        else:
            space_face(sheet, card.middle(240, 250), self.edition, position)
