"""Getting back in step with the real board: whose roll that was, and where a pawn really is."""

from functools import partial

from companion.game.commands import Command, ReallyHere, SetPosition, SetTurn, WhoseRoll
from companion.rules.actions import last_roll
from companion.views.wording import dice_text
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.board import BoardScreen
from ui.touch.toolkit.geometry import TARGET, Rect
from ui.touch.toolkit.sheet import Sheet, chosen
from ui.touch.widgets.players import pick_player, player_key, players_in
from ui.touch.widgets.spaces import board_grid

_LABEL_WIDTH = 116


class WrongScreen(Screen):
    """Asks whose roll that was, or where a pawn really is."""

    outlives_board = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        state = self.state
        adrift = [seat for seat in state.seats_in if state.players[seat].adrift]
        likely = state.mover if state.mover is not None and state.mover in state.seats_in else state.roller
        self._seat = adrift[0] if adrift else likely
        self._only_moving = False

    @property
    def is_stale(self) -> bool:
        return self.state.players[self._seat].out

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, state = self.nav, self.state
        body, corner = self.frame(sheet, area, "Put it right", 420)
        only_move, fix = corner.columns((1.5, 1))
        flip = partial(setattr, self, "_only_moving", not self._only_moving)
        sheet.key(only_move, "Move only, no paying", flip, chosen(self._only_moving))
        sheet.key(fix, "Fix the board", lambda: nav.open(BoardScreen(nav)))
        whose, body = body.top(TARGET)
        self._whose_roll(sheet, whose)
        who, grid = body.top(TARGET)
        label, who = who.left(_LABEL_WIDTH)
        sheet.note(label, "Tap where they really are:")
        pick_player(sheet, who, players_in(state), self._seat, partial(setattr, self, "_seat"))
        here = (state.players[self._seat].position,)
        board_grid(
            sheet,
            grid,
            state,
            lambda p: nav.finish(self._move(p)),
            lambda p: self.why_not(self._move(p)),
            here,
        )

    def _whose_roll(self, sheet: Sheet, row: Rect) -> None:
        state, last = self.state, None if self._only_moving else last_roll(self.game.history)
        label, row = row.left(_LABEL_WIDTH)
        sheet.note(label, f"Whose roll was that {dice_text(last.roll.dice)}?" if last else "Who rolls next?")
        for seat, cell in zip(state.seats_in, row.columns(len(state.seats_in)), strict=True):
            command, name = WhoseRoll(seat) if last else SetTurn(seat), state.name(seat)
            give, key = partial(self.nav.finish, command), f"{name}’s roll" if last else f"{name} is next"
            player_key(
                sheet,
                cell,
                seat,
                key if len(state.seats_in) <= 4 else name,
                give,
                why_not=self.why_not(command),
                name=key,
            )

    def _move(self, position: int) -> Command:
        return (SetPosition if self._only_moving else ReallyHere)(self._seat, position)
