"""The middle of the table: what just happened, and the one open question."""

from collections.abc import Sequence

from msgspec import Struct

from companion.game.state import State
from companion.table.snapshot import GameSnapshot
from companion.views.wording import sentences
from ui.touch.toolkit.geometry import TARGET, Rect
from ui.touch.toolkit.lettering import width
from ui.touch.toolkit.sheet import Action, Sheet, Style
from ui.touch.widgets.players import named_pawn
from ui.touch.widgets.spaces import space_face


class PromptKey(Struct, frozen=True):
    label: str
    action: Action
    why_not: str | None = None
    picture: str = ""


def prompt(
    sheet: Sheet,
    rect: Rect,
    game: GameSnapshot,
    replies: list[PromptKey],
    corner: Sequence[tuple[str, str, Action]],
    look: Action,
) -> None:
    state, question, theme = game.history.state, game.question, sheet.theme
    sheet.box(rect, radius=12)
    area = rect.inset(10, 8)
    is_opening = game.history.length == 0 and state.waiting == "roll" and game.visited is None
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
        _replies(sheet, row, replies, has_main=bool(question.obvious or state.over or game.waiting_roll))
    for label, picture, action in corner:
        key, area = area.right(TARGET + 2)
        sheet.stacked_key(key.top(TARGET + 4)[0], label, picture, action)
    _lines(sheet, area, game, tight=bool(replies))


def _replies(sheet: Sheet, row: Rect, replies: list[PromptKey], has_main: bool) -> None:
    shares = [1.5 if has_main else 1] + [1] * (len(replies) - 1)
    for index, (cell, reply) in enumerate(zip(row.columns(shares), replies, strict=True)):
        is_main = has_main and not index
        style: Style = "main" if is_main else "plain"
        size = 24 if is_main else 19
        sheet.key(
            cell,
            reply.label,
            reply.action,
            style,
            why_not=reply.why_not,
            picture=reply.picture * (cell.w > 110),
            size=size,
        )


def _lines(sheet: Sheet, area: Rect, game: GameSnapshot, tight: bool) -> None:
    """Each line gets the height that it needs, and the news takes whatever is over."""
    question, theme = game.question, sheet.theme
    news, instructions = (game.news.text, sentences(game.news.instructions)) if game.news else ("", "")
    news = news.removesuffix(question.title).rstrip()
    call, detail = question.call, question.detail
    if tight and (instructions or call):
        detail = ""
    if tight and instructions and call:
        news = ""
    lines = [
        (news, 16, 20, theme.quiet, False),
        (instructions, 17, 21, theme.gain, True),
        (question.title, 30, 36, theme.text, True),
        (call, 20 if tight else 26, 24 if tight else 31, theme.accent, True),
        (detail, 18, 22, theme.quiet, False),
    ]
    lines = [line for line in lines if line[0]]
    heights = [float(line[2]) for line in lines]
    for index, (text, size, _, _, bold) in enumerate(lines):
        if size < 20 and width(text, 15, bold) > area.w and area.h - sum(heights) >= 15:
            heights[index] = 36
    spare = min(8.0, (area.h - sum(heights)) / len(lines))
    block = area.middle(area.w, sum(heights) + spare * (len(lines) - 1))
    for row, (text, size, _, colour, bold) in zip(block.rows(heights, spare), lines, strict=True):
        sheet.text(row, text, size, colour, bold, elastic=text in (news, instructions))


def _deal(sheet: Sheet, area: Rect, state: State) -> None:
    edition = state.edition
    title, hands = area.top(24, 0)
    marker = f", and put a {edition.words.marker} on each space" if edition.words.marker else ""
    paid = ", which you have paid for" * state.options.quick
    text = f"Take these deeds{marker}{paid}. Then {state.name(state.roller)} rolls!"
    sheet.text(title, text, 21, sheet.theme.accent, True)
    for seat, column in enumerate(hands.columns(len(state.players), 12)):
        name, column = column.top(22, 0)
        named_pawn(sheet, name, seat, state.name(seat), 18)
        deeds = state.deeds_of(seat)
        columns = max(-(-len(deeds) // int(column.h // 18)), 1 + (len(deeds) > 4))
        rows = max(-(-len(deeds) // columns), 2)
        cells = [cell for part in column.columns(columns) for cell in part.rows(rows, 0)]
        for position, cell in zip(deeds, cells, strict=False):
            chip, label = cell.left(14)
            sheet.box(chip.middle(14), edition.group_at(position).colour, radius=3)
            sheet.text(label, edition.names[position], 18)
