"""An action in plain words."""

from collections.abc import Iterator

from companion.game import commands as c
from companion.game import events as e
from companion.game.history import Step
from companion.game.state import BANK, Party, State
from companion.views.cards import card_text
from companion.views.wording import counted, deeds_text, dice_text, listed, sentences, winners_text

_ENDINGS = {
    "broke": "",
    "early": "The game stops here",
    "time": "",
    "left": "Nobody else is left",
    "second-out": "",
}
_UPKEEP = {
    ("building", False): "built on",
    ("building", True): "sold buildings from",
    ("mortgage", True): "mortgaged",
    ("mortgage", False): "lifted the mortgage on",
}
_REASONS = {
    "rent": " rent for {}",
    "interest": " interest on {}",
    "auction": " at auction",
    "bail": " to leave jail",
}


def tell(step: Step) -> str:
    """What a step did. With `rent=strict` it never gives an open claim away."""
    state, parts = step.base, [_intent(step)]
    rolled, upkeep = False, _tell_upkeep(step)
    has_upkeep = bool(upkeep)
    for event in step.action.events:
        if (
            isinstance(event, e.PawnMoved)
            and rolled
            and parts[-1].startswith(f"{state.name(event.seat)} rolled")
        ):
            parts[-1] += f", to {state.edition.names[event.space]}"
        elif (
            isinstance(event, e.JailChanged)
            and event.in_jail
            and parts[-1].startswith(f"{state.name(event.seat)} goes to ")
        ):
            pass  # that says it already
        elif _is_upkeep(event):
            parts += upkeep
            upkeep = []
        elif not isinstance(event, e.DeedMoved) and not (
            has_upkeep and isinstance(event, e.BuildingsChanged | e.MortgageChanged)
        ):
            parts += filter(None, [_tell_event(state, event)])
        if isinstance(event, e.Rolled | e.PawnMoved):
            rolled = isinstance(event, e.Rolled)
        state = event.apply(state)
    ending = parts.pop() if state.over else ""
    return sentences([*parts, *_tell_deeds(step), _tell_missed(step), ending]) or "Nothing changed."


def _is_upkeep(event: e.Event) -> bool:
    return isinstance(event, e.MoneyMoved) and event.cause in ("building", "mortgage")


def _tell_upkeep(step: Step) -> list[str]:
    """A sentence for each kind of building or mortgaging, however many deeds it touched."""
    state, kinds = step.after, dict[tuple[Party, Party, str], list[e.MoneyMoved]]()
    for move in step.action.events:
        if isinstance(move, e.MoneyMoved) and _is_upkeep(move):
            kinds.setdefault((move.payer, move.payee, move.cause), []).append(move)
    told = []
    for (payer, payee, cause), moves in kinds.items():
        where = deeds_text([*dict.fromkeys(state.edition.names[move.space or 0] for move in moves)])
        who, total = state.name(payee if payer == BANK else payer), sum(move.amount for move in moves)
        told.append(f"{who} {_UPKEEP[cause, payer == BANK]} {where} for {state.edition.money(total)}")
    return told


def _tell_deeds(step: Step) -> Iterator[str]:
    """A sentence for each new owner, since a bankruptcy can move dozens of deeds."""
    state, moves = step.base, dict[int | None, list[str]]()
    for event in step.action.events:
        if isinstance(event, e.DeedMoved):
            moves.setdefault(event.owner, []).append(state.edition.names[event.space])
        state = event.apply(state)
    for owner, names in moves.items():
        whose = "the bank’s" if owner is None else f"{state.name(owner)}’s"
        yield f"{deeds_text(names)} {'is' if len(names) == 1 else 'are'} {whose} now"


def _tell_missed(step: Step) -> str:
    missed = [f"{step.base.name(m.seat)}’s" for m in step.action.events if isinstance(m, e.RollMissed)]
    return f"{listed(missed)} {'roll was' if len(missed) == 1 else 'rolls were'} missed" if missed else ""


def _intent(step: Step) -> str:
    state = step.base
    match step.action.command:
        case c.WhoseRoll(seat):
            return f"Put right: that was {state.name(seat)}’s roll"
        case c.ReallyHere(seat, space):
            return f"Put right: {state.name(seat)} is really on {step.after.edition.names[space]}"
        case c.SetTurn(seat):
            return f"Put right: {state.name(seat)} rolls next"
        case (
            c.SetPosition()
            | c.SetOwner()
            | c.SetJail()
            | c.SetJailCards()
            | c.SetBuildings()
            | c.SetMortgaged()
        ):
            return "Put right"
        case c.Decline() if state.offer:
            return f"{state.name(state.offer.seat)} did not buy {state.edition.names[state.offer.space]}"
        case c.Keep(space):
            return f"{state.edition.names[space]} stays mortgaged"
        case c.Trade(one, other):
            return f"{state.name(one.seat)} and {state.name(other.seat)} traded"
        case c.RaiseCash(seat):
            raised = step.after.players[seat].cash - state.players[seat].cash
            return f"{state.name(seat)} raised {state.edition.money(raised)}"
        case c.Bankrupt(seat):
            return f"{state.name(seat)} is bankrupt"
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
        case e.ChargeClosed(index, "settled"):
            charge = state.charges[index]
            return f"{state.name(charge.payee)} took a deal in place of {edition.money(charge.amount)}"
        case e.JailChanged(seat, in_jail, misses):
            return f"{state.name(seat)} {'stays in' if misses else 'is in' if in_jail else 'is out of'} jail"
        case e.JailCardsChanged(seat, by):
            return f"{state.name(seat)} {'gets' if by > 0 else 'hands in'} {counted(abs(by), 'jail card')}"
        case e.BuildingsChanged(space, buildings):
            return f"{edition.names[space]} has {edition.buildings(buildings)}"
        case e.MortgageChanged(space, mortgaged):
            return f"{edition.names[space]} is {'' if mortgaged else 'no longer '}mortgaged"
        case e.PlayerRenamed(seat, name):
            return f"{state.name(seat)} is now called {name}"
        case e.DiceSwitched(on):
            return "Dice are keyed in from now on" if on else "No dice from now on: the app is only the bank"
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
        case e.SpaceChanged(position, _) if _describe(state, position) == _describe(
            event.apply(state), position
        ):
            return f"Board checked: {_describe(state, position)}"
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
        case "pot" if money.payer != BANK:
            return f"{payee} won {payer}: {amount}!"
        case "bonus":
            return f"{payee} got a bonus of {amount}!"
        case "head-start":
            return f"{payee} got a head start of {amount}"
        case "broke" | "bankruptcy":
            return f"{payer} gave {payee} the last {amount}"
        case "correction":
            gained = money.payer == BANK
            return f"Put right: {payee if gained else payer} has {amount} {'more' if gained else 'less'}"
    if not isinstance(money.payer, int):
        return f"{payer.capitalize()} paid {payee} {amount}"
    reason = _REASONS.get(money.cause, " for {}" if place else "").format(place)
    return f"{payer} paid {payee} {amount}{reason}"
