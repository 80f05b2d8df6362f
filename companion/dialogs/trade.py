"""Putting a deal together: a trade, goods in place of a debt, or the sale of one deed."""

from msgspec import Struct
from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.parts import AS_TYPED, Dialog, Key, Number, Row, Send, row, typed_in
from companion.game.commands import Goods, Settle, Trade
from companion.game.state import Debt
from companion.language.phrases import tr
from companion.rules.common.questions import require_tradable
from companion.rules.consent import Deal
from companion.table.game_view import GameView
from companion.table.inputs import Propose
from companion.text.amounts import MAX_AMOUNT, check_amount, typed_number
from companion.words.dialogs import dealing as say
from companion.words.refusals import reason_against, refusal_of
from companion.words.wording import goods_text, jail_cards_text

_TEXTS = ("own_text", "other_text")


class TradeSide(Struct, frozen=True, kw_only=True):
    """What one player gives, and the keys that change it."""

    seat: int
    title: Key  # it opens this side, on the table
    deeds: tuple[Key, ...]
    jail_cards: Key
    cash: Number
    trouble: str  # with the cash that was typed


class TradeDialog(Dialog, frozen=True, kw_only=True):
    """A deal that nobody else has seen yet."""

    sides: tuple[TradeSide, ...]
    deal: Deal


def start_trade(view: GameView, seat: int) -> drafts.Trading | drafts.ChoosingPartner:
    others = view.state.seats_after(seat)
    return _empty_trade(seat, others[0]) if len(others) == 1 else drafts.ChoosingPartner(seat)


def settling(debt: Debt) -> drafts.Trading:
    assert isinstance(debt.payee, int), "the bank takes only cash"
    return drafts.Trading(debt.payee, Goods(debt.payer), None)


def countering(seat: int, trade: Trade, proposal: int | None = None) -> drafts.Trading:
    """A trade as a draft of this seat's, to be changed."""
    own, other = (trade.one, trade.other) if trade.one.seat == seat else (trade.other, trade.one)
    return drafts.Trading(other.seat, own, other, counters=proposal)


def choosing_partner(
    view: GameView, draft: drafts.ChoosingPartner, begun: tuple[drafts.Trading, ...] = ()
) -> Dialog | None:
    state, seat = view.state, draft.seat
    if state.over or seat not in state.seats_in:
        return None
    trades = {other: _empty_trade(seat, other) for other in state.seats_after(seat)}
    trades |= {trade.partner: trade for trade in begun}
    keys = tuple(
        Key(state.name(other), trade, sub=tr("Go on with your trade") if trade in begun else "", seat=other)
        for other, trade in trades.items()
    )
    title = say.TRADING_WITH_WHOM.format(name=state.name(seat))
    if view.seat == seat:
        title = tr("Who do you want to trade with?")
    lines = (tr("Nobody sees your trade until you send it."),)
    return Dialog(
        title=title, name="partners", lines=lines, rows=(Row(keys, "list"),), picks="players", is_urgent=False
    )


def as_it_stands(view: GameView, draft: drafts.Trading) -> drafts.Trading | None:
    """A draft with its typed cash read, and without deeds that have gone. None if it is past saving."""
    if not _can_deal(view, draft):
        return None
    for index, (goods, field) in enumerate(zip(draft.sides, _TEXTS, strict=False)):
        held = tuple(deed for deed in view.state.deeds_of(goods.seat) if deed in goods.deeds)
        draft, text = _with(draft, index, deeds=held), getattr(draft, field)
        if text is not None and _why_unreadable(text):
            draft = replace(_with(draft, index, cash=0), reviews=False)
        elif text is not None:
            draft = replace(_with(draft, index, cash=_cash_in(text)), **{field: None})
    return draft


def trading(view: GameView, begun: drafts.Trading) -> TradeDialog | None:
    state, draft = view.state, as_it_stands(view, begun)
    if draft is None:
        return None
    own, partner = draft.own, state.name(draft.partner)
    deal = Trade(own, draft.other) if draft.other else Settle(own)
    title = tr("A trade: fill in both sides") if view.seat is None else say.TRADE_WITH.format(name=partner)
    if isinstance(deal, Settle):
        debt = view.edition.money(state.charges_of(own.seat)[0].amount)
        title = say.IN_PLACE_OF.format(name=partner, debt=debt)
    if view.seat is None:
        propose = Send(Propose(deal, counters=draft.counters), stays=True)
        keys = row(Key(tr("See the result"), propose, "main", reason_against(view.moves.tried(deal))))
    else:
        unread = _why_unreadable(draft.own_text) or _why_unreadable(draft.other_text)
        keys = row(
            Key(tr("Forget it"), None, pictures=("erase",)),
            Key(tr("See the result"), replace(draft, reviews=True), "main", unread),
        )
    sides = tuple(_side(view, draft, index) for index in range(len(draft.sides)))
    return TradeDialog(title=title, rows=(keys,), sides=sides, deal=deal)


def trade_cash(view: GameView, draft: drafts.TradeCash) -> Dialog | None:
    trade = draft.trade
    if not _can_deal(view, trade):
        return None
    goods, done = trade.sides[trade.shown], Key(tr("Done"), _with(trade, trade.shown, cash=typed_in(draft)))
    title = say.HOW_MUCH_CASH.format(name=view.state.name(goods.seat))
    return Dialog(title=title, number=Number(title, (done,), goods.cash))


def selling_deed(view: GameView, draft: drafts.SellingDeed) -> Dialog | None:
    """The seller names the price, and that is their agreement. The buyer's tap on their own key is theirs."""
    state, edition, deed = view.state, view.edition, draft.deed
    if state.deeds[deed].owner != draft.seller:
        return None
    keys = []
    for buyer in state.seats_after(draft.seller):
        sale = Trade(Goods(draft.seller, deeds=(deed,)), Goods(buyer, typed_in(draft)))
        why_not = reason_against(view.moves.tried(sale))
        label = say.BUYS.format(name=state.name(buyer))
        keys.append(Key(label, Send(Propose(sale), stays=True), why_not=why_not, seat=buyer))
    asking = say.NAME_YOUR_PRICE_WITH_INTEREST if state.deeds[deed].mortgaged else say.NAME_YOUR_PRICE
    title = asking.format(name=state.name(draft.seller), interest=edition.money(edition.interest_on(deed)))
    return Dialog(title=title, space=deed, number=Number(title, tuple(keys), edition.spaces[deed].price))


def why_not_traded(view: GameView, deed: int) -> str | None:
    return refusal_of(lambda: require_tradable(view.state, deed))


def _empty_trade(seat: int, partner: int) -> drafts.Trading:
    return drafts.Trading(partner, Goods(seat), Goods(partner))


def _can_deal(view: GameView, draft: drafts.Trading) -> bool:
    state, (own, *other) = view.state, draft.sides
    if state.over or view.seat not in (None, own.seat) or own.seat not in state.seats_in:
        return False
    if any(not 0 <= count <= MAX_AMOUNT for goods in draft.sides for count in (goods.cash, goods.jail_cards)):
        return False
    creditors = [charge.payee for charge in state.charges_of(own.seat)[:1]]
    partners = [goods.seat for goods in other] or creditors
    return partners == [draft.partner] and draft.partner in state.seats_after(own.seat)


def _cash_in(text: str) -> int:
    cash = typed_number(text) if text.strip() else 0
    check_amount(cash, least=0)
    return cash


def _why_unreadable(text: str | None) -> str | None:
    return refusal_of(lambda: _cash_in(text or ""))


def _with(draft: drafts.Trading, index: int, **changes: object) -> drafts.Trading:
    goods = replace(draft.sides[index], **changes)
    return replace(draft, other=goods) if index else replace(draft, own=goods)


def _side(view: GameView, draft: drafts.Trading, index: int) -> TradeSide:
    goods, money = draft.sides[index], view.edition.money
    player = view.state.players[goods.seat]
    title = Key(
        tr("You give") if view.seat == goods.seat else say.GIVES.format(name=player.name),
        replace(draft, shown=index),
        "chosen" if index == draft.shown else "plain",
        sub=goods_text(view.edition, goods),
    )
    jail_cards = Key(
        jail_cards_text(goods.jail_cards if view.seat is None else goods.jail_cards or 1),
        _with(draft, index, jail_cards=(goods.jail_cards + 1) % (player.jail_cards + 1)),
        "chosen" if goods.jail_cards and view.seat is not None else "plain",
        None if player.jail_cards or goods.jail_cards else say.NO_JAIL_CARD.format(name=player.name),
        pictures=("key",),
        name="Jail card" if view.seat is None else "",
    )
    cash = Key("", replace(draft, **{_TEXTS[index]: AS_TYPED}))
    label = say.CASH_FROM.format(name=player.name, cash=money(player.cash))
    if view.seat is None:
        amount = say.CASH.format(cash=money(goods.cash))
        cash = Key(amount, drafts.TradeCash(draft), pictures=("coins",), name="Cash")
    return TradeSide(
        seat=goods.seat,
        title=title,
        deeds=tuple(_deed_key(view, draft, index, deed) for deed in view.state.deeds_of(goods.seat)),
        jail_cards=jail_cards,
        cash=Number(label, (cash,), goods.cash),
        trouble=_why_unreadable(getattr(draft, _TEXTS[index])) or "",
    )


def _deed_key(view: GameView, draft: drafts.Trading, index: int, deed: int) -> Key:
    picked = draft.sides[index].deeds
    toggled = _with(draft, index, deeds=tuple(sorted({*picked} ^ {deed})))
    is_said = view.state.deeds[deed].mortgaged and view.seat is not None  # the table draws it hollow
    key = Key(view.edition.shown_names[deed], toggled, sub=tr("Mortgaged") if is_said else "", space=deed)
    if deed in picked:
        return replace(key, style="chosen", pictures=("tick",))
    return replace(key, why_not=why_not_traded(view, deed))
