"""One player's deeds, by colour. The one that is unfolded shows its rents, and its owner's keys."""

from msgspec import Struct

from companion.dialogs.deeds import Colour, deed_keys
from companion.dialogs.parts import Key
from companion.game.state import Deed
from companion.table.game_view import GameView
from companion.words.rents import RentRow, rent_now, rent_rows


class DeedRow(Struct, frozen=True):
    """One deed."""

    position: int
    deed: Deed
    rent: str
    rents: tuple[RentRow, ...]
    keys: tuple[Key, ...]


def deed_rows(view: GameView, colour: Colour, unfolded: int | None) -> tuple[DeedRow, ...]:
    return tuple(_row(view, deed, deed == unfolded) for deed in colour.deeds)


def _row(view: GameView, space: int, is_open: bool) -> DeedRow:
    state, deed = view.state, view.state.deeds[space]
    keys = deed_keys(view, space) if is_open and deed.owner == view.seat and not state.over else ()
    return DeedRow(space, deed, rent_now(state, space), rent_rows(state, space) if is_open else (), keys)
