"""Debian's Chromium, with a window the size of a phone."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.phones import LONG_ENOUGH, Parsed

AXE = Path(__file__).parents[1] / "ui/web/node_modules/axe-core/axe.min.js"
PHONE, SMALL_PHONE, SIDEWAYS, TELEVISION = (390, 780), (320, 568), (568, 320), (1920, 1080)
# So that a test can wait for the page, and not for a while.
_LISTEN_IN = """
window.wire = { sent: [], answered: [], seen: null };
window.EventSource = class extends EventSource {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      const update = JSON.parse(data);
      wire.seen = update.seen;
      if (update.answered) wire.answered.push(update.answered);
    });
  }
};
const post = fetch;
window.fetch = (address, how) => {
  if (address.includes("/live?")) wire.sent.push(JSON.parse(how.body));
  return post(address, how);
};
"""
_BRING_INTO_SIGHT = """key => {
  key.scrollIntoView({ block: "center" });
  const { x, y, width, height } = key.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_IS_UP_TO_DATE = """revision => document.body.dataset.line === "open" && wire.seen >= revision
    && (!wire.sent.length || wire.answered.includes(wire.sent.at(-1).id))"""

expect.set_options(timeout=LONG_ENOUGH * 1000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        try:
            yield browser
        finally:
            browser.close()


class Phone:
    """One browser window, with storage of its own."""

    def __init__(self, browser, link, box, size=PHONE, before_loading=None, is_resized=False):
        self.box = box
        self.is_offline = False
        self.errors = []
        self._text, self._settings = 16, None
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=size[0] < 800 and not is_resized,  # a phone's window would be left zoomed in
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(LONG_ENOUGH * 1000)
        self.context.add_init_script(_LISTEN_IN)
        self.tab = self.context.new_page()
        self.tab.on("pageerror", lambda error: self.errors.append(str(error)))
        self.tab.on("console", self._note_policy_breach)
        if before_loading:
            before_loading(self.tab)
        self.tab.goto(link)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert self.errors == []

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def catch_up(self):
        self.tab.wait_for_function(_IS_UP_TO_DATE, arg=self.box.view.revision, polling=10)

    @property
    def page(self):
        self.catch_up()
        return Parsed(self.tab.inner_html("#page"))

    @property
    def sent(self):
        return self.tab.evaluate("wire.sent")

    def sees(self, text):
        expect(self.tab.locator("body")).to_contain_text(text, use_inner_text=True)

    def is_line(self, state):
        expect(self.tab.locator("body")).to_have_attribute("data-line", state)

    def touch(self, key):
        """A finger on the middle of a key, once that is in sight."""
        self.tab.touchscreen.tap(*key.evaluate(_BRING_INTO_SIGHT))

    def tap(self, *names):
        """A key by any part of its name. Of several, the last."""
        for name in names:
            self.box.wait(1)
            self.catch_up()
            self.touch(self.tab.get_by_role("button", name=name).last)
            self.catch_up()

    def pick(self, name):
        """A key of a link's page, which has no updates to wait for."""
        self.touch(self.tab.get_by_role("button", name=name))

    def go_offline(self):
        self.context.set_offline(True)
        self.is_offline = True
        expect(self.tab.locator("#lost")).to_be_visible()

    def press(self, key, typed=None):
        self.box.wait(1)
        if typed is not None:
            self.tab.locator(".urgent input").fill(typed)
        self.touch(self.tab.locator("#page button").nth(key.index))
        self.catch_up()

    def type(self, label, text):
        self.tab.get_by_label(label).fill(text)

    def resize(self, size, text=16):
        """`text` is the browser's own setting for the size of its letters."""
        if text != self._text:
            self._settings = self._settings or self.context.new_cdp_session(self.tab)
            self._settings.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            self._text = text
        self.tab.set_viewport_size({"width": size[0], "height": size[1]})
