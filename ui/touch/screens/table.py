"""The screen that is up for most of the game."""

from functools import partial

from companion.game.commands import Salary
from companion.game.history import Redo, Undo
from companion.game.state import BANK, POT
from companion.table.inputs import (
    ArrgghTouch,
    Device,
    DieKey,
    ForgetRoll,
    OkKey,
    PauseClock,
    RollKey,
    TileTouch,
)
from companion.views.question import Answer
from companion.views.wording import clock_text, signed
from ui.touch.screen import Screen
from ui.touch.screens.landings import landing_menu
from ui.touch.screens.winner import rematch
from ui.touch.toolkit.geometry import GAP, TARGET, Rect
from ui.touch.toolkit.lettering import width
from ui.touch.toolkit.sheet import Action, Sheet
from ui.touch.widgets.dice import die
from ui.touch.widgets.players import named_pawn, player_key
from ui.touch.widgets.prompt import PromptKey, prompt
from ui.touch.widgets.spaces import space_cell
from ui.touch.widgets.tiles import tile

TILE_HEIGHT = 159


class TableScreen(Screen):
    outlives_board = True

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, state = self.nav, self.state
        tiles, rest = area.inset(GAP).top(TILE_HEIGHT, 5)
        track, rest = rest.top(TARGET, 5)
        keys, rest = rest.bottom(58, 0)
        status, middle = rest.bottom(23, 0)
        for seat, rect in enumerate(tiles.columns(len(state.players))):
            tile(
                sheet,
                rect,
                self.game,
                seat,
                partial(nav.send, ArrgghTouch(seat)),
                partial(self._touch_tile, seat),
            )
        self._track(sheet, track)
        sheet.toast = track
        corner = [("Rule", "ask", partial(nav.open, "rule"))]
        corner += [("Redo", "redo", partial(nav.give, Redo()))] * bool(self.game.history.undone)
        prompt(sheet, middle, self.game, self._replies(), corner, self._fix_this_space)
        sheet.banner, sheet.dice_tray = track._replace(h=92), track._replace(w=track.w - 92)
        self._status(sheet, status)
        self._keys(sheet, keys)

    def _touch_tile(self, seat: int) -> None:
        if self.game.visited is None:
            self.nav.open(f"deeds {seat}")
        else:
            self.nav.send(TileTouch(seat))

    @property
    def _over(self) -> str | None:
        return "The game is over. Undo, or play again" if self.state.over else None

    def _track(self, sheet: Sheet, row: Rect) -> None:
        nav, state, edition = self.nav, self.state, self.state.edition
        wrong, row = row.right(92)
        sheet.key(
            wrong,
            "Wrong?",
            partial(nav.guarded, lambda: nav.open("wrong" if state.options.dice else "correct")),
            why_not=self._over,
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
        if state.pot or state.options.pot or edition.next_of_kind("free_treasure", 0):
            pot, row = row.right(108)
            self._pot(sheet, pot)
        count, here = int(row.w // 110), self.game.question.space
        if not state.options.dice:
            sheet.key(row, "The board and its owners", partial(nav.open, "board"), name="Board")
            return
        centre = state.players[state.roller].position if here is None else here
        for step, cell in enumerate(row.columns(count, 4), -((count - 1) // 2)):
            space_cell(sheet, cell, state, (centre + step) % len(edition.spaces), lit=step == 0)
        sheet.target(row, "Board", partial(nav.open, "board"))

    def _pot(self, sheet: Sheet, rect: Rect) -> None:
        sheet.box(rect, radius=8)
        icon, figure = rect.inset(6, 3).left(26, 4)
        sheet.picture(icon, "chest", sheet.theme.accent)
        label, amount = figure.top(18, 0)
        sheet.note(label, self.edition.words.pot.capitalize(), 15, "centre")
        sheet.text(amount, self.edition.figure(self.state.pot), 22, bold=True, align="centre")
        sheet.purses[POT] = rect

    def _replies(self) -> list[PromptKey]:
        nav = self.nav
        if self.state.over:
            return [
                PromptKey("Rematch", partial(rematch, nav, self.game.history), picture="dice"),
                PromptKey("Standings", partial(nav.open, "winner")),
            ]
        if self.game.waiting_roll:
            play = f"Play {self.state.name(self.state.roller)}’s roll: {self.game.waiting_roll}"
            return [
                PromptKey(play, partial(nav.give, OkKey(), True)),
                PromptKey("Forget it", partial(nav.send, ForgetRoll())),
            ]
        if self.game.visited is not None:
            return [PromptKey("Nobody did", partial(nav.give, Undo()))]
        if not self.state.options.dice and self.state.waiting == "roll":
            return landing_menu(nav, self.state)
        return [PromptKey(a.label, self._action(a), a.why_not, a.picture) for a in self.game.question.answers]

    def _action(self, answer: Answer) -> Action:
        if answer.command:
            return partial(self.nav.give, answer.command, True)
        return partial(self.nav.open, answer.screen or "")

    def _fix_this_space(self) -> None:
        position = self.game.question.space or 0
        self.nav.guarded(partial(self.nav.open, f"fix {position}"))

    def _status(self, sheet: Sheet, row: Rect) -> None:
        """Whose roll the die keys take, and on the right what a grown-up should know."""
        state, row = self.state, row.inset(4, 1)
        notes = [
            (device.text, device.working) for device in self.nav.view.devices if _is_worth_a_word(device)
        ]
        for text, working in reversed([("Board is a guess", True)] * state.edition.is_guess + notes):
            cell, row = row.right(width(text, 15, False) + 2, 14 if working else 3)
            sheet.text(cell, text, 15, sheet.theme.quiet if working else sheet.theme.loss, align="right")
            if not working:
                icon, row = row.right(15, 14)
                sheet.picture(icon, "warning", sheet.theme.loss)
        if not state.options.dice:
            sheet.text(row, f"Passed {state.edition.names[0]}? Tap your name", 17, bold=True)
        elif not state.over:
            note = self.game.dice_note
            whose = f"{state.name(state.roller)} rolls{' again' * state.again}{': ' * bool(note)}{note}"
            named_pawn(sheet, row, state.roller, whose, 17, sheet.theme.accent if note else None)

    def _keys(self, sheet: Sheet, row: Rect) -> None:
        nav = self.nav
        keys, row = row.right(240, 12)
        (self._dice if self.state.options.dice else self._salaries)(sheet, row)
        undo, bank, menu = keys.columns(3)
        game = self.game
        nothing = None if game.history.last or game.dice_note or game.visited else "There is nothing to undo"
        sheet.stacked_key(undo, "Undo", "undo", partial(nav.give, Undo()), nothing)
        sheet.stacked_key(bank, "Bank", "bank", partial(nav.guarded, partial(nav.open, "bank")), self._over)
        sheet.stacked_key(menu, "Menu", "menu", partial(nav.open, "menu"))
        sheet.purses[BANK] = bank

    def _dice(self, sheet: Sheet, row: Rect) -> None:
        *faces, roll = row.columns((*[62] * 6, 76))
        # While a question is open they look asleep, but a roll keyed then still waits its turn.
        awake = self.state.waiting == "roll"
        for face, cell in enumerate(faces, 1):
            die(sheet, cell, face, awake)
            sheet.target(cell, f"die {face}", partial(self.nav.send, DieKey(face)), self._over)
        sheet.stacked_key(roll, "Roll", "dice", partial(self.nav.send, RollKey()), self._over)

    def _salaries(self, sheet: Sheet, row: Rect) -> None:
        state = self.state
        for seat, cell in zip(state.seats_in, row.columns(len(state.seats_in)), strict=True):
            name, pay = state.name(seat), partial(self.nav.give, Salary(seat), True)
            sub = signed(state.edition, state.edition.salary)
            player_key(sheet, cell, seat, name, pay, why_not=self._over, name=f"{name}’s salary", sub=sub)


def _is_worth_a_word(device: Device) -> bool:
    """Which keys are in use, and whatever should be there and is not."""
    return device.name == "buttons" or (device.expected and not device.working)
