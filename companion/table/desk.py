"""The one path of every request: permission, staleness, debounce, the work, and its outcome."""

from itertools import count

from companion.game.commands import Salary
from companion.game.fouls import Foul, Why
from companion.game.history import Undo
from companion.refusal import Refusal
from companion.rules.bidding import next_bid
from companion.rules.without_dice import Visit
from companion.table import inputs as i
from companion.table.app_wishes import AppWishes
from companion.table.clock import Now
from companion.table.controls.controls import Controls
from companion.table.deals_and_bids import DealsAndBids
from companion.table.debounce import DOUBLE_PRESS, Debounce
from companion.table.mashing import Mashing
from companion.table.notices import Notice
from companion.table.owners_consent import OwnersConsent
from companion.table.permissions import Circumstances, require_consent_to_undo, require_permission
from companion.table.presses import (
    ArrgghTouch,
    BoxButton,
    DieKey,
    OkKey,
    PayCardTap,
    RollKey,
    TotalKey,
    UndoContact,
    UndoKey,
)
from companion.table.requests import (
    DoublePress,
    Outcome,
    Request,
    Result,
    Script,
    Seat,
    Sender,
)
from companion.table.staleness import Staleness
from companion.table.table import Table

KEPT_OUTCOMES = 256  # for each sender
SHORTEST_LAP = 3.0  # seconds between two salaries for one player
_EXPECTED_OF_A_DOUBLE_PRESS = (
    *(Why.ALREADY_ANSWERED, Why.OVERTAKEN, Why.TOO_SOON),
    *(Why.DICE_ARE_RESTING, Why.JUST_PAID, Why.HAS_THE_TOP_BID),
)
_PLAY = DieKey | TotalKey | RollKey | OkKey | PayCardTap | Salary | Visit | i.AppRoll
_WHILE_FROZEN = i.ChangeSetting | i.CheckCode | i.SettingUp | i.ReadAlert | i.AskOwner | UndoContact


class Desk:
    """Takes requests, one at a time, on whichever thread runs the table."""

    def __init__(self, table: Table, now: Now) -> None:
        self.table = table
        self.app_wishes = AppWishes(table)
        self._now = now
        self._debounce = Debounce()
        self._outcomes: dict[Sender, dict[int | str, Outcome]] = {}
        self._salary_asked_at: dict[int, float] = {}
        self._proposal_numbers = count(1)
        self._revision = -1
        self._to_tell: Foul | None = None  # of a deal or a bid that the game has overtaken
        self._sit_down()
        self._follow()

    def _sit_down(self) -> None:
        """Make afresh all that lasts only as long as one game is on the table."""
        self.controls = Controls(self.table, self._now) if self.table.history else None
        self.deals_and_bids = DealsAndBids(self.table, self._proposal_numbers)
        self.mashing = Mashing()
        self._consent = OwnersConsent()
        self._staleness = Staleness()
        self._first_revision = self.table.first_revision

    def take(self, request: Request, at: float) -> Outcome:
        """Deal with a request that was made at this time."""
        earlier = self._outcomes.setdefault(request.sender, {})
        if request.id not in earlier:
            self._follow()
            earlier[request.id] = self._outcome_of(request, at)
            self._follow()
            if len(earlier) > KEPT_OUTCOMES:
                del earlier[next(iter(earlier))]
        return earlier[request.id]

    def pass_time(self, at: float) -> Result | None:
        """Do whatever was due by this moment. What it returns or raises is for the whole table."""
        self._follow()
        try:
            self.mashing.pass_time(at)
            self.deals_and_bids.bidding.pass_time(at, is_halted=self._is_frozen or self.table.clock.paused)
            result = self.controls.pass_time(at) if self.controls else None
            self.table.watch_clock()
        finally:
            self._follow()
        to_tell, self._to_tell = self._to_tell, None
        if to_tell:
            raise to_tell
        return result

    def _outcome_of(self, request: Request, at: float) -> Outcome:
        since_the_same = float("inf")
        if not isinstance(request.wish, UndoContact):
            since_the_same = self._debounce.seconds_since_the_same(request, at)
        try:
            self._debounce.require_meant(request, self._question_answered_by(request), since_the_same)
            self._require_permission(request, at)
            return Outcome(request.id, result=self._carry_out(request, at))
        except Refusal as refusal:
            is_expected = isinstance(refusal, Foul) and refusal.why in _EXPECTED_OF_A_DOUBLE_PRESS
            if is_expected and since_the_same < DOUBLE_PRESS:
                return Outcome(request.id, result=DoublePress())
            return Outcome(request.id, refusal.with_traceback(None))

    def _question_answered_by(self, request: Request) -> str | None:
        """The dice and a button's bid name no question, and go to whichever is pending."""
        wish, controls = request.wish, self.controls
        if request.question is None and controls:
            if isinstance(wish, DieKey | TotalKey | RollKey | OkKey):
                return controls.questions.asked[0].id
            if isinstance(wish, ArrgghTouch) and controls.bidder(wish) is not None:
                return f"{controls.questions.asked[0].id} over {self.deals_and_bids.bidding.high_bid}"
        return request.question

    def _require_permission(self, request: Request, at: float) -> None:
        lock = self.table.library.preferences.settings.lock
        rolls = self.controls.rolls if self.controls else None
        circumstances = Circumstances(
            self.table.history,
            self.deals_and_bids.proposals,
            lock,
            self._consent.seat_at(at),
            has_roll_in_line=bool(rolls and rolls.unplayed and rolls.unplayed.stage != "half"),
            offers_roll=bool(rolls and rolls.offers_roll),
        )
        if isinstance(request.sender, Seat) and request.sender.person is not None:
            self._require_seated(request.sender)
        require_permission(request.sender, request.wish, circumstances)
        is_undo = isinstance(request.wish, Undo | UndoKey) and not self.app_wishes.setting_up
        if is_undo and self.controls and self.controls.undo_takes_back_an_action:
            require_consent_to_undo(request.sender, circumstances)

    def _require_seated(self, sender: Seat) -> None:
        """Refuse a request that was on its way while its seat went to somebody else."""
        if self.table.people[sender.seat : sender.seat + 1] != (sender.person,):
            raise Foul(Why.NOT_YOURS_TO_DO)

    def _carry_out(self, request: Request, at: float) -> Result | None:
        wish = request.wish
        self._require_not_frozen(request)
        if isinstance(wish, i.AskOwner):
            self._consent.ask(wish.seat)
            return None
        if isinstance(wish, i.AppWish):
            return self.app_wishes.take(wish)
        if self.app_wishes.setting_up and isinstance(wish, BoxButton | PayCardTap):
            return Notice("press", press=wish)
        if self.controls is None:
            if isinstance(wish, UndoContact):
                return None
            raise Foul(Why.NO_GAME)
        if isinstance(wish, i.PlayOn):
            self._play_on(wish.takes_back)
            return None
        self._require_not_paused(request)
        self._require_no_mashing(request, self.controls, at)
        asked_press = None if self._consent.asked is None else self.controls.seat_that_pressed(wish)
        if asked_press is not None and self._consent.hear(asked_press, at):
            return Notice("owner_agreed")
        self._staleness.require_fresh(request, self.table.game, self.controls.questions)
        seat = request.sender.seat if isinstance(request.sender, Seat) else None
        if request.question is not None:
            self.controls.require_rested(at, seat)
        is_script = isinstance(request.sender, Script)
        if isinstance(wish, Salary) and not is_script:
            self._require_a_lap(wish, at)
        # A phone has keys of its own for bids, so its claim key is never one.
        if seat is None and (bidder := self.controls.bidder(wish)) is not None:
            bid = next_bid(self.table.state, bidder, self.deals_and_bids.bidding.high_bid)
            wish = i.PlaceBid(bid.seat, bid.price)
        if isinstance(wish, i.DealOrBid):
            return self.deals_and_bids.take(wish, at)
        return self.controls.take(wish, at, asks_sums=not is_script)

    def _require_not_frozen(self, request: Request) -> None:
        is_excused = isinstance(request.sender, Script) or isinstance(request.wish, _WHILE_FROZEN)
        if self._is_frozen and not is_excused:
            raise Foul(Why.FROZEN)

    @property
    def _is_frozen(self) -> bool:
        return self.table.library.preferences.settings.frozen

    def _require_not_paused(self, request: Request) -> None:
        """Refuse play while the clock is paused. Putting things right goes on."""
        is_play = isinstance(request.wish, _PLAY) or request.question is not None
        if self.table.clock.paused and is_play and not isinstance(request.sender, Script):
            raise Foul(Why.PAUSED)

    def _require_a_lap(self, salary: Salary, at: float) -> None:
        """A salary answers no question, so a second would be as valid as the first. But a lap takes time."""
        asked_at, self._salary_asked_at[salary.seat] = self._salary_asked_at.get(salary.seat), at
        if asked_at is not None and at - asked_at < SHORTEST_LAP:
            raise Foul(Why.JUST_PAID, self.table.state, who=salary.seat)

    def _require_no_mashing(self, request: Request, controls: Controls, at: float) -> None:
        self.mashing.note(request, self.table.game, at)
        if self.mashing.stop and not isinstance(request.wish, UndoContact):
            controls.rolls.clear()
            raise Foul(Why.MASHING)

    def _play_on(self, takes_back: bool) -> None:
        stop = self.mashing.stop
        if stop and not stop.is_quiet:
            raise Foul(Why.MASHING)
        if stop and takes_back:
            self.table.undo(stop.actions)
        self.mashing.end()

    def _follow(self) -> None:
        """Catch up with the game, after anything that may have changed it."""
        table = self.table
        if table.first_revision != self._first_revision:
            self._sit_down()
        if self.controls:
            self.controls.follow()
            if table.revision != self._revision:
                self._revision = table.revision
                self._staleness.follow(table.revision, table.game)
                to_tell = self.deals_and_bids.follow(table.game, self.controls.questions.asked)
                self._to_tell = to_tell or self._to_tell
                self._consent.keep_to(table.state.seats_in)
