"""What just happened, and the ledger of all that did."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from companion import events as e
from companion.commands import Decline
from companion.history import History, Step
from companion.state import Party, State
from companion.views.chores import chores
from companion.views.story import tell
from companion.views.wording import winners_text


@dataclass(frozen=True)
class Payment:
    payer: Party
    payee: Party
    amount: int


@dataclass(frozen=True)
class Flash:
    """A moment worth a sound and a page on the OLED."""

    kind: Literal["claim", "payment", "double", "lapse", "win"]
    headline: str
    detail: str


@dataclass(frozen=True)
class News:
    text: str
    chores: tuple[str, ...] = ()
    payments: tuple[Payment, ...] = ()
    flashes: tuple[Flash, ...] = ()
    opens: str = ""  # the screen that is wanted next, whatever the players do


@dataclass(frozen=True)
class LedgerLine:
    text: str
    struck: bool  # undone, or replaced by a correction


def latest_news(history: History) -> News | None:
    line = history.ledger
    if line is None:
        return None
    step = line.step
    before = step.parent.after if step.parent else history.start
    moves = [event for event in step.action.events if isinstance(event, e.MoneyMoved)]
    if line.did == "undo":
        returned = tuple(Payment(move.payee, move.payer, move.amount) for move in moves)
        return News(f"Took back: {tell(step)}", chores(step.after, before, line), returned)
    payments = tuple(Payment(move.payer, move.payee, move.amount) for move in moves)
    text = tell(step) if line.did == "action" else f"Redone: {tell(step)}"
    opens = "auction" if isinstance(step.action.command, Decline) and step.after.waiting == "auction" else ""
    return News(text, chores(before, step.after, line), payments, tuple(_flashes(step)), opens)


def _flashes(step: Step) -> Iterator[Flash]:
    state = step.base
    for event in step.action.events:
        if flash := _flash(state, event):
            yield flash
        state = event.apply(state)


def _flash(state: State, event: e.Event) -> Flash | None:
    edition = state.edition
    match event:
        case e.ClaimClosed(index, "claimed"):
            claim = state.claims[index]
            return Flash(
                "claim",
                edition.words.claim,
                f"{state.name(claim.payee)}\nclaims {edition.money(claim.amount)}",
            )
        case e.ClaimClosed(index, "lapsed"):
            return Flash("lapse", "Too slow!", state.name(state.claims[index].payee))
        case e.MoneyMoved(payer, payee, amount):
            return Flash(
                "payment", edition.money(amount), f"from {state.name(payer)}\nto {state.name(payee)}"
            )
        case e.Rolled(seat, (first, second)) if first == second:
            return Flash("double", "DOUBLE!", state.name(seat))
        case e.GameEnded():
            return Flash("win", "Game over", winners_text(event.apply(state)))
    return None


def ledger(history: History, skip: int = 0) -> Iterator[LedgerLine]:
    """Every action ever taken, newest first. Only the lines that are read are put into words."""
    return (LedgerLine(tell(step), struck) for step, struck in islice(_steps(history), skip, None))


def _steps(history: History) -> Iterator[tuple[Step, bool]]:
    undone: dict[Step, bool] = {}
    replaced: set[Step] = set()
    line = history.ledger
    while line:
        step = line.step
        undone.setdefault(step, line.did == "undo")
        if line.did == "action":
            if not undone[step]:
                replaced.update(islice(step.back(), 1, step.action.rewind + 1))
            yield step, undone[step] or step in replaced
        line = line.previous
