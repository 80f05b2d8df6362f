"""One action, as the referee works it out."""

from typing import TYPE_CHECKING

from msgspec import Struct, field

from companion.editions.model import Edition
from companion.game.events import Event
from companion.game.history import History
from companion.game.state import State
from companion.rules.fouls import Foul, Why

if TYPE_CHECKING:
    from companion.rules.rule_set import RuleSet


class Decision(Struct):
    """The events of one action so far, and the state that they lead to.

    A foul throws the whole decision away, so a rule may refuse at any point.
    """

    rules: "RuleSet"
    state: State
    events: list[Event] = field(default_factory=list)
    past: History | None = None  # only for a command that names a line of the ledger

    @property
    def edition(self) -> Edition:
        return self.state.edition

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = event.apply(self.state)

    def require_in(self, seat: int) -> None:
        if not 0 <= seat < len(self.state.players):
            raise Foul(Why.NO_SUCH_SEAT, self.state)
        if self.state.players[seat].out:
            raise Foul(Why.PLAYER_IS_OUT, self.state, who=seat)

    def require_space(self, position: int | None) -> int:
        size = len(self.edition.spaces)
        if position is None or not 0 <= position < size:
            raise Foul(Why.NO_SUCH_SPACE, self.state, most=size - 1)
        return position

    def require_deed(self, position: int | None) -> int:
        position = self.require_space(position)
        if not self.edition.spaces[position].is_deed:
            raise Foul(Why.CANNOT_BE_OWNED, self.state, space=position)
        return position

    def require_owner(self, position: int) -> int:
        owner = self.state.deeds[self.require_deed(position)].owner
        if owner is None:
            raise Foul(Why.NOT_OWNED, self.state, space=position)
        return owner

    def require_unbuilt(self, position: int) -> None:
        if self.state.is_built_on(position):
            raise Foul(Why.SELL_BUILDINGS_FIRST, self.state, space=position)
