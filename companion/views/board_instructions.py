"""What to do on the real board, so that it matches the app."""

import re
from itertools import takewhile

from companion.editions.model import HOTEL
from companion.game.commands import Pay, PlayCard, SetJail, Together
from companion.game.events import Noted, PawnMoved
from companion.game.history import Step
from companion.game.state import State
from companion.views.wording import deeds_text


def instructions_between(before: State, after: State, played: Step | None = None) -> tuple[str, ...]:
    """Worked out from the two states, so that undo and corrections need no words of their own."""
    if len(before.deeds) != len(after.deeds):
        return ()  # the app's board has been made to match the real one
    cards = (*_deeds(before, after), *_mortgages(before, after), *_buildings(before, after))
    is_vague = any(re.search("[0-9] deeds", instruction) for instruction in cards)
    return (*_pawns(before, after, played), *cards, *["The app’s board shows which"] * is_vague)


def _pawns(before: State, after: State, played: Step | None) -> list[str]:
    if not after.options.dice:
        return []  # the app does not follow them
    standing = {seat: before.players[seat].position for seat in after.seats_in}
    if played:
        standing = _moved_by_hand(standing, played)
    edition = after.edition
    return [
        f"Put {after.name(seat)}’s {edition.words.pawn} on {edition.names[after.players[seat].position]}"
        for seat, position in standing.items()
        if position != after.players[seat].position
    ]


def _moved_by_hand(standing: dict[int, int], step: Step) -> dict[int, int]:
    """Where the real pawns stand, given that players move their own before telling the app."""
    if isinstance(step.action.command, Together):
        return {}  # the players have just said where they are
    if step.action.rewind:
        standing = {}  # the app was wrong about them, and the board was right
    foreseen = takewhile(lambda event: not isinstance(event, Noted), step.action.events)  # not a third double
    moves = (event for event in foreseen if isinstance(event, PawnMoved))
    if not isinstance(step.action.command, PlayCard | Pay | SetJail) and (first := next(moves, None)):
        return {**standing, first.seat: first.space}
    return standing


def _deeds(before: State, after: State) -> list[str]:
    moves: dict[tuple[int | None, int | None], list[str]] = {}
    for position, (old, new) in enumerate(zip(before.deeds, after.deeds, strict=True)):
        if old.owner != new.owner:
            moves.setdefault((old.owner, new.owner), []).append(after.edition.names[position])
    return [_hand_over(after, old, new, names) for (old, new), names in moves.items()]


def _hand_over(state: State, old: int | None, new: int | None, names: list[str]) -> str:
    words, where = state.edition.words, deeds_text(names)
    marker, deed = (words.marker, "deed") if len(names) == 1 else (words.markers, "deeds")
    if new is None:
        off = f"Take {state.name(old)}’s {marker} off {where} and " if marker and old is not None else ""
        return f"{off}hand back the {deed}" if off else f"Hand {where} back to the bank"
    if not marker:
        return f"Hand {where} to {state.name(new)}"
    if old is None:
        return f"{state.name(new)}: take the {deed} and put your {marker} on {where}"
    return f"{state.name(new)}: take the {deed} and swap {state.name(old)}’s {marker} on {where} for yours"


def _mortgages(before: State, after: State) -> list[str]:
    turned: dict[bool, list[str]] = {}
    for position, (old, new) in enumerate(zip(before.deeds, after.deeds, strict=True)):
        if old.mortgaged != new.mortgaged:
            turned.setdefault(new.mortgaged, []).append(after.edition.names[position])
    return [f"Turn {deeds_text(names)} face {'down' if down else 'up'}" for down, names in turned.items()]


def _buildings(before: State, after: State) -> list[str]:
    edition, sites = after.edition, dict[tuple[bool, int], list[str]]()
    for position, (old, new) in enumerate(zip(before.deeds, after.deeds, strict=True)):
        if old.buildings != new.buildings:
            one_more = new.buildings == old.buildings + 1 != HOTEL
            sites.setdefault((one_more, 1 if one_more else new.buildings), []).append(edition.names[position])
    return [
        f"{'Put' if one_more else 'Leave'} {edition.buildings(count)} on {deeds_text(names)}"
        for (one_more, count), names in sites.items()
    ]
