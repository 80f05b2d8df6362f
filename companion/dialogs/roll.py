"""The keys for a roll."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.parts import Does, Key, Row, Send, row
from companion.game.state import FACES, TOTALS, State
from companion.language.phrases import tr
from companion.rules.referee import rules_of
from companion.table.game_view import GameView
from companion.table.presses import DieKey, ForgetRoll, OkKey, RollKey, TotalKey
from companion.views.asked import ToRoll
from companion.words.dialogs import turns as say

ALWAYS_DOUBLES = (TOTALS[0], TOTALS[-1])


def waiting_roll_keys(view: GameView, question: str | None) -> list[Key]:
    """For a roll that waited for a question, and can now be played."""
    playing = say.PLAY_THE_ROLL if view.seat is None else say.PLAY_OWN_ROLL
    label = playing.format(name=view.state.name(view.state.roller), dice=view.unplayed_dice)
    play = Key(label, Send(OkKey(), question))
    if view.seat is not None:
        play = replace(play, style="main", pictures=("dice",))
    return [play, Key(tr("Forget it"), Send(ForgetRoll(), question), pictures=("erase",))]


def roll_rows(view: GameView, question: str, roll: ToRoll, first: int | None) -> tuple[Row, ...]:
    """A phone's dice. `first` is the first die of two, if that has been keyed alone."""
    if view.offers_roll:
        return (row(*waiting_roll_keys(view, question)),)
    if view.unplayed and view.unplayed.stage != "half":
        return ()
    throw = Key(tr("Roll for me"), Send(RollKey(), question), pictures=("dice",))
    if roll.dice == 1:
        return _faces(lambda face: Send(DieKey(face), question)), row(throw)
    if view.die_faces and first is None:
        return _faces(lambda face: drafts.SecondDie(question, face)), row(throw)
    if view.die_faces and first:
        start_again = tr("Tap here to start again")
        again = Key(tr("And the other die?"), None, sub=start_again, pictures=(f"die {first}",))
        return _faces(lambda face: Send(TotalKey(first + face, first == face), question)), row(again)
    totals = [_total(view, question, total) for total in TOTALS]
    doubles = [_dice_key(face, Send(TotalKey(2 * face, True), question), 2) for face in range(2, FACES)]
    return (Row((*totals, replace(throw, label="", sub=tr("Roll")), *doubles), "totals"),)


def total_keys(does: Callable[[int], Does]) -> Row:
    """For a rent that goes by a roll."""
    return Row(tuple(Key(str(total), does(total)) for total in TOTALS), "totals")


def space_reached(state: State, total: int) -> int:
    """Where the key for a total leads. For a prisoner, that may be nowhere."""
    return rules_of(state.edition).space_reached(state, total, total in ALWAYS_DOUBLES)


def _total(view: GameView, question: str, total: int) -> Key:
    """A total, with the space that it leads to, so that the player checks the app against the board."""
    space, press = space_reached(view.state, total), TotalKey(total, total in ALWAYS_DOUBLES)
    return Key(str(total), Send(press, question), sub=view.edition.short_name(space), space=space)


def _faces(does: Callable[[int], Does]) -> Row:
    return Row(tuple(_dice_key(face, does(face), 1) for face in range(1, FACES + 1)), "dice")


def _dice_key(face: int, does: Does, dice: int) -> Key:
    name = (say.DIE if dice == 1 else say.DOUBLE).format(face=face)
    return Key("", does, pictures=(f"die {face}",) * dice, name=name)
