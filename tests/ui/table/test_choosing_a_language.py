"""Choosing the language on the table, and typing in it."""

from types import SimpleNamespace

import pytest
from babel import Locale

from companion.language.current import ENGLISH, Language, language, language_codes, language_of
from companion.language.figures import local_figure
from companion.language.phrases import tr
from companion.table.inputs import ChangeSetting
from tests.support.foreign_family import ForeignFamily
from tests.support.interpreter import MADE_UP_CODE, interpreting
from tests.support.made_up_language import MADE_UP, english_in, made_up
from tests.support.tour.boxes import IN_MILLIONS
from ui.table.toolkit.primitives import Picture


def has_a_globe(family, key):
    rect = family.target(key).rect
    pictures = (part for part in family.app.sheet.parts if isinstance(part, Picture))
    return any(part.name == "globe" and rect.holds(*part.rect.centre) for part in pictures)


def test_each_language_is_two_touches_from_set_up_by_its_own_name(open_app):
    family = open_app()
    for code in (*language_codes(), ENGLISH):
        assert has_a_globe(family, language().own_name)
        family.tap(language().own_name, language_of(code).own_name)
        assert (family.screen, language().code, family.view.preferences.settings.language) == (
            "Setup",
            code,
            code,
        )
        assert tr("A new game") in family.text


def test_the_first_screen_does_not_wait_for_babels_data(open_app, monkeypatch):
    monkeypatch.setattr(Language, "locale", property(lambda _: pytest.fail("It was loaded")))
    assert has_a_globe(open_app(), "English")


def test_settings_and_the_screens_under_it_change_at_once(open_app, monkeypatch):
    family = open_app("new classic Ann Bob", "roll 1 2")
    family.tap("Menu", "Settings")
    assert has_a_globe(family, "English")
    monkeypatch.setattr("companion.table.app_wishes.nearest_language", lambda _: MADE_UP)
    family.tap("English", "English")
    names = ("Ann", "Bob", "English", family.state.edition.name, *family.state.edition.names, " and ")
    for screen in ("Settings", "Menu", "Table"):
        assert (family.screen, english_in(family.text, names)) == (screen, [])
        if screen != "Table":
            family.tap(made_up("Back"))


def test_the_lock_guards_the_language(open_app):
    family = open_app()
    family.send(ChangeSetting("lock", "1234"))
    family.tap("English", *"1234", "Unlock")
    assert family.screen == "Languages"


def test_there_is_room_for_eight(open_app, monkeypatch):
    codes = (ENGLISH, "de", "es", "fr", "it", "nl", "pl", "pt")
    monkeypatch.setattr("ui.table.screens.menu.languages.language_codes", lambda: codes)
    monkeypatch.setattr(
        "ui.table.screens.menu.languages.language_of",
        lambda code: SimpleNamespace(code=code, own_name=Locale(code).language_name.capitalize()),
    )
    family = open_app()
    family.tap("English")
    assert family.keys[1:] == [
        "English",
        "Deutsch",
        "Español",
        "Français",
        "Italiano",
        "Nederlands",
        "Polski",
        "Português",
    ]
    assert min(target.rect.h for target in family.app.sheet.targets) >= 48


def test_the_accents_of_our_languages_are_one_page_away(open_app):
    family = open_app()
    family.tap("Add a player", "123 é")
    family.write("äöüßéèêçñáíóú")
    assert "Äöüßéèêçñáíóú|" in family.text


@pytest.mark.parametrize("code", [*language_codes(), MADE_UP_CODE])
def test_an_amount_is_typed_as_it_is_shown(code):
    with interpreting(code), ForeignFamily(*IN_MILLIONS, "new big Ann Bob") as family:
        cash, edition = family.cash("Ann"), family.state.edition
        family.tap("Bank")
        for letter in edition.digits(2_500_000):
            family.tap(letter)
        assert edition.figure(2_500_000) in [getattr(part, "text", "") for part in family.app.sheet.parts]
        family.tap("Pay", "Bank")
        for letter in local_figure("1,500K"):
            family.press_key(0, letter)
        family.tap("Pay")
        assert family.cash("Ann") == cash + 4_000_000
