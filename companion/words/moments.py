"""A big moment for the eye: its headline, its picture and its tune."""

from msgspec import Struct

from companion.editions.model import Edition
from companion.game.history import Step
from companion.language.phrases import Phrase
from companion.views.moments import Kind, Moment, moments_of
from companion.words.stunts import cards_played

UNITS = {"$": ("dollar", "dollars"), "£": ("pound", "pounds"), "€": ("euro", "euros")}

# The biggest first. Each has a headline and a picture.
_LOOKS: dict[Kind, tuple[Phrase, str]] = {
    "no-coins": (Phrase("Nothing left!"), "empty-purse"),
    "last-coin": (Phrase("Last {coin}!"), "coin"),
    "shark": (Phrase("Shark!"), "shark"),
    "jail": (Phrase("Off to jail!"), "bars"),
    "treasure": (Phrase("The {pot}!"), "chest"),
    "pair": (Phrase("All the {group}!"), ""),  # the deeds' own
    "takeover": (Phrase("Taken over!"), "flag"),
    "lead": (Phrase("In the lead!"), "crown"),
}


class Banner(Struct, frozen=True):
    """What the table shows and plays for an action's biggest moment, or else for a card's stunt."""

    tune: str
    seat: int
    headline: str
    picture: str
    count: int = 1  # of the picture
    colour: str | None = None  # of the deeds that it is about


def banner_of(step: Step) -> Banner | None:
    if moments := moments_of(step):
        return _banner(step.after.edition, min(moments, key=lambda moment: list(_LOOKS).index(moment.kind)))
    stunts = [stunt for _, _, stunt in cards_played(step) if stunt]
    if stunts and step.after.mover is not None and not step.after.over:
        return Banner("stunt", step.after.mover, stunts[0], "star")
    return None


def units_of(edition: Edition) -> tuple[str, str]:
    """The money's name in words, for one and for many. Empty if it has none."""
    currency = edition.currency
    one, many = UNITS.get(currency.prefix, ("", ""))
    return currency.one or one, currency.many or many


def _banner(edition: Edition, moment: Moment) -> Banner:
    phrase, picture = _LOOKS[moment.kind]
    space = moment.space
    group = edition.group_at(space) if space is not None and edition.spaces[space].is_deed else None
    coin = units_of(edition)[0] or "coin"
    headline = phrase.format(coin=coin, pot=edition.words.pot, group=group and group.shown_plural)
    count = 1
    if moment.kind == "pair" and space is not None:
        picture, count = edition.kinds[edition.spaces[space].kind].picture, len(edition.group_mates(space))
    return Banner(moment.kind, moment.seat, headline, picture, count, group.colour if group else None)
