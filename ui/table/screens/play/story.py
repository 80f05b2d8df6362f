"""The story of the game, at its end or at any time."""

from companion.dialogs.story import Story, story_of
from companion.game.history import History
from companion.language.phrases import tr
from companion.words.screens import play as say
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.play.winner import rematch
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.players import named_pawn
from ui.table.widgets.tokens import pawn, seat_colour


class StoryScreen(Screen):
    """A chart of everyone's worth, and the rents worth talking about."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._told: tuple[History, Story] | None = None

    def draw(self, sheet: Sheet, area: Rect) -> None:
        history, state, money = self.game.history, self.state, self.edition.money
        if self._told is None or self._told[0] is not history:
            self._told = history, story_of(history)
        story = self._told[1]
        body, corner = self.frame(sheet, area, tr("The story of the game"), 150 if state.over else 0)
        if state.over:
            sheet.key(corner, tr("Rematch"), lambda: rematch(self.nav), "main")
        side, chart = body.right(270)
        self._chart(sheet, chart, story)
        best, biggest, forgotten = side.rows((1, 1.1, 2.2))
        facts = (story.best_deed, best, sizes.LARGE), (story.biggest_rent, biggest, sizes.LABEL)
        for fact, rect, size in facts:
            sheet.text(_panel(sheet, rect, fact.heading), fact.text or tr("None yet"), size, bold=True)
        rows = _panel(sheet, forgotten, tr("Rent they forgot to claim")).rows(max(4, len(state.players)), 0)
        for seat, (amount, row) in enumerate(zip(story.forgotten, rows, strict=False)):
            figure, name = row.right(90)
            named_pawn(sheet, name, seat, state.name(seat), sizes.BODY)
            if amount:
                rough = self.edition.rough_figure(amount)
                sheet.figure(figure, money(amount), rough, sizes.BODY, align="right")
            else:
                sheet.text(figure, tr("no money|None"), sizes.BODY, align="right")

    def _chart(self, sheet: Sheet, rect: Rect, story: Story) -> None:
        plot = _panel(sheet, rect, tr("What everyone was worth"))
        scale, plot = plot.left(68, 12)
        turns, plot = plot.bottom(20, 8)
        plot = plot._replace(y=plot.y + 12, h=plot.h - 12, w=plot.w - 12)
        low, high = min(map(min, story.worths)), max(map(max, story.worths))
        low, high = min(low, max(0, high - 4)), max(high, 4)

        def height(worth: float) -> float:
            return plot.y + plot.h * (high - worth) / (high - low)

        for worth in (low, (low + high) // 2, high):
            sheet.box(Rect(plot.x, height(worth), plot.w, 1.5), sheet.theme.key, radius=0)
            label = self.edition.rough_figure(worth) if high >= 100_000 else self.edition.figure(worth)
            sheet.note(scale._replace(y=height(worth) - 10, h=20), label, sizes.FINE, "right")
        start, end = turns.columns(2)
        sheet.note(start, tr("The start"), sizes.FINE)
        sheet.note(end, say.CHART_ENDS.format(length=story.length), sizes.FINE, "right")
        for seat, worths in enumerate(story.worths):
            last = len(worths) - 1
            points = [(plot.x + plot.w * n / last, height(worth)) for n, worth in enumerate(worths)]
            sheet.trace(points, seat_colour(sheet, seat))
            # Each line carries its seat's shape, at a place of its own as well as at the end.
            for x, y in (points[(len(points) - 1) * (seat + 2) // 9], points[-1]):
                pawn(sheet, Rect(x - 9, y - 9, 18, 18), seat)


def _panel(sheet: Sheet, rect: Rect, heading: str) -> Rect:
    sheet.box(rect)
    label, inside = rect.inset(12, 6).top(22, 0)
    sheet.note(label, heading)
    return inside
