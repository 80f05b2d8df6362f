"""Who is playing, how, and whether it is over."""

from msgspec.structs import replace

from companion.game.events.fact import Fact, with_player
from companion.game.state import Ending, State


class Noted(Fact, frozen=True, tag="note"):
    """Why nothing happened, where players would have expected something."""

    text: str

    def apply(self, state: State) -> State:
        return state


class PlayerLeft(Fact, frozen=True, tag="player-left"):
    seat: int

    def apply(self, state: State) -> State:
        return with_player(state, self.seat, out=True, skips=0, adrift=False, in_jail=False, jail_misses=0)


class PlayerRenamed(Fact, frozen=True, tag="renamed"):
    seat: int
    name: str

    def apply(self, state: State) -> State:
        return with_player(state, self.seat, name=self.name)


class DiceSwitched(Fact, frozen=True, tag="dice"):
    on: bool

    def apply(self, state: State) -> State:
        return replace(state, options=replace(state.options, dice=self.on))


class TimeRanOut(Fact, frozen=True, tag="time-up"):
    def apply(self, state: State) -> State:
        return replace(state, time_up=True)


class GameEnded(Fact, frozen=True, tag="game-ended"):
    ending: Ending
    winners: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, ending=self.ending, winners=self.winners)
