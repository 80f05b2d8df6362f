"""Getting back in step with the real board: where everyone is, and the money that hung on that."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from companion.game.commands import Command, WhoseRoll
from companion.rules.actions import last_roll
from companion.rules.catching_up import Shown, plan_for
from companion.rules.fouls import Foul, Why
from companion.rules.slips import Slips
from companion.views.refusals import reason_for
from companion.views.remedies import remedy_words
from companion.views.wording import roll_text
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.board import BoardScreen
from ui.touch.screens.pick_player import PickPlayerScreen
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import TARGET, Rect
from ui.touch.toolkit.sheet import Action, Sheet, chosen
from ui.touch.widgets.pager import Pager
from ui.touch.widgets.players import cash_text, player_key
from ui.touch.widgets.ring_keys import RingKeys, ring_keys
from ui.touch.widgets.tokens import pawn

ROW = 52


class WrongScreen(Screen):
    """The ring, on which each pawn is put where it really stands. Its middle lists what follows from that."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        state = self.state
        adrift = [seat for seat in state.seats_in if state.players[seat].adrift]
        likely = state.mover if state.mover is not None and state.mover in state.seats_in else state.roller
        self._seat = adrift[0] if adrift else likely
        self._slips = Slips(self.game.history)
        self._shown = Shown()
        self._plan = plan_for(self._slips, self._shown)
        self._overruled: set[Command] = set()
        self._pager = Pager()

    @property
    def is_stale(self) -> bool:
        return self.game.history is not self._slips.history

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, placed = self.nav, self._plan.placed
        keys = RingKeys(self._put, lit=(placed.players[self._seat].position,))
        middle = ring_keys(sheet, area, placed, keys)
        body, corner = self.frame(sheet, middle, "Show me where everyone is", 110, shows_cash=False)
        command = self._plan.command(self._overruled)
        why_not = (
            self.why_not(command) if command.commands else "Tap a player, and then where they really are"
        )
        sheet.key(corner, "Done", partial(nav.finish, command), "main", why_not=why_not, picture="tick")
        players, body = body.top(TARGET, 4)
        self._players(sheet, players)
        rows = max(1, int((body.h + 4) // ROW))
        side, lines = body.right(150 if rows >= 4 else 420)
        turn, whose, board, pages = side.rows(4, 4) if rows >= 4 else side.top(TARGET)[0].columns(4, 4)
        self._next_key(sheet, turn)
        no_roll = None if last_roll(self.game.history) else reason_for(Foul(Why.NO_ROLL_TO_GIVE))
        sheet.key(whose, "Not their roll", self._ask_whose_roll, why_not=no_roll, size=sizes.SMALL)
        sheet.key(board, "Fix the board", lambda: nav.open(BoardScreen(nav)), size=sizes.SMALL)
        self._list(sheet, lines, pages, rows)

    def _players(self, sheet: Sheet, row: Rect) -> None:
        state = self.state
        for seat, cell in zip(state.seats_in, row.columns(len(state.seats_in), 3), strict=True):
            pick, style = partial(setattr, self, "_seat", seat), chosen(seat == self._seat)
            cash = cash_text(state, seat, is_rough=state.players[seat].cash >= 10_000)
            if cell.w > 110:
                player_key(sheet, cell, seat, state.name(seat), pick, style, sub=cash)
            else:
                token, figure = cell.inset(2).top(26, 0)
                sheet.text(figure, cash, sizes.FINE, sheet.face(cell, style), align="centre")
                pawn(sheet, token, seat)
                sheet.target(cell, state.name(seat), pick)

    def _next_key(self, sheet: Sheet, cell: Rect) -> None:
        placed = self._plan.placed
        another = partial(self._show, turn=placed.next_in_turn(placed.roller))
        player_key(
            sheet,
            cell,
            placed.roller,
            placed.name(placed.roller),
            another,
            name="Rolls next",
            sub="rolls next",
        )

    def _list(self, sheet: Sheet, area: Rect, pages: Rect, rows: int) -> None:
        lines = [*self._jail_lines(), *self._remedy_lines()]
        if not lines:
            name = self.state.name(self._seat)
            advice = "No money hangs on this." if self._plan.corrections else f"Tap where {name} really is."
            sheet.text(area.inset(8, 0), advice, sizes.LARGE, sheet.theme.quiet, align="centre", elastic=True)
        shown = self._pager.turn(sheet, pages, lines, rows)
        for (about, choice, is_on, flip), row in zip(shown, area.rows(rows, 4), strict=False):
            sheet.box(row, radius=8)
            key, text = row.right(min(110, row.w / 2), 4)
            sheet.text(text.inset(8, 2), about, sizes.SMALL, elastic=True)
            sheet.text(key.inset(3), choice, sizes.SMALL, sheet.face(key, chosen(is_on)), True, "centre")
            sheet.target(row, f"line {lines.index((about, choice, is_on, flip)) + 1}", flip)

    def _jail_lines(self) -> Iterator[tuple[str, str, bool, Action]]:
        placed = self._plan.placed
        for seat, place in self._shown.places.items():
            if placed.edition.spaces[place].kind == "jail":
                in_jail = placed.players[seat].in_jail
                flip = partial(self._show, in_jail={**self._shown.in_jail, seat: not in_jail})
                about = f"{placed.name(seat)} is on {placed.edition.names[place]}"
                yield about, "Locked up" if in_jail else "Visiting", in_jail, flip

    def _remedy_lines(self) -> Iterator[tuple[str, str, bool, Action]]:
        for remedy in sorted(self._plan.remedies, key=lambda remedy: not remedy.is_advised):
            words = remedy_words(self._plan.placed, remedy)
            is_on = remedy.is_advised != (remedy.command in self._overruled)
            flip = partial(self._overruled.symmetric_difference_update, [remedy.command])
            yield words.about, words.done if is_on else words.left, is_on, flip

    def _put(self, position: int) -> None:
        self._show(places={**self._shown.places, self._seat: position})

    def _show(self, **said: object) -> None:
        self._shown = replace(self._shown, **said)
        self._plan = plan_for(self._slips, self._shown)
        self._overruled.clear()
        self._pager.page = 0

    def _ask_whose_roll(self) -> None:
        if last := last_roll(self.game.history):
            others = self.state.seats_after(last.seat)
            title = f"Whose roll was that {roll_text(last.roll)}?"
            self.nav.open(
                PickPlayerScreen(self.nav, title, others, lambda seat: self.nav.finish(WhoseRoll(seat)))
            )
