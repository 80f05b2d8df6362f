"""The options of a game that is running."""

from companion.game import commands as c
from companion.game.state import OptionValue, State
from companion.language.phrases import tr
from companion.words.screens import menu as say
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screens.asking.pick_player import PickPlayerScreen
from ui.table.screens.asking.pick_space import PickSpaceScreen
from ui.table.screens.new_game.options import OptionsScreen
from ui.table.toolkit.sheet import Sheet


class HouseRulesScreen(OptionsScreen):
    """The options that can change in a running game, but for the clock."""

    is_running = True

    def __init__(self, nav: Navigator) -> None:
        self.nav = nav
        super().__init__(nav, self.state.options, lambda _: None)

    @property
    def is_stale(self) -> bool:
        return self.state.over

    def draw(self, sheet: Sheet, area: Rect) -> None:
        self._options = self.state.options
        super().draw(sheet, area)

    def _set(self, name: str, value: OptionValue) -> None:
        if value == getattr(self.state.options, name):
            return
        if name != "dice":
            self.nav.send(c.SetOption(name, value))
        elif value:
            _switch_dice_on(self.nav, self.state)
        else:
            self.nav.finish(c.SetDice(False))


def _switch_dice_on(nav: Navigator, state: State, steps: tuple[c.Command, ...] = ()) -> None:
    """Ask where each pawn is, and then who is next. Nobody followed them while the dice were off."""
    free = [seat for seat in state.seats_in if not state.players[seat].in_jail]
    if len(steps) < len(free):
        seat = free[len(steps)]
        title = say.WHERE_IS_PAWN.format(name=state.name(seat), pawn=state.edition.words.pawn)

        def place(position: int) -> None:
            _switch_dice_on(nav, state, (*steps, c.SetPosition(seat, position)))

        nav.open(PickSpaceScreen(nav, title, place))
        return

    def finish(seat: int) -> None:
        nav.finish(c.Together((c.SetDice(True), *steps, c.SetTurn(seat))))

    nav.open(PickPlayerScreen(nav, tr("Who rolls next?"), state.seats_in, finish))
