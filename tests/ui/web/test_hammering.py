"""A finger that goes on tapping one spot of a phone, in Chromium, on a clock that the test moves."""

from random import Random

import pytest
from playwright.sync_api import expect

from companion.editions.documents import SHIPPED
from companion.game import commands as c
from companion.rules.without_dice import Visit
from companion.table import inputs as i
from companion.table.debounce import BURST, REST
from tests.support.browser import SMALL_PHONE, Phone
from tests.support.game import build, give
from tests.support.hammer import gaps
from tests.support.phone_player import press_something
from tests.support.phones import CLASSIC, OWES_RENT, meanwhile
from tests.support.soak import times
from tests.ui.web.test_whole_games import a_short_game, waited_for

GAMES = times(
    [("pirate-opoly", 1), ("classic", 1)], [(edition, seed) for edition in SHIPPED for seed in (1, 2)]
)
FAKE_CLOCK = "window.now = 1e12; Date.now = () => now"
AIM = """index => {
  const key = document.querySelectorAll("#page button")[index];
  // Its very middle is where the gaps between the next keys tend to be.
  const spot = ({ x, y, width, height }) => [x + 0.6 * width, y + 0.7 * height];
  const isInReach = key.contains(document.elementFromPoint(...spot(key.getBoundingClientRect())));
  if (!isInReach) key.scrollIntoView({ block: "center" });
  return spot(key.getBoundingClientRect());
}"""
TOUCH = """([[clientX, clientY], seconds]) => {
  now += Math.round(1000 * seconds);
  const under = document.elementFromPoint(clientX, clientY);
  const how = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
  for (const type of ["pointerdown", "click"]) under.dispatchEvent(new MouseEvent(type, how));
  now += 1; // its answer comes later
}"""
KEY_AT = """spot => {
  const key = document.elementFromPoint(...spot).closest("button");
  return key && (key.ariaLabel ?? key.textContent);
}"""


def request_of(tap):
    return {part: tap.get(part) for part in ("do", "details", "question")}


class Excited(Phone):
    """Each tap is the first of a burst, and `meanwhile` is what the others do between its taps."""

    def __init__(self, browser, served, name):
        link = served.link(name)
        super().__init__(browser, link, served.box, SMALL_PHONE, lambda tab: tab.add_init_script(FAKE_CLOCK))
        self.chance, self.meanwhile, self.bursts = Random(1), lambda: None, 0

    def aim(self, start):
        keys = [key for key in self.page.keys if key.text.startswith(start)]
        return self.aim_at(max(keys, key=lambda key: key.is_urgent))

    def aim_at(self, key):
        """Have a good look, and return the spot."""
        self.box.wait(BURST + 0.1)
        self.tab.evaluate("seconds => { now += 1000 * seconds }", BURST + 0.1)
        return self.tab.evaluate(AIM, key.index)

    def touch_at(self, spot, after=0.0):
        self.box.wait(after)
        self.catch_up()
        self.tab.evaluate(TOUCH, (spot, after))
        self.catch_up()

    def press(self, key, typed=None):
        if typed is not None:
            self.tab.locator(".urgent input").fill(typed)
        spot, before = self.aim_at(key), len(self.sent)
        self.touch_at(spot)
        assert len(self.sent) == before + 1, f"{key.text} was refused"
        for gap in gaps(self.chance):
            self.meanwhile()
            self.touch_at(spot, gap)
        first, *others = self.sent[before:]
        assert [tap for tap in others if "do" in tap and request_of(tap) != request_of(first)] == [], key.text
        self.bursts += 1


@pytest.fixture
def excited(table, browser, opened):
    def sit_down(name, *lines):
        served = table(*lines, rest=REST, same_spot=BURST, silence=86_400)
        return served, opened.enter_context(Excited(browser, served, name))

    return sit_down


@pytest.mark.parametrize(("edition", "seed"), GAMES)
def test_through_a_whole_game_a_burst_asks_only_for_what_was_there_at_first(excited, edition, seed):
    """Cy has any hotels, and so stays in. A quick run leaves a long game unfinished."""
    served, cy = excited("Cy", *a_short_game(edition, 3))
    box, chance = served.box, Random(seed)
    phones = [served.join("Ann"), served.join("Bob"), cy]

    def others_play():
        if chance.random() < 0.6 and not box.state.over:
            any(press_something(phones[seat], chance) for seat in waited_for(box) if seat != 2)

    cy.chance, cy.meanwhile = chance, others_play
    for _ in range(times(100, 2000)):
        if box.state.over or cy.bursts == times(15, None):
            break
        if not any(press_something(phones[seat], chance) for seat in waited_for(box)):
            box.wait(7)
    print(f"{cy.bursts} bursts in {box.table.game.length} actions. Over: {bool(box.state.over)}")
    assert cy.bursts >= 2
    assert box.state.over or cy.bursts == times(15, None)


@pytest.mark.parametrize(
    ("name", "lines", "key", "pauses", "then"),
    [
        ("Ann", (f"{CLASSIC} seed=13",), "Roll", [0.165] * 3, "card"),
        ("Bob", ("new classic Ann Bob", "roll 3 4", "card collect-each 5"), "Pay", [0.6], "roll"),
    ],
    ids=["onto a card", "the last payment"],
)
def test_a_further_tap_plays_nothing_that_the_first_has_brought(excited, name, lines, key, pauses, then):
    served, phone = excited(name, *lines)
    before, spot = served.box.table.game.length, phone.aim(key)
    for pause in (0, *pauses):
        phone.touch_at(spot, pause)
    assert (len(phone.sent), served.box.table.game.length, served.box["waiting"]) == (1, before + 1, then)


def test_an_owner_who_hammers_the_claim_key_while_the_visitor_pays_keys_no_roll(excited):
    served, bob = excited("Bob", "new pirate-opoly Ann Bob deal=off", give("Bob", 4), "roll 4")
    x, y = bob.aim("ARRGGH")
    bob.touch_at(spot := (x, y - 15))
    meanwhile(served.box, "pay")
    before = served.box.table.game.length
    for _ in range(4):
        bob.touch_at(spot, 0.3)
    assert bob.tab.evaluate(KEY_AT, spot).startswith("Die")
    assert (served.box.table.game.length, served.box["waiting"]) == (before, "roll")


def test_a_second_tap_on_the_claim_key_lets_nobody_off(excited):
    _, bob = excited("Bob", "new pet-shop Ann Bob", give("Bob", 39), "set cash Ann 1", "land Ann 39")
    x, y = bob.aim("Rent, please")
    bob.touch_at((x, y - 25))
    bob.touch_at(strayed := (x, y - 50), 0.7)
    assert (bob.tab.evaluate(KEY_AT, strayed), len(bob.sent)) == ("Let Ann off", 1)


def test_a_hammered_next_does_not_answer_the_next_amount(excited):
    _, ann = excited("Ann", CLASSIC, "roll 3 4")
    for name in ("Another card", "Repairs"):
        ann.touch_at(ann.aim(name))
    ann.type("for each house", "25")
    spot = ann.aim("Next")
    for gap in (0, 0.6):
        ann.touch_at(spot, gap)
    assert (ann.tab.evaluate(KEY_AT, spot), "for each hotel" in ann.page.text) == ("Next", True)


def test_a_key_that_stays_takes_each_tap_that_is_no_double_tap_and_then_goes_grey(excited):
    served, ann = excited("Ann", CLASSIC, give("Ann", 1, 3), build(2, 1, 3))
    ann.touch_at(ann.aim("My deeds"))
    spot = ann.aim("One more on each")
    for gap in (0, 0.2, 0.3, 0.3):
        ann.touch_at(spot, gap)
    assert served.box.cash("Ann") == 1400
    for _ in range(5):
        ann.touch_at(spot, 0.5)
    ann.touch_at(spot, 5)
    assert served.box.cash("Ann") == 1200
    assert next(key.why_not for key in ann.page.keys if key.text.startswith("One more on each"))


def test_keys_hold_still_for_a_builder_and_a_bidder(excited):
    served, bob = excited("Bob", "new classic Maximilian Bob Cy", give("Bob", 1, 3))

    def holds_still(name, change):
        spot, key = bob.aim(name), bob.tab.get_by_role("button", name=name).first
        before = key.bounding_box()
        change()
        bob.catch_up()
        assert key.bounding_box() == before
        bob.touch_at(spot, 0.1)

    def going_once():
        served.box.wait(2)
        bob.sees("Going once")

    bob.touch_at(bob.aim("My deeds"))
    holds_still("One more on each", lambda: meanwhile(served.box, "roll 2 3", "decline"))
    assert served.box.cash("Bob") == 1400
    bob.touch_at(bob.aim("Play"))
    served.box.send(i.PlaceBid(0, 10))
    holds_still("Bid $", going_once)
    assert served.box.view.game.high_bid.seat == 1


def test_thats_me_pays_for_no_deed_that_was_picked_a_moment_before(excited):
    served, cy = excited("Cy", f"{CLASSIC} dice=off", give("Ann", 1, 3), give("Bob", 37, 39))
    served.join("Ann").tap("Rent!", "Baltic")
    spot = cy.aim("That’s me $8 for Baltic")
    served.join("Bob").ask(Visit(39))
    cy.touch_at(spot, 0.1)
    cy.sees("changed under your finger")
    assert served.box.cash("Cy") == 1500


def test_a_roll_and_an_auction_are_in_sight_whatever_else_is_on_the_page(excited):
    served, ann = excited("Ann", f"{CLASSIC} seed=13")
    ann.touch_at(ann.aim("Roll"))
    expect(ann.tab.get_by_text("{} + {}".format(*served.box.state.throw.dice)).first).to_be_in_viewport()
    meanwhile(served.box, "card none", give("Bob", 1))
    served.join("Bob").ask(i.Propose(c.Trade(c.Goods(1, deeds=(1,)), c.Goods(0, 10)), signed=True))
    ann.aim("Mute")
    meanwhile(served.box, "land Bob 6", "decline")
    expect(ann.tab.get_by_role("button", name="Bid $").first).to_be_in_viewport(ratio=1)


def test_a_finger_on_its_way_spends_nothing_on_a_key_that_has_just_come(excited):
    served, ann = excited("Ann", *OWES_RENT)
    spot = ann.aim("Pay $4")
    meanwhile(served.box, "undo")
    ann.catch_up()
    served.box.send(c.ClaimRent(1))
    ann.touch_at(spot, 0.3)
    ann.sees("changed under your finger")
    assert ann.sent == []
    ann.touch_at(spot, BURST + 0.1)
    assert served.box.cash("Ann") == 1496


def test_the_two_dice_of_a_double_are_one_burst_and_the_next_roll_is_not(excited):
    served, ann = excited("Ann", CLASSIC)
    served.box.send(i.ChangeSetting("die_faces", True))
    spot = ann.aim("Die 5")
    for _ in range(5):
        ann.touch_at(spot, 0.9)
    assert (served.box.where("Ann"), served.box.table.game.length) == ("Jail", 1)
