"""What was typed in one place is never replaced by an older copy from another."""

import errno

import pytest
from msgspec.structs import replace

from companion.editions import matching
from companion.editions.documents import shipped_edition
from companion.editions.files import edition_text
from companion.editions.installed import InstalledEditions
from companion.refusal import Refusal
from companion.table import inputs as i
from tests.support.game import Game

NEW = "new pirate-opoly Ann Bob deal=off"


def match_the_board(game):
    """What Match my board keeps: two new prices, and a name for every deed."""
    edition = game.table.library.edition("pirate-opoly")
    spaces = [
        replace(space, name=f"Pirate {'abcdefghijklmnopqrstuvwxyzAB'[position]}{position}")
        if space.is_deed
        else space
        for position, space in enumerate(edition.spaces)
    ]
    spaces[1], spaces[2] = replace(spaces[1], price=7), replace(spaces[2], price=8)
    board = matching.matched(edition, matching.Draft(tuple(spaces)))
    game.table.library.remember(game.table.library.preferences.with_board(board))
    return board.spaces


def kept_board(game):
    return game.table.library.edition("pirate-opoly").spaces


@pytest.mark.parametrize(
    "line",
    ["confirm-board", "confirm-price 4 2", "fix 1 price=3", "add-space 3 kind=plank", "remove-space 3"],
)
def test_a_fix_in_an_old_game_leaves_the_matched_board_alone(line):
    game = Game(NEW)
    matched = match_the_board(game)
    for step in (line, "undo", "redo"):
        game.play(step)
        assert kept_board(game) == matched


def test_the_same_by_touch(open_app):
    family = open_app(NEW)
    family.tap("Menu", "Games", "New game", "Match my board", "first 6", "second 6", "Purple", "5 Bits")
    family.tap("The rest is right", "Use this board")
    assert kept_board(family)[1].price == 5
    family.tap("Back", "Back", "Back", "Keep the old one", "Menu", "Our board", "It all matches ours")
    assert not family.state.edition.is_guess
    assert kept_board(family)[1].price == 5


def test_undoing_a_fix_that_the_matched_board_took_over_leaves_it_there():
    game = Game(NEW, "fix 6 price=3")
    matched = match_the_board(game)
    game.play("undo")
    assert kept_board(game) == matched


def test_fixes_from_two_games_are_both_kept_and_undo_takes_back_only_its_own():
    game = Game(NEW, NEW, "fix 1 price=7")
    game.table.resume(1)
    game.play("fix 4 price=9")
    assert (kept_board(game)[1].price, kept_board(game)[4].price) == (7, 9)
    game.play("undo")
    assert (kept_board(game)[1].price, kept_board(game)[4].price) == (7, 2)


def test_fixes_that_would_clash_are_not_mixed():
    game = Game(NEW, NEW, "fix 1 name=Hook")
    game.table.resume(1)
    game.play("fix 2 name=Hook")
    assert [space.name for space in kept_board(game)].count("Hook") == 1


def test_a_half_walked_board_takes_in_a_fix_made_meanwhile():
    game = Game(NEW)
    game.table.library.remember(
        game.table.library.preferences.with_draft(
            "pirate-opoly", matching.Draft(game.state.edition.spaces[:2])
        )
    )
    game.play("fix 1 name=Hook")
    assert game.table.library.preferences.drafts["pirate-opoly"].spaces[1].name == "Hook"


def test_two_settings_that_are_changed_before_the_screen_catches_up_both_hold(open_app):
    family = open_app(NEW)
    family.tap("Menu", "Settings")
    taps = [family.target("Sound: Loud").action, family.target("Motion: Less").action]
    for tap in taps:
        tap()
    family.settle()
    assert (family.view.preferences.settings.volume, family.view.preferences.settings.less_motion) == (
        100,
        True,
    )


@pytest.fixture
def own_file(tmp_path):
    (tmp_path / "editions").mkdir()
    path = tmp_path / "editions/ours.toml"
    path.write_text(edition_text(replace(shipped_edition("pet-shop"), id="ours", name="Ours")), "utf-8")
    return path


def test_a_change_on_the_screen_keeps_what_was_typed_in_the_file_meanwhile(open_app, own_file, tmp_path):
    family = open_app(path=tmp_path / "db")
    family.tap("More…", "Edit ours", "Salary")
    family.digits(300)
    own_file.write_text(own_file.read_text("utf-8").replace("Candy Shop", "Sweet Shop"), "utf-8")
    family.tap("Done", "Save")
    edition = family.table.library.edition("ours")
    assert (edition.salary, edition.names[1]) == (300, "Sweet Shop")


def test_a_half_walked_board_outlives_a_change_to_its_edition(open_box, own_file, tmp_path):
    box = open_box("new ours Ann Bob", "fix 1 name=Fixed", path=tmp_path / "db")
    draft = matching.Draft(box.state.edition.spaces[:2])
    box.send(i.KeepDraft(box.state.edition.board_key, draft), i.ChangeEdition("ours", {("cash",): 9}, False))
    edition = box.table.library.edition("ours")
    assert (edition.cash, edition.names[1]) == (9, "Fixed")
    assert box.view.preferences.drafts == {edition.board_key: draft}


def test_a_copy_never_takes_the_file_of_another_edition(open_box, own_file, tmp_path):
    own_file.rename(own_file.with_name("mine.toml"))
    box = open_box(path=tmp_path / "db")
    box.send(i.ChangeEdition("classic", {("name",): "Mine"}, as_copy=True))
    assert {"ours", "mine"} <= box.view.installed.keys()


def test_a_file_that_fills_the_disk_leaves_the_old_one_and_no_part_of_itself(tmp_path, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    installed = InstalledEditions(tmp_path)
    file = installed.keep(shipped_edition("classic"))
    before = file.read_bytes()
    monkeypatch.setattr("companion.disk.flush", no_room)
    with pytest.raises(Refusal, match="No space left"):
        installed.keep(shipped_edition("classic"))
    assert {each: each.read_bytes() for each in file.parent.iterdir()} == {file: before}
