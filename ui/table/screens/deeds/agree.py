"""A deal as it would turn out. Nothing moves until both players have agreed."""

from functools import partial

from companion.dialogs import drafts
from companion.dialogs.deeds import start_deeds
from companion.dialogs.offers import DealDialog, Share
from companion.dialogs.parts import Key
from companion.table.inputs import Withdraw
from companion.table.requests import DealDone, Outcome
from companion.words.dialogs import owning as say
from ui.look.geometry import Rect
from ui.table.screens.asking.dialog import DialogScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.players import named_pawn


class AgreeScreen(DialogScreen[drafts.Agreeing, DealDialog]):
    """A proposal made here has a key for each player. One from a phone is left open by Back."""

    holds_work = True

    def closed(self) -> None:
        is_ours = self.nav.view.game and self.draft.seat is None and not self.is_stale
        if is_ours and not self._waits_on_a_phone:
            self.nav.send(Withdraw(self.draft.number))

    @property
    def _waits_on_a_phone(self) -> bool:
        """Whether one player has agreed, and the other has it on their phone to think over."""
        proposal = self.game.proposals[self.draft.number]
        waiting = [self.state.name(seat) for seat in proposal.seats if seat not in proposal.agreed]
        return len(waiting) == 1 and self.nav.view.has_phone(waiting[0])

    def draw(self, sheet: Sheet, area: Rect) -> None:
        dialog, seat = self.dialog, self.draft.seat
        body, corner = self.frame(sheet, area, dialog.title, 0 if seat is None else 150)
        if seat is not None:
            label = say.MY_DEEDS.format(deeds=self.edition.words.deeds)
            sheet.key(corner, label, partial(self.nav.go, start_deeds(self.game, seat)))
        row, panels = body.bottom(72)
        for share, panel in zip(dialog.shares, panels.columns(2, 10), strict=True):
            _share(sheet, panel, share)
        cells = row.columns(2, 10) if seat is None else row.columns(len(dialog.keys))
        for key, cell in zip(dialog.keys, cells, strict=True):
            self.key(sheet, cell, key, sizes.TITLE)

    def press(self, key: Key) -> None:
        if isinstance(key.does, drafts.Trading):
            self.nav.home()  # a counter takes this offer's place, which would close all above this screen
        self.nav.do(key.does, self._home_once_done)

    def _home_once_done(self, outcome: Outcome) -> None:
        if outcome.result == DealDone():
            self.nav.home()


def _share(sheet: Sheet, panel: Rect, share: Share) -> None:
    sheet.panel(panel)
    name, goods, note, cash = panel.inset(16, 10).rows((3, 9, 8, 3), 0)
    named_pawn(sheet, name, share.seat, share.title, sizes.TITLE)
    sheet.text(goods, share.goods, sizes.TITLE)
    sheet.text(note, share.note, sizes.BODY, sheet.theme.accent, bold=True)
    sheet.note(cash, share.cash, sizes.LABEL)
