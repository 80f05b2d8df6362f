"""A child does the sum before paying. A wrong answer earns a hint, and never costs money."""

from collections import Counter
from functools import partial

from companion.game.commands import Buy, Command, Pay
from companion.game.state import State
from companion.store.preferences import SumKind
from companion.table.inputs import ChooseSums, Tap
from companion.text.names import fold
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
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


def _due(state: State, seat: int) -> tuple[int, Command] | None:
    if charges := state.charges_of(seat):
        return charges[0].amount, Pay(seat)
    if state.offer and state.offer.seat == seat:
        return state.edition.spaces[state.offer.space].price, Buy()
    return None


class SumsScreen(Screen):
    def __init__(self, nav: Navigator, seat: int) -> None:
        super().__init__(nav)
        self._seat = seat
        self._cash = self.state.players[seat].cash
        self._amount, self._command = _due(self.state, seat) or (0, Buy())
        self._counting = nav.view.preferences.settings.sums.get(fold(self.state.name(seat))) == "count"
        self._tray = Counter[int]()
        self._keypad = Keypad()
        self.typing = None if self._counting else self._keypad
        self._hint = ""
        self._tries = 0

    @property
    def is_stale(self) -> bool:
        is_same = _due(self.state, self._seat) == (self._amount, self._command)
        return not is_same or self.state.players[self._seat].cash != self._cash

    def draw(self, sheet: Sheet, area: Rect) -> None:
        name, money = self.state.name(self._seat), self.edition.money
        title = (
            f"{name}, count out {money(self._amount)}"
            if self._counting
            else f"{name}, what will you have left?"
        )
        body, corner = self.frame(sheet, area, title, 170)
        sheet.key(corner, "Grown-up: skip", partial(self.nav.guarded, self._pay), size=18)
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
                58,
                bold=True,
                align="centre",
            )
        sheet.text(hint.inset(4, 0), self._hint, 22, sheet.theme.accent, bold=True)
        sheet.key(check, "Pay", self.enter, "main", picture="tick", size=28)

    def _notes(self, sheet: Sheet, area: Rect) -> None:
        notes = sorted(set(self.edition.notes))
        purse, tray = area.bottom(96, 10)
        sheet.box(tray)
        if not self._tray.total():
            sheet.note(tray, "Tap the money below to lay it here", 22, "centre")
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
                sheet.text(pile.rows(5, 4)[1], f"× {count}", 24, bold=True, align="centre")
            if count:
                sheet.target(pile, f"Take back {note}", partial(self._lay, note, -1))

    def _note(self, sheet: Sheet, rect: Rect, note: int, colour: str) -> None:
        sheet.box(rect, colour, radius=5)
        sheet.box(rect.inset(3), INK, radius=3, ring=1.2)
        sheet.text(
            rect.inset(6, 2), self.edition.figure(note), 36 if rect.h > 60 else 22, INK, True, "centre"
        )

    def _lay(self, note: int, count: int) -> None:
        self._tray[note] += count
        self._hint = ""

    def enter(self) -> None:
        answer = sum(self._tray.elements()) if self._counting else self._keypad.value
        right = self._amount if self._counting else self._cash - self._amount
        if answer == right and (self._counting or self._keypad.digits):
            self._pay()
            return
        self._tries += 1
        self._hint = self._counting_hint(answer) if self._counting else self._change_hint(answer, right)
        self._keypad.digits = ""
        self.nav.sound("lapse")

    def _counting_hint(self, laid: int) -> str:
        money = self.edition.money
        if laid > self._amount:
            return f"That makes {money(laid)}, which is too much. Tap some to take it back"
        return f"That makes {money(laid)}. " + (
            f"Lay {money(self._amount - laid)} more" if self._tries > 1 else "Lay some more"
        )

    def _change_hint(self, answer: int, right: int) -> str:
        if self._tries < 2:
            return f"Not quite: it is {'less' if answer > right else 'more'} than that"
        if self._amount <= 10:
            steps = ", ".join(str(self._cash - step) for step in range(1, self._amount))
            return f"Count back {self._amount} from {self._cash}: {steps}…"
        first = 10 ** (len(str(self._amount - 1)) - 1)
        first *= (self._amount - 1) // first
        left, rest = self._cash - first, self._amount - first
        return f"Take away {first:,} first: that leaves {left:,}. Then take away {rest:,}"

    def _pay(self) -> None:
        self.nav.send(Tap(self.nav.view.revision, self._command, summed=True))
        self.nav.home()


class WhoDoesSumsScreen(Screen):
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
