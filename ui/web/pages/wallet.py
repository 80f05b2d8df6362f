"""One seat's whole page."""

from msgspec import Struct

from companion.game.commands import Trade
from companion.game.questions import Lot
from companion.rules.referee import knows
from ui.web.pages.deeds import Deeds, deeds_of
from ui.web.pages.ledger import LedgerPage, ledger_page
from ui.web.pages.offers import Offer, dropped_panel, open_offers, review_of
from ui.web.pages.parts import Key, Panel, go
from ui.web.pages.purses import Purse, purses
from ui.web.pages.question import claim_key, question_panel
from ui.web.pages.trade import Draft, draft_of, partners_panel
from ui.web.pages.viewpoint import Viewpoint
from ui.web.place import Tab


class Wallet(Struct, kw_only=True):
    """The parts of the page, from top to bottom. A tab has only some of them."""

    own: Purse
    claim: Key | None
    others: tuple[tuple[Purse, str], ...]  # each with the tap that shows their deeds
    news: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    call: Key | None = None  # back to a question that is on another tab
    offers: tuple[Offer, ...] = ()
    panels: tuple[Panel, ...] = ()
    deeds: Deeds | None = None
    draft: Draft | None = None
    ledger: LedgerPage | None = None
    tabs: tuple[Key, ...]
    scene: str  # when it changes, the page goes back to its top
    matter: str = ""  # what waits for this seat. A new one takes the page to its top as well


def wallet_of(at: Viewpoint) -> Wallet:
    place, everyone = at.place, purses(at)
    tab = "deeds" if place.tab == "trade" and not knows(at.edition, Trade) else place.tab
    question, dropped, offers = question_panel(at), dropped_panel(at), open_offers(at)
    others = (purse for purse in everyone if purse.seat != at.seat)
    wallet = Wallet(
        own=everyone[at.seat],
        claim=_claim_key(at),
        others=tuple((purse, go(tab="deeds", owner=purse.seat, deed=None)) for purse in others),
        panels=(dropped,) if dropped else (),
        tabs=_tabs(at, tab),
        scene=f"{tab} {place.owner} {place.page} {place.partner} {place.reviews} {at.step and at.step.doing}",
    )
    is_home = tab == "deeds" and place.owner is None
    if is_home or tab == "trade":
        wallet.offers = offers
    if is_home:
        wallet.panels += (question,)
        wallet.news, wallet.notes = _news(at), at.notes
        wallet.matter = " ".join(
            [*(offer.title for offer in offers), question.title if question.is_urgent else ""]
        ).strip()
    elif question.is_urgent:
        wallet.call = Key(question.title, _home(), "main", pictures=("shout",))
    elif tab != "trade" and offers and offers[0].is_urgent:
        wallet.call = Key(offers[0].title, _home(), "main", pictures=("swap",))
    if tab == "deeds":
        wallet.deeds = deeds_of(at)
    elif tab == "ledger":
        wallet.ledger = ledger_page(at)
    elif place.partner is None:
        wallet.panels += (partners_panel(at),)
    elif place.reviews:
        wallet.offers = (review_of(at, place.partner),)
    else:
        wallet.draft = draft_of(at, place.partner)
    return wallet


def _home() -> str:
    return go(tab="deeds", owner=None)


def _claim_key(at: Viewpoint) -> Key | None:
    """It is there whether or not any rent is owed, as the table's is."""
    state = at.state
    if state.over or at.player.out or (state.options.dice and state.rent_mode(at.seat) == "auto"):
        return None
    key = claim_key(at)
    return None if isinstance(at.game.pending, Lot) and key.style != "main" else key


def _news(at: Viewpoint) -> tuple[str, ...]:
    """What has just happened, and what to do on the real board."""
    news = at.game.news.so_far if at.game.news else None
    return (news.brief, *news.instructions) if news else ()


def _tabs(at: Viewpoint, shown: Tab) -> tuple[Key, ...]:
    edition = at.edition
    tabs = [("deeds", f"My {edition.words.deeds}", edition.deed_picture, _home())]
    if knows(edition, Trade):
        tabs.append(("trade", "Trade", "swap", go(tab="trade")))
    tabs.append(("ledger", "Ledger", "menu", go(tab="ledger", page=0)))
    is_away = shown == "deeds" and at.place.owner is not None
    return tuple(
        Key(label, tap, "chosen" if tab == shown and not is_away else "plain", pictures=(picture,))
        for tab, label, picture, tap in tabs
    )
