"""The board on the table: the ring, with the space or the card in hand in its middle."""

from companion.game.state import POT
from companion.table.snapshot import GameSnapshot
from companion.views.asked import ToOwnUp
from ui.look.geometry import Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.lettering import width
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.board_ring import game_ring
from ui.table.widgets.card_pictures import card_face
from ui.table.widgets.prompt import shows_deal
from ui.table.widgets.spaces import space_face

CARD_WIDTH, CARD_HEIGHT = 108, 112
SMALL_RING, SMALL_CARD = 230, 100
POT_HEIGHT = 22


def table_board(sheet: Sheet, square: Rect, game: GameSnapshot) -> None:
    state, here = game.state, game.asked.space
    has_pot = state.pot or game.has_pot
    is_small = square.w < SMALL_RING
    wide, tall = (SMALL_CARD, SMALL_CARD - 4) if is_small else (CARD_WIDTH, CARD_HEIGHT)
    card = square.middle(wide, tall + (POT_HEIGHT if has_pot else 0))
    if has_pot:
        pot, card = card.bottom(POT_HEIGHT - 1, 1)
        _pot(sheet, pot, game)
    lit = [space for each in game.news.so_far.to_do for space in each.spaces] if game.news else []
    if game.news and game.news.card and not isinstance(game.asked, ToOwnUp):
        card_face(sheet, card, state.edition, game.news.card)
        if not lit and state.mover is not None and state.options.dice:
            lit = [state.players[state.mover].position]
    elif here is not None:
        space_face(sheet, card, state.edition, here)
    game_ring(sheet, square, state, lit if here is None else [*lit, here], shows_deal(game))


def _pot(sheet: Sheet, rect: Rect, game: GameSnapshot) -> None:
    state = game.state
    figure = state.edition.figure(state.pot)
    icon, amount = rect.middle(min(rect.w, 28 + width(figure, sizes.LABEL, True)), rect.h).left(22, 4)
    sheet.picture(icon, "chest", sheet.theme.accent)
    sheet.text(amount, figure, sizes.LABEL, bold=True)
    sheet.purses[POT] = rect
