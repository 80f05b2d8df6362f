"""What a family changes in a running game: who plays, the rules, and when it ends."""

from msgspec.structs import replace

from companion.game.events.fact import Fact, swapped, with_player
from companion.game.state import LastRound, OptionValue, Player, State


class PlayerJoined(Fact, frozen=True, tag="player-joined"):
    """A player is on the start with nothing: in a new last seat, or back in their own."""

    seat: int
    name: str

    def apply(self, state: State) -> State:
        rent = state.players[self.seat].rent if self.seat < len(state.players) else None
        player = Player(self.name, 0, rent=rent, off_board=state.options.start == "off-board")
        return replace(state, players=swapped(state.players, self.seat, player))


class AwayChanged(Fact, frozen=True, tag="away"):
    """A player stepped away, or came back."""

    seat: int
    away: bool

    def apply(self, state: State) -> State:
        return with_player(state, self.seat, away=self.away)


class OptionChanged(Fact, frozen=True, tag="option"):
    """An option has a new value."""

    name: str
    value: OptionValue

    def apply(self, state: State) -> State:
        return replace(state, options=replace(state.options, **{self.name: self.value}))


class ClockSet(Fact, frozen=True, tag="clock-set"):
    """The game lasts so many minutes, counted from so many seconds of play. With None it has no clock."""

    minutes: int | None
    counted_from: int

    def apply(self, state: State) -> State:
        options = replace(state.options, minutes=self.minutes)
        return replace(state, options=options, clock_from=self.counted_from, time_up=False)


class LastRoundCalled(Fact, frozen=True, tag="last-round"):
    """The round that is under way is the last, or no longer is."""

    on: bool
    reached: int | None = None  # the last seat to have had its turn in it

    def apply(self, state: State) -> State:
        return replace(state, last_round=LastRound(self.reached) if self.on else None)
