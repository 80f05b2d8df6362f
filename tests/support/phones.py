"""The phones' server beside a table, and a phone with no browser: its calls, and the keys of its page."""

import http.client
import json
import socket
from contextlib import ExitStack, closing, suppress
from html.parser import HTMLParser
from itertools import count
from queue import SimpleQueue
from threading import Thread
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from companion.table.inputs import SwitchPhones
from tests.support.game import give
from tests.support.wires import eventually
from ui.invitations import new_invitation
from ui.web.address import Address
from ui.web.limits import Limits
from ui.web.service import PhoneService

LOOPBACK = Address("127.0.0.1", 0)
# Tests tap far faster than people, on machines that may stall. Those about a limit set their own.
EASY = Limits(burst=100_000, rest=0, same_spot=0, silence=60, patience=60, call=1, look_again=0.05)
LONG_ENOUGH = 30
CLASSIC = "new classic Ann Bob Cy"
OWES_RENT = (CLASSIC, give("Bob", 3), "roll 1 2", "claim Bob")
_IDS = count(1)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Served(ExitStack):
    """A table's server, on loopback."""

    def __init__(self, box, address=LOOPBACK, switch_on=True, **limits):
        super().__init__()
        self.box = box
        link = box.app.nav.link if hasattr(box, "app") else None
        self.service = PhoneService(box.banker, address, replace(EASY, **limits), link)
        self.callback(self.service.stop)
        box.banker.watch(self.service.take)
        if switch_on:
            box.send(SwitchPhones(True))
            self.await_line()

    @property
    def line(self):
        return self.box.view.phones

    @property
    def port(self):
        return int(self.line.address.rpartition(":")[2])

    def await_line(self):
        eventually(lambda: self.line and (self.line.address or self.line.trouble))
        self.box.wait(0)

    def link(self, name=None):
        """A player's link, or with no name the scoreboard's."""
        if self.box.view.preferences.invitation_of(name) is None:
            self.box.send(new_invitation(name))
        return self.line.link(self.box.view.preferences.invitation_of(name))

    def join(self, name=None):
        return self.enter_context(BarePhone(self.link(name), self.box))


class Key(msgspec.Struct):
    index: int
    text: str
    tap: dict
    why_not: str | None
    classes: set
    is_urgent: bool  # it is in a panel that waits for this phone
    takes_a_number: bool


class Parsed(HTMLParser):
    """A page's words, keys and tags."""

    def __init__(self, html):
        super().__init__()
        self.keys, self.tags, self._words = [], set(), []
        self._key, self._is_urgent, self._in_style, self._in_form = None, False, False, False
        self.feed(html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        classes = set(attributes.get("class", "").split())
        self.tags.add(tag)
        self._in_style = tag == "style"
        self._in_form |= tag == "form"
        self._words.append(" ")
        if tag in ("section", "nav"):
            self._is_urgent = "urgent" in classes
        if tag == "button":
            tap, why_not = json.loads(attributes["data-tap"]), attributes.get("data-why")
            self._key = Key(len(self.keys), "", tap, why_not, classes, self._is_urgent, self._in_form)
            self._name = attributes.get("aria-label")

    def handle_endtag(self, tag):
        self._in_style = False
        self._in_form &= tag != "form"
        self._is_urgent = self._is_urgent and tag != "section"
        if tag == "button":
            self._key.text = self._name or " ".join(self._key.text.split())
            self.keys.append(self._key)
            self._key = None

    def handle_data(self, data):
        if not self._in_style:
            self._words.append(data)
        if self._key:
            self._key.text += data


class HungUp(Exception):
    """The table answers this page's calls no more."""


def connection_to(link):
    address = urlsplit(link)
    return http.client.HTTPConnection(address.hostname, address.port, timeout=LONG_ENOUGH)


class BarePhone(ExitStack):
    """It does what the page's script does, and whatever else a test likes."""

    def __init__(self, link, box=None):
        super().__init__()
        self.box = box
        self.link = link
        self.path = f"{urlsplit(link).path}/live?page={next(_IDS)}"
        self.heard = []
        self.html = ""
        self._updates = SimpleQueue()
        line = connection_to(link)
        line.connect()
        line.auto_open = False
        listening = Thread(target=self._keep_calling, args=(line,))
        self.callback(listening.join)
        self.callback(_cut, line.sock)  # first, since a refused listener closes the line at once
        listening.start()
        self.hear()

    def _keep_calling(self, line):
        heard = 0
        with closing(line), suppress(OSError, http.client.HTTPException):
            while True:
                line.request("GET", f"{self.path}&heard={heard}", headers={"Cookie": f"browser={id(self)}"})
                if (answer := line.getresponse()).status != 200:
                    break
                for event in filter(bytes.strip, answer):
                    self._updates.put(json.loads(event.removeprefix(b"data: ")))
                    heard += 1
        self._updates.put(None)

    def hear(self):
        update = self._updates.get(timeout=LONG_ENOUGH)
        if update is None:
            self._updates.put(None)
            raise HungUp
        update |= update.pop("page", {})
        self.heard.append(update)
        if "html" in update:
            self.html, self._parsed = update["html"], None
        return update

    def post(self, body, **headers):
        with closing(connection_to(self.link)) as line:
            line.request("POST", self.path, body, headers)
            return line.getresponse().status

    def message(self, **fields):
        return {
            "id": f"tap-{next(_IDS)}",
            "clock": self.heard[-1]["clock"],
            "seen": self.heard[-1]["seen"],
        } | fields

    def deliver(self, message):
        """Returns what the phone is told."""
        assert self.post(json.dumps(message)) == 204
        while (update := self.hear()).get("answered") != message["id"]:
            pass
        return update.get("said", "")

    def send(self, **fields):
        if self.box:
            self.box.wait(1)  # on the table's fake clock, so that it is no double tap
        return self.deliver(self.message(**fields))

    def ask(self, wish, **fields):
        self.catch_up()
        return self.send(do=type(wish).__name__, details=msgspec.to_builtins(wish), **fields)

    def catch_up(self):
        """Any answer comes with the page as it now stands."""
        self.deliver(self.message())

    @property
    def page(self):
        self.catch_up()
        self._parsed = self._parsed or Parsed(self.html)
        return self._parsed

    @property
    def text(self):
        return self.page.text

    @property
    def labels(self):
        return [key.text for key in self.page.keys]

    def key(self, start):
        keys = self.page.keys
        found = [key for key in keys if key.text == start] or [
            key for key in keys if key.text.startswith(start)
        ]
        assert len(found) == 1, f"{len(found)} keys begin {start!r}: {[key.text for key in keys]}"
        return found[0]

    def press(self, key, typed=None):
        return key.why_not or self.send(**key.tap, typed=typed)

    def tap(self, *starts, typed=None):
        for start in starts:
            said = self.press(self.key(start), typed)
        return said

    def roll(self, total):
        return self.tap(f"Die {total}" if "Die 1" in self.labels else f"{total} ")


def stalled_page(link):
    """A socket with hardly any room, which opens a live page and then reads no more."""
    address, stalled = urlsplit(link), socket.socket()
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stalled.settimeout(LONG_ENOUGH)
    stalled.connect((address.hostname, address.port))
    call = f"GET {address.path}/live?page={next(_IDS)}&heard=0 HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n"
    stalled.sendall(call.encode())
    assert stalled.recv(12) == b"HTTP/1.1 200"
    return stalled


def _cut(line):
    with suppress(OSError):  # the table has hung up already
        line.shutdown(socket.SHUT_RDWR)


def meanwhile(box, *lines):
    """Play script lines on a table whose banker is running."""
    box.banker.in_turn(lambda: box.play(*lines))
    box.settle()


def get(link, **headers):
    with closing(connection_to(link)) as line:
        line.request("GET", urlsplit(link)._replace(scheme="", netloc="").geturl(), headers=headers)
        answer = line.getresponse()
        return answer.status, answer.read().decode(errors="replace")


def is_hung_up(phone):
    """Waits for it, through no more beats than a slow machine could need."""
    try:
        for _ in range(LONG_ENOUGH):
            phone.hear()
    except HungUp:
        return True
    return False
