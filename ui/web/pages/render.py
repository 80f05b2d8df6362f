"""Turns a snapshot into one guest's HTML."""

from functools import cache, partial
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from msgspec import Struct

from companion.store.preferences import SCOREBOARD
from companion.table.snapshot import Snapshot
from companion.views.wording import party_name
from ui.touch.toolkit.sheet import ink_on, luminance
from ui.touch.widgets.looks import space_picture
from ui.touch.widgets.money import MOST_COINS
from ui.touch.widgets.spaces import space_colour
from ui.touch.widgets.tokens import DISCS
from ui.web.invitations import seat_of
from ui.web.limits import Limits
from ui.web.pages.scoreboard import scoreboard_of
from ui.web.pages.viewpoint import Onlooker, Viewpoint
from ui.web.pages.wallet import wallet_of
from ui.web.place import Place


class Page(Struct, frozen=True):
    """What one guest is shown."""

    title: str
    html: str
    place: Place = Place()
    revision: int = 0
    is_last: bool = False


def page_for(snapshot: Snapshot, guest: str | None, place: Place) -> Page:
    if guest is None:
        help_text = "Ask at the table for a new one: tap Menu, then Phones, and scan the code."
        return _notice("This link does not work", help_text, "lock", is_last=True)
    if snapshot.game is None:
        return _notice("There is no game yet", "This page will show it as soon as it starts.", "hourglass")
    if guest == SCOREBOARD:
        onlooker = Onlooker(snapshot)
        html = _game_html("scoreboard.html", onlooker, board=scoreboard_of(onlooker))
        return Page(f"{onlooker.edition.name}: the scoreboard", html, revision=snapshot.revision)
    seat = seat_of(guest, snapshot.game.history.state)
    if seat is None:
        return _notice(
            "You are not in this game", "Your wallet will be here when you next play.", "hourglass"
        )
    at = Viewpoint(snapshot, seat, place)
    html = _game_html("wallet.html", at, wallet=wallet_of(at))
    return Page(f"{at.player.name}’s wallet", html, at.place, snapshot.revision)


def crowded_page(most: int) -> Page:
    help_text = f"One link can be open in {most} places at once. Reload this page to use it here."
    return _notice("This is open somewhere else", help_text, "phone", is_last=True)


def whole_document(page: Page, limits: Limits, version: str) -> str:
    return (
        _templates()
        .get_template("document.html")
        .render(page=page, html=Markup(page.html), limits=limits, version=version)
    )


def _notice(title: str, line: str, picture: str, is_last: bool = False) -> Page:
    html = _templates().get_template("notice.html").render(title=title, line=line, picture=picture)
    return Page(title, html, is_last=is_last)


def _game_html(template: str, at: Onlooker, **parts: object) -> str:
    """A template gets its parts, and ways to name and draw things, but never the game itself."""
    edition = at.edition
    return (
        _templates()
        .get_template(template)
        .render(
            theme=edition.theme,
            is_dark=luminance(edition.theme.background) < 0.5,
            less_motion=at.preferences.settings.less_motion,
            tokens=at.tokens,
            money=edition.money,
            name_of=partial(party_name, at.state),
            space_colour=partial(space_colour, edition),
            space_picture=partial(space_picture, edition),
            **parts,
        )
    )


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parents[1] / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals |= {"ink_on": ink_on, "quote": quote, "DISCS": DISCS, "MOST_COINS": MOST_COINS}
    return templates
