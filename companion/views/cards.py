"""The card picker's choices, in the edition's words."""

from msgspec import Struct

from companion.editions.model import Edition
from companion.game.commands import PlayCard
from companion.game.state import State
from companion.rules.referee import rules_of
from companion.rules.rule_set import CardEffect
from companion.store.preferences import Preferences


class CardWords(Struct, frozen=True):
    """How a card's effect is shown. {} are filled from the card and the edition."""

    label: str  # on the picker
    says: str  # once it is filled in
    picture: str


_WORDS = {
    "collect": CardWords("Collect from the bank", "Collect {amount}", "plus"),
    "collect-each": CardWords("Collect from everyone", "Collect {amount} from each", "plus"),
    "collect-from": CardWords("Collect from one player", "Collect {amount} from {player}", "plus"),
    "pay": CardWords("Pay the bank", "Pay {amount}", "minus"),
    "pay-each": CardWords("Pay everyone", "Pay each {amount}", "minus"),
    "pay-to": CardWords("Pay one player", "Pay {player} {amount}", "minus"),
    "goto": CardWords("Go to a space", "Go to {space}", "arrow"),
    "forward": CardWords("Move forward", "Forward {steps}", "after"),
    "back-to": CardWords("Go back to a space", "Back to {space}", "undo"),
    "back": CardWords("Move back", "Back {steps}", "before"),
    "roll-again": CardWords("Roll again", "Roll again", "dice"),
    "skip": CardWords("Miss a turn", "Miss a turn", "pause"),
    "none": CardWords("Nothing, or something else", "Nothing happens", "tick"),
    "no-bones": CardWords("No Bones About It", "No Bones: {space}", "skull"),
    "jail-free": CardWords("Get out of jail free", "Get out of jail free", "key"),
    "repairs": CardWords("Repairs", "Repairs: {amount} and {second}", "house"),
    "nearest-transport": CardWords("Nearest {transport}", "Nearest {transport}", "wagon"),
    "nearest-utility": CardWords("Nearest {utility}", "Nearest {utility}", "bolt"),
}
_JAIL_WORDS = {
    "pirate": CardWords("{go_to_shark_bait}", "{go_to_shark_bait}", "fin"),
    "monopoly": CardWords("{go_to_jail}", "{go_to_jail}", "lock"),
}


def card_words(edition: Edition, effect: str) -> CardWords:
    return _JAIL_WORDS[edition.rules] if effect == "jail" else _WORDS[effect]


def deck_name(state: State) -> str:
    """The name of the deck that the open card is from."""
    return state.edition.kinds[state.edition.spaces[state.card.space].kind].name if state.card else ""


def kind_names(edition: Edition) -> dict[str, str]:
    return {key: kind.name for key, kind in edition.kinds.items()}


def effect_label(edition: Edition, effect: str) -> str:
    return card_words(edition, effect).label.format(**kind_names(edition))


def card_text(state: State, card: PlayCard) -> str:
    edition = state.edition
    amounts = card.amounts or (0,)
    return card_words(edition, card.effect).says.format(
        amount=edition.money(amounts[0]),
        second=edition.money(amounts[-1]),
        steps=amounts[0],
        space="" if card.space is None else edition.names[card.space],
        player="" if card.seat is None else state.name(card.seat),
        **kind_names(edition),
    )


def effects(state: State) -> dict[str, CardEffect]:
    """The effects to offer. Without dice, no card can count steps: nobody knows from where."""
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
