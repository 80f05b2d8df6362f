"""The rule behind the question on the table."""

from typing import assert_never

from companion.editions.model import Edition
from companion.views import asked as a
from companion.words.cards import kind_names
from companion.words.help_texts import HELP, TIES
from companion.words.wording import nouns_of


def explain(edition: Edition, asked: a.Asked) -> tuple[str, ...]:
    """A heading, then paragraphs."""
    texts = HELP[edition.rules]
    topic = next(topic for topic in _topics(asked) if topic in texts)
    words = nouns_of(edition) | kind_names(edition) | {"shout": edition.words.shout}
    words |= {"salary": edition.money(edition.salary), "fine": edition.money(edition.fine)}
    words["start"] = edition.kinds[edition.spaces[0].kind].shown_name
    words["tie"] = TIES[edition.tie_break].format()
    return tuple(text.format(**words) for text in texts[topic])


def _topics(asked: a.Asked) -> tuple[str, ...]:
    """What the rule could be about, the most particular first."""
    match asked:
        case a.ToPay(debt=debt):
            short, tenth = "short" if asked.short else "", "" if asked.tenth is None else "tenth"
            return short, tenth, debt.cause, "pay"
        case a.ToBuy():
            return ("buy",)
        case a.ToKeepOrLift():
            return ("mortgage",)
        case a.ToBid():
            return ("auction",)
        case a.ToPlayCard(face_up=card):
            return card.effect if card else "", "card"
        case a.ToRoll():
            return ("bail", "roll") if asked.is_in_jail else ("roll",)
        case a.ToClaim(then=a.ToPay() | a.ToRoll() as then):
            return _topics(then)
        case a.ToClaim() | a.LastCall():
            return ("rent",)
        case a.ToSayWhere() | a.ToOwnUp():
            return ("no-dice",)
        case a.Winners():
            return ("over",)
        case _:
            assert_never(asked)
