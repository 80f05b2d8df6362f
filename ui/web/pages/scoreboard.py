"""The page for a television: the ring, everyone's cash, the question, and at the end the story."""

import math
from collections import Counter
from itertools import product

from msgspec import Struct

from companion.dialogs.auction import auction_call
from companion.dialogs.question import game_notes, halt_text
from companion.dialogs.raising import payment_of
from companion.dialogs.sight import Sight
from companion.dialogs.story import Story
from companion.game.state import Deed, State
from companion.views.asked import ToBid, ToPay
from companion.words.dialogs import pages as say
from companion.words.news import Payment
from companion.words.wording import sentences
from ui.look.geometry import Rect
from ui.look.ring import Ring, ring_in, sides_of
from ui.web.pages.purses import Purse, purses

RING = Rect(0, 0, 1000, 1000)  # places on the ring are in thousandths of its side
TRACK = 88  # just inside the ring, where the pawns stand
PAWN, PAWN_IN_A_CROWD = 72, 50
MOST_WINNERS_NAMED = 3
TOKEN = 7  # on the chart, in hundredths
_NUDGES = sorted(product(range(-304, 305, 19), repeat=2), key=lambda nudge: math.hypot(*nudge))


class Trace(Struct, frozen=True):
    """One player's worth through a game, in hundredths of the chart."""

    points: str
    down: float  # to its end, where their token stands
    back: int  # from there, since a tie stands in a row


class ScoreboardPage(Struct, frozen=True, kw_only=True):
    """The parts of the page."""

    purses: tuple[Purse, ...]
    cells: tuple[tuple[Rect, Deed], ...]  # by position
    lit: int | None
    pawns: dict[int, Rect]  # by seat
    middle: Rect
    title: str
    line: str
    payment: Payment | None
    payments: tuple[Payment, ...]
    notes: tuple[str, ...]
    story: Story | None  # once the game is over
    traces: list[Trace]  # of its chart, by seat


def scoreboard_of(sight: Sight) -> ScoreboardPage:
    view, state, asked = sight.game, sight.game.state, sight.game.asked
    ring, halt = ring_in(RING, sides_of(view.edition)), halt_text(view)
    line = view.prompt.scene or view.prompt.detail_on_a_page
    if isinstance(asked, ToBid) and asked.top_bid:
        lot = say.BID_IS_FOR.format(space=view.edition.shown_names[asked.deed])
        line = sentences([lot, auction_call(view)])
    title = view.prompt.title
    if len(state.winners) > MOST_WINNERS_NAMED:
        title = say.MANY_WINNERS.format(len(state.winners))
    return ScoreboardPage(
        purses=purses(view),
        cells=tuple(zip(ring.cells, state.deeds, strict=False)),
        lit=asked.space,
        pawns=_pawns(state, ring) if state.options.dice else {},
        middle=ring.inside.inset(TRACK),
        title=halt or title,
        line="" if halt else view.fallen_bid or line,
        payment=payment_of(asked) if isinstance(asked, ToPay) else None,
        payments=sight.last_payments,
        notes=game_notes(view),
        story=sight.story,
        traces=_traces(sight.story) if sight.story else [],
    )


def _pawns(state: State, ring: Ring) -> dict[int, Rect]:
    """Each stands as near its space as it can without hiding another, and never in the middle."""
    on_board = {seat: state.players[seat] for seat in state.seats_in if not state.players[seat].off_board}
    crowds, pawns = Counter(player.position for player in on_board.values()), dict[int, Rect]()

    def is_free(spot: Rect) -> bool:
        outer, inner = ring.inside.inset(spot.w / 2 - 1), ring.inside.inset(TRACK - spot.w / 2)
        gaps = (math.dist(spot.centre, other.centre) / (spot.w + other.w) for other in pawns.values())
        return outer.holds(*spot.centre) and not inner.holds(*spot.centre) and min(gaps, default=1) > 0.35

    for seat, player in on_board.items():
        best = ring.beside(player.position, PAWN if crowds[player.position] < 3 else PAWN_IN_A_CROWD)
        spots = (best._replace(x=best.x + across, y=best.y + down) for across, down in _NUDGES)
        pawns[seat] = next(filter(is_free, spots), best)
    return pawns


def _traces(story: Story) -> list[Trace]:
    highest, traces = max(1, *map(max, story.worths)), list[Trace]()
    for worths in story.worths:
        downs = [round(100 * (1 - worth / highest), 1) for worth in worths]
        points = " ".join(f"{100 * turn / (len(downs) - 1):.1f},{down}" for turn, down in enumerate(downs))
        ties = sum(abs(downs[-1] - other.down) < TOKEN for other in traces)
        traces.append(Trace(points, downs[-1], TOKEN * ties))
    return traces
