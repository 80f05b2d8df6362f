"""The pages are in the table's language, and follow it when it changes."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from companion.editions.documents import shipped_edition
from companion.language.current import ENGLISH, Language, language_of, speak
from companion.language.phrases import tr
from companion.text.amounts import typed_number
from tests.support.browser import Phone
from tests.support.game import Game
from tests.support.made_up_language import english_in, made_up_as
from tests.support.page_reader import Words
from tests.support.page_tour import IN_MILLIONS, NEVER_TRANSLATED, TOURS, read_through
from tests.support.phones import CLASSIC, OWES_RENT, Parsed, get
from tests.support.wires import eventually
from ui.copying import Copying

GERMAN_FIGURES = made_up_as("de")


def change_to(box, spoken):
    box.banker.in_turn(lambda: speak(spoken))
    box.settle()


def english_among(texts):
    return [text for text in texts if english_in(text, NEVER_TRANSLATED)]


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_no_page_has_a_word_that_missed_the_catalogue(tour):
    speak(made_up_as("ru"))  # whose lists have no Latin letters either
    pages = dict(read_through(tour))
    assert len(pages) > 1 and all(pages.values())
    assert english_among(text for words in pages.values() for text in words) == []


def test_open_pages_change_language_by_themselves(table):
    served = table(*OWES_RENT)
    pages = [served.join(name) for name in ("Ann", "Not playing", None)]
    before = [page.html for page in pages]
    change_to(served.box, GERMAN_FIGURES)
    for page in pages:
        update = eventually(lambda page=page: (heard := page.hear()).get("language") == "de" and heard)
        assert english_among([update["title"], *Words(page.html).texts]) == []
        assert '<html lang="de">' in get(page.link)[1]
    assert "1.500\xa0$" in pages[0].html
    pages[0].tap(tr("phone’s tab|Ledger"))
    change_to(served.box, language_of(ENGLISH))
    pages[0].tap("Play")
    assert [page.text for page in pages] == [Parsed(html).text for html in before]


def test_in_a_browser_the_fixed_parts_change_too(table, open_phone, browser, opened):
    served = table(CLASSIC, "roll 1 2", "decline")
    link = served.service.link
    link.open(Copying(served.box.banker, served.box.state.edition, lambda: None))
    copies = opened.enter_context(Phone(browser, eventually(lambda: link.address), served.box))
    ann = open_phone(served, "Ann")
    ann.catch_up()
    ann.tap("Trade", "Bob")
    change_to(served.box, GERMAN_FIGURES)
    for phone in (ann, copies):
        expect(phone.tab.locator("html")).to_have_attribute("lang", "de")
        phone.tab.wait_for_load_state()
        assert english_among(Words(re.sub("<noscript>.*", "", phone.tab.content())).texts) == []
    ann.sees(tr("See the result"))


def test_a_translation_is_text_and_never_markup(table):
    class Marked(Language):
        def look_up(self, context, one, many="", count=1):
            return f"<u>\"'{one}"

    speak(Marked(ENGLISH, None))
    served = table(*OWES_RENT)
    for link in (served.link("Ann"), served.link(None), f"{served.line.address}/at/stranger"):
        document = get(link)[1]
        assert "<u>" not in document
        assert "<u>\"'Out of touch" in unescape(document)


def test_amounts_are_typed_as_the_page_writes_them(table):
    speak(GERMAN_FIGURES)
    served = table(*IN_MILLIONS, "new big Ann Bob", "land Ann 5", "decline")
    ann = served.join("Ann")
    assert 'placeholder="500K oder 2,5M"' in ann.html
    assert ann.press(next(key for key in ann.page.keys if key.takes_a_number), "2,130M") == ""
    assert served.box.view.game.high_bid.price == 2_130_000


@pytest.mark.parametrize("code", ["en", "de", "fr", "es"])
def test_any_amount_that_is_written_can_be_typed_back(code):
    speak(made_up_as(code))
    for edition in (shipped_edition("classic"), Game(*IN_MILLIONS, "new big Ann Bob").state.edition):
        for amount in (5, 1_500, 500_000, 1_234_567, 2_125_000, 2_500_000, 999_999_999):
            assert typed_number(edition.digits(amount)) == typed_number(edition.figure(amount)) == amount
