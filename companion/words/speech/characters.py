"""Who the voice is, by an edition's `sounds`: how it sends a pawn on its way, and greets a big moment."""

from msgspec import Struct

from companion.language.phrases import Phrase
from companion.views.moments import Kind

Phrases = dict[Kind, tuple[Phrase, ...]]


class Character(Struct, frozen=True):
    """A phrase's blanks are {name}, {loser}, {group}, {coin} and {pot}."""

    cry: Phrase  # as it joins in with a roar
    openings: tuple[Phrase, ...]  # each starts with its own word, and "to" ends no clause, or it is "two"
    moments: Phrases
    once_more: Phrases  # for when the same has lately happened to the same player


_MOMENTS: Phrases = {
    "no-coins": (Phrase("That was your last {coin}, {name}!"),),
    "last-coin": (Phrase("Only one {coin} left, {name}!"),),
    "shark": (Phrase("The shark has got you, {name}!"),),
    "jail": (Phrase("Off to jail, {name}!"), Phrase("Bad luck! Go to jail, {name}.")),
    "treasure": (Phrase("Jackpot!"), Phrase("What luck!")),
    "pair": (Phrase("You have all the {group}, {name}!"),),
    "takeover": (Phrase("You took it from {loser}!"),),
    "lead": (Phrase("Now {name} is in the lead!"), Phrase("Look out, {loser}! Now {name} is ahead!")),
}
_ONCE_MORE: Phrases = {
    "shark": (Phrase("The shark again, {name}!"),),
    "jail": (Phrase("Jail again, {name}!"), Phrase("Back to jail, {name}!")),
    "treasure": (Phrase("The {pot} is yours again!"),),
}

CHARACTERS = {
    "town": Character(
        Phrase("Rent!"),
        (
            Phrase("Move / to {space}."),
            Phrase("Walk / to {space}."),
            Phrase("Stroll / to {space}."),
            Phrase("March / to {space}."),
            Phrase("Run / to {space}."),
            Phrase("Hurry / to {space}."),
            Phrase("Drive / to {space}."),
        ),
        _MOMENTS,
        _ONCE_MORE,
    ),
    "sea": Character(
        Phrase("Arrggh!"),
        (
            Phrase("Sail on / to {space}."),
            Phrase("Steer / to {space}."),
            Phrase("Paddle / to {space}."),
            Phrase("Row over / to {space}."),
            Phrase("Set sail / to {space}."),
            Phrase("Fly / to {space}."),
            Phrase("Drift along / to {space}."),
        ),
        _MOMENTS
        | {
            "no-coins": (Phrase("Arrggh! That was your last {coin}, {name}!"),),
            "last-coin": (Phrase("Arrggh! Hold on to your last {coin}, {name}!"),),
            "shark": (
                Phrase("Arrggh! The shark has got you, {name}!"),
                Phrase("Snap, snap! Look out for the shark, {name}!"),
            ),
            "treasure": (Phrase("Shiver me timbers! Treasure!"), Phrase("Yo ho ho! It is all yours!")),
            "pair": (
                Phrase("Arrggh! You have all the {group}, {name}!"),
                Phrase("Yo ho! The {group} are your crew, {name}!"),
            ),
            "takeover": (
                Phrase("Mutiny! You took it from {loser}!"),
                Phrase("Arrggh! You have been hornswaggled, {loser}!"),
            ),
            "lead": (
                Phrase("Make way for Captain {name}, the richest aboard!"),
                Phrase("Arrggh! Now {name} is in the lead!"),
            ),
        },
        _ONCE_MORE
        | {
            "shark": (
                Phrase("Arrggh! The shark again, {name}!"),
                Phrase("That shark likes the taste of you, {name}!"),
            )
        },
    ),
    "pets": Character(
        Phrase("Woof!"),
        (
            Phrase("Trot / to {space}."),
            Phrase("Hop / to {space}."),
            Phrase("Scamper / to {space}."),
            Phrase("Waddle / to {space}."),
            Phrase("Bounce / to {space}."),
            Phrase("Scurry / to {space}."),
            Phrase("Gallop / to {space}."),
        ),
        _MOMENTS
        | {
            "no-coins": (Phrase("Your bowl is empty, {name}! That was your last {coin}."),),
            "jail": (Phrase("Naughty pet! Off to jail, {name}."), Phrase("Muddy paws! Go to jail, {name}.")),
            "treasure": (Phrase("Woof! Look what you dug up!"),),
            "pair": (
                Phrase("Woof, woof! You have all the {group}, {name}!"),
                Phrase("A whole litter! The {group} are yours, {name}!"),
            ),
            "lead": (Phrase("Now {name} is top dog!"), Phrase("Meow! Now {name} is in the lead!")),
        },
        _ONCE_MORE,
    ),
    "fair": Character(
        Phrase("Hooray!"),
        (
            Phrase("Skip / to {space}."),
            Phrase("Dash / to {space}."),
            Phrase("Gallop / to {space}."),
            Phrase("Ride / to {space}."),
            Phrase("Zoom / to {space}."),
            Phrase("Hurry / to {space}."),
            Phrase("Hop along / to {space}."),
        ),
        _MOMENTS
        | {
            "treasure": (Phrase("Ding, ding! Top prize!"),),
            "pair": (Phrase("Ta-da! You have all the {group}, {name}!"),),
        },
        _ONCE_MORE,
    ),
}
