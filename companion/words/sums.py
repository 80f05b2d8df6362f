"""Hints for a child whose sum was wrong."""

from companion.editions.model import Edition
from companion.language.figures import grouped
from companion.language.phrases import Phrase, tr
from companion.rules.sums import SumToDo

MOST_TO_COUNT_BACK = 10


def sum_hint(edition: Edition, to_do: SumToDo, answer: int, is_first_try: bool) -> str:
    """A nudge after the first try, and more help after later ones."""
    if to_do.kind == "count":
        return _counting_hint(edition, to_do.amount, answer, is_first_try)
    if not is_first_try:
        return _way_to_take_away(to_do.cash, to_do.amount)
    if answer > to_do.right_answer:
        return tr("Not quite: it is less than that")
    return tr("Not quite: it is more than that")


def _counting_hint(edition: Edition, amount: int, laid: int, is_first_try: bool) -> str:
    money = edition.money
    if laid > amount:
        return tr("That makes {amount}, which is too much. Tap some to take it back", amount=money(laid))
    if is_first_try:
        return tr("That makes {amount}. Lay some more", amount=money(laid))
    return tr("That makes {amount}. Lay {more} more", amount=money(laid), more=money(amount - laid))


def _way_to_take_away(cash: int, amount: int) -> str:
    if amount <= MOST_TO_COUNT_BACK:
        steps = ", ".join(str(cash - step) for step in range(1, amount))
        return tr("Count back {amount} from {cash}: {steps}…", amount=amount, cash=cash, steps=steps)
    unit = 10 ** (len(str(amount - 1)) - 1)
    first = (amount - 1) // unit * unit
    way = Phrase("Take away {first} first: that leaves {left}. Then take away {rest}")
    return way.format(first=grouped(first), left=grouped(cash - first), rest=grouped(amount - first))
