"""Nothing that is meant for a player goes unseen, whichever tab is open, and what is urgent comes first."""

import pytest

from companion.game import commands as c
from companion.game.fouls import Why
from companion.game.history import Undo
from companion.table import inputs as i
from tests.support.game import build, give
from tests.support.phones import meanwhile

CLASSIC = "new classic Ann Bob Cy"
BALTIC, READING, ELECTRIC, BOARDWALK = 3, 5, 12, 39
ONE_EACH = (CLASSIC, give("Ann", READING), give("Bob", BALTIC), give("Cy", BOARDWALK))
DEEDS = (READING, BALTIC, BOARDWALK)
ELSEWHERE = {
    "own deeds": ("My deeds",),
    "another's deeds": ("Cy $",),
    "ledger": ("Ledger",),
    "a draft": ("Trade", "Cy"),
}
on_every_tab = pytest.mark.parametrize("elsewhere", ELSEWHERE.values(), ids=ELSEWHERE)


def seats(served, *names):
    return served.box, *map(served.join, names)


def offer(phone, giver, taker):
    phone.ask(i.Propose(c.Trade(c.Goods(giver, deeds=(DEEDS[giver],)), c.Goods(taker, 10)), signed=True))


def call(phone):
    """The key over the tabs that leads to what this tab does not show."""
    homeward = [key for key in phone.page.keys if key.tap.get("go", {}).get("tab") == "play"]
    return homeward[0] if homeward[1:] else None


def comes_before(phone, first, second):
    return phone.text.index(first) < phone.text.index(second)


def type_cash(phone, text):
    """Into the other side's field."""
    field = phone.html.rpartition('<form class="field"')[2]
    assert "other_text" in field
    return phone.send(go={"trade": {"other_text": "as-typed"}}, typed=text)


@on_every_tab
def test_the_sender_hears_that_a_trade_was_accepted(table, elsewhere):
    _, ann, bob = seats(table(*ONE_EACH, "set turn Cy"), "Ann", "Bob")
    offer(ann, 0, 1)
    ann.tap(*elsewhere)
    assert call(ann) is None
    bob.tap("Accept")
    ann.press(call(ann))
    assert ("Bob accepted" in ann.text, "accepted" in bob.text) == (True, False)
    ann.tap("OK")
    assert "accepted" not in ann.text


def test_word_that_a_trade_was_accepted_goes_when_it_is_undone(table):
    box, ann, bob = seats(table(*ONE_EACH), "Ann", "Bob")
    offer(ann, 0, 1)
    bob.tap("Accept")
    offer(bob, 1, 0)
    assert "Bob accepted" in ann.text
    box.send(Undo())
    assert "Bob accepted" not in ann.text


@on_every_tab
def test_an_offer_reaches_every_tab(table, elsewhere):
    box, ann, bob = seats(table(*ONE_EACH), "Ann", "Bob")
    bob.tap(*elsewhere)
    offer(ann, 0, 1)
    bob.press(call(bob))
    bob.tap("Accept")
    assert box.owner(READING) == "Bob"


def test_two_offers_that_cross_both_stand(table):
    box, ann, bob = seats(table(*ONE_EACH), "Ann", "Bob")
    offer(ann, 0, 1)
    offer(bob, 1, 0)
    ann.tap("Accept")
    bob.tap("Accept")
    assert (box.owner(READING), box.owner(BALTIC)) == ("Bob", "Ann")


def test_a_counter_leaves_a_draft_with_somebody_else(table):
    box, ann, bob, cy = seats(table(*ONE_EACH), "Ann", "Bob", "Cy")
    bob.tap("Trade", "Cy", "Boardwalk")
    type_cash(bob, "7")
    offer(ann, 0, 1)
    bob.press(call(bob))
    bob.tap("Counter", "Baltic", "See the result", "Send to Ann")
    bob.tap("Cy Go on", "See the result", "Send to Cy")
    assert [proposal.seats for proposal in box.view.game.proposals.values()] == [(1, 0), (1, 2)]
    cy.tap("Accept")
    assert (box.owner(BOARDWALK), box.cash("Bob")) == ("Bob", 1507)
    assert not [label for label in bob.labels if "Go on" in label]


def test_two_refusals_show_at_once_and_each_is_read_once(table):
    _, ann, bob, cy = seats(table(*ONE_EACH), "Ann", "Bob", "Cy")
    offer(ann, 0, 1)
    offer(ann, 0, 2)
    cy.tap("No, thanks")
    bob.tap("No, thanks")
    for unread in (2, 1):
        assert ann.text.count("said no") == unread
        ann.press(next(key for key in ann.page.keys if key.text == "OK"))
    assert "said no" not in ann.text


def test_a_restart_says_that_offers_and_bids_are_off(open_box, serve, tmp_path):
    path = tmp_path / "games.db"
    first = serve(open_box(*ONE_EACH, "roll 2 4; decline", path=path))
    phones = [first.join(name) for name in ("Ann", "Bob", "Cy")]
    offer(phones[0], 0, 1)
    phones[2].tap("Bid $10")
    for phone in phones:
        phone.catch_up()
    assert not [phone for phone in phones if "restarted" in phone.text or "reopened" in phone.text]
    places = [next(update["place"] for update in phone.heard[::-1] if "place" in update) for phone in phones]
    first.close()
    first.box.close()
    again = serve(open_box(path=path))
    again.box.wait(30)
    again.box.send(i.OpenGame())
    ann, bob, cy = phones = [again.join(name) for name in ("Ann", "Bob", "Cy")]
    for phone, place in zip(phones, places, strict=True):
        phone.send(go=place)  # as a page does when it calls again
    assert ["restarted" in phone.text for phone in phones] == [True, True, False]
    assert again.box.view.notice.foul.why is Why.BIDS_LOST
    assert [again.box.notice in phone.text for phone in (cy, again.join(None))] == [True, True]
    ann.tap("OK")
    assert ("restarted" in ann.text, "restarted" in bob.text) == (False, True)


def test_the_number_rolled_comes_before_the_cards(table):
    box, ann = seats(table(CLASSIC), "Ann")
    meanwhile(box, "roll 3 4")
    assert comes_before(ann, "3 + 4", "Go to Jail")


def test_an_instruction_stays_until_its_player_next_moves(table):
    box, ann, bob = seats(table(*ONE_EACH, "roll 3 4"), "Ann", "Bob")
    ann.tap("Go to Jail")
    (instruction,) = box.view.game.news.instructions
    box.send(c.Mortgage(BALTIC))
    assert instruction in box.view.game.news.so_far.instructions  # the table keeps it too
    meanwhile(box, "roll 4 6", "roll 4 6")
    assert (instruction in ann.text, instruction in bob.text) == (True, False)
    meanwhile(box, "roll 1 2")
    assert instruction not in ann.text


def test_an_instruction_that_is_undone_or_overtaken_goes(table):
    box, ann = seats(table(*ONE_EACH, "set turn Cy"), "Ann")
    box.send(c.Mortgage(READING), c.Mortgage(BALTIC), c.Unmortgage(READING), c.Unmortgage(BALTIC))
    assert ("Railroad face down" in ann.text, "Railroad face up" in ann.text) == (False, True)
    box.send(Undo(2))
    assert "Railroad face up" not in ann.text


@on_every_tab
def test_an_instruction_reaches_every_tab_until_it_has_been_seen(table, elsewhere):
    box, bob = seats(table(*ONE_EACH), "Bob")
    bob.tap(*elsewhere)
    box.send(c.Mortgage(BALTIC), c.Mortgage(READING))
    assert "Baltic Avenue face down" in call(bob).text
    bob.press(call(bob))
    bob.tap("Ledger")
    assert call(bob) is None


@on_every_tab
@pytest.mark.parametrize("wish", [c.End(), i.ChangeSetting("frozen", True), c.SetAway(1, True)], ids=repr)
def test_the_end_a_halt_and_being_away_reach_every_tab(table, elsewhere, wish):
    box, bob = seats(table(*ONE_EACH), "Bob")
    bob.tap(*elsewhere)
    box.send(wish)
    word = call(bob).text
    bob.press(call(bob))
    assert (word in bob.text, call(bob)) == (True, None)


def test_an_auction_comes_before_an_offer_and_an_offer_before_a_roll(table):
    box, ann, bob = seats(table(*ONE_EACH), "Ann", "Bob")
    offer(bob, 1, 0)
    assert ann.labels.index("Accept") < ann.labels.index("Roll")
    meanwhile(box, "roll 2 4", "decline")
    assert ann.labels.index("Pass") < ann.labels.index("Accept")


def test_a_deed_picker_that_was_left_open_does_not_hide_thats_me(table):
    lines = (f"{CLASSIC} dice=off", give("Ann", BALTIC, READING), give("Bob", 6, 8))
    box, ann, bob = seats(table(*lines), "Ann", "Bob")
    bob.tap("Rent!")
    ann.tap("Rent!", "Reading")
    assert comes_before(bob, "That’s me", "Oriental")
    bob.tap("That’s me $25 for Reading Railroad")
    assert box.cash("Ann", "Bob") == (1525, 1475)


@pytest.mark.parametrize("takeover", ["free", "bank", "owner"])
def test_only_me_has_the_card_that_took_my_deed(table, takeover):
    lines = (f"new pirate-opoly Ann Bob Cy deal=off takeover={takeover}", give("Bob", 4), "land Ann 3")
    _, bob, cy = seats(table(*lines, "card no-bones 4"), "Bob", "Cy")
    for phone in (bob, cy):
        phone.tap("Ledger", "Only me")
    assert ["No Bones" in phone.text for phone in (bob, cy)] == [True, False]


def test_everyone_sees_who_is_away_and_that_player_can_come_back(table):
    box, ann, bob = seats(table(CLASSIC), "Ann", "Bob")
    box.send(c.SetAway(1, True))
    assert "Bob $1,500 Away" in ann.labels
    ann.ask(c.SetAway(1, False))
    assert box.state.players[1].away
    bob.tap("I’m back")
    assert (box.state.players[1].away, "Bob $1,500" in ann.labels) == (False, True)


def test_the_deeds_show_the_banks_stock(table):
    _, ann = seats(table(CLASSIC, give("Bob", 1, 3), build(2, 1, 3)), "Ann")
    ann.tap("My deeds")
    assert "28 houses and 12 hotels" in ann.text


def test_a_trade_waits_for_an_amount_that_can_be_read(table):
    box, ann, bob = seats(table(*ONE_EACH), "Ann", "Bob")
    ann.tap("Trade", "Bob", "Reading")
    type_cash(ann, "120")
    on_its_way = ann.key("See the result")
    type_cash(ann, "15o")
    ann.press(on_its_way)
    assert "'15o'" in ann.key("See the result").why_not
    assert (ann.key("See the result").why_not in ann.text, "Send to Bob" in ann.labels) == (True, False)
    type_cash(ann, "150")
    ann.tap("See the result", "Send to Bob")
    bob.tap("Accept")
    assert box.cash("Ann") == 1650


def test_nothing_above_a_builders_keys_changes_while_another_plays(table):
    box, bob = seats(table(CLASSIC, give("Bob", 1, 3), give("Cy", 37, 39)), "Bob")
    bob.tap("My deeds", "Baltic")
    above = bob.text.partition("Sell down")[0]
    for line in ("roll 4 6", "set turn Cy", "roll 2 4", "decline"):  # his own turn, a sale and an auction
        meanwhile(box, line)
        assert bob.text.partition("Sell down")[0] == above
    shown = [update for update in bob.heard if "html" in update][1:]
    assert len({(page["scene"], page["matter"]) for page in shown}) == 1  # so it never went to its top


def test_no_page_names_a_key_that_only_the_table_has(table):
    served = table(f"{CLASSIC} minutes=30")
    box, ann, board = seats(served, "Ann", None)
    assert "tap" not in board.text.lower()
    roll = ann.key("10 ")
    box.send(i.PauseClock(True))
    assert ann.press(roll) == "The game is paused"
    box.send(i.PauseClock(False))
    meanwhile(box, "roll 4 6", "whose-roll Cy")
    assert "Wrong?" in box.view.game.prompt.detail
    assert ["Wrong?" in phone.text for phone in (ann, served.join("Bob"), board)] == [False] * 3
    meanwhile(box, "set dice off", give("Ann", BALTIC))
    ann.tap("Rent!", "Baltic")
    assert ("Who landed" in board.text, "tile" in board.text) == (True, False)
