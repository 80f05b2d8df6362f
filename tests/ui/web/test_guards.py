"""What a phone cannot see or do."""

import json
import logging
import re
import socket
from functools import partial
from typing import get_args
from urllib.parse import quote, urlsplit

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.dialogs import drafts
from companion.editions.model import Card
from companion.game import commands as c
from companion.game.events import ClaimOpened
from companion.game.history import replay
from companion.rules.without_dice import Visit
from companion.table import inputs as i
from companion.table import presses as p
from tests.companion.table.test_permissions import ANNS_OWN, CASES
from tests.support.game import LONG, give
from tests.support.phones import CLASSIC, LONG_ENOUGH, OWES_RENT, BarePhone, Parsed, get, is_hung_up
from ui.invitations import new_invitation
from ui.script.export import game_script
from ui.web.place import Place
from ui.web.render import page_for

NOT_YOURS = "That is not yours to do"


@pytest.mark.parametrize(
    "sender", ["Ann", "Bob", "Dee", None], ids=["owner", "other", "absent", "scoreboard"]
)
def test_every_wish_from_every_kind_of_page(table, sender):
    """Ann owns space 1 and has an offer open. Only her own page may act for her, and none for a grown-up."""
    served = table("new pet-shop Ann Bob", give("Ann", 1), "land Ann 3", "set turn Ann")
    box, phone = served.box, served.join(sender)
    before = box.view
    anns_own = [
        wish for wish in ANNS_OWN if not isinstance(wish, c.Roll | c.ClaimRent | i.AppRoll | c.Together)
    ]
    others = [wish for wish, _ in CASES if sender != "Ann" or wish not in anns_own]
    told = {repr(wish): phone.ask(wish) for wish in others}
    refusals = (NOT_YOURS, "Both players must agree to that")
    assert {wish: said for wish, said in told.items() if said not in refusals} == {}
    assert (box.view.revision, box.view.preferences) == (before.revision, before.preferences)
    if sender == "Ann":
        assert phone.ask(c.Mortgage(1)) == ""
        assert box.deed(1)["mortgaged"]


@pytest.mark.parametrize(
    "press", [p.DieKey(3), p.TotalKey(5), p.RollKey(), p.OkKey(), p.ForgetRoll()], ids=repr
)
def test_a_seat_cannot_roll_out_of_turn(table, press):
    served = table(CLASSIC)
    assert served.join("Bob").ask(press) == NOT_YOURS
    assert (served.box.view.game.unplayed, served.box.state.throw) == (None, None)


def test_a_seat_cannot_answer_a_trade_for_the_other_or_withdraw_a_strangers(table):
    served = table(CLASSIC, give("Bob", 3))
    ann, cy = served.join("Ann"), served.join("Cy")
    ann.ask(i.Propose(c.Trade(c.Goods(0, 1), c.Goods(1, deeds=(3,))), signed=True))
    tries = [
        ann.ask(i.Agree(1, 1)),
        ann.ask(i.Withdraw(1, 1)),
        cy.ask(i.Withdraw(1)),
        cy.ask(i.Withdraw(1, 2)),
    ]
    assert tries == [NOT_YOURS] * 4
    assert (served.box.owner(3), list(served.box.view.game.proposals)) == ("Bob", [1])


def test_a_wrong_old_or_missing_secret_shows_no_game(table):
    served = table(f"new classic {LONG} Bob")
    old, root = served.link(LONG), served.line.address
    phone = served.join(LONG)
    assert LONG in get(old)[1]
    served.box.send(new_invitation(LONG))
    assert is_hung_up(phone)
    pages = [phone.html]
    for link in (old, f"{root}/at/", f"{root}/at/{quote('é' * 20)}", served.link(LONG)[:-1]):
        with BarePhone(link) as stranger:
            assert is_hung_up(stranger)
        status, page = get(link)
        assert status == 404
        pages += [page, json.dumps(stranger.heard)]
    for page in (*pages, get(root)[1]):
        assert "This link does not work" in page
        assert not re.search(f"{LONG}|Bob|1,500|Monopoly", page)


def test_a_secret_is_in_no_page_log_or_export(table, caplog):
    caplog.set_level(logging.DEBUG)
    served = table(*OWES_RENT)
    served.box.send(i.Enrol("Ann", "04a1b2c3d4"), i.ChangeSetting("lock", "97531"))
    served.box.banker.in_turn(
        lambda: [served.box.session.ask(new_invitation(name)) for name in ("Ann", "Bob", None)]
    )
    phones = [served.join(name) for name in ("Ann", "Bob", None)]
    phones[0].tap("Pay $4", "Ledger")
    with socket.create_connection(("127.0.0.1", served.port), LONG_ENOUGH) as garbled:
        garbled.sendall(f"GET {urlsplit(served.link('Ann')).path} HTTP/9 nonsense\r\n\r\n".encode())
        assert b" 400 " in garbled.recv(1000)
    shown = [get(served.link("Bob"))[1], *(json.dumps(phone.heard) for phone in phones)]
    opening, _, entries = served.box.banker.in_turn(lambda: served.box.table.library.store.load(1))
    everything = "".join((*shown, caplog.text, *game_script(opening, entries)))
    secrets = [*served.box.view.preferences.invitations.values(), "04a1b2c3d4", "97531"]
    assert len(secrets) == 5
    assert [secret for secret in secrets if secret in everything] == []


@pytest.mark.parametrize(("rent", "is_secret"), [("strict", True), ("remind", False)])
@pytest.mark.parametrize("edition", ["classic", "pirate-opoly"])
def test_strict_rent_is_absent_from_what_is_sent(table, edition, rent, is_secret):
    """Two games differ only in whether Ann's landing opened a claim for Bob."""

    def everything_sent(has_its_claim):
        space, dice = (3, "1 2") if edition == "classic" else (4, "4")
        deal = "" if edition == "classic" else "deal=off"
        served = table(f"new {edition} Ann Bob Cy rent={rent} {deal}", give("Bob", space), f"roll {dice}")
        box, sent = served.box, []
        assert box.claims
        if not has_its_claim:
            box.banker.in_turn(lambda: without_its_claim(box))
        for name in ("Ann", "Bob", "Cy", None):
            phone = served.join(name)
            for tab in ("play", "deeds", "trade", "ledger") if name else ():
                phone.send(go={"tab": tab, "only_mine": True})
            unlike_anyway = dict.fromkeys(("clock", "seen", "revision", "answered"))
            sent += [update | unlike_anyway for update in phone.heard if "html" in update]
        return sent

    assert (everything_sent(True) == everything_sent(False)) == is_secret


def without_its_claim(box):
    """The same game, with the claim cut out of its last action."""
    history = box.table.history
    action = history.last.action
    events = tuple(event for event in action.events if not isinstance(event, ClaimOpened))
    earlier = replay(history.start, [step.action for step in history.steps_that_stand()[:-1]])
    box.table.history = earlier.add(msgspec.structs.replace(action, events=events))
    box.table.revision += 1
    box.banker._desk.pass_time(box.clock())
    assert not box.claims


def test_a_strict_owner_claims_from_the_phone_and_cannot_hammer(table):
    served = table(f"{CLASSIC} rent=strict", give("Bob", 3))
    ann, bob = served.join("Ann"), served.join("Bob")
    assert bob.tap("Rent!") and bob.tap("Rent!")
    served.box.wait(10)
    ann.tap("3 Baltic")
    assert bob.ask(c.ClaimRent(1)) == NOT_YOURS
    bob.tap("Rent!")
    assert served.box.charges == [("Ann", "Bob", 4)]


def test_names_stay_text(table):
    name = "<img src=x onerror=f()>{{7*7}}'\"&amp;"
    served = table("new classic Ann Bob", give("Ann", 1))
    served.box.send(
        c.Rename(1, name),
        c.FixSpace(1, msgspec.structs.replace(served.box.state.edition.spaces[1], name="</b><script>")),
    )
    assert served.box.state.name(1) == name
    for link in (served.link(name), served.link("Ann"), served.link()):
        page = get(link)[1]
        assert name in Parsed(page).text
        assert ("<img src=x" in page, page.count("<script")) == (False, 1)


SMALL = st.integers(0, 45)
CARDS = st.builds(
    Card,
    st.sampled_from(["goto", "pay-to", "repairs", "no-bones", "back", "nearest-utility", "nonsense"]),
    st.lists(st.integers(-2, 70), max_size=3).map(tuple),
    st.none() | st.integers(-2, 70),
    st.sampled_from([None, "red", "nonsense"]),
)


@pytest.mark.parametrize(
    "lines",
    [
        (*OWES_RENT, give("Ann", 6), "set cash Ann 1"),
        (CLASSIC, "roll 3 4"),
        (f"{CLASSIC} dice=off", "land Ann 7"),
        ("new pirate-opoly Ann Bob", "land Ann 3"),
    ],
    ids=["debt", "card", "no dice", "pirates"],
)
def test_no_place_that_a_page_sends_can_break_its_drawing(open_box, lines):
    view = open_box(*lines).view
    deeds = st.lists(SMALL, max_size=3).map(tuple)
    question, space = st.just(view.game.questions[0].id), st.none() | SMALL
    way = st.builds(c.PlayCard, st.sampled_from(["nearest-utility", "x"]), space=space)
    fields = {"card": CARDS, "way": way, "goal": space, "owner": space, "space": SMALL, "laid": deeds}
    fields |= {
        "question": question,
        "first": st.integers(1, 6),
        "wrong": space,
        "site": SMALL,
        "deck": st.none() | st.just("x"),
    }
    steps = st.one_of(
        st.builds(kind, **{name: fields[name] for name in kind.__struct_fields__ if name in fields})
        for kind in get_args(drafts.PhoneDraft)
    )
    goods = partial(st.builds, c.Goods, cash=st.integers(), deeds=deeds, jail_cards=st.integers())
    partner = st.shared(st.integers(0, 4))
    trades = st.builds(
        drafts.Trading, partner, goods(st.integers(0, 1)), st.none() | goods(partner), reviews=st.booleans()
    )
    places = st.builds(
        Place,
        st.just(view.game.id),
        st.sampled_from(["play", "play", "deeds", "trade", "ledger"]),
        steps,
        st.none() | trades,
        owner=st.none() | st.integers(0, 4),
        **dict.fromkeys(("deed", "page"), SMALL),
    )

    @settings(max_examples=150)
    @given(places)
    def draw(place):
        assert "Ledger" in page_for(view, "ann", place).html

    draw()


def test_figures_that_no_key_would_send_are_refused_and_break_nothing(table):
    """A bug would be logged, which fails any test."""
    wishes = []
    for odd in (-7, 40, 10**30):
        goods = [c.Goods(odd), c.Goods(1, odd), c.Goods(1, 0, (odd,)), c.Goods(1, 0, (3,), odd)]
        wishes += [i.Propose(c.Trade(c.Goods(0, 0, (6,)), each)) for each in goods if each.cash != 40]
        wishes += [
            c.Build(odd),
            c.SellDown(6, odd),
            c.Forgive(odd),
            c.Together((c.Build(odd),)),
            i.Agree(odd, 0),
        ]
        wishes += [p.DieKey(odd), p.TotalKey(odd), i.PlaceBid(0, -abs(odd)), i.AnswerSum(0, odd), Visit(odd)]
        wishes += [c.PlayCard("goto", space=odd), c.PlayCard("pay-to", (1,), seat=odd), c.PlayCard(str(odd))]
        wishes += [c.PlayCard("none", dice=odd), c.PlayCard("back", (odd * 2,)), c.Together(())]
    for scene in ((), ("roll 3 4",), ("roll 4 6", "land Ann 1", "decline")):
        served = table(CLASSIC, give("Ann", 6, 8, 9), give("Bob", 3), *scene)
        ann, before = served.join("Ann"), served.box.view.game
        assert [wish for wish in wishes if not ann.ask(wish)] == []
        assert served.box.view.game == before
