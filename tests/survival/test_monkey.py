"""Random touches, presses and card taps, some at once, all over the real app."""

import logging
from collections import Counter
from random import Random

import pytest

from companion.game.events import MoneyMoved
from companion.language.current import ENGLISH
from companion.table import inputs as i
from companion.table.presses import (
    ArrgghButton,
    DieKey,
    OkKey,
    PayCardTap,
    RollKey,
    SharedArrggh,
    UndoContact,
    UndoKey,
)
from companion.table.reports import Alert, Device
from companion.table.requests import Request, Script
from tests.support.app import EventLoop, Window
from tests.support.finger import Finger
from tests.support.game import Game, build, gain, give
from tests.support.soak import times
from ui.launch import keeping_a_log

SCENES = (
    (),
    ("new pirate-opoly Ann Bob Cy Di",),
    ("new pirate-opoly Ann Bob dice=off rent=strict minutes=20",),
    (
        "new pet-shop Ann Bob Cy cash=300 pot=on",
        give("Ann", 1, 3, 5, 12),
        give("Bob", 6, 8, 9),
        build(3, 6, 8, 9),
        "mortgage 5",
    ),
    ("new classic A B C D E F quick=on dice=off cash=400",),
)
CARDS = ("04a1a1a1", "04b2b2b2", "08123456", "04c3c3c3")
PRESSES = (
    *map(DieKey, range(1, 7)),
    *map(ArrgghButton, range(4)),
    *map(PayCardTap, CARDS),
    *(
        RollKey(),
        OkKey(),
        OkKey(),
        OkKey(),
        UndoKey(),
        UndoKey(True),
        UndoContact(True),
        SharedArrggh(),
    ),
)
STINT = 1000


class Monkey:
    def __init__(self, family, chance):
        self.family = family
        self.chance = chance
        self.tried = Counter()

    def poke(self):
        family, chance, roll = self.family, self.chance, self.chance.random()
        if roll < 0.2:
            family.banker.send(chance.choice(PRESSES))
        elif roll < 0.23:
            key = chance.choice((8, 13, 27, 32, *b"14asx"))
            Window.dispatch("on_key_down", key, 0, None, [])
            Window.dispatch("on_textinput", chr(key) if key >= 32 else "")
            Window.dispatch("on_key_up", key, 0)
        else:
            x, y = (
                self._aim()
                if roll > 0.28 and family.app.sheet.targets
                else (chance.random(), chance.random())
            )
            for kind, finger in zip(("begin", "end"), [Finger(x, y)] * 2, strict=True):
                EventLoop.post_dispatch_input(kind, finger)

    def _aim(self):
        """It likes keys that it has seldom tried, which takes it into every corner."""
        family = self.family
        targets = [t for t in family.app.sheet.targets if not t.why_not or self.chance.random() < 0.2]
        keys = [
            (family.screen, target.name.rstrip("0123456789$, ").partition("letter")[0]) for target in targets
        ]
        if not keys:
            return 0.5, 0.5
        alike = Counter(keys)
        weights = [1 / alike[key] / (1 + self.tried[key]) ** 0.7 for key in keys]
        (index,) = self.chance.choices(range(len(keys)), weights)
        self.tried[keys[index]] += 1
        x, y = targets[index].rect.centre
        return x / 800, 1 - y / 480


def check_books(history):
    state = history.state
    moves = [
        e for step in history.steps_that_stand() for e in step.action.events if isinstance(e, MoneyMoved)
    ]
    at_start = {seat: player.cash for seat, player in enumerate(history.start.players)}
    for seat, player in enumerate(state.players):
        assert player.cash == at_start.get(seat, 0) + gain(moves, seat)  # the bank stakes one who joins late
        assert player.cash >= 0
    assert state.pot == history.start.pot + gain(moves, "pot")
    assert state.pot >= 0
    assert min(state.stock or (0,)) >= 0


def find_the_way_home(family):
    """Back alone must lead to the table, or to set-up, and from there some key must work."""
    for _ in range(30):
        if len(family.app.nav.stack.screens) == 1:
            assert any(target.why_not is None for target in family.app.sheet.targets)
            return
        if family.screen == "Frozen":
            family.banker.ask(
                Request(Script(), f"thaw {family.clock.time}", i.ChangeSetting("frozen", False))
            )
        family.wait(4)  # long enough for a stop to go quiet
        ways = [key for key in ("Back", "Table", "I have read it", "Keep it") if key in family.keys]
        family.tap(*ways[:1], after=0)  # or a game's time could run out under the finger
    raise AssertionError(f"{family.screen} is a dead end")


@pytest.mark.parametrize("half", [0, 1])
def test_no_exception_no_dead_end_and_the_books_balance(open_app, tmp_path, caplog, half):
    screens, stints = set(), times(3, 50)
    for seed in range(half * stints, (half + 1) * stints):
        (path := tmp_path / str(seed) / "db").parent.mkdir()
        with open_app(*SCENES[seed % len(SCENES)], path=path, power_off=lambda: None) as family:
            family.send(Device("reader", "Card reader"), *map(i.Enrol, ("Ann", "Bob"), CARDS))
            monkey, chance = Monkey(family, Random(seed)), Random(-seed)
            for count in range(1, STINT + 1):
                monkey.poke()
                if count == STINT - 100:  # two screens that no run of random touches would bring up
                    family.send(i.ChangeSetting("lock", "1234"), Alert("Read me"))
                if chance.random() < 0.85:  # or else the next comes at the same moment
                    family.wait(chance.choice((0.05, 0.5, 0.8, 3.5)))
                    screens.add(family.screen)
                if count % 250 == 0 or (
                    family.screen in ("Unlock", "Frozen", "Thaw") and chance.random() < 0.1
                ):
                    family.settle()
                    family.banker.ask(Request(Script(), count, i.ChangeSetting("lock", None)))
                    family.banker.ask(Request(Script(), -count, i.ChangeSetting("language", ENGLISH)))
                    family.settle()  # it may have chosen another, and the way home goes by English keys
                    find_the_way_home(family)
                    if family.view.game:
                        check_books(family.view.game.history)
                assert not [r for r in caplog.records if r.levelno >= logging.ERROR], (
                    f"seed {seed}: {caplog.text}"
                )
            if family.view.game:
                saved = Game(path=path).table
                saved.resume(family.view.game.id)
                assert saved.state == family.state
    assert len(screens) >= times(20, 48)
    print(f"{stints * STINT:,} inputs over {len(screens)} screens: {' '.join(sorted(screens))}")


@pytest.mark.logs_a_bug
@pytest.mark.parametrize(
    "broken",
    ["ui.table.screens.mending.ledger.ledger", "ui.table.screens.mending.ledger.LedgerScreen.__init__"],
)
def test_a_bug_in_a_screen_is_logged_and_the_table_comes_back(
    open_app, monkeypatch, tmp_path, opened, broken
):
    family = open_app("new pirate-opoly Ann Bob deal=off", "roll 4")
    opened.enter_context(keeping_a_log(tmp_path))
    monkeypatch.setattr(broken, lambda *_: 1 / 0)
    family.tap("Menu", "History")
    assert "the game is safe" in family.text
    assert "ZeroDivisionError" in (tmp_path / "hornswaggler.log").read_text("utf-8")
    family.tap("Pay 2 Bits")
    assert family.owner(4) == "Ann"
