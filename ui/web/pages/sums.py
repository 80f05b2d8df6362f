"""A child does the sum before paying. The table marks it."""

from msgspec.structs import replace

from companion.rules.sums import SumToDo
from companion.table.controls.sums import next_sum
from companion.table.inputs import AnswerSum
from ui.web.messages import TYPED
from ui.web.pages.parts import BACK, Key, Panel, Row, ask, go, row
from ui.web.pages.viewpoint import Viewpoint
from ui.web.place import Step

MOST_COINS = 15


def sum_panel(at: Viewpoint, step: Step) -> Panel | None:
    to_do = next_sum(at.state, at.seat, at.preferences)
    if to_do is None:
        return None
    return _count_it_out(at, to_do, step) if to_do.kind == "count" else _what_is_left(at, to_do)


def _what_is_left(at: Viewpoint, to_do: SumToDo) -> Panel:
    figure = at.edition.figure
    pay = Key("Pay", ask(AnswerSum(at.seat, TYPED), at.question_id), "main", pictures=("tick",))
    return Panel(
        title=f"{at.player.name}, what will you have left?",
        name=f"sum {at.question_id}",
        sum=f"{figure(to_do.cash)} − {figure(to_do.amount)} = ?",
        field=at.amount_field("Your answer", pay),
        rows=(row(BACK),),
        is_urgent=True,
    )


def _count_it_out(at: Viewpoint, to_do: SumToDo, step: Step) -> Panel:
    edition = at.edition
    notes = sorted(set(edition.notes))
    counts = dict.fromkeys(notes, 0) | dict(zip(notes, step.laid, strict=False))
    laid = sum(note * count for note, count in counts.items())

    def with_more(note: int, more: int) -> str:
        return go(step=replace(step, laid=tuple((counts | {note: counts[note] + more}).values())))

    purse = [
        Key(edition.figure(note), with_more(note, 1), name=f"Lay {edition.figure(note)}") for note in notes
    ]
    tray = [
        Key(f"{count} × {edition.money(note)}", with_more(note, -1), "chosen", sub="Take one back")
        for note, count in counts.items()
        if count
    ]
    tap = ask(AnswerSum(at.seat, laid), at.question_id)
    pay = Key("Pay", tap, "main" if laid == to_do.amount else "plain", pictures=("tick",))
    return Panel(
        title=f"{at.player.name}, count out {edition.money(to_do.amount)}",
        sum=f"{edition.figure(laid)} of {edition.figure(to_do.amount)}",
        coins=_coins(to_do.amount, laid),
        rows=(Row(tuple(purse), "notes"), row(BACK, pay), Row(tuple(tray), "tiles")),
        is_urgent=True,
    )


def _coins(amount: int, laid: int) -> tuple[str, ...]:
    """A small amount as coins, which fill up as the notes are laid."""
    if amount > MOST_COINS:
        return ()
    spots = range(min(max(amount, laid), MOST_COINS + 5))
    return tuple("too-many" if spot >= amount else "laid" if spot < laid else "to-come" for spot in spots)
