"""Takes snapshots of the table, and hands each new one to the screen and the devices."""

import logging
import math
from collections.abc import Callable

from companion.language.current import language
from companion.refusal import Refusal
from companion.table.chores import Chore, chores_after, with_chores_in_hand
from companion.table.clock import Now
from companion.table.controls.controls import Controls
from companion.table.desk import Desk
from companion.table.notices import Notice, notice_of_refusal
from companion.table.reports import Device, PhoneLine
from companion.table.requests import Result
from companion.table.snapshot import GameSnapshot, Snapshot
from companion.views.tasks import Task
from companion.words.cards import known_cards, open_deck
from companion.words.news import News, latest_news
from companion.words.refusals import reason_for

log = logging.getLogger(__name__)


class Publisher:
    """The latest snapshot, and whoever is watching for the next."""

    def __init__(self, desk: Desk, now: Now) -> None:
        self.devices: dict[str, Device] = {}
        self.phone_line = PhoneLine()
        self._desk = desk
        self._now = now
        self._table = desk.table
        self._watchers: list[Callable[[Snapshot], None]] = []
        self._notice: Notice | None = None
        self._news: News | None = None
        self._chores: tuple[Chore, ...] = ()
        self._news_revision = -1
        self._news_language = language()
        self.snapshot = self._take_snapshot()

    def watch(self, watcher: Callable[[Snapshot], None]) -> None:
        self._watchers.append(watcher)
        watcher(self.snapshot)

    def announce(self, outcome: Refusal | Result | None) -> None:
        """Put an outcome in the next snapshot, if it is worth a word."""
        if isinstance(outcome, Refusal):
            self._notice = notice_of_refusal(outcome)
        elif isinstance(outcome, Task):
            self._notice = Notice("task", task=outcome)
        elif isinstance(outcome, Notice):
            self._notice = outcome

    def publish_if_the_game_changed(self) -> None:
        """Make sure that every action gets a snapshot of its own."""
        if self._table.revision != self.snapshot.revision:
            self.publish()

    def publish(self) -> None:
        try:
            snapshot = self._take_snapshot()
            if snapshot != self.snapshot:
                self.snapshot = snapshot
                for watcher in self._watchers:
                    watcher(snapshot)
        except Exception:
            log.exception("The banker could not show the table")

    def _take_snapshot(self) -> Snapshot:
        desk, library = self._desk, self._table.library
        return Snapshot(
            revision=self._table.revision,
            language=language(),
            game=self._game_snapshot(desk.controls) if desk.controls else None,
            preferences=library.preferences,
            usb_pads=library.usb_pads,
            notice=self._notice,
            devices=tuple(device.in_box(library.preferences.box) for device in self.devices.values()),
            saved_games=desk.app_wishes.saved_games(),
            deleted_games=desk.app_wishes.saved_games(deleted=True),
            installed=library.installed.editions,
            edition_problems=library.installed.problems,
            alerts=desk.app_wishes.alerts,
            testing=desk.app_wishes.testing,
            phones=self.phone_line if desk.app_wishes.phones_on else None,
        )

    def _follow_the_news(self) -> None:
        table = self._table
        last = self.snapshot.game if self._news_revision >= table.first_revision else None  # of this sitting
        news = latest_news(table.game, table.library.preferences)
        old, chores = (last.state, self._chores) if last else (table.state, ())
        self._chores = chores_after(chores, old, table.game, news) if news else ()
        self._news = news and with_chores_in_hand(news, last.news if last else None, self._chores, table.game)
        self._news_revision = table.revision

    def _game_snapshot(self, controls: Controls) -> GameSnapshot:
        table = self._table
        if self._news_revision != table.revision:
            self._follow_the_news()
        elif self._news_language is not language():
            news = latest_news(table.game, table.library.preferences)
            self._news = news and with_chores_in_hand(news, self._news, self._chores, table.game)
        self._news_language = language()
        left, deals_and_bids = table.seconds_left, self._desk.deals_and_bids
        bidding = deals_and_bids.bidding
        is_live = bidding.high_bid is not None and bidding.hammer_at is not None
        countdown = math.ceil((bidding.hammer_at or 0) - self._now()) if is_live else None
        state, asked, prompt = controls.shown()
        preferences = table.library.preferences
        deck = open_deck(state, preferences)
        return GameSnapshot(
            id=table.game_id,
            history=table.game,
            recordings=tuple(map(table.library.recordings.of, table.people)),
            shouted_for=controls.claims.shouted_for,
            state=state,
            questions=controls.questions.asked,
            asked=asked,
            prompt=prompt,
            news=self._news,
            chores=self._chores,
            sitting=f"{table.sat_down_at:.3f}/{table.first_revision}",
            unplayed=controls.rolls.unplayed,
            offers_roll=controls.rolls.offers_roll,
            proposals=dict(deals_and_bids.proposals),
            closed_deals=deals_and_bids.closed,
            high_bid=bidding.high_bid,
            passed=bidding.passed,
            fallen_bid=reason_for(bidding.fall) if bidding.fall else "",
            countdown=countdown,
            seconds_left=None if left is None else math.ceil(left),
            stop=self._desk.mashing.stop,
            paused=table.clock.paused,
            frozen=preferences.settings.frozen,
            tokens=preferences.tokens_for(state.names, state.edition),
            sums=tuple(map(preferences.sums_of, state.names)),
            known_cards=known_cards(state, preferences) if state.card else (),
            is_deck_a_guess=deck is not None and not deck.confirmed,
            die_faces=preferences.settings.die_faces,
            less_motion=preferences.settings.less_motion,
        )
