"""The screens that the navigator and the table's questions open by name."""

from functools import partial

from ui.touch.navigator import Routes
from ui.touch.screens.auction import AuctionScreen
from ui.touch.screens.box import BoxScreen
from ui.touch.screens.cards import CardsScreen
from ui.touch.screens.correct import CorrectScreen
from ui.touch.screens.deeds import DeedsScreen
from ui.touch.screens.help import AlertScreen, RuleScreen, TourScreen
from ui.touch.screens.landings import CollectScreen
from ui.touch.screens.ledger import LedgerScreen
from ui.touch.screens.lock import UnlockScreen
from ui.touch.screens.raise_cash import RaiseScreen
from ui.touch.screens.setup import SetupScreen
from ui.touch.screens.story import StoryScreen
from ui.touch.screens.sums import SumsScreen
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
        "sums": SumsScreen,
        "ledger": LedgerScreen,
        "story": StoryScreen,
        "rule": RuleScreen,
        "tour": TourScreen,
        "box": BoxScreen,
        "winner": WinnerScreen,
    },
    UnlockScreen,
    AlertScreen,
)
