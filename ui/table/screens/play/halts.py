"""The table when it takes no play: stopped for mashing, or frozen while the grown-ups are away."""

from functools import partial

from companion.language.phrases import tr
from companion.table.inputs import ChangeSetting, PlayOn
from companion.table.presses import OkKey
from companion.words.screens import play as say
from ui.look.geometry import GAP, Rect
from ui.table.screen import Screen
from ui.table.screens.asking.lock import ThawScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.players import cash_strip


class _HaltScreen(Screen):
    """One large picture, and no way back."""

    halts = True
    outlives_board = True

    def _draw(self, sheet: Sheet, area: Rect, picture: str, title: str, detail: str) -> Rect:
        """Returns the row for keys."""
        strip, body = area.inset(GAP).top(32)
        cash_strip(sheet, strip, self.state)
        keys, panel = body.bottom(84)
        sheet.panel(panel)
        icon, headline, note = panel.inset(24, 16).rows((5, 1.6, 1.4))
        sheet.picture(icon, picture, sheet.theme.accent)
        sheet.label(headline, title, sizes.CASH)
        sheet.note(note, detail, sizes.LABEL, "centre")
        return keys


class StopScreen(_HaltScreen):
    """Waits for the mashing to end, and then offers to take back what it played."""

    @property
    def is_stale(self) -> bool:
        return self.game.stop is None

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, stop = self.nav, self.game.stop
        if stop is None or not stop.is_quiet:
            self._draw(sheet, area, "hand", tr("Hands off!"), tr("The game waits until everything is still."))
            sheet.target(area, "Anywhere", partial(nav.send, OkKey()))  # a touch is more mashing
            return

        played = say.MASHING_PLAYED.format(stop.actions)
        keys = self._draw(sheet, area, "undo", tr("That was a lot of pressing"), played)
        keep, back = keys.columns((1, 2))
        keep_it = partial(nav.send, PlayOn(takes_back=False))
        sheet.key(keep, tr("what was played|Keep it"), keep_it, picture="tick")
        take_back = partial(nav.send, PlayOn(takes_back=True))
        label = tr("what was played|Take it back")
        sheet.key(back, label, take_back, "main", picture="undo", size=sizes.HEADLINE)


class FrozenScreen(_HaltScreen):
    """Stays up until a grown-up thaws the game."""

    @property
    def is_stale(self) -> bool:
        return not self.nav.view.preferences.settings.frozen

    def draw(self, sheet: Sheet, area: Rect) -> None:
        detail = tr("No button works, and the clock stands still.")
        keys = self._draw(sheet, area, "snowflake", tr("Frozen"), detail)
        sheet.key(keys.right(240)[0], tr("Grown-up: thaw"), self._ask)

    def _ask(self) -> None:
        thaw = partial(self.nav.send, ChangeSetting("frozen", False))
        if self.nav.view.preferences.settings.lock is None:
            self.nav.open(ThawScreen(self.nav, thaw))
        else:
            self.nav.guarded(thaw)
