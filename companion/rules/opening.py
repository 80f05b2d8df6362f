"""Seating the players and dealing the deeds."""

from random import Random

from msgspec.structs import replace

from companion.editions.model import Edition
from companion.game.events import DeedMoved, RentModeSet, TurnGiven
from companion.game.fouls import Foul, Why
from companion.game.history import History
from companion.game.opening import NewGame, Opening
from companion.game.state import Options, State
from companion.rules.common.decks import shuffle_piles
from companion.rules.common.money import seed_pot
from companion.rules.common.options import check_options
from companion.rules.referee import rules_of
from companion.rules.rule_set import Decision
from companion.text.names import player_name


def seat_players(edition: Edition, new: NewGame) -> State:
    """The game before anything is dealt."""
    if not edition.min_players <= len(new.names) <= edition.max_players:
        state = State.fresh(edition, new.options, ())
        raise Foul(Why.PLAYER_COUNT, state, least=edition.min_players, most=edition.max_players)
    names: tuple[str, ...] = ()
    for text in new.names:
        names += (player_name(text, names, edition.words.pot),)
    state = State.fresh(edition, new.options, names)
    check_options(state, rules_of(edition).options)
    if new.options.cards == "app" and not edition.decks:
        raise Foul(Why.NO_DECKS, state)
    return state


def open_game(edition: Edition, new: NewGame, chance: Random) -> Opening:
    decision = Decision(rules_of(edition), seat_players(edition, new))
    decision.require_in(new.starter)
    decision.emit(TurnGiven(new.starter))
    seed_pot(decision)
    for seat, hand in enumerate(_shuffled_hands(decision, chance) if new.hands is None else new.hands):
        decision.require_in(seat)
        for space in sorted(hand):
            if decision.state.deeds[decision.require_deed(space)].owner is not None:
                raise Foul(Why.DEALT_TWICE, decision.state, space=space)
            decision.rules.check_owner(decision.state, space, seat)
            decision.rules.deal(decision, seat, space)
    # After the deal, so that a seed deals the same whoever draws the cards.
    if new.options.cards == "app":
        shuffle_piles(decision, new.piles, chance)
    elif new.piles is not None:
        raise Foul(Why.BAD_SHUFFLE, decision.state)
    if new.young is not None:
        decision.require_in(new.young)
        decision.emit(RentModeSet(new.young, "auto"))
    return Opening(edition, new.options, decision.state.names, tuple(decision.events))


def _shuffled_hands(decision: Decision, chance: Random) -> tuple[tuple[int, ...], ...]:
    size = decision.rules.hand_size(decision.state) if decision.state.options.deal else 0
    deck = chance.sample(decision.edition.deeds, len(decision.edition.deeds))
    return tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in decision.state.seats_in)


def hand_size(edition: Edition, options: Options) -> int:
    """How many deeds each of the fewest players would be dealt."""
    return rules_of(edition).hand_size(State.fresh(edition, options, ("",) * edition.min_players))


def with_deed_dealt(seated: State, space: int, seat: int | None) -> State:
    """A real deal that is being recorded, with one more deed given out or, with no seat, taken back."""
    rules_of(seated.edition).check_owner(seated, space, seat)
    return DeedMoved(space, seat).apply(seated)


def for_another_game(options: Options) -> Options:
    """The options without a seed or a skipped deal. Those are for one game, and would spoil the next."""
    return replace(options, seed=None, deal=True)


def young_banker(start: State) -> int | None:
    """The seat that began a game as its young banker."""
    return next((seat for seat, player in enumerate(start.players) if player.rent), None)


def rematch_of(history: History) -> NewGame:
    """The same game, players and options, with a fresh deal."""
    state = history.state
    options = for_another_game(replace(state.options, minutes=history.start.options.minutes))
    young = young_banker(history.start)
    return NewGame(state.edition.id, state.names, options, history.start.turn, young=young)


def fair_stake(state: State) -> int:
    """What to give someone who joins late: as much as the poorest player is worth."""
    return min(rules_of(state.edition).worth(state, seat) for seat in state.seats_in)
