"""Joining a Wi-Fi, or making one."""

from functools import partial

from anyascii import anyascii

from companion.editions.model import Style
from companion.language.current import language
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal
from companion.words.screens import wifi as say
from companion.words.wording import sentences
from hardware.linux.wifi import (
    LONGEST_NAME,
    LONGEST_PASSWORD,
    Cause,
    Network,
    OwnWifi,
    Surroundings,
    countries,
)
from ui.look.geometry import TARGET, Rect
from ui.networking import Doing
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.name import ExactTextScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.lettering import readable
from ui.table.toolkit.sheet import Sheet, chosen
from ui.table.widgets.pager import PAGER_WIDTH
from ui.table.widgets.qr_code import qr_code
from ui.table.widgets.steps import steps

_DOING = {
    "looking": Phrase("Looking for Wi-Fi…"),
    "country": Phrase("Switching the radio on…"),
    "making": Phrase("Making a Wi-Fi…"),
    "stopping": Phrase("Stopping our own Wi-Fi…"),
}
_CAUSES = {
    Cause.PASSWORD: say.WRONG_PASSWORD,
    Cause.NOT_FOUND: say.NOT_FOUND,
    Cause.NO_ADDRESS: say.NO_ADDRESS,
    Cause.NO_ANSWER: say.NO_ANSWER,
}
_CANNOT_JOIN = {
    "wep": Phrase("It uses WEP, which is too old and unsafe for the box"),
    "wpa-eap": Phrase("It wants a user name as well, which only the login prompt can give"),
}
_WHY_A_COUNTRY = Phrase(
    "Each country has its own rules for radio, so the Wi-Fi is off for now.\nTap your country’s first letter."
)
_OWN_STEPS = (
    ("phone", Phrase("Scan the code with each phone, or type this name and password.")),
    ("bolt", Phrase("It has no internet. If a phone asks, stay on it, and turn mobile data off.")),
)


class WifiScreen(Screen):
    """The networks in reach, or the code for the box's own. The first time, it asks for the country."""

    holds_work = True
    outlives_board = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        assert nav.networking, "its key is only on the box's own console"
        self._work = nav.networking
        named = language().locale.territories
        self._countries = {code: named.get(code, name) for code, name in countries(self._work.root).items()}
        self._initial: str | None = None  # of the countries on show, while one is being picked

        self._typed: dict[bytes, str] = {}  # so that one wrong letter need not cost the whole password
        self._hidden_name = ""
        self._was_busy = True
        self._work.look()

    def draw(self, sheet: Sheet, area: Rect) -> None:
        doing, around = self._work.doing, self._work.around
        if self._was_busy and not doing:
            self.nav.rest()  # keys have come, and a finger may be on its way
        self._was_busy = bool(doing)
        if doing:
            self._message(sheet, self.frame(sheet, area, tr("Wi-Fi"))[0], _doing_text(doing))
        elif around is None:
            key, panel = self.frame(sheet, area, tr("Wi-Fi"))[0].bottom(64)
            self._message(sheet, panel, self._failure_text())
            sheet.key(key, tr("Try again"), self._work.look, "main")
        elif around.country is None or self._initial:
            self._pick_country(sheet, area, around.country)
        elif around.own:
            self._own(sheet, area, around.own)
        else:
            self._networks(sheet, area, around, around.country)

    def _message(self, sheet: Sheet, panel: Rect, text: str) -> None:
        sheet.panel(panel)
        icon, words = panel.middle(panel.w - 80, 200).top(90, 10)
        sheet.picture(icon, "wifi", sheet.theme.accent)
        sheet.label(words, text, sizes.TITLE)

    def _failure_text(self) -> str:
        match self._work.failure:
            case Network(name, has_password=False), Cause.PASSWORD:
                return say.NO_ANSWER.format(name=_readable(name))
            case Network(name, is_hidden=True), Cause.NOT_FOUND:
                return say.HIDDEN_NOT_FOUND.format(name=_readable(name))
            case Network(name), Cause() as cause:
                return _CAUSES[cause].format(name=_readable(name))
            case _, Cause():
                return say.OWN_FAILED.format()
            case _, str(text):
                return sentences([text])
        return ""

    def _pick_country(self, sheet: Sheet, area: Rect, current: str | None) -> None:
        back = partial(setattr, self, "_initial", None) if current else None
        body, corner = self.frame(sheet, area, tr("Which country is the box in?"), PAGER_WIDTH, back)
        letters, body = body.top(2 * TARGET + 6, 12)
        initials = sorted(set(map(_initial_of, self._countries.values())))
        for initial, cell in zip(initials, letters.grid(13, 2), strict=False):
            sheet.key(cell, initial, partial(self._show_countries, initial), chosen(initial == self._initial))
        if self._initial is None:
            sheet.note(body.inset(60, 0), _WHY_A_COUNTRY.format(), sizes.LARGE, "centre")
        codes = [code for code, name in self._countries.items() if _initial_of(name) == self._initial]
        codes.sort(key=lambda code: anyascii(self._countries[code]).lower())
        for code, cell in zip(self.pager.turn(sheet, corner, codes, 16), body.grid(4, 4), strict=False):
            pick = partial(self._set_country, code)
            sheet.key(cell, self._countries[code], pick, chosen(code == current), size=sizes.BODY)

    def _show_countries(self, initial: str | None) -> None:
        self._initial, self.pager.page = initial, 0

    def _set_country(self, code: str) -> None:
        self._show_countries(None)
        self._work.set_country(code)

    def _own(self, sheet: Sheet, area: Rect, own: OwnWifi) -> None:
        from segno.helpers import make_wifi_data

        body, corner = self.frame(sheet, area, tr("Our own Wi-Fi"), 150)
        sheet.key(corner, tr("our own Wi-Fi|Stop it"), self._work.stop_own, picture="power")
        panel, side = body.right(min(body.h, body.w * 0.48), 10)
        sheet.panel(panel)
        qr_code(sheet, panel.inset(10), make_wifi_data(own.name, own.password, "WPA"))
        upper, lower = side.rows(2)
        steps(sheet, upper.rows(2), _OWN_STEPS)
        for row, (label, text) in zip(
            lower.rows(2), ((tr("Name"), own.name), (tr("Password"), own.password)), strict=True
        ):
            above, below = row.inset(12, 6).rows((2, 3), 0)
            sheet.note(above, label)
            sheet.text(below, text, sizes.FIGURE, bold=True)

    def _networks(self, sheet: Sheet, area: Rect, around: Surroundings, country: str) -> None:
        body, corner = self.frame(sheet, area, tr("Wi-Fi"), PAGER_WIDTH + 266)
        place, corner = corner.right(260)
        name = self._countries.get(country, country)
        change = partial(self._show_countries, _initial_of(name))
        sheet.key(place, name, change, name="Country", size=sizes.BODY)
        line, body = body.top(44)
        failure = self._failure_text()
        stands = say.JOINED.format(name=_readable(around.joined)) if around.joined else say.ON_NONE.format()
        ink = sheet.theme.loss if failure else None
        sheet.text(line.inset(4, 0), sentences([failure, stands]), sizes.LABEL, ink, bold=True, elastic=True)
        keys, body = body.bottom(56, 12)
        if not around.networks:
            sheet.note(body, tr("No Wi-Fi is in reach. The box can make its own."), sizes.LARGE, "centre")
        networks = sorted(around.networks, key=lambda network: network.name != around.joined)
        for network, cell in zip(self.pager.turn(sheet, corner, networks, 8), body.grid(2, 4), strict=False):
            self._network(sheet, cell, network, network.name == around.joined)
        again, hidden, own = keys.columns(3)
        sheet.key(again, tr("Look again"), self._work.look, picture="redo")
        sheet.key(hidden, tr("Wi-Fi|A hidden one"), self._ask_hidden_name, picture="ask")
        style: Style = "plain" if networks else "main"
        sheet.key(own, tr("Wi-Fi|Make our own"), self._work.make_own, style, picture="wifi")

    def _network(self, sheet: Sheet, cell: Rect, network: Network, is_joined: bool) -> None:
        name, cannot = _readable(network.name), _CANNOT_JOIN.get(network.security)
        why_not = cannot.format() if cannot else None
        ink = sheet.face(cell, chosen(is_joined), why_not is not None)
        bars, words = cell.inset(12, 4).left(30, 12)
        for number, bar in enumerate(bars.middle(30, 28).columns(4, 3)):
            height = 7 * (number + 1) if network.strength >= 25 * number else 2
            sheet.box(bar.bottom(height)[0], ink, radius=1)
        mark, words = words.right(24)
        if is_joined or network.has_password:
            sheet.picture(mark, "tick" if is_joined else "lock", ink)
        sheet.text(words, name, sizes.LABEL, ink, bold=True, elastic=True)
        sheet.target(cell, f"Join {name}", partial(self._pick, network, is_joined), why_not)

    def _pick(self, network: Network, is_joined: bool) -> None:
        tried, _ = self._work.failure or (None, None)
        has_failed = isinstance(tried, Network) and tried.name == network.name  # what is saved may be old
        if is_joined:
            self.nav.say(say.JOINED.format(name=_readable(network.name)), None)
        elif network.has_password and (has_failed or not network.is_saved):
            self._ask_password(network)
        else:
            self._work.join(network, None)

    def _ask_hidden_name(self) -> None:
        def take(text: str) -> None:
            if not text:
                raise Refusal(tr("Type the Wi-Fi’s name first"))
            if len(text.encode()) > LONGEST_NAME:
                raise Refusal(say.NAME_TOO_LONG.format(LONGEST_NAME))
            self._hidden_name = text

        def go_on(_: str) -> None:
            # NetworkManager tries WPA3 as well under this name, if the radio has it.
            self._ask_password(Network(self._hidden_name.encode(), "wpa-psk", is_hidden=True))

        title = tr("The hidden Wi-Fi’s name")
        self.nav.open(ExactTextScreen(self.nav, title, self._hidden_name, take, LONGEST_NAME, go_on))

    def _ask_password(self, network: Network) -> None:
        def join(password: str) -> None:
            if network.is_hidden and not password:
                self._work.join(Network(network.name, "open", is_hidden=True), password)
                return
            network.require_usable(password)
            self._typed[network.name] = password
            self._work.join(network, password)

        title = say.PASSWORD_FOR.format(name=_readable(network.name))
        title = tr("Its password, if it has one") if network.is_hidden else title
        typed = self._typed.get(network.name, "")
        self.nav.open(ExactTextScreen(self.nav, title, typed, join, LONGEST_PASSWORD))


def _doing_text(doing: Doing) -> str:
    if isinstance(doing, Network):
        return say.JOINING.format(name=_readable(doing.name))
    return _DOING[doing].format()


def _readable(name: bytes) -> str:
    return readable(name.decode(errors="replace"))


def _initial_of(name: str) -> str:
    return anyascii(name)[0]
