"""What to do on the real board, so that it matches the app."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from companion.editions.model import HOTEL
from companion.game.commands import CatchUp, Forgive, Pay, PlayCard, SetJail, SetPosition, Together
from companion.game.events import Explained, Noted, PawnMoved
from companion.game.history import Step
from companion.game.state import State
from companion.language.phrases import CountedPhrase, Phrase, tr
from companion.words.wording import MOST_DEEDS_NAMED, buildings_text, deeds_text, nouns_of

OFF_THE_BOARD = -1


class PutPawn(Struct, frozen=True):
    """Move a pawn that its player has not moved already."""

    seat: int
    space: int

    @property
    def spaces(self) -> tuple[int, ...]:
        return (self.space,)


class HandOver(Struct, frozen=True):
    """Give deeds to a new owner. None is the bank."""

    spaces: tuple[int, ...]
    giver: int | None
    taker: int | None


class TurnOver(Struct, frozen=True):
    """Turn deeds face down for a mortgage, or face up."""

    spaces: tuple[int, ...]
    face_down: bool


class AddHouse(Struct, frozen=True):
    """Put one more house on each of some sites."""

    spaces: tuple[int, ...]


class LeaveBuildings(Struct, frozen=True):
    """Leave just this much on each of some sites."""

    spaces: tuple[int, ...]
    buildings: int


Instruction = PutPawn | HandOver | TurnOver | AddHouse | LeaveBuildings


def instructions_between(before: State, after: State, played: Step | None = None) -> tuple[Instruction, ...]:
    """What turns one board into the other. Going by states makes it suit undo and corrections too."""
    if len(before.deeds) != len(after.deeds):
        return ()  # the app's board has been made to match the real one
    return (
        *_pawns(before, after, played),
        *_deeds(before, after),
        *_mortgages(before, after),
        *_buildings(before, after),
    )


def instruction_lines(state: State, instructions: Sequence[Instruction]) -> tuple[str, ...]:
    lines = [_line(state, instruction) for instruction in instructions]
    if any(len(each.spaces) > MOST_DEEDS_NAMED for each in instructions):
        lines.append(tr("The app’s board shows which"))
    return tuple(lines)


def one_deed_at_a_time(state: State, instructions: Sequence[Instruction]) -> list[tuple[Instruction, str]]:
    """Each with its sentence, so that every deed is named."""
    singles: list[Instruction] = []
    for each in instructions:
        singles += [replace(each, spaces=(deed,)) for deed in each.spaces] if each.spaces[1:] else [each]
    return [(single, _line(state, single)) for single in singles]


def _pawns(before: State, after: State, played: Step | None) -> Iterator[PutPawn]:
    if not after.options.dice:
        return  # the app does not follow them
    standing = {
        seat: before.players[seat].position if seat in before.seats_in else OFF_THE_BOARD
        for seat in after.seats_in
    }
    if played:
        standing = _moved_by_hand(standing, played)
    for seat, position in standing.items():
        if position != after.players[seat].position and not after.players[seat].off_board:
            yield PutPawn(seat, after.players[seat].position)


def _moved_by_hand(standing: dict[int, int], step: Step) -> dict[int, int]:
    """Where the real pawns stand, given that players move their own before telling the app."""
    if isinstance(step.action.command, Together):
        return {}  # the players have just said where they are
    if isinstance(step.action.command, CatchUp):
        shown = (each for each in step.action.command.commands if isinstance(each, SetPosition))
        return standing | {each.seat: each.space for each in shown}
    if step.action.rewind:
        standing = {}  # the app was wrong about them, and the board was right
    if isinstance(step.action.command, PlayCard | Pay | Forgive | SetJail):
        return standing
    # A move that needed explaining, such as to jail on a third double, was not foreseen.
    for event in takewhile(lambda event: not isinstance(event, Explained | Noted), step.action.events):
        if isinstance(event, PawnMoved):
            return {**standing, event.seat: event.space}
    return standing


def _deeds(before: State, after: State) -> list[HandOver]:
    moves: dict[tuple[int | None, int | None], list[int]] = {}
    for position, (old, new) in enumerate(zip(before.deeds, after.deeds, strict=True)):
        if old.owner != new.owner:
            moves.setdefault((old.owner, new.owner), []).append(position)
    return [HandOver(tuple(spaces), giver, taker) for (giver, taker), spaces in moves.items()]


def _mortgages(before: State, after: State) -> list[TurnOver]:
    turned: dict[bool, list[int]] = {}
    for position, (old, new) in enumerate(zip(before.deeds, after.deeds, strict=True)):
        if old.mortgaged != new.mortgaged:
            turned.setdefault(new.mortgaged, []).append(position)
    return [TurnOver(tuple(spaces), face_down) for face_down, spaces in turned.items()]


def _buildings(before: State, after: State) -> Iterator[AddHouse | LeaveBuildings]:
    sites: dict[int | None, list[int]] = {}  # by what is to be left, or None for one more house
    for position, (old, new) in enumerate(zip(before.deeds, after.deeds, strict=True)):
        if new.buildings == old.buildings + 1 and new.buildings != HOTEL:
            sites.setdefault(None, []).append(position)
        elif new.buildings != old.buildings:
            sites.setdefault(new.buildings, []).append(position)
    for buildings, spaces in sites.items():
        yield AddHouse(tuple(spaces)) if buildings is None else LeaveBuildings(tuple(spaces), buildings)


def _line(state: State, instruction: Instruction) -> str:
    edition = state.edition
    where = deeds_text([edition.shown_names[space] for space in instruction.spaces])
    match instruction:
        case PutPawn(seat):
            name = state.name(seat)
            return tr("Put {name}’s {pawn} on {space}", name=name, pawn=edition.words.pawn, space=where)
        case HandOver():
            return _hand_over_line(state, instruction, where)
        case TurnOver(face_down=True):
            return tr("Turn {space} face down", space=where)
        case TurnOver():
            return tr("Turn {space} face up", space=where)
        case AddHouse():
            return tr("Put {buildings} on {space}", buildings=buildings_text(edition, 1), space=where)
        case LeaveBuildings(_, count):
            return tr("Leave {buildings} on {space}", buildings=buildings_text(edition, count), space=where)


def _hand_over_line(state: State, move: HandOver, where: str) -> str:
    giver, taker = (None if seat is None else state.name(seat) for seat in (move.giver, move.taker))
    line: Phrase | CountedPhrase
    if not state.edition.words.marker or (giver is None and taker is None):
        line = Phrase("Hand {space} back to the bank") if taker is None else Phrase("Hand {space} to {taker}")
    elif taker is None:
        line = CountedPhrase(
            "Take {giver}’s {marker} off {space} and hand back the deed",
            "Take {giver}’s {markers} off {space} and hand back the deeds",
        )
    elif giver is None:
        line = CountedPhrase(
            "{taker}: take the deed and put your {marker} on {space}",
            "{taker}: take the deeds and put your {markers} on {space}",
        )
    else:
        line = CountedPhrase(
            "{taker}: take the deed and swap {giver}’s {marker} on {space} for yours",
            "{taker}: take the deeds and swap {giver}’s {markers} on {space} for yours",
        )
    return line.format(
        count=len(move.spaces), giver=giver, taker=taker, space=where, **nouns_of(state.edition)
    )
