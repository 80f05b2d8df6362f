"""What a page and the server say to each other, as JSON."""

from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct, field

from companion.dialogs.parts import AS_TYPED, TYPED
from companion.game import commands as c
from companion.game.fouls import Foul, Why
from companion.game.state import FACES
from companion.language.figures import grouped
from companion.language.phrases import tr
from companion.refusal import Refusal
from companion.rules.without_dice import Visit, is_card_to_goal
from companion.table import inputs as i
from companion.table import presses as p
from companion.text.amounts import check_amount, typed_number
from ui.web.place import Place
from ui.web.render import Page

DEEPEST = 12  # brackets inside brackets

_PRESSES = p.DieKey | p.TotalKey | p.RollKey | p.OkKey | p.ForgetRoll | p.ArrgghTouch | p.TileTouch
# What a phone can put into words. Whether its seat may ask for that is for the desk to say.
_WISHES: dict[str, type[i.Input]] = {
    kind.__name__: kind
    for kind in get_args(c.Command | i.DealOrBid | _PRESSES | i.AnswerSum | Visit)
    if kind not in (c.Roll, c.ClaimRent)  # these go by a press, to wait and be timed as the table's are
}
_Name = Annotated[str, Meta(min_length=1, max_length=64)]


class BadMessage(Refusal):
    """A message that none of our pages would send."""


class Update(Struct, kw_only=True, omit_defaults=True):
    """From the server."""

    clock: float  # the server's, in seconds
    seen: int  # the revision on show
    page: Page | None = None  # unless it is as it was
    chime: Literal["question", "money", None] = None
    answered: str | None = None  # the id of a tap
    said: str = ""


class Tap(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """From a page: a wish for the table, a change of place, or a wish and where to go if it is granted."""

    id: _Name
    clock: float  # both as in the last update
    seen: int
    do: _Name | None = None
    details: dict[str, Any] = field(default_factory=dict)
    question: _Name | None = None
    go: dict[str, Any] = field(default_factory=dict)
    typed: Annotated[str, Meta(max_length=64)] | None = None

    def wish(self) -> i.Input | None:
        if self.do is None:
            return None
        if self.do not in _WISHES:
            raise Foul(Why.NOT_YOURS_TO_DO)
        try:
            wish: i.Input = msgspec.convert(self._filled_in(self.details), _WISHES[self.do])
        except msgspec.ValidationError as error:
            raise _malformed(error) from None
        if isinstance(wish, c.Together) and not _is_one_key(wish):
            raise Foul(Why.NOT_YOURS_TO_DO)  # or it would be a way round a child's sum, or a roll's wait
        if isinstance(wish, p.DieKey) and not 1 <= wish.face <= FACES:
            raise _malformed(f"a die has faces 1 to {FACES}")
        return wish

    def place_from(self, place: Place) -> Place:
        try:
            changed = _changed(msgspec.to_builtins(place), self._filled_in(self.go))
            return msgspec.convert(changed, Place).after(place)
        except msgspec.ValidationError as error:
            raise _malformed(error) from None

    def _filled_in(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: self._filled_in(inner) for name, inner in value.items()}
        if isinstance(value, list):
            return [self._filled_in(inner) for inner in value]
        if value == TYPED and self.typed is not None:
            amount = typed_number(self.typed) if self.typed.strip() else 0
            check_amount(amount, least=0)
            return amount
        return (self.typed or "") if value == AS_TYPED else value


def read_tap(raw: bytes, most_bytes: int) -> Tap:
    if len(raw) > most_bytes:
        raise BadMessage(
            tr("That message is too long. The table takes at most {most} bytes", most=grouped(most_bytes))
        )
    try:
        tap = msgspec.json.decode(raw, type=Tap)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _malformed(error) from None
    if _is_deeper([tap.details, tap.go], DEEPEST):
        raise _malformed(f"it has brackets more than {DEEPEST} deep")
    return tap


def read_place(text: str) -> Place:
    """The place that a page had before it lost touch. One that cannot be read is the start."""
    try:
        return msgspec.json.decode(text.encode(errors="replace"), type=Place)
    except msgspec.DecodeError:
        return Place()


def _changed(old: Any, changes: Any) -> Any:
    """A draft that names its type takes the place of the old one. Any other object holds only changes."""
    if not isinstance(changes, dict) or "type" in changes:
        return changes
    if not isinstance(old, dict):
        return None  # what it would have changed has gone
    return old | {name: _changed(old.get(name), value) for name, value in changes.items()}


def _malformed(fault: Exception | str) -> BadMessage:
    # Note: The fault is for a programmer, and stays in English.
    return BadMessage(tr("The table cannot read that message: {fault}", fault=str(fault)[:120]))


def _is_one_key(together: c.Together) -> bool:
    """Whether it is a row of houses, a payment to everyone, or a card's move without dice."""
    steps = together.commands
    only_builds = all(isinstance(step, c.Build) for step in steps)
    only_pays = all(isinstance(step, c.Pay) and not step.tenth for step in steps)
    return bool(steps) and (only_builds or only_pays or is_card_to_goal(together))


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(inner, levels - 1) for inner in inside)
