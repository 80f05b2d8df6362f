"""Known decks: the ways to play one of their cards, and drawing for the players with `cards=app`."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from companion.editions.decks import checked_decks, in_the_boards_colours
from companion.editions.model import Card, Deck
from companion.game.commands import PlayCard, TakeUpDeck
from companion.game.events import (
    CardClosed,
    CardDrawn,
    CardKept,
    CardTurnedUp,
    DeckChanged,
    Explained,
    PileShuffled,
)
from companion.game.fouls import Foul, Why, needs_dice
from companion.game.state import State
from companion.refusal import Refusal
from companion.rules.common.cards import play_card, ways_to_play
from companion.rules.rule_set import Decision

MOST_DRAWS = 12  # in one action: a family's own deck could lead from card to card for ever


def shuffle_piles(decision: Decision, given: Mapping[str, tuple[int, ...]] | None, chance: Random) -> None:
    """Shuffle each deck, or stack it as given."""
    state = decision.state
    if given is not None and given.keys() != state.edition.decks.keys():
        raise Foul(Why.BAD_SHUFFLE, state)
    for kind, deck in state.edition.decks.items():
        cards = list(range(len(deck.every_card)))
        order = given[kind] if given else tuple(chance.sample(cards, len(cards)))
        if sorted(order) != cards:
            raise Foul(Why.BAD_SHUFFLE, state)
        decision.emit(PileShuffled(kind, order))


def take_up_deck(decision: Decision, command: TakeUpDeck) -> None:
    """If the app draws, it shuffles the new deck. Whoever holds a jail card keeps it."""
    state = decision.state
    ((kind, deck),) = checked_decks(replace(state.edition, decks={command.kind: command.deck})).decks.items()
    held = [kept for kept in state.kept if kept.deck == kind]
    for kept in held:
        decision.emit(CardKept(kind, kept.card, None))
    decision.emit(DeckChanged(kind, deck))
    if state.piles:
        # The old shuffle is the luck for the new one, so a script plays out the same way again.
        cards, chance = range(len(deck.every_card)), Random(str(sorted(state.piles.items())))
        decision.emit(PileShuffled(kind, tuple(chance.sample(cards, len(cards)))))
        jail_cards = (number for number in cards if deck.every_card[number].effect == "jail-free")
        for kept, number in zip(held, jail_cards, strict=False):
            decision.emit(CardKept(kind, number, kept.holder))


def follow_the_boards_colours(decision: Decision) -> None:
    for kind, deck in in_the_boards_colours(decision.edition).items():
        if deck != decision.edition.decks[kind]:
            decision.emit(DeckChanged(kind, deck))


def draw_card(decision: Decision, seat: int, position: int) -> None:
    """Open a card for a player. If the app draws, it plays the card too, unless that needs a choice."""
    decision.emit(CardDrawn(seat, position))
    kind = decision.edition.spaces[position].kind
    while decision.state.options.cards == "app" and decision.state.piles.get(kind):
        if sum(isinstance(event, CardTurnedUp) for event in decision.events) >= MOST_DRAWS:
            decision.emit(CardClosed())
            return
        number = decision.state.piles[kind][0]
        card = decision.edition.decks[kind].every_card[number]
        decision.emit(CardTurnedUp(kind))
        if card.effect == "jail-free":
            decision.emit(CardKept(kind, number, seat))
        if decision.rules.cards[card.effect].is_handed_on:
            holder = _whose_token(decision.edition.decks[kind], number)
            if holder in decision.state.seats_in and not decision.state.players[holder].token_card:
                play_card(decision, PlayCard(card.effect, seat=holder))
                continue
        elif _play_if_there_is_no_choice(decision, card):
            return
        decision.emit(Explained("draw-again", seat))


def _whose_token(deck: Deck, number: int) -> int:
    """The app's deck has no pictures, so its first token's card is the first seat's, and so on."""
    return deck.every_card[:number].count(deck.every_card[number])


def return_jail_cards(decision: Decision) -> None:
    """Follow each kept card: to whoever it was given to, or else back under its pile."""
    for kept in decision.state.kept:
        if _without_a_card(decision.state, kept.holder) < 0:
            takers = (seat for seat in decision.state.seats_in if _without_a_card(decision.state, seat) > 0)
            decision.emit(CardKept(kept.deck, kept.card, next(takers, None)))


def _without_a_card(state: State, seat: int) -> int:
    """How many of a player's jail cards are not yet matched to a card from a pile."""
    return state.players[seat].jail_cards - sum(kept.holder == seat for kept in state.kept)


def _play_if_there_is_no_choice(decision: Decision, card: Card) -> bool:
    """False if the card cannot be played at all."""
    trials = []
    for way in ways_to_play(decision.state, decision.rules, card):
        trial = Decision(decision.rules, decision.state, list(decision.events))
        try:
            play_card(trial, way)
        except Refusal as refusal:
            if needs_dice(refusal):
                return True
        else:
            trials.append(trial)
    if trials and all(trial.events == trials[0].events for trial in trials):
        decision.state, decision.events = trials[0].state, trials[0].events
    return bool(trials)
