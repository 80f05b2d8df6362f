"""Checking an edition's decks, and what each effect of a card needs to say."""

from itertools import chain, cycle

from msgspec.structs import replace

from companion.editions.kinds import shapes_of
from companion.editions.model import MAX_SPACES, Card, Deck, Edition
from companion.language.phrases import CountedPhrase, Phrase, tr
from companion.refusal import Refusal, at
from companion.text.amounts import check_amount
from companion.text.keywords import NO_SUCH_COLOUR, choice

MAX_CARDS = 60  # in one deck, copies included
_WRONG_AMOUNTS = CountedPhrase(
    "{effect} takes {count} amount, not {given}", "{effect} takes {count} amounts, not {given}"
)

# What a card with each effect must give. A player or a deed is chosen when it is drawn.
_COMMON = {
    **dict.fromkeys(("collect", "collect-each", "collect-from", "pay", "pay-each", "pay-to"), "amount"),
    **dict.fromkeys(("goto", "back-to"), "space"),
    **dict.fromkeys(("forward", "back"), "steps"),
    **dict.fromkeys(("jail", "roll-again", "skip", "none"), ""),
}
GIVES = {
    "pirate": _COMMON | {"no-bones": "colour"},
    "junior": _COMMON
    | {"free-space": "places", "token": "", "free-deed": "colour", "jail-free": "", "sent-back": ""},
    "monopoly": _COMMON
    | {"repairs": "rates", "jail-free": "", "nearest-transport": "", "nearest-utility": ""},
}


def checked_decks(edition: Edition) -> Edition:
    kinds = [key for key, shape in shapes_of(edition).items() if shape.draws]
    decks = {}
    for key, deck in edition.decks.items():
        kind = choice(Phrase("There is no deck {word}"), key, kinds)
        with at(kind):
            decks[kind] = checked_deck(edition, deck)
    return replace(edition, decks=decks)


def checked_deck(edition: Edition, deck: Deck) -> Deck:
    cards = []
    for number, card in enumerate(deck.cards, 1):
        with at(tr("card {number}", number=number)):
            cards.append(checked_card(edition, card))
    size = sum(card.copies for card in cards)
    if not 1 <= size <= MAX_CARDS:
        raise Refusal(tr("A deck has 1 to {most} cards, not {given}", most=MAX_CARDS, given=size))
    return replace(deck, cards=tuple(cards))


def checked_card(edition: Edition, card: Card) -> Card:
    effect = choice(Phrase("There is no effect {word}"), card.effect, GIVES[edition.rules])
    gives = GIVES[edition.rules][effect]
    if not 1 <= card.copies <= MAX_CARDS:
        raise Refusal(tr("A card has 1 to {most} copies", most=MAX_CARDS))
    _check_amounts(effect, gives, card.amounts)
    if gives == "places":
        if (card.space is None) == (card.colour is None):
            raise Refusal(tr("{effect} needs a space or a colour, and not both", effect=effect))
        gives = "space" if card.colour is None else "colour"
    if card.or_colour is not None and (GIVES[edition.rules][effect], gives) != ("places", "colour"):
        # Note: or_colour and free-space are typed in a file, so they stay.
        raise Refusal(tr("or_colour goes with the colour of a free-space"))
    places = (
        ("space", card.space, Phrase("{effect} needs a space"), Phrase("{effect} has no space")),
        ("colour", card.colour, Phrase("{effect} needs a colour"), Phrase("{effect} has no colour")),
    )
    for field, value, needs_one, has_none in places:
        if value is None and gives == field:
            raise Refusal(needs_one.format(effect=effect))
        if value is not None and gives != field:
            raise Refusal(has_none.format(effect=effect))
    if card.space is not None and not 0 <= card.space < MAX_SPACES:
        raise Refusal(tr("A space is a position from 0 to {most}", most=MAX_SPACES - 1))
    colour = None if card.colour is None else choice(NO_SUCH_COLOUR, card.colour, edition.colours)
    or_colour = None if card.or_colour is None else choice(NO_SUCH_COLOUR, card.or_colour, edition.colours)
    return replace(card, effect=effect, colour=colour, or_colour=None if or_colour == colour else or_colour)


def in_the_boards_colours(edition: Edition) -> dict[str, Deck]:
    """Its decks. In a stand-in, a colour that the board lacks becomes one that no card has yet, if it can."""
    return {
        kind: deck if deck.confirmed else _recoloured(deck, edition) for kind, deck in edition.decks.items()
    }


def _recoloured(deck: Deck, edition: Edition) -> Deck:
    named = dict.fromkeys(colour for card in deck.cards for colour in card.colours)
    on_board = [colour for colour in edition.members if colour in edition.colours]
    spare = chain((colour for colour in on_board if colour not in named), cycle(on_board))
    swaps = dict(zip((colour for colour in named if colour not in on_board), spare, strict=False))

    def recoloured(card: Card) -> Card:
        first, second, *_ = *dict.fromkeys(swaps.get(colour, colour) for colour in card.colours), None, None
        return replace(card, colour=first, or_colour=second)

    return replace(deck, cards=tuple(map(recoloured, deck.cards))) if swaps else deck


def cards_with_place(edition: Edition, effect: str, deed: int) -> list[Card]:
    """Each card that could name a deed: alone, by its colour, or by its colour and another."""
    colour = edition.spaces[deed].group
    others = (None, *(other for other in edition.members if other != colour))
    return [Card(effect, space=deed), *(Card(effect, colour=colour, or_colour=other) for other in others)]


def _check_amounts(effect: str, gives: str, amounts: tuple[int, ...]) -> None:
    wanted = {"amount": 1, "steps": 1, "rates": 2}.get(gives, 0)
    if amounts and not wanted:
        raise Refusal(tr("{effect} takes no amounts, not {given}", effect=effect, given=len(amounts)))
    if len(amounts) != wanted:
        raise Refusal(_WRONG_AMOUNTS.format(wanted, effect=effect, given=len(amounts)))
    for amount in amounts:
        check_amount(amount, least=0 if gives == "rates" else 1)
    if gives == "steps" and amounts[0] > MAX_SPACES:
        raise Refusal(tr("A card moves a pawn 1 to {most} spaces", most=MAX_SPACES))
