"""The OLED's pages for a moment of a game, and the lines that are written on them."""

from unittest.mock import patch

from hardware import oled_pages


def oled_pages_of(view):
    game = view.game
    yield from (oled_pages.error_page(str(alert.text)) for alert in view.alerts)
    yield oled_pages.score_page(game) if game else oled_pages.idle_page()
    flashes = (*(game.news.flashes if game and game.news else ()), view.notice and view.notice.flash)
    yield from map(oled_pages.flash_page, filter(None, flashes))
    if view.testing:
        yield oled_pages.pattern_page()


def oled_lines_of(view):
    """Each line, and as much of it as there is room for."""
    lines = {}

    def write(page, text, at, room, size, align="l", ink=1, mark="…"):
        shown, size = page.fitted(text, room, size, mark)
        lines[text, shown] = None
        return page.width(shown, size)

    with patch.object(oled_pages._Page, "write", write):
        list(oled_pages_of(view))
    return list(lines)
