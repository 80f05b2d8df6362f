"""Putting the bank's records right. These resolve no space."""

from companion.commands import Rename, SetCash, SetDice, SetOwner, SetPosition, SetTurn
from companion.events import DeedMoved, DiceSwitched, PawnMoved, PlayerRenamed, TurnGiven
from companion.refusal import check_amount, player_name
from companion.rules.money import move_money
from companion.rules.play import Play
from companion.rules.questions import require_not_in_question
from companion.state import BANK


def set_cash(play: Play, command: SetCash) -> None:
    play.require_in(command.seat)
    check_amount(command.amount, least=0)
    gain = command.amount - play.state.players[command.seat].cash
    if gain > 0:
        move_money(play, BANK, command.seat, gain, "correction")
    else:
        move_money(play, command.seat, BANK, -gain, "correction")


def set_position(play: Play, command: SetPosition) -> None:
    play.require_in(command.seat)
    player = play.state.players[command.seat]
    if not (player.in_jail and player.position == command.space):
        play.emit(PawnMoved(command.seat, play.require_space(command.space)))


def set_turn(play: Play, command: SetTurn) -> None:
    play.require_in(command.seat)
    if command.seat != play.state.roller:
        play.emit(TurnGiven(command.seat, again=bool(play.state.players[command.seat].skips)))


def set_owner(play: Play, command: SetOwner) -> None:
    space = play.require_deed(command.space)
    if command.owner is not None:
        play.require_in(command.owner)
    if play.state.deeds[space].owner == command.owner:
        return
    require_not_in_question(play.state, space)
    play.rules.check_owner(play.state, space, command.owner)
    play.emit(DeedMoved(space, command.owner))


def rename(play: Play, command: Rename) -> None:
    play.require_in(command.seat)
    others = tuple(p.name for seat, p in enumerate(play.state.players) if seat != command.seat)
    play.emit(PlayerRenamed(command.seat, player_name(command.name, others, play.edition.words.pot)))


def set_dice(play: Play, command: SetDice) -> None:
    play.emit(DiceSwitched(command.on))
