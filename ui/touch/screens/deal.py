"""Records a deal that was made with the real deeds."""

import math
from collections.abc import Callable
from functools import partial

from companion.game.state import State
from companion.rules.opening import with_deed_dealt
from companion.rules.referee import rules_of
from companion.views.refusals import refusal_of
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet, chosen
from ui.touch.widgets.players import player_key
from ui.touch.widgets.ring_keys import RingKeys, ring_keys


class DealScreen(Screen):
    """Asks which deeds each player was dealt."""

    def __init__(
        self, nav: Navigator, seated: State, done: Callable[[tuple[tuple[int, ...], ...]], None]
    ) -> None:
        super().__init__(nav)
        self._dealt = seated
        self._done = done
        self._seat = 0
        self._hand_size = rules_of(seated.edition).hand_size(seated)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        dealt = self._dealt
        hands = tuple(dealt.deeds_of(seat) for seat in dealt.seats_in)
        keys = RingKeys(self._tap, self._why_not, dealt.edition.deeds, hands[self._seat], shows_pawns=False)
        middle = ring_keys(sheet, area, dealt, keys)
        body, corner = self.frame(
            sheet, middle, f"Tap the deeds that {dealt.name(self._seat)} was dealt", 100
        )
        is_full = all(len(hand) >= self._hand_size for hand in hands)
        sheet.key(corner, "Done", partial(self._done, hands), "main" if is_full else "plain")
        cells = body.grid(min(len(hands), 4), math.ceil(len(hands) / 4))
        for seat, (hand, cell) in enumerate(zip(hands, cells, strict=False)):
            pick, count = partial(setattr, self, "_seat", seat), f"{len(hand)} of {self._hand_size}"
            key = cell.middle(cell.w, min(cell.h, 72))
            player_key(sheet, key, seat, dealt.name(seat), pick, chosen(seat == self._seat), sub=count)

    def _why_not(self, position: int) -> str | None:
        return refusal_of(lambda: self._after_tap(position))

    def _after_tap(self, position: int) -> State:
        """The deal with this deed given to the player in hand. A second tap takes it back."""
        is_theirs = self._dealt.deeds[position].owner == self._seat
        return with_deed_dealt(self._dealt, position, None if is_theirs else self._seat)

    def _tap(self, position: int) -> None:
        """Deal a deed or take it back. A full hand moves on to the next player."""
        dealt = self._dealt = self._after_tap(position)
        taking = dealt.deeds[position].owner == self._seat
        if taking and len(dealt.deeds_of(self._seat)) == self._hand_size:
            short = (
                seat for seat in dealt.seats_after(self._seat) if len(dealt.deeds_of(seat)) < self._hand_size
            )
            self._seat = next(short, self._seat)
