"""Deals as they would turn out: one about to be sent, those on the table, and those that have closed."""

from msgspec import Struct
from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.parts import Dialog, Key, Send, row
from companion.dialogs.trade import countering
from companion.game.commands import Goods, Settle, Trade
from companion.language.phrases import tr
from companion.rules.consent import Deal
from companion.rules.moves import Move
from companion.table.game_view import ClosedDeal, GameView
from companion.table.inputs import Agree, Propose, Withdraw
from companion.words.deals import consequences_text
from companion.words.dialogs import dealing as say
from companion.words.refusals import reason_against
from companion.words.wording import MOST_GOODS_NAMED, goods_text


class Share(Struct, frozen=True, kw_only=True):
    """What one player gets."""

    seat: int
    title: str
    goods: str
    deeds: tuple[int, ...]
    note: str
    cash: str


class DealDialog(Dialog, frozen=True, kw_only=True):
    """Both sides of a deal, and what can be done about it."""

    shares: tuple[Share, ...]


def reviewing(view: GameView, draft: drafts.Trading, deal: Deal) -> DealDialog:
    """A phone's last look at its offer."""
    seat, move = draft.own.seat, view.moves.tried(deal)
    label = say.SEND_TO.format(name=view.state.name(draft.partner))
    send = Key(label, Send(Propose(deal, True, draft.counters)), "main", reason_against(move))
    change = Key(tr("Change it"), replace(draft, reviews=False), pictures=("before",))
    dialog = _dialog(view, tr("Is this your offer?"), (seat, draft.partner), move, [send, change])
    return replace(dialog, is_urgent=False)


def agreeing(view: GameView, draft: drafts.Agreeing) -> DealDialog | None:
    """Nothing moves until both players have agreed."""
    proposal, state, seat = view.proposals.get(draft.number), view.state, draft.seat
    if proposal is None:
        return None
    move, seats = view.moves.tried(proposal.deal), proposal.seats
    if seat is None:
        keys = [_agrees_key(view, draft.number, party, party in proposal.agreed) for party in seats]
        return _dialog(view, tr("Do you both agree?"), seats, move, keys)
    partner = next(party for party in seats if party != seat)
    name, withdraw = state.name(partner), Send(Withdraw(draft.number, seat))
    if view.seat is not None:
        seats = (seat, partner)
    if seat in proposal.agreed:
        title, keys = say.WAITING_FOR, [Key(tr("Take it back"), withdraw, pictures=("undo",))]
    else:
        title = say.OFFERS_YOU if partner in proposal.agreed else say.ON_THE_TABLE
        title = say.OFFERS_THEM if view.seat is None else title
        keys = [Key(tr("Accept"), Send(Agree(draft.number, seat), stays=True), "main", pictures=("tick",))]
        if isinstance(proposal.deal, Trade):
            counter = countering(seat, proposal.deal, draft.number)
            keys.append(Key(tr("make another offer|Counter"), counter, pictures=("swap",)))
        keys.append(Key(tr("No, thanks"), withdraw, pictures=("hand",)))
    dialog = _dialog(view, title.format(name=name, other=state.name(seat)), seats, move, keys)
    if seat in proposal.agreed:
        dialog = replace(dialog, lines=(say.HOW_THEY_ANSWER.format(name=name),), is_urgent=False)
    return replace(dialog, name=f"offer-{draft.number}")


def closed_deal(view: GameView, closed: ClosedDeal) -> Dialog:
    other = 1 - closed.seats.index(view.seat)
    partner, name = closed.seats[other], closed.names[other]
    title, keys = say.DEAL_IS_OFF.format(name=name), [_ok_key()]
    if closed.line is not None:
        title, why = say.ACCEPTED.format(name=name), ""
    elif closed.by is None:
        why = closed.why or tr("It was taken off the table.")
    else:
        why = (say.TOOK_IT_BACK if closed.by == closed.seats[0] else say.SAID_NO).format(name=name)
    can_try_again = closed.line is None and partner is not None and not view.state.over
    if isinstance(closed.deal, Trade) and view.seat is not None and can_try_again:
        keys.append(Key(tr("Try another"), countering(view.seat, closed.deal), pictures=("swap",)))
    matter = f"closed-{closed.id}"
    return Dialog(title=title, name=matter, seat=partner, lines=(why,), rows=(row(*keys),), is_urgent=False)


def lost_deal() -> Dialog:
    title = tr("The table has restarted")
    line = tr("Any offer that was still open is off, and must be sent again.")
    return Dialog(title=title, name="lost-deal", lines=(line,), rows=(row(_ok_key()),), is_urgent=False)


def _ok_key() -> Key:
    return Key(tr("OK"), None, "main")


def _agrees_key(view: GameView, number: int, seat: int, has_agreed: bool) -> Key:
    label = say.AGREES.format(name=view.state.name(seat))
    key = Key(label, Send(Agree(number, seat, not has_agreed), stays=True), "main")
    return replace(key, style="chosen", pictures=("tick",)) if has_agreed else key


def _dialog(view: GameView, title: str, seats: tuple[int, int], move: Move, keys: list[Key]) -> DealDialog:
    deal = move.command
    assert isinstance(deal, Deal)
    sides = (deal.goods,) if isinstance(deal, Settle) else (deal.one, deal.other)
    given = {goods.seat: goods for goods in sides}
    shares = tuple(_share(view, seat, given.get(giver), move) for seat, giver in (seats, seats[::-1]))
    outlook = reason_against(move) or ""
    if view.seat is not None and move.gain(view.seat):
        outlook = say.YOU_WOULD_HAVE.format(cash=view.edition.money(move.after.players[view.seat].cash))
    return DealDialog(title=title, lines=(outlook,), rows=(row(*keys),), shares=shares)


def _share(view: GameView, seat: int, goods: Goods | None, move: Move) -> Share:
    """With no goods, they get their debt wiped out."""
    state, edition, money = view.state, view.edition, view.edition.money
    now, then = state.players[seat].cash, move.after.players[seat].cash
    most_named = MOST_GOODS_NAMED if view.seat is None else len(edition.spaces)
    if goods is None:
        text = say.DEBT_WIPED_OUT.format(debt=money(state.charges_of(seat)[0].amount))
    else:
        text = goods_text(edition, goods, most_named)
    return Share(
        seat=seat,
        title=tr("You get") if seat == view.seat else say.GETS.format(name=state.name(seat)),
        goods=text,
        deeds=goods.deeds if goods else (),
        note=consequences_text(move, goods, most_named) if goods else "",
        cash=(say.CASH if then == now else say.CASH_THEN).format(cash=money(now), then=money(then)),
    )
