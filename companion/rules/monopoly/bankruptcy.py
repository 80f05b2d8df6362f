"""Leaving the game, and who gets what is left."""

from companion.commands import Bankrupt, Resign
from companion.events import DeedMoved, JailCardsChanged
from companion.refusal import Refusal
from companion.rules.ending import finish, leave
from companion.rules.money import move_money, oldest_charge
from companion.rules.monopoly.building import sell_to
from companion.rules.monopoly.buying import put_up_for_auction
from companion.rules.monopoly.mortgages import hand_over_deed
from companion.rules.play import Play
from companion.state import BANK, Party

QUICK_GAME_LOSERS = 2


def bankrupt(play: Play, command: Bankrupt) -> None:
    seat, money = command.seat, play.edition.money
    play.require_in(seat)
    charge, most = play.state.charges[oldest_charge(play, seat)], play.rules.can_raise(play.state, seat)
    if most >= charge.amount:
        raise Refusal(
            f"{play.state.name(seat)} can raise {money(most)}, enough to pay {money(charge.amount)}"
        )
    _go_out(play, seat, charge.payee)


def resign(play: Play, command: Resign) -> None:
    play.require_in(command.seat)
    debts = (*play.state.charges, *play.state.claims)
    _go_out(play, command.seat, next((debt.payee for debt in debts if debt.payer == command.seat), BANK))


def _go_out(play: Play, seat: int, creditor: Party) -> None:
    deeds, cards = play.state.deeds_of(seat), play.state.players[seat].jail_cards
    leave(play, seat)
    if cards:
        play.emit(JailCardsChanged(seat, -cards))
    if isinstance(creditor, int):
        for position in deeds:
            if play.state.deeds[position].buildings:
                sell_to(play, position, 0)
        move_money(play, seat, creditor, play.state.players[seat].cash, "bankruptcy")
        for position in deeds:
            hand_over_deed(play, position, creditor)
        if cards:
            play.emit(JailCardsChanged(creditor, cards))
    else:
        move_money(play, seat, BANK, play.state.players[seat].cash, "bankruptcy")
        for position in deeds:
            play.emit(DeedMoved(position, None))
            put_up_for_auction(play, position)
    state = play.state
    if len(state.seats_in) == 1:
        finish(play, "left")
    elif state.options.quick and len(state.players) - len(state.seats_in) >= QUICK_GAME_LOSERS:
        finish(play, "second-out")
