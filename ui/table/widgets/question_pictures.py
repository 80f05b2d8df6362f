"""The question on the table as a picture, for a child who cannot read its caption."""

from typing import assert_never

from companion.game.state import BANK, Party, State
from companion.table.snapshot import GameSnapshot
from companion.views import asked as a
from ui.look.colours import INK
from ui.look.geometry import Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.card_pictures import card_picture
from ui.table.widgets.dice import die, hollow_die
from ui.table.widgets.money import amount_picture
from ui.table.widgets.spaces import space_chip
from ui.table.widgets.tokens import pawn

FIGURE = 84  # a token, the bank, or anything else that takes part


def question_picture(sheet: Sheet, area: Rect, game: GameSnapshot) -> None:
    state = game.state
    row = area.middle(min(area.w, 440), min(area.h, FIGURE, area.w / 4.4))
    match asked := game.asked:
        case a.Winners():
            _winners(sheet, row, state)
        case a.ToPay() | a.ToBuy():
            _payment(sheet, row, state, asked)
        case a.ToKeepOrLift(seat=seat, deed=deed):
            who, place, lock = _places(row, 3)
            pawn(sheet, who, seat)
            space_chip(sheet, place.inset(6), state.edition, deed)
            sheet.picture(lock.inset(12), "lock", sheet.theme.loss)
        case a.ToBid(top_bid=bid, deed=deed):
            if bid:
                _top_bid(sheet, row, game, bid.seat, bid.price)
                return
            everyone, gavel, place = _places(row, 3)
            sheet.picture(everyone.inset(4), "everyone")
            sheet.picture(gavel.inset(10), "gavel", sheet.theme.accent)
            space_chip(sheet, place.inset(6), state.edition, deed)
        case a.ToPlayCard():
            _card(sheet, row, state, asked)
        case a.ToClaim() if not game.offers_roll:
            _claim(sheet, row, state, asked)
        case a.ToRoll() | a.ToClaim() | a.LastCall() if state.options.dice:
            _roll(sheet, row, game, state.roller)
        case a.ToSayWhere() | a.ToRoll() | a.ToClaim() | a.LastCall():
            feet, ask = _places(row, 2)
            sheet.picture(feet.inset(8), "walk")
            sheet.picture(ask.inset(8), "ask", sheet.theme.accent)
        case a.ToOwnUp(visited=visited):
            who, arrow, place = _places(row, 3)
            sheet.picture(who.inset(6), "ask", sheet.theme.accent)
            sheet.picture(arrow.inset(18), "arrow")
            space_chip(sheet, place.inset(6), state.edition, visited)
        case _:
            assert_never(asked)


def _places(row: Rect, count: int) -> list[Rect]:
    """So many squares, side by side in the middle of a row."""
    gap = 14 if count * (row.h + 14) - 14 <= row.w else 4
    side = min(row.h, (row.w + gap) / count - gap)
    return row.middle(count * (side + gap) - gap, side).columns(count, gap)


def _party(sheet: Sheet, rect: Rect, party: Party) -> None:
    if isinstance(party, int):
        pawn(sheet, rect, party)
    else:
        sheet.picture(rect.inset(4), "bank" if party == BANK else "chest")


def _payment(sheet: Sheet, row: Rect, state: State, owed: a.Owed) -> None:
    """Who, how much over an arrow, and whom. What it buys comes last."""
    debt = owed.debt
    if debt.buys_deed and debt.space is not None:
        deed, row = row.right(56, 8)
        space_chip(sheet, deed, state.edition, debt.space)
    payer, row = row.left(row.h, 10)
    payee, between = row.right(row.h, 10)
    square = pawn(sheet, payer, debt.payer)
    if owed.short:
        badge = square.bottom(32)[0].right(32)[0]
        sheet.picture(badge.inset(-4), "circle", sheet.theme.panel)
        sheet.picture(badge, "warning", sheet.theme.loss)
    if isinstance(owed, a.ToPay) and owed.payees > 1:
        sheet.picture(payee.inset(4), "everyone")
    else:
        _party(sheet, payee, debt.payee)
    arrow, money = between.bottom(24, 0)
    amount_picture(sheet, money, state.edition, owed.least)
    head, shaft = arrow.inset(0, -5).right(34, -17)
    sheet.box(shaft.middle(shaft.w, 8), sheet.theme.accent, radius=4)
    sheet.picture(head, "arrow", sheet.theme.accent)


def _top_bid(sheet: Sheet, row: Rect, game: GameSnapshot, seat: int, price: int) -> None:
    countdown = game.countdown
    bidder, row = row.left(row.h, 10)
    pawn(sheet, bidder, seat)
    seconds, row = row.right(44, 4)
    gavel, money = row.right(min(row.h, 56), 10)
    amount_picture(sheet, money, game.edition, price)
    sheet.picture(gavel, "gavel", sheet.theme.accent)
    left = "" if countdown is None else str(max(1, countdown))
    sheet.text(seconds, left, sizes.CASH, sheet.theme.loss, True)


def _claim(sheet: Sheet, row: Rect, state: State, asked: a.ToClaim) -> None:
    """The owner shouting, with the rent in the bubble."""
    claim = asked.claim
    owner, row = row.middle(min(row.w, 390), row.h).left(row.h, 10)
    _party(sheet, owner, claim.payee)
    shout, bubble = row.left(row.h * 0.8, 10)
    if asked.ends_game:
        sheet.picture(shout, "warning", sheet.theme.loss)
    else:
        sheet.picture(shout, "shout", sheet.theme.accent)
    amount_picture(sheet, bubble.left(min(bubble.w, 190))[0], state.edition, claim.amount)


def _card(sheet: Sheet, row: Rect, state: State, drawn: a.ToPlayCard) -> None:
    who, rest = row.middle(250, row.h).left(row.h, 14)
    pawn(sheet, who, drawn.seat)
    if state.face_up:
        sheet.paper(rest)
        card_picture(sheet, rest.inset(10), state.edition, state.face_up)
        return
    hand, pile = rest.columns(2)
    sheet.picture(hand.inset(12), "hand")
    card = pile.middle(pile.h * 0.74, pile.h)
    sheet.paper(card)
    sheet.picture(card.inset(6), state.edition.kinds[drawn.deck].picture, INK)


def _roll(sheet: Sheet, row: Rect, game: GameSnapshot, seat: int) -> None:
    """The roller beside their dice. A die that is not keyed yet is hollow."""
    state = game.state
    count, is_in_jail = game.dice, state.players[seat].in_jail
    who, *dice = _places(row, 1 + count + (1 if is_in_jail else 0))
    pawn(sheet, who, seat)
    if is_in_jail:
        sheet.picture(dice.pop(0).inset(who.h / 10), "bars", sheet.theme.loss)
    keyed = game.unplayed.roll.dice if game.unplayed and game.unplayed.roll else ()
    for number, spot in enumerate(dice):
        square = spot.middle(spot.h * 0.8)
        if number < len(keyed):
            die(sheet, square, keyed[number])
        else:
            hollow_die(sheet, square)


def _winners(sheet: Sheet, row: Rect, state: State) -> None:
    left, *winners, right = _places(row, len(state.winners) + 2)
    for crown in (left, right):
        sheet.picture(crown.inset(6), "crown", sheet.theme.accent)
    for seat, spot in zip(state.winners, winners, strict=True):
        pawn(sheet, spot, seat)
