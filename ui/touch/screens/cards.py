"""The drawer says what their card does: one that was seen before, or a new one."""

import math
from functools import partial

from msgspec.structs import replace

from companion.game.commands import Command, PlayCard
from companion.rules.referee import rules_of
from companion.rules.without_dice import card_goals, card_to_goal
from companion.views.cards import card_text, card_words, deck_name, effect_label, effects, seen_cards
from companion.views.preview import preview
from companion.views.wording import counted
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.screens.amount import AmountScreen, Choice, ask_number
from ui.touch.screens.pick_space import PickSpaceScreen
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet
from ui.touch.widgets.pager import PAGER_WIDTH, Pager

PAGE = 36  # a whole deck, so that any card seen before is one tap away


class CardsScreen(Screen):
    """Asks what the drawn card says."""

    def __init__(self, nav: Navigator, new: bool = False) -> None:
        super().__init__(nav)
        self._card = self.state.card
        self._drawer = self._card.seat if self._card else 0
        self._pager = Pager()
        self._seen = seen_cards(self.state, nav.view.preferences)
        self._new = new or not self._seen

    @property
    def is_stale(self) -> bool:
        return self.state.card is None or self.state.card != self._card

    def draw(self, sheet: Sheet, area: Rect) -> None:
        title = "What does the card say?" if self._new else f"Seen this {deck_name(self.state)} card?"
        body, corner = self.frame(sheet, area, title, 156 + PAGER_WIDTH if len(self._seen) > PAGE else 156)
        tab, pages = corner.right(150)
        if self._seen:
            flip = partial(setattr, self, "_new", not self._new)
            sheet.key(tab, "Seen before" if self._new else "New card", flip, "main")
        known = effects(self.state)
        if self._new:
            for name, cell in zip(known, body.grid(4, math.ceil(len(known) / 4)), strict=False):
                fill_in = partial(self._fill_in, PlayCard(name))
                sheet.key(
                    cell,
                    effect_label(self.edition, name),
                    fill_in,
                    picture=card_words(self.edition, name).picture,
                )
            return
        cards = self._pager.turn(sheet, pages, self._seen, PAGE)
        side = 4 if len(cards) <= 16 else 5 if len(cards) <= 25 else 6
        for card, cell in zip(cards, body.grid(side, side), strict=False):
            picture = card_words(self.edition, card.effect).picture if side == 4 else ""
            play, why_not = partial(self._play, card), self._why_not(card)
            sheet.key(cell, card_text(self.state, card), play, why_not=why_not, picture=picture)

    def _why_not(self, card: PlayCard) -> str | None:
        return preview(self.state, card).why_not

    def _play(self, card: PlayCard, goal: int | None = None) -> None:
        """Play a card, after asking for a roll if it needs one. Without dice, `goal` is where it leads."""

        def command(dice: int | None) -> Command:
            played = replace(card, dice=dice)
            return played if goal is None else card_to_goal(self.state, played, goal)

        if preview(self.state, command(None)).needs_dice:
            title, finish = "Roll for the rent. What is the total?", self.nav.finish
            ask_number(
                self.nav, title, str, lambda n: finish(command(n)), None, lambda n: self.why_not(command(n))
            )
        else:
            self.nav.finish(command(None))

    def _fill_in(self, card: PlayCard) -> None:
        nav, edition = self.nav, self.edition
        effect, title = rules_of(edition).cards[card.effect], effect_label(edition, card.effect)
        if effect.moves and not self.state.options.dice:
            goals = card_goals(self.state, card.effect)
            nav.open(PickSpaceScreen(nav, f"{title}: which?", partial(self._play, card), goals))
        elif not effect.needs:
            self._play(card)
        elif effect.needs[0] in ("space", "deed"):
            deeds = edition.deeds if effect.needs[0] == "deed" else None
            title += f": pick a {edition.words.deed} of the card’s colour" if deeds else ": which?"
            at = partial(_at, card)
            nav.open(
                PickSpaceScreen(
                    nav, title, lambda p: self._play(at(p)), deeds, lambda p: self._why_not(at(p))
                )
            )
        elif effect.needs[0] == "rate":
            ask_number(
                nav,
                f"How much for each {edition.words.house}?",
                edition.money,
                partial(self._ask_hotels, card),
            )
        else:
            shown = (
                edition.money if "amount" in effect.needs else partial(counted, one="space", many="spaces")
            )
            nav.open(AmountScreen(nav, title, shown, partial(self._choices, card, "player" in effect.needs)))

    def _ask_hotels(self, card: PlayCard, per_house: int) -> None:
        def play(per_hotel: int) -> None:
            self._play(replace(card, amounts=(per_house, per_hotel)))

        ask_number(self.nav, f"And for each {self.edition.words.hotel}?", self.edition.money, play)

    def _choices(self, card: PlayCard, names_player: bool, amount: int) -> list[Choice]:
        seats = self.state.seats_after(self._drawer) if names_player else (None,)
        cards = [replace(card, amounts=(amount,), seat=seat) for seat in seats]
        return [
            Choice(card_text(self.state, c), partial(self._play, c), self._why_not(c), c.seat) for c in cards
        ]


def _at(card: PlayCard, space: int) -> PlayCard:
    return replace(card, space=space)
