"""Touches in a turn, dice and digits included, over whole games that bots play through the real app."""

import json
from random import Random

from companion.editions.installed import SHIPPED
from tests.support.app import Family
from tests.support.bot import Bot
from tests.support.by_touch import touch
from tests.support.game import Game

GAMES = 3


def touches_a_turn(edition):
    touches = turns = 0
    for seed in range(GAMES):
        start = f"new {edition} Ann Bob Cy Di seed={seed}"
        twin = Game(start)
        with Family(start) as family:
            family.digits = lambda number, family=family: family.tap(*str(number))
            bot = Bot(twin, Random(seed))
            while not twin.state.over:
                line = bot.next_line()
                turns += line.startswith("roll") and not twin.state.again
                twin.play(line)
                touch(family, line)
            assert family.state.players == twin.state.players
            touches += family.touches
    return touches / turns, turns


if __name__ == "__main__":
    print(json.dumps({edition: touches_a_turn(edition) for edition in SHIPPED}))
