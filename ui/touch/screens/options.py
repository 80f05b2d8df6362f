"""The options of a new game."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.game.state import Options
from companion.refusal import refusal_of
from companion.rules.common.options import OPTIONS, OptionValue, check_options
from companion.rules.referee import rules_of
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.amount import ask_number
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Action, Sheet
from ui.touch.widgets.choices import choice_row
from ui.touch.widgets.pager import PAGER_WIDTH, Pager

ROWS = 6


class OptionsScreen(Screen):
    def __init__(self, nav: Navigator, options: Options, keep: Callable[[Options], None]) -> None:
        super().__init__(nav)
        self._options = options
        self._keep = keep
        self._pager = Pager()

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, "Options and house rules", PAGER_WIDTH)
        names = [name for name in rules_of(self.edition).options if OPTIONS[name].label]
        for name, row in zip(self._pager.turn(sheet, corner, names, ROWS), body.rows(ROWS), strict=False):
            option, now = OPTIONS[name], getattr(self._options, name)
            choices: list[tuple[str, bool, Action]] = [
                (label, value == now, partial(self._set, name, value)) for value, label in option.choices
            ]
            if option.limits:
                is_other = not any(is_chosen for _, is_chosen, _ in choices)
                choices.append((f"{now:,}" if is_other else "Other…", is_other, partial(self._ask, name)))
            choice_row(sheet, row, option.label, choices)

    def _set(self, name: str, value: OptionValue) -> None:
        self._options = replace(self._options, **{name: value})
        self._keep(self._options)

    def _ask(self, name: str) -> None:
        def why_not(value: int) -> str | None:
            options = replace(self._options, **{name: value})
            return refusal_of(
                lambda: check_options(options, rules_of(self.edition).options, self.edition.name)
            )

        now = getattr(self._options, name)
        ask_number(self.nav, OPTIONS[name].label, "{:,}".format, partial(self._set, name), now, why_not)
