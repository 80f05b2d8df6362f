"""A payment between any two parties."""

import math
from collections.abc import Callable
from functools import partial

from companion.game.commands import Transfer
from companion.game.state import BANK, POT, Party
from companion.language.phrases import capitalised, tr, tr_given
from companion.words.screens import mending as say
from companion.words.wording import party_name
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet, chosen
from ui.table.widgets.keypad import money_keypad
from ui.table.widgets.players import player_key


class BankScreen(Screen):
    """Picks a payer, a payee and an amount."""

    holds_work = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.typing = self._keypad = money_keypad(self.state.edition)
        self._payer: Party = BANK
        self._payee: Party = self.state.seats_in[0]

    @property
    def is_stale(self) -> bool:
        return self.state.over

    @property
    def _payment(self) -> Transfer:
        return Transfer(self._payer, self._payee, self._keypad.value)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        state, payment = self.state, self._payment
        amount = state.edition.money(payment.amount)
        body, _ = self.frame(sheet, area, tr("Move some money"))
        pad, sides = body.right(250, 14)
        self._keypad.draw(sheet, pad, amount)
        pay, sides = sides.bottom(62, 10)
        payers, payees = sides.rows(2, 4)
        self._parties(sheet, payers, tr("who pays|From"), self._payer, self._pick_payer)
        self._parties(sheet, payees, tr("who is paid|To"), self._payee, self._pick_payee)
        payer, payee = party_name(state, self._payer), party_name(state, self._payee)
        text = say.PAY.format(amount=amount, payer=payer, payee=payee)
        sheet.key(pay, text, self.enter, "main", why_not=self.why_not(payment), name="Pay", size=sizes.LARGE)

    def _parties(
        self, sheet: Sheet, area: Rect, side: str, picked: Party, pick: Callable[[Party], None]
    ) -> None:
        label, keys = area.top(24, 0)
        sheet.note(label, side, sizes.BODY)
        parties: list[Party] = [*self.state.seats_in, BANK, POT]
        for party, cell in zip(parties, keys.grid(math.ceil(len(parties) / 2), 2), strict=False):
            style = chosen(party == picked)
            if isinstance(party, int):
                name = self.state.name(party)
                player_key(sheet, cell, party, name, partial(pick, party), style, name=f"{side} {name}")
            else:
                name = tr("Bank") if party == BANK else capitalised(tr_given(self.edition.words.pot))
                sheet.key(cell, name, partial(pick, party), style, name=f"{side} {party}")

    def _pick_payer(self, party: Party) -> None:
        if party == self._payee:  # picking the other side swaps the two
            self._payee = self._payer
        self._payer = party

    def _pick_payee(self, party: Party) -> None:
        if party == self._payer:
            self._payer = self._payee
        self._payee = party

    def enter(self) -> None:
        if reason := self.why_not(self._payment):
            self.nav.say(reason)
        else:
            self.nav.finish(self._payment)
