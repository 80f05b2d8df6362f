"""What may really have happened, if one of the last few rolls was missed, repeated or mis-keyed.

Each story is the keyed rolls with one slip put right, played by the referee on pawns alone.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from companion.game import commands as c
from companion.game import events as e
from companion.game.history import History, Step
from companion.game.state import FACES, State
from companion.refusal import Refusal
from companion.rules.actions import SETTLES_THE_ROLL
from companion.rules.common.cards import is_a_turn
from companion.rules.common.turns import every_roll, total_of
from companion.rules.referee import decide, rules_of, steps_of
from companion.text.amounts import MAX_AMOUNT

MOST_ROLLS = 8  # how far back a slip is looked for
STILL_UNNOTICED = 0.8  # a guess at the chance that a slip outlives one more roll
FORGETS_A_DOUBLE = 0.2  # and at the chance that a double which nobody keyed is not rolled again

Arrival = tuple[int, int | None]  # a seat, and where its roll took it; None if it stayed in jail

_ENDS_THE_SEARCH = (*SETTLES_THE_ROLL, c.Bankrupt, c.AddSpace, c.RemoveSpace, c.TakeUpBoard, c.TakeUpDeck)
_ONLY_AS_DOUBLES = ((1, 1), (FACES, FACES))  # any other total has a story in which it is no double
_PLENTY = MAX_AMOUNT // 2


class Turn(Struct, frozen=True, eq=False):
    """One roll, and all that came of it."""

    seat: int
    roll: c.Roll
    events: tuple[e.Event, ...]
    cards: tuple[c.PlayCard, ...] = ()
    steps: tuple[Step, ...] = ()  # if it was keyed: the roll, and every action up to the next
    forgets_to_go_again: bool = False

    @property
    def path(self) -> list[int]:
        """Each space that its pawn was put on."""
        moves = (event for event in self.events if isinstance(event, e.PawnMoved))
        return [move.space for move in moves if move.seat == self.seat]

    @property
    def arrival(self) -> Arrival:
        return self.seat, next(iter(self.path), None)

    def is_like(self, other: "Turn") -> bool:
        return (self.arrival, self.cards) == (other.arrival, other.cards)


class Account(Struct, frozen=True):
    """One way that the last rolls may really have gone."""

    age: int  # how many keyed rolls it tells differently
    state: State
    turns: tuple[Turn, ...] = ()


class _Slip(Struct, frozen=True):
    """The rolls of a story that has yet to be told."""

    age: int
    turns: list[Turn]
    odds: float


class Slips:
    """A game's last keyed rolls, and the stories that they allow, each worked out when it is first wanted."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.turns = _last_turns(history)
        self._stories: dict[tuple[object, ...], Account] = {}

    def since(self, age: int) -> list[Turn]:
        return self.turns[max(0, len(self.turns) - age) :] if age else []

    def stories(self, ages: range) -> Iterator[Account]:
        """Those whose slip came so many keyed rolls ago, the likeliest first."""
        slips = [slip for age in ages if age <= len(self.turns) for slip in self._slips_at(age)]
        for slip in sorted(slips, key=lambda slip: -slip.odds * STILL_UNNOTICED**slip.age):
            key = (slip.age, *((turn.roll, turn.forgets_to_go_again) for turn in slip.turns))
            if key not in self._stories:
                self._stories[key] = self._told(slip.age, slip.turns)
            yield self._stories[key]

    def missed_by(self, seat: int) -> list[Account]:
        """Those in which the only slip is one more roll by this seat, out of turn."""
        return [self._told(0, [Turn(seat, replace(roll, seat=seat), ())]) for roll in self._every_roll]

    def with_card(self, story: Account, drawer: Turn, card: c.PlayCard) -> Account:
        """The same story, with another card drawn in one of its turns."""
        turns = (replace(turn, cards=(card,)) if turn is drawer else turn for turn in story.turns)
        return self._told(story.age, turns, keeps_cards=True)

    @property
    def _every_roll(self) -> list[c.Roll]:
        return every_roll(rules_of(self.history.state.edition).dice)

    def _slips_at(self, age: int) -> Iterator[_Slip]:
        keyed, rolls = self.since(age), self._every_roll
        if keyed:
            for roll in rolls:
                yield _Slip(age, [replace(keyed[0], roll=roll), *keyed[1:]], _chance(roll))  # mis-keyed
            # The same roll twice running is seldom chance, and a stray key that is no repeat is rare.
            is_a_repeat = age < len(self.turns) and self.turns[-age - 1].roll == keyed[0].roll
            yield _Slip(age, keyed[1:], 1 if is_a_repeat else min(map(_chance, rolls)))
        for roll in rolls:
            missed = Turn(self.history.state.roller, roll, ())
            yield _Slip(age, [missed, *keyed], _chance(roll))
            if roll.dice in _ONLY_AS_DOUBLES:
                forgetful = replace(missed, forgets_to_go_again=True)
                yield _Slip(age, [forgetful, *keyed], _chance(roll) * FORGETS_A_DOUBLE)

    def _told(self, age: int, turns: Iterable[Turn], keeps_cards: bool = False) -> Account:
        state = _only_pawns(self.since(age)[0].steps[0].base if age else self.history.state)
        keyed_cards, told = {turn.arrival: turn.cards for turn in self.since(age)}, []
        for turn in turns:
            seat = state.roller if turn.roll.seat is None else turn.roll.seat
            events, state = decide(state, turn.roll)
            if any(charge.steps for charge in state.charges):
                more, state = decide(state, c.Pay(seat))
                events += more
            rolled = replace(turn, seat=seat, events=events)
            cards = turn.cards if keeps_cards and turn.seat == seat else ()
            cards = cards or keyed_cards.get(rolled.arrival, ())
            for card in cards:
                with suppress(Refusal):
                    more, state = decide(state, replace(card, dice=total_of(turn.roll)))
                    events += more
            told.append(replace(rolled, events=events, cards=cards))
            state = replace(state, claims=(), charges=(), card=None, face_up=None, offer=None)
            if turn.forgets_to_go_again and state.again:
                state = e.TurnGiven(state.next_in_turn(seat)).apply(state)
            for step in turn.steps:
                if isinstance(step.action.command, c.Bail):
                    state = e.JailChanged(step.action.command.seat, False).apply(state)
        return Account(age, state, tuple(told))


def salaries_in(events: Iterable[e.Event]) -> Counter[int]:
    """How many salaries each seat was paid."""
    moves = (event for event in events if isinstance(event, e.MoneyMoved) and event.cause == "salary")
    return Counter(move.payee for move in moves if isinstance(move.payee, int))


def _chance(roll: c.Roll) -> float:
    """How often a roll is thrown. One that is known only by its total is no double."""
    if roll.total is None:
        return 1 / float(FACES ** len(roll.dice))
    faces = range(1, FACES + 1)
    return sum(roll.total - face in faces and roll.total != 2 * face for face in faces) / FACES**2


def _keyed_turn(seat: int, roll: c.Roll, steps: tuple[Step, ...]) -> Turn:
    cards = []
    for step in steps:
        if isinstance(step.action.command, c.PlayCard) and not step.base.face_up:
            cards.append(step.action.command)
        for state, event in step.events_in_turn():
            if isinstance(event, e.CardTurnedUp) and (card := event.apply(state).face_up):
                cards.append(c.PlayCard(card.effect, card.amounts, card.space))
    events = tuple(event for step in steps for event in step.action.events)
    return Turn(seat, roll, events, tuple(cards), steps)


def with_nothing_open(state: State) -> State:
    """The game with no question or claim, and no clock that could end it."""
    return replace(
        state,
        claims=(),
        charges=(),
        card=None,
        face_up=None,
        offer=None,
        auctions=(),
        choices=(),
        missed=(),
        time_up=False,
        last_round=None,
    )


def _only_pawns(state: State) -> State:
    """The game with nothing open, and nothing that could end it."""
    options = replace(state.options, cards="real", autopay=False)
    players = tuple(replace(player, cash=_PLENTY) for player in state.players)
    return replace(with_nothing_open(state), options=options, players=players)


def _last_turns(history: History) -> list[Turn]:
    """Oldest first, and no further back than the last time that the players placed things themselves."""
    turns: list[Turn] = []
    later: tuple[Step, ...] = ()
    for step in history.back():
        command = step.action.command
        is_settled = any(isinstance(each, _ENDS_THE_SEARCH) or is_a_turn(each) for each in steps_of(command))
        is_a_turn_with_no_roll = not isinstance(command, c.Roll) and step.after.throw is not step.base.throw
        if step.action.rewind or is_settled or is_a_turn_with_no_roll or len(turns) == MOST_ROLLS:
            break
        later = (step, *later)
        if isinstance(command, c.Roll) and step.after.throw:
            turns.insert(0, _keyed_turn(step.after.throw.seat, command, later))
            later = ()
    return turns
