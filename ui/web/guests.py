"""Everyone who has a page open, and what each of them is shown."""

import asyncio
import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from weakref import WeakKeyDictionary

import msgspec
from aiohttp import web

from companion.table.banker import Banker
from companion.words.dialogs import pages as say
from ui.invitations import guest_with
from ui.web.limits import Allowance, Limits
from ui.web.live_page import LivePage
from ui.web.messages import read_place
from ui.web.place import Place
from ui.web.render import Page, page_for, whole_document

LONGEST_NAME = 64  # that a page may give itself
LONG_CALLS = 4  # from one browser. More windows take turns, since taps need its six connections too


class Guests:
    """The open pages, oldest first. A guest is the key of an invitation, and None is a stranger."""

    def __init__(self, banker: Banker, limits: Limits, on_change: Callable[[], None]) -> None:
        self.banker = banker
        self.limits = limits
        self.connected: frozenset[str] = frozenset()
        self._on_change = on_change
        self._called_at: WeakKeyDictionary[asyncio.Transport, float] = WeakKeyDictionary()
        self._pages: dict[tuple[str, str], LivePage] = {}  # by their link's secret, and their own name
        self._allowances: dict[str | None, Allowance] = defaultdict(lambda: Allowance(limits))
        self._drawn_from: tuple[object, ...] = ()
        self._drawn: dict[tuple[str | None, Place], Page] = {}

    @property
    def are_welcome(self) -> bool:
        """The port may be open for the link alone."""
        return self.banker.view.phones is not None

    def is_a_page(self, transport: asyncio.Transport) -> bool:
        """Whether a live page has lately called on this connection."""
        return time.monotonic() - self._called_at.get(transport, float("-inf")) < self.limits.patience

    def follow(self) -> None:
        """Catch up with the table, and tell it who is here."""
        if not self.are_welcome:
            self.see_out()
        for page in self._pages.values():
            page.is_due.set()
        connected = frozenset(guest for page in self._pages.values() if (guest := page.guest) is not None)
        if connected != self.connected:
            self.connected = connected
            self._on_change()

    def see_out(self) -> None:
        while self._pages:
            self._pages.popitem()[1].put_out()

    async def send_document(self, request: web.Request) -> web.Response:
        guest = self._admit(request.match_info.get("secret", ""))
        document = whole_document(self._draw(guest, Place()), guest, self.limits)
        response = web.Response(text=document, content_type="text/html", status=404 if guest is None else 200)
        response.enable_compression()
        if "browser" not in request.cookies:
            response.set_cookie("browser", secrets.token_hex(4), httponly=True, samesite="Lax")
        return response

    async def send_updates(self, request: web.Request) -> web.StreamResponse:
        """A page counts the updates that it has heard. A call with none opens it."""
        key, heard = _key_of(request), request.query.get("heard")
        if heard == "0":
            self._open(key, read_place(request.query.get("place", "")))
        page = self._caller(request)
        if heard != str(page.updates):
            raise web.HTTPGone  # one was lost, so it must start again
        if page.expiry:
            page.expiry.cancel()
        page.expiry = asyncio.get_running_loop().call_later(self.limits.patience, self._forget, key, page)
        stream = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await stream.prepare(request)
        page.browser, ends_at = request.cookies.get("browser"), time.monotonic() + self.limits.call
        while self._pages.get(key) is page:
            update = await page.next_update()
            if self._pages.get(key) is page and request.transport:
                await stream.write(b"data: %b\n\n" % msgspec.json.encode(update))
            if request.transport is None or (update.page and update.page.is_last):
                self._forget(key, page)
            windows = sum(other.browser == page.browser for other in self._pages.values())
            if windows > LONG_CALLS or time.monotonic() > ends_at:
                break
        return stream

    async def take_tap(self, request: web.Request) -> web.Response:
        """Its answer goes with the page's next update."""
        try:
            message = await request.content.readexactly(self.limits.message_bytes + 1)
        except asyncio.IncompleteReadError as within_the_limit:
            message = within_the_limit.partial
        page = self._caller(request)
        await page.take(message, self._allowances[page.guest])
        if page.refusals >= self.limits.refusals:
            self._forget(_key_of(request), page)
        self.follow()  # now, and not only once the table has drawn it
        return web.Response(status=204)

    def _admit(self, secret: str) -> str | None:
        """Whose secret it is. It counts as one page load of theirs."""
        guest = guest_with(secret, self.banker.view.preferences)
        if guest is not None and not self._allowances[guest].spend():
            raise web.HTTPTooManyRequests(text=say.TOO_FAST.format(self.limits.per_second))
        return guest

    def _caller(self, request: web.Request) -> LivePage:
        if _key_of(request) not in self._pages:
            raise web.HTTPGone
        if request.transport:
            self._called_at[request.transport] = time.monotonic()
        return self._pages[_key_of(request)]

    def _draw(self, guest: str | None, place: Place) -> Page:
        """What a guest sees. Pages that are alike are drawn once."""
        snapshot = self.banker.view
        drawn_from = snapshot.game, snapshot.preferences, snapshot.language
        if drawn_from != self._drawn_from or len(self._drawn) > self.limits.connections:
            self._drawn_from, self._drawn = drawn_from, {}
        if (guest, place) not in self._drawn:
            page = page_for(snapshot, guest, place)
            self._drawn[guest, place] = self._drawn[guest, page.place] = page
        return self._drawn[guest, place]

    def _open(self, key: tuple[str, str], place: Place) -> None:
        self._admit(secret := key[0])
        if earlier := self._pages.pop(key, None):
            earlier.put_out()
        same_link = [page for page in self._pages.values() if page.secret == secret and not page.is_put_out]
        if len(same_link) >= self.limits.pages_per_link:
            same_link[0].put_out()
        self._pages[key] = LivePage(self.banker, self.limits, self._draw, secret, place)
        self.follow()

    def _forget(self, key: tuple[str, str], page: LivePage) -> None:
        page.put_out()
        if self._pages.get(key) is page:
            del self._pages[key]
            self.follow()


def _key_of(request: web.Request) -> tuple[str, str]:
    return request.match_info["secret"], request.query.get("page", "")[:LONGEST_NAME]
