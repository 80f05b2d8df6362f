"""A page of cards, each one a key."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.editions.model import Card, Edition
from companion.views.cards import deck_card_text
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import PAPER, Sheet
from ui.touch.widgets.card_pictures import card_face

PAGE = 24
_GREYED = "#c4c2bc"


def card_keys(
    sheet: Sheet,
    area: Rect,
    edition: Edition,
    cards: Sequence[Card],
    pick: Callable[[Card], object],
    why_not: Callable[[Card], str | None] = lambda _: None,
) -> list[Rect]:
    """Returns each card's place."""
    columns, rows = (5, 3) if len(cards) <= 15 else (6, 3) if len(cards) <= 18 else (6, 4)
    cells = area.grid(columns, rows)[: len(cards)]
    for card, cell in zip(cards, cells, strict=True):
        reason = why_not(card)
        card_face(sheet, cell, edition, card, _GREYED if reason else PAPER)
        sheet.target(cell, deck_card_text(edition, card), partial(pick, card), reason)
    return cells
