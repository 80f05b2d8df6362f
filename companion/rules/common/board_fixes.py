"""Making the game's board match the real one, in mid-game."""

from msgspec.structs import replace

from companion.editions.board_checks import check_names, checked_space, with_price
from companion.editions.checks import checked_board
from companion.editions.model import MAX_SPACES, MIN_SPACES, Edition, Space
from companion.game.commands import AddSpace, ConfirmBoard, ConfirmPrice, FixSpace, RemoveSpace, TakeUpBoard
from companion.game.events import (
    BoardConfirmed,
    BoardTakenUp,
    DeedMoved,
    SpaceAdded,
    SpaceChanged,
    SpaceRemoved,
)
from companion.game.fouls import Foul, Why
from companion.rules.common.decks import follow_the_boards_colours
from companion.rules.common.money import drop_debts, open_charge
from companion.rules.common.questions import drop_questions
from companion.rules.rule_set import Decision


def fix_space(decision: Decision, command: FixSpace) -> None:
    art = decision.edition.spaces[decision.require_space(command.position)].art
    _change(decision, command.position, replace(command.space, confirmed=True, price_known=False, art=art))


def confirm_price(decision: Decision, command: ConfirmPrice) -> None:
    space = decision.edition.spaces[decision.require_space(command.position)]
    _change(decision, command.position, replace(with_price(space, command.price), price_known=True))


def _change(decision: Decision, position: int, space: Space) -> None:
    old, new = decision.edition.spaces[position], checked_space(decision.edition, space, position)
    if new.group != old.group:
        _require_unbuilt(decision, old, new)
    if new.kind != old.kind:
        _clear(decision, position)
    decision.emit(SpaceChanged(position, new))
    check_names(decision.edition)
    follow_the_boards_colours(decision)
    if new.price != old.price:
        _reprice(decision, position)


def _reprice(decision: Decision, position: int) -> None:
    here = (charge for charge in decision.state.charges if charge.space == position)
    repriced = [charge for charge in here if charge.buys_deed or charge.cause == "tax"]
    drop_debts(decision, lambda debt: debt in repriced)
    for charge in repriced:
        open_charge(decision, replace(charge, amount=decision.edition.spaces[position].price))


def take_up_board(decision: Decision, command: TakeUpBoard) -> None:
    old = decision.edition
    new = checked_board(replace(old, spaces=command.spaces, sides=command.sides))
    places = _places(old, new, [p for p in old.deeds if decision.state.deeds[p].owner is not None])
    for position in old.deeds:
        mates = {places.get(mate) for mate in old.group_mates(position)}
        if position not in places or mates != set(new.group_mates(places[position])):
            decision.require_unbuilt(position)
    for position in range(len(old.spaces)):
        if position not in places:
            _clear(decision, position)
        elif places[position] != position:
            _drop_what_is_open(decision, position)
    if (card := decision.state.face_up) and (card.colours or card.space is not None):
        drop_questions(decision, lambda _, space: not old.spaces[space].is_deed)
    origins = {place: position for position, place in places.items()}
    decision.emit(BoardTakenUp(new.spaces, tuple(map(origins.get, range(len(new.spaces)))), new.sides))
    follow_the_boards_colours(decision)
    for position, place in places.items():
        if old.spaces[position].price != new.spaces[place].price:
            _reprice(decision, place)


def _places(old: Edition, new: Edition, owned: list[int]) -> dict[int, int]:
    """Where each space is on a new board. An owned deed that is not found takes the nearest of its kind."""
    is_same_size = len(old.spaces) == len(new.spaces)
    places = {
        position: position
        for position, (was, now) in enumerate(zip(old.spaces, new.spaces, strict=False))
        if was.kind == now.kind and (is_same_size or not was.is_deed)
    }
    for deed in old.deeds:
        namesakes = (place for place in new.deeds if new.names[place] == old.names[deed])
        for place in namesakes:
            is_free = deed not in places and place not in places.values()
            if is_free and new.spaces[place].kind == old.spaces[deed].kind:
                places[deed] = place
    for deed in owned:
        alike = (place for place in new.deeds if new.spaces[place].kind == old.spaces[deed].kind)
        free = [place for place in alike if place not in places.values()]
        if deed not in places and free:
            places[deed] = min((abs(place - deed), place) for place in free)[1]
    return places


def add_space(decision: Decision, command: AddSpace) -> None:
    size = len(decision.edition.spaces)
    if size >= MAX_SPACES:
        raise Foul(Why.BOARD_IS_FULL, decision.state, most=MAX_SPACES)
    if not 1 <= command.position <= size:
        raise Foul(Why.NO_SUCH_PLACE_FOR_A_SPACE, decision.state, most=size)
    space = checked_space(decision.edition, command.space, command.position)
    _require_unbuilt(decision, space)
    decision.emit(SpaceAdded(command.position, replace(space, confirmed=True, price_known=False, art=None)))
    check_names(decision.edition)


def remove_space(decision: Decision, command: RemoveSpace) -> None:
    position = decision.require_space(command.position)
    if position == 0:
        raise Foul(Why.START_STAYS, decision.state, space=0)
    if len(decision.edition.spaces) <= MIN_SPACES:
        raise Foul(Why.BOARD_IS_SMALLEST, decision.state, least=MIN_SPACES)
    _require_unbuilt(decision, decision.edition.spaces[position])
    _clear(decision, position)
    decision.emit(SpaceRemoved(position))
    check_names(decision.edition)
    follow_the_boards_colours(decision)


def confirm_board(decision: Decision, _: ConfirmBoard) -> None:
    decision.emit(BoardConfirmed())


def _require_unbuilt(decision: Decision, *spaces: Space) -> None:
    """Refuse a change to a built group, which can neither gain nor lose a site."""
    for space in spaces:
        for position in decision.edition.members.get(space.group or "", ())[:1]:
            decision.require_unbuilt(position)


def _drop_what_is_open(decision: Decision, position: int) -> None:
    drop_debts(decision, lambda debt: debt.space == position)
    drop_questions(decision, lambda _, space: space == position)


def _clear(decision: Decision, position: int) -> None:
    """Forget whatever hung on a space that turns out not to be what we thought."""
    _drop_what_is_open(decision, position)
    if decision.state.deeds[position].owner is not None:
        decision.emit(DeedMoved(position, None))
