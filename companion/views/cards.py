"""The card picker's choices, in the edition's words."""

from companion.commands import PlayCard
from companion.editions.model import Edition
from companion.memory import Memory
from companion.rules.referee import rules_of
from companion.state import State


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
            steps=amount,
            space="" if card.space is None else edition.names[card.space],
            player="" if card.seat is None else state.name(card.seat),
            **_kind_names(edition),
        )
    )


def seen_cards(edition: Edition, memory: Memory) -> tuple[PlayCard, ...]:
    """The cards of earlier draws that still fit this board, newest first."""
    cards = (seen.on(edition) for seen in memory.cards.get(edition.id, ()))
    return tuple(dict.fromkeys(card for card in cards if card))
