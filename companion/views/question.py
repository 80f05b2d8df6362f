"""The one question on the table, and its answers."""

from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from companion.game import commands as c
from companion.game.events import ChargeClosed
from companion.game.history import History
from companion.game.state import JAIL_TRIES, POT, Debt, Landing, State
from companion.rules.actions import why_not
from companion.rules.referee import knows, rules_of
from companion.store.preferences import Preferences
from companion.views.cards import card_text, deck_name, seen_cards
from companion.views.wording import counted, listed, winners_text

QUICK_CARDS = 2
OTHER_PAYERS = 2


class Answer(Struct, frozen=True):
    """Gives a command, or else opens the screen that asks for the rest of it."""

    label: str
    command: c.Command | None = None
    screen: str | None = None
    why_not: str | None = None
    picture: str = ""


class Question(Struct, frozen=True):
    title: str
    detail: str = ""
    call: str = ""  # a line to shout about
    space: int | None = None
    seat: int | None = None
    answers: tuple[Answer, ...] = ()
    optional: bool = False  # play can go on without an answer

    @property
    def obvious(self) -> Answer | None:
        """What OK gives."""
        return self.answers[0] if self.answers and not self.optional else None


def question(history: History, preferences: Preferences) -> Question:
    state = history.state
    if state.over:
        return Question(winners_text(state), _why_over(history))
    if state.charges:
        return _charge(history)
    if state.choices:
        return _mortgage_choice(history, state.choices[0])
    if state.auctions:
        return _auction(history, state.auctions[0])
    if state.offer:
        return _offer(history, state.offer)
    if state.card:
        return _card(history, preferences, state.card)
    claims = hinted_claims(state)
    return _with_bail(history, _reminder(state, claims[-1]) if claims else _whereabouts(state))


def who_landed(state: State, space: int) -> Question:
    """Without dice, a space is picked first, and then its visitor owns up."""
    return Question(f"Who landed on {state.edition.names[space]}?", "Tap your own tile or card", space=space)


def hinted_claims(state: State) -> tuple[Debt, ...]:
    """The open claims that may be shown. Every view goes by this, so strict rent stays secret."""
    return state.claims if state.options.rent == "remind" else ()


def did_they_move(state: State) -> str:
    """Asked about anyone whose roll was never keyed."""
    adrift = [player.name for player in state.players if player.adrift]
    return f"Did {listed(adrift)} move?" if adrift else ""


def _answer(history: History, label: str, command: c.Command, picture: str = "") -> Answer:
    return Answer(label, command, why_not=why_not(history, command), picture=picture)


def _charge(history: History) -> Question:
    state = history.state
    first, money = state.charges[0], state.edition.money
    cash = state.players[first.payer].cash
    if cash >= first.amount:
        title, detail = _charge_text(state, first)
        answers = [_answer(history, f"Pay {money(first.amount)}", c.Pay(first.payer), "coins")]
    else:
        most = rules_of(state.edition).can_raise(state, first.payer)
        title = f"{state.name(first.payer)} owes {state.name(first.payee)} {money(first.amount)}"
        detail = f"That is {money(first.amount - cash)} short. Selling everything would make {money(most)}"
        answers = [Answer("Raise cash", screen="raise", picture="bank")]
    others = [seat for seat in state.seats_after(first.payer) if state.charges_of(seat)][:OTHER_PAYERS]
    answers += [_answer(history, f"{state.name(seat)} pays", c.Pay(seat)) for seat in others]
    if not others and isinstance(first.payee, int) and knows(state.edition, c.Settle):
        answers.append(Answer("Offer a deal", screen="settle"))
    return Question(title, detail, "", first.space, first.payer, tuple(answers))


def _charge_text(state: State, charge: Debt) -> tuple[str, str]:
    edition = state.edition
    payer, payee, amount = state.name(charge.payer), state.name(charge.payee), edition.money(charge.amount)
    place = "" if charge.space is None else edition.names[charge.space]
    left = _leaves(state, charge.payer, charge.amount)
    match charge.cause:
        case "purchase":
            return f"{payer}, buy {place}", f"Nobody has this {edition.words.deed} yet. {left}"
        case "takeover":
            return f"{payer}, take over {place}", f"Its price goes to {payee}. {left}"
        case "tax" | "fine" | "deal" if place:
            where = f"{'into' if charge.payee == POT else 'to'} {payee}"
            return f"{payer}, pay for {place}", f"It goes {where}. {left}"
        case "bail":
            return f"{payer}, pay the fine", f"That was the last try. Then move {charge.steps} spaces"
    return f"{payer}, pay {payee} {amount}", charge.working or left


def _leaves(state: State, seat: int, amount: int) -> str:
    edition, cash = state.edition, state.players[seat].cash
    return f"{edition.figure(cash)} − {edition.figure(amount)} leaves {edition.money(cash - amount)}"


def _mortgage_choice(history: History, position: int) -> Question:
    state, edition = history.state, history.state.edition
    space, owner = edition.spaces[position], state.deeds[position].owner or 0
    answers = (
        _answer(history, f"Keep it so: {edition.money(space.interest)}", c.Keep(position)),
        _answer(
            history, f"Lift it: {edition.money(space.mortgage + space.interest)}", c.Unmortgage(position)
        ),
    )
    title = f"{state.name(owner)}, {edition.names[position]} is mortgaged"
    return Question(
        title, "Keep it so, and the 10% is due again when you lift it", "", position, owner, answers
    )


def _auction(history: History, position: int) -> Question:
    state, edition = history.state, history.state.edition
    more = f". {len(state.auctions) - 1} more after this" * (len(state.auctions) > 1)
    answers = (Answer("Who won it?", screen="auction", picture="gavel"), Answer("Nobody bid", c.Auction()))
    detail = f"Everyone may bid, from {edition.money(1)} up{more}"
    return Question(f"Auction: {edition.names[position]}", detail, "", position, None, answers)


def _offer(history: History, offer: Landing) -> Question:
    state, edition = history.state, history.state.edition
    price, cash = edition.spaces[offer.space].price, state.players[offer.seat].cash
    answers = [
        _answer(history, f"Buy for {edition.money(price)}", c.Buy(), "coins"),
        Answer("Auction it" if state.options.auctions else "No, thanks", c.Decline()),
    ]
    mates = [mate for mate in edition.group_mates(offer.space) if mate != offer.space]
    if cash < price:
        detail = f"That is {edition.money(price - cash)} more than you have"
        if rules_of(edition).can_raise(state, offer.seat) >= price:
            answers[0] = Answer("Raise cash to buy", screen="raise", picture="bank")
    elif mates and all(state.deeds[mate].owner == offer.seat for mate in mates):
        detail = f"It completes your {edition.group_at(offer.space).plural}!"
    else:
        detail = _leaves(state, offer.seat, price)
    title = f"{state.name(offer.seat)}, {edition.names[offer.space]} is for sale"
    return Question(title, detail, "", offer.space, offer.seat, tuple(answers))


def _card(history: History, preferences: Preferences, drawn: Landing) -> Question:
    state = history.state
    seen = seen_cards(state, preferences)
    playable = (card for card in seen if not why_not(history, card))
    answers = [Answer("Pick the card", screen="cards", picture="card")]
    answers += [Answer(card_text(state, card), card) for card in islice(playable, QUICK_CARDS)]
    answers += [Answer("New card", screen="cards 1")] * bool(seen)
    title = f"{state.name(drawn.seat)}, draw a {deck_name(state)} card"
    return Question(title, "", "", drawn.space, drawn.seat, tuple(answers))


def _reminder(state: State, claim: Debt) -> Question:
    owner, edition = state.name(claim.payee), state.edition
    title = f"{state.name(claim.payer)} landed on {owner}’s {edition.words.deed}"
    call = f"{owner}, shout it! {edition.money(claim.amount)}"
    survives = not rules_of(edition).lapses(claim, state.roller)
    gone = "when someone else rolls" if survives else f"once {state.name(state.roller)} rolls"
    return Question(title, f"{claim.working}. Gone {gone}", call, claim.space, claim.payer)


def _whereabouts(state: State) -> Question:
    """With nothing to answer: where the last pawn should stand, and who is next."""
    if not state.options.dice:
        return Question("Where did you land?", f"For rent, the owner presses “{state.edition.words.claim}”")
    call = f"{'A double! ' * bool(state.doubles)}{state.name(state.roller)} rolls"
    if state.mover is None or state.players[state.mover].out:
        return Question(call, "Throw, then tap what the dice show. Or tap Roll", seat=state.roller)
    player = state.players[state.mover]
    detail = f"{doubt} Tap “Wrong?” and show me where" if (doubt := did_they_move(state)) else ""
    place = "in jail" if player.in_jail else f"on {state.edition.names[player.position]}"
    if state.edition.spaces[player.position].kind == "jail" and not player.in_jail:
        place = "just visiting"
    call += " again" if state.again else " next"
    return Question(f"{player.name} is {place}", detail, call, player.position, state.mover)


def _with_bail(history: History, asked: Question) -> Question:
    """These are never OK's answer: it may be pressed by the last player, for a rent not yet claimed."""
    state = history.state
    seat, player = state.roller, state.players[state.roller]
    if not (player.in_jail and state.options.dice):
        return asked
    answers = [
        _answer(history, f"{player.name} pays {state.edition.money(state.edition.fine)}", c.Bail(seat))
    ]
    if player.jail_cards:
        answers.append(_answer(history, "Use the jail card", c.Bail(seat, with_card=True), "key"))
    tries = counted(max(1, JAIL_TRIES - player.jail_misses), "try", "tries")
    call = (
        asked.call if hinted_claims(state) else f"{player.name} is in jail: roll a double ({tries} left), or…"
    )
    return replace(asked, call=call, answers=tuple(answers), optional=True)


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
        "left": "Everyone else is out.",
        "second-out": "A second player is out of the quick game.",
    }[state.ending or "early"]
