"""Switching phones on, letting them in and cutting them off, on the touchscreen and from a script."""

import json
import os
import socket
import subprocess
import sys
import time
from urllib.request import urlopen

import ifaddr
import pytest
import zxingcpp

from companion.game import commands as c
from companion.game.opening import NewGame
from companion.refusal import Refusal
from companion.rules.opening import rematch_of
from companion.table import inputs as i
from hardware.linux.wifi import OWN_ADDRESS
from tests.support.command import COMMAND, run
from tests.support.game import give
from tests.support.linux import needs_linux
from tests.support.phones import BarePhone, is_open
from tests.support.wires import eventually
from ui.web import address
from ui.web.address import Address, network_address, read_address

CLASSIC = "new classic Ann Bob"


def scan(family):
    """What a camera would read from the table's screen."""
    (code,) = zxingcpp.read_barcodes(family.picture())
    return code.text


def await_guests(family, *guests):
    eventually(lambda: family.view.phones.guests == set(guests))
    family.settle()


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        yield other_program


@pytest.mark.parametrize("size", [(800, 480), (720, 1280)], ids=str)
def test_switch_on_tap_a_player_and_scan(open_app, serve, opened, size):
    family = open_app(CLASSIC, size=size)
    served = serve(family, switch_on=False)
    family.tap("Menu", "Settings", "Phones", "Switch phones on")
    served.await_line()
    family.tap("Invite Bob")
    bob = opened.enter_context(BarePhone(scan(family), family))
    assert bob.heard[0]["title"] == "Bob’s wallet"
    await_guests(family, "bob")
    assert "Ann\nNot connected\nBob\nConnected" in family.text
    family.tap("Cut off")
    eventually(lambda: bob.hear().get("is_last"))
    await_guests(family)
    assert zxingcpp.read_barcodes(family.picture()) == []


def test_a_code_is_two_touches_away_and_looking_at_it_cuts_nobody_off(open_app, serve):
    family = open_app(CLASSIC)
    served = serve(family)
    ann = served.join("Ann")
    await_guests(family, "ann")
    family.tap("Menu", "Settings", "Phones")
    assert scan(family) == served.link("Bob")
    family.tap("Back", "Back", "Players", "Ann", "Phone")
    old = scan(family)
    assert (old, "Ann rolls" in ann.text) == (served.link("Ann"), True)
    family.tap("New code")
    assert scan(family) == served.link("Ann") != old


def test_the_lock_covers_the_codes(open_app, serve):
    family = open_app(CLASSIC)
    served = serve(family)
    family.send(i.ChangeSetting("lock", "2468"))
    family.tap("Menu", "Players", "Ann", "Phone")
    assert family.screen == "Unlock"
    family.tap(*"2468", "Unlock")
    assert scan(family) == served.link("Ann")


def test_switching_off_closes_the_port_and_on_again_opens_one(open_app, serve):
    family = open_app(CLASSIC)
    served = serve(family)
    port = served.port
    served.join("Ann")
    family.tap("Menu", "Settings", "Phones", "Switch off")
    eventually(lambda: not is_open(port) and served.service.wake is None)
    family.tap("Switch phones on")
    eventually(lambda: served.line.address and is_open(served.port))
    assert "Ann rolls" in served.join("Ann").text


def test_with_its_port_in_use_the_table_says_so_plays_on_and_tries_again(open_app, serve, busy_port):
    family, port = open_app(CLASSIC), busy_port.getsockname()[1]
    served = serve(family, Address("127.0.0.1", port))
    assert f"Another program is using port {port}" in family.notice
    assert "No phones" in family.text
    family.roll(4, 6)
    assert family.where("Ann") == "Jail"
    busy_port.close()
    eventually(lambda: served.line.address)
    assert "Bob rolls" in served.join("Bob").text


def adapters(monkeypatch, **addresses):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)


def test_with_no_network_the_table_says_so_and_opens_the_port_when_one_comes(open_app, serve, monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4")
    family = open_app(CLASSIC)
    served = serve(family, Address("", 0))
    family.tap("Menu", "Settings", "Phones")
    assert "There is no network" in family.text
    monkeypatch.setattr(address, "network_address", lambda: "127.0.0.1")
    eventually(lambda: served.line.address)
    family.settle()
    assert scan(family) == served.link("Ann")


def test_the_home_network_is_picked_before_a_bridge(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", eth0=("fe80::1", 0, 0), wlan0="192.168.1.20")
    assert network_address() == Address("0.0.0.0").host_for_phones() == "192.168.1.20"


def test_the_boxs_own_wifi_is_picked_before_a_cable(monkeypatch):
    adapters(monkeypatch, eth0="10.42.0.7", wlan0=OWN_ADDRESS)
    assert network_address() == OWN_ADDRESS


def test_the_server_follows_a_change_of_address(open_box, serve, monkeypatch):
    monkeypatch.setattr(address, "network_address", lambda: "127.0.0.1")
    served = serve(open_box(CLASSIC), Address("", 0))
    port = served.port
    monkeypatch.setattr(address, "network_address", lambda: "127.0.0.2")
    eventually(lambda: "//127.0.0.2:" in (served.line.address or ""))
    with urlopen(served.link("Ann")) as page:
        assert "Ann" in page.read().decode()
    socket.create_server(("127.0.0.1", port)).close()  # the old port is free again


@pytest.mark.parametrize(
    "text", ["8462", "localhost", "127.0.0.1:", "127.0.0.1:70000", "http://a:1", "a b:1"]
)
def test_a_bad_address_says_how_to_write_one(text):
    with pytest.raises(Refusal, match="write HOST:PORT"):
        read_address(text)


def test_a_link_outlasts_a_new_name_a_rematch_and_a_restart(open_box, serve, tmp_path):
    box = open_box(CLASSIC, path=tmp_path / "games.sqlite3")
    served = serve(box)
    link, port = served.link("Ann"), served.port
    with BarePhone(link) as ann:
        box.send(c.Rename(0, "Annie"), c.End())
        box.send(i.StartGame(rematch_of(box.table.game)))
        assert ("Annie $1,500" in ann.text, "wins" in ann.text) == (True, False)
    served.close()
    box.close()
    box = open_box("resume", path=tmp_path / "games.sqlite3")
    serve(box, Address("127.0.0.1", port), switch_on=False).await_line()
    with BarePhone(link) as ann:
        assert "Annie $1,500" in ann.text


def test_a_phone_follows_its_player_to_another_seat_or_waits_outside(table):
    served = table(CLASSIC)
    ann = served.join("Ann")
    served.box.send(i.StartGame(NewGame("classic", ("Cy", "Bob"))))
    assert ("You are not in this game" in ann.text, "Bob" in ann.text) == (True, False)
    served.box.send(i.StartGame(NewGame("classic", ("Cy", "ann"))))
    assert ann.text.startswith("ann $1,500")


def an_offer_for_bob(open_app, serve):
    family = open_app(CLASSIC, give("Ann", 5), give("Bob", 3))
    ann = serve(family).join("Ann")
    await_guests(family, "ann")
    ann.tap("Trade", "Bob", "Reading", "Baltic", "See the result", "Send to Bob")
    family.settle()
    assert "Ann has an offer for Bob" in family.text
    family.tap("Bob’s deeds", "Back", "Bob’s deeds")
    return family, ann


def test_an_offer_from_a_phone_is_accepted_on_the_table(open_app, serve):
    family, _ = an_offer_for_bob(open_app, serve)
    family.tap("Accept")
    assert (family.owner(5), family.owner(3), family.screen) == ("Bob", "Ann", "Table")


def test_an_offer_from_a_phone_is_declined_on_the_table(open_app, serve):
    family, ann = an_offer_for_bob(open_app, serve)
    family.tap("No, thanks")
    assert ("Bob said no" in ann.text, family.owner(5)) == (True, "Ann")


def test_an_offer_from_a_phone_is_countered_on_the_table(open_app, serve):
    family, ann = an_offer_for_bob(open_app, serve)
    family.tap("Counter", "Ann gives", "Cash", "3", "0")
    family.tap(family.keys[-1], "See the result", "Bob agrees", "Back", "Back")
    assert "Bob gets Reading Railroad and $30" in ann.text
    ann.tap("Accept")
    assert (family.owner(5), family.cash("Bob")) == ("Bob", 1530)


def test_a_script_serves_phones_while_it_reads_lines(tmp_path):
    command = [COMMAND, "script", "--json", "--phones", "127.0.0.1:0", "--data-dir", tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as script:

        def say(line):
            print(line, file=script.stdin, flush=True)
            return json.loads(script.stdout.readline())

        scoreboard = say("invite scoreboard")["link"]
        with BarePhone(scoreboard) as board:
            assert "no game yet" in board.html
            say("new classic Ann scoreboard")
            assert "Ann rolls" in board.text
        old, link = say("invite Ann")["link"], say("invite ann")["link"]
        assert say('invite "scoreboard"')["text"].startswith("For scoreboard: http://127.0.0.1:")
        assert "Zed" in say("invite Zed")["reason"]
        with BarePhone(old) as stale, BarePhone(link) as ann:
            assert stale.heard[0]["is_last"]
            assert "link" not in say("roll 1 2")
            while "Buy for $60" in ann.labels:  # on a real clock, a new question rests for a moment
                ann.tap("Buy for $60")
                time.sleep(0.3)
        assert say("show")["state"]["deeds"]["3"]["owner"] == "Ann"
    assert script.returncode == 1  # for Zed


def test_a_script_whose_port_is_in_use_says_so_and_plays_on(busy_port):
    port = busy_port.getsockname()[1]
    status, out, err = run("script", "--phones", f"127.0.0.1:{port}", text=f"{CLASSIC}\ninvite Ann\nroll 4 6")
    assert f"Another program is using port {port}" in err
    assert "Line 2 is refused: Another program" in out
    assert (status, "Ann rolled 4 + 6" in out) == (1, True)


def test_invite_needs_the_flag(open_box):
    open_box(CLASSIC).refuses("invite Ann", "needs --phones")


# The real start. Once the table is up, it says what has been loaded and what is listening.
LAUNCH = """
import json, os, socket, stat, sys
import ui.cli
from ui.table import routes

def is_listening(descriptor):
    try:
        if stat.S_ISSOCK(os.fstat(descriptor).st_mode):
            copy = socket.socket(fileno=os.dup(descriptor))
            return copy.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN)
    except OSError:
        return False

def look(_):
    from kivy.app import App

    view = App.get_running_app().nav.view
    if "--phones" in sys.argv and not (view.phones and view.phones.address):
        return
    loaded = sorted({"aiohttp", "jinja2", "segno", "ifaddr", "jeepney"} & set(sys.modules))
    ports = sum(1 for descriptor in range(256) if is_listening(descriptor))
    print(json.dumps([loaded, ports, view.preferences.settings.phones]))
    sys.exit()

def load_and_look(load_all=routes.load_all):
    from kivy.clock import Clock

    load_all()
    Clock.schedule_interval(look, 0.2)

routes.load_all = load_and_look
ui.cli.main(sys.argv[1:])
"""


@pytest.mark.parametrize(
    ("flags", "loaded", "ports"), [((), [], 0), (("--phones", "127.0.0.1:0"), ["aiohttp", "jinja2"], 1)]
)
def test_only_with_phones_on_is_a_port_open_or_a_library_loaded(tmp_path, flags, loaded, ports):
    needs_linux("a window with no screen")
    command = [
        sys.executable,
        "-c",
        LAUNCH,
        "--data-dir",
        tmp_path,
        "--pins",
        "none",
        "--oled",
        "none",
        *flags,
    ]
    drivers = {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy"}
    done = subprocess.run(command, capture_output=True, env=os.environ | drivers, timeout=120, check=True)
    assert json.loads(done.stdout) == [loaded, ports, False]
