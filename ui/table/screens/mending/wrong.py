"""Getting back in step with the real board: where everyone is, and the money that hung on that."""

from functools import partial

from companion.dialogs.wrong import PuttingRight
from companion.game.commands import WhoseRoll
from companion.game.fouls import Foul, Why
from companion.language.phrases import tr
from companion.words.refusals import reason_for
from companion.words.screens import mending as say
from ui.look.geometry import TARGET, Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.pick_player import PickPlayerScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet, chosen
from ui.table.widgets.pager import PAGER_WIDTH
from ui.table.widgets.players import cash_text, player_key
from ui.table.widgets.ring_keys import RingKeys, ring_keys
from ui.table.widgets.tokens import pawn

ROW = 52
LEAST_ROW = 22  # in the list of changes, whose lines are not touched one by one


class WrongScreen(Screen):
    """The ring, on which each pawn is put where it really stands. Its middle lists what follows from that."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        state = self.state
        adrift = [seat for seat in state.seats_in if state.players[seat].adrift]
        likely = state.mover if state.mover is not None and state.mover in state.seats_in else state.roller
        self._seat = adrift[0] if adrift else likely
        self.wrong = PuttingRight(self.game.history)

    @property
    def is_stale(self) -> bool:
        return self.game.history is not self.wrong.history

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, placed = self.nav, self.wrong.plan.placed
        keys = RingKeys(self._put, lit=(placed.players[self._seat].position,))
        middle = ring_keys(sheet, area, placed, keys)
        body, corner = self.frame(sheet, middle, tr("Show me where everyone is"), 110, shows_cash=False)
        self.done_key(sheet, corner)
        players, body = body.top(TARGET, 4)
        self._players(sheet, players)
        rows = max(1, int((body.h + 4) // ROW))
        side, lines = body.right(150 if rows >= 4 else 420)
        turn, whose, other, change = side.rows(4, 4) if rows >= 4 else side.top(TARGET)[0].columns(4, 4)
        self._next_key(sheet, turn)
        no_roll = None if self.wrong.whose_roll() else reason_for(Foul(Why.NO_ROLL_TO_GIVE))
        sheet.key(whose, tr("Not their roll"), self._ask_whose_roll, why_not=no_roll, size=sizes.SMALL)
        sheet.key(other, tr("Something else"), partial(nav.guarded, self._something_else), size=sizes.SMALL)
        self._changes(sheet, lines)
        if self.wrong.lines():
            sheet.key(change, tr("of payments|Change the list"), self._overrule, size=sizes.SMALL)

    def done_key(self, sheet: Sheet, cell: Rect) -> None:
        command = self.wrong.command
        nothing_yet = tr("Tap a player, and then where they really are")
        why_not = self.why_not(command) if command.commands else nothing_yet
        finish = partial(self.nav.finish, command)
        sheet.key(cell, tr("Done"), finish, "main", why_not=why_not, picture="tick")

    def _players(self, sheet: Sheet, row: Rect) -> None:
        state = self.state
        for seat, cell in row.across(state.seats_in, 3):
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
        placed, another = self.wrong.plan.placed, self.wrong.pass_the_turn
        seat = placed.roller
        player_key(sheet, cell, seat, placed.name(seat), another, name="Rolls next", sub=tr("rolls next"))

    def _changes(self, sheet: Sheet, area: Rect) -> None:
        """All that Done will do, on one page."""
        lines, quiet = self.wrong.lines(), sheet.theme.quiet
        listed = [line for line in lines if line.is_on]
        listed += [line for line in lines if line.is_a_near_thing and not line.is_on]
        if not listed:
            advice = say.TAP_PLACE_OF.format(name=self.state.name(self._seat))
            if self.wrong.plan.corrections:
                advice = tr("No money hangs on this.")
            sheet.text(area.inset(8, 0), advice, sizes.LARGE, quiet, align="centre", elastic=True)
            return
        sheet.box(area, radius=8)
        sheet.target(area, "The list", self._overrule)
        area = area.inset(8, 2)
        room = max(1, int(area.h // LEAST_ROW))
        rows = area.top(min(area.h, ROW * len(listed)), 0)[0].rows(min(room, len(listed)), 0)
        if len(listed) > room:
            *rows, last = rows
            more = say.MORE_CHANGES.format(len(listed) - len(rows))
            sheet.text(last, more, sizes.SMALL, bold=True, elastic=True)
        for line, row in zip(listed, rows, strict=False):
            choice, about = row.left(min(84, row.w / 2), 6)
            ink = None if line.is_on else quiet
            sheet.text(choice, line.choice, sizes.SMALL, ink, bold=True, elastic=True)
            sheet.text(about, line.about, sizes.SMALL, ink, elastic=True)

    def _overrule(self) -> None:
        self.nav.open(OverruleScreen(self.nav, self))

    def _something_else(self) -> None:
        # It takes this screen's place, which the first correction would close with all above it.
        self.nav.go("correct")
        self.nav.stack.become([screen for screen in self.nav.stack.screens if screen is not self])

    def _put(self, position: int) -> None:
        self.wrong.put(self._seat, position)

    def _ask_whose_roll(self) -> None:
        if asked := self.wrong.whose_roll():
            self.nav.open(PickPlayerScreen(self.nav, *asked, lambda seat: self.nav.finish(WhoseRoll(seat))))


class OverruleScreen(Screen):
    """Each line that Wrong? would carry out, and then each that it would not. A tap changes one."""

    def __init__(self, nav: Navigator, ring: WrongScreen) -> None:
        super().__init__(nav)
        self._ring = ring

    @property
    def is_stale(self) -> bool:
        return self._ring.is_stale

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, tr("Tap a line to change it"), PAGER_WIDTH + 120)
        done, pages = corner.right(110)
        self._ring.done_key(sheet, done)
        rows = int((body.h + 4) // ROW)
        shown = self.pager.turn(sheet, pages, list(enumerate(self._ring.wrong.lines(), 1)), rows)
        for (number, line), row in zip(shown, body.rows(rows, 4), strict=False):
            sheet.box(row, radius=8)
            key, text = row.right(130, 4)
            sheet.text(text.inset(8, 2), line.about, elastic=True)
            ink = sheet.face(key, chosen(line.is_on))
            sheet.label(key.inset(3), line.choice, sizes.BODY, ink)
            sheet.target(row, f"line {number}", line.flip)
