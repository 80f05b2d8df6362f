"""A family goes through its real deck once, and it replaces the edition's."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from companion.dialogs.cards import deck_keys
from companion.dialogs.drafts import NewCard
from companion.editions.decks import checked_deck
from companion.editions.kinds import shapes_of
from companion.editions.model import Card, Deck
from companion.game.commands import TakeUpDeck
from companion.language.phrases import tr
from companion.table.inputs import EnterCard, KeepDeck
from companion.words.refusals import refusal_of
from companion.words.screens import board as say
from ui.look.geometry import TARGET, Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet, chosen
from ui.table.widgets.card_keys import PAGE, card_keys
from ui.table.widgets.pager import PAGER_WIDTH


class OurCardsScreen(Screen):
    """A tap for each real card. Every tap is saved, so the job can be left and taken up again."""

    is_home = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._kinds = [key for key, shape in shapes_of(self.edition).items() if shape.draws]
        self._kind = self._kinds[0]

    @property
    def _entered(self) -> tuple[Card, ...]:
        return self.nav.view.preferences.cards_entered(self.edition, self._kind)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        edition, entered = self.edition, self._entered
        body, corner = self.frame(sheet, area, tr("Tap each of your cards"), 400)
        pages, tabs = corner.right(PAGER_WIDTH)
        for kind, cell in tabs.across(self._kinds):
            pick = partial(setattr, self, "_kind", kind)
            sheet.key(cell, edition.kinds[kind].shown_name, pick, chosen(kind == self._kind), size=sizes.BODY)
        keys, grid = body.bottom(TARGET)
        known = self.nav.view.preferences.decks_of(edition).get(self._kind)
        cards = list(dict.fromkeys((*(known.every_card if known else ()), *entered)))
        shown, counts = self.pager.turn(sheet, pages, cards, PAGE), Counter(entered)
        choices = deck_keys(self.game, self._kind, shown)
        cells = card_keys(sheet, grid, edition, choices, lambda key: self.nav.do(key.does))
        for card, cell in zip(shown, cells, strict=True):
            if counts[card]:
                badge = cell.top(24)[0].left(24)[0]
                sheet.box(badge, sheet.theme.accent, radius=12)
                sheet.label(badge, str(counts[card]), sizes.SMALL, sheet.theme.on_accent)
        self._keys(sheet, keys)

    def _keys(self, sheet: Sheet, row: Rect) -> None:
        entered = self._entered
        other, back, done = row.columns((1, 1, 1.4))
        sheet.key(other, tr("Another card"), partial(self.nav.go, NewCard("", self._kind)), picture="ask")
        none = None if entered else tr("No card has been tapped yet")
        take_off = partial(self.nav.send, EnterCard(self._kind, None))
        sheet.key(back, tr("a card|Take one off"), take_off, why_not=none, picture="undo")
        why_not = none or refusal_of(lambda: checked_deck(self.edition, self._whole_deck))
        label = say.THAT_IS_ALL.format(len(entered))
        sheet.key(done, label, self._finish, "main", why_not=why_not, name="That is all")

    @property
    def _whole_deck(self) -> Deck:
        counts = Counter(self._entered)
        return Deck(tuple(replace(card, copies=copies) for card, copies in counts.items()), confirmed=True)

    def _finish(self) -> None:
        self.nav.send(KeepDeck(self.edition, self._kind, self._whole_deck))
        if not self.state.over:
            self.nav.send(TakeUpDeck(self._kind, self._whole_deck))
        self.nav.back()
        self.nav.say(say.DECK_IS_KEPT.format(deck=self.edition.kinds[self._kind].shown_name), "payment")
