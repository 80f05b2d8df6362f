"""The roll for who starts."""

from collections.abc import Callable
from functools import partial

from companion.game.opening import NewGame
from companion.game.starter import DICE, StartingRoll
from companion.game.state import FACES
from companion.language.phrases import tr
from companion.table.inputs import ThrowForStarter
from companion.table.presses import BoxButton, DieKey, OkKey, PayCardTap, RollKey, UndoKey
from companion.table.requests import Outcome, Thrown
from companion.words.screens import new_game as say
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.dice import die
from ui.table.widgets.players import named_pawn
from ui.table.widgets.tokens import seat_colour


class StarterScreen(Screen):
    """Takes each player's dice, and shows who is ahead."""

    def __init__(self, nav: Navigator, new: NewGame, done: Callable[[int], object]) -> None:
        super().__init__(nav)
        self._names = new.names
        self._seed = new.options.seed
        self._done = done
        self._roll = StartingRoll(len(new.names))

    def draw(self, sheet: Sheet, area: Rect) -> None:
        rolls, roller = self._roll.round, self._roll.roller
        if roller is None:
            title = tr("We have a starter")
        elif self._roll.is_tie_break:
            title = say.ROLL_FOR_TIE.format(name=self._names[roller])
        else:
            title = say.ROLL_TO_START.format(name=self._names[roller])
        body, corner = self.frame(sheet, area, title, 110)
        nothing_yet = None if self._roll.faces else tr("Nobody has rolled yet")
        sheet.key(corner, tr("Undo"), partial(self.pressed, UndoKey()), why_not=nothing_yet)
        keys, seats = body.bottom(84)
        for seat, cell in enumerate(seats.columns(len(self._names))):
            sheet.panel(cell)
            if seat == (self._roll.leader if roller is None else roller):
                sheet.box(cell, seat_colour(sheet, seat), radius=12, ring=3)
            name, dice, total = cell.inset(8, 16).rows((1, 2, 2))
            named_pawn(sheet, name, seat, self._names[seat], sizes.LARGE)
            spots = dice.middle(min(dice.w, 106), 50).columns(DICE)
            for face, spot in zip(rolls.get(seat, ()), spots, strict=False):
                die(sheet, spot.middle(spot.w), face)
            if len(rolls.get(seat, ())) == DICE:
                sheet.label(total, str(sum(rolls[seat])), sizes.BANNER)
        if roller is None:
            starts = say.STARTS.format(name=self._names[self._roll.leader])
            sheet.key(keys, starts, partial(self.pressed, OkKey()), "main", size=sizes.HEADLINE)
            return
        *faces, roll = keys.columns(FACES + 1)
        for face, cell in enumerate(faces, 1):
            die(sheet, cell, face)
            sheet.target(cell, f"die {face}", partial(self.pressed, DieKey(face)))
        sheet.stacked_key(roll, tr("verb|Roll"), "dice", partial(self.pressed, RollKey()))

    def pressed(self, press: BoxButton | PayCardTap) -> None:
        match press:
            case UndoKey():
                self._roll = self._roll.undone()
            case OkKey() if self._roll.roller is None:
                self.nav.back()
                self._done(self._roll.leader)
            case DieKey(face):
                self._roll = self._roll.with_faces(face)
            case RollKey():
                self.nav.send(ThrowForStarter(self._roll, self._seed), partial(self._take_throw, self._roll))

    def _take_throw(self, thrown_for: StartingRoll, outcome: Outcome) -> None:
        if isinstance(outcome.result, Thrown) and self._roll == thrown_for:
            self._roll = self._roll.with_faces(*outcome.result.dice)
