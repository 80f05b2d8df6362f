"""The options of a new game, and of one that is running."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.dialogs.new_game import options_offered, takes_any_number, why_not_option
from companion.game.state import Options, OptionValue
from companion.language.phrases import tr
from companion.words.options import choices_for, option_label
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.amount import ask_number
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.choices import choice_row, choices
from ui.table.widgets.pager import PAGER_WIDTH

ROWS = 6


class OptionsScreen(Screen):
    """A row for each option and house rule."""

    is_running = False

    def __init__(self, nav: Navigator, options: Options, keep: Callable[[Options], None]) -> None:
        super().__init__(nav)
        self._options = options
        self._keep = keep

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, tr("Options and house rules"), PAGER_WIDTH)
        names = options_offered(self.edition, self.is_running)
        for name, row in zip(self.pager.turn(sheet, corner, names, ROWS), body.rows(ROWS), strict=False):
            now = getattr(self._options, name)
            values = [(label, value) for value, label in choices_for(self.edition, name)]
            offered = choices(values, now, partial(self._set, name))
            if takes_any_number(name):
                is_other = not any(is_chosen for _, is_chosen, _ in offered)
                label = self.edition.digits(now) if is_other else tr("Other…")
                offered.append((label, is_other, partial(self._ask, name)))
            choice_row(sheet, row, option_label(name), offered)

    def _set(self, name: str, value: OptionValue) -> None:
        self._options = replace(self._options, **{name: value})
        self._keep(self._options)

    def _ask(self, name: str) -> None:
        why_not = partial(why_not_option, self.edition, self._options, name)
        now = getattr(self._options, name)
        unit = str if name == "minutes" else self.edition
        ask_number(self.nav, option_label(name), unit, partial(self._set, name), now, why_not)
