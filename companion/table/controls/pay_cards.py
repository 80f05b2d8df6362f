"""What a tap of a player's card means. It pays or buys, and never claims."""

from companion.game.commands import Buy, Command, Pay
from companion.game.state import State
from companion.refusal import Refusal
from companion.store.preferences import Preferences
from companion.text.names import fold


def is_phone(card: str) -> bool:
    """A phone makes up a new four-byte number for every tap."""
    return len(card) == 8 and card.startswith("08")


def refuse_phone(card: str) -> None:
    if is_phone(card):
        raise Refusal("That looks like a phone. Only cards and stickers work here")


def holder_of(card: str, state: State, preferences: Preferences) -> int:
    refuse_phone(card)
    if card not in preferences.wallets:
        raise Refusal("I don’t know that card. The Menu can make it yours")
    name = preferences.wallets[card]
    for seat in state.seats_in:
        if fold(state.name(seat)) == fold(name):
            return seat
    raise Refusal(f"That is {name}’s card, and {name} is not in this game")


def what_it_pays(state: State, seat: int) -> Command | None:
    """None if nobody has anything to pay or buy."""
    if state.charges_of(seat):
        return Pay(seat)
    if state.offer and state.offer.seat == seat:
        return Buy()
    wanted = state.charges[0].payer if state.charges else state.offer.seat if state.offer else None
    if wanted is not None:
        raise Refusal(f"Kind of you, {state.name(seat)}! But this one is for {state.name(wanted)}’s card")
    return None
