"""A screen that lays out one dialog."""

from functools import partial
from typing import Generic, TypeVar, cast

from companion.dialogs.drafts import DialogDraft
from companion.dialogs.every_dialog import dialog_for
from companion.dialogs.parts import Dialog, Key
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.dialog_key import dialog_key

D = TypeVar("D", bound=DialogDraft)
T = TypeVar("T", bound=Dialog)


class DialogScreen(Screen, Generic[D, T]):
    """It holds the draft, and closes when the dialog has nothing more to ask."""

    draft: D

    def __init__(self, nav: Navigator, draft: D) -> None:
        super().__init__(nav)
        self.draft = draft
        self._made: tuple[object, object, Dialog | None] = None, None, None
        self._opened_at = self.game.history.length

    @property
    def dialog(self) -> T:
        return cast(T, self._dialog())

    @property
    def is_stale(self) -> bool:
        return self._dialog() is None

    @property
    def has_played(self) -> bool:
        """Whether anything has been done since it was opened."""
        return self.game.history.length != self._opened_at

    def takes_up(self, draft: DialogDraft) -> bool:
        if type(draft) is not type(self.draft):
            return False
        self.draft = draft
        return True

    def press(self, key: Key) -> None:
        self.nav.do(key.does)

    def key(self, sheet: Sheet, cell: Rect, key: Key, size: int = sizes.LABEL) -> None:
        dialog_key(sheet, cell, key, partial(self.press, key), size)

    def _dialog(self) -> Dialog | None:
        if self._made[0] is not self.game or self._made[1] is not self.draft:
            self._made = self.game, self.draft, dialog_for(self.game, self.draft)
        return self._made[2]
