"""The page that takes a photograph of the board, and then mends its names."""

from typing import Annotated, TypeVar

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from companion.language.phrases import tr
from companion.refusal import Refusal
from companion.text.names import MAX_NAME
from hardware.photo.advice import MOST_BYTES, Flaw
from ui.photographing import Photographing
from ui.web.link_pages import Exchange

T = TypeVar("T")
_Pixels = Annotated[float, Meta(ge=-1e6, le=1e6)]
_Point = tuple[_Pixels, _Pixels]


class _Name(Struct, frozen=True):
    position: int
    name: str


async def answer(work: Photographing, exchange: Exchange) -> web.Response:
    """Whatever is asked, the answer is the page as it now stands."""
    match exchange.asked:
        case "GET", None | "stage":
            pass
        case "POST", "picture":
            work.take(await exchange.body(MOST_BYTES, Flaw.TOO_MANY_BYTES.advice))
        case "POST", "corners":
            work.read(await _message(exchange, tuple[_Point, _Point, _Point, _Point]))
        case "POST", "name":
            sent = await _message(exchange, _Name)
            work.rename(sent.position, sent.name)
        case _:
            raise web.HTTPNotFound
    limits = {"most_bytes": MOST_BYTES, "too_large": Flaw.TOO_MANY_BYTES.advice, "longest_name": MAX_NAME}
    stage = work.stage
    return exchange.page("photograph", work.like, stage=stage, doing=type(stage).__name__, **limits)


async def _message(exchange: Exchange, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(await exchange.body(1024, tr("That is too long")), type=kind)
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal(tr("The table could not read that. Reload the page")) from None
