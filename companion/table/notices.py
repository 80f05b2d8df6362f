"""An outcome as a passing word for everyone at the table."""

from typing import Literal

from msgspec import Struct

from companion.game.fouls import Foul, Why
from companion.game.state import State
from companion.refusal import Refusal
from companion.table.presses import BoxButton, PayCardTap
from companion.views.tasks import Task
from companion.words.news import Flash, wallet_flash, wallet_text
from companion.words.refusals import reason_for
from companion.words.screens import play as say

# Nobody did anything wrong, so these make no sound.
_HINTS = {
    Why.ALREADY_ANSWERED,
    Why.OVERTAKEN,
    Why.TOO_SOON,
    Why.DEAL_OVERTAKEN,
    Why.BID_FELL,
    Why.BIDS_FELL,
    Why.BIDS_LOST,
    Why.DICE_ARE_RESTING,
    Why.NOTHING_TO_OK,
    Why.VISITOR_MUST_OWN_UP,
    Why.HOLD_UNDO,
    Why.NO_RENT_YET,
    Why.NO_RENT_FOR_THEM_YET,
    Why.HAMMERING,
    Why.SECOND_DIE_WANTED,
    Why.MASHING,
    Why.FROZEN,
    Why.PAUSED,
    Why.JUST_PAID,
    Why.HAS_THE_TOP_BID,
    Why.CLAIM_WOULD_END_IT,
}


class Notice(Struct, frozen=True, eq=False):
    """A word that changes nothing. No two are equal, so that a repeat shows again."""

    kind: Literal["refusal", "hint", "waiting", "task", "press", "owner_agreed", "again"]
    text: str = ""
    task: Task | None = None
    press: BoxButton | PayCardTap | None = None  # during set-up, a press is only reported
    flash: Flash | None = None
    # What the text is about, for the voice:
    foul: Foul | None = None
    wallet: int | None = None


def notice_of_refusal(refusal: Refusal) -> Notice:
    if not isinstance(refusal, Foul):
        return Notice("refusal", reason_for(refusal))
    return Notice("hint" if refusal.why in _HINTS else "refusal", reason_for(refusal), foul=refusal)


def notice_of_waiting(because: Foul) -> Notice:
    """For a roll that is kept until something else has been done."""
    return Notice("waiting", say.WHY_ROLL_WAITS.format(reason=reason_for(because)), foul=because)


def notice_of_wallet(state: State, seat: int) -> Notice:
    """For a pay card that had nothing to pay: its holder is shown what they have."""
    return Notice("hint", wallet_text(state, seat), flash=wallet_flash(state, seat), wallet=seat)
