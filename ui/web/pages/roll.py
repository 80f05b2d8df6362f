"""The keys for a roll."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.rules.common.turns import FACES, space_ahead
from companion.table.presses import DieKey, ForgetRoll, OkKey, RollKey, TotalKey
from ui.touch.widgets.spaces import space_colour
from ui.web.pages.parts import BACK, Key, Row, ask, go, row
from ui.web.pages.viewpoint import Viewpoint
from ui.web.place import Step

TOTALS = range(2, 2 * FACES + 1)


def roll_rows(at: Viewpoint) -> tuple[Row, ...]:
    question, game = at.question_id, at.game
    if game.offers_roll:
        play = Key(f"Play it: {game.unplayed_dice}", ask(OkKey(), question), "main", pictures=("dice",))
        return (row(play, Key("Forget it", ask(ForgetRoll(), question), pictures=("erase",))),)
    if game.unplayed and game.unplayed.stage != "half":
        return ()
    throw = Key("Roll for me", ask(RollKey(), question), pictures=("dice",))
    if at.rules.dice == 1:
        return _faces(lambda face: ask(DieKey(face), question)), row(throw)
    if at.preferences.settings.die_faces:
        return _one_die_at_a_time(at, throw)
    totals = [_total(at, total) for total in TOTALS]
    doubles = [
        Key("", ask(TotalKey(2 * face, True), question), pictures=(f"die {face}",) * 2, name=f"Double {face}")
        for face in range(2, FACES)
    ]
    return (Row((*totals, replace(throw, label="", sub="Roll", name=throw.label), *doubles), "totals"),)


def total_keys(tap_for: Callable[[int], str]) -> Row:
    """For a rent that goes by a roll."""
    return Row(tuple(Key(str(total), tap_for(total)) for total in TOTALS), "totals")


def _total(at: Viewpoint, total: int) -> Key:
    """A total, with the space that it leads to, so that the player checks the app against the board."""
    space = space_ahead(at.state, total)
    tap = ask(TotalKey(total, total in (TOTALS[0], TOTALS[-1])), at.question_id)
    return Key(str(total), tap, sub=at.edition.short_name(space), colour=space_colour(at.edition, space))


def _one_die_at_a_time(at: Viewpoint, throw: Key) -> tuple[Row, ...]:
    question, first = at.question_id, at.step.die if at.step else None
    if first is None:
        return _faces(lambda face: go(step=Step(question, "roll", die=face))), row(throw)
    again = replace(
        BACK, label="And the other die?", pictures=(f"die {first}",), sub="Tap here to start again"
    )
    return _faces(lambda face: ask(TotalKey(first + face, first == face), question, step=None)), row(again)


def _faces(tap_for: Callable[[int], str]) -> Row:
    faces = range(1, FACES + 1)
    return Row(
        tuple(Key("", tap_for(face), pictures=(f"die {face}",), name=f"Die {face}") for face in faces), "dice"
    )
