"""The rule behind the question on the table."""

from msgspec.structs import asdict

from companion.game.state import State
from companion.rules.referee import rules_of
from companion.views.question import hinted_claims


def _topics(state: State) -> list[str]:
    """The most particular first."""
    if state.charges:
        charge = state.charges[0]
        return ["short"] * (charge.amount > state.players[charge.payer].cash) + [charge.cause, "pay"]
    if state.waiting != "roll":
        return [state.waiting]
    if hinted_claims(state):
        return ["rent"]
    if not state.options.dice:
        return ["no-dice"]
    return ["bail"] * state.players[state.roller].in_jail + ["roll"]


def explain(state: State) -> tuple[str, ...]:
    """A heading, then paragraphs."""
    edition, texts = state.edition, rules_of(state.edition).help
    words = asdict(edition.words) | {key: kind.name for key, kind in edition.kinds.items()}
    words |= {"salary": edition.money(edition.salary), "fine": edition.money(edition.fine)}
    return tuple(
        text.format(**words) for text in next(texts[topic] for topic in _topics(state) if topic in texts)
    )
