"""Going to jail, and buying a way out. Rolling for it is in `movement`."""

from companion.commands import Bail
from companion.events import JailCardsChanged, JailChanged, PawnMoved
from companion.refusal import Refusal
from companion.rules.money import bank_or_pot, move_money
from companion.rules.play import Play
from companion.rules.turns import let_missed_turns_go_by, pass_turn


def lock_up(play: Play, seat: int) -> None:
    """On a board that has lost its Jail, the pawn is locked up where it stands."""
    cell = play.edition.next_of_kind("jail", play.state.players[seat].position)
    if cell is not None:
        play.emit(PawnMoved(seat, cell))
    play.emit(JailChanged(seat, True))


def send_to_jail(play: Play, seat: int) -> None:
    """No salary, and the turn ends even after a double."""
    lock_up(play, seat)
    if play.state.turn == seat and play.state.again:
        pass_turn(play, seat)


def bail(play: Play, command: Bail) -> None:
    seat, state = command.seat, play.state
    play.require_in(seat)
    player = state.players[seat]
    if not player.in_jail:
        raise Refusal(f"{player.name} is not in jail")
    if any(charge.steps for charge in state.charges_of(seat)):
        raise Refusal(f"{player.name} has had three tries, and must pay the fine")
    if command.with_card:
        if not player.jail_cards:
            raise Refusal(f"{player.name} has no jail card")
        play.emit(JailCardsChanged(seat, -1))
    else:
        _pay_fine(play, seat)
    play.emit(JailChanged(seat, False))


def _pay_fine(play: Play, seat: int) -> None:
    ends_turn = play.state.options.fine_ends_turn
    if ends_turn and seat != play.state.roller:
        raise Refusal(f"{play.state.name(seat)} can pay the fine only on their own turn")
    move_money(play, seat, bank_or_pot(play), play.edition.fine, "bail")
    if ends_turn:
        let_missed_turns_go_by(play)
        pass_turn(play, seat)
