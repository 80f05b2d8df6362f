"""Making the game's board match the real one, in mid-game."""

from msgspec.structs import replace

from companion.commands import AddSpace, ConfirmBoard, ConfirmPrice, FixSpace, RemoveSpace
from companion.editions.model import MAX_SPACES, MIN_SPACES, Space
from companion.events import BoardConfirmed, DeedMoved, SpaceAdded, SpaceChanged, SpaceRemoved
from companion.refusal import Refusal
from companion.rules.board_checks import check_names, checked_space, with_price
from companion.rules.money import drop_debts, open_charge
from companion.rules.play import Play
from companion.rules.questions import drop_questions


def fix_space(play: Play, command: FixSpace) -> None:
    _change(
        play, play.require_space(command.position), replace(command.space, confirmed=True, price_known=False)
    )


def confirm_price(play: Play, command: ConfirmPrice) -> None:
    space = play.edition.spaces[play.require_space(command.position)]
    _change(play, command.position, replace(with_price(space, command.price), price_known=True))


def _change(play: Play, position: int, space: Space) -> None:
    old, new = play.edition.spaces[position], checked_space(play.rules.shapes, play.edition, space, position)
    if new.group != old.group:
        _require_unbuilt(play, old, new)
    if new.kind != old.kind:
        _clear(play, position)
    play.emit(SpaceChanged(position, new))
    check_names(play.edition)
    if new.price != old.price:
        repriced = [
            c for c in play.state.charges if c.space == position and (c.buys_deed or c.cause == "tax")
        ]
        drop_debts(play, lambda debt: debt in repriced)
        for charge in repriced:
            open_charge(play, replace(charge, amount=new.price))


def add_space(play: Play, command: AddSpace) -> None:
    size = len(play.edition.spaces)
    if size >= MAX_SPACES:
        raise Refusal(f"A board has at most {MAX_SPACES} spaces")
    if not 1 <= command.position <= size:
        raise Refusal(f"A new space goes at a position from 1 to {size}")
    space = checked_space(play.rules.shapes, play.edition, command.space, command.position)
    _require_unbuilt(play, space)
    play.emit(SpaceAdded(command.position, replace(space, confirmed=True, price_known=False)))
    check_names(play.edition)


def remove_space(play: Play, command: RemoveSpace) -> None:
    position = play.require_space(command.position)
    if position == 0:
        raise Refusal(f"{play.edition.names[0]} is where the board starts")
    if len(play.edition.spaces) <= MIN_SPACES:
        raise Refusal(f"A board has at least {MIN_SPACES} spaces")
    _require_unbuilt(play, play.edition.spaces[position])
    _clear(play, position)
    play.emit(SpaceRemoved(position))
    check_names(play.edition)


def confirm_board(play: Play, _: ConfirmBoard) -> None:
    play.emit(BoardConfirmed())


def _require_unbuilt(play: Play, *spaces: Space) -> None:
    """Buildings need a whole group, so a built group can neither gain nor lose a site."""
    for space in spaces:
        for position in play.edition.members.get(space.group or "", ())[:1]:
            play.require_unbuilt(position)


def _clear(play: Play, position: int) -> None:
    """Forget whatever hung on a space that turns out not to be what we thought."""
    drop_debts(play, lambda debt: debt.space == position)
    drop_questions(play, lambda _, space: space == position)
    if play.state.deeds[position].owner is not None:
        play.emit(DeedMoved(position, None))
