"""How a player is shown: their token, with their name."""

from collections.abc import Callable, Iterable
from functools import partial

from companion.editions.model import Style
from companion.game.state import BANK, POT, State
from companion.language.phrases import tr
from ui.look.geometry import Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.lettering import width
from ui.table.toolkit.primitives import Align
from ui.table.toolkit.sheet import Action, Mark, Sheet, chosen
from ui.table.widgets.tokens import pawn


def named_pawn(
    sheet: Sheet, rect: Rect, seat: int, text: str, size: int = sizes.LABEL, colour: str | None = None
) -> None:
    mark, rest = rect.left(min(rect.h, 28 if size > sizes.BODY else 22), 5)
    pawn(sheet, mark, seat)
    sheet.text(rest, text, size, colour, bold=True)


def mark_of(sheet: Sheet, seat: int) -> Mark:
    """A player's token, for a key."""
    return lambda rect: pawn(sheet, rect, seat)


def player_key(
    sheet: Sheet,
    rect: Rect,
    seat: int,
    label: str,
    action: Action,
    style: Style = "plain",
    why_not: str | None = None,
    name: str = "",
    sub: str = "",
) -> None:
    mark, size = mark_of(sheet, seat), sizes.TITLE if rect.h > 80 else sizes.LABEL
    sheet.key(rect, label, action, style, why_not=why_not, mark=mark, name=name, sub=sub, size=size)


def pick_player(
    sheet: Sheet, row: Rect, names: Iterable[tuple[int, str]], picked: object, pick: Callable[[int], object]
) -> None:
    for (seat, name), cell in row.across(list(names)):
        player_key(sheet, cell, seat, name, partial(pick, seat), chosen(seat == picked))


def calling_on(sheet: Sheet, panel: Rect, seat: int | None, call: str, hint: str) -> None:
    """A panel that asks one player to do something. With no seat, it is done."""
    sheet.panel(panel)
    mark, headline, note = panel.inset(24, 16).rows((3, 3, 2))
    if seat is None:
        sheet.picture(mark.inset(8), "tick", sheet.theme.gain)
    else:
        pawn(sheet, mark.inset(8), seat)
    sheet.label(headline, call, sizes.FIGURE)
    sheet.note(note, hint, sizes.LABEL, "centre")


def players_in(state: State) -> list[tuple[int, str]]:
    return [(seat, state.name(seat)) for seat in state.seats_in]


def cash_text(state: State, seat: int, is_rough: bool = False) -> str:
    player, edition = state.players[seat], state.edition
    if player.out:
        return tr("of the game|Out")
    return edition.rough_figure(player.cash) if is_rough else edition.figure(player.cash)


def cash_figure(
    sheet: Sheet,
    rect: Rect,
    state: State,
    seat: int,
    size: int,
    ink: str | None = None,
    align: Align = "left",
) -> None:
    """A seat's cash, which is also where its coins fly from and to."""
    full, rough = cash_text(state, seat), cash_text(state, seat, is_rough=True)
    sheet.figures[seat] = sheet.figure(rect, full, rough, size, ink, align)
    sheet.purses[seat] = rect


def cash_strip(sheet: Sheet, rect: Rect, state: State) -> None:
    """Everyone's cash, along the top of every screen but the table."""
    is_wide = rect.columns(len(state.players))[0].w > 170
    # Names go over the figures when they cannot go beside them, and that takes some of the margin.
    for seat, cell in enumerate((rect if is_wide else rect.inset(0, -3)).columns(len(state.players))):
        sheet.box(cell, radius=8)
        text, size = cash_text(state, seat), sizes.TITLE if is_wide else sizes.BODY
        inner = cell.inset(6, 1)
        if is_wide:
            # Kept together, or a figure would stand nearer to the next player's name than to its own.
            room = min(cell.w - 70, width(text, size, True) + 2)
            pair = min(inner.w, room + width(state.name(seat), sizes.SMALL, True) + 40)
            figure, name = inner.middle(pair, inner.h).right(room, 3)
        else:
            name, figure = inner.rows((16, 20), 0)
        label = state.name(seat) if cell.w > 80 else ""
        named_pawn(sheet, name, seat, label, sizes.SMALL if is_wide else sizes.FINE)
        cash_figure(sheet, figure, state, seat, size, align="right" if is_wide else "left")
    sheet.purses[BANK] = sheet.purses[POT] = rect._replace(y=rect.y + 200)
