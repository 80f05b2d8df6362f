"""The controls of one game. All times are those of the press, not of its turn in the queue."""

from companion.game.commands import Buy, Command, Pay, Roll
from companion.game.events import PawnMoved
from companion.game.history import Redo, Undo
from companion.refusal import Refusal
from companion.rules.actions import why_not
from companion.rules.common.questions import require_no_question
from companion.rules.referee import require_unfinished, rules_of
from companion.rules.without_dice import Visit, visit_command
from companion.table import inputs as i
from companion.table.clock import Now
from companion.table.controls.claim_buttons import SHARED, ClaimButtons
from companion.table.controls.dice_entry import MAX_IN_LINE, DiceEntry, KeyedRoll
from companion.table.controls.pay_cards import holder_of, what_it_pays
from companion.table.snapshot import Say
from companion.table.table import Table
from companion.text.names import fold
from companion.views.news import Flash
from companion.views.question import Question, question, who_landed
from companion.views.wording import counted, dice_text

QUESTION_REST = 0.4  # so that a double press does not answer the next question too
UNDO_HOLD = 0.6


class Panel:
    def __init__(self, table: Table, now: Now, say: Say) -> None:
        self._table = table
        self._now = now
        self._say = say
        self._dice = DiceEntry()
        self._arrggh = ClaimButtons(table, now, say)
        self._landed_at = float("-inf")
        self._undo_due: float | None = None
        self._undo_closed = False
        self._asked_at = float("-inf")
        self.visit: Visit | None = None
        self._asked: tuple[object, ...] = (table.revision, False, None)
        self.question: Question = question(table.game, table.preferences)

    def press(self, press: i.Press, at: float) -> None:
        match press:
            case i.DieKey(face):
                self._key_die(face, at)
            case i.RollKey():
                self._key_die(None, at)
            case i.OkKey():
                self._ok(at)
            case i.UndoKey(needs_hold):
                self._undo_key(needs_hold, at)
            case i.UndoContact(closed):
                self._undo_closed = closed
            case i.ArrgghButton(button):
                self._arrggh.button(button, at)
            case i.SharedArrggh():
                self._arrggh.shout(SHARED, at)
            case i.PayCardTap(card):
                self._card(card, at)
            case i.ArrgghTouch(seat):
                self._arrggh.shout(seat, at)
            case i.Tap():
                self._tap(press, at)
            case i.ForgetRoll() if self.offers_roll:
                self._dice.line.popleft()
            case Visit():
                require_no_question(self._table.state)
                self.visit = press
            case i.TileTouch(seat):
                self._own_up(seat, at)

    def pass_time(self, at: float) -> None:
        """Do whatever was due by this moment."""
        self._dice.expire(at)
        if self._undo_due is not None and at >= self._undo_due:
            self._undo_due = None
            if self._undo_closed:
                self._undo()
            else:
                self._say("hint", "Hold UNDO a moment longer to take something back")
        if self._held and at >= self._grace_ends:
            self._play_roll()

    @property
    def next_due(self) -> float | None:
        times = (self._dice.expires, self._undo_due, self._grace_ends if self._held else None)
        return min((time for time in times if time is not None), default=None)

    def refresh(self) -> None:
        """Catch up with the game, after anything that may have changed it."""
        state = self._table.state
        if state.over or not state.options.dice:
            self._dice = DiceEntry()
        if (
            state.waiting != "roll"
            or state.options.dice
            or (self.visit and self.visit.space >= len(state.deeds))
        ):
            self.visit = None
        if self._held and state.waiting != "roll":
            self._wait_for_answer()
        asked = (self._table.revision, self.offers_roll, self.visit)
        if asked != self._asked:
            self._asked, self._asked_at = asked, self._now()
            visit, table = self.visit, self._table
            self.question = (
                who_landed(state, visit.space) if visit else question(table.game, table.preferences)
            )

    @property
    def offers_roll(self) -> bool:
        line = self._dice.line
        return bool(line) and line[0].waiting and self._table.state.waiting == "roll"

    @property
    def dice_note(self) -> str:
        if self._dice.half:
            return f"{dice_text(self._dice.half)} + ?"
        if not self._dice.line:
            return ""
        return f"{self.next_dice} {'in a moment' if self._held else 'is waiting'}"

    @property
    def next_dice(self) -> str:
        dice = self._dice.line[0].dice
        return dice_text(dice) if dice else "the app’s dice"

    def _key_die(self, face: int | None, at: float) -> None:
        state, line = self._table.state, self._dice.line
        require_unfinished(state)
        if not state.options.dice:
            raise Refusal("This game is played without keying the dice. The Menu can change that")
        roll = self._dice.key(face, rules_of(state.edition).dice, at)
        if roll is None:
            return
        if line and line[-1].dice == roll.dice:
            # Keyed again because nothing seemed to happen: it is the same roll.
            if len(line) == 1 and self.offers_roll:
                line[0].waiting = False
        elif len(line) >= MAX_IN_LINE:
            raise Refusal("Too many rolls are waiting. Answer the question first")
        else:
            line.append(roll)
        if state.waiting != "roll" or line[0].waiting:
            self._wait_for_answer()

    def _wait_for_answer(self) -> None:
        for roll in self._dice.line:
            roll.waiting = True
        reason = "Press OK to play the roll before it"
        try:
            require_no_question(self._table.state)
        except Refusal as refusal:
            reason = str(refusal)
        self._say("waiting", f"That roll is waiting. {reason}")

    @property
    def _held(self) -> bool:
        return bool(self._dice.line) and not self._dice.line[0].waiting

    @property
    def _grace_ends(self) -> float:
        state = self._table.state
        # With strict rent every roll waits alike, since the wait itself would give a claim away.
        if state.claims or state.options.rent == "strict":
            return self._landed_at + self._table.preferences.settings.grace
        return float("-inf")

    def _play_roll(self) -> None:
        roll: KeyedRoll = self._dice.line.popleft()
        for behind in self._dice.line:
            behind.waiting = True  # each landing must be seen before the next
        self._act(Roll(roll.dice or self._table.throw()), roll.at)

    def _ok(self, at: float) -> None:
        if self._is_too_soon(at):
            return
        if self.offers_roll:
            self._dice.line[0].waiting = False
            return
        require_unfinished(self._table.state)
        answer = self.question.obvious
        if answer is None:
            self._say(
                "hint", self.question.detail if self.visit else "There is nothing to pay or buy just now"
            )
        elif answer.command:
            self._answer(answer.command, at)
        else:
            self._say("open", answer.screen or "")

    def _own_up(self, seat: int, at: float) -> None:
        if self.visit:
            self._act(visit_command(self._table.game, self.visit, seat, pays=not self._does_sums(seat)), at)
            self.visit = None

    def _card(self, card: str, at: float) -> None:
        state = self._table.state
        seat = holder_of(card, state, self._table.preferences)
        if self._is_too_soon(at):
            return
        if self.visit:
            self._own_up(seat, at)
        elif command := what_it_pays(state, seat):
            self._answer(command, at)
        else:
            name, cash, words = (
                state.name(seat),
                state.edition.money(state.players[seat].cash),
                state.edition.words,
            )
            deeds = counted(len(state.deeds_of(seat)), words.deed, words.deeds)
            self._say("hint", f"{name} has {cash} and {deeds}", Flash("wallet", cash, f"{name}\n{deeds}"))

    def _is_too_soon(self, at: float) -> bool:
        """A double press is passed over. One from long before, while a save stalled, gets a word."""
        if at < self._asked_at - QUESTION_REST:
            self._say("hint", "That came before this was on the screen. Have a look, then press again")
        return at < self._asked_at + QUESTION_REST

    def _does_sums(self, seat: int) -> bool:
        return fold(self._table.state.name(seat)) in self._table.preferences.settings.sums

    def _answer(self, command: Command, at: float) -> None:
        """A child who is learning sums does one before any payment that would go through."""
        state = self._table.state
        payer = (
            command.seat
            if isinstance(command, Pay)
            else state.offer.seat
            if command == Buy() and state.offer
            else None
        )
        if payer is not None and self._does_sums(payer) and not why_not(self._table.game, command):
            self._say("open", f"sums {payer}")
        else:
            self._act(command, at)

    def _tap(self, tap: i.Tap, at: float) -> None:
        is_stale = tap.revision != self._table.revision
        if ((is_stale or tap.on_question) and self._is_too_soon(at)) or is_stale:
            return
        match tap.command:
            case i.OkKey():
                self._ok(at)
            case Undo(1):
                self._undo_key(False, at)
            case Undo(count):
                self._undo(count)
            case Redo():
                self._table.redo()
                self._landed_at = self._now()
            case command:
                (self._act if tap.summed else self._answer)(command, at)

    def _undo_key(self, needs_hold: bool, at: float) -> None:
        if self.visit:
            self.visit = None
        elif self._dice.clear_newest():
            self._say("hint", "That roll is cleared")
        elif needs_hold:
            self._undo_due = at + UNDO_HOLD
        else:
            self._undo()

    def _undo(self, count: int = 1) -> None:
        self._table.undo(count)
        self._arrggh.start_afresh()
        self._landed_at = self._now()  # a claim that comes back gets its grace again

    def _act(self, command: Command, keyed_at: float) -> None:
        self._table.act(command)
        events = self._table.game.last.action.events if self._table.game.last else ()
        if any(isinstance(event, PawnMoved) for event in events):
            self._landed_at = self._now()
            self._arrggh.after_landing(events, keyed_at)
