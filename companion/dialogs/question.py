"""The keys that answer what is asked: on the table, and at the top of each phone's wallet."""

from typing import assert_never

from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.auction import bidding
from companion.dialogs.cards import card_choice, new_card, picking_card, start_card
from companion.dialogs.deeds import bail_keys
from companion.dialogs.landings import landing_keys, own_up_key, start_collecting
from companion.dialogs.parts import Dialog, Does, Key, Send, row
from companion.dialogs.raising import let_off_keys, payment_of
from companion.dialogs.roll import roll_rows, waiting_roll_keys
from companion.dialogs.trade import settling
from companion.game.commands import SetAway
from companion.game.fouls import Foul, Why
from companion.game.history import Undo
from companion.game.questions import Lot, asked_seat, payment_due
from companion.language.phrases import tr
from companion.table.game_view import GameView
from companion.table.presses import ArrgghTouch
from companion.views import asked as a
from companion.views import tasks
from companion.words.dialogs import turns as say
from companion.words.news import Payment
from companion.words.prompt import Answer, Prompt, prompt_for
from companion.words.refusals import reason_for
from companion.words.wording import clock_text, sentences


def begin(view: GameView, task: tasks.Task, question: str) -> Does:
    """What a task starts with."""
    match task:
        case tasks.RaiseMoney():
            return drafts.Raising(question)
        case tasks.OfferGoods():
            owed = view.asked_in(question)
            return settling(owed.debt) if isinstance(owed, a.ToPay) else None
        case tasks.LetOff():
            return drafts.LettingOff(question)
        case tasks.EnterBids():
            return drafts.CallingBids(question)
        case tasks.PickCard():
            return start_card(view, question)
        case tasks.PickRentDeed(owner) if view.seat is None:
            return start_collecting(view, question, owner)
        case tasks.PickRentDeed(owner):
            return drafts.Collecting(question, owner)
        case tasks.DoSum(seat):
            due = payment_due(view.state, seat)
            return drafts.Summing((due and view.id_answered_by(due.command)) or question)
        case _:
            assert_never(task)


def table_keys(view: GameView) -> list[Key]:
    """The keys under the table's question. Its dice are always there, and are not among them."""
    question = view.questions[0].id
    if view.offers_roll:
        return waiting_roll_keys(view, None)
    if isinstance(view.asked, a.ToOwnUp):
        return [Key(tr("Nobody did"), Send(Undo()), pictures=("undo",))]
    if isinstance(view.asked, a.ToSayWhere):
        return landing_keys(view, question)
    return [_answer_key(view, answer, question) for answer in view.prompt.answers]


def own_question(view: GameView, seat: int) -> str | None:
    """The id of the first open question that is a seat's to answer."""
    for each in () if view.state.players[seat].out else view.questions:
        is_the_lot = isinstance(each.question, Lot) and isinstance(view.asked, a.ToBid)
        if is_the_lot or (asked_seat(each.question) == seat and not view.high_bid):
            return each.id
    return None


def question_in_hand(view: GameView, seat: int) -> str:
    """The id of a seat's own question, or else of the table's. A phone's draft lasts as long as it does."""
    return own_question(view, seat) or view.questions[0].id


def question_dialog(view: GameView, seat: int, first_die: int | None = None) -> Dialog:
    """What a seat must answer, or else what the table waits for."""
    question = own_question(view, seat)
    asked = view.asked_in(question) if question and not isinstance(view.asked, a.ToOwnUp) else None
    if question is None or asked is None:
        return _watching(view, seat)
    match asked:
        case a.ToPay() | a.ToBuy() | a.ToKeepOrLift():
            prompt = prompt_for(view.state, asked, view.sums)
            return Dialog(
                title=prompt.title,
                space=asked.space,
                payment=payment_of(asked) if isinstance(asked, a.Owed) else None,
                lines=(prompt.detail,),
                rows=(row(*_own_answers(view, prompt, question)),),
            )
        case a.ToBid():
            return bidding(view, seat, question, asked)
        case a.ToPlayCard(face_up=card):
            if card:
                dialog = card_choice(view, drafts.CardChoice(question, card))
            elif view.known_cards:
                dialog = picking_card(view, drafts.PickingCard(question))
            else:
                dialog = new_card(view, drafts.NewCard(question))
            return dialog or _watching(view, seat)
        case a.ToRoll() | a.ToClaim() | a.LastCall() if view.state.options.dice:
            return _own_roll(view, seat, question, first_die)
        case a.ToRoll() | a.ToClaim() | a.LastCall() | a.ToSayWhere() | a.ToOwnUp() | a.Winners():
            return _watching(view, seat)
        case _:
            assert_never(asked)


def coming_back(view: GameView, seat: int) -> Dialog | None:
    if not view.state.players[seat].away or seat not in view.state.seats_in or view.state.over:
        return None
    back = Key(tr("I’m back"), Send(SetAway(seat, False)), "main", pictures=("hand",))
    lines = (tr("Your turns are skipped until you are back."),)
    return Dialog(
        title=tr("You are away"), name="away", seat=seat, lines=lines, rows=(row(back),), is_urgent=False
    )


def claim_key(view: GameView, seat: int) -> Key:
    is_owed = any(claim.payee == seat for claim in view.to_shout_for)
    shout = Send(ArrgghTouch(seat), stays=True)
    return Key(view.edition.words.shout, shout, "main" if is_owed else "plain", pictures=("shout",))


def _answer_key(view: GameView, answer: Answer, question: str) -> Key:
    if isinstance(answer.does, tasks.Task):
        does = begin(view, answer.does, question)
    else:
        # A prisoner's bail is no answer to the next roll, but it is offered only until that roll.
        does = Send(answer.does, view.id_answered_by(answer.does) or question)
    pictures = (answer.picture,) if answer.picture else ()
    return Key(answer.label, does, why_not=answer.why_not, pictures=pictures, seat=answer.payer)


def _own_answers(view: GameView, prompt: Prompt, question: str) -> list[Key]:
    own = (answer for answer in prompt.answers if answer.payer is None and answer.does != tasks.LetOff())
    keys = [_answer_key(view, answer, question) for answer in own]
    return [replace(keys[0], style="main"), *keys[1:]] if keys and not prompt.optional else keys


def _own_roll(view: GameView, seat: int, question: str, first_die: int | None) -> Dialog:
    roll, prompt = a.to_roll(view.state), view.prompt
    bails = [] if view.unplayed else _own_answers(view, prompt_for(view.state, roll), question)
    rows, dice_note = (row(*bails), *roll_rows(view, question, roll, first_die)), sentences([view.dice_note])
    if reminder := _reminder(view, seat):
        return replace(reminder, lines=(*reminder.lines, dice_note), rows=(*reminder.rows, *rows))
    title, detail = prompt.title, prompt.detail_on_a_page
    if not (detail or prompt.scene):
        detail = tr("Throw, then tap what the dice show")
    if view.to_shout_for:  # the table is reminding an owner, but the roll is still this seat's to key
        title, detail = say.ROLLS_NEXT.format(name=view.state.name(seat)), prompt.title
    return Dialog(title=title, seat=seat, lines=(detail, dice_note), rows=rows, can_wait=True)


def _reminder(view: GameView, seat: int) -> Dialog | None:
    claim = next((claim for claim in reversed(view.to_shout_for) if claim.payee == seat), None)
    if claim is None:
        return None
    prompt = view.prompt if a.is_a_call(view.asked) else prompt_for(view.state, a.to_claim(view.state, claim))
    payment, keys = Payment(claim.payer, seat, claim.amount), row(claim_key(view, seat))
    return Dialog(
        title=prompt.title, space=claim.space, payment=payment, lines=(prompt.detail,), rows=(keys,)
    )


def _watching(view: GameView, seat: int) -> Dialog:
    """Somebody else's question, or nobody's."""
    asked, state = view.asked, view.state
    dialog = Dialog(title=view.prompt.title, seat=next(iter(asked.waits_for), None), is_urgent=False)
    if isinstance(asked, a.ToOwnUp):
        key = own_up_key(view, seat)
        return replace(dialog, space=asked.visited, rows=(row(key),) if key else (), is_urgent=bool(key))
    if reminder := _reminder(view, seat):
        return reminder
    let_off = row(*let_off_keys(view, view.questions[0].id))
    if isinstance(asked, a.Winners):
        return replace(dialog, lines=(view.prompt.detail,), rows=(let_off,))
    if not state.options.dice:  # with dice, a prisoner's ways out come with their roll
        dialog = replace(dialog, rows=(row(*bail_keys(view, seat)),))
    if isinstance(asked, a.ToSayWhere):
        return replace(dialog, lines=(tr("Say so on the table’s screen."),))
    if isinstance(asked, a.ToPay):
        return replace(dialog, payment=payment_of(asked), rows=(*dialog.rows, let_off))
    return dialog


def halt_text(view: GameView) -> str:
    """Why nobody can play just now. Empty if they can."""
    if view.frozen or view.stop:
        return reason_for(Foul(Why.FROZEN if view.frozen else Why.MASHING))
    return tr("The game is paused") if view.paused else ""


def game_notes(view: GameView) -> tuple[str, ...]:
    """The pot, the last round and the clock, where a running game has them."""
    state, notes = view.state, []
    if view.has_pot:
        notes.append(say.IN_THE_POT.format(pot=view.edition.words.pot, amount=view.edition.money(state.pot)))
    if state.last_round:
        notes.append(tr("Last round"))
    if view.seconds_left is not None:
        notes.append(say.TIME_LEFT.format(time=clock_text(view.seconds_left)))
    return () if state.over else tuple(notes)
