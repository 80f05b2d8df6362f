"""A child does the sum before paying. A wrong answer earns a hint, and never costs money."""

from collections import Counter
from functools import partial

from companion.game.questions import payment_due
from companion.rules.sums import SumKind, SumToDo
from companion.table.controls.sums import next_sum
from companion.table.inputs import AnswerSum, ChooseSums, SkipSum
from companion.table.requests import Outcome, WrongSum
from companion.text.names import fold
from companion.views.sums import sum_hint
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import INK, Sheet
from ui.touch.widgets.choices import choice_row
from ui.touch.widgets.keypad import Keypad

_NOTE_COLOURS = ("#f4f1e8", "#f7b9cf", "#f7e27a", "#a9e3a6", "#a8d4f5", "#f3c998", "#f9a857", "#cdb6f0")
_KINDS: tuple[tuple[str, SumKind | None], ...] = (
    ("Off", None),
    ("Count it out", "count"),
    ("What is left?", "change"),
)


class SumsScreen(Screen):
    """One child's sum. The table marks the answer."""

    def __init__(self, nav: Navigator, seat: int) -> None:
        super().__init__(nav)
        self._seat = seat
        self._to_do = next_sum(self.state, seat, nav.view.preferences) or SumToDo("count", 0, 0)
        self._cash = self._to_do.cash
        self._amount = self._to_do.amount
        self._counting = self._to_do.kind == "count"
        self._question = self._question_now()
        self._tray = Counter[int]()
        self._keypad = Keypad()
        self.typing = None if self._counting else self._keypad
        self._hint = ""
        self._is_first_try = True

    @property
    def is_stale(self) -> bool:
        to_do = next_sum(self.state, self._seat, self.nav.view.preferences)
        return to_do != self._to_do or self._question_now() != self._question

    def _question_now(self) -> str | None:
        due = payment_due(self.state, self._seat)
        return self.game.id_answered_by(due.command) if due else None

    def draw(self, sheet: Sheet, area: Rect) -> None:
        name, money = self.state.name(self._seat), self.edition.money
        title = (
            f"{name}, count out {money(self._amount)}"
            if self._counting
            else f"{name}, what will you have left?"
        )
        body, corner = self.frame(sheet, area, title, 170)
        sheet.key(corner, "Grown-up: skip", partial(self.nav.guarded, self._skip), size=sizes.BODY)
        if self._counting:
            row, body = body.bottom(64)
            check, hint = row.right(220, 12)
            self._notes(sheet, body)
        else:
            pad, side = body.columns((1, 1.15), 12)
            self._keypad.draw(sheet, pad, money(self._keypad.value) if self._keypad.digits else "?")
            question, hint, check = side.rows((3, 2, 1.6))
            sheet.box(question)
            figure = self.edition.figure
            sheet.text(
                question.inset(10),
                f"{figure(self._cash)} − {figure(self._amount)}",
                sizes.BANNER,
                bold=True,
                align="centre",
            )
        sheet.text(hint.inset(4, 0), self._hint, sizes.LARGE, sheet.theme.accent, bold=True)
        sheet.key(check, "Pay", self.enter, "main", picture="tick", size=sizes.HEADLINE)

    def _notes(self, sheet: Sheet, area: Rect) -> None:
        notes = sorted(set(self.edition.notes))
        purse, tray = area.bottom(96, 10)
        sheet.box(tray)
        if not self._tray.total():
            sheet.note(tray, "Tap the money below to lay it here", sizes.LARGE, "centre")
        piles = tray.inset(8).columns(len(notes))
        for note, colour, cell, pile in zip(
            notes, _NOTE_COLOURS, purse.inset(8, 0).columns(len(notes)), piles, strict=False
        ):
            self._note(sheet, cell, note, colour)
            sheet.target(cell, f"Lay {note}", partial(self._lay, note, 1))
            count = self._tray[note]
            for spot in pile.rows(5, 4)[: count if count <= 5 else 1]:
                self._note(sheet, spot, note, colour)
            if count > 5:
                sheet.text(pile.rows(5, 4)[1], f"× {count}", sizes.TITLE, bold=True, align="centre")
            if count:
                sheet.target(pile, f"Take back {note}", partial(self._lay, note, -1))

    def _note(self, sheet: Sheet, rect: Rect, note: int, colour: str) -> None:
        sheet.box(rect, colour, radius=5)
        sheet.box(rect.inset(3), INK, radius=3, ring=1.2)
        sheet.text(
            rect.inset(6, 2),
            self.edition.figure(note),
            sizes.FIGURE if rect.h > 60 else sizes.LARGE,
            INK,
            True,
            "centre",
        )

    def _lay(self, note: int, count: int) -> None:
        self._tray[note] += count
        self._hint = ""

    def enter(self) -> None:
        if self._counting:
            answer: int | None = sum(self._tray.elements())
        else:
            answer = self._keypad.value if self._keypad.digits else None
        self.nav.send(AnswerSum(self._seat, answer), self._hint_if_wrong, self._question)

    def _hint_if_wrong(self, outcome: Outcome) -> None:
        if isinstance(wrong := outcome.result, WrongSum):
            self._hint = sum_hint(self.edition, wrong.to_do, wrong.answer, self._is_first_try)
            self._is_first_try = False
            self._keypad.digits = ""
            self.nav.sound("lapse")

    def _skip(self) -> None:
        self.nav.send(SkipSum(self._seat), question=self._question)
        self.nav.home()


class WhoDoesSumsScreen(Screen):
    """Asks which sum each player does, if any."""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        settings = self.nav.view.preferences.settings
        body, _ = self.frame(sheet, area, "Who does a sum before paying?")
        for player, row in zip(self.state.players, body.rows(6), strict=False):
            now = settings.sums.get(fold(player.name))
            choices = [
                (label, kind == now, partial(self.nav.send, ChooseSums(player.name, kind)))
                for label, kind in _KINDS
            ]
            choice_row(sheet, row, player.name, choices)
