"""The jobs that a pad's controls can be given. Their words are stored, so they are permanent."""

from collections.abc import Collection

from companion.editions.model import MAX_PLAYERS
from companion.table.presses import ArrgghButton, BoxButton, DieKey, OkKey, RollKey, SharedArrggh, UndoKey

_CLAIMS = {f"claim {button + 1}": ArrgghButton(button) for button in range(MAX_PLAYERS)}

JOBS: dict[str, BoxButton] = {
    **_CLAIMS,
    **{f"die {face}": DieKey(face) for face in range(1, 7)},
    "roll": RollKey(),
    "ok": OkKey(),
    "undo": UndoKey(needs_hold=True),
}


def buttons_for(jobs: Collection[str]) -> dict[str, BoxButton]:
    """The box that these jobs make. As on the pins, a first claim button with no others is shared."""
    buttons = {job: button for job, button in JOBS.items() if job in jobs}
    if buttons.keys() & _CLAIMS.keys() == {"claim 1"}:
        buttons["claim 1"] = SharedArrggh()
    return buttons
