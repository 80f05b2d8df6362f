"""The walk round the real board: how long its sides are, and then a tap for each space."""

import math
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from companion.editions import matching
from companion.editions.matching import Draft
from companion.editions.model import MAX_SPACES, Edition, Space, corners_of
from companion.language.phrases import tr
from companion.words.screens import board as say
from ui.look.geometry import TARGET, THIN_RING, Rect
from ui.table.navigator import Navigator
from ui.table.screens.board.space_form import PriceKeys, colour_keys
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet, chosen
from ui.table.widgets.money import amount_figure
from ui.table.widgets.spaces import space_chip

SIDE_LENGTHS = range(2, MAX_SPACES // 4)


def side_keys(
    sheet: Sheet, area: Rect, question: str, name: str, picked: int | None, pick: Callable[[int], object]
) -> None:
    label, row = area.top(30, 2)
    sheet.text(label.inset(4, 0), question, sizes.LABEL, bold=True)
    for length, cell in row.across(SIDE_LENGTHS):
        style = chosen(length == picked)
        sheet.key(cell, str(length), partial(pick, length), style, name=f"{name} {length}", size=sizes.TITLE)


class Walk(Struct, frozen=True):
    """The side that is being entered, and a key for everything that its next space could be."""

    nav: Navigator
    edition: Edition
    draft: Draft
    keep: Callable[[Draft], object]

    def draw(self, sheet: Sheet, area: Rect) -> None:
        side, area = area.top(84)
        prices, area = area.bottom(TARGET + 4, 10)
        colours, kinds = area.rows(2)
        self._side(sheet, side)
        deed = next(key for key, kind in self.edition.kinds.items() if kind.grouped)
        colour_keys(sheet, colours, self.edition, None, partial(self._add, deed))
        self._kinds(sheet, kinds)
        self._price(sheet, prices)

    def _side(self, sheet: Sheet, row: Rect) -> None:
        """From corner to corner, right to left, as it lies before whoever sits at that side."""
        board, at = matching.matched(self.edition, self.draft), len(self.draft.spaces)
        corners = (*corners_of(self.draft.sides), matching.size_of(self.draft.sides))
        side = sum(corner < at for corner in corners[:-1])
        positions = range(corners[side], corners[side - 1] - 1, -1)
        cells = row.middle(min(row.w, 64 * len(positions)), row.h).columns(len(positions), 4)
        for position, cell in zip(positions, cells, strict=True):
            price, face = cell.bottom(20, 2)
            face = face.middle(min(face.w, face.h))
            if position < at:
                space_chip(sheet, face, board, position)
                if cost := board.spaces[position].price:
                    amount_figure(sheet, price, board, cost, sizes.SMALL)
            elif position in corners:
                corner = matching.corners_in(self.edition)[side % 4]
                space_chip(sheet, face, self.edition, corner)
            elif position == at:
                sheet.box(face, sheet.theme.accent, ring=3)
                sheet.picture(face.inset(10), "ask", sheet.theme.accent)
            else:
                sheet.box(face, sheet.theme.key, ring=THIN_RING)

    def _kinds(self, sheet: Sheet, area: Rect) -> None:
        start = self.edition.spaces[0].kind
        kinds = {key: kind for key, kind in self.edition.kinds.items() if key != start and not kind.grouped}
        rows = 1 if len(kinds) <= 5 else 2
        cells = area.grid(math.ceil(len(kinds) / rows), rows, 4)
        for (key, kind), cell in zip(kinds.items(), cells, strict=False):
            add = partial(self._add, key, None)
            if rows == 1:
                sheet.stacked_key(cell, kind.shown_name, kind.picture, add)
            else:
                sheet.key(cell, kind.shown_name, add, picture=kind.picture, size=sizes.BODY)

    def _price(self, sheet: Sheet, row: Rect) -> None:
        at = matching.last_tapped(self.draft)
        if at is None or not self.draft.spaces[at].price:
            advice = tr("Tap each space’s colour, or what it is. I put in the corners.")
            sheet.note(row, advice, sizes.BODY, "centre")
            return
        label, keys = row.left(190)
        name = matching.matched(self.edition, self.draft).shown_names[at]
        sheet.text(label.inset(4, 0), say.SPACE_COSTS.format(space=name), sizes.BODY, bold=True, elastic=True)
        PriceKeys(self.nav, self.edition, self.draft.spaces[at], partial(self._change, at)).draw(sheet, keys)

    def _add(self, kind: str, colour: str | None) -> None:
        self.keep(matching.with_next(self.edition, self.draft, kind, colour))

    def _change(self, at: int, space: Space) -> None:
        self.keep(matching.with_space(self.edition, self.draft, at, space))
