"""How everyone stands, and the story of how they got there."""

from msgspec import Struct

from companion.game.history import History
from companion.game.state import State
from companion.language.phrases import tr
from companion.rules.referee import rules_of
from companion.views.highlights import highlights
from companion.words.awards import Trophy, trophies_of
from companion.words.dialogs import looking_back as say
from companion.words.wording import party_name

LONG_WORTH = 1_000_000  # from here on, the parts of a worth are rounded


class Standing(Struct, frozen=True):
    """What one player is worth."""

    seat: int
    worth: int
    working: str  # empty if it is all cash


class TalkingPoint(Struct, frozen=True):
    """Something worth talking about. Its text is empty until it has happened."""

    heading: str
    text: str


class Story(Struct, frozen=True, kw_only=True):
    """How everyone's worth went, and the rents worth talking about."""

    worths: tuple[tuple[int, ...], ...]  # by seat, from the start to now
    standings: list[Standing]
    rolls: int
    best_deed: TalkingPoint
    biggest_rent: TalkingPoint
    most_forgotten: TalkingPoint
    forgotten: tuple[int, ...]  # by seat
    trophies: tuple[Trophy, ...]  # by seat, once the game is over

    @property
    def length(self) -> str:
        return say.ROLLS.format(self.rolls)


def standings(history: History) -> list[Standing]:
    """The best first, and then those who are out, by how long they lasted."""
    state, lasted = history.state, dict.fromkeys(history.state.seats_in, history.actions + 1)
    for step in history.last.back() if history.last else ():
        if len(lasted) == len(state.players):
            break
        lasted = dict.fromkeys(step.base.seats_in, step.number) | lasted
    everyone = [_standing(state, seat) for seat in range(len(state.players))]
    return sorted(
        everyone, key=lambda each: (each.seat not in state.winners, -lasted[each.seat], -each.worth)
    )


def story_of(history: History) -> Story:
    state, told = history.state, highlights(history)
    money, most = state.edition.money, max(told.forgotten)
    best = biggest = forgetful = ""
    if told.best_deed:
        best = say.WITH_ITS_AMOUNT.format(name=told.best_deed[0], amount=money(told.best_deed[1]))
    if told.biggest_rent:
        rent, where = told.biggest_rent
        payer, payee = party_name(state, rent.payer), party_name(state, rent.payee)
        biggest = say.BIGGEST_RENT.format(payer=payer, payee=payee, amount=money(rent.amount), space=where)
    if most:
        name = state.name(told.forgotten.index(most))
        forgetful = say.WITH_ITS_AMOUNT.format(name=name, amount=money(most))
    return Story(
        worths=tuple(zip(*told.worths, strict=True)),
        standings=standings(history),
        rolls=told.turns,
        best_deed=TalkingPoint(say.BEST_EARNING.format(deed=state.edition.words.deed), best),
        biggest_rent=TalkingPoint(tr("Biggest rent"), biggest),
        most_forgotten=TalkingPoint(tr("Most rent forgotten"), forgetful),
        forgotten=told.forgotten,
        trophies=trophies_of(history) if state.over else (),
    )


def _standing(state: State, seat: int) -> Standing:
    rules, cash = rules_of(state.edition), state.players[seat].cash
    worth, holdings = rules.worth(state, seat), rules.holdings(state, seat)
    figure = state.edition.rough_figure if worth >= LONG_WORTH else state.edition.figure
    parts = (
        (cash, say.IN_CASH.format(amount=figure(cash))),
        (holdings.deeds, say.IN_DEEDS.format(amount=figure(holdings.deeds))),
        (holdings.mortgaged, say.IN_MORTGAGED.format(amount=figure(holdings.mortgaged))),
        (holdings.buildings, say.IN_BUILDINGS.format(amount=figure(holdings.buildings))),
    )
    working = "" if worth == cash else " + ".join(words for amount, words in parts if amount)
    return Standing(seat, worth, working)
