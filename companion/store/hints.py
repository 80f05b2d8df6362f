"""Which hint is due. Each is shown the first time that its thing happens, until the family has done it."""

from typing import Literal

from companion.game.questions import awaits_roll
from companion.game.state import State

Hint = Literal["roll", "undo", "claim", "pay", "card"]


def hints_that_fit(state: State) -> tuple[Hint, ...]:
    if state.over or not state.options.dice:
        return ()
    if any(state.rent_mode(claim.payee) != "strict" for claim in state.claims):
        return ("claim",)
    if state.charges:
        return ("pay",)
    if state.card and not state.face_up:
        return ("card",)
    return ("roll", "undo") if awaits_roll(state) else ()
