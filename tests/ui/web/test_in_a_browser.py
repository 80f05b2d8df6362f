"""The page's own script, in Chromium: staying in touch, and tapping once."""

import pytest

from companion.game import commands as c
from companion.table.inputs import Invite
from tests.support.game import give
from tests.support.phones import CLASSIC, OWES_RENT, meanwhile
from tests.support.wires import eventually
from ui.web.address import Address

CAN_BUILD = (CLASSIC, give("Ann", 6, 8, 9, 5))


def requests(phone):
    return [tap["do"] for tap in phone.sent if "do" in tap]


def test_a_page_that_has_just_opened_is_out_of_touch_only_after_a_while(table, open_phone):
    ann = open_phone(table(*CAN_BUILD), "Ann")
    at_first_and_later = """() => {
      const warning = document.getElementById("lost");
      warning.remove();
      document.body.dataset.line = "lost";
      document.body.append(warning);
      const atFirst = getComputedStyle(warning).visibility;
      for (const wait of warning.getAnimations()) wait.finish();
      return [atFirst, getComputedStyle(warning).visibility];
    }"""
    assert ann.tab.evaluate(at_first_and_later) == ["hidden", "visible"]


def test_a_greyed_key_says_why(table, open_phone):
    ann = open_phone(table(*CAN_BUILD, "set cash Ann 90"), "Ann")
    ann.tap("My deeds", "One more on each")
    ann.sees("Ann has only $90, not $150")


def test_a_tap_made_offline_is_never_played(table, open_phone):
    served = table(*OWES_RENT)
    ann = open_phone(served, "Ann")
    ann.catch_up()
    ann.context.set_offline(True)
    ann.sees("Out of touch with the table")
    ann.touch(ann.tab.locator(".urgent .main"))
    served.box.send(c.Transfer("bank", 0, 7))
    ann.context.set_offline(False)
    ann.sees("$1,507")
    ann.tap("Ledger")
    assert (requests(ann), served.box.charges) == ([], [("Ann", "Bob", 4)])


def go_deaf(phone):
    """Its next call gets no answer, and no error."""
    unanswered = []
    phone.catch_up()
    phone.tab.route("**/live?*", lambda call: unanswered.append(call), times=1)
    while not unanswered:
        phone.tab.wait_for_timeout(10)


def set_hidden(phone, is_hidden):
    phone.tab.evaluate(
        """value => { Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange")) }""",
        is_hidden,
    )


def test_a_phone_that_wakes_with_a_dead_call_catches_up(table, open_phone):
    served = table(CLASSIC, beat=0.1, call=0)
    go_deaf(ann := open_phone(served, "Ann"))
    served.box.send(c.Transfer("bank", 0, 7))
    set_hidden(ann, False)
    ann.sees("$1,507")


def test_silence_alone_makes_a_page_call_again(table, open_phone):
    served = table(CLASSIC, silence=1.5, beat=0.1, call=0)
    go_deaf(ann := open_phone(served, "Ann"))
    served.box.send(c.Transfer("bank", 0, 7))
    ann.sees("$1,507")


def test_a_tap_that_gets_no_answer_holds_up_no_later_one(table, open_phone):
    served = table(*OWES_RENT, silence=1.5, beat=0.1)
    ann = open_phone(served, "Ann")
    ann.catch_up()
    ann.tab.evaluate("{ const working = fetch; fetch = () => new Promise(() => { fetch = working }) }; 0")
    ann.touch(ann.tab.locator(".urgent .main"))
    ann.is_line("lost")
    ann.tap("Pay $4")
    assert served.box.cash("Ann") == 1496


def test_a_tab_that_is_out_of_sight_hangs_up_until_it_is_back(table, open_phone):
    served = table(CLASSIC, beat=0.1, patience=3)
    ann = open_phone(served, "Ann")
    eventually(lambda: served.line.guests)
    set_hidden(ann, True)
    eventually(lambda: not served.line.guests)
    served.box.send(c.Transfer("bank", 0, 7))
    set_hidden(ann, False)
    ann.sees("$1,507")


def test_one_call_carries_many_updates_whoever_else_has_a_phone(table, open_phone):
    served, fetched = table(CLASSIC, call=60), []
    for _ in range(5):
        served.join("Bob")
    ann = open_phone(
        served, "Ann", before_loading=lambda tab: tab.on("request", lambda it: fetched.append(it.url))
    )
    for _ in range(3):
        served.box.send(c.Transfer("bank", 0, 7))
        ann.catch_up()
    assert sum("/live?" in url for url in fetched) == 1


def test_more_windows_than_a_browser_has_connections_all_keep_up(table, open_phone):
    served = table(*OWES_RENT, beat=0.2, call=60)
    ann = open_phone(served, "Ann")
    windows = [ann.context.new_page() for _ in range(6)]
    for window in windows:
        window.goto(f"{served.link()}/", wait_until="commit")  # as a television may add a slash
    eventually(lambda: len(served.line.guests) == 2)
    ann.tap("Pay $4")
    for window in windows:
        window.get_by_text("$1,504").wait_for()


def test_typing_outlasts_other_players_moves_and_a_half_made_trade_outlasts_a_reload(table, open_phone):
    served = table(*CAN_BUILD, "roll 4 6")
    ann = open_phone(served, "Ann")
    ann.tap("Trade", "Bob", "Reading Railroad")
    ann.tab.get_by_label("Cash from Bob").press_sequentially("12")
    meanwhile(served.box, "roll 1 2", "buy")
    ann.sees("$1,440")
    ann.tab.keyboard.type("5")
    ann.tap("See the result")
    ann.tab.reload()
    ann.sees("You would then have $1,625")


def test_a_page_comes_back_by_itself_after_the_table_restarts(open_box, serve, open_phone, tmp_path):
    box = open_box(*OWES_RENT, path=tmp_path / "games.sqlite3")
    served = serve(box)
    ann, port = open_phone(served, "Ann"), served.port
    ann.catch_up()
    served.close()
    box.close()
    ann.sees("Out of touch")
    ann.box = box = open_box("resume", path=tmp_path / "games.sqlite3")
    serve(box, Address("127.0.0.1", port), switch_on=False)
    ann.tap("Pay $4")
    assert box.cash("Ann", "Bob") == (1496, 1504)


def test_a_phone_that_was_cut_off_while_away_shows_no_game_on_its_return(table, open_phone):
    served = table(CLASSIC)
    ann = open_phone(served, "Ann")
    ann.catch_up()
    ann.context.set_offline(True)
    ann.is_line("lost")
    served.box.send(Invite("Ann", None))
    ann.context.set_offline(False)
    ann.sees("This link does not work")
    assert "Ann" not in ann.tab.content()


def test_a_name_is_never_markup_and_nothing_comes_from_elsewhere(table, open_phone):
    served, name, fetched = table(CLASSIC), "<img src=x onerror=alert(1)>", []
    ann = open_phone(
        served, "Ann", before_loading=lambda tab: tab.on("request", lambda it: fetched.append(it.url))
    )
    ann.catch_up()
    served.box.send(c.Rename(1, name))
    ann.sees(name)
    assert ann.tab.locator("img[src=x]").count() == 0
    assert len(fetched) > 5
    assert [url for url in fetched if not url.startswith(served.line.address)] == []


def test_back_goes_back_within_the_wallet_and_only_then_leaves_it(table, open_phone):
    ann = open_phone(table(*CAN_BUILD), "Ann")
    ann.tap("Ledger", "Trade", "Bob", "Reading Railroad", "See the result")
    for sight in ("Cash from Bob", "Ann rolls"):
        ann.tab.evaluate("history.back()")
        ann.sees(sight)
        ann.catch_up()
    ann.tap("Trade")
    assert [key.text for key in ann.page.keys if "chosen" in key.classes] == ["Reading Railroad", "Trade"]
    ann.tap("Play")
    ann.tab.wait_for_function("!history.state")
    ann.tab.go_back()
    assert ann.tab.url == "about:blank"


# A tune is known by its number of notes, and a buzz by its number of spells.
EAR = """window.notes = 0; window.buzzes = [];
OscillatorNode.prototype.start = () => { notes += 1 };
OscillatorNode.prototype.stop = () => {};
Object.defineProperty(AudioContext.prototype, "state", { get: () => "running" });
navigator.vibrate = (pattern) => buzzes.push([pattern].flat().length)"""
QUESTION, MONEY, SILENCE = [2, [3]], [3, [1]], [0, []]


def heard(phone):
    phone.catch_up()
    return phone.tab.evaluate("[notes + (notes = 0), buzzes.splice(0)]")


@pytest.mark.parametrize(("rent", "at_the_landing"), [("remind", QUESTION), ("strict", SILENCE)])
def test_a_phone_rings_for_its_own_question_and_for_money_until_it_is_muted(
    table, open_phone, rent, at_the_landing
):
    served = table(f"{CLASSIC} rent={rent}", give("Cy", 3))
    cy = open_phone(served, "Cy", before_loading=lambda tab: tab.add_init_script(EAR))
    cy.tap("Ledger")
    steps = {"roll 1 2": at_the_landing, "claim Cy": SILENCE, "pay": MONEY, "transfer Cy bank 1": SILENCE}
    for line, sound in (steps | {"roll 4 6": QUESTION}).items():
        meanwhile(served.box, line)
        assert heard(cy) == sound, line
    cy.tap("Mute")
    cy.tab.reload()
    cy.tap("Play")
    cy.sees("Unmute")
    meanwhile(served.box, "transfer bank Cy 5")
    assert heard(cy) == SILENCE
