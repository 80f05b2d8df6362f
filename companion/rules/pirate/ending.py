"""The game ends when someone owes more Bits than they have."""

from companion.commands import Resign
from companion.events import ChargeClosed, DeedMoved
from companion.rules.ending import finish, leave
from companion.rules.money import move_money, oldest_charge
from companion.rules.play import Play
from companion.state import BANK


def end_if_anyone_is_broke(play: Play) -> None:
    """The payer hands over what they have, gets no deed, and is not out."""
    for index, charge in enumerate(play.state.charges):
        cash = play.state.players[charge.payer].cash
        if charge.amount > cash and index == oldest_charge(play, charge.payer):
            play.emit(ChargeClosed(index, "unpayable"))
            move_money(play, charge.payer, charge.payee, cash, "broke", charge.space)
            finish(play, "broke")
            return


def resign(play: Play, command: Resign) -> None:
    seat = command.seat
    play.require_in(seat)
    leave(play, seat)
    move_money(play, seat, BANK, play.state.players[seat].cash, "leaving")
    for space in play.state.deeds_of(seat):
        play.emit(DeedMoved(space, None))
    if len(play.state.seats_in) == 1:
        finish(play, "left")
