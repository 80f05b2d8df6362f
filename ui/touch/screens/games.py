"""The saved games."""

from functools import partial

from companion.controls.inputs import DeleteGame, LookAgain, OpenGame
from companion.store import SavedGame
from ui.touch.geometry import Rect
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.confirm import ConfirmScreen
from ui.touch.sheet import Sheet
from ui.touch.widgets.pager import PAGER_WIDTH, Pager

ROWS = 4


class GamesScreen(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._pager = Pager()
        nav.send(LookAgain())

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav = self.nav
        body, corner = self.frame(sheet, area, "Saved games", PAGER_WIDTH)
        games = self._pager.turn(sheet, corner, nav.view.saved_games, ROWS)
        if not games:
            sheet.note(body, "There are no saved games here.", 24, "centre")
        for game, row in zip(games, body.rows(ROWS), strict=False):
            sheet.box(row)
            keys, text = row.inset(12, 6).right(236, 10)
            title, standings = text.top(28, 0)
            done = ", finished" * game.progress.over
            sheet.text(title, f"{game.progress.edition}, {game.started[:16]}{done}", 19, bold=True)
            sheet.note(standings, _standings(game))
            delete, play = keys.middle(keys.w, 56).columns((1, 1.25))
            sheet.key(
                delete, "Delete", partial(nav.guarded, partial(self._ask, game)), name=f"Delete {game.id}"
            )
            label = "Look" if game.progress.over else "Continue"
            sheet.key(play, label, partial(self._open, game.id), "main", name=f"Open {game.id}")

    def _open(self, game_id: int) -> None:
        if self.nav.view.game and self.game.id == game_id:
            self.nav.home()
        else:
            self.nav.send(OpenGame(game_id))

    def _ask(self, game: SavedGame) -> None:
        def delete() -> None:
            self.nav.send(DeleteGame(game.id))
            self.nav.back()

        detail = f"{_standings(game)}\nThis cannot be undone."
        self.nav.open(
            ConfirmScreen(
                self.nav, f"Delete this game of {game.progress.edition}?", detail, "Yes, delete", delete
            )
        )


def _standings(game: SavedGame) -> str:
    return " · ".join(f"{name} {cash}" for name, cash in game.progress.standings)
