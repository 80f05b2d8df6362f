"""The screen that is up for most of the game."""

from functools import partial

from companion.game.commands import Salary
from companion.game.history import Redo, Undo
from companion.game.questions import awaits_roll
from companion.game.state import BANK
from companion.table.inputs import PauseClock, SayAgain
from companion.table.presses import ArrgghTouch, DieKey, ForgetRoll, OkKey, RollKey, TileTouch
from companion.table.reports import Device
from companion.table.spoken_cues import is_speaking
from companion.views.prompt import Answer
from companion.views.secrets import hinted_claims
from companion.views.tasks import Task
from companion.views.wording import clock_text, signed
from ui.touch import routes
from ui.touch.screen import Screen
from ui.touch.screens.landings import landing_menu
from ui.touch.screens.winner import rematch
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import GAP, TARGET, Rect
from ui.touch.toolkit.lettering import width
from ui.touch.toolkit.sheet import Action, Sheet, chosen
from ui.touch.widgets.dice import die
from ui.touch.widgets.looks import decorate
from ui.touch.widgets.players import named_pawn, player_key
from ui.touch.widgets.prompt import PromptKey, prompt
from ui.touch.widgets.table_board import table_board
from ui.touch.widgets.tiles import tile

TILE_HEIGHT = 128
SIDE_KEY = 50


class TableScreen(Screen):
    """Everyone's tile, the board, the question, and the dice."""

    outlives_board = True

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, state = self.nav, self.state
        tiles, rest = area.inset(GAP).top(TILE_HEIGHT, 5)
        keys, rest = rest.bottom(56, 0)
        status, middle = rest.bottom(22, 0)
        for seat, rect in enumerate(tiles.columns(len(state.players))):
            tile(
                sheet,
                rect,
                self.game,
                seat,
                partial(nav.send, ArrgghTouch(seat)),
                partial(self._touch_tile, seat),
            )
        board, panel = middle.left(min(middle.h, middle.w * 0.36))
        table_board(sheet, board.middle(board.w), self.game, partial(routes.board, nav), self._fix_this_space)
        sheet.box(panel, radius=12)
        side, inner = decorate(sheet, panel, self.edition).inset(6).right(SIDE_KEY)
        self._side_keys(sheet, side)
        prompt(sheet, inner, self.game, self._replies())
        sheet.toast = inner.top(40)[0]
        sheet.banner = panel.top(72)[0]
        sheet.dice_tray = inner.top(40)[0]
        self._status(sheet, status)
        self._keys(sheet, keys)

    def _touch_tile(self, seat: int) -> None:
        if self.game.visited is None:
            routes.deeds(self.nav, seat)
        else:
            self.nav.send(TileTouch(seat))

    @property
    def _over(self) -> str | None:
        return "The game is over. Undo, or play again" if self.state.over else None

    def _side_keys(self, sheet: Sheet, column: Rect) -> None:
        nav, game = self.nav, self.game
        cells = iter(column.top(4 * (TARGET + 4) + 3 * GAP)[0].rows(4))
        if is_speaking(nav.view):
            sheet.key(next(cells), "", partial(nav.send, SayAgain()), picture="speaker", name="Say it again")
        sheet.stacked_key(next(cells), "Rule", "ask", partial(routes.rule, nav))
        if game.seconds_left is not None and not self.state.over:
            sheet.stacked_key(
                next(cells),
                clock_text(game.seconds_left),
                "pause" if game.paused else "hourglass",
                partial(nav.send, PauseClock(not game.paused)),
                style=chosen(game.paused),
                name="Clock",
            )
        if game.history.undone:
            sheet.stacked_key(next(cells), "Redo", "redo", partial(nav.send, Redo()))

    def _replies(self) -> list[PromptKey]:
        nav = self.nav
        if self.state.over:
            return [
                PromptKey("Rematch", partial(rematch, nav, self.game.history), picture="dice"),
                PromptKey("Standings", partial(routes.winner, nav), picture="chart"),
            ]
        if self.game.offers_roll:
            play = f"Play {self.state.name(self.state.roller)}’s roll: {self.game.unplayed_dice}"
            return [
                PromptKey(play, partial(nav.send, OkKey())),
                PromptKey("Forget it", partial(nav.send, ForgetRoll()), picture="erase"),
            ]
        if self.game.visited is not None:
            return [PromptKey("Nobody did", partial(nav.send, Undo()), picture="undo")]
        if not self.state.options.dice and awaits_roll(self.state):
            return landing_menu(nav, self.state)
        answers = self.game.prompt.answers
        return [PromptKey(a.label, self._action(a), a.why_not, a.picture, a.payer) for a in answers]

    def _action(self, answer: Answer) -> Action:
        if isinstance(answer.does, Task):
            return partial(routes.task, self.nav, answer.does)
        # A prisoner's bail is no answer to the next roll, but it is offered only until that roll.
        question = self.game.id_answered_by(answer.does) or self.game.questions[0].id
        return partial(self.nav.send, answer.does, question=question)

    def _fix_this_space(self) -> None:
        if (position := self.game.prompt.space) is not None:
            self.nav.guarded(partial(routes.fix_space, self.nav, position))

    def _status(self, sheet: Sheet, row: Rect) -> None:
        """Draw whose roll the die keys take, and on the right what a grown-up should know."""
        state, row = self.state, row.inset(4, 1)
        notes = [
            (device.text, device.working) for device in self.nav.view.devices if _is_worth_a_word(device)
        ]
        if state.edition.is_guess:
            notes.insert(0, ("Board is a guess", True))
        for text, working in reversed(notes):
            cell, row = row.right(width(text, sizes.FINE, False) + 4, 14 if working else 3)
            sheet.text(
                cell, text, sizes.FINE, sheet.theme.quiet if working else sheet.theme.loss, align="right"
            )
            if not working:
                icon, row = row.right(15, 14)
                sheet.picture(icon, "warning", sheet.theme.loss)
        if not state.options.dice:
            sheet.text(row, f"Passed {state.edition.names[0]}? Tap your name", sizes.SMALL, bold=True)
        elif not state.over:
            note = self.game.dice_note
            name = state.name(state.roller)
            whose = f"{name} rolls again" if state.again else f"{name} rolls"
            if hinted_claims(state) or not awaits_roll(state):
                whose = f"Then {whose}"  # the question on the table comes first
            if note:
                whose = f"{whose}: {note}"
            named_pawn(sheet, row, state.roller, whose, sizes.SMALL, sheet.theme.accent if note else None)

    def _keys(self, sheet: Sheet, row: Rect) -> None:
        nav = self.nav
        keys, row = row.right(300, 12)
        (self._dice if self.state.options.dice else self._salaries)(sheet, row)
        undo, wrong, bank, menu = keys.columns(4)
        game = self.game
        can_undo = game.history.last or game.unplayed or game.visited is not None
        nothing = None if can_undo else "There is nothing to undo"
        sheet.stacked_key(undo, "Undo", "undo", partial(nav.send, Undo()), nothing)
        sheet.stacked_key(wrong, "Wrong?", "board", self._put_right, self._over)
        sheet.stacked_key(bank, "Bank", "bank", partial(nav.guarded, partial(routes.bank, nav)), self._over)
        sheet.stacked_key(menu, "Menu", "menu", partial(routes.menu, nav))
        sheet.purses[BANK] = bank

    def _put_right(self) -> None:
        if self.state.options.dice:
            routes.wrong(self.nav)
        else:
            self.nav.guarded(partial(routes.correct, self.nav))

    def _dice(self, sheet: Sheet, row: Rect) -> None:
        *faces, roll = row.columns((*[62] * 6, 64))
        # While a question or a claim is open they look asleep, but a roll keyed then still waits its turn.
        awake = awaits_roll(self.state) and not hinted_claims(self.state)
        for face, cell in enumerate(faces, 1):
            die(sheet, cell, face, awake)
            sheet.target(cell, f"die {face}", partial(self.nav.send, DieKey(face)), self._over)
        sheet.stacked_key(roll, "Roll", "dice", partial(self.nav.send, RollKey()), self._over)

    def _salaries(self, sheet: Sheet, row: Rect) -> None:
        state = self.state
        for seat, cell in zip(state.seats_in, row.columns(len(state.seats_in)), strict=True):
            name, pay = state.name(seat), partial(self.nav.send, Salary(seat))
            sub = signed(state.edition, state.edition.salary)
            player_key(sheet, cell, seat, name, pay, why_not=self._over, name=f"{name}’s salary", sub=sub)


def _is_worth_a_word(device: Device) -> bool:
    """Whether the table names a device: the keys that are in use, and whatever is missing."""
    return device.name == "buttons" or bool(device.parts) or (device.expected and not device.working)
