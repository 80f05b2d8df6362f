"""A token's card, in Junior. Its holder's next turn is no roll: they go to a place and buy it.

That turn is asked as a card that lies face up, for as long as the holder is the next to play.
"""

from companion.game.commands import CatchUp, Command, Land, PlayCard, PlaySpace, ReallyHere, Roll
from companion.game.events import CardClosed, JailCardsChanged, PawnMoved, TokenCardChanged, TurnCardShown
from companion.game.questions import awaits_roll
from companion.game.state import BANK, Debt, State
from companion.rules.common import jail, turns
from companion.rules.common.cards import steps_forward
from companion.rules.common.ending import bedtime
from companion.rules.common.money import open_charge
from companion.rules.forced_purchase.markers import markers_left
from companion.rules.rule_set import Decision


def places_for(state: State, seat: int) -> list[int]:
    """What a holder may buy: any unowned place, or if there is none, any other player's."""
    if not markers_left(state, seat):
        return []
    others = [deed for deed in state.edition.deeds if state.deeds[deed].owner != seat]
    return [deed for deed in others if state.deeds[deed].owner is None] or others


def give(decision: Decision, _: int, card: PlayCard) -> None:
    assert card.seat is not None
    decision.emit(TokenCardChanged(card.seat, True))


def take_turn(decision: Decision, seat: int, card: PlayCard) -> None:
    """A prisoner leaves jail first, as for a roll."""
    steps = steps_forward(decision, seat, card.space) + decision.state.players[seat].off_board
    if not turns.begin_turn(decision, seat, ()):
        return
    turns.pass_turn(decision, seat)
    player = decision.state.players[seat]
    if player.in_jail and not player.jail_cards:
        jail.charge_fine(decision, seat, steps)
        return
    if player.in_jail:
        decision.emit(JailCardsChanged(seat, -1))
    go_and_buy(decision, seat, steps)


def go_and_buy(decision: Decision, seat: int, steps: int) -> None:
    hand_in(decision, seat)
    turns.walk(decision, seat, steps)
    _buy(decision, seat)


def land(decision: Decision, command: Land) -> None:
    """A turn without dice. Wherever a holder lands, that was their card's turn."""
    seat = command.seat
    is_held = decision.state.players[seat].token_card
    hand_in(decision, seat)
    if not is_held or command.space not in places_for(decision.state, seat):
        turns.land(decision, command)
    elif turns.begin_turn(decision, seat, ()):
        turns.pass_turn(decision, seat)
        decision.emit(PawnMoved(seat, command.space))
        _buy(decision, seat)


def hand_in(decision: Decision, seat: int) -> None:
    if decision.state.players[seat].token_card:
        decision.emit(TokenCardChanged(seat, False))


def _buy(decision: Decision, seat: int) -> None:
    state = decision.state
    position = state.players[seat].position
    owner, price = state.deeds[position].owner, state.edition.spaces[position].price
    if position not in places_for(state, seat):  # it was put right while a prisoner's fine was open
        decision.rules.resolve(decision, seat, None)
    elif owner is None:
        open_charge(decision, Debt(seat, BANK, price, "purchase", position))
    else:
        open_charge(decision, Debt(seat, owner, price, "takeover", position))


def put_aside(decision: Decision, command: Command) -> None:
    """The card holds up its holder's roll, and nothing that the real board says has happened."""
    state = decision.state
    is_anothers_roll = isinstance(command, Roll) and command.seat not in (None, state.roller)
    has_happened = is_anothers_roll or isinstance(command, Land | ReallyHere | PlaySpace | CatchUp)
    if has_happened and _shown_to(state) is not None:
        decision.emit(CardClosed())


def show_if_due(decision: Decision) -> None:
    """Show the card to a holder who is next, and take it away from one who no longer is."""
    state = decision.state
    shown_to, seat = _shown_to(state), state.roller
    is_next = state.players[seat].token_card and state.options.dice and not bedtime(state)
    is_due = is_next and bool(places_for(state, seat))
    if shown_to is not None and not (is_due and shown_to == seat):
        decision.emit(CardClosed())
    if is_due and awaits_roll(decision.state):
        position = state.players[seat].position
        decision.emit(TurnCardShown(seat, state.edition.next_of_kind("chance", position) or position))


def _shown_to(state: State) -> int | None:
    return state.card.seat if state.card and state.face_up == TurnCardShown.CARD else None
