"""The screens that are opened by name. They are imported late, so that the table comes up sooner."""

from importlib import import_module
from typing import Any

_SCREENS = {
    "table": "table.TableScreen",
    "setup": "setup.SetupScreen",
    "menu": "menu.MenuScreen",
    "bank": "bank.BankScreen",
    "board": "board.BoardScreen",
    "fix": "fix_space.FixSpaceScreen",
    "wrong": "wrong.WrongScreen",
    "correct": "correct.CorrectScreen",
    "cards": "cards.CardsScreen",
    "deeds": "deeds.DeedsScreen",
    "auction": "auction.AuctionScreen",
    "raise": "raise_cash.RaiseScreen",
    "settle": "trade.SettleScreen",
    "collect": "landings.CollectScreen",
    "sums": "sums.SumsScreen",
    "ledger": "ledger.LedgerScreen",
    "story": "story.StoryScreen",
    "winner": "winner.WinnerScreen",
    "rule": "help.RuleScreen",
    "tour": "help.TourScreen",
    "alert": "help.AlertScreen",
    "unlock": "lock.UnlockScreen",
    "box": "box.BoxScreen",
}


def screen_named(name: str) -> Any:
    module, screen = _SCREENS[name].split(".")
    return getattr(import_module(f"ui.touch.screens.{module}"), screen)


def load_all() -> None:
    for name in _SCREENS:
        screen_named(name)
