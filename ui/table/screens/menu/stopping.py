"""Stopping for a while, or bringing a game to an end: by the clock, with a last round, or at once."""

from collections.abc import Callable
from functools import partial

from companion.game.commands import CallLastRound, Command, End, MoreTime, SetOption
from companion.language.phrases import tr
from companion.table.inputs import ChangeSetting
from companion.words.screens import menu as say
from companion.words.wording import MORE_MINUTES, clock_text, last_goes_text
from ui.look.geometry import Rect
from ui.table.screen import Screen
from ui.table.screens.asking.confirm import ask_first
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet

_MINUTES = (5, 10, 20)


class StoppingScreen(Screen):
    """The clock above, and the other ways to stop below."""

    @property
    def is_stale(self) -> bool:
        return self.state.over

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, left = self.nav, self.game.seconds_left
        title = tr("Stop or pause") if left is None else say.TIME_LEFT.format(time=clock_text(left))
        clock, others = self.frame(sheet, area, title)[0].rows(2)
        more: Callable[[int], Command] = partial(SetOption, "minutes") if left is None else MoreTime
        keys = [(MORE_MINUTES.format(minutes), "hourglass", more(minutes)) for minutes in _MINUTES]
        if left is not None:
            keys.append((tr("No clock"), "pause", SetOption("minutes", None)))
        for key, cell in clock.across(keys):
            self._key(sheet, cell, *key)
        freeze, *last_round, finish = others.columns(3 if self.state.options.dice else 2)
        freeze_it = partial(nav.finish, ChangeSetting("frozen", True))
        sheet.stacked_key(freeze, tr("the game|Freeze"), "snowflake", freeze_it)
        for cell in last_round:  # without the dice, nobody knows whose turn it is
            self._last_round(sheet, cell)
        ask = partial(nav.guarded, self._ask_finish)
        sheet.stacked_key(finish, tr("Finish early"), "crown", ask, self.why_not(End()))

    def _last_round(self, sheet: Sheet, cell: Rect) -> None:
        if self.state.last_round:
            self._key(sheet, cell, tr("Call off the last round"), "undo", CallLastRound(on=False))
            return
        self._key(sheet, cell, tr("One last round"), "dice", CallLastRound())
        goes = last_goes_text(self.game.moves.tried(CallLastRound()).after)
        sheet.text(cell.inset(8, 3).bottom(40)[0], goes, sizes.SMALL, align="centre")

    def _key(self, sheet: Sheet, cell: Rect, label: str, picture: str, command: Command) -> None:
        finish = partial(self.nav.guarded, partial(self.nav.finish, command))
        sheet.stacked_key(cell, label, picture, finish, self.why_not(command))

    def _ask_finish(self) -> None:
        detail = tr("The game stops here, and the richest player wins.")
        finish = partial(self.nav.finish, End())
        ask_first(self.nav, tr("Finish the game now?"), detail, tr("Yes, finish"), finish)
