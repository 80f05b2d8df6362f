"""Saves a picture of every page of the phones: python -m tests.page_gallery FOLDER"""

import sys
from pathlib import Path

from tests.support.browser import PHONE, SMALL_PHONE, TELEVISION, chromium
from tests.support.page_tour import TOURS, walk


def save_pages(folder):
    """Returns the files, each at three widths. The middle one is of the whole page, and not just its top."""
    folder.mkdir(parents=True, exist_ok=True)
    files = []
    with chromium() as browser:
        for tour in TOURS:
            for name, phone, is_scoreboard in walk(tour, browser):
                for width, height in (SMALL_PHONE, TELEVISION, PHONE):
                    phone.resize((width, height))
                    if width == PHONE[0]:
                        phone.resize((width, phone.tab.evaluate("document.documentElement.scrollHeight")))
                    files.append(folder / f"{name}-{width}.png")
                    phone.tab.screenshot(path=files[-1], animations="disabled")
                phone.resize(TELEVISION if is_scoreboard else PHONE)
    return files


if __name__ == "__main__":
    save_pages(Path(sys.argv[1]))
