"""Asks for a space's name, with suggestions, and leads on to the next space that has one."""

from collections.abc import Callable
from functools import partial

from companion.editions.model import Edition
from companion.editions.naming import suggestions
from companion.language.phrases import tr
from companion.text.names import clean_name
from companion.words.screens import board as say
from ui.look.geometry import TARGET, Rect
from ui.table.navigator import Navigator
from ui.table.screens.asking.name import NameScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.spaces import space_chip

SUGGESTED = 3
Place = tuple[Edition, int]  # a board, and a position on it


class SpaceNameScreen(NameScreen):
    """A keyboard whose first letter replaces the old name. `go_on` gives the next space, if there is one."""

    def __init__(
        self,
        nav: Navigator,
        place: Place,
        rename: Callable[[str | None], object],
        go_on: Callable[[], Place | None] | None = None,
    ) -> None:
        super().__init__(nav, "", "", self._keep)
        self._rename = rename
        self._go_on = go_on
        self._others = nav.view.editions
        self._ask_about(place)

    def _ask_about(self, place: Place) -> None:
        self._board, self._position = place
        self.text = self._board.spaces[self._position].name or ""
        self._is_untouched = True

    @property
    def _capital(self) -> bool:
        return not self._shifted if self._is_untouched else super()._capital

    def write(self, text: str) -> None:
        if self._is_untouched:
            self.text, self._is_untouched = "", False
        super().write(text)

    def erase(self) -> None:
        self._is_untouched = False
        super().erase()

    def draw(self, sheet: Sheet, area: Rect) -> None:
        board, position = self._board, self._position
        title = say.NAME_AFTER.format(space=board.shown_names[position - 1])
        body, corner = self.frame(sheet, area, title, 170 if self._go_on else 0, shows_cash=False)
        if self._go_on:
            sheet.key(corner, tr("Next name"), lambda: self._take(self.text), "main", picture="after")
        field, body = body.top(56)
        chip, field = field.left(56)
        space_chip(sheet, chip, board, position)
        self._field(sheet, field)
        row, keys = body.top(TARGET)
        names = suggestions(board, position, "" if self._is_untouched else self.text, self._others)
        for name, cell in zip(names, row.columns(SUGGESTED), strict=False):
            sheet.key(cell, name, partial(self._take, name), "chosen", size=sizes.LABEL)
        self._letters(sheet, keys)

    def _keep(self, text: str) -> None:
        self._rename(clean_name(text) if text.strip() else None)

    def _take(self, name: str) -> None:
        if not self.nav.attempt(partial(self._keep, name)):
            return
        if place := self._go_on and self._go_on():
            self._ask_about(place)
            self.nav.rest()  # or a double tap would name two
        else:
            self.nav.back()
