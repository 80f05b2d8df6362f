"""What every rule works with: the action being decided, and the game's own answers."""

from typing import TYPE_CHECKING

from msgspec import Struct, field

from companion.editions.model import Edition
from companion.game.events import Event
from companion.game.state import State
from companion.refusal import Refusal

if TYPE_CHECKING:
    from companion.rules.rule_set import RuleSet


class NeedsDice(Refusal):
    """The same command would do, with the total of a roll added to it."""


class Decision(Struct):
    """One action being worked out. A refusal throws it away, so rules may refuse at any point."""

    rules: "RuleSet"
    state: State
    events: list[Event] = field(default_factory=list)

    @property
    def edition(self) -> Edition:
        return self.state.edition

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = event.apply(self.state)

    def require_in(self, seat: int) -> None:
        if not 0 <= seat < len(self.state.players):
            raise Refusal("Nobody sits there")
        if self.state.players[seat].out:
            raise Refusal(f"{self.state.name(seat)} is out of the game")

    def require_space(self, position: int | None) -> int:
        size = len(self.edition.spaces)
        if position is None or not 0 <= position < size:
            raise Refusal(f"The board's spaces go from 0 to {size - 1}")
        return position

    def require_deed(self, position: int | None) -> int:
        position = self.require_space(position)
        if not self.edition.spaces[position].is_deed:
            raise Refusal(f"Nobody can own {self.edition.names[position]}")
        return position

    def require_owner(self, position: int) -> int:
        owner = self.state.deeds[self.require_deed(position)].owner
        if owner is None:
            raise Refusal(f"Nobody owns {self.edition.names[position]}")
        return owner

    def require_unbuilt(self, position: int) -> None:
        if self.state.is_built_on(position):
            raise Refusal(f"Sell the buildings on the {self.edition.group_at(position).plural} first")
