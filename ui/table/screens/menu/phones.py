"""Letting phones in: a code to scan for each player, and one for the scoreboard."""

from functools import partial

from companion.language.phrases import Phrase, tr
from companion.table.inputs import Invite, SwitchPhones
from companion.table.reports import PhoneLine
from companion.words.screens import menu as say
from hardware.systems.system import SYSTEM
from ui.invitations import new_invitation
from ui.look.geometry import GAP, TARGET, Rect
from ui.table.destinations import PhoneCode
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet, chosen
from ui.table.widgets.qr_code import qr_code
from ui.table.widgets.steps import steps
from ui.table.widgets.tokens import pawn

_WHY_NOT_ARRIVING = (
    (
        "phone",
        Phrase("The phone must be on the same Wi-Fi as the table. A guest network keeps devices apart."),
    ),
    (
        "bolt",
        Phrase("If the Wi-Fi has no internet, an Android phone may use mobile data instead. Turn that off."),
    ),
    ("lock", Phrase("The link is plain http. If the browser warns of that, go on to the page.")),
    *([("warning", SYSTEM.firewall)] if SYSTEM.firewall else []),
    ("hand", Phrase("Nobody needs a phone. Everything can still be done here, on the table.")),
)


class PhonesScreen(Screen):
    """Who is connected, and the code for one of them. No seat is the scoreboard.

    A code is the key to a player's things, so whoever opens this asks for the lock's first.
    """

    holds_work = True  # or a roll on the box would take the code from under the camera

    def __init__(self, nav: Navigator, code: PhoneCode) -> None:
        super().__init__(nav)
        without = (seat for seat in self.state.seats_in if not nav.view.has_phone(self.state.name(seat)))
        self._seat = next(without, None) if code.seat is None else code.seat
        if nav.view.phones:
            self._invite_if_need_be()

    @property
    def _name(self) -> str | None:
        return None if self._seat is None else self.state.name(self._seat)

    def _invite_if_need_be(self) -> None:
        if self.nav.view.preferences.invitation_of(self._name) is None:
            self.nav.send(new_invitation(self._name))

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, line = self.nav, self.nav.view.phones
        body, corner = self.frame(sheet, area, tr("Phones"), 390 if line else 0)
        if line is None:
            self._switched_off(sheet, body)
            return
        help_key, off = corner.columns((3, 2))
        # Note: A phone has scanned its code, and shows nothing.
        sheet.key(help_key, tr("No phone arrives?"), lambda: nav.open(PhoneHelpScreen(nav)), picture="ask")
        sheet.key(off, tr("the phones|Switch off"), partial(nav.send, SwitchPhones(False)), picture="power")
        code, side = body.right(min(body.h, body.w * 0.48), 10)
        keys, guests = side.bottom(TARGET + 4)
        self._guests(sheet, guests, line)
        secret = nav.view.preferences.invitation_of(self._name)
        renew, cut = keys.columns(2)
        sheet.key(renew, tr("New code"), lambda: nav.send(new_invitation(self._name)), picture="redo")
        cut_off = partial(nav.send, Invite(self._name, None))
        why_not = None if secret else tr("It is cut off already")
        sheet.key(cut, tr("a phone|Cut off"), cut_off, why_not=why_not, picture="erase")
        self._code(sheet, code, line, secret)

    def _switched_off(self, sheet: Sheet, body: Rect) -> None:
        key, panel = body.bottom(72)
        sheet.panel(panel)
        pictures, heading, note = panel.inset(40, 20).rows((3, 2, 3))
        for cell, picture in zip(pictures.middle(220, 84).columns(2), ("phone", "television"), strict=True):
            sheet.picture(cell, picture, sheet.theme.accent)
        sheet.label(heading, tr("A wallet on each phone, and a scoreboard on the TV"), sizes.TITLE)
        about = tr("They use your home Wi-Fi, with nothing to install. Nobody needs one to play.")
        sheet.note(note, about, sizes.LABEL, "centre")
        sheet.key(key, tr("Switch phones on"), self._switch_on, "main", picture="power", size=sizes.TITLE)

    def _switch_on(self) -> None:
        self.nav.send(SwitchPhones(True))
        self._invite_if_need_be()
        self.nav.rest()

    def _guests(self, sheet: Sheet, area: Rect, line: PhoneLine) -> None:
        seats = (*range(len(self.state.players)), None)
        columns = 1 if len(seats) <= 5 else 2
        for seat, cell in zip(seats, area.grid(columns, 5, 4), strict=False):
            name = None if seat is None else self.state.name(seat)
            ink = sheet.face(cell, chosen(seat == self._seat))
            icon, words = cell.inset(GAP, 4).left(40)
            if seat is None:
                sheet.picture(icon.inset(3), "television", ink)
            else:
                pawn(sheet, icon, seat)
            is_connected = self.nav.view.has_phone(name)
            if is_connected:
                tick, words = words.right(22, 2)
                sheet.picture(tick, "tick", ink)
            top, bottom = words.rows((5, 4), 0)
            sheet.text(top, name or tr("Scoreboard"), sizes.LABEL, ink, bold=True, elastic=True)
            sheet.text(bottom, tr("Connected") if is_connected else tr("Not connected"), sizes.FINE, ink)
            sheet.target(cell, f"Invite {name or 'the scoreboard'}", partial(self._pick, seat))

    def _pick(self, seat: int | None) -> None:
        self._seat = seat
        self._invite_if_need_be()

    def _code(self, sheet: Sheet, panel: Rect, line: PhoneLine, secret: str | None) -> None:
        sheet.panel(panel)
        inside, name = panel.inset(10, 6), self._name
        if line.trouble:
            icon, words = inside.middle(inside.w, 260).top(70)
            sheet.picture(icon, "warning", sheet.theme.loss)
            sheet.label(words, say.PHONES_TROUBLE.format(trouble=line.trouble), sizes.LABEL)
        elif secret is None:
            note = tr("No code works for this one. Tap “New code” for another.")
            sheet.note(inside, note, sizes.LABEL, "centre")
        elif line.address is None:
            sheet.note(inside, tr("One moment…"), sizes.LABEL, "centre")
        else:
            # A television has no camera, so its link is there to be typed.
            caption, code = inside.bottom(30 if name else 62, 2)
            qr_code(sheet, code, line.link(secret))
            if name:
                sheet.label(caption, say.SCAN_WITH.format(name=name), sizes.LABEL, elastic=True)
            else:
                link = line.link(secret).removesuffix(secret)
                for row, part in zip(caption.rows(2, 0), (link, secret), strict=True):
                    sheet.label(row, part, sizes.LABEL)


class PhoneHelpScreen(Screen):
    """The usual reasons why a phone that scanned its code shows nothing."""

    holds_work = True

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, tr("If no phone arrives"), 150)
        if self.nav.has_wifi:
            sheet.key(corner, tr("Wi-Fi"), partial(self.nav.go_guarded, "wifi"), picture="wifi")
        steps(sheet, body.rows(len(_WHY_NOT_ARRIVING)), _WHY_NOT_ARRIVING)
