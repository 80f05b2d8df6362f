"""One seat's whole page: which dialogs are on it, and in what order."""

from msgspec import Struct

from companion.dialogs import drafts
from companion.dialogs.deeds import Colour, Holding, holding
from companion.dialogs.every_dialog import dialog_for
from companion.dialogs.ledger import Entry
from companion.dialogs.offers import agreeing, closed_deal, lost_deal, reviewing
from companion.dialogs.parts import Dialog, Key
from companion.dialogs.question import (
    claim_key,
    coming_back,
    game_notes,
    halt_text,
    question_dialog,
    question_in_hand,
)
from companion.dialogs.sight import Sight
from companion.dialogs.trade import TradeDialog, choosing_partner, trading
from companion.game.commands import Build, Trade
from companion.language.phrases import tr
from companion.table.game_view import GameView
from companion.views.asked import ToBid, ToOwnUp
from companion.words.board_instructions import instruction_lines
from companion.words.dialogs import owning as say
from companion.words.wording import sentences
from ui.web.pages.deeds import DeedRow, deed_rows
from ui.web.pages.purses import Purse, purses
from ui.web.pages.taps import Go, go
from ui.web.place import Place, Tab

HOME = go(tab="play", owner=None)


class Panel(Struct, frozen=True):
    """A dialog on the page."""

    dialog: Dialog
    within: Go | drafts.Trading = go(step=None)  # as for tap_of
    is_news: bool = False  # it must be seen, though nothing waits for it


class WalletPage(Struct, kw_only=True):
    """The parts of the page, from top to bottom. A tab has only some of them."""

    own: Purse
    claim: Key | None
    others: tuple[Purse, ...]
    chores: tuple[str, ...] = ()
    panels: list[Panel] = []
    news: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    holding: Holding | None = None
    colours: tuple[tuple[Colour, tuple[DeedRow, ...]], ...] = ()
    draft: TradeDialog | None = None
    entries: tuple[Entry, ...]  # of the ledger, newest first
    ledger_keys: tuple[tuple[Key, ...], ...] = ()  # above and below them
    call: Key | None = None  # to the first thing that this tab does not show
    tabs: tuple[Key, ...]
    scene: str  # these are as in its Page
    matter: str = ""
    asks: frozenset[str]  # the id of each thing that waits for this seat, whichever tab is open


def wallet_of(sight: Sight, seat: int, place: Place) -> WalletPage:
    view, everyone = sight.game, purses(sight.game)
    tab = "play" if place.tab == "trade" and not view.has(Trade) else place.tab
    trade = place.trade if tab == "trade" else None
    offers = [agreeing(view, drafts.Agreeing(number, seat)) for number in view.proposals]
    sent = [Panel(offer, Go()) for offer in offers if offer and not offer.is_urgent]
    deals = [Panel(offer, Go()) for offer in offers if offer and offer.is_urgent]
    deals += _word_of_deals(view, place)
    questions = _questions(view, seat, place.step_in_hand(view, seat))
    # What holds up the game comes first, then offers and news, and only then a roll.
    pressing = [panel for panel in questions if panel.dialog.is_urgent and not panel.dialog.can_wait]
    panels = [*pressing, *deals, *(panel for panel in questions if panel not in pressing), *sent]
    asks = [panel.dialog.name for panel in deals if panel.dialog.is_urgent]
    if is_asked := any(panel.dialog.is_urgent for panel in questions):
        asks.append(question_in_hand(view, seat))
    is_a_new_scene = tab == "play" and not isinstance(place.step, drafts.SecondDie)  # the dice hold still
    step = type(place.step if is_a_new_scene else None).__name__
    wallet = WalletPage(
        own=everyone[seat],
        claim=claim_key(view, seat) if seat in view.state.seats_in and not view.state.over else None,
        others=everyone[:seat] + everyone[seat + 1 :],
        entries=sight.entries,
        tabs=_tabs(view, tab if tab != "deeds" or place.owner is None else None),
        scene=str((tab, place.owner, place.page, trade and (trade.partner, trade.reviews), step)),
        asks=frozenset(asks),
    )
    # Keys that build have a tab of their own, so that no other player's move can shift them.
    if tab == "deeds" or (tab == "play" and not view.has(Build)):
        selling = place.step if isinstance(place.step, drafts.SellingDown) else None
        wallet.holding = holding(view, seat if place.owner is None else place.owner, selling)
        wallet.colours = tuple((each, deed_rows(view, each, place.deed)) for each in wallet.holding.colours)
    if tab == "play":
        wallet.panels, wallet.notes = panels, game_notes(view)
        wallet.chores = () if isinstance(view.asked, ToBid) else _chores(view, seat)
        claims = [str(len(view.state.claims))] if is_asked else []
        wallet.matter = " ".join([*asks, *claims, *(panel.dialog.name for panel in panels if panel.is_news)])
        if news := view.news and view.news.so_far:
            wallet.news = (news.brief, *(line for line in news.instructions if line not in wallet.chores))
    elif tab == "ledger":
        wallet.ledger_keys = _ledger_keys(sight, place)
    elif trade and (draft := trading(view, trade)):
        if trade.reviews:
            wallet.panels = [Panel(reviewing(view, trade, draft.deal), trade)]
        else:
            wallet.draft = draft
    elif tab == "trade":
        no_more = Dialog(title=tr("There is no more trading"), name="partners", is_urgent=False)
        partners = choosing_partner(view, drafts.ChoosingPartner(seat), place.shelved) or no_more
        wallet.panels = [*deals, *sent, Panel(partners, Go())]
    elsewhere = (panel for panel in panels if panel not in wallet.panels)
    if first := next((panel.dialog for panel in elsewhere if panel.dialog.is_urgent or panel.is_news), None):
        wallet.call = Key(first.title, HOME, "main", pictures=("shout",))
    elif unread := _chores(view, seat, place.read_chores):
        wallet.call = Key(sentences(unread), HOME, pictures=("board",))
    return wallet


def _questions(view: GameView, seat: int, step: drafts.DialogDraft | None) -> list[Panel]:
    if halt := halt_text(view):
        halted = Dialog(title=halt, name="halt", lines=(tr("Look at the table’s screen."),), is_urgent=False)
        return [Panel(halted, is_news=True)]
    in_hand = dialog_for(view, step) if step else None
    # Only a step towards an answer takes the question's place.
    hides_it = in_hand and isinstance(step, drafts.Answering) and not isinstance(view.asked, ToOwnUp)
    panels = [] if hides_it else [Panel(question_dialog(view, seat), is_news=view.state.over)]
    if in_hand:
        panels.append(Panel(in_hand))
    away = coming_back(view, seat)
    return [Panel(away, is_news=True), *panels] if away else panels


def _word_of_deals(view: GameView, place: Place) -> list[Panel]:
    """Each that has closed, until that has been read."""
    panels = []
    for deal in view.closed_deals:
        if deal.by != view.seat and deal.id not in place.read_deals:
            panels.append(Panel(closed_deal(view, deal), go(read_deals=(*place.read_deals, deal.id)), True))
    if place.has_lost_deal:
        panels.append(Panel(lost_deal(), go(has_lost_deal=False), True))
    return panels


def _chores(view: GameView, seat: int, after: int = 0) -> tuple[str, ...]:
    own = [chore.instruction for chore in view.chores if seat in chore.seats and chore.number > after]
    return instruction_lines(view.state, own)


def _ledger_keys(sight: Sight, place: Place) -> tuple[tuple[Key, ...], tuple[Key, ...]]:
    filters = (
        Key(tr("Everyone"), go(only_mine=False, page=0), "plain" if place.only_mine else "chosen"),
        Key(tr("Only me"), go(only_mine=True, page=0), "chosen" if place.only_mine else "plain"),
    )
    newer = Key(tr("Newer"), go(page=place.page - 1), pictures=("before",))
    older = Key(tr("Older"), go(page=place.page + 1), pictures=("after",))
    return filters, tuple(key for key, has in ((newer, place.page), (older, sight.has_older_entries)) if has)


def _tabs(view: GameView, shown: Tab | None) -> tuple[Key, ...]:
    deeds = say.MY_DEEDS.format(deeds=view.edition.words.deeds), view.edition.deed_picture
    tabs = [("play", *deeds, HOME)]
    if view.has(Build):
        tabs = [
            ("play", tr("phone’s tab|Play"), "dice", HOME),
            ("deeds", *deeds, go(tab="deeds", owner=None)),
        ]
    if view.has(Trade):
        tabs.append(("trade", tr("phone’s tab|Trade"), "swap", go(tab="trade")))
    tabs.append(("ledger", tr("phone’s tab|Ledger"), "menu", go(tab="ledger", page=0)))
    return tuple(
        Key(label, does, "chosen" if tab == shown else "plain", pictures=(picture,))
        for tab, label, picture, does in tabs
    )
