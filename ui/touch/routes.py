"""The screens that the navigator and the table's questions open by name."""

from ui.touch.navigator import Routes
from ui.touch.screens.cards import CardsScreen
from ui.touch.screens.lock import UnlockScreen
from ui.touch.screens.setup import SetupScreen
from ui.touch.screens.table import TableScreen
from ui.touch.screens.winner import WinnerScreen

ROUTES = Routes(
    {"table": TableScreen, "setup": SetupScreen, "cards": CardsScreen, "winner": WinnerScreen},
    UnlockScreen,
)
