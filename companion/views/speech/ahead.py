"""What the voice is likely to want, so that it can be made before then."""

from collections.abc import Iterator
from contextlib import suppress

from companion.game import commands as c
from companion.game import questions as q
from companion.game.history import History
from companion.game.state import BANK, POT, Party, State
from companion.refusal import Refusal
from companion.rules.actions import take_action
from companion.rules.common.cards import ways_to_play
from companion.rules.referee import knows, rules_of
from companion.store.preferences import Preferences
from companion.views.cards import known_cards
from companion.views.speech.announcements import SPOKEN_FOULS, announcement
from companion.views.speech.wording import Wording, clauses_of

_ONE_DIE = [(face,) for face in range(1, 7)]
# One roll for each total and each double, the likeliest first.
_TWO_DICE = [
    *((3, 4), (2, 4), (3, 5), (2, 3), (4, 5), (1, 3), (4, 6), (1, 2), (5, 6)),
    *((face, face) for face in range(1, 7)),
]


def likely_next(history: History, preferences: Preferences) -> Iterator[list[str]]:
    """The clauses that would follow each ordinary answer to the question on the table."""
    for command in _ordinary_answers(history.state, preferences):
        with suppress(Refusal):
            after = history.add(take_action(history, command))
            yield clauses_of(announcement(after, preferences))


def stock(history: History, preferences: Preferences) -> list[str]:
    """The clauses that most games of these players on this board come to."""
    say, state = Wording(history, preferences), history.state
    manner, edition = say.manner, state.edition
    clauses = list(manner.paid)
    for seat in state.seats_in:
        payees: list[Party] = [BANK, *state.seats_after(seat)]
        if rules_of(edition).has_pot(state):
            payees.append(POT)
        clauses += [say.phrase([phrase], seat)[0] for phrase in (*manner.turn, *manner.claim)]
        clauses += [f"{say.name(seat)}, pay {say.name(payee)}" for payee in payees]
    clauses += [f"You land on {say.place(position)}." for position in range(len(edition.spaces))]
    amounts = [space.price for space in edition.spaces] + [rent for s in edition.spaces for rent in s.rents]
    clauses += [f"{say.money(amount)}." for amount in (edition.salary, *amounts) if amount]
    for deck in preferences.decks_of(edition).values():
        clauses += clauses_of(map(say.card, deck.cards))
    if knows(edition, c.Auction):
        clauses += [*(f"{say.name(seat)} bids" for seat in state.seats_in), "Going,", "going."]
    clauses += ["That is taken back.", *SPOKEN_FOULS.values()]
    return list(dict.fromkeys(clauses))


def _ordinary_answers(state: State, preferences: Preferences) -> Iterator[c.Command]:
    for claim in state.claims:
        if isinstance(claim.payee, int):
            yield c.ClaimRent(claim.payee)
    match q.pending(state):
        case q.Charge(debt):
            yield c.Pay(debt.payer)
        case q.Offer():
            yield from (c.Buy(), c.Decline())
        case q.Lot():
            yield c.Auction()
        case q.DrawnCard():
            for card in [state.face_up] if state.face_up else known_cards(state, preferences):
                yield from ways_to_play(state, rules_of(state.edition), card)
        case q.NextRoll(seat) if state.options.dice:
            yield from map(c.Roll, _ONE_DIE if rules_of(state.edition).dice == 1 else _TWO_DICE)
            if state.players[seat].in_jail:
                yield c.Bail(seat)
            for site in state.deeds_of(seat):
                if state.edition.spaces[site].house_cost and state.has_whole_group(site):
                    yield c.Build(site)
