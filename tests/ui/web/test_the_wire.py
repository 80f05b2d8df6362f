"""Messages that are repeated, late, malformed or too many, and connections that misbehave."""

import json
import socket
from contextlib import closing

from companion.game import commands as c
from tests.support.game import give
from tests.support.phones import (
    CLASSIC,
    LONG_ENOUGH,
    OWES_RENT,
    Parsed,
    connection_to,
    get,
    is_hung_up,
    stalled_page,
)
from tests.support.wires import eventually
from ui.web.limits import Allowance, Limits


def test_a_retry_pays_once_even_over_a_new_connection(table):
    served = table(CLASSIC, give("Ann", 6, 8, 9))
    ann = served.join("Ann")
    ann.tap("My deeds")
    build = ann.message(**ann.key("One more on each").tap)
    assert ann.deliver(build) == ann.deliver(build) == ""
    again = served.join("Ann")
    assert again.deliver(build | {"clock": again.heard[-1]["clock"]}) == ""
    assert served.box.cash("Ann") == 1350


def test_a_second_tap_on_the_same_picture_does_nothing_more(table):
    served = table(*OWES_RENT, give("Ann", 6, 8, 9))
    ann = served.join("Ann")
    for tab, start, cash in (("Play", "Pay $4", 1496), ("My deeds", "One more on each", 1346)):
        ann.tap(tab)
        served.box.wait(1)
        tap = ann.key(start).tap
        first, second = ann.message(**tap), ann.message(**tap)
        assert [ann.deliver(first), ann.deliver(second), served.box.cash("Ann")] == ["", "", cash]


def test_a_tap_that_the_network_held_back_is_void(table):
    served = table(*OWES_RENT)
    ann = served.join("Ann")
    pay = ann.message(**ann.key("Pay $4").tap)
    served.box.wait(1)
    assert "out of touch" in ann.deliver(pay | {"clock": pay["clock"] - 61})
    assert served.box.cash("Ann") == 1500


MALFORMED = [
    *("", "hello", "[]", "{}", "null", b"\xff\xfe", "[" * 2000, '{"id": 1, "clock": 0, "seen": 0}'),
    *(
        json.dumps({"id": "x", "clock": 0, "seen": 1} | fields)
        for fields in (
            {"extra": 1},
            {"do": "Pay", "details": {"seat": "Ann"}},
            {"do": "Pay", "details": {"do": "buy"}},
            {"go": {"tab": "bank"}},
            {"go": {"owner": -5}},
            {"go": {"gives": json.loads("[" * 500 + "]" * 500)}},
        )
    ),
]


def test_a_malformed_message_is_refused_and_changes_nothing(table):
    served = table(*OWES_RENT)
    ann, before = served.join("Ann"), served.box.view.revision
    for message in MALFORMED:
        ann.post(message)
        assert eventually(lambda: ann.hear().get("said")).startswith("The table cannot read that message: ")
    assert served.box.view.revision == before
    assert (ann.tap("Pay $4"), served.box.cash("Ann")) == ("", 1496)


def test_a_long_message_is_refused_at_the_limit_and_a_huge_one_is_not_read(table):
    served = table(*OWES_RENT)
    ann = served.join("Ann")
    pay = ann.message(**ann.key("Pay $4").tap)
    for claimed in (4097, 10**9):
        ann.post(json.dumps(pay).ljust(4097), **{"Content-Length": claimed})
        assert "at most 4,096 bytes" in eventually(lambda: ann.hear().get("said"))
    assert served.box.cash("Ann") == 1500
    served.box.wait(1)
    ann.post(json.dumps(pay).ljust(4096))
    assert served.box.cash("Ann") == 1496


def test_a_flood_is_refused_then_hung_up_on_and_other_phones_play_on(table):
    served = table(*OWES_RENT, give("Cy", 1), burst=6, per_second=0, refusals=3)
    cy = served.join("Cy")
    assert [cy.send() for _ in range(5)] == [""] * 5
    for _ in range(2):
        assert cy.send(do="Mortgage", details={"space": 1}).startswith("That is too fast")
    cy.post(json.dumps(cy.message(do="Mortgage", details={"space": 1})))
    assert is_hung_up(cy)
    assert get(f"{served.link('Cy')}/live?heard=0")[0] == 429
    assert (get(served.link("Cy"))[0], served.box.cash("Cy")) == (429, 1500)
    assert (served.join("Ann").tap("Pay $4"), served.box.cash("Ann")) == ("", 1496)


def test_an_allowance_comes_back_at_the_stated_rate():
    now = [0.0]
    allowance = Allowance(Limits(), lambda: now[0])
    assert sum(allowance.spend() for _ in range(100)) == 40
    now[0] += 1
    assert sum(allowance.spend() for _ in range(100)) == 10


def test_a_foreign_host_or_origin_is_refused(table):
    served = table(*OWES_RENT)
    link, ann = served.link("Ann"), served.join("Ann")
    pay = json.dumps(ann.message(**ann.key("Pay $4").tap))
    assert get(link)[0] == 200
    for headers in ({"Host": "elsewhere.test"}, {"Origin": "http://elsewhere.test"}, {"Origin": "null"}):
        for status, page in (get(link, **headers), get(f"{link}/live?heard=0", **headers)):
            assert (status, "Ann" in page) == (403, False)
        assert (ann.post(pay, **headers), served.box.cash("Ann")) == (403, 1500)


def test_the_machines_own_local_name_is_accepted_and_no_other(table, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Treasure.home")
    served = table(CLASSIC)
    statuses = [
        get(served.link("Ann"), Host=f"{name}.local:{served.port}")[0] for name in ("treasure", "other")
    ]
    assert (statuses, served.link("Ann").startswith("http://127.0.0.1:")) == ([200, 403], True)


def test_a_page_that_has_missed_an_update_must_start_again(table):
    live = f"{table(CLASSIC, beat=0.01, call=0).link('Ann')}/live?page=1&heard="
    assert get(f"{live}1")[0] == 410
    heard = get(f"{live}0")[1].count("data: ")
    statuses = [get(f"{live}{count}")[0] for count in (heard + 1, heard, heard, "x", 0)]
    assert statuses == [410, 200, 410, 410, 200]


def test_a_page_that_stops_calling_is_forgotten(table):
    served = table(CLASSIC, beat=0.1, patience=5)  # one that hangs up between two calls is waited for
    served.join("Bob")
    with served.join("Ann"):
        eventually(lambda: served.line.guests == {"ann", "bob"})
    eventually(lambda: served.line.guests == {"bob"})


def test_only_our_own_files_are_served(table):
    root = table(CLASSIC).line.address
    assert get(f"{root}/static/page.js")[0] == get(f"{root}/pictures/die%201.png")[0] == 200
    for path in ("static/..%2Fsite.py", "static/../site.py", "pictures/nothing.png", "creatures/nothing.png"):
        assert get(f"{root}/{path}")[0] == 404


def test_one_page_too_many_puts_out_the_oldest(table):
    served = table(CLASSIC, pages_per_link=2)
    first, second, third = (served.join("Ann") for _ in range(3))
    assert is_hung_up(first)
    assert "open somewhere else" in first.html
    assert "Ann rolls" in second.text == third.text


def test_connections_past_the_limit_are_turned_away(table):
    served = table(CLASSIC, connections=2)
    served.join("Ann"), served.join("Bob")
    with socket.create_connection(("127.0.0.1", served.port), LONG_ENOUGH) as third:
        assert b"at most 2 connections" in third.recv(1000)


def test_at_the_limit_an_idle_connection_makes_room_for_a_tap(table):
    served = table(*OWES_RENT, connections=2)
    ann = served.join("Ann")
    (pay,) = (key for key in Parsed(ann.html).keys if key.text == "Pay $4")
    with closing(connection_to(ann.link)) as idle:
        idle.request("GET", "/static/common.css")
        idle.getresponse().read()
        assert (ann.press(pay), served.box.cash("Ann"), idle.sock.recv(1)) == ("", 1496, b"")


def test_a_connection_that_says_nothing_is_dropped(table):
    served = table(CLASSIC, patience=0.2)
    with socket.create_connection(("127.0.0.1", served.port), LONG_ENOUGH) as silent:
        silent.sendall(b"GET /at/")
        assert silent.recv(1000) == b""


def test_the_table_plays_on_with_eighty_connections_and_some_stalled(table, opened):
    served = table("new classic Ann Bob Cy Dee Eve")
    box, names = served.box, ("Ann", "Bob", "Cy", "Dee", "Eve", None)
    for count in range(30):
        opened.enter_context(stalled_page(served.link(names[count % 6])))
    for _ in range(20):
        opened.enter_context(socket.create_connection(("127.0.0.1", served.port), LONG_ENOUGH))
    live = [served.join(names[count % 6]) for count in range(30)]
    for _ in range(20):
        box.send(c.Transfer("bank", 0, 1))
        live[0].catch_up()
    live[0].tap("10 Jail")
    assert box.where("Ann") == "Jail"
    for phone in live:
        while phone.heard[-1]["seen"] != box.view.revision:
            phone.hear()
        assert "$1,520" in phone.html
