"""What a seat may do now, with the reason for whatever it may not. Dialogs and bots go by this."""

from collections.abc import Iterator
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from companion.editions.model import HOTEL, Card
from companion.game import commands as c
from companion.game import questions as q
from companion.game.fouls import Foul, Why, needs_dice
from companion.game.state import State
from companion.refusal import Refusal
from companion.rules.bidding import HighBid, require_promise_kept
from companion.rules.common.cards import ways_to_play
from companion.rules.common.turns import every_roll
from companion.rules.referee import decide, knows, rules_of


class Move(Struct, frozen=True):
    """A command that has been tried. One that is refused, or lacks a roll, leaves the state as it was."""

    command: c.Command
    before: State
    after: State
    refusal: Refusal | None = None
    needs_dice: bool = False  # it would do, with the total of a roll added

    @property
    def is_allowed(self) -> bool:
        return self.refusal is None

    def gain(self, seat: int) -> int:
        return self.after.players[seat].cash - self.before.players[seat].cash


class Moves:
    """The moves of one moment. The referee tries each when it is asked for.

    [move.command for move in Moves(state).of_seat(0) if move.is_allowed]
    """

    def __init__(self, state: State, top_bid: HighBid | None = None) -> None:
        self._state = state
        self._rules = rules_of(state.edition)
        self._top_bid = top_bid

    def tried(self, command: c.Command) -> Move:
        state = self._state
        try:
            after = decide(state, command)[1]
            if self._top_bid:
                require_promise_kept(state, command, after, self._top_bid)
        except Refusal as refusal:
            if needs_dice(refusal):
                return Move(command, state, state, needs_dice=True)
            return Move(command, state, state, refusal.with_traceback(None))
        return Move(command, state, after)

    def of_seat(self, seat: int) -> Iterator[Move]:
        """All of a seat's moves but those that it must spell out itself: a real card, a bid or a deal."""
        state = self._state
        if any(claim.payee == seat for claim in state.claims):
            yield self.tried(c.ClaimRent(seat))
        own = next((each for each in q.open_questions(state) if q.asked_seat(each) == seat), None)
        if own:
            yield from self.answering(own)
        if q.payment_due(state, seat) and knows(state.edition, c.RaiseCash):
            yield self.way_out(seat)
        yield from self.out_of_jail(seat)
        for deed in state.deeds_of(seat):
            yield from self.on_deed(deed)
        for site in self.whole_colours(seat):
            yield self.building_a_row(site)
            yield from self.selling_down(site).values()

    def answering(self, question: q.Question) -> list[Move]:
        """The answers to an open question, with the usual one first."""
        state = self._state
        match question:
            case q.Charge(debt):
                return self._paying(debt.payer)
            case q.MortgageChoice(_, space):
                return [self.tried(c.Keep(space)), self.tried(c.Unmortgage(space))]
            case q.Lot():
                return [self.tried(c.Auction())]
            case q.Offer():
                return [self.tried(c.Buy()), self.tried(c.Decline())]
            case q.DrawnCard():
                return self.playing(state.face_up) if state.face_up else []
            case q.NextRoll():
                return list(map(self.tried, every_roll(self._rules.dice))) if state.options.dice else []
            case q.GameOver():
                return []
            case _:
                assert_never(question)

    def playing(self, card: Card) -> list[Move]:
        return list(map(self.tried, ways_to_play(self._state, self._rules, card)))

    def way_out(self, seat: int) -> Move:
        """For a player who is short: the app's plan or, once a debt cannot be raised, bankruptcy."""
        bankruptcy = self.tried(c.Bankrupt(seat))
        return bankruptcy if bankruptcy.is_allowed else self.tried(c.RaiseCash(seat))

    def sales(self, seat: int) -> dict[int, Move]:
        """The smallest step that raises cash from each of a seat's deeds. A mortgaged one's is refused."""
        deeds = self._state.deeds_of(seat)
        sales = {deed: self._rules.next_sale(self._state, deed) for deed in deeds}
        return {deed: self.tried(sale) for deed, sale in sales.items() if sale}

    def out_of_jail(self, seat: int) -> list[Move]:
        player = self._state.players[seat]
        is_let_out_by_any_roll = self._state.options.dice and not self._rules.jail_tries
        if not player.in_jail or is_let_out_by_any_roll:
            return []
        with_card = [self.tried(c.Bail(seat, with_card=True))] if player.jail_cards else []
        return [self.tried(c.Bail(seat)), *with_card]

    def on_deed(self, deed: int) -> list[Move]:
        """What its owner might do with one deed."""
        state = self._state
        if not knows(state.edition, c.Build):
            return []
        building = (c.Build(deed), c.Sell(deed)) if state.edition.spaces[deed].house_cost else ()
        return [self.tried(command) for command in (*building, c.Mortgage(deed), c.Unmortgage(deed))]

    def whole_colours(self, seat: int) -> list[int]:
        """The first site of each colour that a seat could build on."""
        state = self._state
        firsts = (sites[0] for sites in state.edition.members.values())
        own = (site for site in firsts if state.deeds[site].owner == seat)
        return [site for site in own if state.edition.spaces[site].house_cost and state.has_whole_group(site)]

    def building_a_row(self, site: int) -> Move:
        """One more building on every site of a colour that has room, the barest first."""
        state = self._state
        sites = sorted(state.edition.group_mates(site), key=state.level)
        with_room = [each for each in sites if state.deeds[each].buildings != HOTEL]
        row = self.tried(c.Together(tuple(map(c.Build, with_room or sites))))
        if isinstance(row.refusal, Foul) and row.refusal.why is Why.SHORT_OF_CASH:
            # The referee got part of the way along it, and has the figures for that one site.
            owner = state.owner_of(site)
            price = sum(state.edition.spaces[each].house_cost for each in with_room)
            short = Foul(Why.SHORT_OF_CASH, state, who=owner, amount=price, limit=state.players[owner].cash)
            return replace(row, refusal=short)
        return row

    def selling_down(self, site: int) -> dict[int, Move]:
        """A built colour down to each number of houses, the most first."""
        state = self._state
        levels = range(state.most_houses, -1, -1) if state.is_built_on(site) else ()
        first = state.edition.group_mates(site)[0]
        return {houses: self.tried(c.SellDown(first, houses)) for houses in levels}

    def can_build(self, seat: int) -> bool:
        state = self._state
        barest = (min(state.edition.group_mates(site), key=state.level) for site in self.whole_colours(seat))
        return any(self.tried(c.Build(site)).is_allowed for site in barest)

    def _paying(self, seat: int) -> list[Move]:
        state = self._state
        if charges := q.owed_to_everyone(state, seat):
            return [self.tried(c.Together((c.Pay(seat),) * len(charges)))]
        charge = state.charges_of(seat)[0]
        tenth, in_full = self._rules.tenth_instead(state, charge), self.tried(c.Pay(seat))
        if tenth is None:
            return [in_full]
        by_worth = self.tried(c.Pay(seat, tenth=True))
        return [by_worth, in_full] if tenth < charge.amount else [in_full, by_worth]
