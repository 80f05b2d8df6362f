"""The drawer says what their card does: one that was seen before, or a new one."""

from functools import partial

from msgspec.structs import replace

from companion.commands import PlayCard
from companion.rules.referee import rules_of
from companion.views.cards import card_text, deck_name, effect_label, seen_cards
from ui.touch.geometry import Rect
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.amount import AmountScreen, Choice
from ui.touch.screens.board import PickSpaceScreen
from ui.touch.sheet import Sheet
from ui.touch.widgets.pager import PAGER_WIDTH, Pager

COLUMNS, ROWS = 4, 4


class CardsScreen(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._card = self.state.card
        self._pager = Pager()
        self._seen = seen_cards(self.edition, nav.view.memory)
        self._new = not self._seen

    @property
    def is_stale(self) -> bool:
        return self.state.card is None or self.state.card != self._card

    def draw(self, sheet: Sheet, area: Rect) -> None:
        title = "What does the card say?" if self._new else f"Seen this {deck_name(self.state)} card?"
        body, corner = self.frame(sheet, area, title, 156 + PAGER_WIDTH)
        tab, pages = corner.right(150)
        if self._seen:
            flip = partial(setattr, self, "_new", not self._new)
            sheet.key(tab, "Seen before" if self._new else "New card", flip, "main")
        if self._new:
            effects = rules_of(self.edition).cards
            for effect, cell in zip(effects, body.grid(COLUMNS, -(-len(effects) // COLUMNS)), strict=False):
                sheet.key(cell, effect_label(self.edition, effect), partial(self._fill_in, PlayCard(effect)))
            return
        cards = self._pager.turn(sheet, pages, self._seen, COLUMNS * ROWS)
        for card, cell in zip(cards, body.grid(COLUMNS, ROWS), strict=False):
            sheet.key(
                cell, card_text(self.state, card), partial(self.nav.finish, card), why_not=self.why_not(card)
            )

    def _fill_in(self, card: PlayCard) -> None:
        nav, edition = self.nav, self.edition
        needs, title = rules_of(edition).cards[card.effect].needs, effect_label(edition, card.effect)
        if not needs:
            nav.finish(card)
        elif needs[0] in ("space", "deed"):
            of_deeds = needs[0] == "deed"
            title += f": pick a {edition.words.deed} of the card’s colour" if of_deeds else ": which?"
            nav.open(PickSpaceScreen(nav, title, lambda space: replace(card, space=space), of_deeds))
        else:
            shown = edition.money if "amount" in needs else lambda steps: f"{steps} space{'s' * (steps != 1)}"
            nav.open(AmountScreen(nav, title, shown, partial(self._choices, card, "player" in needs)))

    def _choices(self, card: PlayCard, names_player: bool, amount: int) -> list[Choice]:
        drawer = self._card.seat if self._card else 0
        seats = self.state.seats_after(drawer) if names_player else (None,)
        cards = [replace(card, amounts=(amount,), seat=seat) for seat in seats]
        return [
            Choice(card_text(self.state, c), partial(self.nav.finish, c), self.why_not(c), c.seat)
            for c in cards
        ]
