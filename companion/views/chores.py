"""What to do on the real board, so that it matches the app."""

from companion.commands import Pay, PlayCard
from companion.events import PawnMoved
from companion.history import Line, Step
from companion.state import State
from companion.views.wording import listed


def chores(before: State, after: State, line: Line) -> tuple[str, ...]:
    """Worked out from the two states, so that undo and corrections need no words of their own."""
    if len(before.deeds) != len(after.deeds):
        return ()  # the app's board has been made to match the real one
    return (*_pawns(before, after, line), *_deeds(before, after))


def _pawns(before: State, after: State, line: Line) -> list[str]:
    standing = {seat: before.players[seat].position for seat in after.seats_in}
    if line.did == "action":
        standing = _moved_by_hand(standing, after, line.step)
    edition = after.edition
    return [
        f"Put {after.name(seat)}’s {edition.words.pawn} on {edition.names[after.players[seat].position]}"
        for seat, position in standing.items()
        if position != after.players[seat].position
    ]


def _moved_by_hand(standing: dict[int, int], after: State, step: Step) -> dict[int, int]:
    """Where the real pawns stand, given that players move their own before telling the app."""
    if step.action.rewind:
        standing = {}  # the app was wrong about them, and the board was right
    moves = (event for event in step.action.events if isinstance(event, PawnMoved))
    if not isinstance(step.action.command, PlayCard | Pay) and (first := next(moves, None)):
        return {**standing, first.seat: first.space}
    return standing


def _deeds(before: State, after: State) -> list[str]:
    moves: dict[tuple[int | None, int | None], list[str]] = {}
    for position, (old, new) in enumerate(zip(before.deeds, after.deeds, strict=True)):
        if old.owner != new.owner:
            moves.setdefault((old.owner, new.owner), []).append(after.edition.names[position])
    return [_hand_over(after, old, new, names) for (old, new), names in moves.items()]


def _hand_over(state: State, old: int | None, new: int | None, names: list[str]) -> str:
    words, where = state.edition.words, listed(names)
    marker, deed = (words.marker, "deed") if len(names) == 1 else (words.markers, "deeds")
    if new is None:
        off = f"Take {state.name(old)}’s {marker} off {where} and " if marker and old is not None else ""
        return f"{off}hand back the {deed}" if off else f"Hand {where} back to the bank"
    if not marker:
        return f"Give {state.name(new)} the {deed} to {where}"
    if old is None:
        return f"{state.name(new)}: take the {deed} and put your {marker} on {where}"
    return f"{state.name(new)}: take the {deed} and swap {state.name(old)}’s {marker} on {where} for yours"
