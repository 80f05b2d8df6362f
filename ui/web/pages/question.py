"""The panel at the top of a wallet: what this seat must answer, or else what the table waits for."""

from msgspec.structs import replace

from companion.game import commands as c
from companion.game import questions as q
from companion.game.state import Debt
from companion.table.presses import ArrgghTouch, TileTouch
from companion.views import tasks
from companion.views.prompt import Answer, Prompt, claim_prompt, prompt_for
from companion.views.wording import sentences
from ui.web.pages.auction import auction_panel
from ui.web.pages.cards import card_panel
from ui.web.pages.parts import Key, Panel, Row, Style, ask, go, row
from ui.web.pages.raising import bankruptcy_panel, raising_panel
from ui.web.pages.roll import roll_rows
from ui.web.pages.sums import sum_panel
from ui.web.pages.trade import start_settling
from ui.web.pages.viewpoint import Viewpoint
from ui.web.pages.without_dice import bail_rows, rent_panel
from ui.web.place import Step

_STEPS = {"sum": sum_panel, "raise": raising_panel, "bankrupt": bankruptcy_panel, "rent": rent_panel}


def question_panel(at: Viewpoint) -> Panel:
    if at.halt:
        return Panel(title=at.halt, lines=("Look at the table’s screen.",))
    if at.step and at.step.doing in _STEPS and (panel := _STEPS[at.step.doing](at, at.step)):
        return panel
    if at.game.visited is not None:
        return _visit(at, at.game.visited)
    match at.asked.question if at.asked else None:
        case q.Lot(space):
            return auction_panel(at, space)
        case q.DrawnCard():
            return card_panel(at)
        case q.NextRoll() if at.state.options.dice:
            return _own_roll(at)
        case q.NextRoll() | None:
            return _watching(at)
        case question:
            return _own_question(at, question)


def _own_question(at: Viewpoint, question: q.Question) -> Panel:
    prompt = at.game.prompt if question == at.game.pending else prompt_for(at.game.history, question)
    due = q.payment_due(at.state, at.seat)
    is_about_money = due is not None and isinstance(question, q.Charge | q.Offer)
    return Panel(
        title=prompt.title,
        space=prompt.space,
        flow=at.picture_of(due.debt) if due and is_about_money else None,
        lines=(prompt.detail,),
        rows=(row(*_answers(at, prompt)),),
        is_urgent=True,
    )


def claim_key(at: Viewpoint) -> Key:
    style: Style = "main" if _own_claim(at) else "plain"
    return Key(at.edition.words.claim, ask(ArrgghTouch(at.seat)), style, pictures=("shout",))


def _own_claim(at: Viewpoint) -> Debt | None:
    return next((claim for claim in reversed(at.view.claims) if claim.payee == at.seat), None)


def _own_roll(at: Viewpoint) -> Panel:
    prompt = at.game.prompt
    bails = () if at.game.unplayed else _answers(at, prompt)
    rows, dice_note = (row(*bails), *roll_rows(at)), sentences([at.game.dice_note])
    if claim := _own_claim(at):
        reminder = _reminder(at, claim)
        return replace(reminder, lines=(*reminder.lines, dice_note), rows=(*reminder.rows, *rows))
    if at.view.claims:  # the table is reminding an owner, but the roll is still this seat's to key
        title, detail = f"{at.player.name} rolls next", prompt.title
    else:
        title, detail = prompt.title, prompt.detail
    return Panel(title=title, seat=at.seat, lines=(detail, dice_note), rows=rows, is_urgent=True)


def _reminder(at: Viewpoint, claim: Debt) -> Panel:
    prompt = claim_prompt(at.state, claim)
    return Panel(
        title=prompt.title,
        space=prompt.space,
        flow=at.flow_of(claim),
        lines=(prompt.detail,),
        rows=(row(claim_key(at)),),
        is_urgent=True,
    )


def _watching(at: Viewpoint) -> Panel:
    """Somebody else's question, or nobody's."""
    if claim := _own_claim(at):
        return _reminder(at, claim)
    prompt, question = at.game.prompt, at.game.pending
    flow, rows = None, bail_rows(at)
    if isinstance(question, q.Charge):
        debt = question.debt
        flow = at.picture_of(debt)
        if debt.payee == at.seat and at.state.players[debt.payer].cash < debt.amount:
            rows = (row(at.key(f"Let {at.state.name(debt.payer)} off", c.Forgive(debt.payer), "heart")),)
    lines = (prompt.detail,) if isinstance(question, q.GameOver) else ()
    if isinstance(question, q.NextRoll) and not at.state.options.dice:
        lines = ("Say so on the table’s screen.",)
    return Panel(
        title=prompt.title, seat=next(iter(at.game.lit_seats), None), flow=flow, lines=lines, rows=rows
    )


def _visit(at: Viewpoint, space: int) -> Panel:
    could_be_me = not at.player.out and at.state.deeds[space].owner != at.seat
    rows: tuple[Row, ...] = ()
    if could_be_me:
        rows = (row(Key("That’s me", ask(TileTouch(at.seat)), "main", seat=at.seat)),)
    return Panel(title=at.game.prompt.title, space=space, rows=rows, is_urgent=could_be_me)


def _answers(at: Viewpoint, prompt: Prompt) -> list[Key]:
    """Those of a prompt's answers that are this seat's to give."""
    keys = [key for answer in prompt.answers if (key := _answer(at, answer))]
    if keys and not prompt.optional:
        keys[0] = replace(keys[0], style="main")
    return keys


def _answer(at: Viewpoint, answer: Answer) -> Key | None:
    pictures, why_not = (answer.picture,) if answer.picture else (), None
    match answer.does:
        case tasks.RaiseMoney():
            tap = go(step=Step(at.question_id, "raise"))
        case tasks.OfferGoods():
            tap = start_settling(at)
        case command if isinstance(command, c.Command) and at.may(command):
            # A prisoner's bail is no answer to the next roll, but it is offered only until that roll.
            tap, why_not = ask(command, at.question_id), at.tried(command).why_not
        case _:
            return None
    return Key(answer.label, tap, why_not=why_not, pictures=pictures)
