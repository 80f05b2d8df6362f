"""Rolls, doubles, and what each space does."""

from companion.editions.model import Edition
from companion.events import CardDrawn, JailChanged, Noted, TurnGiven
from companion.rules.money import bank_or_pot, collect_pot, move_money, open_charge
from companion.rules.monopoly.buying import offer
from companion.rules.monopoly.jail import send_to_jail
from companion.rules.monopoly.rent import ask_rent
from companion.rules.play import Play, Shape
from companion.rules.turns import nearest_total, pass_turn, walk
from companion.state import BANK, JAIL_TRIES, Debt

MOST_DOUBLES = 2

SHAPES = {
    "go": Shape(),
    "site": Shape(priced=True, deed=True, rents=6, builds=True),
    "transport": Shape(priced=True, deed=True, rents=4),
    "utility": Shape(priced=True, deed=True, rents=2),
    "chest": Shape(),
    "chance": Shape(),
    "tax": Shape(priced=True),
    "jail": Shape(),
    "free_parking": Shape(),
    "go_to_jail": Shape(),
}


def move(play: Play, seat: int, dice: tuple[int, ...], steps: int) -> None:
    state = play.state
    # When a roll is put right, `steps` is the truth and one die was mis-keyed.
    is_double = steps in (2 * dice[0], 2 * dice[1])
    doubles = 1 + (state.doubles if state.turn == seat else 0)
    if is_double and steps == 2:
        move_money(play, BANK, seat, state.options.snake_eyes, "bonus")
    if state.players[seat].in_jail:
        pass_turn(play, seat)
        if not is_double and steps in (0, sum(dice)):
            _miss(play, seat, sum(dice))
            return
    elif not is_double:
        pass_turn(play, seat)
    elif doubles > MOST_DOUBLES:
        play.emit(Noted("Three doubles in a row!"))
        send_to_jail(play, seat)
        return
    else:
        play.emit(TurnGiven(seat, again=True, doubles=doubles))
    _advance(play, seat, steps)


def _miss(play: Play, seat: int, steps: int) -> None:
    misses = play.state.players[seat].jail_misses + 1
    play.emit(JailChanged(seat, True, misses))
    if misses >= JAIL_TRIES:
        open_charge(play, Debt(seat, bank_or_pot(play), play.edition.fine, "bail", steps=steps))


def move_once_fined(play: Play, paid: Debt) -> None:
    if paid.steps and play.state.players[paid.payer].in_jail:
        _advance(play, paid.payer, paid.steps)


def _advance(play: Play, seat: int, steps: int) -> None:
    walk(play, seat, steps)
    resolve(play, seat, nearest_total(play, steps))


def resolve(play: Play, seat: int, dice: int | None, nearest: bool = False) -> None:
    position = play.state.players[seat].position
    space = play.edition.spaces[position]
    if space.is_deed:
        if play.state.deeds[position].owner is None:
            offer(play, seat, position)
        else:
            ask_rent(play, seat, position, dice, nearest)
    elif space.kind in ("chest", "chance"):
        play.emit(CardDrawn(seat, position))
    elif space.kind == "tax":
        open_charge(play, Debt(seat, bank_or_pot(play), space.price, "tax", position))
    elif space.kind == "go_to_jail":
        send_to_jail(play, seat)
    elif space.kind == "free_parking" and play.state.options.pot:
        collect_pot(play, seat)


def board_problems(edition: Edition) -> list[str]:
    """What looks unfinished on a board. None of it stops play."""
    lone = [group for group, sites in edition.members.items() if len(sites) == 1 and group in edition.colours]
    return [*(f"{edition.groups[group].name} has only one site" for group in lone), *edition.lacks("jail")]
