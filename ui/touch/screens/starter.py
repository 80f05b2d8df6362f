"""The roll for who starts. Those who tie for the highest roll again."""

from collections.abc import Callable, Sequence
from functools import partial
from random import randint

from companion.rules.common.turns import FACES
from companion.table.inputs import DieKey, OkKey, Press, RollKey, UndoKey
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet
from ui.touch.widgets.dice import die
from ui.touch.widgets.players import COLOURS, named_pawn

DICE = 2


class StarterScreen(Screen):
    def __init__(self, nav: Navigator, names: Sequence[str], done: Callable[[int], object]) -> None:
        super().__init__(nav)
        self._names = names
        self._done = done
        self._faces: list[int] = []

    def _round(self) -> dict[int, list[int]]:
        """The dice so far of everyone in the round that is under way, or of the last one."""
        seats, faces = list(range(len(self._names))), self._faces
        while True:
            rolls = {seat: faces[n * DICE : (n + 1) * DICE] for n, seat in enumerate(seats)}
            best = max(map(sum, rolls.values()))
            leaders = [seat for seat in seats if sum(rolls[seat]) == best]
            if len(faces) < len(seats) * DICE or len(leaders) == 1:
                return rolls
            seats, faces = leaders, faces[len(seats) * DICE :]

    @property
    def _roller(self) -> int | None:
        return next((seat for seat, faces in self._round().items() if len(faces) < DICE), None)

    @property
    def _leader(self) -> int:
        rolls = self._round()
        return max(rolls, key=lambda seat: sum(rolls[seat]))

    def draw(self, sheet: Sheet, area: Rect) -> None:
        rolls, roller = self._round(), self._roller
        tie = "A tie! " * (len(rolls) < len(self._names) or len(self._faces) >= DICE * len(self._names))
        title = "We have a starter" if roller is None else f"{tie}{self._names[roller]}, roll both dice"
        body, corner = self.frame(sheet, area, title, 110)
        sheet.key(
            corner,
            "Undo",
            partial(self.pressed, UndoKey()),
            why_not=None if self._faces else "Nobody has rolled yet",
        )
        keys, seats = body.bottom(84)
        for seat, cell in enumerate(seats.columns(len(self._names))):
            sheet.box(cell, radius=12)
            if seat == (self._leader if roller is None else roller):
                sheet.box(cell, COLOURS[seat], radius=12, ring=3)
            name, dice, total = cell.inset(8, 16).rows((1, 2, 2))
            named_pawn(sheet, name, seat, self._names[seat], 22)
            for face, spot in zip(rolls.get(seat, ()), dice.middle(106, 50).columns(DICE), strict=False):
                die(sheet, spot, face)
            if len(rolls.get(seat, ())) == DICE:
                sheet.text(total, str(sum(rolls[seat])), 54, bold=True, align="centre")
        if roller is None:
            sheet.key(
                keys, f"{self._names[self._leader]} starts!", partial(self.pressed, OkKey()), "main", size=30
            )
            return
        *faces, roll = keys.columns(FACES + 1)
        for face, cell in enumerate(faces, 1):
            die(sheet, cell, face)
            sheet.target(cell, f"die {face}", partial(self.pressed, DieKey(face)))
        sheet.stacked_key(roll, "Roll", "dice", partial(self.pressed, RollKey()))

    def pressed(self, press: Press) -> None:
        if isinstance(press, UndoKey):
            self._faces = self._faces[:-1]
        elif self._roller is None:
            if isinstance(press, OkKey):
                self.nav.back()
                self._done(self._leader)
        elif isinstance(press, DieKey):
            self._faces.append(press.face)
        elif isinstance(press, RollKey):
            self._faces += [randint(1, FACES) for _ in range(DICE - len(self._faces) % DICE)]
