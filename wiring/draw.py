"""Makes the pin table, the diagram and the drilling template from the default pin map: make wiring"""

import sys
from pathlib import Path

import schemdraw
import schemdraw.elements as elm

from hardware.settings import Hardware

# The header pin of each GPIO, from 0 up.
HEADER = (
    27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33,
    8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13,
)  # fmt: skip
# For each module: its own pin, the Pi's name for the other end, and the header pin there.
MODULES = {
    "OLED": (("VCC", "3.3 V", 1), ("GND", "GND", 9), ("SDA", "GPIO 2", 3), ("SCL", "GPIO 3", 5)),
    "PN532": (("VCC", "3.3 V", 17), ("GND", "GND", 14), ("RX", "GPIO 14", 8), ("TX", "GPIO 15", 10)),
}
BUTTON_GROUND, LAMP_GROUND = 39, 34
RESISTORS = {"Lamp": "330 Ω", "Buzzer": "470 Ω"}
PITCH = 1.1

Row = tuple[str, str, int]  # a part, the Pi's name for its pin, and the header pin


def rows(hardware: Hardware) -> tuple[list[Row], list[Row]]:
    """The buttons, then the lamps and the buzzer."""
    wired = [(part, f"GPIO {pin}", HEADER[pin]) for pin, part in hardware.uses]
    return wired[: len(hardware.presses)], wired[len(hardware.presses) :]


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


def template(hardware: Hardware) -> str:
    """In millimetres, on a page that fits both A4 and Letter."""
    names = [part for part, _, _ in rows(hardware)[0]]
    faces, leads = ([name for name in names if name.startswith(kind)] for kind in ("Die", "Arrggh"))
    keys = [name for name in names if name not in (*faces, *leads)]
    holes = [(name, 42.5 + 35 * count, 112.0, 24) for count, name in enumerate(faces)]
    holes += [(name, 60.0 + 70 * count, 150.0, 30) for count, name in enumerate(keys)]
    holes += [(f"{name} lead", 40.0 + 60 * count, 24.0, 6) for count, name in enumerate(leads)]
    holes.append(("Buzzer", 130.0, 60.0, 5))

    def text(x: float, y: float, words: str) -> str:
        return f'<text x="{x}" y="{y}" stroke="none" fill="black">{words}</text>'

    shapes = ['<rect x="10" y="10" width="240" height="165" rx="4"/>']
    for name, x, y, size in holes:
        shapes += [f'<circle cx="{x}" cy="{y}" r="{size / 2}"/>', f'<path d="M{x - 2} {y}h4M{x} {y - 2}v4"/>']
        shapes.append(text(x, y + size / 2 + 4.5, f"{name}, {size} mm"))
    shapes += ['<rect x="50" y="53" width="25" height="14"/>', text(62.5, 72, "OLED window: measure yours")]
    shapes += ['<rect x="173" y="42" width="44" height="44" stroke-dasharray="2 2"/>']
    shapes += [text(195, 62, "Card reader underneath"), text(195, 68, "Do not cut")]
    shapes += [
        '<path d="M10 179v6m0 -3h100m0 -3v6"/>',
        text(175, 183, "Print at actual size: this bar must measure 100 mm"),
    ]
    page = '<svg xmlns="http://www.w3.org/2000/svg" width="260mm" height="190mm" viewBox="0 0 260 190">'
    style = 'fill="none" stroke="black" stroke-width="0.3" '
    style += 'font-family="sans-serif" font-size="3.4" text-anchor="middle"'
    return "\n".join(
        [page, '<rect width="260" height="190" fill="white"/>', f"<g {style}>", *shapes, "</g></svg>", ""]
    )


FILES = {"pins.md": pin_table, "diagram.svg": diagram, "panel.svg": template}

if __name__ == "__main__":
    for file_name, make in FILES.items():
        Path(sys.argv[1], file_name).write_text(make(Hardware()), encoding="utf-8")
