"""Where the scoreboard puts things."""

import math
from itertools import combinations

import pytest

from companion.dialogs.sight import scoreboards_sight
from companion.game.commands import End
from companion.game.history import Undo
from ui.web.pages.scoreboard import scoreboard_of

EIGHT = "new classic Ann Bob Cy Dee Eve Fay Gus Hal"


@pytest.mark.parametrize("spaces", [(0,) * 8, (5,) * 8, (9, 9, 9, 10, 10, 10, 11, 11), (24, 25) * 4])
def test_no_pawn_covers_the_question_or_hides_another(open_box, spaces):
    names = EIGHT.split()[2:]
    box = open_box(
        EIGHT, *(f"set position {name} {space}" for name, space in zip(names, spaces, strict=True))
    )
    board = scoreboard_of(scoreboards_sight(box.view.game))
    for seat, pawn in board.pawns.items():
        assert not board.middle.inset(-pawn.w / 2).holds(*pawn.centre)
        assert math.dist(pawn.centre, board.cells[spaces[seat]][0].centre) < 240  # of the ring's 1,000
    assert (
        min(math.dist(a.centre, b.centre) / min(a.w, b.w) for a, b in combinations(board.pawns.values(), 2))
        > 0.6
    )


def test_eight_names_are_whole_and_their_tie_keeps_its_chart(table, open_phone):
    names = "Maximilian Wilhelmina Christopher Alexandra Bartholomew Evangeline Josephine Sebastian"
    served = table(f"new classic {names}", "set jail Maximilian on", "transfer Maximilian Josephine 1234")
    board = open_phone(served, None, size=(960, 540))
    cut = "names => names.filter((name) => name.scrollWidth > name.clientWidth).length"
    for wishes in ((), (Undo(), End())):
        served.box.send(*wishes)
        board.catch_up()
        assert (board.tab.locator(".name").count(), board.tab.locator(".name").evaluate_all(cut)) == (8, 0)
    assert (len(served.box.state.winners), board.tab.locator(".plot").bounding_box()["height"] > 200) == (
        8,
        True,
    )
    tokens = [token.bounding_box() for token in board.tab.locator(".plot .token").all()]
    assert min(abs(one["x"] - other["x"]) / one["width"] for one, other in combinations(tokens, 2)) > 0.9


def test_those_who_are_out_are_listed_by_how_long_they_lasted(table):
    text = table("new classic Ann Bob Cy Dee", "resign Ann", "resign Dee", "resign Bob").join(None).text
    assert sorted(("Ann", "Bob", "Cy", "Dee"), key=text.rindex) == ["Cy", "Bob", "Dee", "Ann"]
