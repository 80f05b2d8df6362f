"""Putting things right, and copying in a game that began with paper money. Each change is one action."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from companion.editions.model import HOTEL
from companion.game import commands as c
from companion.language.phrases import capitalised, tr, tr_given
from companion.words.screens import mending as say
from ui.look.geometry import TARGET, Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.amount import ask_figure
from ui.table.screens.asking.pick_space import PickSpaceScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet, chosen
from ui.table.widgets.players import pick_player, players_in
from ui.table.widgets.ring_keys import RingKeys, ring_keys


class CorrectScreen(Screen):
    """Everything that can be put right about one player."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._seat = self.state.seats_in[0]

    @property
    def is_stale(self) -> bool:
        return self.state.over or self.state.players[self._seat].out

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, tr("Make the bank match the table"), 110)
        sheet.key(corner, tr("Done"), self.nav.home, "main")
        who, body = body.top(TARGET + 6)
        pick_player(sheet, who, players_in(self.state), self._seat, partial(setattr, self, "_seat"))
        for (label, now, action), cell in zip(self._keys(), body.grid(3, 2), strict=False):
            sheet.key(cell, label, action, sub=now, size=sizes.LARGE)

    def _keys(self) -> Iterator[tuple[str, str, Action]]:
        nav, state, edition, seat = self.nav, self.state, self.edition, self._seat
        player, held = state.players[seat], say.DEEDS_HELD.format(len(state.deeds_of(seat)))
        yield tr("Cash"), edition.money(player.cash), self._ask_cash
        deeds = capitalised(tr_given(edition.words.deeds))
        yield deeds, held, partial(nav.open, CorrectDeedsScreen(nav, seat))
        yield tr("on the board|Where"), edition.shown_names[player.position], self._ask_place
        is_next = tr("Yes") if state.roller == seat else tr("No")
        yield tr("Rolls next"), is_next, partial(nav.send, c.SetTurn(seat))
        if self.game.has(c.SetJail):
            flip = partial(nav.send, c.SetJail(seat, not player.in_jail))
            yield tr("Jail"), tr("In jail") if player.in_jail else tr("not in jail|Free"), flip
            yield tr("Jail cards"), str(player.jail_cards), self._ask_jail_cards

    def _ask_cash(self) -> None:
        player = self.state.players[self._seat]
        title = say.HOW_MUCH_HAS.format(name=player.name)
        ask_figure(self, title, self.edition, partial(c.SetCash, self._seat), player.cash)

    def _ask_jail_cards(self) -> None:
        held = self.state.players[self._seat].jail_cards
        ask_figure(self, tr("How many jail cards?"), str, partial(c.SetJailCards, self._seat), held)

    def _ask_place(self) -> None:
        def place(position: int) -> None:
            self.nav.send(c.SetPosition(self._seat, position))
            self.nav.back()

        self.nav.open(PickSpaceScreen(self.nav, say.WHERE_IS.format(name=self.state.name(self._seat)), place))


class Fix(Enum):
    """What a tap on a deed puts right."""

    OWNER = auto()
    BUILDINGS = auto()
    MORTGAGE = auto()


class CorrectDeedsScreen(Screen):
    """Puts right what one player owns, and what stands on any deed."""

    def __init__(self, nav: Navigator, seat: int) -> None:
        super().__init__(nav)
        self._seat = seat
        self._fix = Fix.OWNER

    def draw(self, sheet: Sheet, area: Rect) -> None:
        state = self.state
        titles = {
            Fix.OWNER: say.TAP_DEEDS_OF.format(name=state.name(self._seat)),
            Fix.BUILDINGS: tr("building|Each tap adds one"),
            Fix.MORTGAGE: tr("a deed|Tap to turn over"),
        }
        keys = RingKeys(
            pick=lambda position: self.nav.send(self._command(position)),
            why_not=lambda position: self.why_not(self._command(position)),
            positions=self.edition.deeds,
            lit=state.deeds_of(self._seat),
            shows_pawns=False,
        )
        body, _ = self.frame(sheet, ring_keys(sheet, area, state, keys), titles[self._fix])
        if self.game.has(c.SetBuildings):
            labels = {Fix.OWNER: tr("Owner"), Fix.BUILDINGS: tr("Buildings"), Fix.MORTGAGE: tr("Mortgaged")}
            for fix, cell in body.middle(body.w, 64).across(list(Fix)):
                sheet.key(cell, labels[fix], partial(setattr, self, "_fix", fix), chosen(fix is self._fix))

    def _command(self, position: int) -> c.Command:
        deed = self.state.deeds[position]
        if self._fix is Fix.OWNER:
            return c.SetOwner(position, None if deed.owner == self._seat else self._seat)
        if self._fix is Fix.MORTGAGE:
            return c.SetMortgaged(position, not deed.mortgaged)
        levels = [level for level in range(1, HOTEL + 1) if level > deed.buildings]
        if deed.buildings:
            levels.append(0)  # past what the bank can supply, and from a hotel, it goes round to none
        commands = [c.SetBuildings(position, level) for level in levels]
        return next((command for command in commands if not self.why_not(command)), commands[0])
