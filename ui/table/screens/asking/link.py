"""The table's side of a link for one purpose: its code, or why there is none."""

from functools import partial

from companion.language.phrases import Phrase, tr
from companion.words.screens import asking as say
from ui.link import MINUTES
from ui.look.geometry import TARGET, Rect
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.qr_code import qr_code

SCAN = ("phone", Phrase("Scan with the Camera app of a phone on the same Wi-Fi."))


def link_frame(screen: Screen, sheet: Sheet, area: Rect, title: str, purpose: object) -> Rect:
    """Draw a screen's frame, with the code at its right. Returns the room that is left."""
    nav, link = screen.nav, screen.nav.link
    body, corner = screen.frame(sheet, area, title, 230)
    sheet.key(corner, tr("No phone arrives?"), partial(nav.go, "phone_help"), picture="ask")
    panel, side = body.right(min(body.h, body.w * 0.48), 10)
    sheet.panel(panel)
    inside = panel.inset(10)
    key, words = inside.middle(inside.w, 230).bottom(TARGET + 8)
    if address := link.address:
        qr_code(sheet, inside, address)
    elif not link.is_open:
        sheet.note(words, say.CODE_LASTS.format(MINUTES), sizes.BODY, "centre")
        sheet.key(key, tr("Show a code"), partial(link.open, purpose), picture="phone")
    elif link.line.trouble:
        sheet.label(words, f"{link.line.trouble}.", sizes.LABEL, elastic=True)
        if nav.has_wifi:
            sheet.key(key, tr("Wi-Fi"), partial(nav.go_guarded, "wifi"), "main", picture="wifi")
    else:
        sheet.note(inside, tr("One moment…"), sizes.LABEL, "centre")
    return side
