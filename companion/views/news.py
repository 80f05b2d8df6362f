"""What just happened, and the ledger of all that did."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from companion.game import events as e
from companion.game.commands import Decline
from companion.game.history import History, Step
from companion.game.state import Party, State
from companion.views.board_instructions import instructions_between
from companion.views.story import tell
from companion.views.wording import winners_text


class Payment(Struct, frozen=True):
    payer: Party
    payee: Party
    amount: int


class Flash(Struct, frozen=True):
    """A moment worth a sound and a page on the OLED."""

    kind: Literal["claim", "payment", "double", "lapse", "win", "wallet"]
    headline: str
    detail: str


class News(Struct, frozen=True):
    text: str
    instructions: tuple[str, ...] = ()
    payments: tuple[Payment, ...] = ()
    flashes: tuple[Flash, ...] = ()
    opens: str = ""  # the screen that is wanted next, whatever the players do
    dice: tuple[int, ...] = ()

    def change(self, seat: int) -> int:
        return sum(p.amount * ((p.payee == seat) - (p.payer == seat)) for p in self.payments)


def latest_news(history: History) -> News | None:
    line = history.ledger
    if line is None:
        return None
    step = line.step
    moves = [event for event in step.action.events if isinstance(event, e.MoneyMoved)]
    if history.went_back:
        count, left = history.went_back
        todo = instructions_between(left, history.state)
        if count > 1:
            return News(f"Went back {count} actions.", todo)
        return News(
            f"Took back: {tell(step)}", todo, tuple(Payment(m.payee, m.payer, m.amount) for m in moves)
        )
    is_new, before = line.did == "action", step.parent.after if step.parent else history.start
    return News(
        tell(step) if is_new else f"Redone: {tell(step)}",
        instructions_between(before, step.after, step if is_new else None),
        tuple(Payment(move.payer, move.payee, move.amount) for move in moves),
        tuple(_flashes(step)),
        "auction" if isinstance(step.action.command, Decline) and step.after.waiting == "auction" else "",
        next((event.dice for event in step.action.events if isinstance(event, e.Rolled)), ()),
    )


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
