"""The family's own boards: carrying a fix to later games."""

from companion.editions.merging import Board
from companion.editions.model import Edition, Record


class BoardFile(Record, frozen=True):
    """An edition's board as its file last had it, which tells an edit there from a fix on the screen."""

    key: str
    rules: str
    groups: tuple[str, ...]
    spaces: Board
    earlier_keys: tuple[str, ...] = ()  # saved games have these, and their fixes still count
    smallest_note: int = 1

    @classmethod
    def of(cls, edition: Edition) -> "BoardFile":
        groups = tuple(sorted(edition.groups))
        return cls(edition.board_key, edition.rules, groups, edition.spaces, (), edition.smallest_note)


def with_fix(kept: Board, before: Board, after: Board) -> Board:
    """The `kept` board, with the change that took a game's board from `before` to `after`.

    A game has its own copy of the board, which may be an old one. So a space is carried over only if
    the kept board still has it as the game did. Whatever was entered elsewhere since then stays.
    """
    if kept == before:
        return after
    if len(before) != len(after):
        return kept  # a position on one board says nothing about the other
    fixed = (now if space == was else space for space, was, now in zip(kept, before, after, strict=False))
    return (*fixed, *kept[len(before) :])
