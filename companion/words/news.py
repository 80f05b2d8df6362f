"""What has just happened."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Literal

from msgspec import Struct

from companion.editions.model import Card
from companion.game import events as e
from companion.game.commands import Build, Decline, Mortgage, PlayCard, Sell, SellDown, Unmortgage
from companion.game.history import Action, History, Step
from companion.game.questions import DrawnCard, Lot, pending
from companion.game.state import Debt, Party, State
from companion.language.phrases import Phrase, tr, tr_count
from companion.rules.referee import steps_of
from companion.store.preferences import Preferences
from companion.store.seen_cards import card_of_command
from companion.views.roars import Roar, automatic_rent_of, roar_size
from companion.views.secrets import without_secrets
from companion.views.tasks import EnterBids, PickCard, Task
from companion.words.board_instructions import Instruction, instruction_lines, instructions_between
from companion.words.cards import open_deck
from companion.words.moments import Banner, banner_of
from companion.words.telling import tell
from companion.words.wording import debt_blanks, nouns_of, party_name, winners_lines, winners_text

LONGEST_RUN = 100
_REDONE = Phrase("Redone: {what_happened}")
_UPKEEP = Build | Sell | SellDown | Mortgage | Unmortgage


class Payment(Struct, frozen=True):
    """Money that was seen to move."""

    payer: Party
    payee: Party
    amount: int


class Flash(Struct, frozen=True):
    """A moment that is worth a sound, and a page on the OLED."""

    kind: Literal["landing", "claim", "payment", "double", "free", "lapse", "win", "wallet"]
    headline: str
    lines: tuple[str, ...]
    narrow_lines: tuple[str, ...] = ()  # the same, for when one line is too wide
    roar: Roar | None = None


class News(Struct, frozen=True):
    """The last action, undo or redo."""

    text: str
    brief: str  # without who won, for beside a headline that says so
    to_do: tuple[Instruction, ...]
    instructions: tuple[str, ...]  # those in words
    payments: tuple[Payment, ...] = ()
    flashes: tuple[Flash, ...] = ()
    task: Task | None = None  # what is wanted next, whatever the players do
    card: Card | None = None  # the one that was drawn or played
    dice: tuple[int, ...] = ()
    banner: Banner | None = None
    is_landing: bool = False  # a pawn's turn was played
    run: "News | None" = None  # if it is the latest of several by one owner, the news of them all

    @property
    def so_far(self) -> "News":
        """What someone who is just back from the deeds needs to see."""
        return self.run or self

    def change(self, seat: int) -> int:
        """How much a seat's cash went up."""
        received = sum(payment.amount for payment in self.payments if payment.payee == seat)
        paid = sum(payment.amount for payment in self.payments if payment.payer == seat)
        return received - paid


def latest_news(history: History, preferences: Preferences) -> News | None:
    line = history.ledger
    if line is None:
        return None
    if history.went_back:
        return _news_of_undo(history, line.step, *history.went_back)
    step = line.step
    is_new = line.did == "action"
    before = step.parent.after if step.parent else history.start
    to_do = instructions_between(before, step.after, step if is_new else None)
    teases = preferences.settings.teasing
    text = tell(step, teases=teases)
    brief = tell(step, with_winners=False, teases=teases) if step.after.over else text
    return News(
        text=text if is_new else _REDONE.format(what_happened=text),
        brief=brief if is_new else _REDONE.format(what_happened=brief),
        to_do=to_do,
        instructions=instruction_lines(step.after, to_do),
        payments=payments_of(step),
        flashes=tuple(_flashes(step, teases)),
        task=_task_after(step, preferences),
        card=_last_card(step),
        banner=banner_of(step),
        dice=next((event.dice for event in step.action.events if isinstance(event, e.Rolled)), ()),
        is_landing=any(isinstance(event, e.Rolled) for event in step.action.events),
        run=_news_of_run(step) if is_new else None,
    )


def payments_of(step: Step) -> tuple[Payment, ...]:
    moves = (event for event in step.action.events if isinstance(event, e.MoneyMoved))
    return tuple(Payment(move.payer, move.payee, move.amount) for move in moves)


def claim_flash(state: State, rent: Debt) -> Flash:
    edition, owner = state.edition, rent.payee
    lines = (party_name(state, owner), tr("OLED|claims {amount}", amount=edition.money(rent.amount)))
    roar = Roar(owner, roar_size(edition, rent.amount)) if isinstance(owner, int) else None
    return Flash("claim", edition.words.shout, lines, roar=roar)


def wallet_flash(state: State, seat: int) -> Flash:
    cash = state.edition.money(state.players[seat].cash)
    return Flash("wallet", cash, (state.name(seat), _deeds_held(state, seat)))


def wallet_text(state: State, seat: int) -> str:
    cash, held = state.edition.money(state.players[seat].cash), _deeds_held(state, seat)
    return tr("{name} has {cash} and {deeds_held}", name=state.name(seat), cash=cash, deeds_held=held)


def _deeds_held(state: State, seat: int) -> str:
    return tr_count("{count} {deed}", "{count} {deeds}", len(state.deeds_of(seat)), **nouns_of(state.edition))


def _upkeep_owner(step: Step) -> int | None:
    """Whose deeds a step built on, sold from or mortgaged, if it did nothing else."""
    commands = list(steps_of(step.action.command))
    upkeep = [command for command in commands if isinstance(command, _UPKEEP)]
    return step.base.deeds[upkeep[0].space].owner if upkeep and upkeep == commands else None


def _news_of_run(last: Step) -> News | None:
    owner = _upkeep_owner(last)
    if owner is None:
        return None
    steps = list(takewhile(lambda step: _upkeep_owner(step) == owner, islice(last.back(), LONGEST_RUN)))[::-1]
    if len(steps) == 1:
        return None
    events = tuple(event for step in steps for event in step.action.events)
    run = Step(Action(last.action.command, events), steps[0].base, last.after, steps[0].parent, last.number)
    to_do = instructions_between(run.base, run.after)
    return News(tell(run), tell(run), to_do, instruction_lines(run.after, to_do), payments_of(run))


def _news_of_undo(history: History, step: Step, count: int, left: State) -> News:
    to_do = instructions_between(left, history.state)
    instructions = instruction_lines(history.state, to_do)
    if count > 1:
        text = tr_count("Went back {count} action.", "Went back {count} actions.", count)
        return News(text, text, to_do, instructions)
    text = tr("Took back: {what_happened}", what_happened=tell(step))
    refunds = tuple(Payment(paid.payee, paid.payer, paid.amount) for paid in payments_of(step))
    return News(text, text, to_do, instructions, refunds)


def _task_after(step: Step, preferences: Preferences) -> Task | None:
    """The screen that opens by itself: the auction after a deed is declined, or a known deck."""
    question = pending(step.after)
    if isinstance(question, Lot) and isinstance(step.action.command, Decline):
        return EnterBids()
    is_new_card = isinstance(question, DrawnCard) and step.after.card is not step.base.card
    would_hide_a_claim = bool(without_secrets(step.after).claims)
    if step.after.face_up == e.TurnCardShown.CARD:
        return None  # it would hide the last player's move
    if is_new_card and not would_hide_a_claim and (step.after.face_up or open_deck(step.after, preferences)):
        return PickCard()
    return None


def _last_card(step: Step) -> Card | None:
    turned_up = [
        event.apply(state) for state, event in step.events_in_turn() if isinstance(event, e.CardTurnedUp)
    ]
    if turned_up:
        return turned_up[-1].face_up
    command = step.action.command
    return card_of_command(step.base.edition, command) if isinstance(command, PlayCard) else None


def _flashes(step: Step, teases: bool) -> Iterator[Flash]:
    if not step.after.options.dice and (rent := automatic_rent_of(step)):
        yield claim_flash(step.after, rent)  # without dice, it is the owner's shout that led here
    for state, event in step.events_in_turn():
        if flash := _flash(state, event, teases):
            yield flash


def _flash(state: State, event: e.Event, teases: bool) -> Flash | None:
    edition = state.edition
    match event:
        case e.ClaimClosed(index, "claimed"):
            return claim_flash(state, state.claims[index])
        case e.ClaimClosed(index, "lapsed"):
            headline = tr("OLED|Too slow!") if teases else tr("OLED|No rent")
            return Flash("lapse", headline, (party_name(state, state.claims[index].payee),))
        case e.MoneyMoved():
            blanks = debt_blanks(state, event)
            lines = tr("OLED|from {payer}", **blanks), tr("OLED|to {payee}", **blanks)
            return Flash("payment", blanks["amount"], lines)
        case e.Rolled(seat, (first, second)) if first == second and state.players[seat].in_jail:
            return Flash("free", tr("OLED|Out of jail!"), (state.name(seat),))
        case e.Rolled(seat, (first, second)) if first == second:
            return Flash("double", tr("OLED|DOUBLE!"), (state.name(seat),))
        case e.LastRoundCalled(True):
            return Flash("landing", tr("OLED|Last round"), (tr("OLED|Bedtime is near"),))
        case e.PawnMoved(seat, space) if state.options.dice:
            return Flash("landing", edition.short_name(space), (state.name(seat), tr("OLED|landed here")))
        case e.GameEnded():
            ended = event.apply(state)
            return Flash("win", tr("OLED|Game over"), (winners_text(ended),), winners_lines(ended))
    return None
