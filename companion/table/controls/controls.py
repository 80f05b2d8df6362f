"""The controls of one game. All times are those of the press, not of its turn in the queue."""

from companion.game.commands import Command
from companion.game.events import PawnMoved
from companion.game.fouls import Foul, Why
from companion.game.history import Redo, Undo
from companion.game.questions import awaits_roll
from companion.game.state import State
from companion.language.current import language
from companion.language.phrases import tr
from companion.rules.referee import require_unfinished
from companion.rules.without_dice import Visit, check_visit, visit_command
from companion.table import inputs as i
from companion.table import presses as p
from companion.table.clock import Now
from companion.table.controls.claim_buttons import SHARED, ClaimButtons
from companion.table.controls.pay_cards import holder_of, what_it_pays
from companion.table.controls.rolls import KeyedRoll, Rolls
from companion.table.controls.sums import next_sum, require_due, who_must_do_a_sum
from companion.table.controls.undo_hold import UndoHold
from companion.table.debounce import REST
from companion.table.notices import Notice, notice_of_wallet
from companion.table.open_questions import LONG_AGO, OpenQuestions
from companion.table.requests import Result, WrongSum
from companion.table.table import Table
from companion.views.asked import Asked, ToBid, ToOwnUp, asked_now, with_call
from companion.views.roars import rent_to_call
from companion.views.secrets import without_secrets
from companion.views.tasks import DoSum, Task
from companion.words.prompt import Prompt, prompt_for


class Controls:
    """Turns each press or move into an action, with the help of the part that it belongs to."""

    def __init__(self, table: Table, now: Now) -> None:
        self.questions = OpenQuestions(table.game_id, table.game)
        self.rolls = Rolls(table)
        self.visit: Visit | None = None
        self._table = table
        self._now = now
        self.claims = ClaimButtons(table, now)
        self._undo_hold = UndoHold()
        self._revision = table.revision
        self._grounds: object = None  # what `shown` was last worked out from
        # A roll that is offered back, or a visit, takes the question's place on the table.
        self._stand_in: tuple[bool, Visit | None] = (False, None)
        self._stand_in_since = LONG_AGO

    def shown(self) -> tuple[State, Asked, Prompt]:
        """What the table shows and asks. It is worked out again only when something under it has changed."""
        table, preferences = self._table, self._table.library.preferences
        is_calling = self.claims.call_ends is not None
        sums = preferences.settings.sums
        grounds = (table.revision, table.promise, self.visit, is_calling, sums, language())
        if grounds != self._grounds:
            state, asked = without_secrets(table.state), asked_now(table.game, table.promise, self.visit)
            asked = with_call(state, asked, rent_to_call(table.game) if is_calling else None)
            prompt = prompt_for(state, asked, list(map(preferences.sums_of, state.names)))
            self._grounds, self._shown = grounds, (state, asked, prompt)
        return self._shown

    @property
    def asked(self) -> Asked:
        return self.shown()[1]

    @property
    def next_due(self) -> float | None:
        times = (self.rolls.next_due, self._undo_hold.due, self.claims.call_ends)
        return min((time for time in times if time is not None), default=None)

    @property
    def undo_takes_back_an_action(self) -> bool:
        """Whether Undo would reach the game, and not just a visit or an unplayed roll."""
        return self.visit is None and self.rolls.unplayed is None

    def seat_that_pressed(self, press: i.Input) -> int | None:
        """Whose own button or card this is. None for any other press."""
        if isinstance(press, p.ArrgghButton):
            return self.claims.seat_of(press.button)
        if isinstance(press, p.PayCardTap):
            return holder_of(press.card, self._table.state, self._table.library.preferences)
        return None

    def bidder(self, press: i.Input) -> int | None:
        """Whose bid this press is. During an auction, a claim button that has no rent to claim bids."""
        state = self._table.state
        if not isinstance(press, p.ArrgghButton | p.ArrgghTouch) or not isinstance(self.asked, ToBid):
            return None
        seat = press.seat if isinstance(press, p.ArrgghTouch) else self.claims.seat_of(press.button)
        return None if any(claim.payee == seat for claim in state.claims) else seat

    def take(self, wish: p.Press | i.Move, at: float, asks_sums: bool) -> Result | None:
        if isinstance(wish, p.Press):
            return self._press(wish, at)
        match wish:
            case Undo(1):
                return self._undo_key(at)
            case Undo(count):
                self._undo(count)
            case Redo():
                self._table.redo()
                self.rolls.landed_at = self._now()
            case i.AppRoll():
                self._act(self._table.throw(), at)
            case i.AnswerSum(seat, answer):
                return self._mark_sum(seat, answer, at)
            case i.SkipSum(seat):
                self._act(require_due(self._table.state, seat).command, at)
            case i.PauseClock(paused):
                self._table.pause_clock(paused)
            case Visit():
                check_visit(self._table.state, wish)
                self.visit = wish
            case _ if asks_sums:
                return self._act_or_ask_sum(wish, at)
            case _:
                self._act(wish, at)
        return None

    def pass_time(self, at: float) -> Result | None:
        """Do whatever was due by this moment."""
        self.claims.pass_time(at)
        if self._undo_hold.has_ended(at):
            self._undo(1)
        due = self.rolls.pass_time(at)
        if isinstance(due, KeyedRoll):
            self._act(due.roll or self._table.throw(), due.at)
            return None
        return due

    def follow(self) -> None:
        """Catch up with the game, after anything that may have changed it."""
        table = self._table
        state = table.state
        if table.revision != self._revision:
            self._revision = table.revision
            self.questions.follow(table.game, self._now())
            self.claims.follow()
            if state.over or not state.options.dice:
                self.rolls.clear()
        if self.visit and (
            state.options.dice or not awaits_roll(state) or self.visit.space >= len(state.deeds)
        ):
            self.visit = None
        stand_in = (self.rolls.offers_roll, self.visit)
        if stand_in != self._stand_in:
            self._stand_in = stand_in
            self._stand_in_since = self._now()

    def require_rested(self, at: float, seat: int | None = None) -> None:
        """Refuse an answer to what has only just come up: on the table, or for one seat."""
        since = self.questions.on_table_since if seat is None else self.questions.since_for(seat)
        if at < max(since, self._stand_in_since) + REST:
            raise Foul(Why.TOO_SOON)

    def _press(self, press: p.Press, at: float) -> Result | None:
        match press:
            case p.DieKey() | p.TotalKey() | p.RollKey():
                return self.rolls.key(press, at)
            case p.ForgetRoll():
                self.rolls.forget_offer()
            case p.OkKey():
                return self._ok(at)
            case p.UndoKey(needs_hold):
                return self._undo_key(at, needs_hold)
            case p.UndoContact(closed):
                self._undo_hold.is_down = closed
            case p.ArrgghButton(button):
                return self.claims.shout(self.claims.seat_of(button), at)
            case p.SharedArrggh():
                return self.claims.shout(SHARED, at)
            case p.ArrgghTouch(seat):
                return self.claims.shout(seat, at)
            case p.PayCardTap(card):
                return self._pay_card(card, at)
            case p.TileTouch(seat, shown):
                asked = self.asked
                if shown and isinstance(asked, ToOwnUp) and shown != (asked.visited, asked.costs.get(seat)):
                    raise Foul(Why.OVERTAKEN)
                self._own_up(seat, at)
        return None

    def _ok(self, at: float) -> Result | None:
        self.require_rested(at)
        if self.rolls.offers_roll:
            self.rolls.accept_offer()
            return None
        require_unfinished(self._table.state)
        _, _, prompt = self.shown()
        answer = prompt.obvious
        if answer is None:
            raise Foul(Why.VISITOR_MUST_OWN_UP if self.visit else Why.NOTHING_TO_OK)
        return answer.does if isinstance(answer.does, Task) else self._act_or_ask_sum(answer.does, at)

    def _pay_card(self, card: str, at: float) -> Result | None:
        state = self._table.state
        seat = holder_of(card, state, self._table.library.preferences)
        self.require_rested(at, seat)
        if self.visit:
            self._own_up(seat, at)
            return None
        command = what_it_pays(state, seat)
        return self._act_or_ask_sum(command, at) if command else notice_of_wallet(state, seat)

    def _own_up(self, seat: int, at: float) -> None:
        if self.visit is None:
            raise Foul(Why.NOBODY_LANDED)
        does_sums = self._table.library.preferences.sums_of(self._table.state.name(seat)) is not None
        self._act(visit_command(self._table.game, self.visit, seat, pays=not does_sums), at)
        self.visit = None

    def _act_or_ask_sum(self, command: Command, at: float) -> DoSum | None:
        child = who_must_do_a_sum(self._table.state, command, self._table.library.preferences)
        if child is not None:
            return DoSum(child)
        self._act(command, at)
        return None

    def _mark_sum(self, seat: int, answer: int | None, at: float) -> WrongSum | None:
        state = self._table.state
        to_do = next_sum(state, seat, self._table.library.preferences)
        if to_do and answer != to_do.right_answer:
            return WrongSum(to_do, answer or 0)
        self._act(require_due(state, seat).command, at)
        return None

    def _undo_key(self, at: float, needs_hold: bool = False) -> Notice | None:
        """Take back the newest thing: a visit, an unplayed roll, or else an action."""
        if self.visit:
            self.visit = None
        elif self.rolls.clear_newest():
            return Notice("hint", tr("That roll is cleared"))
        elif needs_hold:
            self._undo_hold.begin(at)
        else:
            self._undo(1)
        return None

    def _undo(self, count: int) -> None:
        self._table.undo(count)
        self.claims.start_afresh()
        self.rolls.landed_at = self._now()  # a claim that comes back gets its grace again

    def _act(self, command: Command, keyed_at: float) -> None:
        events = self.claims.act(command).events
        if any(isinstance(event, PawnMoved) for event in events):
            self.rolls.landed_at = self._now()
            self.claims.after_landing(events, keyed_at)
