""" "Fix this space": its kind, colour, price and name, or whether it is there at all."""

from functools import partial

from msgspec.structs import replace

from companion.commands import AddSpace, Command, FixSpace, RemoveSpace
from companion.editions.model import Edition, Space
from companion.refusal import clean_name
from companion.rules.board_checks import as_kind
from ui.touch.geometry import TARGET, Rect
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.amount import AmountScreen, Choice
from ui.touch.screens.name import NameScreen
from ui.touch.sheet import Sheet, chosen, ink_on
from ui.touch.widgets.spaces import space_card


class FixSpaceScreen(Screen):
    def __init__(self, nav: Navigator, position: int, adding: bool = False) -> None:
        super().__init__(nav)
        self._position = position
        self._adding = adding
        self._board = self.edition.spaces
        self._space = self._likely_space() if adding else self._board[position]

    def _likely_space(self) -> Space:
        kind = next(key for key, kind in self.edition.kinds.items() if kind.grouped)
        return Space(kind, price=self.edition.kinds[kind].price)

    @property
    def is_stale(self) -> bool:
        return self.edition.spaces != self._board

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, edition, position = self.nav, self.edition, self._position
        if self._adding:
            body, _ = self.frame(sheet, area, f"A new space after {edition.names[position - 1]}")
        else:
            body, corner = self.frame(sheet, area, f"Fix {edition.names[position]}", 316)
            add, remove = corner.columns((1.7, 1))
            sheet.key(
                add, "Add a space after", lambda: nav.open(FixSpaceScreen(nav, position + 1, adding=True))
            )
            removal = RemoveSpace(position)
            sheet.key(remove, "Remove", partial(self._save, removal), why_not=self.why_not(removal))
        side, body = body.right(150, 12)
        card, side = side.top(150, 12)
        space_card(sheet, card.middle(124, card.h), self._preview(), position)
        command = (AddSpace if self._adding else FixSpace)(position, self._space)
        save, note = side.bottom(80)
        sheet.note(note, "The fix is kept for later games too.", 16, "centre")
        sheet.key(save, "Save", partial(self._save, command), "main", why_not=self.why_not(command), size=26)
        details, body = body.bottom(TARGET + 10, 10)
        kinds, colours = body.rows(2, 10)
        self._kinds(sheet, kinds)
        self._colours(sheet, colours)
        self._details(sheet, details)

    def _preview(self) -> Edition:
        at = self._position
        return replace(
            self.edition, spaces=(*self._board[:at], self._space, *self._board[at + (not self._adding) :])
        )

    def _kinds(self, sheet: Sheet, area: Rect) -> None:
        edition, start = self.edition, self._board[0].kind
        label, area = area.top(22, 2)
        sheet.note(label, "What is it on your board?")
        kinds = [start] if self._position == 0 else [key for key in edition.kinds if key != start]
        for key, cell in zip(kinds, area.grid(max(3, -(-len(kinds) // 2)), 2), strict=False):
            kind, pick = (
                edition.kinds[key],
                partial(setattr, self, "_space", as_kind(edition, self._space, key)),
            )
            sheet.key(cell, kind.name, pick, chosen(key == self._space.kind), picture=kind.picture, size=18)

    def _colours(self, sheet: Sheet, area: Rect) -> None:
        groups = self.edition.groups
        if not self.edition.kinds[self._space.kind].grouped:
            return
        label, area = area.top(22, 2)
        sheet.note(label, "Which colour?")
        for (key, group), cell in zip(groups.items(), area.grid(-(-len(groups) // 2), 2), strict=False):
            ink, name = ink_on(group.colour), cell.inset(4, 2)
            sheet.box(cell, group.colour)
            if key == self._space.group:
                sheet.box(cell, sheet.theme.text, ring=3)
                tick, name = name.left(20, 0)
                sheet.picture(tick.middle(16), "tick", ink)
            sheet.text(name, group.name, 17, ink, bold=True, align="centre")
            sheet.target(cell, group.name, partial(self._change, group=key))

    def _details(self, sheet: Sheet, row: Rect) -> None:
        nav, edition, space = self.nav, self.edition, self._space
        price, name = row.columns((2, 3))
        kind = edition.kinds[space.kind]
        ask = AmountScreen(nav, "What does it cost?", edition.money, self._price_choices, space.price)
        no_price = None if kind.price else f"{kind.name} has no price"
        label = f"Price: {edition.money(space.price)}" if kind.price else "No price"
        sheet.key(price, label, partial(nav.open, ask), why_not=no_price, name="Price")
        rename = NameScreen(nav, "What is it called?", space.name or "", self._rename)
        sheet.key(
            name,
            f"Name: {space.name}" if space.name else "Give it a name",
            partial(nav.open, rename),
            name="Name",
        )

    def _price_choices(self, price: int) -> list[Choice]:
        def done() -> None:
            self._change(price=price)
            self.nav.back()

        return [Choice("Done", done, None if price else "It must cost something")]

    def _rename(self, text: str) -> None:
        self._change(name=clean_name(text) if text.strip() else None)

    def _change(self, **changes: object) -> None:
        self._space = replace(self._space, **changes)

    def _save(self, command: Command) -> None:
        self.nav.give(command)
        while isinstance(self.nav.screen, FixSpaceScreen):
            self.nav.back()
