"""Turns a snapshot into one guest's HTML. A page is handed only that guest's sight of the game."""

from msgspec import Struct, field

from companion.dialogs.sight import scoreboards_sight, seats_sight
from companion.language.phrases import tr
from companion.store.preferences import SCOREBOARD
from companion.table.snapshot import Snapshot
from companion.words.dialogs import pages as say
from ui.invitations import seat_of
from ui.web.limits import Limits
from ui.web.pages.scoreboard import scoreboard_of
from ui.web.pages.templates import kit_for, language_tag, template
from ui.web.pages.wallet import wallet_of
from ui.web.place import Change, Place


class Page(Struct, frozen=True):
    """What one guest is shown."""

    title: str
    html: str
    place: Place = Place()
    revision: int = 0
    ways_back: tuple[Change, ...] = ()
    scene: str = ""  # when it changes, the page goes back to its top
    matter: str = ""  # what is on show for this seat. A new one takes the page to its top as well
    asks: frozenset[str] = frozenset()  # it rings for a new one of these
    cash: int = 0  # and for more of this
    language: str = field(default_factory=language_tag)
    is_last: bool = False  # the page is not to call again


def page_for(snapshot: Snapshot, guest: str | None, place: Place) -> Page:
    if guest is None:
        line = tr(
            "Ask at the table for a new one: tap Menu, Players, your name and Phone, and scan the code."
        )
        return _notice(tr("This link does not work"), line, "lock", place, is_last=True)
    if snapshot.game is None:
        line = tr("This page will show it as soon as it starts.")
        return _notice(tr("There is no game yet"), line, "hourglass", place)
    if guest == SCOREBOARD:
        sight = scoreboards_sight(snapshot.game)
        html = template("scoreboard.html").render(kit_for(sight.game), board=scoreboard_of(sight))
        return Page(say.SCOREBOARD.format(edition=sight.game.edition.name), html, revision=snapshot.revision)
    seat = seat_of(guest, snapshot.game.history.state, snapshot.preferences)
    if seat is None:
        line = tr("Your wallet will be here when you next play.")
        return _notice(tr("You are not in this game"), line, "hourglass", place)
    view = snapshot.game.view_from(seat)
    place, player = place.fitted(view), view.state.players[seat]
    sight = seats_sight(snapshot.game, view, place.page if place.tab == "ledger" else None, place.only_mine)
    wallet = wallet_of(sight, seat, place)
    html = template("wallet.html").render(kit_for(view), wallet=wallet, place=place)
    title, ways_back = say.WALLET.format(name=player.name), place.ways_back(view, seat)
    return Page(
        title,
        html,
        place,
        snapshot.revision,
        ways_back,
        wallet.scene,
        wallet.matter,
        wallet.asks,
        player.cash,
    )


def crowded_page(most: int, place: Place) -> Page:
    line = say.TOO_MANY_PAGES.format(most)
    return _notice(tr("This is open somewhere else"), line, "phone", place, is_last=True)


def whole_document(page: Page, guest: str | None, limits: Limits) -> str:
    return template("document.html").render(page=page, is_scoreboard=guest == SCOREBOARD, limits=limits)


def _notice(title: str, line: str, picture: str, place: Place, is_last: bool = False) -> Page:
    html = template("notice.html").render(title=title, line=line, picture=picture)
    return Page(title, html, place, is_last=is_last)
