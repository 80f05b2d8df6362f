"""The trophy shelf. Nothing is stored for it: a page's trophies are worked out from its saved games."""

from functools import partial

from companion.language.phrases import tr
from companion.store.people import Person, name_of
from companion.table.inputs import ReadTrophies
from companion.table.requests import Outcome, Trophies
from companion.words.awards import GameTrophies, Trophy
from companion.words.screens import new_game as say
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.pager import PAGER_WIDTH, Pager

GAMES = 5  # to a page
SHELVES = 4


class TrophiesScreen(Screen):
    """A shelf for each player, and a place on it for each finished game, the newest first."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._shelves = Pager()
        self._asked: tuple[int, ...] = ()
        self._read: dict[int, GameTrophies] = {}

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, tr("The trophy shelf"), PAGER_WIDTH)
        finished = [game.id for game in self.nav.view.saved_games if game.progress.over]
        shown = tuple(self.pager.turn(sheet, corner, finished, GAMES))
        if shown != self._asked:
            self._asked = shown
            self.nav.send(ReadTrophies(shown), self._take)
        games = [self._read[game] for game in shown if game in self._read]
        names = {person: trophy.name for game in reversed(games) for person, trophy in game.trophies.items()}
        people = list(dict.fromkeys(person for game in games for person in game.trophies))
        more, body = body.bottom(48) if len(people) > SHELVES else (body, body)
        on_show = self._shelves.turn(sheet, more.middle(PAGER_WIDTH, 48), people, SHELVES, "shelves")
        for person, row in zip(on_show, body.rows(SHELVES), strict=False):
            name = name_of(self.nav.view.preferences.aliases, person) or names[person]
            self._shelf(sheet, row, name, person, games)

    def _shelf(self, sheet: Sheet, row: Rect, name: str, person: Person, games: list[GameTrophies]) -> None:
        plank, row = row.bottom(6, 0)
        sheet.box(plank, sheet.theme.key, radius=3)
        label, places = row.left(120)
        sheet.text(label.inset(4, 0), name, sizes.LARGE, bold=True, elastic=True)
        for game, cell in zip(games, places.columns(GAMES), strict=False):
            if trophy := game.trophies.get(person):
                title, picture = cell.bottom(20, 0)
                sheet.picture(picture.inset(4), trophy.picture, sheet.theme.accent)
                sheet.text(title, trophy.title, sizes.FINE, align="centre")
                tell = partial(self._tell, game, trophy)
                sheet.target(cell, f"{name}’s trophy {games.index(game) + 1}", tell)

    def _tell(self, game: GameTrophies, trophy: Trophy) -> None:
        text = say.TROPHY.format(name=trophy.name, edition=game.edition, reason=trophy.reason)
        self.nav.say(text, "payment")

    def _take(self, outcome: Outcome) -> None:
        if isinstance(outcome.result, Trophies):
            self._read = outcome.result.games
