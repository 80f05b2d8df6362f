"""The screens that the navigator and the table's questions open by name."""

from functools import partial

from ui.touch.navigator import Routes
from ui.touch.screens.auction import AuctionScreen
from ui.touch.screens.cards import CardsScreen
from ui.touch.screens.correct import CorrectScreen
from ui.touch.screens.deeds import DeedsScreen
from ui.touch.screens.landings import CollectScreen
from ui.touch.screens.lock import UnlockScreen
from ui.touch.screens.raise_cash import RaiseScreen
from ui.touch.screens.setup import SetupScreen
from ui.touch.screens.table import TableScreen
from ui.touch.screens.trade import SettleScreen
from ui.touch.screens.winner import WinnerScreen

ROUTES = Routes(
    {
        "table": TableScreen,
        "setup": SetupScreen,
        "cards": CardsScreen,
        "new-card": partial(CardsScreen, new=True),
        "deeds": DeedsScreen,
        "auction": AuctionScreen,
        "raise": RaiseScreen,
        "settle": SettleScreen,
        "collect": CollectScreen,
        "correct": CorrectScreen,
        "winner": WinnerScreen,
    },
    UnlockScreen,
)
