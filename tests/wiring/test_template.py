from dataclasses import replace
from itertools import combinations
from math import dist
from pathlib import Path
from xml.etree import ElementTree

from hardware.settings import Hardware
from wiring.case.figures import Figures
from wiring.case.template import template
from wiring.draw import rows

COMMITTED = (Path(__file__).parents[2] / "wiring/panel.svg").read_text("utf-8")


def holes(drawing):
    circles = ElementTree.fromstring(drawing).findall(".//{*}circle")
    return [[float(circle.get(key)) for key in ("cx", "cy", "r")] for circle in circles]


def test_the_template_is_drawn_from_the_figures():
    figures = Figures()
    assert template(figures) == COMMITTED, "Run: make wiring"
    wider = replace(figures, key=replace(figures.key, hole=28))
    assert [2 * radius for *_, radius in holes(template(wider))[:9]] == [24] * 6 + [28] * 3


def test_the_deck_has_every_button_of_the_default_box_but_the_arrgghs():
    names = [name for name, _, _ in rows(Hardware())[0]]
    assert list(Figures().buttons) == [name for name in names if not name.startswith("Arrggh")]


def test_the_template_is_full_size_and_leaves_room_for_the_nuts():
    page = ElementTree.fromstring(COMMITTED)
    assert page.get("viewBox") == f"0 0 {page.get('width')[:-2]} {page.get('height')[:-2]}"
    nuts = [
        (hole[:2], button.nut)
        for hole, (button, _) in zip(holes(COMMITTED), Figures().buttons.values(), strict=False)
    ]
    assert min(dist(a, b) - (a_nut + b_nut) / 2 for (a, a_nut), (b, b_nut) in combinations(nuts, 2)) >= 2
