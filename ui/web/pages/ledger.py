"""The ledger, a page at a time."""

from itertools import islice

from msgspec import Struct

from companion.views.ledger import ledger
from ui.web.pages.parts import Key, go
from ui.web.pages.viewpoint import Viewpoint

PAGE = 15


class Entry(Struct, frozen=True):
    """One action, with the sum for each player whose cash it changed."""

    number: int
    text: str
    is_struck: bool
    sums: dict[int, str]


class LedgerPage(Struct, frozen=True):
    """Some lines, newest first."""

    filters: tuple[Key, ...]
    entries: tuple[Entry, ...]
    pages: tuple[Key, ...]


def ledger_page(at: Viewpoint) -> LedgerPage:
    place = at.place
    lines = (line for line in ledger(at.game.history) if not place.only_mine or line.involves(at.seat))
    shown = list(islice(lines, place.page * PAGE, (place.page + 1) * PAGE + 1))
    filters = (
        Key("Everyone", go(only_mine=False, page=0), "plain" if place.only_mine else "chosen"),
        Key("Only me", go(only_mine=True, page=0), "chosen" if place.only_mine else "plain"),
    )
    pages = []
    if place.page:
        pages.append(Key("Newer", go(page=place.page - 1), pictures=("before",)))
    if len(shown) > PAGE:
        pages.append(Key("Older", go(page=place.page + 1), pictures=("after",)))
    entries = (Entry(line.step.number, line.text, line.struck, line.sums()) for line in shown[:PAGE])
    return LedgerPage(filters, tuple(entries), tuple(pages))
