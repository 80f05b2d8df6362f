"""How a saved game stands, for listing it without opening it."""

from msgspec import Struct

from companion.editions.model import Record
from companion.game.state import State
from companion.rules.referee import rules_of
from companion.store.people import Person


class Progress(Record, frozen=True):
    """A game's standings and title, and its clock, which undo leaves alone."""

    edition: str
    standings: tuple[tuple[str, str | None], ...]  # each name, with a figure unless they are out
    over: bool = False
    elapsed: float = 0.0
    paused: bool = False
    winners: tuple[str, ...] = ()
    title: str = ""  # the players' own name for the game
    people: tuple[Person, ...] = ()  # who sits in each seat, and in any that a redo would bring back


class SavedGame(Struct, frozen=True):
    """A line of the list of games."""

    id: int
    started: str  # local time, and only a label: a Pi may not know the date
    length: int  # in actions, undos and redos
    progress: Progress


def progress_of(
    state: State, people: tuple[Person, ...] = (), elapsed: float = 0.0, paused: bool = False, title: str = ""
) -> Progress:
    standings = tuple((player.name, _standing(state, seat)) for seat, player in enumerate(state.players))
    return Progress(
        edition=state.edition.name,
        standings=standings,
        over=state.over,
        elapsed=round(elapsed, 1),
        paused=paused,
        winners=tuple(map(state.name, state.winners)),
        title=title,
        people=people,
    )


def score_of(state: State, seat: int) -> int:
    """Cash while the game goes on. Worth takes longer to add up, so it waits for the end."""
    return rules_of(state.edition).worth(state, seat) if state.over else state.players[seat].cash


def _standing(state: State, seat: int) -> str | None:
    """It is stored with English marks, and shown in the language of the day."""
    if state.players[seat].out:
        return None
    return state.edition.currency.prefix + state.edition.written_digits(score_of(state, seat))
