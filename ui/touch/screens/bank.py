"""A payment between any two parties."""

from functools import partial

from companion.game.commands import Transfer
from companion.game.state import BANK, POT, Party
from ui.touch.navigator import Navigator
from ui.touch.screen import Screen
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.sheet import Sheet, chosen
from ui.touch.widgets.keypad import Keypad
from ui.touch.widgets.players import player_key


class BankScreen(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.typing = self._keypad = Keypad()
        self._sides: dict[str, Party] = {"From": BANK, "To": self.state.seats_in[0]}

    @property
    def is_stale(self) -> bool:
        return self.state.over

    @property
    def _payment(self) -> Transfer:
        return Transfer(self._sides["From"], self._sides["To"], self._keypad.value)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        state, payment = self.state, self._payment
        body, _ = self.frame(sheet, area, "Move some money")
        pad, sides = body.right(250, 14)
        self._keypad.draw(sheet, pad, state.edition.money(payment.amount))
        pay, sides = sides.bottom(62, 10)
        parties: list[Party] = [*state.seats_in, BANK, POT]
        for side, block in zip(self._sides, sides.rows(2, 4), strict=True):
            label, block = block.top(24, 0)
            sheet.note(label, side, 18)
            for party, cell in zip(parties, block.grid(-(-len(parties) // 2), 2), strict=False):
                pick, style = partial(self._pick, side, party), chosen(party == self._sides[side])
                if isinstance(party, int):
                    player_key(
                        sheet, cell, party, state.name(party), pick, style, name=f"{side} {state.name(party)}"
                    )
                else:
                    label_text = state.name(party).removeprefix("the ").capitalize()
                    sheet.key(cell, label_text, pick, style, name=f"{side} {party}")
        route = f"from {state.name(payment.payer)} to {state.name(payment.payee)}"
        text = f"Pay {state.edition.money(payment.amount)} {route}"
        sheet.key(pay, text, self.enter, "main", why_not=self.why_not(payment), name="Pay", size=22)

    def _pick(self, side: str, party: Party) -> None:
        """Picking the party on the other side swaps the two."""
        other = "To" if side == "From" else "From"
        if self._sides[other] == party:
            self._sides[other] = self._sides[side]
        self._sides[side] = party

    def enter(self) -> None:
        if reason := self.why_not(self._payment):
            self.nav.say(reason)
        else:
            self.nav.finish(self._payment)
