"""Who is at the table: each player, and joining late."""

from functools import partial

from companion.dialogs.drafts import Joining
from companion.game.commands import Join
from companion.language.phrases import tr
from companion.refusal import Refusal
from ui.look.geometry import Rect
from ui.table.screen import Screen
from ui.table.screens.asking.name import NameScreen
from ui.table.screens.menu.player import PlayerScreen
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.players import player_key


class PlayersScreen(Screen):
    """A key for each player's own screen."""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, state = self.nav, self.state
        body, corner = self.frame(sheet, area, tr("Who is playing?"), 210)
        if not state.over and len(state.players) < state.edition.max_players:
            sheet.key(corner, tr("Someone joins"), partial(nav.guarded, self._ask_name), picture="plus")
        for seat, cell in body.in_pairs(range(len(state.players))):
            player = state.players[seat]
            note = tr("of the game|Out") if player.out else tr("from the table|Away") if player.away else ""
            player_key(sheet, cell, seat, player.name, partial(nav.open, PlayerScreen(nav, seat)), sub=note)

    def _ask_name(self) -> None:
        def check(name: str) -> None:
            if reason := self.why_not(Join(name)):
                raise Refusal(reason)

        nav = self.nav
        nav.open(NameScreen(nav, tr("Who is joining?"), "", check, then=lambda name: nav.go(Joining(name))))
