"""One player's deeds. Pick a job once, and then each tap on a deed does it."""

from collections.abc import Callable
from functools import partial

from companion.game import commands as c
from companion.game.state import State
from companion.rules.common.questions import require_tradable
from companion.rules.referee import knows, rules_of
from companion.rules.upkeep import house_on_each, likely_job, whole_colours
from companion.views.preview import preview
from companion.views.refusals import refusal_of
from companion.views.wording import counted, signed
from ui.touch import routes
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.auction import ask_who_won_building
from ui.touch.screens.group import GroupScreen
from ui.touch.screens.sell_deed import SellDeedScreen
from ui.touch.screens.trade import start_trade
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import TARGET, Rect
from ui.touch.toolkit.sheet import Sheet, chosen, ink_on
from ui.touch.widgets.deeds import DeedKey, deed_grid, rent_key
from ui.touch.widgets.looks import building_picture

DeedJob = type[c.Build | c.Sell | c.Mortgage | c.Unmortgage | c.Trade]
# What a tap on a deed can do. With none chosen, it shows the deed's rents.
JOB_LABELS: dict[DeedJob | None, str] = {
    None: "Look",
    c.Build: "Build",
    c.Sell: "Sell back",
    c.Mortgage: "Mortgage",
    c.Unmortgage: "Pay off",
    c.Trade: "Sell a deed",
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
        self._job: DeedJob | None = likely_job(self.state, seat)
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
        if self._job is c.Build and (colours := whole_colours(state, seat)):
            row, body = body.top(TARGET + 4, 4)
            for site, cell in zip(colours, row.columns(max(2, len(colours)), 4), strict=False):
                self._colour_key(sheet, cell, site)
        if not deeds:
            sheet.note(body, f"{state.name(seat)} has no {words.deeds}.", sizes.TITLE, "centre")
        deed_grid(sheet, body, state, deeds, self._key)

    def _colour_key(self, sheet: Sheet, cell: Rect, site: int) -> None:
        """Draw the key that builds once on every site of a colour."""
        edition, command = self.edition, house_on_each(self.state, site)
        result, group = preview(self.state, command), edition.group_at(site)

        def swatch(rect: Rect) -> None:
            sheet.box(rect, group.colour, radius=5)
            sheet.picture(rect.inset(rect.w / 8), building_picture(edition, 1), ink_on(group.colour))

        sheet.key(
            cell,
            f"One more on all the {group.plural}" if cell.w > 300 else "+1 each",
            partial(self.nav.send, command),
            "plain" if result.why_not else "main",
            why_not=result.why_not,
            sub="" if result.why_not else signed(edition, result.gain(self._seat)),
            mark=swatch,
            name=f"Build on all {site}",
        )

    def _extras(self) -> list[tuple[str, Callable[[], object], str | None]]:
        nav, state, seat = self.nav, self.state, self._seat
        player, extras = state.players[seat], list[tuple[str, Callable[[], object], str | None]]()
        if player.in_jail:
            bails = [(f"Leave jail: {self.edition.money(self.edition.fine)}", c.Bail(seat))]
            if player.jail_cards:
                bails.append(("Use jail card", c.Bail(seat, with_card=True)))
            extras += [(label, partial(nav.finish, bail), self.why_not(bail)) for label, bail in bails]
        if nav.view.phones:
            extras.append(("Phone", partial(routes.phones, nav, seat), None))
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
        if news and news.so_far.instructions:
            sheet.text(
                instruction,
                news.so_far.instructions[0],
                sizes.SMALL,
                sheet.theme.gain,
                bold=True,
                elastic=True,
            )
        else:
            sheet.note(
                instruction,
                "Tap a deed to see its rents" if self._job is None else "Now tap a deed",
                sizes.SMALL,
            )

    def _jobs(self, sheet: Sheet, row: Rect) -> None:
        *cells, trade = row.columns(len(JOB_LABELS) + 1)
        for (job, label), cell in zip(JOB_LABELS.items(), cells, strict=True):
            sheet.key(
                cell, label, partial(setattr, self, "_job", job), chosen(job is self._job), size=sizes.BODY
            )
        over = "The game is over" if self.state.over else None
        sheet.key(
            trade,
            "Trade",
            partial(start_trade, self.nav, self.state, self._seat),
            why_not=over,
            picture="swap",
        )

    def _key(self, position: int) -> DeedKey:
        nav, state = self.nav, self.state
        if self._job is None:
            return rent_key(state, position, lambda: nav.open(GroupScreen(nav, position)))
        if issubclass(self._job, c.Trade):
            why_not = refusal_of(lambda: require_tradable(state, position))
            return rent_key(state, position, lambda: nav.open(SellDeedScreen(nav, position)), why_not)
        command = self._job(position)
        result = preview(state, command)
        if result.why_not:
            return rent_key(state, position, partial(nav.send, command), result.why_not)
        return DeedKey(signed(self.edition, result.gain(self._seat)), partial(nav.send, command))
