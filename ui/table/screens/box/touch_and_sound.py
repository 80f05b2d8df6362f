"""The pages of The box for the screen, the speaker and the voice."""

from functools import partial

from companion.language.phrases import Phrase, tr
from companion.table.inputs import ChangeBox, SayAgain
from companion.table.snapshot import Snapshot
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screens.box.devices import SET_BY_FILE, device_card
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet, chosen

_PLACES = (Phrase("side|Left"), Phrase("side|Middle"), Phrase("side|Right"))


class ScreenPage:
    """How touch stands, a try of it, and the way to turn the picture over."""

    def __init__(self, nav: Navigator) -> None:
        self._nav = nav
        self._touched: set[Phrase] = set()

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav = self._nav
        card, area = area.top(112)
        device_card(sheet, card, nav, nav.view.device("touch"), tr("noun|Touch"))
        hint, area = area.top(48, 0)
        sheet.note(hint, tr("Touch each of these. The tick should come where you touch"))
        places, area = area.top(58, 20)
        for place, cell in places.across(_PLACES):
            is_touched = place in self._touched
            tick = "tick" if is_touched else ""
            touch = partial(self._touched.add, place)
            sheet.key(cell, place.format(), touch, chosen(is_touched), picture=tick)
        if nav.devices.plan.is_pi:
            why_not = None if nav.devices.plan.can_turn_screen else SET_BY_FILE.format()
            # Note: An arrow that points up, unless the screen is upside down.
            label = tr("Pointing down? Tap the arrow")
            sheet.stacked_key(area, label, "up", self._turn, why_not, name="Turn over")

    def _turn(self) -> None:
        self._nav.send(ChangeBox("is_screen_turned", not self._nav.view.preferences.box.is_screen_turned))
        self._nav.rest()


def sound_page(nav: Navigator, sheet: Sheet, area: Rect) -> None:
    tries = (
        ("speaker", tr("Speaker"), tr("Play a tune"), partial(nav.sound, "win"), _why_silent(nav.view)),
        ("voice", tr("Voice"), tr("try the voice|Speak"), partial(nav.send, SayAgain()), _why_mute(nav.view)),
    )
    for (name, title, label, action, why_not), row in zip(tries, area.rows(2, 14), strict=True):
        key, card = row.bottom(58)
        device_card(sheet, card, nav, nav.view.device(name), title)
        sheet.key(key, label, action, why_not=why_not, size=sizes.LABEL)


def _why_silent(view: Snapshot) -> str | None:
    speaker = view.device("speaker")
    if speaker and not speaker.working:
        return tr("No speaker is working")
    if not view.preferences.settings.volume:
        return tr("The volume is off. Turn it up in Settings")
    return None


def _why_mute(view: Snapshot) -> str | None:
    voice = view.device("voice")
    if voice and not voice.working:
        return tr("No voice is installed")
    if not view.preferences.settings.voice:
        return tr("The voice is off. Turn it on in Settings")
    if view.game is None:
        return tr("Start a game first, so that there is something to say")
    return _why_silent(view)
