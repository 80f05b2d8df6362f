"""One open page. It always has a call open for its updates, and sends each tap by another."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

from msgspec.structs import replace

from companion.game.fouls import Foul, Why
from companion.language.phrases import tr
from companion.refusal import Refusal
from companion.table.banker import Banker
from companion.table.requests import Outcome, Request, Seat
from companion.words.dialogs import pages as say
from companion.words.refusals import reason_for
from ui.invitations import guest_with, seat_of
from ui.web.limits import Allowance, Limits
from ui.web.messages import BadMessage, Tap, Update, read_tap
from ui.web.outcomes import after_outcome
from ui.web.place import Place
from ui.web.render import Page, crowded_page

Draw = Callable[[str | None, Place], Page]  # for a guest


class LivePage:
    """Nothing is drawn for a page until it calls, so a slow one holds nobody up."""

    def __init__(self, banker: Banker, limits: Limits, draw: Draw, secret: str, place: Place) -> None:
        self.secret = secret
        self.browser: str | None = None  # by its cookie
        self.updates = 0  # that it has been sent
        self.refusals = 0
        self.is_put_out = False
        self.is_due = asyncio.Event()  # there may be news for it
        self.expiry: asyncio.TimerHandle | None = None
        self._banker = banker
        self._limits = limits
        self._draw = draw
        self._place = place
        self._shown = Page("", "")
        self._one_tap = asyncio.Lock()
        self._answered: str | None = None  # this and the next wait for the next update
        self._said = ""

    @property
    def guest(self) -> str | None:
        return guest_with(self.secret, self._banker.view.preferences)

    def put_out(self) -> None:
        """Take no more taps, and end the call that is open."""
        self.is_put_out = True
        self.is_due.set()

    async def next_update(self) -> Update:
        """Whatever changes next, or else a beat. What a tap has done comes together with its answer."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._limits.beat):
                while self._one_tap.locked() or not self._has_news():
                    self.is_due.clear()
                    await self.is_due.wait()
        page, before = self._page(), self._shown
        update = Update(clock=_clock(), seen=page.revision, answered=self._answered, said=self._said)
        if page != replace(before, revision=page.revision):
            update.page = page
        if self.updates and not page.place.is_muted:
            is_asked = page.asks - before.asks and not self._answered
            update.chime = "question" if is_asked else "money" if page.cash > before.cash else None
        self._shown, self._answered, self._said = page, None, ""
        self.updates += 1
        return update

    async def take(self, message: bytes, allowance: Allowance) -> None:
        async with self._one_tap:
            if (guest := self.guest) is None or self.is_put_out:
                return
            tap = None
            try:
                is_allowed = allowance.spend()
                tap = read_tap(message, self._limits.message_bytes)
                if not is_allowed:
                    raise BadMessage(say.TOO_FAST.format(self._limits.per_second))
                said = await self._carry_out(tap, guest)
            except Refusal as refusal:
                said = reason_for(refusal)
                if isinstance(refusal, BadMessage):
                    self.refusals += 1
            self._answered, self._said = tap.id if tap else None, said or self._said

    def _has_news(self) -> bool:
        return bool(self._answered or self._said) or self._page() != self._shown

    def _page(self) -> Page:
        if self.is_put_out:
            return crowded_page(self._limits.pages_per_link, self._place)
        page = self._draw(self.guest, self._place)
        self._place = page.place
        return page

    async def _carry_out(self, tap: Tap, guest: str) -> str:
        """Do what a tap asks. Returns what to tell its sender."""
        view = self._banker.view
        seat = seat_of(guest, view.game.history.state, view.preferences) if view.game else None
        if seat is None:
            raise Foul(Why.NOT_YOURS_TO_DO)
        place, wish = tap.place_from(self._place), tap.wish()
        if wish is None:
            self._place = place
            return ""
        if not 0 <= _clock() - tap.clock <= self._limits.silence:
            raise Refusal(tr("That tap was made while this phone was out of touch, so it did not count"))
        coming: Future[Outcome] = Future()
        coming.set_running_or_notify_cancel()  # switching phones off meanwhile cannot take it back
        self._banker.ask(Request(Seat(seat, guest), tap.id, wish, tap.seen, tap.question), coming.set_result)
        outcome, game = await asyncio.wrap_future(coming), self._banker.view.game
        if game is None or seat >= len(game.state.players):
            return ""
        said, moved = after_outcome(game.view_from(seat), seat, tap, outcome, place)
        self._place = moved or self._place
        return said


def _clock() -> float:
    return round(time.monotonic(), 2)
