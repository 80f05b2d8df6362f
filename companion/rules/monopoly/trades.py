"""Players exchange cash, deeds and jail cards, or give them in place of a debt."""

from companion.game.commands import Goods, Settle, Trade
from companion.game.events import ChargeClosed, JailCardsChanged
from companion.refusal import Refusal
from companion.rules.common.money import move_money, oldest_charge
from companion.rules.common.questions import require_not_in_question
from companion.rules.decision import Decision
from companion.rules.monopoly.mortgages import hand_over_deed
from companion.text.amounts import check_amount


def trade(decision: Decision, command: Trade) -> None:
    one, other = command.one, command.other
    if one.seat == other.seat:
        raise Refusal("A trade needs two different players")
    for goods in (one, other):
        _check(decision, goods)
    if not (one.deeds or one.jail_cards or other.deeds or other.jail_cards):
        raise Refusal("A trade needs a deed or a jail card in it. Players may not lend money")
    _give(decision, one, other.seat)
    _give(decision, other, one.seat)
    state = decision.state
    for seat in (one.seat, other.seat):
        owed = sum(debt.amount for debt in (*state.charges, *state.claims) if debt.payer == seat)
        if decision.rules.can_raise(state, seat) < owed:
            raise Refusal(f"That would leave {state.name(seat)} unable to pay what they owe")


def settle(decision: Decision, command: Settle) -> None:
    goods = command.goods
    _check(decision, goods)
    index = oldest_charge(decision, goods.seat)
    creditor = decision.state.charges[index].payee
    if not isinstance(creditor, int):
        raise Refusal(f"{decision.state.name(creditor).capitalize()} takes only cash")
    if not (goods.cash or goods.deeds or goods.jail_cards):
        raise Refusal(f"Offer {decision.state.name(creditor)} something")
    decision.emit(ChargeClosed(index, "settled"))
    _give(decision, goods, creditor)


def _check(decision: Decision, goods: Goods) -> None:
    """Against what the player holds now: nobody can give what the same trade brings them."""
    decision.require_in(goods.seat)
    player, edition = decision.state.players[goods.seat], decision.edition
    check_amount(goods.cash, least=0)
    if goods.cash > player.cash:
        raise Refusal(f"{player.name} has only {edition.money(player.cash)}, not {edition.money(goods.cash)}")
    if not 0 <= goods.jail_cards <= player.jail_cards:
        raise Refusal(f"{player.name} does not have that many jail cards")
    for position in goods.deeds:
        if decision.state.deeds[decision.require_deed(position)].owner != goods.seat:
            raise Refusal(f"{edition.names[position]} is not {player.name}’s")
        if goods.deeds.count(position) > 1:
            raise Refusal(f"{edition.names[position]} is named twice")
        decision.require_unbuilt(position)
        require_not_in_question(decision.state, position)


def _give(decision: Decision, goods: Goods, to: int) -> None:
    move_money(decision, goods.seat, to, goods.cash, "trade")
    for position in goods.deeds:
        hand_over_deed(decision, position, to)
    if goods.jail_cards:
        decision.emit(JailCardsChanged(goods.seat, -goods.jail_cards))
        decision.emit(JailCardsChanged(to, goods.jail_cards))
