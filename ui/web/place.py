"""Where a phone is in its wallet, and what it has half done. None of this is the table's business."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.dialogs.drafts import Answering, Count, PhoneDraft, SellingDown, Trading
from companion.dialogs.question import question_in_hand
from companion.dialogs.trade import as_it_stands
from companion.editions.model import MAX_PLAYERS
from companion.table.game_view import GameView

Tab = Literal["play", "deeds", "trade", "ledger"]
Change = dict[str, object]  # to a place


class Place(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A page keeps its place and gives it back when it reconnects, so nothing in it can be trusted."""

    game: Count = 0
    tab: Tab = "play"
    step: PhoneDraft | None = None  # how far it has got with its question
    trade: Trading | None = None
    shelved: Annotated[tuple[Trading, ...], Meta(max_length=MAX_PLAYERS)] = ()  # drafts for other partners
    owner: Count | None = None  # whose deeds are on show, if not the seat's own
    deed: Count | None = None  # the one that is unfolded
    page: Count = 0  # of the ledger
    only_mine: bool = False
    is_muted: bool = False
    # What it has been shown:
    sitting: Annotated[str, Meta(max_length=64)] = ""
    has_open_deal: bool = False
    has_lost_deal: bool = False  # it was open when the table restarted
    read_deals: tuple[Count, ...] = ()
    read_chores: Count = 0  # up to this number

    def after(self, old: "Place") -> "Place":
        """The same, as a tap leads to it. A new draft puts aside one that is with somebody else."""
        step = None if self.tab != old.tab and isinstance(self.step, SellingDown) else self.step
        shelved = self.shelved
        if self.trade:
            drafts = (*shelved, old.trade) if old.trade else shelved
            shelved = tuple(draft for draft in drafts if draft.partner != self.trade.partner)
        return replace(self, step=step, shelved=shelved[-MAX_PLAYERS:])

    def fitted(self, view: GameView) -> "Place":
        """The same, without whatever this game does not have, or no longer has."""
        if self.game != view.id:
            return Place(view.id, is_muted=self.is_muted).fitted(view)
        is_anothers = self.owner != view.seat and self.owner in range(len(view.state.players))
        has_restarted = self.sitting != view.sitting
        newest_chore = max((chore.number for chore in view.chores), default=0)
        return replace(
            self,
            owner=self.owner if is_anothers else None,
            trade=self.trade and as_it_stands(view, self.trade),
            shelved=tuple(filter(None, (as_it_stands(view, draft) for draft in self.shelved))),
            sitting=view.sitting,
            has_open_deal=bool(view.proposals),
            has_lost_deal=self.has_lost_deal or (has_restarted and self.has_open_deal),
            # Their numbers start again when the table does.
            read_deals=tuple(
                deal.id for deal in view.closed_deals if deal.id in self.read_deals and not has_restarted
            ),
            read_chores=newest_chore if self.tab == "play" else self.read_chores,
        )

    def step_in_hand(self, view: GameView, seat: int) -> PhoneDraft | None:
        """Its step, unless that was towards a question which has closed."""
        is_over = isinstance(self.step, Answering) and self.step.question != question_in_hand(view, seat)
        return None if is_over else self.step

    def ways_back(self, view: GameView, seat: int) -> tuple[Change, ...]:
        """Where Back leads from each level, the top one first. None of them drops a half-made trade."""
        ways: list[Change] = [] if self.tab == "play" else [{"tab": "play", "owner": None}]
        step = self.step_in_hand(view, seat)
        if step and self.tab == ("deeds" if isinstance(step, SellingDown) else "play"):
            ways.append({"step": None})
        if self.tab == "trade" and self.trade and self.trade.reviews:
            ways.append({"trade": {"reviews": False}})
        return tuple(ways)
