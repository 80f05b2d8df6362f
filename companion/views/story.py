"""An action in plain words."""

from companion import commands as c
from companion import events as e
from companion.history import Step
from companion.state import BANK, State
from companion.views.cards import card_text
from companion.views.wording import dice_text, listed, sentences, winners_text

_ENDINGS = {"broke": "", "early": "The game stops here", "time": "", "left": "Nobody else is left"}


def tell(step: Step) -> str:
    """What a step did. With `rent=strict` it never gives an open claim away."""
    state, parts = step.base, [_intent(step)]
    previous: e.Event | None = None
    for event in step.action.events:
        if isinstance(event, e.PawnMoved) and isinstance(previous, e.Rolled) and previous.dice:
            parts[-1] += f", to {state.edition.names[event.space]}"
        else:
            parts += filter(None, [_tell_event(state, event)])
        state = event.apply(state)
        previous = previous if isinstance(event, e.TurnGiven | e.RollMissed) else event
    if missed := [f"{state.name(m.seat)}’s" for m in step.action.events if isinstance(m, e.RollMissed)]:
        parts.append(f"{listed(missed)} {'roll was' if len(missed) == 1 else 'rolls were'} missed")
    return sentences(parts) or "Nothing changed."


def _intent(step: Step) -> str:
    state = step.base
    match step.action.command:
        case c.WhoseRoll(seat):
            return f"Put right: that was {state.name(seat)}’s roll"
        case c.ReallyHere(seat, space):
            return f"Put right: {state.name(seat)} is really on {step.after.edition.names[space]}"
        case c.SetTurn(seat):
            return f"Put right: {state.name(seat)} rolls next"
        case c.SetPosition() | c.SetOwner():
            return "Put right"
        case c.PlayCard() as card if state.card:
            return f"{state.name(state.card.seat)}’s card: {card_text(state, card)}"
    return ""


def _tell_event(state: State, event: e.Event) -> str:
    edition = state.edition
    match event:
        case e.Rolled(seat, dice) if dice:
            return f"{state.name(seat)} rolled {dice_text(dice)}"
        case e.PawnMoved(seat, space):
            return f"{state.name(seat)} goes to {edition.names[space]}"
        case e.SkipsChanged(seat, by) if by < 0:
            return f"{state.name(seat)} missed a turn"
        case e.MoneyMoved():
            return _tell_money(state, event)
        case e.DeedMoved(space, owner):
            name = edition.names[space]
            return (
                f"{name} goes back to the bank" if owner is None else f"{name} is {state.name(owner)}’s now"
            )
        case e.ClaimClosed(index, "claimed"):
            claim = state.claims[index]
            return f"{state.name(claim.payee)} claimed {edition.money(claim.amount)}"
        case e.ClaimClosed(index, "lapsed"):
            claim = state.claims[index]
            keeps = f"{state.name(claim.payer)} keeps {edition.money(claim.amount)}"
            return f"Ha! Too slow, {state.name(claim.payee)}: {keeps}"
        case e.ChargeClosed(index, "unpayable"):
            charge = state.charges[index]
            return f"{state.name(charge.payer)} cannot pay {edition.money(charge.amount)}"
        case e.Noted(text):
            return text
        case e.PlayerLeft(seat):
            return f"{state.name(seat)} is out of the game"
        case e.TimeRanOut():
            return "Time is up!"
        case e.GameEnded(ending, _):
            return sentences([_ENDINGS[ending], winners_text(event.apply(state))])
    return _tell_board(state, event)


def _tell_board(state: State, event: e.Event) -> str:
    match event:
        case e.SpaceChanged(position, _):
            return (
                f"Board fixed: {_describe(state, position)} is now {_describe(event.apply(state), position)}"
            )
        case e.SpaceAdded(position, _):
            after = event.apply(state)
            return (
                f"Board fixed: {_describe(after, position)} added after {after.edition.names[position - 1]}"
            )
        case e.SpaceRemoved(position):
            return f"Board fixed: {state.edition.names[position]} removed"
        case e.BoardConfirmed():
            return "The board matches the real one"
    return ""


def _describe(state: State, position: int) -> str:
    edition, price = state.edition, state.edition.spaces[position].price
    return f"{edition.names[position]} ({edition.money(price)})" if price else edition.names[position]


def _tell_money(state: State, money: e.MoneyMoved) -> str:
    amount, payer, payee = state.edition.money(money.amount), state.name(money.payer), state.name(money.payee)
    place = "" if money.space is None else state.edition.names[money.space]
    match money.cause:
        case "salary":
            return f"{payee} got {amount} for {place}"
        case "pot":
            return f"{payee} won {payer}: {amount}!"
        case "broke":
            return f"{payer} gave {payee} the last {amount}"
        case "correction":
            gained = money.payer == BANK
            return f"Put right: {payee if gained else payer} has {amount} {'more' if gained else 'less'}"
    if not isinstance(money.payer, int):
        return f"{payer.capitalize()} paid {payee} {amount}"
    reason = {"rent": f" rent for {place}"}.get(money.cause, f" for {place}" if place else "")
    return f"{payer} paid {payee} {amount}{reason}"
