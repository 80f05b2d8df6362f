"""Players exchange cash, deeds and jail cards, or give them in place of a debt."""

from companion.commands import Goods, Settle, Trade
from companion.events import ChargeClosed, JailCardsChanged
from companion.refusal import Refusal, check_amount
from companion.rules.money import move_money, oldest_charge
from companion.rules.monopoly.mortgages import hand_over_deed
from companion.rules.play import Play
from companion.rules.questions import require_not_in_question


def trade(play: Play, command: Trade) -> None:
    one, other = command.one, command.other
    if one.seat == other.seat:
        raise Refusal("A trade needs two different players")
    for goods in (one, other):
        _check(play, goods)
    if not (one.deeds or one.jail_cards or other.deeds or other.jail_cards):
        raise Refusal("A trade needs a deed or a jail card in it. Players may not lend money")
    _give(play, one, other.seat)
    _give(play, other, one.seat)
    state = play.state
    for seat in (one.seat, other.seat):
        owed = sum(debt.amount for debt in (*state.charges, *state.claims) if debt.payer == seat)
        if play.rules.can_raise(state, seat) < owed:
            raise Refusal(f"That would leave {state.name(seat)} unable to pay what they owe")


def settle(play: Play, command: Settle) -> None:
    goods = command.goods
    _check(play, goods)
    index = oldest_charge(play, goods.seat)
    creditor = play.state.charges[index].payee
    if not isinstance(creditor, int):
        raise Refusal(f"{play.state.name(creditor).capitalize()} takes only cash")
    if not (goods.cash or goods.deeds or goods.jail_cards):
        raise Refusal(f"Offer {play.state.name(creditor)} something")
    play.emit(ChargeClosed(index, "settled"))
    _give(play, goods, creditor)


def _check(play: Play, goods: Goods) -> None:
    """Against what the player holds now: nobody can give what the same trade brings them."""
    play.require_in(goods.seat)
    player, edition = play.state.players[goods.seat], play.edition
    check_amount(goods.cash, least=0)
    if goods.cash > player.cash:
        raise Refusal(f"{player.name} has only {edition.money(player.cash)}, not {edition.money(goods.cash)}")
    if not 0 <= goods.jail_cards <= player.jail_cards:
        raise Refusal(f"{player.name} does not have that many jail cards")
    for position in goods.deeds:
        if play.state.deeds[play.require_deed(position)].owner != goods.seat:
            raise Refusal(f"{edition.names[position]} is not {player.name}’s")
        if goods.deeds.count(position) > 1:
            raise Refusal(f"{edition.names[position]} is named twice")
        play.require_unbuilt(position)
        require_not_in_question(play.state, position)


def _give(play: Play, goods: Goods, to: int) -> None:
    move_money(play, goods.seat, to, goods.cash, "trade")
    for position in goods.deeds:
        hand_over_deed(play, position, to)
    if goods.jail_cards:
        play.emit(JailCardsChanged(goods.seat, -goods.jail_cards))
        play.emit(JailCardsChanged(to, goods.jail_cards))
