import subprocess
from random import Random
from threading import Event

import pytest

from companion.commands import Salary
from companion.controls import inputs as i
from companion.store.backups import KEPT, backups_of
from companion.store.rescue import open_store
from companion.store.store import FILE_NAME, StoreError
from tests.support.command import COMMAND, run
from tests.support.game import Game

NEW = "new pirate-opoly Ann Bob Cy deal=off"


@pytest.fixture
def path(tmp_path):
    return tmp_path / FILE_NAME


def test_a_full_disk_refuses_in_plain_words_and_play_resumes_once_there_is_room(open_app, path):
    family = open_app(NEW, path=path)
    db = family.table.store._db
    db.execute("PRAGMA max_page_count = 1")
    for _ in range(200):
        before = family.state
        family.send(i.Tap(family.view.revision, Salary(0)))
        if family.state is before:
            break
    assert "nothing has changed. The disk is full" in family.text
    assert "refusal" in family.sounds
    db.execute("PRAGMA max_page_count = 100000")
    family.roll(4)
    assert family.cash("Ann") == before.players[0].cash
    assert Game("resume", path=path).state == family.state != before


def test_a_read_only_disk_changes_nothing_whatever_is_tried(path):
    game = Game(NEW, "roll 4", path=path)
    game.table.store._db.execute("PRAGMA query_only = ON")
    for line in ("pay", "undo", NEW, "fix 1 price=9"):
        game.refuses(line, "nothing has changed. The disk is read-only")
    game.table.store._db.execute("PRAGMA query_only = OFF")
    game.play("pay", NEW)
    assert game.state.edition.spaces[1].price == 1


def test_a_stalled_commit_leaves_the_screen_alive_and_misapplies_no_press(open_app, path):
    from kivy.clock import Clock

    family, stalled, go_on = open_app(NEW, "set owner 4 Bob", path=path), Event(), Event()
    family.table.store._db.set_trace_callback(lambda sql: sql == "COMMIT" and (stalled.set(), go_on.wait()))
    family.banker.send(i.DieKey(4))
    assert stalled.wait(30)
    for press in (i.ArrgghButton(1), i.OkKey(), i.DieKey(6)):
        family.clock.time += 0.5
        family.banker.send(press)
    for key in ("Menu", "Back"):
        family.clock.time += 0.5
        family.app._tap(*family.target(key).rect.centre)
        Clock.tick_draw()
        assert family.screen == {"Menu": "Menu", "Back": "Table"}[key]
    assert family.view.game.history.length == 1  # nothing is shown before it is saved
    go_on.set()
    family.settle()
    assert (family.charges, family.cash("Ann")) == ([("Ann", "Bob", 2)], 35)
    assert family.view.game.dice_note == "6 is waiting"


def played_and_closed(path, salaries):
    Game(NEW, *["salary Ann"] * salaries, path=path).table.close()


DAMAGE = {
    "header": lambda data: b"not a database, at all" + data[22:],
    "middle": lambda data: data[:8192] + Random(1).randbytes(len(data) - 8192),
    "cut short": lambda data: data[: len(data) // 2],
    "emptied": lambda data: b"",
    "one entry": lambda data: data.replace(b'"salary"', b'"sa\xffary"'),
}


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_file_is_kept_aside_untouched_and_the_newest_backup_takes_over(path, how):
    played_and_closed(path, 5)
    Game(
        "resume", "salary Ann", path=path
    ).table.store._db.close()  # the plug is pulled before another backup
    path.write_bytes(damaged := DAMAGE[how](path.read_bytes()))
    store, told = open_store(path.parent)
    store.close()
    assert (path.parent / "damaged-1" / FILE_NAME).read_bytes() == damaged
    for words in ("damaged-1", "about 1 min before", "at action 5: Ann 45"):
        assert words in told
    assert Game("resume", path=path).cash("Ann") == 45


def test_a_damaged_backup_is_passed_over_and_with_none_the_app_still_starts(path):
    played_and_closed(path, 1)
    played_and_closed(path, 2)
    for file in (path, backups_of(path)[0]):
        file.write_bytes(b"junk" * 2000)
    assert "They are back" in open_store(path.parent)[1]
    for file in (path, *backups_of(path)):
        file.write_bytes(b"junk" * 2000)
    assert "no backup" in run("script", "--save", "--data-dir", path.parent, text=NEW)[2]


def test_backups_are_made_in_play_and_only_a_few_are_kept(path):
    game = Game(NEW, path=path)
    for _ in range(300):
        game.play("salary Ann")
        game.table.store._backups._thread.join()
    assert len(backups_of(path)) == KEPT
    assert Game("resume", path=backups_of(path)[0]).cash("Ann") == 635


def test_the_app_says_that_it_went_back(open_app):
    family = open_app(NEW, "roll 4")
    family.send(i.Alert("The saved games were damaged"))
    family.ok()
    assert ("were damaged" in family.text, family.cash("Ann")) == (True, 35)
    family.tap("I have read it")
    assert family.screen == "Table"


def test_a_newer_save_is_not_taken_for_damage(path):
    game = Game(NEW, path=path)
    game.table.store._db.execute("PRAGMA user_version = 99")
    game.table.close()
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer Hornswaggler"):
        open_store(path.parent)
    assert path.read_bytes() == before


def test_a_second_copy_cannot_write_but_can_read(path):
    here = ("--data-dir", path.parent)
    with subprocess.Popen(
        [COMMAND, "script", "--save", "--json", *here], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as first:
        first.stdin.write(f"{NEW}\n".encode())
        first.stdin.flush()
        first.stdout.readline()
        status, _, errors = run("script", "--save", *here, text="resume\nsalary Ann\n")
        assert (status, "Another Hornswaggler" in errors) == (2, True)
        assert "Ann 35" in run("games", "list", *here)[1]


def test_two_writers_that_got_past_the_lock_still_cannot_both_write(path):
    first, second = Game(NEW, path=path), Game("resume", path=path)
    first.play("salary Ann")
    second.refuses("salary Bob", "Another Hornswaggler has changed this game")
