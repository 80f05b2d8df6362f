"""The rules of Monopoly, for any edition of it."""

from collections.abc import Mapping
from typing import ClassVar

from companion.game import commands as c
from companion.game.state import Debt, State
from companion.rules.common import jail
from companion.rules.common.options import COMMON_OPTIONS
from companion.rules.monopoly import (
    bankruptcy,
    building,
    buying,
    cards,
    mortgages,
    movement,
    raising,
    rent,
    scoring,
    trades,
)
from companion.rules.rule_set import Decision, Handler, RuleSet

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
    "tax_tenth",
)
QUICK_HAND = 2


class MonopolyRules(RuleSet):
    """Two dice, auctions, buildings, mortgages, trades, jail and bankruptcy."""

    dice = 2
    jail_tries = movement.JAIL_TRIES
    options = ("quick", *COMMON_OPTIONS, *_HOUSE_RULES)
    cards = cards.CARDS
    handlers: ClassVar[Mapping[type, Handler]] = {
        c.Buy: buying.buy,
        c.Decline: buying.decline,
        c.Auction: buying.auction,
        **jail.HANDLERS,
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
        c.SetBuildings: building.set_buildings,
        c.SetMortgaged: mortgages.set_mortgaged,
    }
    deal = staticmethod(buying.deal)
    move = staticmethod(movement.move)
    resolve = staticmethod(movement.resolve)
    space_reached = staticmethod(movement.space_reached)
    after_payment = staticmethod(jail.move_once_fined)
    rent_lines = staticmethod(rent.rent_lines)
    holdings = staticmethod(scoring.holdings)
    can_sell = staticmethod(scoring.can_sell)
    contest = staticmethod(building.contest)

    def hand_size(self, state: State) -> int:
        if not state.options.quick:
            return 0
        return min(QUICK_HAND, len(state.edition.deeds) // len(state.players))

    def lapses(self, claim: Debt, roller: int) -> bool:
        return roller != claim.payer

    def check_owner(self, state: State, space: int, owner: int | None) -> None:
        building.require_no_buildings(state, space)

    def tenth_instead(self, state: State, charge: Debt) -> int | None:
        is_first_tax = charge.cause == "tax" and charge.space == state.edition.next_of_kind("tax", 0)
        if state.options.tax_tenth and is_first_tax:
            return state.edition.tenth_of(self.worth(state, charge.payer))
        return None

    def next_sale(self, state: State, position: int) -> c.Command:
        if not state.is_built_on(position):
            return c.Mortgage(position)
        return building.smallest_sale(Decision(self, state), position)
