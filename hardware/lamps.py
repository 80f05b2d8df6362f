"""A lamp beside each Arrggh button. Wire an LED and 330 Ω from its pin to ground."""

from typing import Any, Literal

from gpiozero import LED

from companion.table.reports import Lamp
from companion.table.snapshot import Snapshot
from companion.views.roars import Roar

Glow = Literal["off", "on", "flashing", "roaring"]
BLINK_SECONDS = {"flashing": 0.2, "roaring": 0.05}


def glow(view: Snapshot, lamp: int, is_shared: bool, roar: Roar | None = None) -> Glow:
    """Steady for its seat's turn. It flashes for its claim and flickers with its roar, or anyone's."""
    if view.testing:
        return "on" if view.testing == Lamp(lamp) else "off"
    if view.game is None:
        return "off"
    owed = {claim.payee for claim in view.game.to_shout_for}
    if is_shared:
        return "roaring" if roar else "flashing" if owed else "off"
    seat = view.preferences.button_seats(view.game.state.names)[lamp]
    if roar and roar.seat == seat:
        return "roaring"
    return "flashing" if seat in owed else "on" if seat in view.game.asked.waits_for else "off"


class Led:
    """The LED beside one claim button."""

    def __init__(self, pin: int, factory: Any) -> None:
        self._device = LED(pin, pin_factory=factory)
        self._glow: Glow = "off"

    def show(self, glow: Glow) -> None:
        if glow != self._glow:  # or a blink would start again
            self._glow = glow
            if glow in BLINK_SECONDS:
                self._device.blink(BLINK_SECONDS[glow], BLINK_SECONDS[glow])
            else:
                (self._device.on if glow == "on" else self._device.off)()

    def close(self) -> None:
        self._device.close()
