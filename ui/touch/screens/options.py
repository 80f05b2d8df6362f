"""The options of a new game."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.game.state import Options, State
from companion.rules.common.options import OPTIONS, OptionValue, check_options
from companion.rules.referee import rules_of
from companion.views.options import OPTION_WORDS
from companion.views.refusals import refusal_of
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.amount import ask_number
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Action, Sheet
from ui.touch.widgets.choices import choice_row
from ui.touch.widgets.pager import PAGER_WIDTH, Pager

ROWS = 6


class OptionsScreen(Screen):
    """A row for each option and house rule."""

    def __init__(self, nav: Navigator, options: Options, keep: Callable[[Options], None]) -> None:
        super().__init__(nav)
        self._options = options
        self._keep = keep
        self._pager = Pager()

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, "Options and house rules", PAGER_WIDTH)
        names = [name for name in rules_of(self.edition).options if name in OPTION_WORDS]
        for name, row in zip(self._pager.turn(sheet, corner, names, ROWS), body.rows(ROWS), strict=False):
            option, now = OPTION_WORDS[name], getattr(self._options, name)
            choices: list[tuple[str, bool, Action]] = [
                (label, value == now, partial(self._set, name, value)) for value, label in option.choices
            ]
            if OPTIONS[name].limits:
                is_other = not any(is_chosen for _, is_chosen, _ in choices)
                choices.append((f"{now:,}" if is_other else "Other…", is_other, partial(self._ask, name)))
            choice_row(sheet, row, option.label, choices)

    def _set(self, name: str, value: OptionValue) -> None:
        self._options = replace(self._options, **{name: value})
        self._keep(self._options)

    def _ask(self, name: str) -> None:
        def why_not(value: int) -> str | None:
            state = State.fresh(self.edition, replace(self._options, **{name: value}), ())
            return refusal_of(lambda: check_options(state, rules_of(self.edition).options))

        now = getattr(self._options, name)
        ask_number(self.nav, OPTION_WORDS[name].label, "{:,}".format, partial(self._set, name), now, why_not)
