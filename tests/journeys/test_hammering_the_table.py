"""Whole games in which every touch is the first of a burst. They must go just as they do by script."""

from random import Random

import pytest

from companion.editions.documents import SHIPPED
from companion.table.debounce import BURST, REST
from tests.support.app import Family
from tests.support.bot import Bot
from tests.support.by_touch import touch_lines
from tests.support.game import Game, build, give
from tests.support.hammer import gaps
from tests.support.soak import times

GAMES = times(
    [("pirate-opoly", 1), ("classic", 1)], [(edition, seed) for edition in SHIPPED for seed in (1, 2)]
)


class Excited(Family):
    """They pause before a new touch on the same spot, and hardly at all before one elsewhere."""

    def __init__(self, *lines, chance=None):
        super().__init__(*lines)
        self.app.nav.debounce.longest_gap = BURST
        self.chance = chance
        self.hammered = self.target("Menu").rect

    def tap(self, *names, after=None):
        for name in names:
            rect = self.target(name).rect
            self.wait(BURST + 0.1 if self.hammered.inset(-32).holds(*rect.centre) else REST + 0.05)
            if name.isdigit():  # a second is another digit
                self.hammer(name)
            elif name.startswith(("Build on", "space")) and self.screen == "Deeds":  # or another house
                self.hammer(name, *gaps(self.chance, longest=REST - 0.01))
            else:
                self.hammer(name, *gaps(self.chance))

    def hammer(self, name, *pauses):
        self.hammered = self.target(name).rect
        for pause in (0, *pauses):
            self.wait(pause)
            self.touch_at(*self.hammered.centre)


@pytest.mark.parametrize(("edition", "seed"), GAMES)
def test_a_hammered_game_is_the_game_that_was_meant(opened, edition, seed):
    new = f"new {edition} Ann Bob Cy seed={seed} cash={10 if edition in ('pirate-opoly', 'junior') else 150}"
    meant = Game(new)
    bot, lines = Bot(meant, Random(seed)), []
    while not meant.state.over and len(lines) < times(60, 400):
        line = bot.next_line()
        if line.startswith("claim") or not meant.state.claims:  # or the roll would wait for its owner
            lines.append(line)
            meant.play(line)
    family = opened.enter_context(Excited(new, chance=Random(seed)))
    touch_lines(family, lines)
    assert len(lines) > 15
    assert (family.state.players, family.state.deeds) == (meant.state.players, meant.state.deeds)


@pytest.mark.parametrize("gap", [0.08, 0.165, 0.6, 1.0])
@pytest.mark.parametrize(
    ("edition", "key"), [("pirate-opoly", "die 2"), ("classic", "total 10"), ("classic", "Roll")]
)
def test_a_hammered_die_rolls_once(opened, edition, key, gap):
    family = opened.enter_context(Excited(f"new {edition} Ann Bob seed=1 autopay=on"))
    family.hammer(key, *[gap] * 6)
    assert (family.table.game.length, family.view.game.unplayed, family.screen != "Stop") == (1, None, True)


def test_an_owner_who_was_hammering_before_the_landing_still_claims(opened):
    family = opened.enter_context(Excited("new classic Ann Bob", give("Bob", 3)))
    family.hammer("Bob claims", 0.2)
    family.die(1, 2)
    family.hammer("Bob claims", 0.2)
    assert family.charges == [("Ann", "Bob", 4)]


def test_a_key_that_stays_takes_each_touch_that_is_no_double_tap(opened):
    family = opened.enter_context(Excited("new classic Ann Bob", give("Ann", 1, 3), build(1, 1, 3)))
    family.hammer("Ann’s deeds")
    family.wait(2)
    family.hammer("Build on all 1", 0.2, 0.3, 0.5, *[0.9] * 6)
    assert family.cash("Ann") == 1500 - 4 * 100


def test_a_hammered_done_does_not_answer_the_next_amount(opened):
    family = opened.enter_context(Excited("new classic Ann Bob", "roll 3 4", chance=Random(1)))
    if family.screen == "Table":
        family.tap("Pick the card")
    family.tap("Another card", "Repairs", "2", "5", "Done")
    assert "for each hotel" in family.text


def test_back_is_one_key_on_every_screen(opened):
    family = opened.enter_context(Excited("new classic Ann Bob", chance=Random(1)))
    family.tap("Menu", "Settings")
    family.wait(2)
    family.hammer("Back", 0.4)
    assert family.screen == "Table"
