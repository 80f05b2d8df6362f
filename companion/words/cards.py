"""The card picker's choices, in the edition's words."""

from msgspec import Struct
from msgspec.structs import replace

from companion.editions.kinds import has_jail
from companion.editions.model import ANY_PLACE, Card, Deck, Edition
from companion.game.commands import PlayCard
from companion.game.state import State
from companion.language.figures import either
from companion.language.phrases import Phrase, tr
from companion.rules.referee import rules_of
from companion.rules.rule_set import CardEffect
from companion.store.preferences import Preferences
from companion.store.seen_cards import draws_of


class CardWords(Struct, frozen=True):
    """How a card's effect is shown and said. {} are filled from the card and the edition."""

    label: Phrase  # on the picker
    says: Phrase  # once it is filled in
    spoken: Phrase
    picture: str


_WORDS = {
    "collect": CardWords(
        Phrase("Collect from the bank"),
        Phrase("Collect {amount}"),
        Phrase("spoken card|Collect {amount}"),
        "gift",
    ),
    "collect-each": CardWords(
        Phrase("Collect from everyone"),
        Phrase("Collect {amount} from each"),
        Phrase("spoken card|Collect {amount} from everyone"),
        "everyone",
    ),
    "collect-from": CardWords(
        Phrase("Collect from one player"),
        Phrase("Collect {amount} from {player}"),
        Phrase("spoken card|Collect {amount} from one player"),
        "child",
    ),
    "pay": CardWords(
        Phrase("Pay the bank"), Phrase("card|Pay {amount}"), Phrase("spoken card|Pay {amount}"), "bank"
    ),
    "pay-each": CardWords(
        Phrase("Pay everyone"),
        Phrase("Pay each {amount}"),
        Phrase("spoken card|Pay everyone {amount}"),
        "everyone",
    ),
    "pay-to": CardWords(
        Phrase("Pay one player"),
        Phrase("Pay {player} {amount}"),
        Phrase("spoken card|Pay one player {amount}"),
        "child",
    ),
    "goto": CardWords(
        Phrase("Go to a space"), Phrase("Go to {space}"), Phrase("spoken card|Go to {space}"), "arrow"
    ),
    "forward": CardWords(
        Phrase("Move forward"),
        Phrase("card|Forward {steps}"),
        Phrase("spoken card|Go forward {steps}"),
        "after",
    ),
    "back-to": CardWords(
        Phrase("Go back to a space"),
        Phrase("Back to {space}"),
        Phrase("spoken card|Go back to {space}"),
        "undo",
    ),
    "back": CardWords(
        Phrase("Move back"), Phrase("card|Back {steps}"), Phrase("spoken card|Go back {steps}"), "before"
    ),
    "roll-again": CardWords(
        Phrase("Roll again"), Phrase("Roll again"), Phrase("spoken card|Roll again"), "dice"
    ),
    "skip": CardWords(
        Phrase("Miss a turn"), Phrase("Miss a turn"), Phrase("spoken card|Miss a turn"), "hourglass"
    ),
    "none": CardWords(
        Phrase("Nothing, or something else"),
        Phrase("Nothing happens"),
        Phrase("spoken card|Nothing for the bank to do"),
        "tick",
    ),
    "no-bones": CardWords(
        Phrase("No Bones About It"),
        Phrase("No Bones: {space}"),
        Phrase("spoken card|No bones about it! Take one {colour} {deed}"),
        "skull",
    ),
    "free-space": CardWords(
        Phrase("Free space"),
        Phrase("Free space: {space}"),
        Phrase("spoken card|A free space! Go to {places}"),
        "star",
    ),
    "token": CardWords(
        Phrase("A token’s card"),
        Phrase("Token’s card for {player}"),
        Phrase("spoken card|This one is for a {pawn}"),
        "child",
    ),
    ANY_PLACE: CardWords(
        Phrase("Play a token’s card"),
        Phrase("Go and buy {space}"),
        Phrase("spoken card|Go to {places}, and buy it"),
        "child",
    ),
    "free-deed": CardWords(
        Phrase("A free deed"),
        Phrase("Free: {space}"),
        Phrase("spoken card|Take one {colour} {deed} for nothing"),
        "gift",
    ),
    "sent-back": CardWords(Phrase("{sent_back}"), Phrase("{sent_back}"), Phrase("{sent_back}"), "undo"),
    "jail-free": CardWords(
        Phrase("Get out of jail free"),
        Phrase("Get out of jail free"),
        Phrase("spoken card|Keep this to get out of jail"),
        "key",
    ),
    "repairs": CardWords(
        Phrase("Repairs"),
        Phrase("Repairs: {amount} and {second}"),
        Phrase("spoken card|Pay {amount} for each {house}, and {second} for each {hotel}"),
        "hammer",
    ),
    "nearest-transport": CardWords(
        Phrase("Nearest {transport}"),
        Phrase("Nearest {transport}"),
        Phrase("spoken card|Go to the nearest {transport}"),
        "wagon",
    ),
    "nearest-utility": CardWords(
        Phrase("Nearest {utility}"),
        Phrase("Nearest {utility}"),
        Phrase("spoken card|Go to the nearest {utility}"),
        "bolt",
    ),
}
_TO_JAIL = CardWords(Phrase("{go_to_jail}"), Phrase("{go_to_jail}"), Phrase("{go_to_jail}"), "bars")
_TO_SHARK_BAIT = CardWords(
    Phrase("{go_to_shark_bait}"), Phrase("{go_to_shark_bait}"), Phrase("{go_to_shark_bait}"), "fin"
)


def card_words(edition: Edition, effect: str) -> CardWords:
    if effect == "jail":
        return _TO_JAIL if has_jail(edition) else _TO_SHARK_BAIT
    return _WORDS[effect]


def kind_names(edition: Edition) -> dict[str, str]:
    return {key: kind.shown_name for key, kind in edition.kinds.items()}


def effect_label(edition: Edition, effect: str) -> str:
    return card_words(edition, effect).label.format(**kind_names(edition))


def card_text(state: State, card: PlayCard) -> str:
    space = "" if card.space is None else state.edition.shown_names[card.space]
    return _says(state.edition, card, space, "" if card.seat is None else state.name(card.seat))


def deck_effects(edition: Edition) -> dict[str, CardEffect]:
    """What a card in a deck can say. None leads to a kind of space that this board lacks."""
    kinds = {space.kind for space in edition.spaces}
    return {
        name: effect
        for name, effect in rules_of(edition).cards.items()
        if name != ANY_PLACE and not (effect.needs_one_of and kinds.isdisjoint(effect.needs_one_of))
    }


def effects(state: State) -> dict[str, CardEffect]:
    """The effects to offer. Without dice, no card can count steps: nobody knows from where."""
    return {
        name: effect
        for name, effect in deck_effects(state.edition).items()
        if state.options.dice or not (effect.moves and effect.needs) or name == "goto"
    }


def deck_card_text(edition: Edition, card: Card) -> str:
    """What a deck's card says, before any player or deed is picked."""
    place = ""
    if card.colours:
        place = either([edition.groups[colour].shown_name for colour in card.colours])
    elif card.effect == ANY_PLACE:
        place = tr("any {deed}", deed=edition.words.deed)
    elif card.space is not None and card.space < len(edition.spaces):
        place = edition.shown_names[card.space]
    return _says(edition, card, place, tr("a player"))


def drawn_card_text(state: State, seat: int, card: Card) -> str:
    return tr("{name}’s card: {card}", name=state.name(seat), card=deck_card_text(state.edition, card))


def _says(edition: Edition, card: Card | PlayCard, space: str, player: str) -> str:
    amounts = card.amounts or (0,)
    figures = {"amount": edition.money(amounts[0]), "second": edition.money(amounts[-1]), "steps": amounts[0]}
    says = card_words(edition, card.effect).says
    return says.format(space=space, player=player, **figures, **kind_names(edition))


def open_deck(state: State, preferences: Preferences) -> Deck | None:
    """The deck that the open card is from, if it is known."""
    if state.card is None:
        return None
    return preferences.decks_of(state.edition).get(state.edition.spaces[state.card.space].kind)


def known_cards(state: State, preferences: Preferences) -> tuple[Card, ...]:
    """One of each card that the open one could be: those of its deck, and any others seen before."""
    if state.card is None:
        return ()
    edition, deck, playable = state.edition, open_deck(state, preferences), effects(state)
    kind = edition.spaces[state.card.space].kind
    cards = [*(deck.every_card if deck else ())]
    if deck is None or deck.confirmed:  # a stand-in has learned them already
        known = replace(edition, decks={kind: deck} if deck else {})
        cards += draws_of(preferences.cards.get(edition.id, ()), known, kind)
    return tuple(card for card in dict.fromkeys(cards) if card.effect in playable and _fits(edition, card))


def _fits(edition: Edition, card: Card) -> bool:
    """Whether the board has the space or the colour that a card names."""
    if card.colours:
        return any(colour in edition.members for colour in card.colours)
    if "place" in rules_of(edition).cards[card.effect].needs:
        return card.space in edition.deeds
    return card.space is None or card.space < len(edition.spaces)
