"""Keeps a port open at the right address, for as long as phones are on or the link is open."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from aiohttp import web

from companion.language.phrases import tr_count
from companion.refusal import Refusal
from companion.table.banker import Banker
from companion.table.reports import PhoneLine, Remark
from ui.link import Link
from ui.web.address import Address, in_a_link, listen
from ui.web.guests import Guests
from ui.web.limits import Limits
from ui.web.link_pages import LinkPages
from ui.web.site import site_for

# aiohttp would log a malformed request whole, with any secret that is in it. The site logs its own bugs.
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)


class _TurnAway(asyncio.Protocol):
    """The answer to one connection too many."""

    def __init__(self, most: int) -> None:
        self._reason = tr_count(
            "The table takes at most {count} connection.",
            "The table takes at most {count} connections.",
            most,
        )

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        body = f"{self._reason}\n".encode()
        head = (
            "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain; charset=utf-8\r\n"
            f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n"
        )
        cast(asyncio.Transport, transport).write(head.encode() + body)
        transport.close()


class Listener:
    """The port. It follows the machine's address, and tries again while there is trouble."""

    def __init__(self, banker: Banker, address: Address, limits: Limits, link: Link) -> None:
        self._banker = banker
        self._wanted = address
        self._limits = limits
        self._link = link
        self._guests = Guests(banker, limits, self._report)
        self._link_pages = LinkPages(link, limits)
        self._runner = web.AppRunner(
            site_for(self._guests, self._link_pages, address.host),
            access_log=None,
            logger=_SILENT,
            keepalive_timeout=limits.patience,
            shutdown_timeout=0.5,
        )
        # Windows' usual loop closes the port for good if a phone hangs up while it is being let in.
        self._loop = asyncio.SelectorEventLoop()
        self._port: asyncio.Server | None = None
        self._host: str | None = None  # that it listens on
        self._address: str | None = None
        self._trouble: str | None = None
        self._changed = asyncio.Event()
        self._newcomers: set[web.RequestHandler] = set()

    def serve_while(self, is_wanted: Callable[[], bool]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve_while(is_wanted))

    def wake(self) -> None:
        with suppress(RuntimeError):  # the loop has just closed
            self._loop.call_soon_threadsafe(self._changed.set)

    async def _serve_while(self, is_wanted: Callable[[], bool]) -> None:
        await self._runner.setup()
        try:
            async with asyncio.TaskGroup() as tasks:
                watching = tasks.create_task(self._watch_the_network())
                while is_wanted():
                    await self._changed.wait()
                    self._changed.clear()
                    self._guests.follow()
                watching.cancel()
        finally:
            self._close_the_port()
            self._guests.see_out()
            await self._runner.cleanup()
            self._banker.send(PhoneLine())
            self._link.report(PhoneLine())

    async def _watch_the_network(self) -> None:
        while True:
            try:
                await self._open_the_port()
                trouble = None
            except Refusal as refusal:
                self._close_the_port()
                trouble = str(refusal)
            if trouble and trouble != self._trouble and self._guests.are_welcome:
                self._banker.send(Remark(trouble))
            self._trouble = trouble
            self._report()
            await asyncio.sleep(self._limits.look_again)

    async def _open_the_port(self) -> None:
        host, shown = self._wanted.host_to_listen_on(), self._wanted.host_for_phones()
        if self._port is None or host != self._host:
            self._close_the_port()
            opened = listen(host, self._wanted.port)
            self._port = await self._loop.create_server(self._admit, sock=opened)
            self._host = host
        self._address = f"http://{in_a_link(shown, self._port.sockets[0].getsockname()[1])}"

    def _close_the_port(self) -> None:
        if self._port:
            self._port.close()
        self._port = self._address = None

    def _admit(self) -> asyncio.Protocol:
        server = self._runner.server
        assert server, "the runner is set up before the port opens"
        # The server counts a connection only a moment later, and many may come in that moment.
        if len(self._newcomers.union(server.connections)) >= self._limits.connections:
            lines = (each.transport for each in server.connections if each.transport)
            idle = next((line for line in lines if not (line.is_closing() or self._is_in_use(line))), None)
            if idle is None:
                return _TurnAway(self._limits.connections)
            idle.abort()  # the newcomer may be a page's tap
        connection = server()
        self._newcomers.add(connection)
        self._loop.call_later(0.05, self._newcomers.discard, connection)
        self._loop.call_later(self._limits.patience, self._drop_unless_in_use, connection)
        return connection

    def _is_in_use(self, line: asyncio.Transport) -> bool:
        """Only a live page or an upload may stay for long. A browser opens another when it wants one."""
        return line is self._link_pages.busy or self._guests.is_a_page(line)

    def _drop_unless_in_use(self, connection: web.RequestHandler) -> None:
        if connection.transport and self._is_in_use(connection.transport):
            self._loop.call_later(self._limits.patience, self._drop_unless_in_use, connection)
        elif connection.transport:
            connection.transport.abort()

    def _report(self) -> None:
        self._banker.send(PhoneLine(self._address, self._trouble, self._guests.connected))
        self._link.report(PhoneLine(self._address, self._trouble))
