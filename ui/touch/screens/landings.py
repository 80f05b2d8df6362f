"""Play without dice: the short menu of places to land, and an owner's pick of deed for rent."""

from functools import partial

from companion.game.commands import Bail, Command, ConfirmPrice, Land, SetJail
from companion.game.state import State
from companion.rules.common.turns import FACES
from companion.rules.without_dice import Visit
from companion.views.preview import preview, rent_now
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.amount import AmountScreen, Choice, ask_number
from ui.touch.screens.pick_player import PickPlayerScreen
from ui.touch.screens.pick_space import PickSpaceScreen
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet
from ui.touch.widgets.deeds import DeedKey, deed_grid
from ui.touch.widgets.prompt import PromptKey

_RESTING_PLACES = ("shark_bait", "jail")  # like the start, nothing happens there


def landing_menu(nav: Navigator, state: State) -> list[PromptKey]:
    edition, places = state.edition, dict[str, dict[tuple[str, int], int]]()
    for position, space in enumerate(edition.spaces):
        is_idle = space.kind in _RESTING_PLACES or (space.kind == "free_parking" and not state.options.pot)
        if position and not space.is_deed and not is_idle:
            places.setdefault(space.kind, {}).setdefault((edition.names[position], space.price), position)
    for_sale = [position for position in edition.deeds if state.deeds[position].owner is None]
    sold_out = None if for_sale else f"Every {edition.words.deed} has an owner"
    picture = next(kind.picture for kind in edition.kinds.values() if kind.grouped)
    replies = [PromptKey("Buy", partial(_pick, nav, state, for_sale), sold_out, picture)]
    for key, distinct in places.items():
        kind = edition.kinds[key]
        replies.append(
            PromptKey(kind.short, partial(_pick, nav, state, [*distinct.values()]), None, kind.picture)
        )
    if prisoners := [seat for seat in state.seats_in if state.players[seat].in_jail]:
        ask = PickPlayerScreen(
            nav, "Who is leaving jail?", prisoners, lambda seat: nav.open(BailScreen(nav, seat))
        )
        replies.append(
            PromptKey(
                "Bail",
                partial(nav.open, ask if prisoners[1:] else BailScreen(nav, prisoners[0])),
                None,
                "key",
            )
        )
    return replies


def _pick(nav: Navigator, state: State, positions: list[int]) -> None:
    if len(positions) == 1:
        visit(nav, state, positions[0])
    else:
        nav.open(PickSpaceScreen(nav, "Which one?", partial(visit, nav, state), positions))


def visit(nav: Navigator, state: State, position: int) -> None:
    """A guessed price is checked the first time that it matters, and a utility needs its roll."""
    edition, space = state.edition, state.edition.spaces[position]

    def announce(dice: int | None = None) -> None:
        nav.send(Visit(position, dice))
        nav.home()

    def go_on() -> None:
        visitor = next(seat for seat in state.seats_in if seat != state.deeds[position].owner)
        if preview(state, Land(visitor, position)).needs_dice:
            out_of_range = f"A roll is from 2 to {2 * FACES}"
            ask_number(
                nav,
                "What did the dice add up to?",
                str,
                announce,
                None,
                lambda n: None if 2 <= n <= 2 * FACES else out_of_range,
            )
        else:
            announce()

    def confirm(price: int) -> None:
        nav.give(ConfirmPrice(position, price))
        go_on()

    def choices(price: int) -> list[Choice]:
        why_not = preview(state, ConfirmPrice(position, price)).why_not
        return [Choice(f"It is {edition.money(price)}", partial(confirm, price), why_not)]

    if space.price_is_guess:
        title = f"We guessed. What is {edition.names[position]} on your board?"
        nav.open(AmountScreen(nav, title, edition.money, choices, space.price))
    else:
        go_on()


class CollectScreen(Screen):
    def __init__(self, nav: Navigator, seat: int | None = None) -> None:
        """A shared button is nobody's, so it shows everyone's deeds."""
        super().__init__(nav)
        self._seat = seat

    @property
    def is_stale(self) -> bool:
        return self.state.waiting != "roll"

    def draw(self, sheet: Sheet, area: Rect) -> None:
        state, words, seat = self.state, self.edition.words, self._seat
        which = "Which" if seat is None else f"{state.name(seat)}, which"
        body, _ = self.frame(sheet, area, f"{which} {words.deed} did they land on?")
        deeds = [p for owner in state.seats_in if seat in (None, owner) for p in state.deeds_of(owner)]
        if not deeds:
            sheet.note(body, f"There are no {words.deeds} to collect on.", 24, "centre")
        deed_grid(sheet, body, state, deeds, self._key)

    def _key(self, position: int) -> DeedKey:
        state = self.state
        why_not = "There is no rent on a mortgaged deed" if state.deeds[position].mortgaged else None
        return DeedKey(rent_now(state, position), partial(visit, self.nav, state, position), why_not)


class BailScreen(Screen):
    def __init__(self, nav: Navigator, seat: int) -> None:
        super().__init__(nav)
        self._seat = seat

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, f"How does {self.state.name(self._seat)} leave jail?")
        ways: list[tuple[str, str, Command]] = [
            (f"Pay {self.edition.money(self.edition.fine)}", "coins", Bail(self._seat)),
            ("Use a jail card", "key", Bail(self._seat, with_card=True)),
            ("Rolled a double", "dice", SetJail(self._seat, False)),
        ]
        for (label, picture, way), cell in zip(ways, body.columns(3), strict=True):
            sheet.stacked_key(cell, label, picture, partial(self.nav.finish, way), self.why_not(way))
