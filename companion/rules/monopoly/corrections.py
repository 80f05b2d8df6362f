"""Putting jail, buildings and mortgages right. No money moves."""

from companion.commands import SetBuildings, SetJail, SetJailCards, SetMortgaged
from companion.editions.model import HOTEL
from companion.events import BuildingsChanged, JailCardsChanged, JailChanged, MortgageChanged
from companion.refusal import Refusal
from companion.rules.monopoly.building import require_ground, require_stock
from companion.rules.monopoly.jail import lock_up
from companion.rules.monopoly.mortgages import lift
from companion.rules.play import Play
from companion.state import State

MAX_JAIL_CARDS = 99


def check_owner(state: State, space: int, owner: int | None) -> None:
    if state.is_built_on(space):
        raise Refusal(f"Take the buildings off the {state.edition.group_at(space).plural} first")


def set_jail(play: Play, command: SetJail) -> None:
    play.require_in(command.seat)
    if command.in_jail == play.state.players[command.seat].in_jail:
        return
    if command.in_jail:
        lock_up(play, command.seat)
    else:
        play.emit(JailChanged(command.seat, False))


def set_jail_cards(play: Play, command: SetJailCards) -> None:
    play.require_in(command.seat)
    if not 0 <= command.cards <= MAX_JAIL_CARDS:
        raise Refusal(f"A player holds 0 to {MAX_JAIL_CARDS} jail cards")
    if change := command.cards - play.state.players[command.seat].jail_cards:
        play.emit(JailCardsChanged(command.seat, change))


def set_buildings(play: Play, command: SetBuildings) -> None:
    state, position, words = play.state, play.require_deed(command.space), play.edition.words
    if command.buildings == state.deeds[position].buildings:
        return
    if command.buildings not in (*range(state.most_houses + 1), HOTEL):
        raise Refusal(f"A site has 0 to {state.most_houses} {words.houses}, or a {words.hotel}")
    require_ground(state, position)
    play.emit(BuildingsChanged(position, command.buildings))
    require_stock(play)


def set_mortgaged(play: Play, command: SetMortgaged) -> None:
    position = play.require_deed(command.space)
    if command.mortgaged == play.state.deeds[position].mortgaged:
        return
    check_owner(play.state, position, play.require_owner(position))
    if command.mortgaged:
        play.emit(MortgageChanged(position, True))
    else:
        lift(play, position)
