"""The Arrggh buttons: whose claim a shout takes, and what is said when there is none."""

from collections.abc import Sequence

from companion.game.commands import ClaimRent, Together
from companion.game.events import ClaimOpened, Event
from companion.game.state import Debt
from companion.refusal import Refusal
from companion.rules.common.questions import require_no_question
from companion.rules.referee import require_unfinished
from companion.table.clock import Now
from companion.table.controls.early_shouts import EarlyShouts
from companion.table.snapshot import Say
from companion.table.table import Table
from companion.views.question import hinted_claims

SHARED = -1  # in the race, the shared button has a seat of its own


class ClaimButtons:
    def __init__(self, table: Table, now: Now, say: Say) -> None:
        self._table = table
        self._now = now
        self._say = say
        self._race = EarlyShouts()

    def start_afresh(self) -> None:
        self._race = EarlyShouts()

    def after_landing(self, events: Sequence[Event], keyed_at: float) -> None:
        """Hear an owner who shouted just before the roll was keyed."""
        opened = [e.debt for e in events if isinstance(e, ClaimOpened) and e.debt in self._table.state.claims]
        early = [
            seat
            for seat in (*_owed(opened, SHARED), SHARED)
            if opened and self._race.was_early(seat, keyed_at)
        ]
        self._race.landing_is_over()
        if early:
            self._claim(early[0], self._now())

    def button(self, button: int, at: float) -> None:
        seats = self._table.preferences.settings.buttons
        if button >= len(seats) or seats[button] >= len(self._table.state.players):
            raise Refusal("That button is nobody’s. Choose buttons in the Menu")
        self.shout(seats[button], at)

    def shout(self, seat: int, at: float) -> None:
        state = self._table.state
        require_unfinished(state)
        name = "" if seat == SHARED else state.name(seat)
        if seat != SHARED and state.players[seat].out:
            raise Refusal(f"{name} is out of the game")
        if not state.options.dice and not _owed(state.claims, seat):
            require_no_question(state)
            self._say("open", "collect" if seat == SHARED else f"collect {seat}")
            return
        if state.options.rent == "auto":
            raise Refusal("No need: rent is automatic in this game")
        resting = self._race.is_resting(seat, at)
        # A hammering owner is not heard, unless the screen is asking for the shout anyway.
        if _owed(hinted_claims(state) if resting else state.claims, seat):
            self._claim(seat, at)
        elif not self._race.is_echo(seat, at):
            self._race.found_nothing(seat, at)
            nothing = "No rent yet" if seat == SHARED else f"No rent for {name} yet"
            self._say("hint", "Steady! Hands off, and count to three" if resting else nothing)

    def _claim(self, seat: int, at: float) -> None:
        claims = tuple(map(ClaimRent, _owed(self._table.state.claims, seat)))
        self._table.act(Together(claims) if claims[1:] else claims[0])
        self._race.claimed(seat, at)


def _owed(claims: Sequence[Debt], seat: int) -> list[int]:
    """The owners whom this seat's button would claim for."""
    owners = (claim.payee for claim in claims if isinstance(claim.payee, int))
    return [owner for owner in dict.fromkeys(owners) if seat in (owner, SHARED)]
