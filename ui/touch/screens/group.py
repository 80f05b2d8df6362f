"""The Title Deeds of one colour, side by side."""

from functools import partial

from companion.game import commands as c
from companion.rules.referee import knows
from companion.views.preview import preview
from companion.views.wording import buildings_text, signed
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import TARGET, Rect
from ui.touch.toolkit.sheet import Sheet
from ui.touch.widgets.deeds import title_deed
from ui.touch.widgets.pager import PAGER_WIDTH, Pager
from ui.touch.widgets.players import named_pawn

PAGE = 4


class GroupScreen(Screen):
    """One colour's Title Deeds, with what their owners can do."""

    def __init__(self, nav: Navigator, position: int) -> None:
        super().__init__(nav)
        self._position = position
        self._pager = Pager()

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, state, at = self.nav, self.state, self._position
        mates, built = self.edition.group_mates(at), state.is_built_on(at)
        title = f"The {self.edition.group_at(at).plural}"
        body, corner = self.frame(sheet, area, title, PAGER_WIDTH + 146)
        down, pages = corner.right(140)
        if built:
            sheet.key(down, "Sell down", lambda: nav.open(SellDownScreen(nav, at)))
        shown = self._pager.turn(sheet, pages, mates, PAGE)
        for position, column in zip(shown, body.columns(max(3, len(shown)), 8), strict=False):
            owner = state.deeds[position].owner
            label, column = column.top(24, 2)
            if owner is None:
                sheet.note(label.inset(4, 0), "For sale", sizes.BODY)
            else:
                named_pawn(sheet, label.inset(4, 0), owner, state.name(owner), sizes.BODY)
            if knows(self.edition, c.Build):
                keys, column = column.bottom(TARGET + 6, 4)
                if owner is not None:
                    self._keys(sheet, keys, position, owner)
            title_deed(sheet, column, state, position)

    def _keys(self, sheet: Sheet, row: Rect, position: int, owner: int) -> None:
        state = self.state
        jobs: dict[str, c.Command] = (
            {"Build": c.Build(position)} if self.edition.spaces[position].house_cost else {}
        )
        if state.deeds[position].mortgaged:
            jobs = {"Pay off": c.Unmortgage(position)}
        elif state.is_built_on(position):
            jobs["Sell"] = c.Sell(position)
        else:
            jobs["Mortgage"] = c.Mortgage(position)
        for (label, command), cell in zip(jobs.items(), row.columns(len(jobs)), strict=True):
            result, give = preview(state, command), partial(self.nav.send, command)
            sub = "" if result.why_not else signed(self.edition, result.gain(owner))
            sheet.key(cell, label, give, why_not=result.why_not, sub=sub, name=f"{label} {position}")


class SellDownScreen(Screen):
    """Asks how far to sell a colour down."""

    def __init__(self, nav: Navigator, position: int) -> None:
        super().__init__(nav)
        self._position = position

    @property
    def is_stale(self) -> bool:
        return not self.state.is_built_on(self._position)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        state, edition, at = self.state, self.edition, self._position
        body, _ = self.frame(sheet, area, f"Sell the {edition.group_at(at).plural} down to…")
        for houses, row in zip(range(state.most_houses, -1, -1), body.rows(5), strict=False):
            command = c.SellDown(at, houses)
            result = preview(state, command)
            sub = "" if result.why_not else signed(edition, result.gain(state.owner_of(at)))
            left = buildings_text(edition, houses).capitalize()
            label = f"{left} on each" if houses else left
            sheet.key(
                row,
                label,
                partial(self.nav.finish, command),
                why_not=result.why_not,
                sub=sub,
                size=sizes.TITLE,
            )
