"""What a command would do, for a screen to show before it is given. The referee does the sums."""

from msgspec import Struct

from companion.game.commands import Command
from companion.game.state import State
from companion.refusal import Refusal
from companion.rules.decision import NeedsDice
from companion.rules.referee import decide, rules_of


class Preview(Struct, frozen=True):
    before: State
    after: State
    why_not: str | None = None
    needs_dice: bool = False

    def gain(self, seat: int) -> int:
        return self.after.players[seat].cash - self.before.players[seat].cash


def preview(state: State, command: Command) -> Preview:
    try:
        return Preview(state, decide(state, command)[1])
    except NeedsDice:
        return Preview(state, state, needs_dice=True)
    except Refusal as refusal:
        return Preview(state, state, str(refusal))


def rent_now(state: State, position: int) -> str:
    """The line of the Title Deed that applies."""
    lines = rules_of(state.edition).rent_lines(state, position)
    return next((f"Rent {line.rent}" for line in lines if line.applies), "Mortgaged")
