"""The box: a page for each kind of part, to see that it was found, set it up and try it."""

from collections.abc import Callable
from functools import partial

from companion.language.phrases import Phrase, tr
from companion.store.learnt_box import OledPicture
from companion.table.controls.pay_cards import is_phone
from companion.table.inputs import ChangeBox, TryPart
from companion.table.presses import BoxButton, PayCardTap
from companion.table.reports import TYPING_READER, OledPattern, Output, part_name
from companion.words.screens.box import CARD_OF, CARD_OF_NOBODY, PICTURE, THAT_IS
from hardware.settings import OUTPUTS
from hardware.systems.system import SYSTEM
from hardware.usb.box import NO_PADS
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.box.devices import SET_BY_FILE, device_card
from ui.table.screens.box.lamps import LampsPage
from ui.table.screens.box.lesson import LessonScreen
from ui.table.screens.box.touch_and_sound import ScreenPage, sound_page
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet, chosen

_CARD = 112  # the height of a device's card, with its longest advice
_BUTTONS, _LAMPS, _OLED = Phrase("on the box|Buttons"), Phrase("Lamps"), Phrase("OLED")  # pages
_READER, _SCREEN, _SOUND = Phrase("Card reader"), Phrase("Screen"), Phrase("Sound")
_PICTURES = {
    OledPicture("ssd1306", 0): Phrase("0.96 or 2.4 inch"),
    OledPicture("ssd1306", 180): Phrase("0.96 or 2.4 inch, turned over"),
    OledPicture("sh1106", 0): Phrase("1.3 inch"),
    OledPicture("sh1106", 180): Phrase("1.3 inch, turned over"),
}


class BoxScreen(Screen):
    """The pages' keys on the left, each marked with how its parts stand, and one page."""

    sets_up = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._page = _BUTTONS
        self._button = tr("Press a button to try it")
        self._card = tr("Tap a card to try it")
        self._lamps = LampsPage(nav)
        self._pages: dict[Phrase, tuple[Callable[[Sheet, Rect], None], tuple[str, ...]]] = {
            _BUTTONS: (self._buttons, ("buttons", "usb")),
            _LAMPS: (self._lamps.draw, ()),
            _OLED: (self._oled, ("oled",)),
            _READER: (self._reader, ("reader", TYPING_READER)),
            _SCREEN: (ScreenPage(nav).draw, ("touch",)),
            _SOUND: (partial(sound_page, nav), ("speaker", "voice")),
        }
        if not (nav.devices.plan.free_pins or nav.devices.plan.pins(nav.view.preferences.box)):
            del self._pages[_LAMPS]
        if not SYSTEM.has_box:
            del self._pages[_OLED]

    def draw(self, sheet: Sheet, area: Rect) -> None:
        # Note: The box is the machine itself, with its buttons, lamps and screens.
        body, _ = self.frame(sheet, area, tr("The box"))
        keys, page = body.left(170, 14)
        for name, cell in zip(self._pages, keys.rows(6), strict=False):
            picture, sub = self._standing(name)
            show = partial(self._show, name)
            sheet.key(cell, name.format(), show, chosen(name == self._page), picture=picture, sub=sub)
        self._pages[self._page][0](sheet, page)

    def closed(self) -> None:
        self._try(None)

    def pressed(self, press: BoxButton | PayCardTap) -> None:
        if not isinstance(press, PayCardTap):
            self._button = THAT_IS.format(button=part_name(press))
        elif is_phone(press.card):
            self._card = tr("That was a phone. The reader works, but only cards and stickers can pay")
        elif holder := self.nav.view.preferences.card_holder(press.card):
            self._card = CARD_OF.format(card=press.card, name=holder)
        else:
            self._card = CARD_OF_NOBODY.format(card=press.card)

    def _standing(self, page: Phrase) -> tuple[str, str]:
        """The mark on a page's key, and the words under its name."""
        view = self.nav.view
        devices = list(filter(None, map(view.device, self._pages[page][1])))
        if any(device.is_missed for device in devices):
            return "warning", tr("Needs help")
        if page == _BUTTONS:
            is_there = any(isinstance(part, BoxButton) for device in devices for part in device.parts)
        elif page == _LAMPS:
            is_there = any(job in OUTPUTS for job in self.nav.devices.plan.pins(view.preferences.box))
        else:
            is_there = page == _SCREEN or any(each.working and each.name != "voice" for each in devices)
        if is_there and page == _OLED and view.preferences.box.oled is None:
            return "ask", tr("the OLED|Check it")
        return ("tick", "") if is_there else ("", tr("a part of the box|None yet"))

    def _show(self, page: Phrase) -> None:
        self._page = page
        self._lamps.start_over()
        self._try(OledPattern() if page == _OLED else None)

    def _try(self, part: Output | None) -> None:
        if self.nav.view.testing != part:
            self.nav.send(TryPart(part))

    def _buttons(self, sheet: Sheet, area: Rect) -> None:
        nav = self.nav
        pins, area = area.top(_CARD)
        device_card(sheet, pins, nav, nav.view.device("buttons"), tr("No button box"))
        usb, area = area.top(_CARD)
        device_card(sheet, usb, nav, nav.view.device(NO_PADS.name) or NO_PADS, "")
        key, tried = area.bottom(72)
        sheet.label(tried, self._button, sizes.TITLE)
        learn = partial(nav.guarded, lambda: nav.open(LessonScreen(nav)))
        sub = tr("Buttons on USB or on any free pin") if nav.devices.plan.free_pins else tr("Buttons on USB")
        sheet.key(key, tr("the buttons|Learn"), learn, "main", sub=sub, size=sizes.TITLE)

    def _oled(self, sheet: Sheet, area: Rect) -> None:
        nav, plan, device = self.nav, self.nav.devices.plan, self.nav.view.device("oled")
        card, area = area.top(_CARD)
        device_card(sheet, card, nav, device, tr("No OLED"), tr("It shows a test picture"))
        if not (device and device.working):
            return
        question, keys = area.top(90)
        words = tr("Tap each picture until the OLED says “This way up”, in a whole frame")
        sheet.text(question.inset(4), words, sizes.TITLE, bold=True)
        picked = nav.view.preferences.box.oled
        for number, (picture, cell) in enumerate(keys.in_pairs(_PICTURES), 1):
            label, sub = PICTURE.format(number=number), _PICTURES[picture].format()
            pick = partial(nav.send, ChangeBox("oled", picture))
            why_not = None if plan.allows(picture) else SET_BY_FILE.format()
            sheet.key(cell, label, pick, chosen(picture == picked), why_not=why_not, sub=sub)

    def _reader(self, sheet: Sheet, area: Rect) -> None:
        card, area = area.top(_CARD)
        device_card(sheet, card, self.nav, self.nav.view.reader, tr("No card reader"))
        sheet.label(area.top(100)[0], self._card, sizes.TITLE)
