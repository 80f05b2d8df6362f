"""The rules of Pirate-opoly."""

from companion.game.commands import Resign
from companion.rules.common.options import COMMON_OPTIONS
from companion.rules.pirate import ending, help, plank, skulls, spaces
from companion.rules.rule_set import RuleSet

PIRATE = RuleSet(
    dice=1,
    options=(*COMMON_OPTIONS, "takeover"),
    cards=plank.CARDS,
    help=help.HELP,
    handlers={Resign: ending.resign},
    hand_size=skulls.hand_size,
    deal=skulls.deal,
    move=spaces.move,
    resolve=spaces.resolve,
    lapses=lambda claim, roller: True,
    after_action=ending.end_if_anyone_is_broke,
    rent_lines=spaces.rent_lines,
    markers_left=skulls.skulls_left,
    check_owner=skulls.check_owner,
    board_problems=spaces.board_problems,
)
