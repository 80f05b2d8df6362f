"""A QR code."""

from functools import lru_cache
from itertools import groupby

from ui.look.geometry import Rect
from ui.table.toolkit.sheet import Sheet

QUIET_ZONE = 4  # modules of white, which a scanner needs


def qr_code(sheet: Sheet, rect: Rect, text: str) -> None:
    """Black on white in every theme, as large as fits with each module a whole number of pixels."""
    size, runs = _dark_runs(text)
    module = int(min(rect.w, rect.h) / (size + 2 * QUIET_ZONE))
    paper = rect.middle(module * (size + 2 * QUIET_ZONE))
    left, top = round(paper.x) + QUIET_ZONE * module, round(paper.y) + QUIET_ZONE * module
    sheet.box(paper, "#ffffff", radius=12)
    for row, column, length in runs:
        run = Rect(left + column * module, top + row * module, length * module, module)
        sheet.box(run, "#000000", radius=0)


@lru_cache(maxsize=9)
def _dark_runs(text: str) -> tuple[int, tuple[tuple[int, int, int], ...]]:
    """The code's side, and the row, first column and length of each run of dark modules."""
    import segno  # only a table with phones pays for it

    matrix, runs = segno.make_qr(text, error="m").matrix, []
    for row, modules in enumerate(matrix):
        column = 0
        for is_dark, run in groupby(modules):
            length = len(list(run))
            if is_dark:
                runs.append((row, column, length))
            column += length
    return len(matrix), tuple(runs)
