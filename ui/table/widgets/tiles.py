"""A player's tile on the table: token, cash, deeds and the claim key."""

from companion.dialogs.landings import own_up_key
from companion.editions.model import Edition, Style
from companion.language.phrases import tr
from companion.table.snapshot import GameSnapshot
from companion.views.asked import ToBid, ToOwnUp
from companion.views.pictures import building_picture
from companion.words.wording import signed
from ui.look.geometry import TARGET, THIN_RING, Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.lettering import width
from ui.table.toolkit.regions import region
from ui.table.toolkit.sheet import Action, Sheet
from ui.table.widgets.money import heap
from ui.table.widgets.players import cash_figure
from ui.table.widgets.tokens import pawn, seat_colour

NARROW = 105  # a tile of seven or eight has room for the name alone
LEAST_FOR_A_NAME = 28
SMALL_FORTUNE = 60  # a game that starts with no more has a heap beside each figure


def tile(
    sheet: Sheet,
    rect: Rect,
    game: GameSnapshot,
    seat: int,
    claim: Action,
    touch: Action,
    come_back: Action,
    has_phone: bool = False,
) -> None:
    state = game.state
    player, edition = state.players[seat], state.edition
    sheet.panel(rect)
    if seat in game.asked.waits_for:
        sheet.box(rect, seat_colour(sheet, seat), radius=12, ring=4)
    key, face = rect.inset(6, 5).bottom(TARGET, 3)
    chips, rest = face.bottom(8, 1)
    _token_and_cash(sheet, rest, game, seat, has_phone)
    if player.out:
        return
    deeds = tuple((position, state.deeds[position].mortgaged) for position in state.deeds_of(seat))
    _chips(sheet, chips.inset(2, 0), edition, deeds, game.markers_left(seat) or 0)
    asked, is_owed = game.asked, any(debt.payee == seat for debt in game.to_shout_for)
    if isinstance(asked, ToOwnUp):
        if own_up := own_up_key(game, seat):
            ink, lines = sheet.face(key, "main"), [*filter(None, (own_up.label, own_up.short_sub))]
            for line, row in zip(lines, key.inset(4, 2).rows(len(lines), 0), strict=True):
                sheet.label(row, line, sizes.LABEL, ink)
            sheet.target(rect, f"{player.name} landed", touch)
        return
    if player.away:
        sheet.key(key, tr("I’m back"), come_back, name=f"{player.name} is back", picture="hand")
    elif isinstance(asked, ToBid) and not is_owed:
        name = f"{player.name} bids"
        if asked.top_bid and asked.top_bid.seat == seat:
            sheet.key(key, edition.figure(asked.top_bid.price), claim, "chosen", picture="tick", name=name)
        else:
            sheet.key(key, edition.figure(asked.next_price), claim, picture="gavel", name=name)
    else:
        style: Style = "main" if is_owed else "plain"
        sheet.key(key, edition.words.shout, claim, style, name=f"{player.name} claims", picture="shout")
    sheet.target(face, f"{player.name}’s deeds", touch)


def _token_and_cash(sheet: Sheet, area: Rect, game: GameSnapshot, seat: int, has_phone: bool) -> None:
    state, theme = game.state, sheet.theme
    player, edition = state.players[seat], state.edition
    if area.w > 160:
        token, words = area.left(58, 6)
        name, cash = words.top(20, 0)
    else:
        name, cash = area.top(28, 0)
        token, name = name.left(28 if area.w > NARROW else 22, 3)
    square = pawn(sheet, token, seat)
    if game.offer_to(seat) is not None:
        sheet.picture(square.inset(-2), "circle", theme.accent)
        sheet.picture(square.inset(square.w * 0.18), "swap", theme.on_accent)
    elif player.in_jail:
        badge = square.bottom(square.h * 0.55)[0].right(square.h * 0.55)[0]
        sheet.box(badge, theme.panel, radius=3)
        sheet.picture(badge, "bars", theme.loss)
    if area.w > NARROW:
        name = _badges(sheet, name, game, seat, has_phone)
    elif game.moves.can_build(seat):
        door, name = name.right(12, 1)
        sheet.picture(door, building_picture(edition, 1), theme.gain)
    elif has_phone:
        door, name = name.right(12, 1)
        sheet.picture(door.middle(16), "phone", theme.quiet)
    sheet.text(name, player.name, sizes.BODY, bold=True, elastic=True)
    if edition.cash_for(len(state.players)) <= SMALL_FORTUNE and not player.out and player.cash < 1000:
        cash, pile = cash.left(52 if player.cash < 100 else 72, 2)
        pile = pile.left(min(pile.w, 100))[0]
        heap(sheet, pile.middle(pile.w, min(pile.h - 2, 44)), player.cash)
    size = sizes.CASH if cash.h > 36 else sizes.HEADLINE
    cash_figure(sheet, cash, state, seat, size, theme.quiet if player.out or player.away else None)


def _badges(sheet: Sheet, row: Rect, game: GameSnapshot, seat: int, has_phone: bool) -> Rect:
    """Beside a name: the way to the deeds, jail cards, and the last change of cash. Returns the room left."""
    state, theme = game.state, sheet.theme
    player = state.players[seat]
    change = game.news.so_far.change(seat) if game.news else 0
    if not player.out and (row.w > 90 or not change):
        door, row = row.right(20 if row.w > 100 else 12, 3)
        if game.moves.can_build(seat):
            sheet.picture(door, building_picture(state.edition, 1), theme.gain)
        elif has_phone:
            sheet.picture(door.middle(18), "phone", theme.quiet)
        else:
            sheet.picture(door.middle(12), "after", theme.quiet)
    for _ in range(min(player.jail_cards, 2)):
        icon, row = row.right(19, 1)
        sheet.picture(icon, "key", theme.accent)
    if change:
        text = signed(state.edition, change, is_rough=abs(change) >= 10_000)
        least, most = (width(text, size, True) + 2 for size in (sizes.FINE, sizes.BODY))
        if least + LEAST_FOR_A_NAME <= row.w:  # an amount is shown whole or not at all
            corner, row = row.right(max(least, min(row.w * 0.6, most)), 3)
            sheet.text(corner, text, sizes.BODY, theme.gain if change > 0 else theme.loss, True, "right")
    return row


@region
def _chips(
    sheet: Sheet, row: Rect, edition: Edition, deeds: tuple[tuple[int, bool], ...], markers: int
) -> None:
    """A chip for each deed, and a dot for each marker that is left."""
    step = min(15.0, (row.w + 1) / max(1, len(deeds) + markers))
    for count in range(len(deeds), len(deeds) + markers):
        sheet.picture(row._replace(x=row.x + count * step, w=step - 2).middle(6), "circle", sheet.theme.quiet)
    by_group = sorted(deeds, key=lambda deed: edition.group_mates(deed[0]))
    for count, (position, is_mortgaged) in enumerate(by_group):
        chip = row._replace(x=row.x + count * step, w=step - (2 if step > 8 else 1))
        sheet.box(chip, edition.group_at(position).colour, 3, THIN_RING if is_mortgaged else 0)
