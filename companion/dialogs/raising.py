"""A player is short: raising the cash by hand or by the app's plan, going bankrupt, or being let off."""

from msgspec import Struct
from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.deeds import rent_key
from companion.dialogs.parts import Dialog, Key, Number, Row, Send, back_key, key_for, priced_key, row
from companion.dialogs.trade import settling, start_trade
from companion.game import commands as c
from companion.game.state import BANK, Debt
from companion.language.phrases import tr
from companion.rules.moves import Move
from companion.table.game_view import GameView
from companion.views.asked import Owed, ToPay, Winners
from companion.words.dialogs import owning as say
from companion.words.news import Payment
from companion.words.refusals import reason_against
from companion.words.rents import figure_now
from companion.words.wording import nouns_of, party_name


class RaisingDialog(Dialog, frozen=True, kw_only=True):
    """Its choices are the deeds that can raise something."""

    share_found: float  # of what is owed, from 0 to 1


class PlanStep(Struct, frozen=True):
    """What the app's plan does to one deed."""

    deed: int
    text: str
    rents: str


class PlanDialog(Dialog, frozen=True, kw_only=True):
    """The app's plan, before it is carried out."""

    steps: tuple[PlanStep, ...]


def payment_of(owed: Owed) -> Payment | None:
    """A picture has room for only one payee."""
    is_to_everyone = isinstance(owed, ToPay) and owed.payees > 1
    return None if is_to_everyone else Payment(owed.debt.payer, owed.debt.payee, owed.least)


def raising(view: GameView, draft: drafts.Raising) -> RaisingDialog | None:
    owed = view.asked_in(draft.question)
    if not isinstance(owed, Owed) or (view.seat is not None and not owed.short):
        return None  # with enough found, a phone goes back to its question
    seat, money = owed.debt.payer, view.edition.money
    name, cash, way = view.state.name(seat), view.state.players[seat].cash, view.moves.way_out(seat)
    way_out = Key(tr("Raise it for me"), drafts.RaisingPlan(draft.question), "main", reason_against(way))
    if isinstance(way.command, c.Bankrupt):
        way_out = Key(tr("Go bankrupt"), drafts.GoingBankrupt(draft.question), "main")
    if view.seat is not None:
        title, line, keys = say.YOU_ARE_SHORT.format(amount=money(owed.short)), "", row(way_out, back_key())
    else:
        payee, least = party_name(view.state, owed.debt.payee), money(owed.least)
        phrase = say.OWES if isinstance(owed, ToPay) else say.NEEDS
        title = phrase.format(name=name, payee=payee, amount=least)
        line = say.CAN_RAISE.format(cash=money(cash), more=money(owed.can_sell))
        keys = row(way_out, *_other_ways(view, owed))
    sales = tuple(_sale_key(view, seat, deed, sale) for deed, sale in view.moves.sales(seat).items())
    return RaisingDialog(
        title=title,
        lines=(line,),
        payment=payment_of(owed),
        rows=(keys, Row(sales, "list")),
        share_found=min(1, cash / owed.least) if owed.least else 1,
    )


def raising_plan(view: GameView, draft: drafts.RaisingPlan) -> PlanDialog | None:
    owed = view.asked_in(draft.question)
    if not isinstance(owed, Owed):
        return None
    plan = view.moves.tried(c.RaiseCash(owed.debt.payer))
    if not plan.is_allowed:
        return None
    title = say.PLAN_RAISES.format(amount=view.edition.money(plan.gain(owed.debt.payer)))
    steps, back = _steps(plan), back_key(drafts.Raising(draft.question))
    names = view.edition.shown_names
    lines = tuple(say.PLAN_STEP.format(space=names[step.deed], step=step.text) for step in steps)
    keys = row(key_for(view, tr("Do it"), plan, style="main"), back)
    return PlanDialog(title=title, lines=lines, rows=(keys,), steps=steps)


def going_bankrupt(view: GameView, draft: drafts.GoingBankrupt) -> Dialog | None:
    owed = view.asked_in(draft.question)
    if not isinstance(owed, ToPay):
        return None
    seat, creditor = owed.debt.payer, owed.debt.payee
    name = view.state.name(seat)
    heir = party_name(view.state, creditor if isinstance(creditor, int) else BANK)
    title, line = say.IS_BANKRUPT.format(name=name), say.GETS_ALL_THEIRS.format(heir=heir, name=name)
    if view.seat == seat:
        title, line = tr("Are you bankrupt?"), say.GETS_ALL_YOURS.format(heir=heir)
    yes = key_for(view, tr("Yes, bankrupt"), view.moves.tried(c.Bankrupt(seat)), style="main")
    keys = row(Key(tr("No, go back"), drafts.Raising(draft.question)), yes)
    return Dialog(title=title, lines=(line,), rows=(keys,), picks="yes or no")


def letting_off(view: GameView, draft: drafts.LettingOff) -> Dialog | None:
    if view.seat is not None:
        return _asking_first(view, draft.question)
    owed = view.asked_in(draft.question)
    if not isinstance(owed, ToPay):
        return None
    state, money, debt = view.state, view.edition.money, owed.debt
    name, cash = state.name(debt.payer), state.players[debt.payer].cash
    let_off = key_for(view, say.LET_OFF.format(name=name), view.moves.tried(c.Forgive(debt.payer)), "heart")
    take_less = Key(tr("Take less"), draft, why_not=tr("Type how much to take"))
    if draft.typed:
        less = view.moves.tried(c.Forgive(debt.payer, draft.typed))
        take_less = key_for(view, say.TAKE.format(amount=money(draft.typed)), less)
    title = say.OWES.format(name=name, payee=party_name(state, debt.payee), amount=money(debt.amount))
    start = cash if 0 < cash < debt.amount else None
    return Dialog(title=title, number=Number(title, (let_off, take_less), start))


def let_off_keys(view: GameView, question: str) -> tuple[Key, ...]:
    """For the phone of a creditor who cannot be paid."""
    debt = _forgivable(view)
    label = debt and say.LET_OFF.format(name=view.state.name(debt.payer))
    return (Key(label, drafts.LettingOff(question), pictures=("heart",)),) if label else ()


def _forgivable(view: GameView) -> Debt | None:
    asked = view.asked
    debt = asked.debt if isinstance(asked, ToPay) and asked.short else None
    if isinstance(asked, Winners) and isinstance(asked.play_on, c.Forgive):
        debt = asked.unpaid
    return debt if debt and debt.payee == view.seat and not debt.buys_deed else None


def _asking_first(view: GameView, question: str) -> Dialog | None:
    """A phone has no undo."""
    debt = _forgivable(view)
    if debt is None:
        return None
    title = say.SURE_TO_LET_OFF.format(name=view.state.name(debt.payer))
    line = say.YOU_GET_NONE_AND_PLAY_ON if view.state.over else say.YOU_GET_NONE
    lines = (line.format(amount=view.edition.money(debt.amount)),)
    yes = Key(tr("Yes, let off"), Send(c.Forgive(debt.payer), question), "main")
    keys = row(Key(tr("No, go back"), None), yes)
    return Dialog(title=title, seat=debt.payer, lines=lines, rows=(keys,), is_urgent=False)


def _other_ways(view: GameView, owed: Owed) -> list[Key]:
    """A trade, goods in place of the debt, and paying up."""
    keys = [Key(tr("Trade"), start_trade(view, owed.debt.payer))]
    if isinstance(owed, ToPay) and owed.can_settle:
        keys.append(Key(tr("Offer a deal"), settling(owed.debt)))
    if isinstance(owed, ToPay):
        name, phrase = "Pay", say.TOO_SHORT_TO_PAY if owed.short else say.PAY
    else:
        name, phrase = "Buy", say.TOO_SHORT_TO_BUY if owed.short else say.BUY
    label = phrase.format(amount=view.edition.money(owed.short or owed.least))
    return [*keys, replace(key_for(view, label, owed.answers[0], style="main"), name=name)]


def _sale_key(view: GameView, seat: int, deed: int, sale: Move) -> Key:
    is_mortgage = isinstance(sale.command, c.Mortgage)
    label = (say.MORTGAGE_DEED if is_mortgage else say.SELL_FROM).format(space=view.edition.shown_names[deed])
    key = replace(priced_key(view, label, sale, seat), space=deed)
    if view.seat is not None:  # a phone has no undo
        return replace(key, does=drafts.SellingDown(deed)) if isinstance(sale.command, c.SellDown) else key
    if key.why_not:
        return rent_key(view, deed, key.does, key.why_not)
    sub = say.MORTGAGE_FOR if is_mortgage else say.SELL_FOR  # the table's key has the deed's name already
    return replace(key, sub=sub.format(gain=key.sub), short_sub=key.sub)


def _steps(plan: Move) -> tuple[PlanStep, ...]:
    edition, steps = plan.before.edition, []
    for deed in edition.deeds:
        old, new = plan.before.deeds[deed], plan.after.deeds[deed]
        if new == old:
            continue
        text = say.PLAN_SELLS_ALL.format(**nouns_of(edition))
        if new.buildings:
            text = say.PLAN_SELLS_DOWN.format(new.buildings, **nouns_of(edition))
        if new.mortgaged:
            text = tr("Sell up and mortgage") if old.buildings else tr("verb|Mortgage")
        now, then = figure_now(plan.before, deed), figure_now(plan.after, deed)
        rents = say.RENT_FALLS.format(now=now, then=then) if then else say.RENT_ENDS.format(now=now)
        steps.append(PlanStep(deed, text, rents))
    return tuple(steps)
