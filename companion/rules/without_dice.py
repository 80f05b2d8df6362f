"""Play without dice. Someone picks a space, and the visitor's one tap lands, owes and pays."""

from msgspec import Struct

from companion.game.commands import ClaimRent, Command, Land, Pay, Together
from companion.game.history import History
from companion.refusal import Refusal
from companion.rules.actions import why_not


class Visit(Struct, frozen=True):
    """Without dice: someone has landed here."""

    space: int
    dice: int | None = None


def visit_command(history: History, visit: Visit, seat: int, pays: bool = True) -> Command:
    state, land = history.state, Land(seat, visit.space, visit.dice)
    owner = state.deeds[visit.space].owner
    if owner == seat:
        raise Refusal(f"{state.edition.names[visit.space]} is {state.name(seat)}’s own")
    steps: tuple[Command, ...] = (land,)
    then: list[Command] = [] if owner is None else [ClaimRent(owner)]
    for step in [*then, Pay(seat)] if pays else then:
        if why_not(history, Together((*steps, step))) is None:
            steps = (*steps, step)
    return Together(steps) if len(steps) > 1 else land
