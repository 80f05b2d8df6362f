"""The middle of the table: what just happened, and the one open question."""

from dataclasses import dataclass

from companion.state import State
from companion.views.view import GameView
from companion.views.wording import sentences
from ui.touch.geometry import TARGET, Rect
from ui.touch.lettering import width
from ui.touch.sheet import Action, Sheet
from ui.touch.widgets.players import named_pawn
from ui.touch.widgets.spaces import space_card


@dataclass(frozen=True)
class Reply:
    label: str
    action: Action
    why_not: str | None = None


def prompt(
    sheet: Sheet, rect: Rect, game: GameView, replies: list[Reply], redo: Action, look: Action
) -> None:
    state, question, theme = game.history.state, game.question, sheet.theme
    sheet.box(rect, radius=12)
    area = rect.inset(10, 8)
    if game.history.length == 0 and not replies and any(deed.owner is not None for deed in state.deeds):
        _deal(sheet, area, state)
        return
    if question.space is not None:
        card, area = area.left(116, 14)
        space_card(sheet, card, state.edition, question.space)
        sheet.target(card, "This space", look)
    elif state.over:
        crown, area = area.left(116, 14)
        sheet.picture(crown.middle(96), "crown", theme.accent)
    if replies:
        row, area = area.bottom(TARGET + 4, 3)
        shares = [1.5] + [1] * (len(replies) - 1)
        for index, (cell, reply) in enumerate(zip(row.columns(shares), replies, strict=True)):
            size = 19 if index else 24
            sheet.key(
                cell,
                reply.label,
                reply.action,
                "plain" if index else "main",
                why_not=reply.why_not,
                size=size,
            )
    if game.history.undone:
        corner, area = area.right(84)
        sheet.key(corner.top(TARGET)[0], "Redo", redo)
    _lines(sheet, area, game, tight=bool(replies))


def _lines(sheet: Sheet, area: Rect, game: GameView, tight: bool) -> None:
    """Each line gets the height that it needs, and the news takes whatever is over."""
    question, theme = game.question, sheet.theme
    news, chores = (game.news.text, sentences(game.news.chores)) if game.news else ("", "")
    news = news.removesuffix(question.title).rstrip()
    call, detail = question.call, question.detail
    if tight and call:
        call, detail = "", call
    if tight and chores:
        detail = ""
    lines = [
        (news, 16, 20, theme.quiet, False),
        (chores, 17, 21, theme.gain, True),
        (question.title, 30, 36, theme.text, True),
        (call, 26, 31, theme.accent, True),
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
        sheet.text(row, text, size, colour, bold)


def _deal(sheet: Sheet, area: Rect, state: State) -> None:
    edition = state.edition
    title, hands = area.top(26, 2)
    marker = f", and put a {edition.words.marker} on each space" if edition.words.marker else ""
    sheet.text(
        title,
        f"Take these deeds{marker}. Then {state.name(state.roller)} rolls!",
        21,
        sheet.theme.accent,
        True,
    )
    for seat, column in enumerate(hands.columns(len(state.players), 12)):
        name, column = column.top(26, 2)
        named_pawn(sheet, name, seat, state.name(seat), 18)
        deeds = state.deeds_of(seat)
        rows = 3 if len(deeds) <= 3 or (column.w > 300 and len(deeds) <= 6) else 5 if len(deeds) > 4 else 4
        cells = [cell for part in column.columns(-(-len(deeds) // rows) or 1) for cell in part.rows(rows, 1)]
        for position, cell in zip(deeds, cells, strict=False):
            chip, label = cell.left(14)
            sheet.box(chip.middle(14), edition.group_at(position).colour, radius=3)
            sheet.text(label, edition.names[position], 18 if rows < 5 else 15)
