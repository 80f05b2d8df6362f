"""Makes the guide's pictures, and the pin table and the diagram from the default pin map: make wiring"""

import sys
from pathlib import Path

import schemdraw
import schemdraw.elements as elm

from companion.table.reports import Output, part_name
from hardware.linux.pi import HEADER
from hardware.settings import Hardware, parts_on

# For each module: its own pin, the Pi's name for the other end, and the header pin there.
MODULES = {
    "OLED": (("VCC", "3.3 V", 1), ("GND", "GND", 9), ("SDA", "GPIO 2", 3), ("SCL", "GPIO 3", 5)),
    "PN532": (("VCC", "3.3 V", 17), ("GND", "GND", 14), ("RX", "GPIO 14", 8), ("TX", "GPIO 15", 10)),
}
BUTTON_GROUND, LAMP_GROUND = 39, 34
RESISTORS = {"Lamp": "330 Ω", "Buzzer": "470 Ω"}
SCREEN_PINS = (2, 4, 6)
PITCH = 1.1
INK, PALE, BOARD_GREEN = "#222", "#e3ebfa", "#2e7d4f"
WIRE_COLOURS = ("#e8590c", "#777", "#3b82f6", "#f2c230")

Row = tuple[str, str, int]  # a part, the Pi's name for its pin, and the header pin


def rows(hardware: Hardware) -> tuple[list[Row], list[Row]]:
    """The buttons, then the lamps and the buzzer."""
    buttons: list[Row] = []
    outputs: list[Row] = []
    for pin, part in parts_on(hardware.pins):
        (outputs if isinstance(part, Output) else buttons).append(
            (part_name(part), f"GPIO {pin}", HEADER[pin])
        )
    return buttons, outputs


def pin_table(hardware: Hardware) -> str:
    buttons, outputs = rows(hardware)
    lines = ["| Part | Pi | Header pin | Its other side |", "|---|---|---|---|"]
    lines += [f"| {part} | {name} | {pin} | Ground, pin {BUTTON_GROUND} |" for part, name, pin in buttons]
    for part, name, pin in outputs:
        lines.append(
            f"| {part}, through {RESISTORS[part.split()[0]]} | {name} | {pin} | Ground, pin {LAMP_GROUND} |"
        )
    lines += [
        f"| {module} {own} | {name} | {pin} | |"
        for module, pins in MODULES.items()
        for own, name, pin in pins
    ]
    notes = "Header pins 2, 4 and 6 are left for the display. Nothing here takes 5 V, and SPI stays off."
    return "\n".join(
        ["# Pins", "", "Made by `make wiring` from the default pin map.", "", *lines, "", notes, ""]
    )


def diagram(hardware: Hardware) -> str:
    schemdraw.use("svg")
    schemdraw.svgconfig.text = "text"
    drawing, (buttons, outputs) = (
        schemdraw.Drawing(show=False, fontsize=12, bgcolor="white", margin=0.8),
        rows(hardware),
    )
    bottom = -PITCH * 15.6
    drawing.add(elm.Rect(corner1=(0, PITCH * 1.6), corner2=(7, bottom - 0.7), fill="#dff0e0").at((0, 0)))
    drawing.add(elm.Label().theta(0).at((3.5, PITCH)).label("Raspberry Pi: header pin (signal)", fontsize=14))

    def header_pin(x: float, y: float, name: str, pin: int) -> None:
        label = elm.Label().theta(0).at((x + (0.3 if x == 0 else -0.4), y - 0.05))
        drawing.add(label.label(f"{pin} ({name})", halign="left" if x == 0 else "right"))
        drawing.add(elm.Dot().at((x, y)))

    def ground(x: float, far: float, top: float, y: float, pin: int) -> None:
        header_pin(x, y, "GND", pin)
        drawing.add(elm.Line().at((far, top)).to((far, y)))
        drawing.add(elm.Line().at((far, y)).to((x, y)))

    for row, (part, name, pin) in enumerate(buttons):
        y = -PITCH * 1.2 * row
        header_pin(0, y, name, pin)
        drawing.add(elm.Button().at((0, y)).to((-4, y)).flip().dot())
        drawing.add(elm.Label().theta(0).at((-4.5, y - 0.05)).label(part, halign="right"))
    ground(0, -4, 0, bottom, BUTTON_GROUND)
    for row, (part, name, pin) in enumerate(outputs):
        y, kind = -PITCH * 1.3 * row, part.split()[0]
        header_pin(7, y, name, pin)
        drawing.add(elm.Resistor().at((7, y)).to((10, y)).label(RESISTORS[kind], fontsize=10))
        drawing.add((elm.LED if kind == "Lamp" else elm.Crystal)().at((10, y)).to((13, y)).dot())
        drawing.add(elm.Label().theta(0).at((13.3, y - 0.05)).label(part, halign="left"))
    y = -PITCH * 1.3 * len(outputs)
    ground(7, 13, 0, y, LAMP_GROUND)
    for module, pins in MODULES.items():
        y -= 0.7
        drawing.add(
            elm.Rect(corner1=(10, y - 0.4), corner2=(14.6, y - 0.4 - 4 * PITCH * 0.85), fill="#e3ebfa")
            .at((0, 0))
            .theta(0)
        )
        drawing.add(elm.Label().theta(0).at((13, y - 2.4)).label(module, fontsize=15))
        for own, name, pin in pins:
            y -= PITCH * 0.85
            header_pin(7, y, name, pin)
            drawing.add(elm.Line().at((7, y)).to((10, y)).dot())
            drawing.add(elm.Label().theta(0).at((10.2, y - 0.05)).label(own, halign="left"))
    return str(drawing.get_imagedata("svg").decode()) + "\n"


def plugs() -> str:
    """The build with no soldering: what is plugged into what."""
    shapes = [_box(290, 150, 200, 130, BOARD_GREEN), _words(390, 222, "Raspberry Pi", "white")]
    for name, lead, x in (("Screen", "ribbon, two wires", 200), ("OLED", "four wires", 420)):
        shapes += [_wire(INK, (x + 80, 70), (x + 80, 105), (x // 2 + 235, 105), (x // 2 + 235, 150))]
        shapes += [_box(x, 14, 160, 62, PALE), _words(x + 80, 40, name), _words(x + 80, 62, lead, size=13)]
    shapes += [_wire(INK, (200, 215), (290, 215)), _box(40, 187, 160, 56, PALE)]
    shapes += [_words(120, 221, "Power supply")]
    for name, y in (("Speaker", 140), ("Card reader", 210)):
        shapes += [_wire(INK, (490, y + 30), (580, y + 30)), _words(535, y + 22, "USB", size=13)]
        shapes += [_box(580, y + 4, 160, 52, PALE), _words(660, y + 36, name)]
    shapes += [_wire(INK, (390, 280), (390, 325)), _words(412, 308, "USB", size=13)]
    buttons = [(str(face), 17, "white", 42 * face) for face in range(1, 7)]
    buttons += [("ROLL", 23, "#f2c230", 310), ("OK", 23, "#6fcf8b", 364), ("UNDO", 23, "white", 418)]
    buttons += [("Arrggh", 33, "#ff8a7a", 500 + 76 * seat) for seat in range(4)]
    for place, (name, radius, colour, x) in enumerate(buttons):
        shapes += [_wire("#888", (306 + 14 * place, 370), (x, 425), (x, 460))]
        shapes += [_disc(x, 465, radius, colour), _words(x, 470, name, size=13)]
    shapes += [_box(290, 325, 200, 52, PALE), _words(390, 357, "Encoder")]
    return _picture(780, 515, shapes)


def oled_wires() -> str:
    """The header from above, with the OLED's four wires."""

    def place(pin: int) -> tuple[int, int]:
        return 90 + 30 * ((pin - 1) // 2), 110 if pin % 2 else 80

    shapes = [_box(30, 50, 720, 130, BOARD_GREEN), _box(72, 63, 606, 64, INK)]
    shapes += [_words(30, 34, "The Pi from above, with its pins along the far edge", anchor="start")]
    shapes += [_words(735, 165, "to the USB sockets →", "white", 13, "end"), _box(50, 260, 220, 110, PALE)]
    wired = {}
    for order, (own, _, pin) in enumerate(MODULES["OLED"]):
        wired[pin], x = WIRE_COLOURS[order], 85 + 50 * order
        shapes += [_wire(wired[pin], place(pin), (place(pin)[0], 200), (x, 235), (x, 268), width=7)]
        shapes += [_words(x, 292, own, size=15), _disc(330, 227 + 28 * order, 8, wired[pin])]
        shapes += [_words(348, 233 + 28 * order, f"{own} to pin {pin}", anchor="start")]
    for pin in range(1, 41):
        x, y = place(pin)
        colour = "#ff8a7a" if pin in SCREEN_PINS else "white" if pin in wired else "#b9a15a"
        shapes += [_disc(x, y, 12, colour), _words(x, y + 4, str(pin), size=12)]
    shapes += [_words(160, 340, "OLED"), _disc(330, 355, 8, "#ff8a7a")]
    shapes += [_words(348, 361, "Leave pins 2, 4 and 6 for the screen", anchor="start")]
    return _picture(780, 385, shapes)


def _picture(width: int, height: int, shapes: list[str]) -> str:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    paper = f'<rect width="{width}" height="{height}" fill="white"/>'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">'
    return "\n".join((start, paper, *shapes, "</svg>", ""))


def _box(x: int, y: int, width: int, height: int, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="8" fill="{colour}" stroke="{INK}"/>'


def _disc(x: int, y: int, radius: int, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}" stroke="{INK}"/>'


def _wire(colour: str, *corners: tuple[int, int], width: int = 2) -> str:
    points = " ".join(f"{x},{y}" for x, y in corners)
    return f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _words(x: int, y: int, text: str, colour: str = INK, size: int = 17, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}" font-size="{size}" text-anchor="{anchor}">{text}</text>'


FILES = {"pins.md": pin_table, "diagram.svg": diagram}
PICTURES = {"plugs.svg": plugs, "oled.svg": oled_wires}

if __name__ == "__main__":
    for file_name, make in FILES.items():
        Path(sys.argv[1], file_name).write_text(make(Hardware()), encoding="utf-8")
    for file_name, draw in PICTURES.items():
        Path(sys.argv[1], "pictures", file_name).write_text(draw(), encoding="utf-8")
