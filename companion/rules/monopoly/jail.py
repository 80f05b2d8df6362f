"""Going to jail, and buying a way out. Rolling for it is in `movement`."""

from companion.game.commands import Bail
from companion.game.events import JailCardsChanged, JailChanged, PawnMoved
from companion.rules.common.money import bank_or_pot, move_money
from companion.rules.common.turns import let_missed_turns_go_by, pass_turn
from companion.rules.decision import Decision
from companion.rules.fouls import Foul, Why


def lock_up(decision: Decision, seat: int) -> None:
    """Put a pawn in jail. On a board that has no Jail, it is locked up where it stands."""
    cell = decision.edition.next_of_kind("jail", decision.state.players[seat].position)
    if cell is not None:
        decision.emit(PawnMoved(seat, cell))
    decision.emit(JailChanged(seat, True))


def send_to_jail(decision: Decision, seat: int) -> None:
    """Jail a player, with no salary. Their turn ends, even after a double."""
    lock_up(decision, seat)
    if decision.state.turn == seat and decision.state.again:
        pass_turn(decision, seat)


def bail(decision: Decision, command: Bail) -> None:
    seat, state = command.seat, decision.state
    decision.require_in(seat)
    player = state.players[seat]
    if not player.in_jail:
        raise Foul(Why.NOT_IN_JAIL, state, who=seat)
    if any(charge.steps for charge in state.charges_of(seat)):
        raise Foul(Why.OUT_OF_TRIES, state, who=seat)
    if command.with_card:
        if not player.jail_cards:
            raise Foul(Why.NO_JAIL_CARD, state, who=seat)
        decision.emit(JailCardsChanged(seat, -1))
    else:
        _pay_fine(decision, seat)
    decision.emit(JailChanged(seat, False))


def _pay_fine(decision: Decision, seat: int) -> None:
    ends_turn = decision.state.options.fine_ends_turn
    if ends_turn and seat != decision.state.roller:
        raise Foul(Why.FINE_OUT_OF_TURN, decision.state, who=seat)
    move_money(decision, seat, bank_or_pot(decision), decision.edition.fine, "bail")
    if ends_turn:
        let_missed_turns_go_by(decision)
        pass_turn(decision, seat)
