"""What sets one edition's table apart from another's, besides its colours."""

from companion.editions.model import HOTEL, Edition
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet, blend

_PET_WARES = ("bowl", "fishbowl", "collar", "yarn", "heart", "tag", "stall", "paw")
_AWNING = ("#f07fb8", "#f9c4de", "#58c7c0", "#b5e8e3")
_STRIPE = 18
_PAW_TRAIL = ((0.03, 0.40), (0.09, 0.62), (0.02, 0.80), (0.86, 0.30), (0.92, 0.52), (0.85, 0.70))


def space_picture(edition: Edition, position: int) -> str:
    """A space's picture. In a pet shop, each colour sells something of its own."""
    space = edition.spaces[position]
    kind = edition.kinds[space.kind]
    if kind.picture == "paw" and space.group in edition.colours:
        return _PET_WARES[list(edition.colours).index(space.group) % len(_PET_WARES)]
    return kind.picture


def building_picture(edition: Edition, buildings: int) -> str:
    house, hotel = ("carrier", "kennel") if edition.sounds == "pets" else ("house", "hotel")
    return hotel if buildings == HOTEL else house


def decorate(sheet: Sheet, panel: Rect, edition: Edition) -> Rect:
    """Dress a panel as a shop front or as the sea. Returns the part that is left to draw in."""
    faint = blend(sheet.theme.panel, sheet.theme.key, 0.4)
    if edition.sounds == "sea":
        for wave in panel.inset(10, 4).bottom(26)[0].columns(int(panel.w // 28), 0):
            sheet.picture(wave, "waves", faint)
    if edition.sounds != "pets":
        return panel
    for across, down in _PAW_TRAIL:
        sheet.picture(Rect(panel.x + across * panel.w, panel.y + down * panel.h, 26, 26), "paw", faint)
    awning, rest = panel.top(_STRIPE, -4)
    count = int(awning.w // _STRIPE)
    for number, stripe in enumerate(awning.middle(count * _STRIPE, _STRIPE).columns(count, 0)):
        sheet.picture(stripe, "awning", _AWNING[number % len(_AWNING)])
    return rest
