"""The rules of Monopoly, for any edition of it."""

from companion.game import commands as c
from companion.rules.common.options import COMMON_OPTIONS
from companion.rules.monopoly import (
    bankruptcy,
    building,
    buying,
    cards,
    corrections,
    help,
    jail,
    mortgages,
    movement,
    raising,
    rent,
    scoring,
    trades,
)
from companion.rules.rule_set import RuleSet

_HOUSE_RULES = (
    "pot",
    "pot_seed",
    "go_bonus",
    "jail_rent",
    "first_lap",
    "snake_eyes",
    "auctions",
    "building_limit",
    "fine_ends_turn",
)

MONOPOLY = RuleSet(
    dice=2,
    options=("quick", *COMMON_OPTIONS, *_HOUSE_RULES),
    cards=cards.CARDS,
    help=help.HELP,
    handlers={
        c.Buy: buying.buy,
        c.Decline: buying.decline,
        c.Auction: buying.auction,
        c.Bail: jail.bail,
        c.Build: building.build,
        c.Sell: building.sell,
        c.SellDown: building.sell_down,
        c.Mortgage: mortgages.mortgage,
        c.Unmortgage: mortgages.unmortgage,
        c.Keep: mortgages.keep,
        c.Trade: trades.trade,
        c.Settle: trades.settle,
        c.RaiseCash: raising.raise_cash,
        c.Bankrupt: bankruptcy.bankrupt,
        c.Resign: bankruptcy.resign,
        c.SetJail: corrections.set_jail,
        c.SetJailCards: corrections.set_jail_cards,
        c.SetBuildings: corrections.set_buildings,
        c.SetMortgaged: corrections.set_mortgaged,
    },
    hand_size=buying.hand_size,
    deal=buying.deal,
    move=movement.move,
    resolve=movement.resolve,
    lapses=lambda claim, roller: roller != claim.payer,
    after_action=lambda decision: None,
    rent_lines=rent.rent_lines,
    check_owner=corrections.check_owner,
    board_problems=movement.board_problems,
    holdings=scoring.holdings,
    can_sell=scoring.can_sell,
    after_payment=movement.move_once_fined,
    contest=building.contest,
)
