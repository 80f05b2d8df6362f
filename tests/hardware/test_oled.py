import pytest

from companion.game.commands import SetTurn
from companion.views.roars import Roar
from companion.words.news import Flash
from hardware.oled_pages import _heading, flash_page, score_page
from tests.support.game import LONG
from tests.support.wires import Glass, eventually

NEW = "new pirate-opoly Ann Bob deal=off"


def shows_scores(glass, box):
    return glass.shows(score_page(box.view.game))


@pytest.mark.parametrize(("controller", "address"), [("ssd1306", 0x3C), ("sh1106", 0x3C), ("ssd1309", 0x3D)])
def test_each_controller_shows_the_exact_pixels(open_box, wire_oled, monkeypatch, controller, address):
    glass, box = Glass(monkeypatch, controller, address), open_box(NEW)
    assert wire_oled(box, controller).working
    assert shows_scores(glass, box)
    assert glass.picture.getbbox()


def test_a_claim_and_a_payment_flash_and_then_the_scores_return(open_box, wire_oled, monkeypatch):
    glass, box = Glass(monkeypatch), open_box(NEW, "set owner 4 Bob", "roll 4")
    wire_oled(box)
    box.arrggh("Bob")
    eventually(
        lambda: glass.shows(flash_page(Flash("claim", "ARRGGH!", ("Bob", "claims 2 Bits"), roar=Roar(1, 0))))
    )
    box.wait(2)
    box.ok()
    eventually(lambda: glass.shows(flash_page(Flash("payment", "2 Bits", ("from Ann", "to Bob")))))
    box.wait(2)
    eventually(lambda: shows_scores(glass, box))


def test_the_scores_depend_on_every_players_cash_and_on_the_turn(open_box):
    changes = ["show", "set turn Bob", *(f"set cash {name} 7" for name in ("Ann", "Bob", "Cy", "Di"))]
    pages = {score_page(open_box(f"{NEW} Cy Di", change).view.game).tobytes() for change in changes}
    assert len(pages) == len(changes)


def test_strict_rent_shows_no_claim(open_box):
    owed, not_owed = (open_box(f"{NEW} rent=strict", f"set owner 4 {n}", "roll 4") for n in ("Bob", "Ann"))
    assert owed.claims
    assert score_page(owed.view.game) == score_page(not_owed.view.game)


def test_an_unchanged_page_is_not_sent_again(open_box, wire_oled, monkeypatch):
    glass, box = Glass(monkeypatch), open_box(NEW)
    wire_oled(box)
    frames = glass.frames
    box.ok()  # only a hint
    box.send(SetTurn(1))
    eventually(lambda: shows_scores(glass, box))
    assert glass.frames == frames + 1


def test_play_goes_on_while_it_is_unplugged_and_it_comes_back(open_box, wire_oled, monkeypatch):
    glass, box = Glass(monkeypatch), open_box(NEW)
    glass.plugged_in = False
    assert "Nothing answers at 0x3C or 0x3D" in str(wire_oled(box).detail)
    for face in (4, 5):
        box.die(face)
        box.wait(1)
        box.ok()
        glass.plug_in()
        eventually(lambda: box.wait(2) or (box.device("oled").working and shows_scores(glass, box)))
        glass.plugged_in = False
        eventually(lambda: not box.device("oled").working)
    assert (box.owner(4), box.owner(5)) == ("Ann", "Bob")


def test_a_long_name_does_not_push_the_win_off_the_page():
    pages = [
        flash_page(Flash("win", "Game over", (f"{LONG} {end}",), (LONG, end))) for end in ("wins!", "lost!")
    ]
    assert pages[0] != pages[1]


def heading(open_box, *lines):
    game = open_box(*lines).view.game
    return "".join(_heading(game))


def test_the_heading_tells_the_far_seat_what_is_open(open_box):
    assert heading(open_box, NEW, "set owner 4 Bob", "roll 4") == "Bob: claim 2!"
    assert heading(open_box, "new classic Ann Bob", "roll 1 2") == "Baltic Avenue $60?"


def test_the_end_shows_the_worth_that_decided_it(open_box):
    lines = ("new classic Ann Bob", "set owner 39 Ann", "set cash Ann 1400", "end")
    assert heading(open_box, *lines) == "Ann won on worth"
    by_deeds, by_cash = (
        score_page(open_box(*game).view.game).crop((0, 14, 128, 64))
        for game in (lines, ("new classic Ann Bob cash=1500", "set cash Ann 1800", "end"))
    )
    assert by_deeds == by_cash


@pytest.mark.parametrize(("jail", "headline"), [("off", "DOUBLE!"), ("on", "Out of jail!")])
def test_a_double_and_its_landing_are_flashed(open_box, jail, headline):
    box = open_box("new classic Ann Bob", "set position Ann 10", f"set jail Ann {jail}", "roll 2 2")
    assert [flash.headline for flash in box.view.game.news.flashes] == [headline, "Virginia Avenue"]
