"""What a family who chose another language reads and hears."""

import json
import re
import string
from random import Random

import pytest
from msgspec.structs import replace

from companion.editions.documents import shipped_edition
from companion.language.current import language_codes, language_of, languages_in, nearest_language, speak
from companion.language.figures import listed
from companion.language.phrases import tr
from companion.store.preferences import Preferences
from companion.table.inputs import ChangeSetting
from companion.views.awards import Award
from companion.words.awards import trophy_of
from companion.words.ledger import ledger
from companion.words.speech.announcements import announcement
from companion.words.speech.awards import spoken_awards
from companion.words.speech.wording import clauses_of
from companion.words.wording import nouns_of, standings_text
from tests.support.bot import Bot
from tests.support.command import run
from tests.support.game import Game
from tests.support.made_up_language import MADE_UP, english_in

OTHERS = language_codes()[1:]
GAMES = (
    "new pirate-opoly Ann Bob Cy seed=3 cards=app",
    "new junior Ann Bob Cy seed=3 cards=app",
    "new pet-shop Ann Bob Cy seed=3 quick=on cash=700 cards=app",
)


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "es_MX.UTF-8"}, "es"),
        ({"LANGUAGE": "br:fr", "LANG": "de_DE"}, "fr"),
        ({"LANG": "fr_BE@euro"}, "fr"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "../../etc"}, "en"),
        ({}, "en"),
    ],
)
def test_it_starts_in_the_systems_language(environment, code):
    assert nearest_language(languages_in(environment)).code == code


@pytest.mark.parametrize(
    ("code", "amount", "rough", "names"),
    [
        ("en", "$1,500", "$2.5M", "Ann, Bob and Cy"),
        ("de", "1.500\u00a0$", "2,5M\u00a0$", "Ann, Bob und Cy"),
        ("fr", "1\u202f500\u00a0$", "2,5M\u00a0$", "Ann, Bob et Cy"),
        ("es", "1.500\u00a0$", "2,5M\u00a0$", "Ann, Bob y Cy"),
    ],
)
def test_amounts_and_lists_are_written_its_way_and_can_be_typed_back(code, amount, rough, names):
    speak(language_of(code))
    classic = shipped_edition("classic")
    assert (classic.money(1500), classic.rough_figure(2_500_000), listed(["Ann", "Bob", "Cy"])) == (
        amount,
        rough,
        names,
    )
    assert classic.currency.amount(amount) == 1500


def test_our_noun_has_a_sentence_of_its_own_and_a_familys_stays_as_it_was_entered():
    speak(language_of("de"))
    pirates = shipped_edition("pirate-opoly")
    theirs = replace(pirates, words=replace(pirates.words, pawn="{Wombat}"))
    ours, own = (
        tr("Put {name}’s {pawn} on {space}", name="Ann", space="X", **nouns_of(each))
        for each in (pirates, theirs)
    )
    assert "Papagei" in ours
    assert "{Wombat}" in own
    assert "Put" not in own


def test_the_names_on_a_board_stay_and_our_own_are_translated():
    game = Game("new pet-shop Ann Bob", 'fix 6 name="Red"')
    speak(language_of("de"))
    edition = game.state.edition
    assert [edition.shown_names[at] for at in (1, 3, 6, 10)] == ["Candy Shop", "Braun 2", "Red", "Gefängnis"]
    assert edition.names[3] == "Brown 2"


def stored(game):
    return game.table.library.store.load(game.table.game_id), game.table.library.preferences


@pytest.mark.parametrize("new", GAMES)
def test_a_whole_game_is_stored_alike_in_any_language_and_told_in_that_of_today(new):
    english = Game(new)
    Bot(english, Random(1)).finish()
    speak(MADE_UP)
    game = Game(new)
    Bot(game, Random(1)).finish()
    assert stored(game) == stored(english)
    names = ["Ann", "Bob", "Cy", " and ", " or "]  # it has Babel's English lists
    names += [space.name for space in game.state.edition.spaces if space.name]
    assert [word for line in ledger(english.table.game) for word in english_in(line.text, names)] == []


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("new", GAMES)
def test_the_voice_has_no_digit_sign_or_blank_and_jurgen_keeps_his_umlaut(code, new):
    speak(language_of(code))
    game, clauses = Game(new.replace("Ann", "Jürgen")), []
    bot = Bot(game, Random(1))
    while not game.state.over and game.table.game.length < 150:
        game.play(bot.next_line())
        clauses += clauses_of(announcement(game.table.game, Preferences()))
    assert [clause for clause in clauses if re.search(r"[0-9$£€{}/|\u00ad]|^\W*$", clause)] == []
    assert any("Jürgen" in clause for clause in clauses)


@pytest.mark.parametrize(
    ("code", "feat", "written", "said"),
    [
        ("es", "visits", "21 rentas", "Veintiuna rentas"),
        ("es", "jail", "21 viajes", "Veintiún viajes"),
        ("fr", "cards", "21 cartes", "Vingt-et-une cartes"),
    ],
)
def test_an_awards_count_is_written_in_figures_and_said_in_its_gender(code, feat, written, said, monkeypatch):
    game = Game("new classic Ann Bob", "end")
    award = Award(seat=0, feat=feat, count=21, is_the_most=False, is_shared=False)
    monkeypatch.setattr("companion.words.speech.awards.awards_of", lambda _: [award])
    speak(language_of(code))
    assert trophy_of(game.state.edition, "Ann", award).reason.startswith(written)
    assert clauses_of(spoken_awards(game.table.game, Preferences()))[-1].startswith(said)


def test_the_list_of_games_is_in_the_language_of_today():
    game = Game("new classic Ann Bob")
    speak(language_of("de"))
    assert standings_text(game.table.library.store.games()[0].progress).startswith("Ann 1.500\u00a0$ · Bob")


def test_a_script_is_in_english_unless_it_asks(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    lines = 'new pirate-opoly Ann Bob deal=off\nland Ann "Red 1"\n'
    plain, asked = (
        json.loads(run("script", "--json", *flags, text=lines)[1].splitlines()[-1])
        for flags in ((), ("--language", "de"))
    )
    assert "Red 1" in plain["text"]
    assert "Rot 1" in asked["text"]


@pytest.mark.parametrize(
    ("code", "top_row", "name"),
    [("de", "qwertzuiopü", "Jürgen"), ("fr", "azertyuiop", "Zoé"), ("es", "qwertyuiop", "Iñigo")],
)
def test_a_name_is_typed_on_the_first_page_of_that_languages_keyboard(open_app, code, top_row, name):
    family = open_app()
    family.send(ChangeSetting("language", code))
    family.tap("Add a player")
    letters = "".join(key.removeprefix("letter ") for key in family.keys if key.startswith("letter "))
    assert letters.startswith(top_row)
    assert set(letters) >= set(string.ascii_lowercase + "’-")
    family.tap(*(f"letter {letter}" for letter in name.lower()))
    assert f"{name}|" in family.text
