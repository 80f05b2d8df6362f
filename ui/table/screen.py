"""What every screen has."""

from companion.dialogs.every_dialog import dialog_for
from companion.editions.model import Edition
from companion.game.commands import Command
from companion.game.state import State
from companion.language.phrases import tr
from companion.store.profiles import Token
from companion.table.snapshot import GameSnapshot
from companion.words.refusals import why_not
from ui.look.geometry import GAP, TARGET, Rect
from ui.table.layer import Layer
from ui.table.navigator import Navigator
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet
from ui.table.widgets.pager import Pager
from ui.table.widgets.players import cash_strip


class Screen(Layer):
    """One page of the touchscreen. It fills a Sheet from the snapshot, and holds no rules."""

    def __init__(self, nav: Navigator) -> None:
        self.nav = nav
        self.pager = Pager()  # for a list that is too long for it

    @property
    def edition(self) -> Edition:
        """By default, that of the screen that opened it."""
        below = self.nav.stack.under(self)
        return below.edition if below else self.state.edition

    @property
    def tokens(self) -> tuple[Token, ...]:
        """Each seat's token: by default, as on the screen that opened it."""
        if below := self.nav.stack.under(self):
            return below.tokens
        return self.game.tokens

    @property
    def game(self) -> GameSnapshot:
        assert self.nav.view.game, "the navigator closes a game's screens with the game"
        return self.nav.view.game

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def is_stale(self) -> bool:
        return self.draft is not None and dialog_for(self.game, self.draft) is None

    def why_not(self, command: Command) -> str | None:
        return why_not(self.game.history, command)

    def fix_something(self) -> None:
        """Without the dice no pawn is followed, so only the bank's figures can be wrong."""
        if self.state.options.dice:
            self.nav.go("wrong")
        else:
            self.nav.go_guarded("correct")

    def frame(
        self,
        sheet: Sheet,
        area: Rect,
        title: str,
        corner: float = 0,
        back: Action | None = None,
        shows_cash: bool = True,
    ) -> tuple[Rect, Rect]:
        """Draw everyone's cash, Back and a title. Returns the body, and a corner of that width for keys."""
        area = area.inset(GAP)
        if shows_cash and self.nav.view.game and not self.nav.stack.is_setting_up:
            strip, area = area.top(32)
            cash_strip(sheet, strip, self.state)
        header, body = area.top(TARGET)
        if self.nav.stack.depth > 1:
            key, header = header.left(96, 12)
            sheet.key(key, tr("to the screen before|Back"), back or self.nav.back, picture="before")
        else:
            header = header.inset(4, 0)
        sheet.toast = header
        keys, header = header.right(corner)
        sheet.text(header, title, sizes.TITLE, bold=True)
        return body, keys
