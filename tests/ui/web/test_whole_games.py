"""Games played to their end from the phones."""

from collections import Counter
from random import Random

import pytest

from companion.editions.documents import SHIPPED, shipped_edition
from companion.game import commands as c
from companion.game.questions import asked_seat
from companion.rules.referee import knows
from companion.table.inputs import PassBid
from tests.support.bot import Bot
from tests.support.by_touch import touch
from tests.support.game import build, give
from tests.support.phone_player import press_something, wander
from tests.support.soak import times

NAMES = ("Ann", "Bob", "Cy", "Dee")


def a_short_game(edition_id, players):
    """Little cash. Where there is building, the last player has hotels on every other colour."""
    edition = shipped_edition(edition_id)
    cash = max(edition.cash_for(players) // 4, 8)  # or one dear place could end it
    lines = [f"new {edition_id} {' '.join(NAMES[:players])} cash={cash} seed=1"]
    if knows(edition, c.Build):
        colours = [sites for group, sites in edition.members.items() if group in edition.colours]
        sites = [site for colour in colours[1::2] for site in colour]
        lines += [give(NAMES[players - 1], *sites), build("hotel", *sites)]
    return lines


def waited_for(box):
    """The seats that may have something to answer, an owner with a claim first."""
    state, seat = box.state, asked_seat(box.view.game.questions[0].question)
    dealing = [seat for proposal in box.view.game.proposals.values() for seat in proposal.seats]
    return [*(claim.payee for claim in state.claims), *dealing, *(state.seats_in if seat is None else [seat])]


@pytest.mark.parametrize("edition", SHIPPED)
def test_every_edition_is_played_to_its_end_on_phones_alone(table, edition):
    served = table(*a_short_game(edition, 3))
    box, chance = served.box, Random(1)
    phones = [served.join(name) for name in NAMES[:3]]
    for step in range(2000):
        if box.state.over:
            break
        if step % 10 == 0:
            wander(chance.choice(phones), chance, 6)
        if not any(press_something(phones[seat], chance) for seat in waited_for(box)):
            box.wait(7)
    assert box.state.over
    assert box.table.game.length > 15
    assert [box.view.game.prompt.title in phone.text for phone in (*phones, served.join(None))] == [True] * 4


@pytest.mark.parametrize("edition", times(["pet-shop"], ["junior", "pet-shop"]))
def test_browsers_and_the_touchscreen_play_a_whole_game_together(open_app, serve, open_phone, edition):
    """Ann, Bob and Cy have phones, and Dee plays on the table."""
    from tests.support.browser import PHONE, SMALL_PHONE

    family, chance = open_app(*a_short_game(edition, 4)), Random(3)
    served, bot, moves = serve(family), Bot(family, chance), Counter()
    sizes = (PHONE, SMALL_PHONE, PHONE)
    phones = [open_phone(served, name, size=size) for name, size in zip(NAMES, sizes, strict=False)]
    scoreboard = open_phone(served, None, size=(960, 540))
    while not family.state.over:
        assert moves.total() < 600, "The game does not end"
        seats = waited_for(family)
        if family.state.auctions and 3 in seats and 3 not in family.view.game.passed:
            family.send(PassBid(3))
        elif seats[0] == 3 and not family.state.auctions:
            family.wait(3)
            on_the_table(family, bot)
            moves["table"] += 1
        elif any(press_something(phones[seat], chance) for seat in seats if seat != 3):
            moves["phones"] += 1
        else:
            family.wait(7)
            moves["waits"] += 1
        family.settle()
    assert moves["table"] > 3
    assert moves["phones"] > 15
    assert family.screen == "Winner"
    for phone, name in zip(phones, NAMES, strict=False):
        phone.sees(family.view.game.prompt.title)
        assert phone.tab.inner_text(".own .cash") == family.state.edition.money(family.cash(name))
    scoreboard.sees(family.view.game.prompt.title)
    scoreboard.sees("What everyone was worth")


def on_the_table(family, bot):
    line = bot.next_line()
    while (family.state.claims and not line.startswith("claim")) or line.startswith("trade"):
        line = bot.next_line()
    touch(family, line)
    if family.screen == "Deeds":
        family.tap("Back")
