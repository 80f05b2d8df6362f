"""One frozen picture of the table, handed to the screen and to every device."""

from dataclasses import dataclass
from typing import Literal

from companion.history import History
from companion.memory import Memory
from companion.store import SavedGame
from companion.views.news import News
from companion.views.question import Question


@dataclass(frozen=True)
class Notice:
    """A passing word that changes nothing. Each has a new number, so that a repeat shows again."""

    number: int
    kind: Literal["refusal", "hint", "waiting", "open", "button"]
    text: str  # for "open" a screen's name, and for "button" its number


@dataclass(frozen=True)
class Device:
    name: str
    text: str
    working: bool = True
    detail: str = ""  # what is wrong, for the builder


@dataclass(frozen=True)
class GameView:
    id: int
    history: History
    question: Question
    news: News | None
    dice_note: str  # about a roll that is half entered, held or waiting
    waiting_roll: str  # that roll's dice, while it is being offered back
    seconds_left: int | None
    paused: bool

    @property
    def lit_seats(self) -> tuple[int, ...]:
        """Whoever the table is waiting for, or the winners."""
        state, asked = self.history.state, self.question.seat
        if state.over:
            return state.winners
        return (state.roller if state.waiting == "roll" or asked is None else asked,)


@dataclass(frozen=True)
class View:
    revision: int
    game: GameView | None
    memory: Memory
    notice: Notice | None
    devices: tuple[Device, ...]
    saved_games: tuple[SavedGame, ...]


def is_news(before: View | None, after: View) -> bool:
    """Whether something has just happened. A game that is only reopened is not news."""
    old, new = before and before.game, after.game
    return bool(old and new and old.id == new.id and old.history.length != new.history.length)
