"""The keys that describe one space. "Fix this space" and "Match my board" both use them."""

import math
from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from companion.editions.board_checks import with_price
from companion.editions.kinds import shapes_of
from companion.editions.matching import turned_into
from companion.editions.model import Edition, Space
from companion.language.phrases import tr
from companion.text.amounts import check_amount
from companion.words.refusals import refusal_of
from companion.words.screens import board as say
from companion.words.wording import buildings_text
from ui.look.colours import ink_on
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.amount import ask_number
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet, chosen

QUICK_PRICES = 6


class SpaceForm(Struct, frozen=True):
    """The keys for one space's kind, colour, price and name."""

    nav: Navigator
    edition: Edition  # whose board suggests the figures
    space: Space
    is_start: bool
    change: Callable[[Space], object]
    ask_name: Action

    def draw(self, sheet: Sheet, area: Rect) -> None:
        kinds, colours, price, name = area.rows((2.1, 2.1, 1, 1), 10)
        self._kinds(sheet, kinds)
        if self.edition.kinds[self.space.kind].grouped:
            colour_keys(sheet, colours, self.edition, self.space.group, self._pick_colour)
        if self.edition.kinds[self.space.kind].price:
            PriceKeys(self.nav, self.edition, self.space, self.change).draw(sheet, price)
        given = self.space.name
        label = say.ITS_NAME.format(name=given) if given else tr("Give it a name, if you like")
        sheet.key(name, label, self.ask_name, name="Name")

    def _kinds(self, sheet: Sheet, area: Rect) -> None:
        edition, start = self.edition, self.edition.spaces[0].kind
        keys = [start] if self.is_start else [key for key in edition.kinds if key != start]
        columns = max(3, math.ceil(len(keys) / 2))
        for key, cell in zip(keys, area.grid(columns, 2, 4), strict=False):
            kind, pick = edition.kinds[key], partial(self._pick_kind, key)
            picture = kind.picture if cell.w > 130 else ""
            style = chosen(key == self.space.kind)
            sheet.key(cell, kind.shown_name, pick, style, picture=picture, size=sizes.BODY)

    def _pick_kind(self, kind: str) -> None:
        self.change(turned_into(self.edition, self.space, kind))

    def _pick_colour(self, colour: str) -> None:
        self.change(replace(self.space, group=colour))


def colour_keys(
    sheet: Sheet, area: Rect, edition: Edition, picked: str | None, pick: Callable[[str], object]
) -> None:
    colours = edition.colours
    cells = area.grid(math.ceil(len(colours) / 2), 2, 4)
    for (key, group), cell in zip(colours.items(), cells, strict=False):
        ink, name = ink_on(group.colour), cell.inset(3, 2)
        sheet.box(cell, group.colour)
        if key == picked:
            sheet.box(cell, sheet.theme.text, ring=3)
            tick, name = name.inset(2, 0).left(15, 0)
            sheet.picture(tick, "tick", ink)
        sheet.label(name, group.shown_name, sizes.SMALL, ink)
        sheet.target(cell, group.shown_name, partial(pick, key))


class PriceKeys(Struct, frozen=True):
    """The keys for one space's price, and for its other figures if it has any."""

    nav: Navigator
    edition: Edition
    space: Space
    change: Callable[[Space], object]

    def draw(self, sheet: Sheet, row: Rect) -> None:
        nav, edition, space = self.nav, self.edition, self.space
        ask = partial(ask_price, nav, edition, self._reprice, space.price)
        if space.price <= QUICK_PRICES:
            *cells, other = row.columns([1] * QUICK_PRICES + [1.6], 4)
            for price, cell in enumerate(cells, 1):
                pick = partial(self._reprice, price)
                sheet.key(cell, edition.money(price), pick, chosen(price == space.price), size=sizes.BODY)
            sheet.key(other, tr("More…"), ask, name="Price", size=sizes.BODY)
            return
        price_key, *figures = row.columns(2 if space.rents else 1)
        sheet.key(price_key, say.ITS_PRICE.format(price=edition.money(space.price)), ask, name="Price")
        for cell in figures:
            sheet.key(
                cell, tr("Rents and mortgage"), partial(nav.open, FiguresScreen(nav, space, self.change))
            )

    def _reprice(self, price: int) -> None:
        self.change(with_price(self.space, price))


def ask_price(
    nav: Navigator, edition: Edition, take: Callable[[int], object], now: int | None = None
) -> None:
    ask_number(nav, tr("What does it cost?"), edition, take, now, not_an_amount)


def not_an_amount(amount: int) -> str | None:
    return refusal_of(lambda: check_amount(amount))


class FiguresScreen(Screen):
    """The figures of one Title Deed, to change."""

    def __init__(self, nav: Navigator, space: Space, change: Callable[[Space], object]) -> None:
        super().__init__(nav)
        self._space = space
        self._change = change

    def draw(self, sheet: Sheet, area: Rect) -> None:
        edition, space = self.edition, self._space
        body, _ = self.frame(sheet, area, tr("Copy the figures from the Title Deed"))
        if space.house_cost:
            buildings = (buildings_text(edition, count) for count in range(1, len(space.rents)))
            labels = [tr("Rent"), *(say.RENT_WITH.format(buildings=each) for each in buildings)]
        else:
            owned = say.TIMES_FOR_OWNED if shapes_of(edition)[space.kind].by_dice else say.RENT_FOR_OWNED
            labels = [owned.format(count=count) for count in range(1, len(space.rents) + 1)]
        figures = [
            (label, space.rents[line], partial(self._set_rent, line)) for line, label in enumerate(labels)
        ]
        figures.append((tr("noun|Mortgage"), space.mortgage, partial(self._set, "mortgage")))
        if space.house_cost:
            label = say.HOUSE_COSTS.format(house=edition.words.house)
            figures.append((label, space.house_cost, partial(self._set, "house_cost")))
        for (label, amount, take), cell in zip(figures, body.grid(3, 3), strict=False):
            ask = partial(ask_number, self.nav, label, edition, take, amount, not_an_amount)
            sheet.key(cell, edition.digits(amount), ask, sub=label, name=label, size=sizes.HEADLINE)

    def _set_rent(self, line: int, amount: int) -> None:
        rents = self._space.rents
        self._set("rents", (*rents[:line], amount, *rents[line + 1 :]))

    def _set(self, figure: str, value: object) -> None:
        self._space = replace(self._space, **{figure: value})
        self._change(self._space)
