"""The one question on the table, and its answers."""

from dataclasses import dataclass

from companion.commands import Command, Pay
from companion.events import ChargeClosed
from companion.history import History
from companion.memory import Memory
from companion.retakes import why_not
from companion.state import POT, Debt, State
from companion.views.cards import card_text, deck_name, seen_cards
from companion.views.wording import listed, winners_text

QUICK_CARDS = 2


@dataclass(frozen=True)
class Answer:
    """Gives a command, or else opens the screen that asks for the rest of it."""

    label: str
    command: Command | None = None
    screen: str | None = None
    why_not: str | None = None


@dataclass(frozen=True)
class Question:
    title: str
    detail: str = ""
    call: str = ""  # a line to shout about
    space: int | None = None
    seat: int | None = None
    answers: tuple[Answer, ...] = ()  # the first is the obvious one, which OK gives


def question(history: History, memory: Memory) -> Question:
    state = history.state

    def answer(label: str, command: Command) -> Answer:
        return Answer(label, command, why_not=why_not(history, command))

    if state.over:
        return Question(winners_text(state), _why_over(history))
    if state.charges:
        first = state.charges[0]
        oldest = {charge.payer: charge for charge in reversed(state.charges)}
        others = [oldest[seat] for seat in state.seats_after(first.payer) if seat in oldest]
        answers = [answer(f"Pay {state.edition.money(first.amount)}", Pay(first.payer))]
        answers += [answer(f"{state.name(other.payer)} pays", Pay(other.payer)) for other in others[:2]]
        return Question(*_charge_text(state, first), "", first.space, first.payer, tuple(answers))
    if state.card:
        playable = (card for card in seen_cards(state.edition, memory) if not why_not(history, card))
        quick = [
            Answer(card_text(state, card), card)
            for _, card in zip(range(QUICK_CARDS), playable, strict=False)
        ]
        title = f"{state.name(state.card.seat)}, draw a {deck_name(state)} card"
        answers = [Answer("Pick the card", screen="cards"), *quick]
        return Question(title, "", "", state.card.space, state.card.seat, tuple(answers))
    if claims := hinted_claims(state):
        return _reminder(state, claims[-1])
    return _whereabouts(state)


def hinted_claims(state: State) -> tuple[Debt, ...]:
    """The open claims that may be shown. Every view goes by this, so strict rent stays secret."""
    return state.claims if state.options.rent == "remind" else ()


def _charge_text(state: State, charge: Debt) -> tuple[str, str]:
    edition = state.edition
    payer, payee, amount = state.name(charge.payer), state.name(charge.payee), edition.money(charge.amount)
    place = "" if charge.space is None else edition.names[charge.space]
    cash = state.players[charge.payer].cash
    take_away = f"{edition.figure(cash)} − {edition.figure(charge.amount)}"
    left = f"{take_away} leaves {edition.money(cash - charge.amount)}"
    match charge.cause:
        case "purchase":
            return f"{payer}, buy {place}", f"Nobody has this {edition.words.deed} yet. {left}"
        case "takeover":
            return f"{payer}, take over {place}", f"Its price goes to {payee}. {left}"
        case "rent":
            return f"{payer}, pay {payee} {amount}", charge.working
        case "tax" | "fine" if place:
            return (
                f"{payer}, pay for {place}",
                f"It goes {'into' if charge.payee == POT else 'to'} {payee}. {left}",
            )
    return f"{payer}, pay {payee} {amount}", left


def _reminder(state: State, claim: Debt) -> Question:
    owner, edition = state.name(claim.payee), state.edition
    title = f"{state.name(claim.payer)} landed on {owner}’s {edition.words.deed}"
    call = f"{owner}, shout it! {edition.money(claim.amount)}"
    return Question(title, f"{claim.working}. Gone at the next roll", call, claim.space, claim.payer)


def _whereabouts(state: State) -> Question:
    """With nothing to answer: where the last pawn should stand, and who is next."""
    call = f"{state.name(state.roller)} rolls{' again' if state.again else ' next'}"
    if state.mover is None or state.players[state.mover].out:
        return Question(call.removesuffix(" next"), seat=state.roller)
    player = state.players[state.mover]
    adrift = [p.name for p in state.players if p.adrift]
    detail = f"Did {listed(adrift)} move? Tap “Wrong?” and show me where" if adrift else ""
    title = f"{player.name} is on {state.edition.names[player.position]}"
    return Question(title, detail, call, player.position, state.mover)


def _why_over(history: History) -> str:
    state = history.state
    if history.last and state.ending == "broke":
        before = history.last.base
        for event in history.last.action.events:
            if isinstance(event, ChargeClosed) and event.how == "unpayable":
                charge = before.charges[event.index]
                owed = state.edition.money(charge.amount)
                return f"{state.name(charge.payer)} could not pay {state.name(charge.payee)} {owed}."
            before = event.apply(before)
    return {
        "broke": "Someone owed more than they had.",
        "early": "The game was finished early.",
        "time": "The clock ran out.",
        "left": "Everyone else has left.",
    }[state.ending or "early"]
