"""The saved games."""

from functools import partial

from companion.language.phrases import tr
from companion.store.progress import SavedGame
from companion.store.store import GRACE
from companion.table.inputs import DeleteGame, OpenGame, ReloadLists, RetitleGame
from companion.views.highlights import wins
from companion.words.screens import new_game as say
from companion.words.wording import outcome_text, standings_text
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.confirm import ask_first
from ui.table.screens.asking.name import NameScreen
from ui.table.screens.new_game.trophies import TrophiesScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.pager import PAGER_WIDTH

ROWS = 4


class GamesScreen(Screen):
    """The list of saved games, with the deleted ones last, and everyone's wins."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        nav.send(ReloadLists())

    def draw(self, sheet: Sheet, area: Rect) -> None:
        saved, deleted = self.nav.view.saved_games, self.nav.view.deleted_games
        body, corner = self.frame(sheet, area, tr("Games"), PAGER_WIDTH + 330)
        new, corner = corner.right(160)
        trophies, corner = corner.right(158)
        if not self.nav.stack.is_setting_up:
            sheet.key(new, tr("New game"), partial(self.nav.go, "setup"), "main", picture="plus")
        if winners := wins(saved):
            shelf = partial(self.nav.open, TrophiesScreen(self.nav))
            sheet.key(trophies, tr("Trophies"), shelf, picture="crown")
            row, body = body.bottom(32)
            crown, text = row.inset(6, 2).left(26, 10)
            sheet.picture(crown, "crown", sheet.theme.accent)
            tally = " · ".join(f"{name} {count}" for name, count in winners)
            sheet.text(text, say.WINS.format(tally=tally), sizes.LABEL, bold=True, elastic=True)
        if not (saved or deleted):
            sheet.note(body, tr("There are no saved games here."), sizes.TITLE, "centre")
        page = self.pager.turn(sheet, corner, (*saved, *deleted), ROWS)
        for game, row in zip(page, body.rows(ROWS), strict=False):
            self._game(sheet, row, game, game in deleted)

    def _game(self, sheet: Sheet, row: Rect, game: SavedGame, is_deleted: bool) -> None:
        nav, progress = self.nav, game.progress
        sheet.box(row)
        keys, text = row.inset(12, 4).right(300, 10)
        title, when, standings = text.rows((5, 4, 4), 0)
        name = progress.title or progress.edition
        if is_deleted:
            sheet.note(title, say.DELETED.format(game=name), sizes.LABEL)
        else:
            sheet.text(title, name, sizes.LABEL, bold=True)
        details = f"{game.started[:16]}, {outcome_text(progress)}"
        sheet.note(when, f"{progress.edition}, {details}" if progress.title else details, sizes.SMALL)
        sheet.text(standings, standings_text(progress), sizes.SMALL)
        rename, delete, play = keys.middle(keys.w, 54).columns((1, 0.9, 1.15))
        open_it = partial(self._open, game.id)
        if is_deleted:
            sheet.key(play, tr("a deleted game|Bring back"), open_it, name=f"Bring back {game.id}")
            return
        title_it = tr("A name for this game")
        ask = NameScreen(nav, title_it, progress.title, lambda text: nav.send(RetitleGame(game.id, text)))
        sheet.key(rename, tr("Rename"), partial(nav.open, ask), name=f"Rename {game.id}")
        ask_to_delete = partial(nav.guarded, partial(self._ask, game))
        sheet.key(delete, tr("Delete"), ask_to_delete, name=f"Delete {game.id}")
        label = tr("at a finished game|Look") if progress.over else tr("Continue")
        sheet.key(play, label, open_it, "main", name=f"Open {game.id}")

    def _open(self, game_id: int) -> None:
        if self.nav.view.game and self.game.id == game_id:
            self.nav.home()
        else:
            self.nav.send(OpenGame(game_id))

    def _ask(self, game: SavedGame) -> None:
        progress, delete = game.progress, partial(self.nav.send, DeleteGame(game.id))
        phrase = say.DELETE_NAMED if progress.title else say.DELETE_UNNAMED
        question = phrase.format(title=progress.title, edition=progress.edition)
        detail = f"{standings_text(progress)}\n{say.DELETED_WAITS.format(GRACE)}"
        ask_first(self.nav, question, detail, tr("Yes, delete"), delete)
