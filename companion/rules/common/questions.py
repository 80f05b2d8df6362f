"""What holds up the next roll, and dropping it when it no longer makes sense."""

from collections.abc import Callable

from companion.game.events import AuctionClosed, CardClosed, ChoiceClosed, OfferClosed
from companion.game.state import State
from companion.refusal import Refusal
from companion.rules.decision import Decision


def require_no_question(state: State) -> None:
    edition = state.edition
    if state.charges:
        charge = state.charges[0]
        raise Refusal(f"{state.name(charge.payer)} must pay {edition.money(charge.amount)} first")
    if state.choices:
        raise Refusal(f"Lift or keep the mortgage on {edition.names[state.choices[0]]} first")
    if state.auctions:
        raise Refusal(f"Finish the auction of {edition.names[state.auctions[0]]} first")
    if state.offer:
        raise Refusal(
            f"{state.name(state.offer.seat)} must decide on {edition.names[state.offer.space]} first"
        )
    if state.card:
        deck = edition.kinds[edition.spaces[state.card.space].kind].name
        raise Refusal(f"{state.name(state.card.seat)} must play the {deck} card first")


def require_not_in_question(state: State, space: int) -> None:
    name = state.edition.names[space]
    for charge in state.charges:
        if charge.buys_deed and charge.space == space:
            raise Refusal(f"{state.name(charge.payer)} is buying {name}")
    if space in state.auctions or (state.offer and state.offer.space == space):
        raise Refusal(f"{name} is up for sale. Settle that first")
    if space in state.choices:
        raise Refusal(f"Lift or keep the mortgage on {name} first")


def drop_questions(
    decision: Decision, which: Callable[[int | None, int], bool] = lambda seat, space: True
) -> None:
    """Drop the card, the offer, auctions and mortgage choices, by whose they are and where."""
    state = decision.state
    if state.card and which(state.card.seat, state.card.space):
        decision.emit(CardClosed())
    if state.offer and which(state.offer.seat, state.offer.space):
        decision.emit(OfferClosed())
    for space in state.auctions:
        if which(None, space):
            decision.emit(AuctionClosed(space))
    for space in state.choices:
        if which(state.deeds[space].owner, space):
            decision.emit(ChoiceClosed(space))
