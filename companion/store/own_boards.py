"""Carrying a fix from one game's board to the board that the family's later games use."""

from companion.editions.model import Space


def with_fix(
    kept: tuple[Space, ...], before: tuple[Space, ...], after: tuple[Space, ...]
) -> tuple[Space, ...]:
    """The `kept` board, with the change that took a game's board from `before` to `after`.

    A game has its own copy of the board, which may be an old one. So a space is carried over only if
    the kept board still has it as the game did. Whatever was entered elsewhere since then stays.
    """
    if kept == before:
        return after
    if len(before) != len(after):
        return kept  # a position on one board says nothing about the other
    fixed = list(kept)
    for position, (space, was, now) in enumerate(zip(kept, before, after, strict=False)):
        if space == was:
            fixed[position] = now
    return tuple(fixed)
