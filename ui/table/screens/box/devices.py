"""How a device stands, as The box shows it."""

from functools import partial

from companion.language.phrases import Phrase, tr
from companion.table.inputs import ChangeBox
from companion.table.reports import Device
from ui.look.geometry import TARGET, Rect
from ui.table.navigator import Navigator
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet

SET_BY_FILE = Phrase("hardware.toml sets this. Change it there")


def device_card(
    sheet: Sheet, area: Rect, nav: Navigator, device: Device | None, title: str, if_working: str = ""
) -> None:
    """Its name, its mark and any advice. `title` is for one that this computer does not look for."""
    sheet.box(area, radius=8)
    area = area.inset(12, 4)
    if device and not device.working and device.name in nav.view.preferences.box.seen:
        key, area = area.right(110)
        seen = tuple(name for name in nav.view.preferences.box.seen if name != device.name)
        forget = partial(nav.send, ChangeBox("seen", seen))
        sheet.key(key.middle(key.w, TARGET), tr("a part of the box|Do without"), forget, size=sizes.BODY)
    heading, detail = area.top(32, 0)
    if device and (device.working or device.is_missed):
        icon, heading = heading.left(22, 8)
        colour = sheet.theme.gain if device.working else sheet.theme.loss
        sheet.picture(icon, "tick" if device.working else "warning", colour)
    sheet.text(heading, str(device.text) if device else title, sizes.LABEL, bold=True)
    works = if_working or tr("a part of the box|Working")
    sheet.note(detail, str(device.detail or works) if device else tr("It is not set up on this computer"))


def set_up_key(sheet: Sheet, rect: Rect, nav: Navigator) -> None:
    """The way to The box from a new game. It invites a builder in, and holds nobody else up."""
    is_bare = not any(device.parts for device in nav.view.devices)
    sheet.key(rect, tr("The box"), partial(nav.go, "box"), sub=tr("Add buttons") if is_bare else "")
