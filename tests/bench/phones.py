"""The real app with eight phones and a scoreboard, on loopback. The pages are in other processes.

`python -m tests.bench.phones CHECKOUT...` times only the taps, in each checkout by its own benchmark.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from companion.store.formats import FILE_NAME
from companion.table.inputs import ChangeSetting
from tests.bench.bank import write_whole_box
from tests.bench.probe import PRESSES
from tests.support.bot import Bot
from tests.support.game import Game
from tests.support.phones import BarePhone, Parsed, free_port, is_open, stalled_page
from tests.support.wires import eventually
from ui.invitations import new_invitation

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
# Rent is automatic because the box has only four claim buttons. Nobody is poor enough to go bankrupt.
NEW = f"new classic {' '.join(NAMES)} cash=300000 rent=auto"
ACTIONS = 1_000
ROUNDS = 3  # with and without phones in turn, so that a busy spell falls on both
BETWEEN_TAPS = 0.8
# Each page notes when it was last changed, and when it was last tapped.
NOTE_TIMES = """
new MutationObserver(() => { window.changedAt = Date.now(); })
  .observe(document.getElementById("page"), { subtree: true, childList: true, characterData: true });
document.addEventListener("click", () => { window.tappedAt = Date.now(); }, true);
"""
TROUBLE = """document.getElementById("said").textContent
  || (document.body.dataset.line === "lost" && "out of touch. Is the machine busy?")"""
IS_ANSWERED = f"seen => wire.seen > seen || {TROUBLE}"
BYTES_LOADED = """performance.getEntries().filter((entry) => !entry.name.includes("/live?"))
  .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""
TIME_THE_TAPS = """
import json, pathlib, sys
from tests.bench.phones import PhoneBench
from tests.support.pn532 import FakePN532
with FakePN532(pathlib.Path(sys.argv[1], "nfc")) as chip:
    bench = PhoneBench(pathlib.Path(sys.argv[1]), chip)
    print(json.dumps([bench.taps(), *bench.in_chromium()]))
"""


def p95(samples):
    return quantiles(samples, n=20)[-1]


def a_key_to_tap(page, chance):
    """One that changes the game, if this page is the one that the game waits for."""
    keys = [key for key in page.keys if key.is_urgent and not key.why_not and "do" in key.tap]
    return next((key for key in keys if "main" in key.classes), chance.choice(keys)) if keys else None


class PhoneBench:
    def __init__(self, scratch, chip):
        self.folder = scratch / "phones"
        self.folder.mkdir()
        game = Game(NEW, path=self.folder / FILE_NAME)
        bot = Bot(game, Random(1))
        while game.table.game.length < ACTIONS or game["waiting"] != "roll":
            game.play(bot.next_line())
        invitations = [new_invitation(name) for name in (*NAMES, None)]
        for wish in (*invitations, ChangeSetting("voice", False)):
            game.session.ask(wish)
        game.table.close()
        self.secrets = [invitation.secret for invitation in invitations]
        write_whole_box(self.folder, chip)

    @contextmanager
    def app(self, job, has_phones=True):
        """The app's process, and the links of its pages. It begins its job on a line of input."""
        folder = shutil.copytree(self.folder, self.folder.with_name(f"phones-{time.monotonic_ns()}"))
        port = free_port()
        command = [
            sys.executable,
            "-m",
            "tests.bench.real",
            folder,
            job,
            *([str(port)] if has_phones else []),
        ]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout.readline() == "ready\n"
                eventually(lambda: not has_phones or is_open(port))
                yield process, [f"http://127.0.0.1:{port}/at/{secret}" for secret in self.secrets]
            finally:
                process.kill()

    def presses(self, pages, keep_up=None):
        """The table's figures, with so many live pages."""
        with self.app("presses", has_phones=pages > 0) as (process, links), ExitStack() as opened:
            for link in links[:pages]:
                fetch_like_a_browser(link)
            for count in range(pages):
                opened.enter_context(BarePhone(links[count % len(links)]))
            print(file=process.stdin, flush=True)
            while keep_up and process.poll() is None:
                keep_up(links)
            return json.loads(process.stdout.read())

    def taps(self):
        """Seconds from sending a tap until the last of the nine pages has its update."""
        chance, times = Random(1), []
        with self.app("serve") as (_, links), ExitStack() as opened:
            pages = [opened.enter_context(BarePhone(link)) for link in links]
            while len(times) < PRESSES:
                time.sleep(BETWEEN_TAPS + chance.uniform(0, 0.034))
                phone, key = next((page, key) for page in pages if (key := a_key_to_tap(page.page, chance)))
                message, began = phone.message(**key.tap), time.perf_counter()
                phone.post(json.dumps(message))
                for page in pages:
                    while page.heard[-1]["seen"] == message["seen"]:
                        assert not page.hear().get("said")
                times.append(time.perf_counter() - began)
        return times

    def in_chromium(self):
        """The same from a click to the last change of a document, and each first page's bytes and seconds."""
        from tests.support.browser import PHONE, TELEVISION, Phone, chromium

        chance, times, loads = Random(1), [], []
        with self.app("serve") as (_, links), chromium() as browser:
            phones = []
            for link in links:
                phones.append(phone := Phone(browser, link, None, TELEVISION if link is links[-1] else PHONE))
                loads.append(first_load(phone))
                phone.tab.evaluate(NOTE_TIMES)
            while len(times) < PRESSES:
                pages = ((phone, Parsed(phone.tab.inner_html("#page"))) for phone in phones)
                phone, key = next(
                    (phone, key) for phone, page in pages if (key := a_key_to_tap(page, chance))
                )
                seen = phone.tab.evaluate("wire.seen")
                time.sleep(BETWEEN_TAPS)
                phone.touch(phone.tab.locator("#page button").nth(key.index))
                time.sleep(0.4)  # asking the pages now would slow them down
                phone.tab.wait_for_function(IS_ANSWERED, arg=seen, polling=50)
                assert phone.tab.evaluate("wire.seen") > seen, f"{key.text}: {phone.tab.evaluate(TROUBLE)}"
                for each in phones:
                    each.tab.wait_for_function("seen => wire.seen > seen", arg=seen)
                last = max(each.tab.evaluate("window.changedAt ?? 0") for each in phones)
                times.append((last - phone.tab.evaluate("tappedAt")) / 1000)
        return times, loads


def first_load(phone):
    phone.is_line("open")
    seconds = phone.tab.evaluate("performance.now()") / 1000
    time.sleep(2)  # for its pictures. The network is never idle, since a call is always waiting
    first_update = len(phone.tab.inner_html("#page").encode())
    return phone.tab.evaluate(BYTES_LOADED) + first_update, seconds


def fetch_like_a_browser(link):
    fetch = build_opener(ProxyHandler({})).open
    for file in set(re.findall(r'(?:src="|href="|url\()(/[^")]+)', fetch(link).read().decode())):
        fetch(link.partition("/at/")[0] + file).read()


def stall_thirty(links):
    """Twenty pages that read nothing and ten sockets that say nothing, renewed before they are dropped."""
    with ExitStack() as stalled, suppress(ConnectionError, AssertionError):  # the app may just have finished
        for count in range(20):
            stalled.enter_context(stalled_page(links[count % len(links)]))
        for _ in range(10):
            stalled.enter_context(socket.create_connection(("127.0.0.1", urlsplit(links[0]).port)))
        time.sleep(9)


def verdict(is_met):
    return "met" if is_met else "**missed**"


def measure(scratch, chip, row):
    """Prints its rows, and returns its notes."""
    bench, notes = PhoneBench(scratch, chip), []
    rounds = [(bench.presses(9), bench.presses(0)) for _ in range(ROUNDS)]
    ours, alone = ([press for each in rounds for press in each[side]["press"]] for side in (0, 1))
    row("Button edge to drawn frame with 9 pages, against none, p95", p95(ours), p95(alone), 1.1)
    row("The same, median", median(ours), median(alone), 1.1)
    crowded = bench.presses(50, stall_thirty)
    row("The same with 80 connections, 30 of them stalled, p95", p95(crowded["press"]), p95(alone))
    more = max(each[0]["peak"] - each[1]["peak"] for each in rounds)
    notes.append(f"Phones took at most {more:.1f} MiB more at the peak, against 25: {verdict(more <= 25)}.")
    return notes + notes_on(bench.taps(), *(bench.in_chromium() if shutil.which("chromium") else ()))


def notes_on(updates, documents=(), loads=()):
    notes = [
        f"From a tap to the last of 9 pages, as {what}: median {median(times) * 1000:.0f} ms, "
        f"p95 {p95(times) * 1000:.0f} ms, against 100: {verdict(p95(times) <= 0.1)}."
        for what, times in (("an update", updates), ("Chromium's document", documents))
        if times
    ]
    if loads:
        size, seconds = (max(figures) for figures in zip(*loads, strict=True))
        notes.append(
            f"The largest first page was {size / 1000:.1f} kB, against 100: {verdict(size < 100_000)}. "
            f"The slowest was live in {seconds:.1f} s."
        )
    return notes


if __name__ == "__main__":
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    for checkout in sys.argv[1:]:
        with TemporaryDirectory() as scratch:
            figures = subprocess.check_output([sys.executable, "-c", TIME_THE_TAPS, scratch], cwd=checkout)
        print(checkout, *notes_on(*json.loads(figures)), sep="\n- ", flush=True)
