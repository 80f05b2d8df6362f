"""Auctions: bidding from a phone, typing in bids that were called out, and the last buildings."""

from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.parts import (
    TYPED,
    Dialog,
    Key,
    Number,
    Row,
    Send,
    key_for,
    space_keys,
    typed_in,
)
from companion.editions.model import Style
from companion.game.commands import Auction, Build
from companion.language.figures import listed
from companion.language.phrases import Phrase, tr
from companion.rules.referee import rules_of
from companion.table.game_view import GameView
from companion.table.inputs import PassBid, PlaceBid
from companion.views.asked import ToBid, completes_a_colour
from companion.words.dialogs import turns as say
from companion.words.refusals import reason_against
from companion.words.wording import nouns_of, sentences

LEAP = 5  # steps, for the bolder of the two bids
_ONCE, _TWICE = Phrase("Going once…"), Phrase("Going twice…")
_CALLS = {1: _TWICE, 2: _TWICE, 3: _ONCE, 4: _ONCE}  # by seconds left


def auction_call(view: GameView) -> str:
    call = _CALLS.get(view.countdown or 0)
    return call.format() if call else ""


def bidding(view: GameView, seat: int, question: str, lot: ToBid) -> Dialog:
    edition, has_passed = view.edition, seat in view.passed
    is_leading = tr("Yours is the top bid") if lot.waits_for == (seat,) else None

    def bid(price: int, style: Style) -> Key:
        why_not = is_leading or reason_against(view.moves.tried(Auction(seat, price)))
        label = say.BID.format(price=edition.figure(price))
        return Key(label, Send(PlaceBid(seat, price), question), style, why_not)

    give_up = Key(tr("auction|Pass"), Send(PassBid(seat), question), why_not=is_leading)
    if has_passed:
        give_up = replace(give_up, label=tr("auction|Passed"), style="chosen")
    about = say.PRICE_ON_THE_BOARD.format(price=edition.money(edition.spaces[lot.deed].price))
    if completes_a_colour(view.state, seat, lot.deed):
        about = say.COMPLETES.format(group=edition.group_at(lot.deed).shown_plural)
    passed = listed([view.state.name(each) for each in sorted(view.passed)])
    bids = bid(lot.next_price, "main"), bid(lot.next_price + (LEAP - 1) * lot.step, "plain")
    leader = sentences([view.prompt.title, auction_call(view)]) if lot.top_bid else ""
    out = view.fallen_bid or (passed and say.PASSED.format(len(view.passed), names=passed))
    return Dialog(
        title=say.AUCTION_OF.format(space=edition.shown_names[lot.deed]),
        name=f"auction {question}",
        space=lot.deed,
        figure=edition.money(lot.top_bid.price) if lot.top_bid else tr("No bid yet"),
        rows=(Row((*bids, give_up), "even"),),
        afterword=(leader, out, about),
        number=Number(tr("Or your own bid"), (Key(tr("verb|Bid"), Send(PlaceBid(seat, TYPED), question)),)),
    )


def calling_bids(view: GameView, draft: drafts.CallingBids) -> Dialog | None:
    """The price, and then one tap on the winner. The first bid by button ends it."""
    lot = view.asked_in(draft.question)
    if not isinstance(lot, ToBid) or lot.top_bid:
        return None
    winners = [_winner_key(view, seat, Auction(seat, typed_in(draft))) for seat in view.state.seats_in]
    keys = (*winners, key_for(view, tr("Nobody bid"), lot.answers[0]), Key(tr("Bid by button"), None))
    title = tr("Type the top bid and tap the winner, or bid by button")
    return Dialog(title=title, space=lot.deed, number=Number(title, keys))


def building_auction(view: GameView, draft: drafts.BuildingAuction) -> Dialog | None:
    edition, bid = view.edition, typed_in(draft)
    contest = rules_of(edition).contest(view.state, draft.site)
    if contest is None:
        return None
    keys = []
    for seat, sites in contest.sites.items():
        key = _winner_key(view, seat, Build(sites[0], bid))
        keys.append(key if len(sites) == 1 else replace(key, does=drafts.PlacingBuilding(sites, bid)))
    who_won = say.WHO_WON_A_HOTEL if contest.is_hotel else say.WHO_WON_A_HOUSE
    title = who_won.format(least=edition.money(contest.least), **nouns_of(edition))
    return Dialog(title=title, number=Number(title, tuple(keys), contest.least))


def placing_building(view: GameView, draft: drafts.PlacingBuilding) -> Dialog:
    sites = space_keys(view, {site: Send(Build(site, draft.bid)) for site in draft.sites})
    return Dialog(title=tr("Where does it go?"), rows=(sites,), picks="spaces")


def _winner_key(view: GameView, seat: int, win: Auction | Build) -> Key:
    return replace(key_for(view, view.state.name(seat), view.moves.tried(win)), seat=seat)
