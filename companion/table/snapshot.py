"""One frozen picture of the table, handed to the screen and to every device."""

from collections.abc import Mapping
from typing import Literal, Protocol

from msgspec import Struct

from companion.editions.model import Edition
from companion.game.history import History
from companion.store.preferences import Preferences
from companion.store.progress import SavedGame
from companion.table.inputs import Device, Press
from companion.views.news import Flash, News
from companion.views.question import Question

NoticeKind = Literal["refusal", "hint", "waiting", "open", "press"]


class Say(Protocol):
    def __call__(self, kind: NoticeKind, text: str, flash: Flash | None = None) -> None: ...


class Notice(Struct, frozen=True):
    """A passing word that changes nothing. Each has a new number, so that a repeat shows again."""

    number: int
    kind: NoticeKind
    text: str  # for "open", a screen's name
    press: Press | None = None  # during set-up, presses are only reported
    flash: Flash | None = None


class GameSnapshot(Struct, frozen=True):
    id: int
    history: History
    question: Question
    news: News | None
    dice_note: str  # about a roll that is half entered, held or waiting
    waiting_roll: str  # that roll's dice, while it is being offered back
    seconds_left: int | None
    paused: bool
    visited: int | None  # without dice, the space that waits for its visitor

    @property
    def lit_seats(self) -> tuple[int, ...]:
        """Whoever the table is waiting for, or the winners."""
        state, asked = self.history.state, self.question.seat
        if state.over:
            return state.winners
        if state.waiting == "roll":
            return (state.roller,) * state.options.dice
        return () if asked is None else (asked,)


class Snapshot(Struct, frozen=True):
    revision: int
    game: GameSnapshot | None
    preferences: Preferences
    notice: Notice | None
    devices: tuple[Device, ...]
    saved_games: tuple[SavedGame, ...]
    installed: Mapping[str, Edition]
    edition_problems: tuple[str, ...]
    alerts: tuple[str, ...]
    testing: str  # the part of the box that is being tried

    def device(self, name: str) -> Device | None:
        return next((device for device in self.devices if device.name == name), None)

    @property
    def editions(self) -> list[Edition]:
        """As a new game would have them."""
        return [self.preferences.with_own_board(edition) for edition in self.installed.values()]


def is_news(before: Snapshot | None, after: Snapshot) -> bool:
    """Whether something has just happened. A game that is only reopened is not news."""
    old, new = before and before.game, after.game
    return bool(old and new and old.id == new.id and old.history.length != new.history.length)


def new_notice(before: Snapshot | None, after: Snapshot) -> Notice | None:
    return after.notice if before and after.notice != before.notice else None


def cue(before: Snapshot | None, after: Snapshot) -> str | None:
    """The one sound for what has just happened, on the speaker and on the buzzer."""
    if before and after.testing == "buzzer" != before.testing:
        return "win"
    if not after.preferences.settings.volume:
        return None
    if after.game and after.game.news and is_news(before, after):
        kinds = [flash.kind for flash in after.game.news.flashes]
        return next(
            (kind for kind in ("win", "double", "claim", "lapse", "payment") if kind in kinds), "roll"
        )
    notice = new_notice(before, after)
    return notice.kind if notice and notice.kind in ("refusal", "waiting") else None
