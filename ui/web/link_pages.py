"""Answers the one-purpose link, with the pages of whatever it was opened for."""

import asyncio
import pkgutil
from collections.abc import Callable
from io import BytesIO
from typing import TypeVar

from aiohttp import web

from companion.editions.model import Edition
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal
from ui.link import Link
from ui.web.limits import Allowance, Limits
from ui.web.pages.templates import language_tag, template

T = TypeVar("T")

# What answers each type of purpose. Nothing is imported until it is wanted.
PAGES = {"Photographing": "ui.web.photograph:answer", "Copying": "ui.web.copies:answer"}
ENDED = Phrase("This link has ended. Look at the table for a new code")
_PIECE_BYTES = 65_536


class LinkPages:
    """The routes under /for/. A refusal goes back as plain text, for the page to show."""

    def __init__(self, link: Link, limits: Limits) -> None:
        self.busy: asyncio.Transport | None = None  # the one connection that has something large or slow
        self.limits = limits
        self._link = link
        self._allowance = Allowance(limits)

    async def answer(self, request: web.Request) -> web.StreamResponse:
        purpose, exchange = self.purpose_of(request), Exchange(self, request)
        if not self._allowance.spend():
            raise web.HTTPTooManyRequests(text=tr("That is too fast. Wait a moment, and try again"))
        try:
            page = pkgutil.resolve_name(PAGES[type(purpose).__name__])
            response: web.StreamResponse = await page(purpose, exchange)
        except Refusal as refusal:
            raise web.HTTPUnprocessableEntity(text=str(refusal)) from None
        finally:
            if self.busy is exchange.line:
                self.busy = None
        return response

    def purpose_of(self, request: web.Request) -> object:
        purpose = self._link.purpose_of(request.match_info["secret"])
        if purpose is None:
            raise web.HTTPNotFound(text=ENDED.format())
        return purpose


class Exchange:
    """One request by the link, and the ways to answer it."""

    def __init__(self, pages: LinkPages, request: web.Request) -> None:
        self.asked = request.method, request.match_info.get("step")
        self.file_name = request.query.get("name", "")
        self.line = request.transport
        self._pages = pages
        self._request = request
        self._patience = pages.limits.patience

    def page(self, name: str, edition: Edition, **values: object) -> web.Response:
        """The whole page for the link itself, and for any step only its stage, as that now stands."""
        part = template(f"{name}_stage.html" if self.asked[1] else f"{name}.html")
        html = part.render(values, name=name, edition=edition)
        return web.Response(text=html, content_type="text/html", headers={"Content-Language": language_tag()})

    async def body(self, most: int, too_much: str) -> bytes:
        """What was sent. More than `most` bytes is refused with `too_much`, before it is read."""
        request, received = self._request, BytesIO()
        size = request.content_length
        if size is None or "Content-Encoding" in request.headers:
            raise web.HTTPLengthRequired(text="Send it as it is, and say how long it is")
        if size > most:
            raise web.HTTPRequestEntityTooLarge(most, size, text=too_much)
        if size > self._pages.limits.message_bytes:
            self._take_the_way()
        try:
            while piece := await asyncio.wait_for(request.content.readany(), self._patience):
                received.write(piece)
        except TimeoutError:
            advice = tr("It stopped arriving. Come nearer the Wi-Fi, and try again")
            raise web.HTTPRequestTimeout(text=advice) from None
        self._pages.purpose_of(request)  # it may have closed meanwhile
        return received.getvalue()

    async def slowly(self, work: Callable[[], T]) -> T:
        """Do something that takes a while, without holding up the other phones."""
        self._take_the_way()
        return await asyncio.to_thread(work)

    async def send_file(self, name: str, contents: bytes) -> web.StreamResponse:
        """It raises ConnectionError unless all of it went."""
        self._take_the_way()
        response = web.StreamResponse(
            headers={"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
        )
        response.content_type, response.content_length = "application/octet-stream", len(contents)
        await response.prepare(self._request)
        try:
            for start in range(0, len(contents), _PIECE_BYTES):
                await asyncio.wait_for(response.write(contents[start : start + _PIECE_BYTES]), self._patience)
            await asyncio.wait_for(response.write_eof(), self._patience)
        except TimeoutError:
            raise ConnectionResetError from None
        return response

    def _take_the_way(self) -> None:
        if self._pages.busy not in (None, self.line):
            raise web.HTTPConflict(text=tr("Another file is on its way. Wait for that one"))
        self._pages.busy = self.line
