"""The rule behind a question, and messages that a grown-up must read."""

from collections.abc import Sequence
from functools import partial

from companion.language.phrases import tr
from companion.table.inputs import ReadAlert
from companion.words.explain import explain
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet


def _page(
    sheet: Sheet,
    panel: Rect,
    picture: str,
    heading: str,
    paragraphs: Sequence[str],
    size: int = sizes.TITLE,
    fills: bool = False,
) -> None:
    sheet.panel(panel)
    art, words = panel.inset(24, 16).left(170, 28)
    sheet.picture(art.middle(150), picture, sheet.theme.accent)
    if not fills:
        words = words.middle(words.w, min(words.h, 140 + 80 * len(paragraphs)))
    title, words = words.top(52)
    sheet.text(title, heading, sizes.FIGURE, bold=True)
    for text, row in zip(paragraphs, words.rows(len(paragraphs)), strict=True):
        sheet.text(row, text, size)


class RuleScreen(Screen):
    """The rule behind the question on the table."""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, tr("What is the rule?"))
        heading, *paragraphs = explain(self.edition, self.game.asked)
        space = self.game.asked.space
        picture = "ask" if space is None else self.edition.kinds[self.edition.spaces[space].kind].picture
        _page(sheet, body, picture, heading, paragraphs)


class AlertScreen(Screen):
    """A message that stays until a grown-up has read it."""

    sets_up = True  # nobody should play on by the box before this is read
    outlives_board = True
    is_alert = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._alert = nav.view.alerts[0]

    @property
    def is_stale(self) -> bool:
        return self._alert not in self.nav.view.alerts

    def draw(self, sheet: Sheet, area: Rect) -> None:
        key, panel = area.inset(6).bottom(64)
        heading = tr("A grown-up should read this")
        _page(sheet, panel, "warning", heading, [str(self._alert.text)], sizes.LABEL, fills=True)
        dismiss = partial(self.nav.send, ReadAlert(self._alert.topic))
        sheet.key(key, tr("I have read it"), dismiss, "main", size=sizes.TITLE)
