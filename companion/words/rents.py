"""Rents, and the sums behind debts, in words."""

from functools import partial

from msgspec import Struct

from companion.game import working as w
from companion.game.state import Debt, State
from companion.language.phrases import tr, tr_count
from companion.rules.referee import rules_of
from companion.rules.rule_set import RentLine
from companion.words.wording import buildings_text, debt_blanks, lower_case, whole_group_text


class RentRow(Struct, frozen=True):
    """One line of a Title Deed."""

    label: str
    figure: str
    applies: bool


def working_text(state: State, debt: Debt) -> str:
    """The sum behind a debt's amount. Empty if there is none to show."""
    money = state.edition.money
    match debt.basis:
        case w.Repairs(houses, per_house, hotels, per_hotel):
            working = f"{houses} × {money(per_house)} + {hotels} × {money(per_hotel)}"
            return tr("Repairs: {sum}", sum=working)
        case w.Interest(mortgage):
            return tr("10% of the {amount} mortgage", amount=money(mortgage))
    if debt.basis is None or debt.space is None:
        return debt.working
    return _rent_working(state, debt, debt.space)


def _rent_working(state: State, debt: Debt, space: int) -> str:
    edition, blanks = state.edition, debt_blanks(state, debt)
    money, held_text = edition.money, partial(_held_text, state, space)
    match debt.basis:
        case w.WholeColourRent(single):
            whole_group = whole_group_text(edition, space)
            return tr("{amount} × 2 for {whole_group}", amount=money(single), whole_group=whole_group)
        case w.SiteRent(0):
            return tr("The rent for {space} is {amount}", **blanks)
        case w.SiteRent(count):
            buildings = buildings_text(edition, count)
            return tr("The rent with {buildings} is {amount}", buildings=buildings, **blanks)
        case w.HeldRent(held, rent, doubled_by_card=True):
            return tr("{amount} for {held}, × 2 for the card", amount=money(rent), held=held_text(held))
        case w.HeldRent(held, rent):
            return tr("{amount} for {held}", amount=money(rent), held=held_text(held))
        case w.DiceRent(rate, roll, int(held)):
            return tr("{rate} × the roll of {roll}, for {held}", rate=rate, roll=roll, held=held_text(held))
        case w.DiceRent(rate, roll):
            return tr("{rate} × the roll of {roll}", rate=rate, roll=roll)
    return tr("Rent for {space} is its price, {amount}", **blanks)


def rent_rows(state: State, deed: int) -> tuple[RentRow, ...]:
    lines = rules_of(state.edition).rent_lines(state, deed)
    return tuple(RentRow(_label(state, deed, line), _figure(state, line), line.applies) for line in lines)


def _label(state: State, position: int, line: RentLine) -> str:
    match line.when:
        case "alone":
            return tr("Rent")
        case "pair":
            return tr("With {whole_group}", whole_group=whole_group_text(state.edition, position))
        case "whole colour":
            return tr("Whole colour")
        case "buildings":
            return buildings_text(state.edition, line.count)
        case "held":
            return _held_text(state, position, line.count)


def _figure(state: State, line: RentLine) -> str:
    return tr("{rate} × roll", rate=line.rent) if line.times_the_roll else state.edition.money(line.rent)


def figure_now(state: State, position: int) -> str | None:
    """The rent that applies to a deed now. None if it is mortgaged."""
    lines = rules_of(state.edition).rent_lines(state, position)
    return next((_figure(state, line) for line in lines if line.applies), None)


def rent_now(state: State, position: int) -> str:
    figure = figure_now(state, position)
    return tr("Mortgaged") if figure is None else tr("Rent {figure}", figure=figure)


def _held_text(state: State, position: int, held: int) -> str:
    group = state.edition.group_at(position)
    one, many = lower_case(group.name), group.shown_plural
    return tr_count("{count} {kind}", "{count} {group}", held, kind=one, group=many)
