"""The path of a request: its sender, its id, its question and its outcome."""

from itertools import count

import pytest

from companion.game import commands as c
from companion.game.fouls import Why
from companion.game.history import Undo
from companion.game.questions import Charge, NextRoll
from companion.game.starter import StartingRoll
from companion.table import inputs as i
from companion.table.presses import DieKey, OkKey, PayCardTap
from companion.table.requests import SCREEN, DealDone, DoublePress, Request, Seat, WrongSum
from companion.views.tasks import DoSum
from tests.support.game import give

NEW = "new classic Ann Bob Cy"
ANN, BOB, CY = Seat(0), Seat(1), Seat(2)
COLOURS = (give("Ann", "Mediterranean Avenue", "Baltic Avenue"), give("Bob", "Park Place", "Boardwalk"))
BALTIC, MEDITERRANEAN, BOARDWALK = 3, 1, 39
BALTIC_FOR_CASH = c.Trade(c.Goods(0, deeds=(BALTIC,)), c.Goods(1, cash=100))
IDS = count()


def ask(box, sender, wish, **how):
    outcomes = []
    box.banker.ask(Request(sender, how.pop("id", next(IDS)), wish, **how), outcomes.append)
    box.settle()
    [outcome] = outcomes
    return outcome


def why(outcome):
    return outcome.refusal.why if outcome.refusal else None


def test_an_outcome_goes_to_its_sender_and_a_seats_refusal_stays_off_the_table(open_box):
    box = open_box(NEW)
    outcome = ask(box, ANN, c.Pay(0), id="first")
    assert (outcome.id, why(outcome)) == ("first", Why.OWES_NOTHING)
    assert box.notice == ""
    ask(box, SCREEN, c.Pay(0))
    assert box.notice == "Ann has nothing to pay"


def test_the_same_id_again_gets_the_same_outcome_and_does_nothing(open_box):
    box = open_box(NEW, *COLOURS)
    first = ask(box, ANN, c.Build(BALTIC), id=7)
    ask(box, ANN, c.Build(MEDITERRANEAN), id=8)
    box.wait(5)
    assert ask(box, ANN, c.Build(BALTIC), id=7) == first
    assert box.deed(BALTIC)["buildings"] == 1


def test_one_senders_id_is_not_anothers(open_box):
    box = open_box(NEW, *COLOURS)
    ask(box, ANN, c.Build(BALTIC), id=7)
    ask(box, BOB, c.Build(BOARDWALK), id=7)
    assert box.deed(BOARDWALK)["buildings"] == 1


@pytest.mark.parametrize("senders", [(ANN, BOB), (SCREEN, SCREEN)], ids=["seats", "the screen"])
def test_two_players_build_a_moment_apart_from_the_same_picture(open_box, senders):
    box = open_box(NEW, *COLOURS)
    seen = box.view.revision
    ask(box, senders[0], c.Build(BALTIC), seen=seen)
    box.wait(0.2)
    ask(box, senders[1], c.Build(BOARDWALK), seen=seen)
    assert (box.deed(BALTIC)["buildings"], box.deed(BOARDWALK)["buildings"]) == (1, 1)


def test_one_players_build_does_not_swallow_anothers_ok(open_box):
    box = open_box(NEW, *COLOURS, "land Ann 5")
    ask(box, BOB, c.Build(BOARDWALK))
    box.wait(0.2)
    box.ok()
    assert box.owner(5) == "Ann"


def test_two_players_pay_by_card_a_moment_apart_and_a_bounce_pays_nothing_more(open_box):
    box = open_box(NEW, "land Ann 7", "card collect-each 10")
    box.send(i.Enrol("Bob", "04b0b0b0"), i.Enrol("Cy", "04c0c0c0"), PayCardTap("04b0b0b0"))
    box.wait(0.1)
    box.send(PayCardTap("04b0b0b0"))
    box.wait(0.1)
    box.send(PayCardTap("04c0c0c0"))
    assert box.cash("Ann", "Bob", "Cy") == (1520, 1490, 1490)
    assert box.notice == ""


def test_two_salaries_a_moment_apart_are_both_paid_but_a_double_tap_is_one(open_app):
    family = open_app(f"{NEW} dice=off")
    family.tap("Ann’s salary", "Ann’s salary", "Bob’s salary", after=0.2)
    assert family.cash("Ann", "Bob") == (1700, 1700)


def test_a_question_keeps_its_id_until_it_is_answered(open_box):
    box = open_box(NEW, *COLOURS, "land Ann 7", "card collect-each 10")
    bobs, cys = box.view.game.questions
    assert isinstance(bobs.question, Charge)
    ask(box, ANN, c.Build(BALTIC))
    assert box.view.game.questions == (bobs, cys)
    ask(box, BOB, c.Pay(1), question=bobs.id)
    assert box.view.game.questions == (cys,)


def test_of_two_equal_charges_a_late_repeat_of_the_first_payment_does_not_pay_the_second(open_box):
    box = open_box(NEW, give("Bob", "Baltic Avenue"), "land Ann 3", "land Ann 3", "claim Bob")
    first = box.view.game.questions[0].id
    ask(box, ANN, c.Pay(0), question=first)
    box.wait(5)
    assert why(ask(box, ANN, c.Pay(0), question=first)) is Why.ALREADY_ANSWERED
    assert len(box.charges) == 1


def test_the_roll_after_a_double_is_a_new_question(open_box):
    box = open_box(NEW)
    [before] = box.view.game.questions
    box.die(5, 5)
    [after] = box.view.game.questions
    assert before.question == after.question == NextRoll(0)
    assert before.id != after.id


@pytest.mark.parametrize("wish", [c.Build(BALTIC), Undo()], ids=["a second house", "an undo"])
def test_a_request_that_would_now_do_something_else_is_refused_with_a_word(open_box, wish):
    box = open_box(NEW, *COLOURS)
    seen = box.view.revision
    ask(box, ANN, c.Together((c.Build(BALTIC), c.Build(MEDITERRANEAN))))
    assert why(ask(box, SCREEN, wish, seen=seen)) is Why.OVERTAKEN
    assert "moved on" in box.notice
    assert box.deed(BALTIC)["buildings"] == 1


def test_only_a_double_press_is_dropped_in_silence(open_box):
    box = open_box(NEW, "land Ann 7", "card collect-each 10")
    box.ok()
    box.wait(0.2)
    assert ask(box, SCREEN, OkKey()).refusal.why is Why.TOO_SOON
    assert "came before this was on the screen" in box.notice
    box.wait(0.1)
    assert ask(box, SCREEN, OkKey()).result == DoublePress()
    assert len(box.charges) == 1


def test_a_different_die_just_after_a_roll_gets_a_word_and_a_bounce_does_not(open_box):
    box = open_box("new pirate-opoly Ann Bob deal=off autopay=on")
    box.send(DieKey(1), DieKey(1))
    assert box.notice == ""
    box.send(DieKey(2))
    assert "too soon after the last roll" in box.notice


def test_a_touch_on_a_screen_that_has_just_changed_by_itself_gets_a_word(open_app):
    family = open_app(NEW, "land Ann 7")
    family.tap("Pick the card")
    family.wait(1)
    family.send(Undo())
    family.tap("Menu", after=0.1)
    assert family.screen == "Table"
    assert "came before this was on the screen" in family.text


def propose(box, sender=ANN):
    return ask(box, sender, i.Propose(BALTIC_FOR_CASH)).result.proposal


def test_a_trade_needs_both_players_and_is_not_saved_until_then(open_box):
    box = open_box(NEW, *COLOURS)
    length, number = box.table.game.length, propose(box)
    for seat, agrees in ((0, True), (0, False), (1, True)):
        ask(box, Seat(seat), i.Agree(number, seat, agrees))
    assert why(ask(box, CY, i.Agree(number, 2))) is Why.NOT_PARTY_TO_DEAL
    assert box.table.game.length == length
    assert ask(box, ANN, i.Agree(number, 0)).result == DealDone()
    assert (box.owner(BALTIC), box.view.game.proposals) == ("Bob", {})


def test_a_half_agreed_trade_outlives_an_unrelated_action(open_app):
    family = open_app(NEW, *COLOURS)
    family.tap("Ann’s deeds", "Trade", "Cy", f"space {BALTIC}", "See the result", "Ann agrees")
    ask(family, BOB, c.Build(BOARDWALK))
    family.tap("Cy agrees")
    assert (family.screen, family.owner(BALTIC)) == ("Table", "Cy")


def test_a_trade_that_the_game_has_overtaken_is_off_and_says_so(open_app):
    family = open_app(NEW, *COLOURS)
    family.tap("Ann’s deeds", "Trade", "Cy", f"space {BALTIC}", "See the result", "Cy agrees")
    ask(family, ANN, c.Mortgage(BALTIC))
    assert (family.screen, family.view.game.proposals) == ("Trade", {})
    assert "changed what that deal would do" in family.text


def test_going_back_takes_a_proposal_off_the_table(open_app):
    family = open_app(NEW, *COLOURS)
    family.tap("Ann’s deeds", "Trade", "Cy", f"space {BALTIC}", "See the result", "Back")
    assert family.view.game.proposals == {}


def test_bids_are_held_by_the_table_and_only_the_last_is_saved(open_box):
    box = open_box(NEW, "land Ann 39", "decline")
    length = box.table.game.length
    ask(box, BOB, i.PlaceBid(1, 100))
    assert why(ask(box, CY, i.PlaceBid(2, 100))) is Why.OUTBID
    assert why(ask(box, CY, i.PlaceBid(2, 1501))) is Why.SHORT_OF_CASH
    ask(box, CY, i.PlaceBid(2, 101))
    ask(box, ANN, i.PassBid(0))
    ask(box, BOB, i.PassBid(1))
    assert (box.owner(BOARDWALK), box.cash("Cy")) == ("Cy", 1399)
    assert (box.table.game.length, box.view.game.high_bid) == (length + 1, None)


def test_the_table_marks_a_childs_sum_whoever_sends_it(open_box):
    box = open_box(NEW, "land Ann 3")
    box.send(i.ChooseSums("Ann", "change"))
    assert ask(box, ANN, c.Buy()).result == DoSum(0)
    assert isinstance(ask(box, ANN, i.AnswerSum(0, 1450)).result, WrongSum)
    assert box.owner(BALTIC) is None
    ask(box, ANN, i.AnswerSum(0, 1440))
    assert box.owner(BALTIC) == "Ann"


def test_with_a_seed_the_roll_for_who_starts_repeats(open_box):
    def throws(seed, box):
        return [
            ask(box, SCREEN, i.ThrowForStarter(StartingRoll(3, (1,) * n), seed)).result.dice for n in range(6)
        ]

    assert throws(5, open_box(seed=1)) == throws(5, open_box(seed=2)) != throws(6, open_box(seed=1))


def test_only_its_two_players_see_a_proposal(open_box):
    box = open_box(NEW, *COLOURS)
    propose(box)
    assert [len(box.view.game.view_from(seat).proposals) for seat in (0, 1, 2, None)] == [1, 1, 0, 0]
