"""The screen that is up for most of the game."""

from collections.abc import Callable
from functools import partial

from companion.dialogs import drafts
from companion.dialogs.deeds import start_deeds
from companion.dialogs.landings import own_up_key
from companion.dialogs.parts import Key
from companion.dialogs.question import table_keys
from companion.game.commands import Salary, SetAway
from companion.game.history import Redo, Undo
from companion.game.questions import awaits_roll
from companion.game.state import BANK
from companion.language.phrases import tr
from companion.table.inputs import PauseClock, SayAgain
from companion.table.presses import ArrgghTouch, DieKey, RollKey, TotalKey
from companion.table.reports import Device
from companion.table.spoken_cues import is_speaking
from companion.views.asked import ToOwnUp
from companion.words.hints import hint_text
from companion.words.prompt import dice_label
from companion.words.screens import play as say
from companion.words.wording import clock_text, signed
from ui.look.geometry import GAP, TARGET, Rect
from ui.table.screen import Screen
from ui.table.screens.play.winner import rematch
from ui.table.toolkit import sizes
from ui.table.toolkit.lettering import width
from ui.table.toolkit.sheet import Sheet, chosen
from ui.table.widgets.dice import die
from ui.table.widgets.looks import decorate
from ui.table.widgets.players import named_pawn, player_key
from ui.table.widgets.prompt import prompt, reply_keys
from ui.table.widgets.roll_pad import PAD_HEIGHT, roll_pad
from ui.table.widgets.table_board import table_board
from ui.table.widgets.tiles import tile
from ui.table.widgets.tokens import pawn

TILE_HEIGHT = 128
STATUS_HEIGHT = 22
SIDE_KEY = 50


class TableScreen(Screen):
    """Everyone's tile, the board, the question, and the dice."""

    outlives_board = True

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, state = self.nav, self.state
        tiles, rest = area.inset(GAP).top(TILE_HEIGHT, 5)
        for seat, rect in enumerate(tiles.columns(len(state.players), GAP if len(state.players) <= 6 else 3)):
            claim, come_back = partial(nav.send, ArrgghTouch(seat)), partial(nav.send, SetAway(seat, False))
            has_phone = nav.view.has_phone(state.name(seat))
            tile(sheet, rect, self.game, seat, claim, partial(self._touch_tile, seat), come_back, has_phone)
        has_two_dice = state.options.dice and self.game.dice == 2
        if has_two_dice and not nav.view.preferences.settings.die_faces:
            self._with_totals(sheet, rest)
        else:
            self._with_one_row(sheet, rest)

    def _with_one_row(self, sheet: Sheet, area: Rect) -> None:
        """The dice, or the salaries, share the bottom row with the keys. The answers are in the panel."""
        bottom, rest = area.bottom(56, 0)
        status, middle = rest.bottom(STATUS_HEIGHT, 0)
        panel = self._board_and_panel(sheet, middle)
        side, inner = panel.right(SIDE_KEY)
        self._prompt(sheet, inner, self._replies, is_low=False)
        cells = side.top(4 * (TARGET + 4) + 3 * GAP)[0].rows(4)
        keys = (self._say_again, self._rule, self._clock, self._redo)
        for draw_key, cell in zip(filter(self._is_shown, keys), cells, strict=False):
            draw_key(sheet, cell)
        self._status(sheet, status)
        right, row = bottom.right(300, 12)
        (self._dice if self.state.options.dice else self._salaries)(sheet, row)
        for draw_key, cell in right.across((self._undo, self._wrong, self._bank, self._menu)):
            draw_key(sheet, cell)

    def _with_totals(self, sheet: Sheet, area: Rect) -> None:
        """The bottom has the roll's totals or else the answers, and the keys are beside the panel."""
        game, state = self.game, self.state
        bottom, rest = area.bottom(PAD_HEIGHT, 0)
        status, middle = rest.bottom(STATUS_HEIGHT, 0)
        grid, middle = middle.right(3 * 62 + 2 * 4)
        keys = (
            *(self._say_again, self._clock, self._redo),
            *(self._rule, self._roll, self._undo),
            *(self._wrong, self._bank, self._menu),
        )
        for draw_key, cell in zip(keys, grid.grid(3, 3, 4), strict=True):
            if self._is_shown(draw_key):
                draw_key(sheet, cell)
        panel, replies = self._board_and_panel(sheet, middle), self._replies
        if awaits_roll(state) and not game.offers_roll:
            self._prompt(sheet, panel, replies, is_low=True)
            roll_pad(sheet, bottom, state, not state.claims, self._key_total)
        else:
            self._prompt(sheet, panel, [], is_low=True)
            if replies:
                reply_keys(sheet, bottom.top(96)[0], game, replies, self._reply)
        self._status(sheet, status)

    def _board_and_panel(self, sheet: Sheet, area: Rect) -> Rect:
        """Returns the inside of the panel."""
        board, panel = area.left(min(area.h, area.w * 0.36))
        table_board(sheet, board.middle(board.w), self.game)
        sheet.target(board.middle(board.w), "This space", partial(self.nav.go, "space"))
        sheet.panel(panel)
        sheet.banner = panel.top(72)[0]
        return decorate(sheet, panel, self.edition).inset(6)

    def _prompt(self, sheet: Sheet, area: Rect, replies: list[Key], is_low: bool) -> None:
        prompt(sheet, area, self.game, replies, self._reply, partial(self.nav.go, "to_do"), is_low)
        sheet.toast = sheet.dice_tray = area.top(40)[0]

    def _key_total(self, key: TotalKey) -> None:
        # It stands where the last answer's key stood, so it is tied to its own question.
        self.nav.send(key, question=self.game.questions[0].id)

    def _touch_tile(self, seat: int) -> None:
        if own_up := own_up_key(self.game, seat):
            self.nav.do(own_up.does)
        elif (offer := self.game.offer_to(seat)) is not None:
            self.nav.go(drafts.Agreeing(offer, seat))
        else:
            self.nav.go(start_deeds(self.game, seat))

    @property
    def _over(self) -> str | None:
        return tr("The game is over. Undo, or play again") if self.state.over else None

    def _is_shown(self, draw_key: Callable[[Sheet, Rect], None]) -> bool:
        game = self.game
        sometimes: dict[object, bool] = {
            self._say_again: is_speaking(self.nav.view),
            self._clock: game.seconds_left is not None and not self.state.over,
            self._redo: game.history.undone is not None,
        }
        return sometimes.get(draw_key, True)

    def _say_again(self, sheet: Sheet, cell: Rect) -> None:
        sheet.key(cell, "", partial(self.nav.send, SayAgain()), picture="speaker", name="Say it again")

    def _rule(self, sheet: Sheet, cell: Rect) -> None:
        # Note: On a small key: about seven letters.
        sheet.stacked_key(cell, tr("Rule"), "ask", partial(self.nav.go, "rule"))

    def _clock(self, sheet: Sheet, cell: Rect) -> None:
        paused, left = self.game.paused, clock_text(self.game.seconds_left or 0)
        picture, flip = "pause" if paused else "hourglass", partial(self.nav.send, PauseClock(not paused))
        sheet.stacked_key(cell, left, picture, flip, style=chosen(paused), name="Clock")

    def _redo(self, sheet: Sheet, cell: Rect) -> None:
        # Note: On a small key: about seven letters.
        sheet.stacked_key(cell, tr("Redo"), "redo", partial(self.nav.send, Redo()))

    def _roll(self, sheet: Sheet, cell: Rect) -> None:
        # Note: On a small key: about seven letters.
        sheet.stacked_key(cell, tr("verb|Roll"), "dice", partial(self.nav.send, RollKey()), self._over)

    def _undo(self, sheet: Sheet, cell: Rect) -> None:
        game = self.game
        can_undo = game.history.last or game.unplayed or isinstance(game.asked, ToOwnUp)
        nothing = None if can_undo else tr("There is nothing to undo")
        # Note: On a small key: about seven letters.
        sheet.stacked_key(cell, tr("Undo"), "undo", partial(self.nav.send, Undo()), nothing)

    def _wrong(self, sheet: Sheet, cell: Rect) -> None:
        # Note: On a small key: about seven letters. The app has a pawn on the wrong space.
        sheet.stacked_key(cell, tr("Wrong?"), "board", self.fix_something, self._over)

    def _bank(self, sheet: Sheet, cell: Rect) -> None:
        sheet.stacked_key(cell, tr("Bank"), "bank", partial(self.nav.go_guarded, "bank"), self._over)
        sheet.purses[BANK] = cell

    def _menu(self, sheet: Sheet, cell: Rect) -> None:
        sheet.stacked_key(cell, tr("Menu"), "menu", partial(self.nav.go, "menu"))

    @property
    def _replies(self) -> list[Key]:
        if not self.state.over:
            return table_keys(self.game)
        return [Key(tr("Rematch"), None, pictures=("dice",)), Key(tr("Standings"), None, pictures=("chart",))]

    def _reply(self, key: Key) -> None:
        if not self.state.over:
            self.nav.do(key.does)
        elif key == self._replies[0]:
            rematch(self.nav)
        else:
            self.nav.go("winner")

    def _status(self, sheet: Sheet, row: Rect) -> None:
        """Draw whose roll the die keys take, and on the right what a grown-up should know."""
        state, row = self.state, row.inset(4, 1)
        devices = filter(_is_worth_a_word, self.nav.view.devices)
        notes = [(str(device.text), device.working) for device in devices]
        if self.nav.view.phones and self.nav.view.phones.trouble:
            notes.append((tr("No phones"), False))
        if state.last_round and not state.over:
            notes.insert(0, (say.LAST_ROUND.format(count=len(state.last_goes)), True))
        if state.edition.is_guess:
            notes.insert(0, (tr("Board is a guess"), True))
        for text, working in reversed(notes):
            cell, row = row.right(width(text, sizes.FINE, False) + 4, 14 if working else 3)
            colour = sheet.theme.quiet if working else sheet.theme.loss
            sheet.text(cell, text, sizes.FINE, colour, align="right")
            if not working:
                icon, row = row.right(15, 14)
                sheet.picture(icon, "warning", sheet.theme.loss)
        hint = "" if self.game.dice_note else hint_text(state, self.nav.view.preferences)
        room = width(hint, sizes.FINE, True) * 1.06  # letters are not quite in proportion on a larger screen
        if hint and room + width(dice_label(state, self.game.asked)[1], sizes.SMALL, True) + 40 < row.w:
            cell, row = row.right(room)
            sheet.text(cell, hint, sizes.FINE, sheet.theme.accent, True, "right")
        if not state.options.dice:
            how = say.TAP_FOR_SALARY.format(start=state.edition.shown_names[0])
            sheet.text(row, how, sizes.SMALL, bold=True)
        elif not state.over:
            seat, label = dice_label(state, self.game.asked)
            note, ink = self.game.dice_note, sheet.theme.accent
            if note:
                is_their_roll = seat == state.roller and awaits_roll(state)
                label = f"{label}: {note}" if is_their_roll else f"{label}. {note}"
            if seat is None:
                sheet.text(row, label, sizes.SMALL, ink if note else None, bold=True)
            else:
                named_pawn(sheet, row, seat, label, sizes.SMALL, ink if note else None)

    def _dice(self, sheet: Sheet, row: Rect) -> None:
        *faces, roll = row.columns((*[62] * 6, 64))
        # While a question or a claim is open they look asleep, but a roll keyed then still waits its turn.
        awake = awaits_roll(self.state) and not self.state.claims
        for face, cell in enumerate(faces, 1):
            die(sheet, cell, face, awake)
            sheet.target(cell, f"die {face}", partial(self.nav.send, DieKey(face)), self._over)
        self._roll(sheet, roll)

    def _salaries(self, sheet: Sheet, row: Rect) -> None:
        state = self.state
        for seat, cell in row.across(state.seats_in):
            name, pay = state.name(seat), partial(self.nav.send, Salary(seat))
            sub = signed(state.edition, state.edition.salary)
            if cell.w > 70:
                player_key(sheet, cell, seat, name, pay, why_not=self._over, name=f"{name}’s salary", sub=sub)
            else:
                sheet.face(cell, greyed=self._over is not None)
                pawn(sheet, cell.inset(4), seat)
                sheet.target(cell, f"{name}’s salary", pay, self._over)


def _is_worth_a_word(device: Device) -> bool:
    """Whether the table names a device: buttons that are plugged in, and whatever is missing."""
    return bool(device.parts) or device.is_missed
