"""Play without dice: the short menu of places to land, and an owner's pick of deed for rent."""

from functools import partial

from companion.game.commands import Bail, Command, ConfirmPrice, SetJail
from companion.game.questions import awaits_roll
from companion.game.state import State
from companion.rules.referee import rules_of
from companion.rules.without_dice import (
    Visit,
    check_collectable,
    check_visit,
    collectable_deeds,
    landing_places,
    visit_needs_dice,
)
from companion.views.preview import preview
from companion.views.refusals import refusal_of
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.amount import AmountScreen, Choice, ask_number
from ui.touch.screens.pick_player import PickPlayerScreen
from ui.touch.screens.pick_space import PickSpaceScreen
from ui.touch.toolkit import sizes
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet
from ui.touch.widgets.deeds import DeedKey, deed_grid, rent_key
from ui.touch.widgets.prompt import PromptKey


def landing_menu(nav: Navigator, state: State) -> list[PromptKey]:
    edition = state.edition
    for_sale = [position for position in edition.deeds if state.deeds[position].owner is None]
    sold_out = None if for_sale else f"Every {edition.words.deed} has an owner"
    keys = [PromptKey("Buy", partial(_pick, nav, state, for_sale), sold_out, edition.deed_picture)]
    for key, positions in landing_places(state).items():
        kind = edition.kinds[key]
        keys.append(PromptKey(kind.short, partial(_pick, nav, state, positions), picture=kind.picture))
    if prisoners := [seat for seat in state.seats_in if state.players[seat].in_jail]:
        keys.append(PromptKey("Bail", partial(_ask_bail, nav, prisoners), picture="key"))
    return keys


def _ask_bail(nav: Navigator, prisoners: list[int]) -> None:
    def ask_how(seat: int) -> None:
        nav.open(BailScreen(nav, seat))

    if len(prisoners) == 1:
        ask_how(prisoners[0])
    else:
        nav.open(PickPlayerScreen(nav, "Who is leaving jail?", prisoners, ask_how))


def _pick(nav: Navigator, state: State, positions: list[int]) -> None:
    if len(positions) == 1:
        visit(nav, state, positions[0])
    else:
        nav.open(PickSpaceScreen(nav, "Which one?", partial(visit, nav, state), positions, shows_prices=True))


def visit(nav: Navigator, state: State, position: int) -> None:
    """Say where someone landed. A guessed price is checked first, and a utility's roll is asked for."""
    edition, space = state.edition, state.edition.spaces[position]

    def announce(dice: int | None = None) -> None:
        nav.send(Visit(position, dice))
        nav.home()

    def why_not(dice: int) -> str | None:
        return refusal_of(lambda: check_visit(state, Visit(position, dice)))

    def go_on() -> None:
        if visit_needs_dice(state, position):
            ask_number(nav, "What did the dice add up to?", str, announce, None, why_not)
        else:
            announce()

    def confirm(price: int) -> None:
        nav.send(ConfirmPrice(position, price))
        go_on()

    def choices(price: int) -> list[Choice]:
        why_not = preview(state, ConfirmPrice(position, price)).why_not
        return [Choice(f"It is {edition.money(price)}", partial(confirm, price), why_not)]

    if space.price_is_guess:
        title = f"We guessed. What is {edition.names[position]} on your board?"
        nav.open(AmountScreen(nav, title, edition, choices, space.price))
    else:
        go_on()


def collect(nav: Navigator, owner: int | None) -> None:
    """Ask which deed was landed on, unless there is only one that it could be."""
    state = nav.screen.state
    deeds = collectable_deeds(state, owner)
    if len(deeds) == 1:
        visit(nav, state, deeds[0])
    else:
        nav.open(CollectScreen(nav, owner))


class CollectScreen(Screen):
    """An owner's pick of the deed that was landed on. For the shared button, it has everyone's."""

    def __init__(self, nav: Navigator, seat: int | None = None) -> None:
        super().__init__(nav)
        self._seat = seat

    @property
    def is_stale(self) -> bool:
        return not awaits_roll(self.state)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        state, words, seat = self.state, self.edition.words, self._seat
        which = "Which" if seat is None else f"{state.name(seat)}, which"
        body, _ = self.frame(sheet, area, f"{which} {words.deed} did they land on?")
        deeds = [p for owner in state.seats_in if seat in (None, owner) for p in state.deeds_of(owner)]
        if not deeds:
            sheet.note(body, f"There are no {words.deeds} to collect on.", sizes.TITLE, "centre")
        deed_grid(sheet, body, state, deeds, self._key)

    def _key(self, position: int) -> DeedKey:
        state = self.state
        why_not = refusal_of(lambda: check_collectable(state, position))
        return rent_key(state, position, partial(visit, self.nav, state, position), why_not)


class BailScreen(Screen):
    """A prisoner's ways out, without dice."""

    def __init__(self, nav: Navigator, seat: int) -> None:
        super().__init__(nav)
        self._seat = seat

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, f"How does {self.state.name(self._seat)} leave jail?")
        ways: list[tuple[str, str, Command]] = [
            (f"Pay {self.edition.money(self.edition.fine)}", "coins", Bail(self._seat)),
            ("Use a jail card", "key", Bail(self._seat, with_card=True)),
        ]
        if rules_of(self.edition).jail_tries:
            ways.append(("Rolled a double", "dice", SetJail(self._seat, False)))
        for (label, picture, way), cell in zip(ways, body.columns(len(ways)), strict=True):
            sheet.stacked_key(cell, label, picture, partial(self.nav.finish, way), self.why_not(way))
