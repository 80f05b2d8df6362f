"""The card picker's choices, in the edition's words."""

from companion.editions.model import Edition
from companion.game.commands import PlayCard
from companion.game.state import State
from companion.rules.referee import rules_of
from companion.rules.rule_set import CardEffect
from companion.store.preferences import Preferences


def deck_name(state: State) -> str:
    return state.edition.kinds[state.edition.spaces[state.card.space].kind].name if state.card else ""


def _kind_names(edition: Edition) -> dict[str, str]:
    return {key: kind.name for key, kind in edition.kinds.items()}


def effect_label(edition: Edition, effect: str) -> str:
    return rules_of(edition).cards[effect].label.format(**_kind_names(edition))


def card_text(state: State, card: PlayCard) -> str:
    edition = state.edition
    amount = card.amounts[0] if card.amounts else 0
    return (
        rules_of(edition)
        .cards[card.effect]
        .says.format(
            amount=edition.money(amount),
            second=edition.money(card.amounts[-1] if card.amounts else 0),
            steps=amount,
            space="" if card.space is None else edition.names[card.space],
            player="" if card.seat is None else state.name(card.seat),
            **_kind_names(edition),
        )
    )


def effects(state: State) -> dict[str, CardEffect]:
    """Without dice the app does not know where a pawn is, so only a card that names its goal can move it."""
    return {
        name: effect
        for name, effect in rules_of(state.edition).cards.items()
        if state.options.dice or not (effect.moves and effect.needs) or name == "goto"
    }


def seen_cards(state: State, preferences: Preferences) -> tuple[PlayCard, ...]:
    """The earlier cards of the open deck that still fit this board, newest first."""
    edition = state.edition
    deck, known = state.card and edition.spaces[state.card.space].kind, rules_of(edition).cards
    cards = (seen.on(edition) for seen in preferences.cards.get(edition.id, ()) if seen.deck == deck)
    fitting = (card for card in cards if card and card.effect in known)
    return tuple(
        dict.fromkeys(card for card in fitting if state.options.dice or not known[card.effect].moves)
    )
