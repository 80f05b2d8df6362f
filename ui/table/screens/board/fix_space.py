"""Fix this space, in mid-game: its kind, colour, price and name, or whether it is there at all."""

from functools import partial

from msgspec.structs import replace

from companion.editions.model import Edition
from companion.game.commands import AddSpace, Command, FixSpace, RemoveSpace
from companion.language.phrases import tr
from companion.words.board_problems import new_problems
from companion.words.screens import board as say
from companion.words.wording import sentences
from ui.look.geometry import Rect
from ui.table.destinations import SpaceToFix
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.board.space_form import SpaceForm
from ui.table.screens.board.space_name import SpaceNameScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.spaces import space_face


class FixSpaceScreen(Screen):
    """Changes, adds or removes one space of the game's board."""

    holds_work = True

    def __init__(self, nav: Navigator, asked: SpaceToFix, adding: bool = False) -> None:
        super().__init__(nav)
        self._position = position = asked.position
        self._adding = adding
        self._board = self.edition.spaces
        like = next((space for space in reversed(self._board[:position]) if space.is_deed), self._board[-1])
        self._space = replace(like, name=None) if adding else self._board[position]

    @property
    def is_stale(self) -> bool:
        return self.edition.spaces != self._board

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, edition, at = self.nav, self.edition, self._position
        if self._adding:
            body, _ = self.frame(sheet, area, say.NEW_SPACE.format(space=edition.shown_names[at - 1]))
        else:
            body, corner = self.frame(sheet, area, say.WHAT_IS.format(space=edition.shown_names[at]), 290)
            add, remove = corner.columns((1.7, 1))
            after = SpaceToFix(at + 1)
            sheet.key(add, tr("Add a space after"), lambda: nav.open(FixSpaceScreen(nav, after, adding=True)))
            why_not = self.why_not(RemoveSpace(at))
            sheet.key(remove, tr("Remove"), partial(self._save, RemoveSpace(at)), why_not=why_not)
        side, body = body.right(150, 12)
        card, side = side.top(160, 12)
        later = self._board[at:] if self._adding else self._board[at + 1 :]
        spaces = (*self._board[:at], self._space, *later)
        fixed = replace(edition, spaces=spaces)
        space_face(sheet, card.middle(132, card.h), fixed, at)
        command = (AddSpace if self._adding else FixSpace)(at, self._space)
        save, note = side.bottom(80)
        if problems := new_problems(edition, fixed):
            sheet.text(note, sentences(problems), sizes.FINE, sheet.theme.loss, align="centre", elastic=True)
        else:
            sheet.note(note, self._how_far_it_goes(), sizes.SMALL, "centre")
        keep, why_not = partial(self._save, command), self.why_not(command)
        sheet.key(save, tr("keep changes|Save"), keep, "main", why_not=why_not, size=sizes.TITLE)
        change = partial(setattr, self, "_space")
        form = SpaceForm(nav, edition, self._space, at == 0, change, partial(self._ask_name, fixed))
        form.draw(sheet, body)

    def _ask_name(self, fixed: Edition) -> None:
        def rename(name: str | None) -> None:
            self._space = replace(self._space, name=name)

        self.nav.open(SpaceNameScreen(self.nav, (fixed, self._position), rename))

    def _how_far_it_goes(self) -> str:
        if self.nav.view.preferences.with_own_board(self.edition).spaces == self._board:
            return tr("The fix is kept for later games too.")
        return tr("Later games have a newer board. What you entered there stays.")

    def _save(self, command: Command) -> None:
        self.nav.send(command)
        while isinstance(self.nav.screen, FixSpaceScreen):
            self.nav.back()
