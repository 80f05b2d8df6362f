"""Every action, newest first. Those that were taken back stay, struck through."""

from functools import partial

from companion.dialogs.ledger import Entry, WayBack, entry_of, ways_back
from companion.game.history import History
from companion.language.phrases import tr
from companion.words.ledger import LedgerLine, ledger
from companion.words.screens import mending as say
from ui.look.geometry import TARGET, Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.lettering import width
from ui.table.toolkit.sheet import Sheet, chosen
from ui.table.widgets.dialog_key import dialog_key
from ui.table.widgets.pager import PAGER_WIDTH
from ui.table.widgets.players import mark_of
from ui.table.widgets.tokens import pawn

ROWS = 6
STOPS = 7  # on the bar that jumps through a long game


class LedgerScreen(Screen):
    """The ledger, a page at a time, for everyone or for one player."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._seat: int | None = None
        self._listed: tuple[History, int | None, list[LedgerLine]] | None = None

    @property
    def _lines(self) -> list[LedgerLine]:
        history, seat = self.game.history, self._seat
        if self._listed is None or self._listed[:2] != (history, seat):
            self._listed = history, seat, list(ledger(history, seat))
        return self._listed[2]

    def draw(self, sheet: Sheet, area: Rect) -> None:
        seats, lines = range(len(self.state.players)), self._lines
        title = tr("the ledger|History") if len(seats) < 7 else ""
        body, corner = self.frame(sheet, area, title, PAGER_WIDTH + 84 + 51 * (len(seats) + 1))
        story, corner = corner.right(64)
        sheet.stacked_key(story, tr("Story"), "chart", partial(self.nav.go, "story"))
        pages, filters = corner.right(PAGER_WIDTH, 16)
        for seat, cell in zip((None, *seats), filters.columns(len(seats) + 1, 3), strict=True):
            pick, style = partial(self._filter, seat), chosen(seat == self._seat)
            if seat is None:
                sheet.key(cell, tr("players|All"), pick, style)
            else:
                name = f"Only {self.state.name(seat)}"
                sheet.key(cell, "", pick, style, mark=mark_of(sheet, seat), name=name)
        if len(lines) > ROWS * STOPS:
            bar, body = body.right(TARGET)
            self._jump_bar(sheet, bar, (len(lines) - 1) // ROWS)
        if not lines:
            sheet.note(body, tr("Nothing has happened yet."), sizes.TITLE, "centre")
        shown = self.pager.turn(sheet, pages, lines, ROWS)
        for count, (line, row) in enumerate(zip(shown, body.rows(ROWS, 4), strict=False), 1):
            self._line(sheet, row, entry_of(line, len(seats)))
            why_not = tr("That was taken back") if line.struck else None
            ask = partial(self.nav.guarded, partial(self._ask, line))
            sheet.target(row, f"line {count}", ask, why_not)

    def _ask(self, line: LedgerLine) -> None:
        self.nav.open(GoBackScreen(self.nav, line))

    def _filter(self, seat: int | None) -> None:
        self._seat, self.pager.page = seat, 0

    def _line(self, sheet: Sheet, row: Rect, entry: Entry) -> None:
        sheet.box(row, radius=8)
        workings = entry.sums
        widest = max((width(working, sizes.SMALL, True) for working in workings.values()), default=0)
        sums, text = row.inset(10, 2).right(max(232, widest + 24), 8)
        number, text = text.left(width(str(self.game.history.actions), sizes.SMALL, False) + 2, 10)
        sheet.note(number, str(entry.number), align="right")
        ink = sheet.theme.quiet if entry.is_struck else None
        sheet.text(text, entry.text, sizes.BODY, ink, struck=entry.is_struck, elastic=True)
        seats = sorted(workings, key=lambda seat: seat != self._seat)[:2]
        for seat, part in zip(seats, sums.middle(sums.w, 24 * len(seats)).rows(len(seats), 0), strict=True):
            mark, part = part.right(15, 5)
            pawn(sheet, mark, seat)
            sheet.text(part, workings[seat], sizes.SMALL, ink, True, "right", entry.is_struck)

    def _jump_bar(self, sheet: Sheet, bar: Rect, last_page: int) -> None:
        sheet.box(bar.middle(8, bar.h), sheet.theme.key, radius=4)
        top = bar.y + (bar.h - TARGET) * min(1, self.pager.page / last_page)
        sheet.box(bar._replace(y=top, h=TARGET).inset(10, 0), sheet.theme.accent)
        for stop, cell in enumerate(bar.rows(STOPS, 0)):
            page = last_page * stop // (STOPS - 1)
            sheet.target(cell, f"jump {stop}", partial(setattr, self.pager, "page", page))


class GoBackScreen(Screen):
    """The two ways to mend one line, each with what it would move."""

    def __init__(self, nav: Navigator, line: LedgerLine) -> None:
        super().__init__(nav)
        self._line = line
        self._history = self.game.history
        self._ways = ways_back(self._history, line)

    @property
    def is_stale(self) -> bool:
        return self.game.history is not self._history

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, say.LEDGER_LINE.format(number=self._line.step.number))
        told, body = body.top(48)
        sheet.text(told.inset(4, 0), self._line.text, sizes.LABEL, bold=True, elastic=True)
        for way, column in zip(self._ways, body.columns(2), strict=True):
            key, panel = column.bottom(64)
            sheet.box(panel)
            self._outcome(sheet, panel.inset(12, 8), way)
            dialog_key(sheet, key, way.key, partial(self.nav.do, way.key.does), sizes.LARGE)

    def _outcome(self, sheet: Sheet, area: Rect, way: WayBack) -> None:
        if way.key.why_not:
            sheet.note(area, way.key.why_not, sizes.LABEL, "centre")
            return
        columns = 2 if len(way.sums) > 4 else 1
        rows = -(-len(way.sums) // columns)
        sums, rest = area.top(28 * rows, 6)
        cells = sums.grid(columns, rows, 2) if rows else []
        for (seat, working), cell in zip(way.sums.items(), cells, strict=False):
            token, figures = cell.left(24, 8)
            pawn(sheet, token, seat)
            sheet.text(figures, working, sizes.LARGE, bold=True)
        sheet.text(rest, way.notes, sizes.BODY, sheet.theme.gain, bold=True, elastic=True)
