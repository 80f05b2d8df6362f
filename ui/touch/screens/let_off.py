"""Forgiving a debt, or taking less for it."""

from functools import partial

from companion.game.commands import Forgive
from companion.views.wording import party_name
from ui.touch.navigator import Navigator
from ui.touch.screens.amount import AmountScreen, Choice


class LetOffScreen(AmountScreen):
    """Asks whether the creditor will take nothing, or how much."""

    def __init__(self, nav: Navigator) -> None:
        self.nav = nav
        state = self.state
        self._debt = debt = state.charges[0]
        creditor, amount = party_name(state, debt.payee), state.edition.money(debt.amount)
        title = f"{state.name(debt.payer)} owes {creditor} {amount}"
        cash = state.players[debt.payer].cash
        super().__init__(nav, title, state.edition, self._ways, cash if 0 < cash < debt.amount else None)

    @property
    def is_stale(self) -> bool:
        return self.state.charges[:1] != (self._debt,)

    def _ways(self, less: int) -> list[Choice]:
        nav, payer = self.nav, self._debt.payer
        why_not = self.why_not(Forgive(payer, less)) if less else "Type how much to take"
        return [
            Choice(f"Let {self.state.name(payer)} off", partial(nav.finish, Forgive(payer))),
            Choice(
                f"Take {self.edition.money(less)}" if less else "Take less",
                partial(nav.finish, Forgive(payer, less)),
                why_not,
            ),
        ]
