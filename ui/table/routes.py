"""The one table of what opens each destination. Nothing is imported until it is wanted."""

import pkgutil
from collections.abc import Callable
from importlib import import_module

from companion.dialogs import drafts
from ui.table import destinations
from ui.table.layer import Layer

SCREENS = "ui.table.screens"
_PLAIN = "asking.plain_dialog:plain_dialog"
ROUTES: dict[object, str] = {
    "table": "play.table:TableScreen",
    "setup": "new_game.setup:SetupScreen",
    "menu": "menu.menu:MenuScreen",
    "bank": "mending.bank:BankScreen",
    "board": "board.board:BoardScreen",
    "take_up": "board.take_up:TakeUpScreen",
    "wrong": "mending.wrong:WrongScreen",
    "correct": "mending.correct:CorrectScreen",
    "ledger": "mending.ledger:LedgerScreen",
    "story": "play.story:StoryScreen",
    "winner": "play.winner:WinnerScreen",
    "rule": "play.help:RuleScreen",
    "alert": "play.help:AlertScreen",
    "stop": "play.halts:StopScreen",
    "frozen": "play.halts:FrozenScreen",
    "box": "box.box:BoxScreen",
    "games": "new_game.games:GamesScreen",
    "players": "menu.players:PlayersScreen",
    "stopping": "menu.stopping:StoppingScreen",
    "house_rules": "menu.house_rules:HouseRulesScreen",
    "settings": "menu.settings:SettingsScreen",
    "languages": "menu.languages:LanguagesScreen",
    "copies": "menu.copies:CopiesScreen",
    "wifi": "menu.wifi:WifiScreen",
    "space": "play.space:SpaceScreen",
    "to_do": "play.to_do:ToDoScreen",
    "phone_help": "menu.phones:PhoneHelpScreen",
    destinations.SpaceToFix: "board.fix_space:FixSpaceScreen",
    destinations.PhoneCode: "menu.phones:PhonesScreen",
    destinations.Photograph: "board.photograph:PhotographScreen",
    destinations.Unlock: "asking.lock:UnlockScreen",
    drafts.Raising: "play.raise_cash:RaiseScreen",
    drafts.RaisingPlan: "play.raise_cash:PlanScreen",
    drafts.Summing: "play.sums:SumsScreen",
    drafts.PickingCard: "play.cards:CardsScreen",
    drafts.NewCard: "play.cards:NewCardScreen",
    drafts.WhichCard: "play.cards:WhichCardScreen",
    drafts.CardChoice: "play.cards:choosing",
    drafts.RentRoll: "play.cards:RentRollScreen",
    drafts.Collecting: "play.landings:CollectScreen",
    drafts.LeavingJail: "play.landings:leaving_jail",
    drafts.Deeds: "deeds.deeds:DeedsScreen",
    drafts.TitleDeeds: "deeds.group:GroupScreen",
    drafts.SellingDown: "deeds.group:SellDownScreen",
    drafts.SellingDeed: "deeds.trade:selling_deed",
    drafts.Trading: "deeds.trade:TradeScreen",
    drafts.Agreeing: "deeds.agree:AgreeScreen",
}


def screen_for(nav: object, destination: destinations.Destination) -> Layer:
    if isinstance(destination, str):
        return opener(ROUTES[destination])(nav)
    return opener(ROUTES.get(type(destination), _PLAIN))(nav, destination)


def opener(route: str) -> Callable[..., Layer]:
    found: Callable[..., Layer] = pkgutil.resolve_name(f"{SCREENS}.{route}")
    return found


def load_all() -> None:
    """Import the rest once the table is up, so that no touch waits for an import."""
    for module in pkgutil.walk_packages(import_module(SCREENS).__path__, f"{SCREENS}."):
        import_module(module.name)
