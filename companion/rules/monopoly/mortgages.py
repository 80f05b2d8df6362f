"""Mortgaging, lifting, and receiving a deed that is mortgaged."""

from companion.commands import Keep, Mortgage, Unmortgage
from companion.events import ChoiceClosed, ChoiceOpened, DeedMoved, MortgageChanged
from companion.refusal import Refusal
from companion.rules.money import move_money, open_charge
from companion.rules.play import Play
from companion.state import BANK, Debt


def mortgage(play: Play, command: Mortgage) -> None:
    position = command.space
    owner = play.require_owner(position)
    if play.state.deeds[position].mortgaged:
        raise Refusal(f"{play.edition.names[position]} is mortgaged already")
    play.require_unbuilt(position)
    play.emit(MortgageChanged(position, True))
    move_money(play, BANK, owner, play.edition.spaces[position].mortgage, "mortgage", position)


def unmortgage(play: Play, command: Unmortgage) -> None:
    position = command.space
    owner, space = play.require_owner(position), play.edition.spaces[position]
    if not play.state.deeds[position].mortgaged:
        raise Refusal(f"{play.edition.names[position]} is not mortgaged")
    lift(play, position)
    move_money(play, owner, BANK, space.mortgage + space.interest, "mortgage", position)


def lift(play: Play, position: int) -> None:
    if position in play.state.choices:
        play.emit(ChoiceClosed(position))
    play.emit(MortgageChanged(position, False))


def keep(play: Play, command: Keep) -> None:
    position = command.space
    owner, space = play.require_owner(position), play.edition.spaces[position]
    if position not in play.state.choices:
        raise Refusal(f"There is no choice to make about {play.edition.names[position]}")
    play.emit(ChoiceClosed(position))
    if space.interest:
        working = f"10% of the {play.edition.money(space.mortgage)} mortgage"
        open_charge(play, Debt(owner, BANK, space.interest, "interest", position, working))


def hand_over_deed(play: Play, position: int, seat: int) -> None:
    play.emit(DeedMoved(position, seat))
    if play.state.deeds[position].mortgaged:
        play.emit(ChoiceOpened(position))
