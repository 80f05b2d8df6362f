"""The end of the game."""

from functools import partial

from companion.dialogs.story import standings
from companion.game.commands import Command
from companion.game.history import Undo
from companion.language.phrases import tr
from companion.table.inputs import StartGame
from companion.words.awards import Trophy, trophies_of
from companion.words.screens import play as say
from ui.look.geometry import GAP, TARGET, Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.players import named_pawn
from ui.table.widgets.tokens import pawn, seat_colour


def rematch(nav: Navigator) -> None:
    if nav.view.game:
        nav.send(StartGame(nav.view.game.rematch))
    nav.rest()


class WinnerScreen(Screen):
    """Who won, and everyone's worth."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._trophies = trophies_of(self.game.history)
        self._everyone = standings(self.game.history)

    @property
    def is_stale(self) -> bool:
        return not self.state.over or len(self._trophies) != len(self.state.players)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, question = self.nav, self.game.prompt
        banner, body = area.inset(GAP).top(128)
        sheet.box(banner, sheet.theme.accent, radius=14)
        left, text = banner.inset(18, 8).left(92, 10)
        right, text = text.right(92, 10)
        first, *others = self.state.winners
        pawn(sheet, left, first)
        if others:
            pawn(sheet, right, others[0])
        else:
            sheet.picture(right, "crown", sheet.theme.on_accent)
        title, why = text.bottom(40, 0)[::-1]
        sheet.label(title, question.title, sizes.BANNER, sheet.theme.on_accent)
        sheet.text(why, question.detail, sizes.LABEL, sheet.theme.on_accent, align="centre")
        keys, standings = body.bottom(58)
        for answer in question.answers:
            row, standings = standings.bottom(TARGET)
            assert isinstance(answer.does, Command), "the end of a game sets no task"
            label, play_on = say.AND_PLAY_ON.format(answer=answer.label), partial(nav.send, answer.does)
            sheet.key(row, label, play_on, why_not=answer.why_not, picture=answer.picture, name=answer.label)
        self._standings(sheet, standings)
        table, undo, story, new, again = keys.columns((1, 1, 1.15, 1.25, 1.5))
        sheet.key(table, tr("the game’s main screen|Table"), nav.home)
        sheet.key(undo, tr("Undo"), partial(nav.send, Undo()), picture="undo")
        sheet.key(story, tr("Story"), partial(nav.go, "story"), picture="chart")
        sheet.key(new, tr("New game"), partial(nav.go, "setup"))
        sheet.key(again, tr("Rematch"), partial(rematch, nav), "main", picture="dice", size=sizes.TITLE)

    def _standings(self, sheet: Sheet, area: Rect) -> None:
        state, edition, everyone = self.state, self.edition, self._everyone
        best = max(each.worth for each in everyone)
        for each, row in zip(everyone, area.rows(max(3, len(everyone)), 4), strict=False):
            sheet.box(row, radius=8)
            name, award, bar, figure = row.inset(14, 2).columns((1.4, 2.8, 3.1, 1.2), 10)
            _trophy(sheet, award, self._trophies[each.seat])
            if each.working and bar.h >= 42:
                working, bar = bar.middle(bar.w, min(bar.h, 58)).bottom(36, 0)
                sheet.note(working, each.working, sizes.FINE)
            named_pawn(sheet, name.middle(name.w, 32), each.seat, state.name(each.seat), sizes.TITLE)
            if each.worth:
                filled = bar.middle(bar.w, min(18, bar.h - 2))._replace(w=max(6.0, bar.w * each.worth / best))
                sheet.box(filled, seat_colour(sheet, each.seat), radius=6)
            text = tr("of the game|Out") if state.players[each.seat].out else edition.money(each.worth)
            sheet.figure(figure, text, edition.rough_figure(each.worth), sizes.HEADLINE, align="right")


def _trophy(sheet: Sheet, area: Rect, trophy: Trophy) -> None:
    picture, words = area.left(min(area.h, 52), 8)
    sheet.picture(picture, trophy.picture, sheet.theme.accent)
    if words.h < 40:
        sheet.text(words, trophy.reason, sizes.FINE, elastic=True)
        return
    title, reason = words.middle(words.w, 44).top(24, 0)
    sheet.text(title, trophy.title, sizes.LABEL, sheet.theme.accent, bold=True)
    sheet.text(reason, trophy.reason, sizes.FINE, elastic=True)
