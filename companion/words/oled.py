"""What is being asked, in the few letters that the OLED has room for."""

from typing import assert_never

from companion.editions.model import Edition
from companion.game.state import State
from companion.language.figures import listed
from companion.language.phrases import CountedPhrase, tr
from companion.views import asked as a
from companion.words.wording import party_name


def oled_heading(state: State, asked: a.Asked) -> tuple[str, str]:
    """A heading, as the name that it starts with, which may be shortened, and the rest, which is not."""
    edition, figure = state.edition, state.edition.figure
    match asked:
        case a.Winners(waits_for=winners):
            by_worth = CountedPhrase("OLED|{name} won on worth", "{name} won on worth")
            by_cash = CountedPhrase("OLED|{name} wins!", "{name} share the win!")
            rest = (by_worth if asked.is_by_worth else by_cash).format(len(winners), name="")
            return listed(list(map(state.name, winners))), rest
        case a.ToPay(debt=debt, least=least):
            return state.name(debt.payer), tr("OLED|{name} pays {amount}", name="", amount=figure(least))
        case a.ToBuy(deed=deed, least=price):
            return _place(edition, deed), tr("OLED|{name} {amount}?", name="", amount=figure(price))
        case a.ToKeepOrLift(deed=deed):
            return _place(edition, deed), tr("OLED|{name}: pay off?", name="")
        case a.ToBid(top_bid=bid) if bid:
            return state.name(bid.seat), tr("OLED|{name} bids {amount}", name="", amount=figure(bid.price))
        case a.ToBid(deed=deed):
            return _place(edition, deed), tr("OLED|{name}: bid!", name="")
        case a.ToPlayCard(seat=seat):
            return state.name(seat), tr("OLED|{name} draws", name="")
        case a.ToRoll(seat=seat) if asked.is_in_jail:
            return state.name(seat), tr("OLED|{name} in jail", name="")
        case a.ToRoll(seat=seat):
            return state.name(seat), tr("OLED|{name} rolls", name="")
        case a.ToClaim(claim=claim, ends_game=True):
            return party_name(state, claim.payee), tr("OLED|{name}: claim ends it!", name="")
        case a.ToClaim(claim=claim):
            rest = tr("OLED|{name}: claim {amount}!", name="", amount=figure(claim.amount))
            return party_name(state, claim.payee), rest
        case a.LastCall():
            return "", tr("OLED|Last call for rent!")
        case a.ToSayWhere():
            return edition.name, ""
        case a.ToOwnUp(visited=space):
            return _place(edition, space), tr("OLED|{name}: who?", name="")
        case _:
            assert_never(asked)


def _place(edition: Edition, position: int) -> str:
    """The colour that tells two namesakes apart goes first, where it is never cut off."""
    if position in edition.namesakes:
        return f"{edition.group_at(position).shown_name} {edition.bare_names[position]}"
    return edition.shown_names[position]
