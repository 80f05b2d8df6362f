"""What is being asked, for the ear."""

from collections.abc import Iterator
from typing import assert_never

from companion.game.state import Party
from companion.game.working import Repairs, WholeColourRent
from companion.language.figures import listed
from companion.language.phrases import Phrase
from companion.views import asked as a
from companion.words.speech.wording import Sentence, Wording, aloud

_WHY_IT_IS_OWED = {
    "takeover": Phrase("You can take this one over."),
    "bail": Phrase("Pay to leave jail."),
    "interest": Phrase("Interest!"),
}


def asking(say: Wording, asked: a.Asked) -> Iterator[Sentence]:
    match asked:
        case a.Winners(waits_for=(winner,)):
            yield aloud("The winner is {name}!", name=say.name(winner))
            yield say.phrase(say.manner.win, winner)
        case a.Winners(waits_for=winners):
            yield aloud("The winners are {names}!", names=listed([say.name(seat) for seat in winners]))
        case a.ToPay():
            yield from _charge(say, asked)
        case a.ToBuy(debt=debt):
            yield aloud("For sale, {name}: / {amount}.", **say.owing(debt))
        case a.ToKeepOrLift(seat=seat):
            yield aloud("Pay off this mortgage, {name}?", name=say.name(seat))
        case a.ToBid(deed=deed) if deed == say.underfoot():
            yield aloud("Who will bid?")
        case a.ToBid(deed=deed):
            yield aloud("Who will bid / for {space}?", space=say.place(deed))
        case a.ToPlayCard():
            yield _card(say, asked)
        case a.ToRoll():
            yield from _next_roll(say, asked)
        case a.ToClaim(claim=claim) if asked.ends_game:
            yield aloud("Careful, {name}.", name=say.name(claim.payee))
            yield aloud("If you claim that rent, the game is over.")
        case a.ToClaim(claim=claim):
            yield say.phrase(say.manner.claim, claim.payee)
        case a.LastCall():
            yield aloud("Last call for rent!")
        case a.ToSayWhere() | a.ToOwnUp():
            return  # the app does not know whose turn it is
        case _:
            assert_never(asked)


def _charge(say: Wording, owed: a.ToPay) -> Iterator[Sentence]:
    debt = owed.debt
    if isinstance(debt.basis, WholeColourRent):
        yield aloud("Double rent!")
    elif isinstance(debt.basis, Repairs):
        yield aloud("Repairs!")
    elif debt.cause in _WHY_IT_IS_OWED:
        yield (_WHY_IT_IS_OWED[debt.cause].format(),)
    if debt.cause == "purchase":
        yield aloud("{name}, buy it for / {amount}.", **say.owing(debt))
    elif owed.payees > 1:
        yield aloud("{name}, pay everyone / {amount}.", **say.owing(debt))
    else:
        yield pay_to(say, debt.payer, debt.amount, debt.payee)
    if owed.tenth is not None:
        yield aloud("Or pay a tenth of your worth: / {amount}.", amount=say.money(owed.tenth))
    if owed.short:
        can_raise = owed.can_sell >= owed.short
        yield aloud("Raise cash first.") if can_raise else aloud("You cannot raise that much.")


def pay_to(say: Wording, payer: int, amount: int, payee: Party) -> Sentence:
    name, money = say.name(payer), say.money(amount)
    # Note: A name that is cut off by the end of its clause is misheard, so the payee ends the sentence.
    return aloud("{name}, pay / {amount} / to {payee}.", name=name, amount=money, payee=say.name(payee))


def _card(say: Wording, card: a.ToPlayCard) -> Sentence:
    name = say.name(card.seat)
    if card.needs == "drawing":
        kind = say.text(say.edition.kinds[card.deck].shown_name)
        return aloud("{name}, take a {kind} card.", name=name, kind=kind)
    if card.needs == "turn":
        return aloud("Do not roll, {name}. / Pick a {deed} to buy.", name=name, **say.nouns)
    if card.needs == "pick":
        return aloud("Pick one, {name}.", name=name)
    return aloud("Roll for the rent, {name}.", name=name)


def _next_roll(say: Wording, roll: a.ToRoll) -> Iterator[Sentence]:
    if roll.is_in_jail:
        yield aloud("Break out, {name}!", name=say.name(roll.seat))
        if roll.tries_left is None:
            yield aloud("Roll to come out.")
        else:
            yield aloud("Roll a double, or pay / {amount}.", amount=say.money(say.edition.fine))
    elif say.state.again:
        if say.state.doubles:
            yield aloud("A double!")
        yield aloud("Roll again, {name}!", name=say.name(roll.seat))
    else:
        yield say.phrase(say.manner.turn, roll.seat)
