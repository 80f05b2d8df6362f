"""Saves a picture of every screen and OLED page: python -m tests.gallery FOLDER [WIDTHxHEIGHT]"""

import sys
from pathlib import Path

from PIL import Image

from hardware.oled_pages import flash_page, idle_page, score_page
from tests.support.tour import TOURS, walk


def main(folder, size):
    folder.mkdir(parents=True, exist_ok=True)
    pages = {}
    for tour in TOURS:
        for name, family in walk(tour, size):
            family.picture().save(folder / f"{name}.png")
            game = family.view.game
            flashes = game.news.flashes if game and game.news else ()
            for page in (score_page(game) if game else idle_page(), *map(flash_page, flashes)):
                pages.setdefault(page.tobytes(), page)
    columns = 6
    sheet = Image.new("L", (columns * 136, -(-len(pages) // columns) * 72), 70)
    for count, page in enumerate(pages.values()):
        sheet.paste(page, (4 + count % columns * 136, 4 + count // columns * 72))
    sheet.resize((sheet.width * 2, sheet.height * 2), Image.NEAREST).save(folder / "oled.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]), tuple(map(int, (*sys.argv[2:], "800x480")[0].split("x"))))
