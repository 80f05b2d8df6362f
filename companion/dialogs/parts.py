"""What a dialog is made of. The table and the phones lay these out, each in its own way."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from companion.dialogs.drafts import DialogDraft
from companion.editions.model import Card, Style
from companion.language.phrases import tr
from companion.rules.moves import Move
from companion.table.game_view import GameView
from companion.table.inputs import Input
from companion.words.news import Payment
from companion.words.refusals import reason_against
from companion.words.wording import signed

TYPED = -1  # in a phone's key, it stands for the number that is typed beside the key
AS_TYPED = "as-typed"  # and this for the text, where the dialog reads that itself

_PLAIN_ROWS = ("row", "even")  # an even one keeps its columns, whatever its keys come to say


class Send(Struct, frozen=True):
    """A wish for the table, and the id of any question that it answers."""

    wish: Input
    question: str | None = None
    stays: bool = False  # the dialog goes on afterwards
    then: "Send | DialogDraft | None" = None


Does = Send | DialogDraft | None  # None leaves the dialog


class Key(Struct, frozen=True):
    """Something to tap. With `why_not` it is greyed out, and a tap says why."""

    label: str
    does: Does
    style: Style = "plain"
    why_not: str | None = None
    sub: str = ""
    short_sub: str = ""  # for where that does not fit
    pictures: tuple[str, ...] = ()
    name: str = ""  # if the label alone does not tell it from the others
    # What it stands for, which each surface draws for itself:
    seat: int | None = None
    space: int | None = None
    card: Card | None = None

    @property
    def picture(self) -> str:
        return self.pictures[0] if self.pictures else ""


class Row(Struct, frozen=True):
    """Some keys that belong together. Any layout but the first two is a choice of one among many."""

    keys: tuple[Key, ...]
    layout: Literal["row", "even", "list", "tiles", "dice", "totals", "notes"] = "row"


class Number(Struct, frozen=True):
    """A number to type, and the keys that do something with it."""

    label: str
    keys: tuple[Key, ...]
    start: int | None = None
    unit: Literal["money", "spaces", "dice"] = "money"


class Dialog(Struct, frozen=True, kw_only=True):
    """One matter, with whatever can be done about it."""

    title: str
    name: str = "question"  # the same for as long as it is the same matter, so that typing survives
    lines: tuple[str, ...] = ()
    seat: int | None = None
    space: int | None = None
    payment: Payment | None = None
    figure: str = ""  # in large type
    number: Number | None = None
    rows: tuple[Row, ...] = ()
    afterword: tuple[str, ...] = ()  # words that keep changing go under the keys, which then hold still
    picks: Literal["spaces", "prices", "players", "yes or no", None] = None  # what its choices are
    is_urgent: bool = True  # it waits for whoever sees it
    can_wait: bool = False  # but an offer or news may come before it

    @property
    def choices(self) -> list[Key]:
        return [key for row in self.rows if row.layout not in _PLAIN_ROWS for key in row.keys]

    @property
    def keys(self) -> list[Key]:
        """Its other keys, but for Back, which the table has in a place of its own."""
        return [key for row in self.rows if row.layout in _PLAIN_ROWS for key in row.keys if key.does]


def back_key(does: Does = None) -> Key:
    return Key(tr("Back"), does, pictures=("before",))


def row(*keys: Key) -> Row:
    return Row(keys)


def tiles(keys: Iterable[Key]) -> Row:
    return Row(tuple(keys), "tiles")


def typed_in(draft: DialogDraft) -> int:
    return TYPED if draft.typed is None else draft.typed


def key_for(view: GameView, label: str, move: Move, picture: str = "", style: Style = "plain") -> Key:
    """The key for a move, greyed out if the rules refuse it."""
    send = Send(move.command, view.id_answered_by(move.command))
    return Key(label, send, style, reason_against(move), pictures=(picture,) if picture else ())


def priced_key(view: GameView, label: str, move: Move, seat: int, picture: str = "") -> Key:
    """The same with what it would cost or bring. There may be more to do, so the dialog stays."""
    send = Send(move.command, view.id_answered_by(move.command), stays=True)
    price = signed(view.edition, move.gain(seat)) if move.is_allowed else ""
    return Key(label, send, why_not=reason_against(move), sub=price, pictures=(picture,) if picture else ())


def player_keys(view: GameView, choices: dict[int, Does]) -> Row:
    return Row(tuple(Key(view.state.name(seat), does, seat=seat) for seat, does in choices.items()), "list")


def space_keys(view: GameView, choices: dict[int, Does]) -> Row:
    return tiles(Key(view.edition.shown_names[space], does, space=space) for space, does in choices.items())
