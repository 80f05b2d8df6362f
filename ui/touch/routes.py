"""Opens the screens that the table and the navigator lead to.

Each is imported only when it is wanted, so that the table comes up sooner.
"""

import pkgutil
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from companion.views import tasks
from ui.touch import screens
from ui.touch.screen import Screen
from ui.touch.toolkit.sheet import Action

if TYPE_CHECKING:
    from ui.touch.navigator import Navigator


def load_all() -> None:
    """Import the rest once the table is up, so that no touch waits for an import."""
    for module in pkgutil.iter_modules(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)


def first_screen(nav: "Navigator") -> Screen:
    if nav.view.game:
        from ui.touch.screens.table import TableScreen

        return TableScreen(nav)
    from ui.touch.screens.setup import SetupScreen

    return SetupScreen(nav)


def task(nav: "Navigator", task: tasks.Task) -> None:
    """Open the screen on which a task is done."""
    from ui.touch.screens import auction, cards, landings, let_off, raise_cash, sums, trade

    match task:
        case tasks.RaiseMoney():
            nav.open(raise_cash.RaiseScreen(nav))
        case tasks.OfferGoods():
            nav.open(trade.SettleScreen(nav))
        case tasks.LetOff():
            nav.open(let_off.LetOffScreen(nav))
        case tasks.EnterBids():
            nav.open(auction.AuctionScreen(nav))
        case tasks.PickCard():
            cards.pick_card(nav)
        case tasks.PickRentDeed(owner):
            landings.collect(nav, owner)
        case tasks.DoSum(seat):
            nav.open(sums.SumsScreen(nav, seat))


def setup(nav: "Navigator") -> None:
    from ui.touch.screens.setup import SetupScreen

    nav.open(SetupScreen(nav))


def menu(nav: "Navigator") -> None:
    from ui.touch.screens.menu import MenuScreen

    nav.open(MenuScreen(nav))


def bank(nav: "Navigator") -> None:
    from ui.touch.screens.bank import BankScreen

    nav.open(BankScreen(nav))


def board(nav: "Navigator") -> None:
    from ui.touch.screens.board import BoardScreen

    nav.open(BoardScreen(nav))


def fix_space(nav: "Navigator", position: int) -> None:
    from ui.touch.screens.fix_space import FixSpaceScreen

    nav.open(FixSpaceScreen(nav, position))


def wrong(nav: "Navigator") -> None:
    from ui.touch.screens.wrong import WrongScreen

    nav.open(WrongScreen(nav))


def correct(nav: "Navigator") -> None:
    from ui.touch.screens.correct import CorrectScreen

    nav.open(CorrectScreen(nav))


def deeds(nav: "Navigator", seat: int) -> None:
    from ui.touch.screens.deeds import DeedsScreen

    nav.open(DeedsScreen(nav, seat))


def ledger(nav: "Navigator") -> None:
    from ui.touch.screens.ledger import LedgerScreen

    nav.open(LedgerScreen(nav))


def story(nav: "Navigator") -> None:
    from ui.touch.screens.story import StoryScreen

    nav.open(StoryScreen(nav))


def winner(nav: "Navigator") -> None:
    from ui.touch.screens.winner import WinnerScreen

    nav.open(WinnerScreen(nav))


def rule(nav: "Navigator") -> None:
    from ui.touch.screens.help import RuleScreen

    nav.open(RuleScreen(nav))


def tour(nav: "Navigator") -> None:
    from ui.touch.screens.help import TourScreen

    nav.open(TourScreen(nav))


def alert(nav: "Navigator") -> None:
    from ui.touch.screens.help import AlertScreen

    nav.open(AlertScreen(nav))


def unlock(nav: "Navigator", then: Action, owner: int | None = None) -> None:
    from ui.touch.screens.lock import UnlockScreen

    nav.open(UnlockScreen(nav, then, owner))


def stop(nav: "Navigator") -> None:
    from ui.touch.screens.halts import StopScreen

    nav.open(StopScreen(nav))


def frozen(nav: "Navigator") -> None:
    from ui.touch.screens.halts import FrozenScreen

    nav.open(FrozenScreen(nav))


def phones(nav: "Navigator", seat: int | None = None) -> None:
    """A code is the key to a player's things, so the lock covers it."""
    from ui.touch.screens.phones import show_code

    nav.guarded(partial(show_code, nav, seat))


def offer(nav: "Navigator", seat: int, number: int) -> None:
    from ui.touch.screens.offer import OfferScreen

    nav.open(OfferScreen(nav, number, seat))


def box(nav: "Navigator") -> None:
    from ui.touch.screens.box import BoxScreen

    nav.open(BoxScreen(nav))
