"""One player's deeds. Pick a job once, and then each tap on a deed does it."""

from collections.abc import Callable
from functools import partial

from companion.game import commands as c
from companion.game.state import State
from companion.rules.referee import knows, rules_of
from companion.views.preview import preview
from companion.views.wording import counted, signed
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.auction import ask_who_won_building
from ui.touch.screens.group import GroupScreen
from ui.touch.screens.trade import start_trade
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet, chosen
from ui.touch.widgets.deeds import DeedKey, deed_grid, rent_key

DeedJob = type[c.Build | c.Sell | c.Mortgage | c.Unmortgage]
# What a tap on a deed can do. With none chosen, it shows the deed's rents.
JOB_LABELS: dict[DeedJob | None, str] = {
    None: "Look",
    c.Build: "Build",
    c.Sell: "Sell",
    c.Mortgage: "Mortgage",
    c.Unmortgage: "Lift",
}


def stock_text(state: State) -> str:
    words = state.edition.words
    if state.stock is None:
        return "The bank never runs out of buildings"
    houses, hotels = (
        counted(state.stock[0], words.house, words.houses),
        counted(state.stock[1], words.hotel, words.hotels),
    )
    return f"The bank has {houses} and {hotels}"


class DeedsScreen(Screen):
    """A grid of one player's deeds, with the jobs that can be done on them."""

    def __init__(self, nav: Navigator, seat: int) -> None:
        super().__init__(nav)
        self._seat = seat
        self._job: DeedJob | None = None
        self._opened_at = self.game.history.length

    @property
    def is_stale(self) -> bool:
        return self.state.players[self._seat].out

    def draw(self, sheet: Sheet, area: Rect) -> None:
        state, words, seat = self.state, self.edition.words, self._seat
        markers, deeds = rules_of(self.edition).markers_left(state, seat), state.deeds_of(seat)
        left = "" if markers is None else f" ({counted(markers, words.marker, words.markers)} left)"
        extras = self._extras()
        body, corner = self.frame(sheet, area, f"{state.name(seat)}’s {words.deeds}{left}", 136 * len(extras))
        for (label, action, why_not), cell in zip(extras, corner.columns(len(extras)), strict=True):
            sheet.key(cell, label, action, why_not=why_not, size=sizes.BODY)
        if knows(self.edition, c.Build):
            jobs, body = body.bottom(52, 0)
            note, body = body.bottom(24, 0)
            self._note(sheet, note.inset(4, 0))
            self._jobs(sheet, jobs)
        if not deeds:
            sheet.note(body, f"{state.name(seat)} has no {words.deeds}.", sizes.TITLE, "centre")
        deed_grid(sheet, body, state, deeds, self._key)

    def _extras(self) -> list[tuple[str, Callable[[], object], str | None]]:
        nav, state, seat = self.nav, self.state, self._seat
        player, extras = state.players[seat], list[tuple[str, Callable[[], object], str | None]]()
        if player.in_jail:
            bails = [(f"Leave jail: {self.edition.money(self.edition.fine)}", c.Bail(seat))]
            if player.jail_cards:
                bails.append(("Use jail card", c.Bail(seat, with_card=True)))
            extras += [(label, partial(nav.finish, bail), self.why_not(bail)) for label, bail in bails]
        contests = (
            rules_of(self.edition).contest(state, site)
            for site in state.deeds_of(seat)
            if self._job is c.Build
        )
        if contest := next((contest for contest in contests if contest and contest.is_short), None):
            extras.append(("Others want one too", partial(ask_who_won_building, nav, state, contest), None))
        return extras

    def _note(self, sheet: Sheet, row: Rect) -> None:
        news = self.game.news if self.game.history.length != self._opened_at else None
        stock, instruction = row.right(350)
        sheet.note(stock, stock_text(self.state), sizes.SMALL, "right")
        if news and news.instructions:
            sheet.text(instruction, news.instructions[0], sizes.SMALL, sheet.theme.gain, bold=True)
        else:
            sheet.note(
                instruction,
                "Tap a deed to see its rents" if self._job is None else "Now tap a deed",
                sizes.SMALL,
            )

    def _jobs(self, sheet: Sheet, row: Rect) -> None:
        *cells, trade = row.columns(len(JOB_LABELS) + 1)
        for (job, label), cell in zip(JOB_LABELS.items(), cells, strict=True):
            sheet.key(cell, label, partial(setattr, self, "_job", job), chosen(job is self._job))
        over = "The game is over" if self.state.over else None
        sheet.key(
            trade,
            "Trade",
            partial(start_trade, self.nav, self.state, self._seat),
            "main",
            why_not=over,
            picture="swap",
        )

    def _key(self, position: int) -> DeedKey:
        nav, state = self.nav, self.state
        if self._job is None:
            return rent_key(state, position, lambda: nav.open(GroupScreen(nav, position)))
        command = self._job(position)
        result = preview(state, command)
        if result.why_not:
            return rent_key(state, position, partial(nav.send, command), result.why_not)
        return DeedKey(signed(self.edition, result.gain(self._seat)), partial(nav.send, command))
