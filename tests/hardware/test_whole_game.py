from random import Random

from companion.commands import PlayCard
from companion.controls.inputs import Tap
from companion.views.news import Flash
from hardware.oled_pages import flash_page, score_page
from tests.support.paper import PaperGame
from tests.support.wires import ARRGGH_PINS, DIE_PINS, OK, Glass, eventually


def test_a_whole_game_on_bouncing_buttons_with_the_oled(
    open_box, fingers, wire_buttons, wire_oled, monkeypatch, tmp_path
):
    glass = Glass(monkeypatch)
    box = open_box("new pirate-opoly Ann Bob Cy Di seed=4", path=tmp_path / "db")
    wire_buttons(box, lambda: fingers.factory)
    wire_oled(box)
    paper, chance, turns = PaperGame(box.state), Random(4), 0
    while not paper.over:
        die = chance.randint(1, 6)
        fingers.press(DIE_PINS[die])
        for verb, *details in paper.play(die, shouts=chance.random() < 0.9):
            box.wait(1)
            if verb == "card":  # the only thing that the box has no button for
                box.send(Tap(box.view.revision, PlayCard(details[0], tuple(filter(None, details[1:])))))
            else:
                fingers.press(OK if verb == "pay" else ARRGGH_PINS[box.seat(*details)])
        if paper.over:
            win = flash_page(Flash("win", "Game over", f"{paper.winners[0]} wins!"))
            eventually(lambda: glass.shows(win) or box.wait(0.1))  # noqa: B023
        box.wait(3)
        eventually(lambda: box.wait(2) or glass.shows(score_page(box.view.game)))
        assert paper.matches(box.state)
        turns += 1
    assert box["winners"] == paper.winners
    assert turns > 30
