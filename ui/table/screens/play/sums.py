"""A child does the sum before paying. A wrong answer earns a hint, and never costs money."""

from functools import partial

from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.sums import SumDialog, after_a_wrong_answer, laying
from companion.language.phrases import tr
from companion.table.requests import Outcome, WrongSum
from ui.look.colours import INK, NOTES
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screens.asking.dialog import DialogScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.keypad import money_keypad
from ui.table.widgets.money import GOLD, ROW, bank_note, coin, coin_spots
from ui.table.widgets.tokens import pawn


class SumsScreen(DialogScreen[drafts.Summing, SumDialog]):
    """One child's sum. The table marks the answer."""

    def __init__(self, nav: Navigator, draft: drafts.Summing) -> None:
        super().__init__(nav, draft)
        self._keypad = money_keypad(self.state.edition)
        self.typing = self._keypad if self.dialog.number else None

    def draw(self, sheet: Sheet, area: Rect) -> None:
        dialog, keypad = self.dialog, self._keypad
        body, corner = self.frame(sheet, area, dialog.title, 170)
        skip = partial(self.nav.guarded, partial(self.press, dialog.skip))
        sheet.key(corner, dialog.skip.label, skip, size=sizes.BODY)
        if dialog.number:
            pad, side = body.columns((1, 1.15), 12)
            keypad.draw(sheet, pad, self.edition.money(keypad.value) if keypad.digits else "?")
            question, hint, check = side.rows((3, 2, 1.6))
            sheet.box(question)
            sheet.label(question.inset(10), dialog.figure, sizes.BANNER)
        else:
            row, body = body.bottom(64)
            check, hint = row.right(220, 12)
            goal, body = body.top(112)
            self._goal(sheet, goal)
            self._notes(sheet, body)
        sheet.text(hint.inset(4, 0), dialog.hint, sizes.LARGE, sheet.theme.accent, bold=True)
        sheet.key(check, dialog.pay.label, self.enter, dialog.pay.style, picture="tick", size=sizes.HEADLINE)

    def _goal(self, sheet: Sheet, rect: Rect) -> None:
        """The amount to make, its dots filling up, and the total so far."""
        theme, laid, amount = sheet.theme, self.dialog.laid, self.dialog.amount
        sheet.panel(rect)
        who, target, dots, total = rect.inset(12, 8).columns((1, 1.7, 3.2, 1.9), 10)
        pawn(sheet, who, self.dialog.payer)
        sheet.label(target, self.edition.figure(amount), sizes.BANNER)
        if coins := self.dialog.coins:
            colours = {"laid": GOLD, "to-come": theme.panel, "too-many": theme.loss}
            for kind, spot in zip(coins, coin_spots(dots, len(coins), 44), strict=True):
                coin(sheet, spot, colours[kind])
        else:
            bar = dots.middle(dots.w, 36)
            if laid:
                filled = bar._replace(w=max(12, bar.w * min(1, laid / amount)))
                sheet.box(filled, theme.loss if laid > amount else GOLD)
            sheet.box(bar, theme.quiet, ring=2)
        colour = theme.gain if laid == amount else theme.loss if laid > amount else theme.quiet
        icon, figure = total.left(44, 4)
        sheet.picture(icon, "tick" if laid == amount else "warning" if laid > amount else "hand", colour)
        sheet.label(figure, self.edition.figure(laid), sizes.BANNER, colour)

    def _notes(self, sheet: Sheet, area: Rect) -> None:
        piles = self.dialog.piles
        purse, tray = area.bottom(88, 8)
        sheet.box(tray)
        if not self.dialog.laid:
            sheet.note(tray, tr("Tap the money below to lay it here"), sizes.LARGE, "centre")
        cells, laid = purse.inset(8, 0).columns(len(piles)), tray.inset(8, 5).columns(len(piles))
        for (note, count), colour, cell, pile in zip(piles, NOTES, cells, laid, strict=False):
            self._note(sheet, cell, note, colour)
            sheet.target(cell, f"Lay {note}", partial(self.nav.go, laying(self.draft, piles, note, 1)))
            if count:
                times, top = pile.bottom(26, 0)
                bank_note(sheet, top, self.edition.figure(note), colour)
                sheet.label(times, f"× {count}" if count > 1 else "", sizes.LARGE)
                take_back = partial(self.nav.go, laying(self.draft, piles, note, -1))
                sheet.target(pile, f"Take back {note}", take_back)

    def _note(self, sheet: Sheet, rect: Rect, note: int, colour: str) -> None:
        """A note in the purse. A small one has its worth in dots too."""
        if note > ROW:
            bank_note(sheet, rect, self.edition.figure(note), colour)
            return
        bank_note(sheet, rect, "", colour)
        figure, dots = rect.inset(7).rows((5, 3), 0)
        sheet.label(figure, self.edition.figure(note), sizes.FIGURE, INK)
        for spot in coin_spots(dots, note, 22):
            coin(sheet, spot)

    def enter(self) -> None:
        self.draft = replace(self.draft, typed=self._keypad.value if self._keypad.digits else None)
        self.nav.do(self.dialog.pay.does, self._hint_if_wrong)

    def _hint_if_wrong(self, outcome: Outcome) -> None:
        if isinstance(outcome.result, WrongSum):
            self.draft = after_a_wrong_answer(self.draft, outcome.result.answer)
            self._keypad.digits = ""
            self.nav.sound("lapse")
