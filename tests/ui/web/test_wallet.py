"""Everything that a seat can do from its phone, by the keys that its page shows."""

import pytest

from companion.game import commands as c
from companion.table import inputs as i
from companion.table.presses import ArrgghButton, TileTouch
from companion.table.requests import SCREEN, Request
from tests.support.game import build, give
from tests.support.phones import meanwhile

CLASSIC = "new classic Ann Bob Cy"
PIRATES = "new pirate-opoly Ann Bob deal=off"
BALTIC, READING, ELECTRIC, BOARDWALK = 3, 5, 12, 39
LIGHT_BLUES = (6, 8, 9)


def seats(served, *names):
    return served.box, *map(served.join, names)


def test_a_wallet_shows_everyones_cash_and_deeds_and_the_ledger(table):
    _, ann = seats(table(CLASSIC, give("Ann", BALTIC), give("Bob", BOARDWALK), "transfer Bob Cy 70"), "Ann")
    assert "Ann $1,500" in ann.text
    ann.tap("My deeds")
    assert {"Bob $1,430", "Cy $1,570", "Baltic Avenue Rent $4"} <= set(ann.labels)
    ann.tap("Bob $", "Boardwalk")
    assert "1 hotel $2,000" in ann.text
    assert not [label for label in ann.labels if label.startswith("Mortgage")]
    ann.tap("Ledger")
    assert "$1,500 − $70 = $1,430" in ann.text
    ann.tap("Only me")
    assert "$70" not in ann.text
    assert "Baltic Avenue" in ann.text


def test_the_ledger_turns_its_pages(table):
    _, ann = seats(table(CLASSIC, *(f"transfer bank Ann {amount}" for amount in range(101, 121))), "Ann")
    ann.tap("Ledger")
    assert ("+ $120" in ann.text, "+ $101" in ann.text) == (True, False)
    ann.tap("Older")
    assert ("+ $120" in ann.text, "+ $101" in ann.text) == (False, True)


def test_a_turn_is_rolled_bought_claimed_and_paid_on_phones(table):
    box, ann, bob = seats(table(CLASSIC), "Ann", "Bob")
    assert "Roll" not in bob.labels
    ann.tap("3 Baltic", "Buy for $60")
    bob.tap("3 Baltic")
    assert "Ann, shout it! $4" in ann.text
    ann.press(ann.page.keys[0])
    bob.tap("Pay $4")
    assert (box.owner(BALTIC), box.cash("Ann", "Bob")) == ("Ann", (1444, 1496))


def test_a_young_players_phone_calls_on_her_to_shout_while_the_payers_can_pay(table):
    box, ann, bob = seats(table(f"{PIRATES} young=Bob", give("Bob", 4)), "Ann", "Bob")
    box.die(4)
    assert ("Bob, shout it! 2 Bits" in bob.text, "Pay 2 Bits" in ann.labels) == (True, True)
    bob.press(bob.page.keys[0])
    assert (box.view.game.shouted_for.debt.payee, "shout it" in bob.text) == (1, False)


def test_a_double_and_a_throw_by_the_app(table):
    box, ann = seats(table(CLASSIC), "Ann")
    ann.tap("Double 5")
    assert (box.where("Ann"), box.state.doubles) == ("Jail", 1)
    ann.tap("Roll")
    assert box.player("Ann")["position"] == 10 + sum(box.state.throw.dice)


def test_a_child_who_does_not_add_keys_one_die_at_a_time(table):
    box, ann = seats(table(CLASSIC), "Ann")
    box.send(i.ChangeSetting("die_faces", True))
    ann.tap("Die 4", "Die 6")
    assert box.player("Ann")["position"] == 10


def test_a_phones_roll_waits_for_a_claim_and_is_then_offered_back(table):
    box, ann, bob, cy = seats(table(CLASSIC, give("Cy", BALTIC)), "Ann", "Bob", "Cy")
    box.send(i.ChangeSetting("grace", 60.0))
    ann.tap("3 Baltic")
    bob.tap("10 Jail")
    assert "10 in a moment" in bob.text
    assert bob.send(do="TotalKey", details={"total": 5}) == "That is not yours to do"
    cy.press(cy.page.keys[0])
    ann.tap("Pay $4")
    bob.tap("Play it: 10")
    assert (box.cash("Cy"), box.where("Bob")) == (1504, "Jail")


def test_each_payer_of_a_card_has_their_own_question(table):
    box, ann, bob, cy = seats(table(CLASSIC, "roll 1 1"), "Ann", "Bob", "Cy")
    ann.tap("Another card", "Collect from everyone")
    ann.tap("Next", typed="15")
    ann.tap("Play the card")
    assert not [label for label in bob.labels if "Cy pays" in label]
    cy.tap("Pay $15")
    bob.tap("Pay $15")
    assert box.cash("Ann", "Bob", "Cy") == (1530, 1485, 1485)


def test_a_known_card_is_one_tap(table):
    box, ann = seats(table(CLASSIC, "roll 3 4"), "Ann")
    ann.tap("Go to Jail")
    assert box.player("Ann")["in_jail"]


def test_a_card_that_needs_a_roll_asks_for_it(table):
    box, ann = seats(table(CLASSIC, give("Bob", ELECTRIC), "roll 3 4"), "Ann")
    ann.tap("Nearest Utility", "9")
    assert box.claims == [("Ann", "Bob", 90)]


def test_a_card_that_needs_a_player_asks_for_one(table):
    box, ann = seats(table(CLASSIC, "roll 3 4"), "Ann")
    ann.tap("Another card", "Pay one player")
    assert "not a whole number" in ann.tap("Next", typed="lots")
    ann.tap("Next", typed="25")
    ann.tap("Pay Cy")
    assert box.charges == [("Ann", "Cy", 25)]


@pytest.mark.parametrize(("way", "cash"), [("Ann pays $50", 1450), ("Use the jail card", 1500)])
def test_a_prisoner_leaves_jail(table, way, cash):
    box, ann, bob = seats(table(CLASSIC, "set jail Ann on", "set jail-cards Ann 1"), "Ann", "Bob")
    assert way not in bob.labels
    ann.tap(way)
    assert (box.player("Ann")["in_jail"], box.cash("Ann")) == (False, cash)


@pytest.mark.parametrize(("answer", "is_mortgaged"), [("Keep the mortgage", True), ("Pay it off", False)])
def test_a_mortgage_that_arrives_is_kept_or_lifted(table, answer, is_mortgaged):
    box, bob = seats(table(CLASSIC, give("Ann", READING), "mortgage 5", "trade Ann 5 for Bob $1"), "Bob")
    bob.tap(answer)
    assert (box.deed(READING)["mortgaged"], box.state.choices) == (is_mortgaged, ())


def in_debt(table, *deeds):
    lines = (give("Bob", BOARDWALK), give("Ann", *deeds), "set cash Ann 5", "land Ann 39", "claim Bob")
    return seats(table(CLASSIC, *lines), "Ann", "Bob")


@pytest.mark.parametrize("way", [("Raise it for me", "Do it"), ("Mortgage Reading",)])
def test_cash_is_raised_by_plan_or_by_hand(table, way):
    box, ann, _ = in_debt(table, READING)
    ann.tap("Raise cash")
    assert "You are $45 short" in ann.text
    ann.tap(*way, "Pay $50")
    assert box.cash("Ann", "Bob") == (55, 1550)


def test_bankruptcy_asks_first(table):
    box, ann, _ = in_debt(table, BALTIC)
    ann.tap("Raise cash", "Go bankrupt")
    assert not box.player("Ann")["out"]
    ann.tap("Yes, bankrupt")
    assert box.player("Ann")["out"]


def test_a_debt_is_settled_with_goods(table):
    box, ann, bob = in_debt(table, BALTIC)
    ann.tap("Offer a deal", "Baltic", "See the result", "Send to Bob")
    assert "the debt of $50 wiped out" in bob.text
    bob.tap("Accept")
    assert (box.owner(BALTIC), box.charges) == ("Bob", [])


def test_only_the_creditor_can_let_a_debtor_off(table):
    box, ann, bob = in_debt(table, BALTIC)
    assert not [label for label in ann.labels if label.startswith("Let")]
    bob.tap("Let Ann off", "Yes")
    assert (box.charges, box.cash("Ann")) == ([], 5)


def test_a_child_counts_the_money_out(table):
    box, ann = seats(table(PIRATES, "roll 4"), "Ann")
    box.send(i.ChooseSums("Ann", "count"))
    ann.tap("Pay 2 Bits", "Lay 1")
    assert ann.tap("Pay") == "That makes 1 Bit. Lay some more"
    ann.tap("Lay 3", "1 × 3", "Lay 1")
    assert box.cash("Ann") == 35
    ann.tap("Pay")
    assert box.cash("Ann") == 33


def test_a_child_works_out_what_is_left_with_more_help_at_each_try(table):
    box, ann = seats(table(PIRATES, "roll 4"), "Ann")
    box.send(i.ChooseSums("Ann", "change"))
    before = ann.text
    ann.tap("Pay 2 Bits")
    assert ("35 − 2 = ?" in ann.text, "33" in before + ann.text) == (True, False)
    assert ann.tap("Pay", typed="34") == "Not quite: it is less than that"
    assert ann.tap("Pay", typed="31").startswith("Count back 2 from 35")
    ann.ask(c.Together((c.Pay(0),)))
    assert box.cash("Ann") == 35
    ann.tap("Pay", typed="33")
    assert box.cash("Ann") == 33


def test_an_owner_builds_sells_and_mortgages_while_another_decides(table):
    box, ann, bob = seats(table(CLASSIC, give("Bob", *LIGHT_BLUES, READING), "roll 1 2"), "Ann", "Bob")
    buy = ann.message(**ann.key("Buy for").tap)
    bob.tap("My deeds", "One more on each", "One more on each", "Sell down", "1 house", "Vermont", "Build")
    assert [box.deed(site)["buildings"] for site in LIGHT_BLUES] == [1, 2, 1]
    assert bob.key("Build").why_not
    bob.tap("Sell back", "Reading", "Mortgage", "Pay off")
    assert box.cash("Bob") == 1500 - 300 + 75 - 50 + 25 + 100 - 110
    assert (ann.deliver(buy), box.owner(BALTIC)) == ("", "Ann")


def an_offer(table):
    served = table(CLASSIC, give("Ann", READING), give("Bob", BALTIC))
    box, ann, bob, cy = seats(served, "Ann", "Bob", "Cy")
    onlookers = (bob, cy, served.join(None))
    before = [phone.text for phone in onlookers]
    ann.tap("Trade", "Bob", "Reading", "Baltic")
    ann.send(go={"trade": {"other": {"cash": -1}}}, typed="$120")
    ann.tap("See the result")
    assert [phone.text for phone in onlookers] == before
    ann.tap("Send to Bob")
    assert [phone.text for phone in onlookers[1:]] == before[1:]
    return box, ann, bob


def test_a_trade_is_private_and_goes_through_once_it_is_accepted(table):
    box, ann, bob = an_offer(table)
    assert ("Waiting for Bob" in ann.text, box.owner(READING)) == (True, "Ann")
    assert bob.tap("Accept") == "It’s a deal!"
    assert (box.owner(READING), box.owner(BALTIC), box.cash("Ann")) == ("Bob", "Ann", 1620)


def test_a_counter_takes_the_offers_place(table):
    box, ann, bob = an_offer(table)
    old_accept = bob.key("Accept")
    bob.tap("Counter")
    bob.send(go={"trade": {"own": {"cash": -1}}}, typed="80")
    bob.tap("See the result", "Send to Ann")
    assert bob.press(old_accept) == "That deal is no longer on the table"
    ann.tap("Accept")
    assert (box.owner(READING), box.cash("Ann")) == ("Bob", 1580)


def test_each_side_hears_that_the_other_has_turned_a_trade_down(table):
    box, ann, bob = an_offer(table)
    bob.tap("No, thanks")
    assert "Bob said no." in ann.text
    ann.tap("Try another", "See the result", "Send to Bob", "Take it back")
    assert "Ann took the offer back." in bob.text
    bob.tap("OK")
    assert ("is off" in bob.text, box.owner(READING)) == (False, "Ann")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("mortgage 5", "Ann mortgaged Reading Railroad for $100. That changes the deal."),
        ("transfer Bob bank 1400", "Bob has only $100"),
    ],
)
def test_a_trade_that_the_game_overtakes_says_why(table, line, why):
    box, ann, bob = an_offer(table)
    meanwhile(box, line)
    assert [why in phone.text for phone in (ann, bob)] == [True, True], ann.text
    assert "Accept" not in bob.labels


def an_auction(table):
    box, ann, bob = seats(table(CLASSIC, "roll 1 2"), "Ann", "Bob")
    ann.tap("Auction it")
    return box, ann, bob


def test_phones_bid_against_a_button_until_the_hammer_falls(table):
    box, ann, bob = an_auction(table)
    late = bob.key("Bid $5")
    ann.tap("Bid $25")
    assert bob.press(late) == "Ann has bid $25 already"
    box.send(ArrgghButton(2))
    assert "Cy bids $30" in bob.text
    assert "only $1,500" in bob.tap("Bid", typed="2000")
    bob.tap("Bid", typed="44")
    box.wait(3)
    assert "Going once" in ann.text
    box.wait(4)
    assert (box.owner(BALTIC), box.cash("Bob")) == ("Bob", 1456)


def test_an_auction_ends_at_once_when_everyone_else_has_passed(table):
    box, ann, bob = an_auction(table)
    ann.tap("Pass")
    bob.tap("Bid $5")
    assert ("Ann passed" in bob.text, box.owner(BALTIC)) == (True, None)
    box.send(i.PassBid(2))
    assert box.owner(BALTIC) == "Bob"


def test_a_claim_that_arrives_during_an_auction_is_no_bid(table):
    box, ann, _ = an_auction(table)
    ann.send(do="ArrgghTouch", details={"seat": 0})
    assert box.view.game.high_bid is None


def test_without_dice_an_owner_names_the_deed_and_the_visitor_owns_up(table):
    box, ann, bob = seats(table(f"{CLASSIC} dice=off", give("Ann", BALTIC, ELECTRIC)), "Ann", "Bob")
    ann.tap("Rent!", "Electric Company", "7")
    assert "That’s me" not in ann.labels
    assert bob.ask(TileTouch(2)) == "That is not yours to do"
    bob.tap("That’s me")
    assert box.cash("Ann", "Bob") == (1528, 1472)


def test_without_dice_a_card_is_told_where_it_leads(table):
    box, ann = seats(table(f"{CLASSIC} dice=off", "land Ann 7"), "Ann")
    ann.tap("Nearest Railroad", "Short Line")
    assert "Short Line is for sale" in ann.text
    assert box["waiting"] == "buy"


def test_a_frozen_table_takes_nothing_from_a_phone(table):
    box, ann = seats(table(CLASSIC, give("Ann", *LIGHT_BLUES), build(1, *LIGHT_BLUES)), "Ann")
    box.banker.ask(Request(SCREEN, "freeze", i.ChangeSetting("frozen", True)))
    box.settle()
    assert "Roll" not in ann.labels
    assert ("frozen" in ann.tap("My deeds", "One more on each"), box.cash("Ann")) == (True, 1500)


def test_the_scoreboard_has_no_keys_and_tells_the_story_at_the_end(table):
    box, board = seats(table(CLASSIC, give("Bob", BALTIC), "roll 1 2", "claim Bob"), None)
    assert ("Ann, pay Bob $4" in board.text, board.labels) == (True, [])
    box.send(c.Pay(0))
    assert "Bob +$4 $1,504" in board.text
    assert 'aria-label="$4 from Ann to Bob"' in board.html
    box.send(c.End())
    assert "Bob wins!" in board.text
    assert "Ann paid Bob $4 for Baltic Avenue" in board.text


def test_a_tenth_is_paid_in_place_of_a_tax_that_is_too_much(table):
    box, ann = seats(
        table(f"{CLASSIC} tax_tenth=on", give("Ann", READING), "set cash Ann 5", "roll 1 3"), "Ann"
    )
    ann.tap("Raise cash")
    assert "You are $16 short" in ann.text
    ann.tap("Mortgage Reading", "Pay a tenth")
    assert (box.charges, box.cash("Ann") > 80) == ([], True)


def test_amounts_in_millions_are_shown_and_typed_as_printed(table):
    edition = ('| id = "big"', '| name = "Big City"', '| like = "classic"', "| smallest_note = 10K")
    box, ann = seats(table(*edition, "new big Ann Bob", "roll 1 2", "decline"), "Ann")
    assert "Ann $15M" in ann.text
    ann.tap("Bid", typed="2.5m")
    box.wait(7)
    assert "$12.5M" in ann.text


def test_a_card_that_gives_a_deed_asks_which(table):
    box, ann = seats(table("new junior Ann Bob", "land Ann 3"), "Ann")
    ann.tap("Another card", "A free deed", "Red", "Movie Theater")
    assert (box.owner(14), box.cash("Ann")) == ("Ann", box.cash("Bob"))


def test_juniors_free_space_and_a_tokens_card(table):
    box, ann, bob = seats(table("new junior Ann Bob autopay=on", "roll 3"), "Ann", "Bob")
    ann.tap("Token’s card for a player", "Token’s card for Bob", "Free space: Brown or Yellow", "Pet Store")
    bob.tap("Boardwalk")
    assert (box.owner(17), box.owner(23), box.cash("Ann", "Bob")) == ("Ann", "Bob", (20, 15))
    meanwhile(box, "roll 4")
    ann.tap("Another card", "Free space", "Museum")
    assert (box.owner(7), box.cash("Ann")) == ("Ann", 22)


def test_everyone_is_paid_with_one_tap(table):
    box, ann = seats(table(CLASSIC, "roll 3 4", "card pay-each 50"), "Ann")
    ann.tap("Pay $100")
    assert box.cash("Ann", "Bob", "Cy") == (1400, 1550, 1550)


def test_hotels_come_down_as_far_as_they_must_when_the_bank_is_short_of_houses(table):
    others = (11, 13, 14, 16, 18, 19, 37, 39)
    scene = (give("Ann", 1, 3), build("hotel", 1, 3), give("Bob", *others), build(4, *others))
    box, ann = seats(table(CLASSIC, *scene), "Ann")
    ann.tap("My deeds", "Sell down")
    assert ann.key("1 house").why_not
    ann.tap("No houses")
    assert box.cash("Ann") == 1750
