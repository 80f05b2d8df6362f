"""Which story explains what the players have shown of the real board."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from companion.editions.kinds import shapes_of
from companion.editions.model import Card
from companion.game import commands as c
from companion.game import events as e
from companion.game.events.fact import swapped
from companion.game.state import State
from companion.rules.common.cards import ways_to_play
from companion.rules.common.turns import nearest_total
from companion.rules.referee import rules_of
from companion.rules.slips import MOST_ROLLS, Account, Slips, Turn, salaries_in

RECENT = 4  # keyed rolls: a slip is usually noticed within three more
FURTHEST_BACK = 3  # spaces: a pawn that a card put further back than this is taken to have gone round
_SENDS = ("sent-back", "jail")  # the cards that send a pawn somewhere that the board names

Guesses = Callable[[Account, Turn], Iterator[c.PlayCard]]


class Shown(Struct, frozen=True):
    """What the players have said about the real board. Whatever they have not said is worked out."""

    places: dict[int, int] = field(default_factory=dict)
    in_jail: dict[int, bool] = field(default_factory=dict)
    turn: int | None = None

    def place_of(self, state: State, seat: int) -> int:
        return self.places.get(seat, state.players[seat].position)

    def moved(self, state: State) -> list[int]:
        return [seat for seat, place in self.places.items() if place != state.players[seat].counts_from]


def likeliest_story(slips: Slips, shown: Shown) -> tuple[Account, Counter[int]]:
    """What really happened, and how many more salaries each seat is due than the app has paid."""
    state = slips.history.state
    are_all_adrift = all(state.players[seat].adrift for seat in shown.moved(state))
    is_slip_known = are_all_adrift and shown.turn in (None, state.roller)
    story = None if is_slip_known else _Search(slips, shown, state.seats_in).one_slip()
    if story is None:
        return _pawn_by_pawn(slips, shown)
    owed = salaries_in(event for turn in story.turns for event in turn.events)
    owed.subtract(salaries_in(event for turn in slips.since(story.age) for event in turn.events))
    return story, owed


def moves_a_pawn(state: State, effect: str) -> bool:
    card = rules_of(state.edition).cards[effect]
    return card.moves or "place" in card.needs or effect in _SENDS


def _pawn_by_pawn(slips: Slips, shown: Shown) -> tuple[Account, Counter[int]]:
    """With no one slip to blame, a pawn adrift missed a roll, and any other's last rolls are wrong."""
    state, owed = slips.history.state, Counter[int]()
    moved = shown.moved(state)
    recent = slips.since(RECENT)
    turns = [turn for turn in recent if turn.seat not in moved or state.players[turn.seat].adrift]
    for seat in sorted(moved, key=lambda seat: (seat - state.roller) % len(state.players)):
        place, search = shown.places[seat], _Search(slips, replace(shown, turn=None), (seat,))
        if state.players[seat].adrift and (story := search.among(slips.missed_by(seat))):
            turns += story.turns
            owed += salaries_in(story.turns[0].events)
            state = replace(state, players=swapped(state.players, seat, story.state.players[seat]))
            continue
        turns.append(Turn(seat, _roll_to(state, seat, place), (e.PawnMoved(seat, place),)))
        owed[seat] = _laps_between(state, state.players[seat].position, place)
    return Account(RECENT, state, tuple(turns)), owed


def _roll_to(state: State, seat: int, place: int) -> c.Roll:
    """The roll that best explains a move that nothing else does."""
    dice = rules_of(state.edition).dice
    steps = (place - state.players[seat].counts_from) % len(state.edition.spaces)
    keyed = state.throw.total if state.throw else None
    return c.Roll((), total=keyed or nearest_total(dice, steps))


def _laps_between(state: State, start: int, end: int) -> int:
    """1 if the short way from one space to the other passes the start, or -1 if it goes back past it."""
    size = len(state.edition.spaces)
    if abs(end - start) <= size // 2 or state.edition.spaces[end].kind == "jail":
        return 0
    return 1 if end < start else -1


class _Search:
    """A look for the story that leaves these seats' pawns where they are shown."""

    def __init__(self, slips: Slips, shown: Shown, seats: Sequence[int]) -> None:
        self._slips = slips
        self._shown = shown
        self._seats = seats
        self._state = slips.history.state

    def one_slip(self) -> Account | None:
        """The likeliest that fits. A card that was keyed is doubted only as a last resort."""
        recent, older = range(RECENT + 1), range(RECENT + 1, MOST_ROLLS + 1)
        return (
            self.among(self._slips.stories(recent))
            or next(filter(self._fits, self._slips.stories(older)), None)
            or self._first(self._slips.stories(recent), self._cards_in_place_of_keyed)
        )

    def among(self, stories: Iterable[Account]) -> Account | None:
        """The first that fits as it is, or else with unkeyed cards of the deck, or with any cards."""
        tried = []
        for story in stories:
            if self._fits(story):
                return story
            tried.append(story)
        by_the_deck = self._first(tried, self._unkeyed_cards_of_the_deck)
        return by_the_deck or self._first(tried, self._any_unkeyed_card)

    def _fits(self, story: Account) -> bool:
        return not self._misfits(story) and self._shown.turn in (None, story.state.roller)

    def _misfits(self, story: Account) -> set[int]:
        players = story.state.players
        return {
            seat
            for seat in self._seats
            if players[seat].position != self._rests_on(seat)
            or self._shown.in_jail.get(seat) not in (None, players[seat].in_jail)
        }

    def _rests_on(self, seat: int) -> int:
        """Where a pawn ends up, if it is shown on a space that sends it on."""
        edition, place = self._state.edition, self._shown.place_of(self._state, seat)
        sends_to = shapes_of(edition)[edition.spaces[place].kind].sends_to
        there = edition.next_of_kind(sends_to, place) if sends_to else None
        return place if there is None else there

    def _first(self, stories: Iterable[Account], guesses: Guesses) -> Account | None:
        if self._state.options.cards == "app":
            return None  # no real card is ever drawn
        return next(filter(None, (self._with_cards(story, guesses) for story in stories)), None)

    def _with_cards(self, story: Account, guesses: Guesses) -> Account | None:
        """The story with one guessed card for each pawn that it leaves in the wrong place."""
        misfits = self._misfits(story)
        if not misfits:
            return story if self._fits(story) else None
        draws = [turn for turn in story.turns if turn.seat in misfits and _draw_in(turn)]
        if {turn.seat for turn in draws} != misfits:
            return None
        for turn in (turn for turn in draws if turn.seat == draws[0].seat):
            for card in dict.fromkeys(guesses(story, turn)):
                retold = self._slips.with_card(story, turn, card)
                has_moved = len(retold.turns[story.turns.index(turn)].path) > 1
                is_nearer = has_moved and self._misfits(retold) < misfits
                if is_nearer and (found := self._with_cards(retold, guesses)):
                    return found
        return None

    def _unkeyed_cards_of_the_deck(self, story: Account, turn: Turn) -> Iterator[c.PlayCard]:
        return iter(()) if turn.cards else self._cards_of_the_deck(story, turn)

    def _any_unkeyed_card(self, story: Account, turn: Turn) -> Iterator[c.PlayCard]:
        """Only for a pawn's last turn, since in an earlier one such a card could explain anything."""
        last = next(each for each in reversed(story.turns) if each.seat == turn.seat)
        if turn is last and not turn.cards:
            goal = self._goal(story, turn)
            behind = (turn.path[0] - goal) % len(self._state.edition.spaces)
            yield c.PlayCard("back-to" if 0 < behind <= FURTHEST_BACK else "goto", space=goal)

    def _cards_in_place_of_keyed(self, story: Account, turn: Turn) -> Iterator[c.PlayCard]:
        return self._cards_of_the_deck(story, turn) if turn.steps else iter(())

    def _cards_of_the_deck(self, story: Account, turn: Turn) -> Iterator[c.PlayCard]:
        edition, rules, drawn = self._state.edition, rules_of(self._state.edition), _draw_in(turn)
        assert drawn
        goal = self._goal(story, turn)
        deck = edition.decks.get(edition.spaces[drawn.space].kind)
        sends = [Card(effect) for effect in _SENDS if effect in rules.cards]
        for card in (*sends, *(deck.cards if deck else ())):
            if moves_a_pawn(self._state, card.effect):
                ways = ways_to_play(drawn.apply(story.state), rules, card)
                yield from (way for way in ways if way.space in (None, goal))

    def _goal(self, story: Account, turn: Turn) -> int:
        """Where a turn must have ended, for its pawn's later rolls to bring it to where it is shown."""
        short = self._rests_on(turn.seat) - story.state.players[turn.seat].position
        return (turn.path[-1] + short) % len(self._state.edition.spaces)


def _draw_in(turn: Turn) -> e.CardDrawn | None:
    return next((event for event in turn.events if isinstance(event, e.CardDrawn)), None)
