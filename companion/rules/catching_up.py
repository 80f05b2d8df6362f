"""From where the pawns really stand to what must be put right: the turn, and the money that hung on them."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from companion.editions.kinds import shapes_of
from companion.game import commands as c
from companion.game import events as e
from companion.game.fouls import Foul, Why
from companion.game.history import Step
from companion.game.questions import awaits_roll
from companion.game.state import POT, State
from companion.refusal import Refusal, is_refused, refusal_in
from companion.rules.common.missed import play_space
from companion.rules.common.reversal import parts_left
from companion.rules.common.turns import total_of
from companion.rules.likeliest import Shown, likeliest_story, moves_a_pawn
from companion.rules.referee import decide, rules_of, steps_of
from companion.rules.rule_set import Decision
from companion.rules.slips import Account, Slips, Turn, salaries_in, with_nothing_open

# Keyed rolls whose money can be taken back whatever the story, since two slips can look like one.
IN_DOUBT = 6

Stake = int | str | tuple[int, str | None]  # a deed, the pot, or what one seat holds of one colour


class Remedy(Struct, frozen=True):
    """One thing that may need doing about the money. The players have the last word."""

    command: c.Reverse | c.Salary | c.Bail | c.PlaySpace
    is_advised: bool
    step: Step | None = None  # the line that it would reverse
    place: int | None = None  # where the landing that it would play ended
    fine: int = 0  # for being sent there


class Plan(Struct, frozen=True):
    """The real board, as far as it is known, and the remedies in the order that they would be done."""

    placed: State
    corrections: tuple[c.Command, ...]
    remedies: tuple[Remedy, ...]

    def chosen(self, overruled: Collection[c.Command] = ()) -> list[Remedy]:
        return [each for each in self.remedies if each.is_advised != (each.command in overruled)]

    def command(self, overruled: Collection[c.Command] = ()) -> c.CatchUp:
        return c.CatchUp((*self.corrections, *(each.command for each in self.chosen(overruled))))


def plan_for(slips: Slips, shown: Shown) -> Plan:
    state = slips.history.state
    moved = shown.moved(state)
    story, owed = likeliest_story(slips, shown)
    wrong, unplayed = _sort_turns(slips, story, moved)
    still_asked = {turn.seat for turn in wrong if _is_open(slips, turn)}
    corrections = tuple(_corrections(state, shown, story, still_asked))
    plan = Plan(decide(state, *corrections)[1], corrections, ())
    if not moved and shown.turn in (None, state.roller):
        return plan
    reversals = [*_reversals(slips, moved, story, wrong), *_salaries(slips, shown, owed)]
    plan = replace(plan, remedies=tuple(reversals))
    try:
        after = _after(slips, plan)
    except Foul:
        plan = _clear_the_way(slips, plan)
        after = _after(slips, plan)
    plays = _plays(replace(with_nothing_open(after), ending=None), unplayed, moved)
    return replace(plan, remedies=(*plan.remedies, *plays))


def _corrections(state: State, shown: Shown, story: Account, still_asked: set[int]) -> Iterator[c.Command]:
    for seat in state.seats_in:
        player, told, place = state.players[seat], story.state.players[seat], shown.place_of(state, seat)
        was_moved = seat in shown.moved(state)
        if was_moved or seat in still_asked or (player.adrift and seat in shown.places):
            yield c.SetPosition(seat, place)
        stays_in_jail = player.in_jail and not was_moved
        in_jail = shown.in_jail.get(seat, told.in_jail and told.position == place)
        if state.edition.spaces[place].kind == "jail" and in_jail != stays_in_jail:
            yield c.SetJail(seat, in_jail)
    if shown.turn not in (None, story.state.roller):
        yield c.SetTurn(shown.turn)
    elif (story.state.roller, story.state.doubles) != (state.roller, state.doubles):
        yield c.SetTurn(story.state.roller, story.state.doubles)


def _sort_turns(slips: Slips, story: Account, moved: list[int]) -> tuple[list[Turn], list[Turn]]:
    """The keyed turns to take back, and the real ones to play.

    A turn that was keyed rightly is in both if it would have gone otherwise but for the slip, or if moving
    its pawn drops what it still has open.
    """
    state, wrong, pairs = slips.history.state, slips.since(story.age), []
    for real in story.turns:
        keyed = next(filter(real.is_like, wrong), None)
        wrong = [turn for turn in wrong if turn is not keyed]
        pairs.append((real, keyed))
    earlier = slips.turns[: -story.age or None]
    unplayed = [turn for turn in earlier if turn.seat in moved and _is_open(slips, turn)]
    unsettled = {stake for turn in wrong for stake in _changes(state, turn)}
    wrong += unplayed
    for real, keyed in pairs:
        if keyed:
            is_dropped = keyed.seat in moved and _is_open(slips, keyed)
            if not is_dropped and unsettled.isdisjoint(_hangs_on(state, keyed)):
                continue
            wrong.append(keyed)
        unplayed.append(real)
        unsettled.update(_changes(state, real))
    return wrong, unplayed


def _is_open(slips: Slips, turn: Turn) -> bool:
    """Whether a keyed turn has a question or a claim that is still to be answered."""
    state = slips.history.state
    opened = (event.debt for event in turn.events if isinstance(event, e.ClaimOpened))
    has_a_claim = any(debt is claim for debt in opened for claim in state.claims)
    return has_a_claim or (turn is slips.turns[-1] and not awaits_roll(state))


def _changes(state: State, turn: Turn) -> Iterator[Stake]:
    """What a turn changes for later landings."""
    for event in turn.events:
        match event:
            case e.DeedMoved(space, int(seat)) | e.OfferOpened(seat, space):
                yield from (space, (seat, state.edition.spaces[space].group))
            case e.ChargeOpened(debt) if debt.buys_deed and debt.space is not None:
                yield from (debt.space, (debt.payer, state.edition.spaces[debt.space].group))
            case e.ChargeOpened(debt) if debt.payee == POT:
                yield POT
    if _wins_pot(turn):
        yield POT


def _hangs_on(state: State, turn: Turn) -> Iterator[Stake]:
    """What decided the money of a turn's landing."""
    yield from turn.path[-1:]
    for event in turn.events:
        if isinstance(event, e.ClaimOpened | e.ChargeOpened) and event.debt.cause == "rent":
            assert isinstance(event.debt.payee, int) and event.debt.space is not None
            yield event.debt.payee, state.edition.spaces[event.debt.space].group
    if _wins_pot(turn):
        yield POT


def _wins_pot(turn: Turn) -> bool:
    moves = (event for event in turn.events if isinstance(event, e.MoneyMoved))
    return e.Explained("empty-pot") in turn.events or any(move.payer == POT for move in moves)


def _reversals(slips: Slips, moved: list[int], story: Account, wrong: list[Turn]) -> list[Remedy]:
    """Newest first, each payment that hung on a landing which is in doubt."""
    in_doubt = slips.since(max(IN_DOUBT, story.age))
    return [
        Remedy(c.Reverse(step.number, "rest"), turn in wrong, step)
        for step, turn in _landing_payments(slips)
        if turn in wrong or turn in in_doubt or turn.seat in moved
    ][::-1]


def _landing_payments(slips: Slips) -> Iterator[tuple[Step, Turn]]:
    """Each line that moved something because of a landing, with the turn of that landing."""
    state = slips.history.state
    for count, turn in enumerate(slips.turns, 1):
        for step in turn.steps:
            command = step.action.command
            is_from_a_landing = all(
                isinstance(each, c.Roll | c.LandingAnswer | c.Bail) and not isinstance(each, c.RaiseCash)
                for each in steps_of(command)
            )
            if is_from_a_landing and "rest" in parts_left(state, step):
                cause = next((each for each in slips.turns[count - 1 :: -1] if _led_to(each, step)), None)
                if cause:
                    yield step, cause


def _led_to(turn: Turn, step: Step) -> bool:
    """A fine goes back to the jailing, and a rent may have waited through its payer's doubles."""
    command = step.action.command
    if isinstance(command, c.Bail):
        return e.JailChanged(command.seat, True) in turn.events
    rents = [move for move in step.action.events if isinstance(move, e.MoneyMoved) and move.cause == "rent"]
    return not rents or e.PawnMoved(turn.seat, rents[0].space or 0) in turn.events


def _salaries(slips: Slips, shown: Shown, owed: Counter[int]) -> Iterator[Remedy]:
    """A salary for a lap that the app missed, or one back for a lap that was never made."""
    state = slips.history.state
    in_doubt = {step for turn in slips.since(IN_DOUBT) for step in turn.steps}
    for seat in state.seats_in:
        yield from [Remedy(c.Salary(seat), True)] * owed[seat]
        steps = (step for turn in reversed(slips.turns) for step in reversed(turn.steps))
        paid = (step for step in steps if salaries_in(step.action.events)[seat])
        for count, step in enumerate(paid):
            if count < -owed[seat] or seat in shown.moved(state) or step in in_doubt:
                yield Remedy(c.Reverse(step.number, "salary"), count < -owed[seat], step)


def _clear_the_way(slips: Slips, plan: Plan) -> Plan:
    """The plan with each later line that is in a reversal's way. A line that cannot go back is left alone."""
    steps = {step.number: step for turn in slips.turns for step in turn.steps}
    done: tuple[Remedy, ...] = ()
    for remedy in plan.remedies:
        batch = {remedy.command: remedy}
        while remedy.is_advised:
            foul = refusal_in(partial(_after, slips, replace(plan, remedies=(*done, *batch.values()))))
            if not isinstance(foul, Foul):
                break
            later = c.Reverse(foul.line, "rest")
            if foul.why is not Why.LATER_LINE_IN_THE_WAY or foul.line not in steps or later in batch:
                batch = {remedy.command: replace(remedy, is_advised=False)}
                break
            batch[later] = Remedy(later, True, steps[foul.line])
            batch = dict(sorted(batch.items(), key=lambda item: -item[1].step.number if item[1].step else 0))
        done = (*(each for each in done if each.is_advised or each.command not in batch), *batch.values())
    return replace(plan, remedies=done)


def _after(slips: Slips, plan: Plan) -> State:
    return decide(slips.history.state, plan.command(), past=slips.history)[1]


def _plays(state: State, unplayed: list[Turn], moved: list[int]) -> list[Remedy]:
    """Each real landing that calls for something, in order. Then what else a moved pawn's space could ask."""
    plays, unsettled = list[Remedy](), set[Stake]()
    for turn in unplayed:
        if (bail := _bail_in(turn)) and not is_refused(partial(decide, state, c.CatchUp((bail,)))):
            plays.append(Remedy(bail, True))
        if landing := _landing_in(state, turn):
            may_change = not unsettled.isdisjoint(_hangs_on(state, turn))
            plays += _play(state, landing, turn.path[-1], True, may_change)
        unsettled.update(_changes(state, turn))
    shapes = [shapes_of(state.edition)[space.kind] for space in state.edition.spaces]
    played = {(play.command.seat, play.place) for play in plays if isinstance(play.command, c.PlaySpace)}
    for seat in moved:
        place = state.players[seat].position
        kind = state.edition.spaces[place].kind
        sender = next((position for position, shape in enumerate(shapes) if shape.sends_to == kind), None)
        if (seat, place) not in played:
            plays += _play(state, c.PlaySpace(seat, space=sender), place, False)
    return plays


def _play(
    state: State, landing: c.PlaySpace, place: int, is_advised: bool, may_change: bool = False
) -> Iterator[Remedy]:
    """A landing's remedy, unless it would do nothing and no earlier one may change that."""
    with suppress(Refusal):
        trial = Decision(rules_of(state.edition), state)
        play_space(trial, landing)
        events = trial.events
        debts = (event.debt for event in events if isinstance(event, e.ChargeOpened))
        fine = sum(debt.amount for debt in debts if debt.cause == "fine")
        if may_change or not all(isinstance(event, e.Explained) for event in events):
            yield Remedy(landing, is_advised, place=place, fine=fine)


def _bail_in(turn: Turn) -> c.Bail | None:
    """What a prisoner had to give, before this roll could move them."""
    for event in takewhile(lambda event: not isinstance(event, e.PawnMoved), turn.events):
        if isinstance(event, e.ChargeOpened) and event.debt.cause == "bail":
            return c.Bail(turn.seat)
        if event == e.JailCardsChanged(turn.seat, -1) and turn.path:
            return c.Bail(turn.seat, with_card=True)
    return None


def _landing_in(state: State, turn: Turn) -> c.PlaySpace | None:
    """The space that a roll reached, or the last card that moved its pawn on."""
    if not turn.path:
        return None
    seat, total = turn.seat, total_of(turn.roll)
    draws = [event for event in turn.events if isinstance(event, e.CardDrawn)]
    for drawn, card in reversed(list(zip(draws, turn.cards, strict=False))):
        if moves_a_pawn(state, card.effect):
            return c.PlaySpace(seat, total, drawn.space, replace(card, dice=None))
    if turn.path[0] == state.players[seat].position:
        return c.PlaySpace(seat, total)
    return None if draws and state.options.cards == "app" else c.PlaySpace(seat, total, turn.path[0])
