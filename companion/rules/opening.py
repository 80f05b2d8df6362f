"""Seating the players and dealing the deeds."""

from random import Random

from companion.editions.model import Edition
from companion.game.events import TurnGiven
from companion.game.opening import NewGame, Opening
from companion.game.state import State
from companion.refusal import Refusal
from companion.rules.common.money import seed_pot
from companion.rules.common.options import check_options
from companion.rules.decision import Decision
from companion.rules.referee import rules_of
from companion.text.names import player_name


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
    decision = Decision(rules_of(edition), seat_players(edition, new))
    decision.require_in(new.starter)
    decision.emit(TurnGiven(new.starter))
    seed_pot(decision)
    for seat, hand in enumerate(_shuffled_hands(decision, chance) if new.hands is None else new.hands):
        decision.require_in(seat)
        for space in sorted(hand):
            if decision.state.deeds[decision.require_deed(space)].owner is not None:
                raise Refusal(f"{edition.names[space]} was dealt twice")
            decision.rules.check_owner(decision.state, space, seat)
            decision.rules.deal(decision, seat, space)
    return Opening(
        edition, new.options, tuple(p.name for p in decision.state.players), tuple(decision.events)
    )


def _shuffled_hands(decision: Decision, chance: Random) -> tuple[tuple[int, ...], ...]:
    size = decision.rules.hand_size(decision.state) if decision.state.options.deal else 0
    deck = chance.sample(decision.edition.deeds, len(decision.edition.deeds))
    return tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in decision.state.seats_in)
