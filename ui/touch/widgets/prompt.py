"""The middle of the table: what just happened, and the one open question."""

import math
from collections.abc import Sequence

from msgspec import Struct

from companion.game.questions import awaits_roll
from companion.game.state import State
from companion.table.snapshot import GameSnapshot
from companion.views.wording import sentences
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import TARGET, Rect
from ui.touch.toolkit.lettering import width
from ui.touch.toolkit.sheet import Action, Sheet, Style
from ui.touch.widgets.players import named_pawn
from ui.touch.widgets.spaces import space_face


class PromptKey(Struct, frozen=True):
    """A key under the question."""

    label: str
    action: Action
    why_not: str | None = None
    picture: str = ""


class _Line(Struct, frozen=True):
    """One line of the prompt."""

    text: str
    size: int
    height: float
    colour: str
    bold: bool = False
    is_elastic: bool = False


def prompt(
    sheet: Sheet,
    rect: Rect,
    game: GameSnapshot,
    replies: list[PromptKey],
    corner: Sequence[tuple[str, str, Action]],
    look: Action,
) -> None:
    state, question, theme = game.history.state, game.prompt, sheet.theme
    sheet.box(rect, radius=12)
    area = rect.inset(10, 8)
    is_opening = game.history.length == 0 and awaits_roll(state) and game.visited is None
    if is_opening and any(deed.owner is not None for deed in state.deeds):
        if replies:
            row, area = area.bottom(TARGET, 2)
            _replies(sheet, row, replies, has_main=False)
        _deal(sheet, area, state)
        return
    if question.space is not None:
        card, area = area.left(116, 14)
        space_face(sheet, card, state.edition, question.space)
        sheet.target(card, "This space", look)
    elif state.over:
        crown, area = area.left(116, 14)
        sheet.picture(crown.middle(96), "crown", theme.accent)
    if replies:
        row, area = area.bottom(TARGET + 4, 3)
        _replies(sheet, row, replies, has_main=bool(question.obvious or state.over or game.offers_roll))
    for label, picture, action in corner:
        key, area = area.right(TARGET + 2)
        sheet.stacked_key(key.top(TARGET + 4)[0], label, picture, action)
    _lines(sheet, area, game, tight=bool(replies))


def _replies(sheet: Sheet, row: Rect, replies: list[PromptKey], has_main: bool) -> None:
    shares = [1.5 if has_main else 1] + [1] * (len(replies) - 1)
    for index, (cell, reply) in enumerate(zip(row.columns(shares), replies, strict=True)):
        is_main = has_main and not index
        style: Style = "main" if is_main else "plain"
        size = sizes.TITLE if is_main else sizes.LABEL
        sheet.key(
            cell,
            reply.label,
            reply.action,
            style,
            why_not=reply.why_not,
            picture=reply.picture if cell.w > 110 else "",
            size=size,
        )


def _lines(sheet: Sheet, area: Rect, game: GameSnapshot, tight: bool) -> None:
    """Each line gets the height that it needs, and the news takes whatever is over."""
    question, theme = game.prompt, sheet.theme
    news, instructions = (game.news.brief, sentences(game.news.instructions)) if game.news else ("", "")
    call, detail = question.call, question.detail
    if tight and (instructions or call):
        detail = ""
    if tight and instructions and call:
        news = ""
    lines = [
        _Line(news, size=sizes.SMALL, height=20, colour=theme.quiet, is_elastic=True),
        _Line(instructions, size=sizes.SMALL, height=21, colour=theme.gain, bold=True, is_elastic=True),
        _Line(question.title, size=sizes.HEADLINE, height=36, colour=theme.text, bold=True),
        _Line(
            call,
            size=sizes.LABEL if tight else sizes.TITLE,
            height=24 if tight else 31,
            colour=theme.accent,
            bold=True,
        ),
        _Line(detail, size=sizes.BODY, height=22, colour=theme.quiet),
    ]
    lines = [line for line in lines if line.text]
    heights = [line.height for line in lines]
    for index, line in enumerate(lines):
        needs_two_rows = line.size < sizes.LABEL and width(line.text, sizes.FINE, line.bold) > area.w
        if needs_two_rows and area.h - sum(heights) >= 15:
            heights[index] = 36
    spare = min(8.0, (area.h - sum(heights)) / len(lines))
    block = area.middle(area.w, sum(heights) + spare * (len(lines) - 1))
    for row, line in zip(block.rows(heights, spare), lines, strict=True):
        sheet.text(row, line.text, line.size, line.colour, line.bold, elastic=line.is_elastic)


def _deal(sheet: Sheet, area: Rect, state: State) -> None:
    edition = state.edition
    title, hands = area.top(24, 0)
    if edition.words.marker:
        take = f"Take these deeds, and put a {edition.words.marker} on each space"
    elif state.options.quick:
        take = "Take these deeds, which you have paid for"
    else:
        take = "Take these deeds"
    text = f"{take}. Then {state.name(state.roller)} rolls!"
    sheet.text(title, text, sizes.LABEL, sheet.theme.accent, True)
    for seat, column in enumerate(hands.columns(len(state.players), 12)):
        name, column = column.top(22, 0)
        named_pawn(sheet, name, seat, state.name(seat), sizes.BODY)
        deeds = state.deeds_of(seat)
        columns = max(math.ceil(len(deeds) / (column.h // 18)), 2 if len(deeds) > 4 else 1)
        rows = max(math.ceil(len(deeds) / columns), 2)
        cells = [cell for part in column.columns(columns) for cell in part.rows(rows, 0)]
        for position, cell in zip(deeds, cells, strict=False):
            chip, label = cell.left(14)
            sheet.box(chip.middle(14), edition.group_at(position).colour, radius=3)
            sheet.text(label, edition.names[position], sizes.BODY)
