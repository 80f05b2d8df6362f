"""The answers that a person reads."""

import math

from companion.game.history import History
from companion.game.state import State
from companion.rules.referee import rules_of
from companion.table.table import Table
from companion.views.ledger import ledger
from companion.views.news import latest_news
from companion.views.question import did_they_move, hinted_claims, question
from companion.views.wording import clock_text, sentences

_TO_TYPE = {
    "pay": "pay",
    "mortgage": "unmortgage SPACE, or keep SPACE",
    "auction": "auction NAME PRICE, or auction none",
    "buy": "buy, or decline",
    "card": "card EFFECT (see help card)",
}


def latest(table: Table) -> str:
    news = latest_news(table.game)
    if news is None:
        return whole_table(table)
    return "\n".join(
        [news.text, *(f"  On the board: {instruction}" for instruction in news.instructions), standing(table)]
    )


def standing(table: Table) -> str:
    """Everyone's cash, then the one open question."""
    state, edition = table.state, table.state.edition
    figures = [f"{p.name} {'out' if p.out else edition.figure(p.cash)}" for p in state.players]
    if state.pot:
        figures.append(f"{edition.words.pot} {edition.figure(state.pot)}")
    if table.seconds_left is not None and not state.over:
        figures.append(f"clock {clock_text(math.ceil(table.seconds_left))}{' paused' * table.clock.paused}")
    asked = question(table.game, table.preferences)
    says_what_to_tap = state.waiting == "roll" and not hinted_claims(state)
    prompt = sentences([asked.title, asked.call, did_they_move(state) if says_what_to_tap else asked.detail])
    return f"  {' | '.join(figures)}\n  {prompt}{'' if state.over else f' Type: {_to_type(state)}'}"


def _to_type(state: State) -> str:
    if state.waiting != "roll":
        return _TO_TYPE[state.waiting]
    lines = ["claim NAME"] * bool(hinted_claims(state))
    lines += ["really-here NAME SPACE"] * bool(did_they_move(state))
    lines += ["bail NAME fine|card"] * state.players[state.roller].in_jail
    lines.append(f"roll{' DIE' * rules_of(state.edition).dice}" if state.options.dice else "land NAME SPACE")
    return ", or ".join(lines)


def whole_table(table: Table) -> str:
    if table.history is None:
        return "There is no game yet. Start one with: new pirate-opoly Ann Bob"
    state, edition = table.state, table.state.edition
    lines = [f"{edition.name}{' (the board is a guess: see board and help fix)' * edition.is_guess}"]
    for seat in state.seats_in:
        deeds = ", ".join(_deed(state, position) for position in state.deeds_of(seat)) or "no deeds"
        markers = rules_of(edition).markers_left(state, seat)
        left = "" if markers is None else f"; {edition.words.markers} left: {markers}"
        player = state.players[seat]
        place = "in jail" if player.in_jail else f"on {edition.names[player.position]}"
        cards = f"; jail cards: {player.jail_cards}" * bool(player.jail_cards)
        lines.append(f"  {player.name}, {place}, has {deeds}{left}{cards}")
    return "\n".join([*lines, standing(table)])


def _deed(state: State, position: int) -> str:
    deed, name = state.deeds[position], state.edition.names[position]
    note = state.edition.buildings(deed.buildings) if deed.buildings else "mortgaged" * deed.mortgaged
    return f"{name} ({note})" if note else name


def board(state: State) -> str:
    edition, lines = state.edition, []
    for position, space in enumerate(edition.spaces):
        owner = state.deeds[position].owner
        notes = [edition.money(space.price)] if space.price else []
        notes += [] if owner is None else [f"{state.name(owner)}’s"]
        notes += [f"{state.name(s)} is here" for s in state.seats_in if state.players[s].position == position]
        notes += [] if space.confirmed else ["a guess"]
        lines.append(f"{position:3}  {edition.names[position]:24} {', '.join(notes)}".rstrip())
    return "\n".join([*lines, *rules_of(edition).board_problems(edition)])


def whole_ledger(history: History) -> str:
    lines = [f"{'(taken back) ' * line.struck}{line.text}" for line in ledger(history)]
    return "\n".join(reversed(lines)) or "Nothing has happened yet."
