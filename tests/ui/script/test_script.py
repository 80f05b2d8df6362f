import json
import os
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.command import COMMAND, run
from tests.support.game import Game, pirates
from tests.support.linux import needs_linux
from ui.script.manual import TABLE_LINES
from ui.script.verbs import VERBS

NEW = "new pirate-opoly Ann Bob deal=off\n"


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)


def test_a_refused_line_gives_its_number_and_the_script_goes_on():
    status, out, _ = run("script", text=f"{NEW}\n# a comment\nroll 9\nroll 4\npay\n")
    assert status == 1
    assert "Line 4 is refused: A die shows 1 to 6" in out
    assert "Ann 33 | Bob 35" in out


def test_json_has_a_line_for_each_line_and_no_state_before_a_game():
    status, out, _ = run("script", "--json", text=f"show\n{NEW}\nROLL 4 # four\n")
    answers = [json.loads(line) for line in out.splitlines()]
    assert (status, [answer["line"] for answer in answers], answers[0]["state"]) == (0, [1, 2, 4], None)
    assert answers[2]["state"]["charges"] == [{"from": "Ann", "to": "bank", "amount": 2}]


def test_a_missing_file_cannot_run(tmp_path):
    status, _, errors = run("script", tmp_path / "nothing.txt")
    assert status == 2
    assert "nothing.txt" in errors


def test_only_save_keeps_a_game_and_the_folder_may_come_before_or_after(tmp_path):
    folder = tmp_path / "games"
    run("script", "--data-dir", folder, text=NEW)
    assert not folder.exists()
    run("--data-dir", folder, "script", "--save", text=f"{NEW}roll 4\n")
    assert "Ann, buy Light Blue 1" in run("script", "--save", "--data-dir", folder, text="resume\n")[1]


def test_each_action_is_on_disk_before_it_is_answered(tmp_path):
    args = [COMMAND, "script", "--json", "--save", "--data-dir", tmp_path]
    with subprocess.Popen(args, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as child:
        for line in (NEW, "roll 4\n", "pay\n"):
            child.stdin.write(line)
            assert json.loads(child.stdout.readline())["ok"]
        child.kill()
    assert Game("resume", path=tmp_path / "hornswaggler.sqlite3").owner(4) == "Ann"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_saved_by_notepad(encoding):
    status, out, _ = run("script", text='new pirate-opoly Zoë "Mary Ann"\r\nsalary zoë\r\n'.encode(encoding))
    assert (status, "Zoë 37 | Mary Ann 35" in out) == (0, True)


def test_a_script_never_imports_kivy(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imports = run("script", text=NEW)[2]
    assert "companion.table.table" in imports
    assert "kivy" not in imports


def test_with_no_display_and_no_terminal_it_is_an_error():
    needs_linux("a computer with no display")
    status, _, errors = run()
    assert status == 2
    assert "No display" in errors


def test_with_no_display_it_banks_the_unfinished_game_in_the_terminal(tmp_path):
    needs_linux("a computer with no display")
    run("script", "--save", "--data-dir", tmp_path, text=f"{NEW}roll 4\n")
    ours, theirs = os.openpty()
    os.write(ours, b"help\npay\nquit\n")
    done = subprocess.run([COMMAND, "--data-dir", tmp_path], stdin=theirs, capture_output=True, timeout=60)
    for end in (ours, theirs):
        os.close(end)
    for words in ("No display", "hornswaggler> ", "transfer FROM TO N", "Ann 33 | Bob 35"):
        assert words in done.stdout.decode()


@pytest.mark.parametrize(
    ("line", "because"),
    [
        ("rol 4", "Did you mean roll"),
        ("roll four", "not a whole number"),
        ("roll 4 please", "not a whole number"),
        ("pay Anne", "Did you mean Ann"),
        ("salary Ann Bob", "does not belong here"),
        ("transfer Ann Bob", "Write: transfer FROM TO N"),
        ("transfer Ann Bob -3", "not a whole number"),
        ("land Ann 28", "from 0 to 27"),
        ("land Ann Booty", "Give its position: 6, 20"),
        ('land Ann "Red 1', "never closed"),
        ("set", "After set comes one of"),
        ("resume", "needs --save"),
        ("roll " + "1" * 25_001, "at most 25,000"),
    ],
)
def test_bad_lines_say_why(line, because):
    pirates().refuses(line, because)


WORDS = [*VERBS, *TABLE_LINES, "Ann", "Bob", "bank", "for", "0", "3", "99", "$5", "dice=3", "kind=booty", '"']


@settings(max_examples=300)
@given(st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=5), max_size=8))
def test_no_line_raises_and_a_refused_one_changes_nothing(lines):
    game = pirates("roll 3")
    for words in lines:
        before = game.table.history
        reply = game.session.play(" ".join(words))
        assert reply is None or reply.ok or game.table.history is before


def test_an_edition_is_exported_changed_checked_added_and_played(tmp_path):
    here = ("--data-dir", tmp_path / "data")
    run("script", "--save", *here, text="new pet-shop A B\nfix 3 name=Café\n")
    mine = tmp_path / "mine.toml"
    mine.write_text(run("editions", "export", "pet-shop", *here)[1].replace('"pet-shop"', '"mine"'), "utf-16")
    assert run("editions", "check", mine)[:2] == (
        0,
        "Littlest Pet Shop (mine) can be played: 40 spaces, 28 deeds.\n",
    )
    assert run("editions", *here, "add", mine)[0] == 0
    assert "mine.toml" in run(*here, "editions", "list")[1]
    assert "Ann, Café is for sale" in run("script", *here, text="new mine Ann Bob\nroll 1 2\n")[1]


def test_a_bad_edition_file_is_not_added(tmp_path):
    (tmp_path / "bad.toml").write_text("csah = 5")
    status, _, errors = run("editions", "add", tmp_path / "bad.toml", "--data-dir", tmp_path)
    assert (status, "Did you mean cash?" in errors, (tmp_path / "editions").exists()) == (1, True, False)


@pytest.mark.parametrize(
    ("lines", "ending"),
    [
        ("new pet-shop Ann Bob", "Ann rolls. Type: roll DIE DIE"),
        (
            "new pet-shop Ann Bob; roll 4 6; whose-roll Bob",
            "Did Ann move? Type: really-here NAME SPACE, or roll DIE DIE",
        ),
        ("new pet-shop Ann Bob dice=off", "Where did you land? Type: land NAME SPACE"),
        ("new pet-shop Ann Bob; set jail Ann on", "Type: bail NAME fine|card, or roll DIE DIE"),
        ("new pirate-opoly Ann Bob deal=off; set owner 4 Bob; roll 4", "Type: claim NAME, or roll DIE"),
        ("new pirate-opoly Ann Bob deal=off rent=strict; set owner 4 Bob; roll 4", "next. Type: roll DIE"),
    ],
)
def test_a_terminal_says_what_to_type_and_not_what_to_tap(lines, ending):
    assert Game().play(lines).endswith(ending)
