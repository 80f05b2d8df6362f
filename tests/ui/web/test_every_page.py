"""Walks the gallery's pages, and fails on whatever could not be read, hit or read aloud."""

import os

import pytest

from companion.language.current import language_codes, language_of, speak
from tests.support.browser import AXE, SIDEWAYS, SMALL_PHONE
from tests.support.made_up_language import MADE_UP
from tests.support.page_tour import TOURS, a_monopoly_game, every_theme, in_millions, small_pirates, walk
from tests.support.soak import times

LEAST_ON_A_PHONE = 15  # pixels of text
LEAST_ON_A_TELEVISION = 32  # of 1,080: on a 43-inch screen, its capitals are about 11 mm tall
LAYOUT_FAULTS = """([least, target]) => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("it scrolls sideways");
  const isTall = root.scrollHeight > root.clientHeight;
  if (isTall && document.querySelector(".scoreboard")) faults.push("it scrolls");
  for (const control of document.querySelectorAll("button, input:not([hidden])")) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < target - 0.1) faults.push(`small target: ${control.outerHTML}`);
    const spills = control.matches(".key") && control.scrollWidth > control.clientWidth + 1;
    if (spills) faults.push(`clipped: ${control.textContent}`);
  }
  for (const part of document.querySelectorAll("#page :not(style)")) {
    const hasWords = [...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const style = getComputedStyle(part);
    const size = parseFloat(style.fontSize); // none at all is a label for a screen reader
    if (hasWords && size && size < least) faults.push(`small text: ${part.textContent}`);
    const spills = part.scrollWidth > part.clientWidth + 1 && style.textOverflow !== "ellipsis";
    if (hasWords && part.clientWidth && spills) faults.push(`clipped: ${part.textContent}`);
  }
  for (const image of document.images) {
    if (image.complete && !image.naturalWidth) faults.push(`missing: ${image.src}`);
  }
  return faults;
}"""
# The window, and the size that the browser gives to plain text. Zoom makes the window smaller.
HARD_SIGHTS = {
    "sideways": (SIDEWAYS, 16),
    "zoomed to 200%": ((180, 320), 16),
    "text at 150%": ((360, 640), 24),
    "text at 200%": ((360, 640), 32),
}
REACH_FAULTS = """isSideways => {
  const faults = [];
  const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
  const isHit = (key) => {
    const { x, y, width, height } = key.getBoundingClientRect();
    return key.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  scrollTo(0, 0);
  const cash = document.querySelector(".own .cash");
  const sizeOf = (part) => parseFloat(getComputedStyle(part).fontSize);
  if (sizeOf(cash) < sizeOf(document.body) || !isHit(cash)) faults.push("its cash cannot be read");
  const name = document.querySelector(".own .name");
  const isCut = name.scrollWidth > name.clientWidth && name.textContent.length < 6;
  if (isCut) faults.push("its short name is cut");
  for (const heading of document.querySelectorAll("#page :is(h2, h3)")) {
    if (!heading.offsetHeight) faults.push(`hidden: ${heading.textContent}`);
  }
  const answer = document.querySelector(".panel.urgent .keys > .main");
  const isAsked = answer && /^(Pay|PlaceBid|Buy)$/.test(JSON.parse(answer.dataset.tap).do);
  if (isSideways && isAsked && !isHit(answer)) faults.push(`out of sight: ${answer.textContent}`);
  for (const key of document.querySelectorAll("button, input")) {
    key.scrollIntoView({ block: "center" });
    if (!isHit(key)) faults.push(`out of reach: ${key.textContent}`);
  }
  if (box(".bottom").height > 0.4 * innerHeight) faults.push("its tabs take the screen");
  scrollTo(0, 0);
  return faults;
}"""
AXE_FAULTS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.map(
  (fault) => `${fault.id}: ${fault.nodes.map((node) => node.html.slice(0, 120)).join(" ")}`)"""


@pytest.fixture(scope="module")
def axe():
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "The phones' pages were not checked for accessibility. Run: make lint-pages"
        )
    return AXE.read_text("utf-8")


def faults(phone, axe, is_scoreboard=False):
    tab = phone.tab
    if not is_scoreboard:
        phone.resize(SMALL_PHONE)
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(axe)
    least = LEAST_ON_A_TELEVISION if is_scoreboard else LEAST_ON_A_PHONE
    return [*tab.evaluate(LAYOUT_FAULTS, (least, 48)), *tab.evaluate(AXE_FAULTS)]


def faults_when_hard_to_see(phone):
    found = []
    for sight, (size, text) in HARD_SIGHTS.items():
        phone.resize(size, text)
        least, target = LEAST_ON_A_PHONE * text / 16, 48 * min(size[0] / 360, 1)
        layout = phone.tab.evaluate(LAYOUT_FAULTS, (least, target))
        found += [
            f"{sight}: {fault}" for fault in (*layout, *phone.tab.evaluate(REACH_FAULTS, size == SIDEWAYS))
        ]
    phone.resize(SMALL_PHONE)
    return found


def languages_for(tour):
    """A full table is tried in French, where some short words grow by more than the made-up language's do."""
    return times(["fr" if tour is every_theme else "made-up"], ["made-up", *language_codes()])


@pytest.mark.parametrize(("tour", "code"), [(tour, code) for tour in TOURS for code in languages_for(tour)])
def test_every_page_can_be_read_and_hit(browser, axe, tour, code):
    speak(MADE_UP if code == "made-up" else language_of(code))
    found = {}
    for name, phone, is_scoreboard in walk(tour, browser):
        found[name] = faults(phone, axe, is_scoreboard)
        is_a_wallet = phone.tab.locator("[data-line=open] .wallet").count()
        if is_a_wallet and tour in times((a_monopoly_game, small_pirates, in_millions), TOURS):
            found[name] += faults_when_hard_to_see(phone)
    assert len(found) > 1
    assert {name: some for name, some in found.items() if some} == {}


def test_each_fault_is_noticed(table, open_phone, axe):
    phone = open_phone(table("new classic Ann Bob"), "Ann")
    phone.catch_up()
    phone.tab.evaluate(
        """document.querySelector("#page main").insertAdjacentHTML("afterbegin",
        '<button style="width:9px"></button>' +
        '<p style="color:#ccc;font-size:9px;width:20px;white-space:pre">Too faint</p>')"""
    )
    noticed = {fault.partition(":")[0] for fault in faults(phone, axe)}
    assert noticed >= {"small target", "small text", "clipped", "button-name", "color-contrast"}
