"""Seating the players and dealing the deeds."""

from random import Random

from companion.editions.model import Edition, Record
from companion.events import Event, TurnGiven, apply_all
from companion.refusal import Refusal, player_name
from companion.rules.money import seed_pot
from companion.rules.options import check_options
from companion.rules.play import Play
from companion.rules.referee import rules_of
from companion.state import Options, State


class NewGame(Record, frozen=True):
    edition: str
    names: tuple[str, ...]
    options: Options = Options()
    starter: int = 0
    hands: tuple[tuple[int, ...], ...] | None = None  # a real deal, seat by seat


class Opening(Record, frozen=True):
    """A game before its first action: the first thing stored, and as far back as undo goes."""

    edition: Edition
    options: Options
    names: tuple[str, ...]
    events: tuple[Event, ...]

    def state(self) -> State:
        return apply_all(State.fresh(self.edition, self.options, self.names), self.events)


def seat_players(edition: Edition, new: NewGame) -> State:
    """The game before anything is dealt."""
    if not edition.min_players <= len(new.names) <= edition.max_players:
        raise Refusal(f"{edition.name} is for {edition.min_players} to {edition.max_players} players")
    names: tuple[str, ...] = ()
    for text in new.names:
        names += (player_name(text, names, edition.words.pot),)
    check_options(new.options, rules_of(edition).options, edition.name)
    return State.fresh(edition, new.options, names)


def open_game(edition: Edition, new: NewGame, chance: Random) -> Opening:
    play = Play(rules_of(edition), seat_players(edition, new))
    play.require_in(new.starter)
    play.emit(TurnGiven(new.starter))
    seed_pot(play)
    for seat, hand in enumerate(_shuffled_hands(play, chance) if new.hands is None else new.hands):
        play.require_in(seat)
        for space in sorted(hand):
            if play.state.deeds[play.require_deed(space)].owner is not None:
                raise Refusal(f"{edition.names[space]} was dealt twice")
            play.rules.check_owner(play.state, space, seat)
            play.rules.deal(play, seat, space)
    return Opening(edition, new.options, tuple(p.name for p in play.state.players), tuple(play.events))


def _shuffled_hands(play: Play, chance: Random) -> tuple[tuple[int, ...], ...]:
    size = play.rules.hand_size(play.state) if play.state.options.deal else 0
    deck = chance.sample(play.edition.deeds, len(play.edition.deeds))
    return tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in play.state.seats_in)
