"""What a command would do, for a screen to show before it is given. The referee does the sums."""

from msgspec import Struct

from companion.game.commands import Command
from companion.game.state import State
from companion.refusal import Refusal
from companion.rules.fouls import needs_dice
from companion.rules.referee import decide
from companion.views.refusals import reason_for


class Preview(Struct, frozen=True):
    """The state before and after a command, or why there is no after."""

    before: State
    after: State
    why_not: str | None = None
    needs_dice: bool = False

    def gain(self, seat: int) -> int:
        return self.after.players[seat].cash - self.before.players[seat].cash


def preview(state: State, command: Command) -> Preview:
    try:
        return Preview(state, decide(state, command)[1])
    except Refusal as refusal:
        if needs_dice(refusal):
            return Preview(state, state, needs_dice=True)
        return Preview(state, state, reason_for(refusal))
