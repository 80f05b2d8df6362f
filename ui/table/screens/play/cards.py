"""The drawer says which card they have, and makes any choice that it asks for."""

import math
from functools import partial

from companion.dialogs import drafts
from companion.dialogs.cards import ENDS_THE_GAME
from companion.dialogs.parts import Dialog, Key
from companion.game.state import TOTALS
from companion.language.phrases import tr
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.dialog import DialogScreen
from ui.table.screens.asking.plain_dialog import dialog_now, plain_dialog
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.card_keys import PAGE, card_keys
from ui.table.widgets.card_pictures import card_face
from ui.table.widgets.dice import die, hollow_die
from ui.table.widgets.money import amount_picture
from ui.table.widgets.pager import PAGER_WIDTH
from ui.table.widgets.roll_pad import roll_pad
from ui.table.widgets.spaces import space_chip
from ui.table.widgets.tokens import pawn


class CardsScreen(DialogScreen[drafts.PickingCard, Dialog]):
    """A picture of each card that the drawn one could be."""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        dialog = self.dialog
        pager_width = PAGER_WIDTH if len(dialog.choices) > PAGE else 0
        body, corner = self.frame(sheet, area, dialog.title, 282 + pager_width)
        other, corner = corner.right(160)
        wrong, pages = corner.right(110)
        if self.state.options.dice:  # it opens by itself, so a mis-keyed roll must be mendable from here
            sheet.key(wrong, tr("Wrong?"), partial(self.nav.go, "wrong"), picture="board")
        self.key(sheet, other, dialog.keys[0])
        body = _under_the_lines(sheet, body, dialog)
        card_keys(sheet, body, self.edition, self.pager.turn(sheet, pages, dialog.choices, PAGE), self.press)


def _under_the_lines(sheet: Sheet, body: Rect, dialog: Dialog) -> Rect:
    for line in dialog.lines:
        note, body = body.top(18, 2)
        sheet.note(note, line, sizes.FINE)
    return body


class NewCardScreen(DialogScreen[drafts.NewCard, Dialog]):
    """A key for each thing that a card can do."""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, self.dialog.title)
        keys = self.dialog.choices
        for key, cell in zip(keys, body.grid(4, math.ceil(len(keys) / 4)), strict=False):
            self.key(sheet, cell, key)


class WhichCardScreen(DialogScreen[drafts.WhichCard, Dialog]):
    """A few cards that fit what has been said so far."""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, self.dialog.title)
        card_keys(sheet, body, self.edition, self.dialog.choices, self.press)


def choosing(nav: Navigator, draft: drafts.CardChoice) -> Screen:
    return plain_dialog(nav, draft) if dialog_now(nav, draft).picks else CardChoiceScreen(nav, draft)


class CardChoiceScreen(DialogScreen[drafts.CardChoice, Dialog]):
    """The deeds or the players that a card lets its drawer pick from."""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, self.dialog.title)
        left, keys = _under_the_lines(sheet, body, self.dialog).left(170, 14)
        drawer, card = left.middle(left.w, 250).top(90)
        if self.state.card:
            pawn(sheet, drawer, self.state.card.seat)
        card_face(sheet, card, self.edition, self.draft.card)
        ways = self.dialog.choices or self.dialog.keys
        for way, cell in keys.middle(keys.w, 320).across(ways, 10):
            self._way(sheet, cell, way)

    def _way(self, sheet: Sheet, cell: Rect, way: Key) -> None:
        ink = sheet.face(cell, "plain" if way.picture else "main", greyed=way.why_not is not None)
        top, label, bottom = cell.inset(8, 30).rows((5, 2, 3))
        if way.space is not None:
            sheet.box(top.middle(min(top.w, 124)), sheet.theme.panel, radius=22)
            space_chip(sheet, top.middle(min(top.w - 12, 112)), self.edition, way.space)
        if way.picture:
            sign, words = cell.inset(8, 2).top(28)[0].middle(min(cell.w - 16, 190), 28).left(26, 4)
            sheet.picture(sign, way.picture, sheet.theme.loss)
            sheet.text(words, ENDS_THE_GAME.format(), sizes.LARGE, ink, True, elastic=True)
        owner, price = bottom.columns(2) if way.short_sub and way.seat is not None else (bottom, bottom)
        if way.seat is not None:
            pawn(sheet, top if way.space is None else owner.middle(56), way.seat)
        if way.short_sub and way.space is not None:
            coins, figure = price.rows(2, 0)
            sheet.box(coins.middle(min(coins.w, 140), coins.h))  # gold does not show on the key
            amount_picture(sheet, coins, self.edition, self.edition.spaces[way.space].price, 24)
            sheet.label(figure, way.short_sub, sizes.LARGE, ink)
        is_a_player = way.space is None and way.seat is not None
        sheet.label(label, self.state.name(way.seat or 0) if is_a_player else way.label, sizes.TITLE, ink)
        sheet.target(cell, way.name or way.label, partial(self.press, way), way.why_not)


class RentRollScreen(DialogScreen[drafts.RentRoll, Dialog]):
    """Asks for the two dice that a card's rent goes by."""

    _first: int | None = None

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, self.dialog.title)
        keys, panel = body.bottom(124)
        sheet.panel(panel)
        who, first, second = panel.middle(300, 84).columns(3, 24)
        if self.state.card:
            pawn(sheet, who, self.state.card.seat)
        if self._first is None:
            hollow_die(sheet, first)
        else:
            die(sheet, first, self._first)
        hollow_die(sheet, second)
        if not self.game.die_faces:
            roll_pad(sheet, keys, None, True, lambda key: self._throw(key.total))
            return
        for face, cell in enumerate(keys.columns(6), 1):
            die(sheet, cell, face)
            sheet.target(cell, f"die {face}", partial(self._key, face))

    def _key(self, face: int) -> None:
        if self._first is None:
            self._first = face
        else:
            self._throw(self._first + face)

    def _throw(self, total: int) -> None:
        self.press(self.dialog.choices[TOTALS.index(total)])
