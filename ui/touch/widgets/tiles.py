"""A player's tile on the table: cash, whereabouts, deeds and the claim key."""

from companion.game.state import State
from companion.rules.referee import rules_of
from companion.table.snapshot import GameSnapshot
from companion.views.secrets import hinted_claims
from companion.views.wording import signed
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import TARGET, THIN_RING, Rect
from ui.touch.toolkit.lettering import width
from ui.touch.toolkit.sheet import Action, Sheet, Style
from ui.touch.widgets.players import COLOURS, cash_text, named_pawn


def tile(sheet: Sheet, rect: Rect, game: GameSnapshot, seat: int, claim: Action, touch: Action) -> None:
    state, theme = game.history.state, sheet.theme
    player, edition = state.players[seat], state.edition
    sheet.box(rect, radius=12)
    if seat in game.lit_seats:
        sheet.box(rect, COLOURS[seat], radius=12, ring=3)
    key, face = rect.inset(6, 5).bottom(TARGET, 4)
    name, cash, place, chips = face.inset(4 if rect.w > 150 else 1, 0).rows((23, 42, 19, 13), 0)
    sheet.purses[seat] = cash
    if change := game.news.change(seat) if game.news else 0:
        text = signed(edition, change)
        corner, name = name.right(min(name.w * 0.55, width(text, sizes.BODY, True) + 2), 3)
        sheet.text(
            corner, text, sizes.BODY, theme.gain if change > 0 else theme.loss, bold=True, align="right"
        )
    named_pawn(sheet, name, seat, player.name)
    markers = rules_of(edition).markers_left(state, seat)
    if markers is not None and not player.out:
        corner, cash = cash.right(58, 2)
        icon, count = corner.left(26, 3)
        sheet.picture(icon, edition.deed_picture, theme.quiet)
        sheet.text(count, str(markers), sizes.LARGE, theme.quiet, bold=True)
    sheet.figures[seat] = sheet.text(
        cash, cash_text(state, seat), sizes.CASH, theme.quiet if player.out else None, bold=True
    )
    if player.out:
        return
    _place(sheet, place, state, seat)
    _chips(sheet, chips.inset(0, 0.5), state, seat)
    if game.visited is None:
        style: Style = "main" if any(debt.payee == seat for debt in hinted_claims(state)) else "plain"
        picture = "shout" if width(edition.words.claim, sizes.LABEL, True) < key.w - 54 else ""
        sheet.key(
            key,
            edition.words.claim,
            claim,
            style,
            name=f"{player.name} claims",
            size=sizes.LABEL,
            picture=picture,
        )
        sheet.target(face, f"{player.name}’s deeds", touch)
    elif state.deeds[game.visited].owner != seat:
        sheet.text(key.inset(4), "That’s me", sizes.LABEL, sheet.face(key, "main"), bold=True, align="centre")
        sheet.target(rect, f"{player.name} landed", touch)


def _place(sheet: Sheet, row: Rect, state: State, seat: int) -> None:
    player = state.players[seat]
    for _ in range(min(player.jail_cards, 2)):
        icon, row = row.right(19, 1)
        sheet.picture(icon, "key", sheet.theme.accent)
    if player.in_jail:
        icon, row = row.left(15, 4)
        sheet.picture(icon, "bars", sheet.theme.loss)
        sheet.text(row, "In jail", sizes.FINE, sheet.theme.loss, bold=True)
    elif state.options.dice:
        place = state.edition.short_name(player.position)
        sheet.note(row, f"{place}?" if player.adrift else place, sizes.FINE)


def _chips(sheet: Sheet, row: Rect, state: State, seat: int) -> None:
    edition = state.edition
    deeds = sorted(state.deeds_of(seat), key=lambda position: edition.group_mates(position))
    step = min(15.0, (row.w + 1) / max(1, len(deeds)))
    for count, position in enumerate(deeds):
        chip = row._replace(x=row.x + count * step, w=step - (2 if step > 8 else 1))
        sheet.box(
            chip, edition.group_at(position).colour, 3, THIN_RING if state.deeds[position].mortgaged else 0
        )
