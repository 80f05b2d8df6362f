"""Making the game's board match the real one, in mid-game."""

from msgspec.structs import replace

from companion.commands import AddSpace, ConfirmBoard, FixSpace, RemoveSpace
from companion.editions.model import MAX_SPACES, MIN_SPACES, Edition, Space
from companion.events import BoardConfirmed, CardClosed, DeedMoved, SpaceAdded, SpaceChanged, SpaceRemoved
from companion.refusal import Refusal, check_amount, clean_name, fold, unknown
from companion.rules.money import drop_debts, open_charge
from companion.rules.play import Play


def as_kind(edition: Edition, space: Space, kind: str) -> Space:
    """A space turned into another kind. It keeps nothing that belonged to the old one."""
    if kind == space.kind:
        return space
    if kind not in edition.kinds:
        raise unknown("kind of space", kind, edition.kinds)
    return Space(kind, price=edition.kinds[kind].price)


def fix_space(play: Play, command: FixSpace) -> None:
    position = play.require_space(command.position)
    old, new = play.edition.spaces[position], _checked(play.edition, command.space, position)
    if new.kind != old.kind:
        _clear(play, position)
    play.emit(SpaceChanged(position, new))
    _check_names(play.edition)
    if new.price != old.price:
        purchases = [c for c in play.state.charges if c.buys_deed and c.space == position]
        drop_debts(play, lambda debt: debt in purchases)
        for purchase in purchases:
            open_charge(play, replace(purchase, amount=new.price))


def add_space(play: Play, command: AddSpace) -> None:
    size = len(play.edition.spaces)
    if size >= MAX_SPACES:
        raise Refusal(f"A board has at most {MAX_SPACES} spaces")
    if not 1 <= command.position <= size:
        raise Refusal(f"A new space goes at a position from 1 to {size}")
    play.emit(SpaceAdded(command.position, _checked(play.edition, command.space, command.position)))
    _check_names(play.edition)


def remove_space(play: Play, command: RemoveSpace) -> None:
    position = play.require_space(command.position)
    if position == 0:
        raise Refusal(f"{play.edition.names[0]} is where the board starts")
    if len(play.edition.spaces) <= MIN_SPACES:
        raise Refusal(f"A board has at least {MIN_SPACES} spaces")
    _clear(play, position)
    play.emit(SpaceRemoved(position))
    _check_names(play.edition)


def confirm_board(play: Play, _: ConfirmBoard) -> None:
    play.emit(BoardConfirmed())


def _checked(edition: Edition, space: Space, position: int) -> Space:
    if space.kind not in edition.kinds:
        raise unknown("kind of space", space.kind, edition.kinds)
    kind, start = edition.kinds[space.kind], edition.spaces[0].kind
    if (space.kind == start) != (position == 0):
        raise Refusal(f"The board has one {edition.kinds[start].name}, at its start")
    if kind.grouped and space.group is None:
        raise Refusal(f"A {edition.words.deed} needs a colour")
    if space.group is not None and not kind.grouped:
        raise Refusal(f"{kind.name} has no colour")
    if space.group is not None and space.group not in edition.groups:
        raise unknown("colour", space.group, edition.groups)
    if kind.price:
        check_amount(space.price)
    elif space.price:
        raise Refusal(f"{kind.name} has no price")
    name = None if space.name is None else clean_name(space.name)
    if name and name.isdecimal():
        raise Refusal("A space's name needs a letter in it")
    return replace(space, name=name, confirmed=True)


def _check_names(edition: Edition) -> None:
    names = [fold(name) for name in edition.names]
    for position in edition.deeds:
        if names.count(names[position]) > 1:
            raise Refusal(f"Two spaces would be called {edition.names[position]}")


def _clear(play: Play, position: int) -> None:
    """Forget whatever hung on a space that turns out not to be what we thought."""
    drop_debts(play, lambda debt: debt.space == position)
    if play.state.card and play.state.card.space == position:
        play.emit(CardClosed())
    if play.state.deeds[position].owner is not None:
        play.emit(DeedMoved(position, None))
