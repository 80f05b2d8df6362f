"""A labelled row of keys, one of them chosen."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from companion.language.phrases import Phrase
from ui.look.geometry import Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet, chosen

T = TypeVar("T")
Choice = tuple[str, bool, Action]  # its name, and whether it is the chosen one


def choices(values: Iterable[tuple[Phrase | str, T]], now: T, pick: Callable[[T], object]) -> list[Choice]:
    named = ((name if isinstance(name, str) else name.format(), value) for name, value in values)
    return [(name, value == now, partial(pick, value)) for name, value in named]


def choice_row(sheet: Sheet, row: Rect, label: str, offered: Sequence[Choice]) -> None:
    text, keys = row.left(270 if row.w > 500 else 110)
    sheet.text(text.inset(4, 0), label, sizes.LABEL, bold=True)
    for (name, is_chosen, pick), cell in keys.across(offered):
        sheet.key(cell, name, pick, chosen(is_chosen), name=f"{label}: {name}")
