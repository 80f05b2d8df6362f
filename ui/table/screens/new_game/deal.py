"""Records a deal that was made with the real deeds."""

import math
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.dialogs.new_game import RealDeal
from companion.language.phrases import tr
from companion.words.refusals import refusal_of
from companion.words.screens import new_game as say
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit.sheet import Sheet, chosen
from ui.table.widgets.players import player_key
from ui.table.widgets.ring_keys import RingKeys, ring_keys


class DealScreen(Screen):
    """Asks which deeds each player was dealt."""

    def __init__(
        self, nav: Navigator, deal: RealDeal, done: Callable[[tuple[tuple[int, ...], ...]], None]
    ) -> None:
        super().__init__(nav)
        self._deal = deal
        self._done = done

    def draw(self, sheet: Sheet, area: Rect) -> None:
        deal = self._deal
        dealt, hands = deal.state, deal.hands
        keys = RingKeys(self._tap, self._why_not, dealt.edition.deeds, hands[deal.seat], shows_pawns=False)
        middle = ring_keys(sheet, area, dealt, keys)
        body, corner = self.frame(sheet, middle, say.TAP_HAND_OF.format(name=dealt.name(deal.seat)), 100)
        is_full = all(len(hand) >= deal.hand_size for hand in hands)
        sheet.key(corner, tr("Done"), partial(self._done, hands), "main" if is_full else "plain")
        cells = body.grid(min(len(hands), 4), math.ceil(len(hands) / 4))
        for seat, (hand, cell) in enumerate(zip(hands, cells, strict=False)):
            pick = partial(setattr, self, "_deal", replace(deal, seat=seat))
            count = say.HAND_SO_FAR.format(count=len(hand), size=deal.hand_size)
            key = cell.middle(cell.w, min(cell.h, 72))
            player_key(sheet, key, seat, dealt.name(seat), pick, chosen(seat == deal.seat), sub=count)

    def _why_not(self, deed: int) -> str | None:
        return refusal_of(lambda: self._deal.after_tap(deed))

    def _tap(self, deed: int) -> None:
        self._deal = self._deal.after_tap(deed)
