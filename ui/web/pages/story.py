"""The story of a finished game, for the scoreboard."""

from msgspec import Struct

from companion.views.highlights import Highlights, highlights
from companion.views.wording import counted, party_name
from ui.web.pages.viewpoint import Onlooker

WIDTH, HEIGHT = 1000, 420  # of the chart


class Story(Struct, frozen=True, kw_only=True):
    """How everyone's worth went, and the rents worth talking about."""

    standings: tuple[tuple[int, str], ...]  # each seat with its worth, best first
    traces: tuple[str, ...]  # by seat, the points of a line
    ends: tuple[float, ...]  # by seat, how far down the chart its line ends, in hundredths
    top: str
    length: str
    facts: tuple[tuple[str, str], ...]


def story_of(at: Onlooker) -> Story:
    state, told = at.state, highlights(at.game.history)
    highest, last = max(1, *map(max, told.worths)), len(told.worths) - 1
    by_seat = list(zip(*told.worths, strict=True))
    traces = (
        " ".join(
            f"{WIDTH * turn / last:.0f},{HEIGHT * (1 - worth / highest):.0f}"
            for turn, worth in enumerate(worths)
        )
        for worths in by_seat
    )
    order = sorted(range(len(by_seat)), key=lambda seat: (seat not in state.winners, -by_seat[seat][-1]))
    return Story(
        standings=tuple(
            (seat, "Out" if state.players[seat].out else at.edition.figure(by_seat[seat][-1]))
            for seat in order
        ),
        traces=tuple(traces),
        ends=tuple(round(100 * (1 - worths[-1] / highest), 1) for worths in by_seat),
        top=at.edition.money(highest),
        length=counted(told.turns, "roll", "rolls"),
        facts=_facts(at, told),
    )


def _facts(at: Onlooker, told: Highlights) -> tuple[tuple[str, str], ...]:
    state, money, facts = at.state, at.edition.money, []
    if told.best_deed:
        facts.append(
            (f"Best-earning {at.edition.words.deed}", f"{told.best_deed[0]}: {money(told.best_deed[1])}")
        )
    if told.biggest_rent:
        rent, where = told.biggest_rent
        payer, payee = party_name(state, rent.payer), party_name(state, rent.payee)
        facts.append(("Biggest rent", f"{payer} paid {payee} {money(rent.amount)} for {where}"))
    if most := max(told.forgotten):
        facts.append(("Most rent forgotten", f"{state.name(told.forgotten.index(most))}: {money(most)}"))
    return tuple(facts)
