"""Wrong?: where everyone really is, and the money that hung on that."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from companion.game.commands import CatchUp, Command
from companion.game.history import History
from companion.language.phrases import tr
from companion.rules.actions import last_roll
from companion.rules.catching_up import Remedy, plan_for
from companion.rules.likeliest import Shown
from companion.rules.slips import Slips
from companion.words.dialogs import looking_back as say
from companion.words.remedies import remedy_words
from companion.words.wording import roll_text


class Change(Struct, frozen=True):
    """One thing that the players can overrule."""

    about: str
    choice: str  # what is done about it, as things stand
    is_on: bool
    flip: Callable[[], object]
    is_a_near_thing: bool = False  # the ring cannot tell whether a pawn was sent here or is visiting


class PuttingRight:
    """What the players have shown so far, and the plan that follows. It keeps its search from tap to tap."""

    def __init__(self, history: History) -> None:
        self.history = history
        self._slips = Slips(history)
        self._shown = Shown()
        self.plan = plan_for(self._slips, self._shown)
        self._overruled: set[Command] = set()

    @property
    def command(self) -> CatchUp:
        return self.plan.command(self._overruled)

    def whose_roll(self) -> tuple[str, list[int]] | None:
        """The question for a roll that was keyed for the wrong player, and who it could have been."""
        last = last_roll(self.history)
        if last is None:
            return None
        others = list(self.history.state.seats_after(last.seat))
        return say.WHOSE_ROLL.format(dice=roll_text(last.roll)), others

    def put(self, seat: int, position: int) -> None:
        self._show(places={**self._shown.places, seat: position})

    def pass_the_turn(self) -> None:
        self._show(turn=self.plan.placed.next_in_turn(self.plan.placed.roller))

    def lines(self) -> list[Change]:
        """What is advised comes first. Overruling a line does not move it."""
        advised = [self._line(remedy) for remedy in self.plan.remedies if remedy.is_advised]
        others = [self._line(remedy) for remedy in self.plan.remedies if not remedy.is_advised]
        return [*self._jail_lines(), *advised, *sorted(others, key=lambda line: not line.is_a_near_thing)]

    def _jail_lines(self) -> Iterator[Change]:
        placed, moved = self.plan.placed, self._shown.moved(self.history.state)
        for seat, place in self._shown.places.items():
            if placed.edition.spaces[place].kind == "jail":
                in_jail = placed.players[seat].in_jail
                flip = partial(self._show, in_jail={**self._shown.in_jail, seat: not in_jail})
                about = say.IS_ON.format(name=placed.name(seat), space=placed.edition.shown_names[place])
                is_new = seat in moved or in_jail != self.history.state.players[seat].in_jail
                choice = tr("Locked up") if in_jail else tr("Visiting")
                yield Change(about, choice, in_jail and is_new, flip, is_new)

    def _line(self, remedy: Remedy) -> Change:
        words = remedy_words(self.plan.placed, remedy)
        is_on = remedy in self.plan.chosen(self._overruled)
        flip = partial(self._overruled.symmetric_difference_update, [remedy.command])
        return Change(words.about, words.done if is_on else words.left, is_on, flip, bool(remedy.fine))

    def _show(self, **said: object) -> None:
        self._shown = replace(self._shown, **said)
        self.plan = plan_for(self._slips, self._shown)
        self._overruled.clear()
