"""Where each part of the box is wired. Numbers are BCM."""

from companion.controls.inputs import ArrgghButton, DieKey, OkKey, Press, RollKey, UndoKey

PIN_FACTORIES = ("lgpio", "rpi-gpio")
OLED_CONTROLLERS = ("ssd1306", "sh1106", "ssd1309")

BUTTONS: dict[int, Press] = {
    **{pin: DieKey(face) for face, pin in enumerate((17, 27, 22, 10, 9, 11), 1)},
    5: RollKey(),
    6: OkKey(),
    13: UndoKey(needs_hold=True),
    **{pin: ArrgghButton(button) for button, pin in enumerate((23, 24, 25, 26))},
}

OLED_PORT = 1  # SDA on 2, SCL on 3
OLED_ADDRESSES = (0x3C, 0x3D)
