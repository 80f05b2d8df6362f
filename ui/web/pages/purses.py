"""Everyone's cash."""

from msgspec import Struct

from companion.game.state import Player
from companion.table.game_view import GameView


class Purse(Struct, frozen=True):
    """How one player stands. A macro words it, and so does that once for all the pages."""

    seat: int
    player: Player
    change: int  # by the last action
    is_lit: bool


def purses(view: GameView) -> tuple[Purse, ...]:
    return tuple(
        Purse(seat, player, view.news.so_far.change(seat) if view.news else 0, seat in view.asked.waits_for)
        for seat, player in enumerate(view.state.players)
    )
