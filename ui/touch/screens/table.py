"""The screen that is up for most of the game."""

from functools import partial

from companion.controls.inputs import ArrgghTouch, DieKey, ForgetRoll, OkKey, PauseClock, RollKey
from companion.history import Redo, Undo
from companion.state import BANK, POT
from companion.views.question import Answer
from companion.views.wording import clock_text
from ui.touch.geometry import GAP, TARGET, Rect
from ui.touch.lettering import width
from ui.touch.screen import Screen
from ui.touch.screens.bank import BankScreen
from ui.touch.screens.board import BoardScreen
from ui.touch.screens.deeds import DeedsScreen
from ui.touch.screens.fix_space import FixSpaceScreen
from ui.touch.screens.menu import MenuScreen
from ui.touch.screens.wrong import WrongScreen
from ui.touch.sheet import INK, PAPER, Action, Sheet
from ui.touch.widgets.players import named_pawn
from ui.touch.widgets.prompt import Reply, prompt
from ui.touch.widgets.spaces import space_cell
from ui.touch.widgets.tiles import tile

TILE_HEIGHT = 159


class TableScreen(Screen):
    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, state = self.nav, self.state
        tiles, rest = area.inset(GAP).top(TILE_HEIGHT, 5)
        track, rest = rest.top(TARGET, 5)
        keys, rest = rest.bottom(58, 0)
        status, middle = rest.bottom(23, 0)
        for seat, rect in enumerate(tiles.columns(len(state.players))):
            claim = partial(nav.send, ArrgghTouch(seat))
            tile(sheet, rect, self.game, seat, claim, partial(nav.open, DeedsScreen(nav, seat)))
        self._track(sheet, track)
        sheet.toast = track
        prompt(sheet, middle, self.game, self._replies(), partial(nav.give, Redo()), self._fix_this_space)
        self._status(sheet, status)
        self._keys(sheet, keys)

    @property
    def _over(self) -> str | None:
        return "The game is over. Undo, or play again" if self.state.over else None

    def _track(self, sheet: Sheet, row: Rect) -> None:
        nav, state, edition = self.nav, self.state, self.state.edition
        wrong, row = row.right(92)
        sheet.key(
            wrong, "Wrong?", partial(nav.guarded, lambda: nav.open(WrongScreen(nav))), why_not=self._over
        )
        if self.game.seconds_left is not None and not state.over:
            clock, row = row.right(76)
            pause = partial(nav.send, PauseClock(not self.game.paused))
            sub = "paused" if self.game.paused else "pause"
            sheet.key(
                clock,
                clock_text(self.game.seconds_left),
                pause,
                "main" if self.game.paused else "plain",
                sub=sub,
                name="Clock",
            )
        pot, row = row.right(104)
        sheet.box(pot, radius=8)
        icon, figure = pot.inset(6, 3).left(26, 4)
        sheet.picture(icon, "chest", sheet.theme.accent)
        label, amount = figure.top(18, 0)
        sheet.note(label, edition.words.pot.capitalize(), 15, "centre")
        sheet.text(amount, edition.figure(state.pot), 22, bold=True, align="centre")
        sheet.purses[POT] = pot
        count, here = int(row.w // 100), self.game.question.space
        centre = state.players[state.roller].position if here is None else here
        for step, cell in enumerate(row.columns(count, 4), -((count - 1) // 2)):
            space_cell(sheet, cell, state, (centre + step) % len(edition.spaces), lit=step == 0)
        sheet.target(row, "Board", lambda: nav.open(BoardScreen(nav)))

    def _replies(self) -> list[Reply]:
        nav = self.nav
        if self.state.over:
            return [
                Reply("Play again", partial(nav.open, "setup")),
                Reply("Standings", partial(nav.open, "winner")),
            ]
        if self.game.waiting_roll:
            play = f"Play {self.state.name(self.state.roller)}’s roll: {self.game.waiting_roll}"
            return [
                Reply(play, partial(nav.give, OkKey(), True)),
                Reply("Forget it", partial(nav.send, ForgetRoll())),
            ]
        return [
            Reply(answer.label, self._action(answer), answer.why_not) for answer in self.game.question.answers
        ]

    def _action(self, answer: Answer) -> Action:
        if answer.command:
            return partial(self.nav.give, answer.command, True)
        return partial(self.nav.open, answer.screen or "")

    def _fix_this_space(self) -> None:
        position = self.game.question.space or 0
        self.nav.guarded(lambda: self.nav.open(FixSpaceScreen(self.nav, position)))

    def _status(self, sheet: Sheet, row: Rect) -> None:
        """Whose roll the die keys take, and on the right what a grown-up should know."""
        state, row = self.state, row.inset(4, 1)
        notes = [(device.text, device.working) for device in self.nav.view.devices]
        for text, working in reversed([("Stand-in board", True)] * state.edition.is_guess + notes):
            cell, row = row.right(width(text, 15, False) + 2, 14 if working else 3)
            sheet.text(cell, text, 15, sheet.theme.quiet if working else sheet.theme.loss, align="right")
            if not working:
                icon, row = row.right(15, 14)
                sheet.picture(icon, "warning", sheet.theme.loss)
        if not state.over:
            note = self.game.dice_note
            whose = f"{state.name(state.roller)} rolls{': ' * bool(note)}{note}"
            named_pawn(sheet, row, state.roller, whose, 17, sheet.theme.accent if note else None)

    def _keys(self, sheet: Sheet, row: Rect) -> None:
        nav, over = self.nav, self._over
        *faces, roll, _, undo, bank, menu = row.columns((*[62] * 6, 76, 2, 86, 86, 86))
        for face, cell in enumerate(faces, 1):
            # While a question is open they look asleep, but a roll keyed then still waits its turn.
            awake = self.state.waiting == "roll"
            sheet.box(cell, PAPER if awake else sheet.theme.key)
            sheet.picture(cell, f"die {face}", INK if awake else sheet.theme.quiet)
            sheet.target(cell, f"die {face}", partial(nav.send, DieKey(face)), over)
        sheet.key(roll, "Roll", partial(nav.send, RollKey()), why_not=over)
        nothing = None if self.game.history.last or self.game.dice_note else "There is nothing to undo"
        sheet.key(undo, "Undo", partial(nav.give, Undo()), why_not=nothing)
        sheet.key(bank, "Bank", partial(nav.guarded, lambda: nav.open(BankScreen(nav))), why_not=over)
        sheet.key(menu, "Menu", lambda: nav.open(MenuScreen(nav)))
        sheet.purses[BANK] = bank
