"""What the pages are made of: keys, and panels of them."""

from typing import Literal

import msgspec
from msgspec import Struct

from companion.game.state import Party
from companion.table.inputs import Input

Style = Literal["plain", "main", "chosen"]


class Key(Struct, frozen=True):
    """A button. With `why_not` it is greyed out, and a tap says why."""

    label: str
    tap: str  # the message that it sends, as JSON
    style: Style = "plain"
    why_not: str | None = None
    sub: str = ""
    pictures: tuple[str, ...] = ()
    seat: int | None = None  # whose token is on it
    colour: str | None = None  # of its band
    name: str = ""  # for a screen reader, if the label is not enough


class Field(Struct, frozen=True):
    """A number to type, and the key that sends it."""

    label: str
    key: Key
    value: str = ""
    has_letters: bool = False  # amounts such as 2.5M need more than a keypad


class Row(Struct, frozen=True):
    """Some keys, and how they are laid out."""

    keys: tuple[Key, ...]
    layout: Literal["row", "list", "tiles", "dice", "totals", "notes"] = "row"


class Flow(Struct, frozen=True):
    """Money as a picture: who, how much, and to whom."""

    payer: Party
    payee: Party
    amount: int


class Panel(Struct, frozen=True, kw_only=True):
    """One matter, with whatever can be done about it."""

    title: str
    name: str = "question"  # the same for as long as it is the same matter, so that typing survives
    seat: int | None = None
    space: int | None = None
    flow: Flow | None = None
    figure: str = ""  # in large type
    sum: str = ""  # larger still
    coins: tuple[str, ...] = ()  # each is "laid", "to-come" or "too-many"
    lines: tuple[str, ...] = ()
    field: Field | None = None
    rows: tuple[Row, ...] = ()
    is_urgent: bool = False  # it waits for this phone


def ask(wish: Input, question: str | None = None, **then: object) -> str:
    """A tap that asks the table for something, and then changes these parts of the place."""
    tap = {"do": type(wish).__name__, "details": wish, "question": question, "go": then}
    return msgspec.json.encode({name: value for name, value in tap.items() if value}).decode()


def go(**changes: object) -> str:
    """A tap that only changes the place."""
    return msgspec.json.encode({"go": changes}).decode()


def row(*keys: Key) -> Row:
    return Row(keys)


BACK = Key("Back", go(step=None), pictures=("before",))
