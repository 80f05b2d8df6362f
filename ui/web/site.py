"""What the server answers at each address, and to whom."""

import logging
import socket
from collections.abc import Callable
from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

from companion.language.phrases import tr
from ui.web import art
from ui.web.address import in_a_link
from ui.web.guests import Guests
from ui.web.link_pages import LinkPages
from ui.web.pages.templates import STATIC

log = logging.getLogger(__name__)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; "
    "connect-src 'self'; form-action 'none'; frame-ancestors 'none'; base-uri 'none'"
)


def site_for(guests: Guests, link_pages: LinkPages, own_name: str) -> web.Application:
    """The routes. Only those under /at/ know anything of a game. They and those under /for/ need a secret."""

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not _is_our_host(request, own_name):
            raise web.HTTPForbidden(text=tr("That is not this table’s address. Scan the code on its screen."))
        if request.headers.get("Origin", f"http://{request.host}") != f"http://{request.host}":
            raise web.HTTPForbidden(text=tr("Only the table’s own pages may talk to it."))
        if request.path.startswith("/at/") and not guests.are_welcome:
            raise web.HTTPServiceUnavailable(text=tr("Phones are switched off at the table."))
        try:
            return await handler(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            log.exception("A phone's page failed")
            failure = tr("Something went wrong, but the game is safe.")
            raise web.HTTPInternalServerError(text=failure) from None

    site = web.Application(middlewares=[guard], client_max_size=guests.limits.message_bytes)
    site.on_response_prepare.append(_add_headers)
    routes, at, static = site.router, "/at/{secret:[^/]*}{slash:/?}", "/static/{version:([0-9a-f]+/)?}"
    routes.add_get("/", guests.send_document)
    routes.add_get(at, guests.send_document)
    routes.add_get(at + "/live", guests.send_updates, allow_head=False)
    routes.add_post(at + "/live", guests.take_tap)
    routes.add_route("*", "/for/{secret}", link_pages.answer)
    routes.add_route("*", "/for/{secret}/{step}", link_pages.answer)
    routes.add_get(static + r"{name:\w+\.css}", _files("text/css; charset=utf-8", STATIC.get))
    routes.add_get(static + r"{name:\w+\.js}", _files("text/javascript; charset=utf-8", STATIC.get))
    routes.add_get("/pictures/{name}.png", _files("image/png", art.picture))
    routes.add_get("/creatures/{name}.png", _files("image/png", art.creature))
    # A space's name cannot be guessed, so it needs no other secret.
    routes.add_get("/spaces/{name}.jpg", _files("image/jpeg", guests.banker.pictures.get))
    return site


def _is_our_host(request: web.Request, own_name: str) -> bool:
    """Whether the request names this machine by its address or its own name, and not by a website's."""
    own = request.get_extra_info("sockname")
    if own is None:
        return False
    names = {own[0], own_name, f"{socket.gethostname().partition('.')[0].lower()}.local"} - {""}
    if ip_address(own[0]).is_loopback:
        names.add("localhost")
    host = request.headers.get("Host", "").lower()
    return any(in_a_link(name, own[1]) in (host, f"{host}:80") for name in names)


def _files(kind: str, find: Callable[[str], bytes | None]) -> Handler:
    """What answers for one kind of file, which a browser may keep."""

    async def send(request: web.Request) -> web.Response:
        if (body := find(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        response = web.Response(body=body, headers={"Content-Type": kind, "Cache-Control": "max-age=86400"})
        if kind.startswith("text/"):
            response.enable_compression()
        return response

    return send


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    """To refusals too, since a browser would keep a 410 for ever."""
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["Referrer-Policy"] = "same-origin"  # or older browsers send a null Origin
    response.headers["X-Content-Type-Options"] = "nosniff"
