"""The answers that a person reads."""

import math
from functools import reduce

from companion.game.history import History
from companion.game.questions import awaits_roll, pending
from companion.game.state import State
from companion.language.phrases import Phrase, tr, tr_given
from companion.rules.referee import rules_of
from companion.table.table import Table
from companion.views import asked as a
from companion.views.asked import asked_now
from companion.views.secrets import without_secrets
from companion.words.board_problems import board_problems
from companion.words.ledger import ledger
from companion.words.news import latest_news
from companion.words.prompt import did_they_move, prompt_for
from companion.words.wording import buildings_text, clock_text, sentences
from ui.script.arguments import no_game_text
from ui.script.details import card_usage

_TO_TYPE = {
    "pay": ["pay"],
    "mortgage": ["unmortgage SPACE", "keep SPACE"],
    "auction": ["auction NAME PRICE", "auction none"],
    "buy": ["buy", "decline"],
}


def latest(table: Table) -> str:
    news = latest_news(table.game, table.library.preferences)
    if news is None:
        return whole_table(table)
    chores = (tr("On the board: {instruction}", instruction=each) for each in news.instructions)
    return "\n".join([news.text, *(f"  {chore}" for chore in chores), standing(table)])


def standing(table: Table) -> str:
    """Everyone's cash, then the one open question."""
    state, edition = table.state, table.state.edition
    figures = [
        tr("{name} out", name=p.name) if p.out else f"{p.name} {edition.figure(p.cash)}"
        for p in state.players
    ]
    if state.pot:
        figures.append(f"{tr_given(edition.words.pot)} {edition.figure(state.pot)}")
    if table.seconds_left is not None and not state.over:
        clock = clock_text(math.ceil(table.seconds_left))
        shown = Phrase("clock {time} paused") if table.clock.paused else Phrase("clock {time}")
        figures.append(shown.format(time=clock))
    asked = asked_now(table.game)
    prompt = prompt_for(state, asked)
    is_a_plain_roll = isinstance(asked, a.ToRoll) and not asked.is_in_jail
    says_what_to_tap = is_a_plain_roll or isinstance(asked, a.ToSayWhere)
    detail = did_they_move(state) if says_what_to_tap else prompt.detail
    said = sentences([prompt.scene, prompt.title, detail])
    if not state.over:
        # Note: An order: type this line.
        said += " " + tr("Type: {line}", line=reduce(_or, _to_type(without_secrets(state))))
    return f"  {' | '.join(figures)}\n  {said}"


def _or(line: str, other_line: str) -> str:
    return tr("{line}, or {other_line}", line=line, other_line=other_line)


def _to_type(state: State) -> list[str]:
    if state.face_up and pending(state).waiting == "card":
        effect = state.face_up.effect
        return [card_usage(effect, rules_of(state.edition).cards[effect].needs)]
    if not awaits_roll(state):
        any_card = tr("{line} (see {other_line})", line="card EFFECT", other_line="help card")
        return (_TO_TYPE | {"card": [any_card]})[pending(state).waiting]
    lines = []
    if state.claims:
        lines.append("claim NAME")
    if any(player.adrift for player in state.players):
        lines.append("really-here NAME SPACE")
    if state.players[state.roller].in_jail:
        lines.append("bail NAME fine|card")
    lines.append(f"roll{' DIE' * rules_of(state.edition).dice}" if state.options.dice else "land NAME SPACE")
    return lines


def whole_table(table: Table) -> str:
    if table.history is None:
        return no_game_text()
    state, edition = table.state, table.state.edition
    title = edition.name
    if edition.is_guess:
        guess = Phrase("{edition} (the board is a guess: see {line} and {other_line})")
        title = guess.format(edition=edition.name, line="board", other_line="help fix")
    return "\n".join([title, *(_player(state, seat) for seat in state.seats_in), standing(table)])


def _player(state: State, seat: int) -> str:
    edition, player = state.edition, state.players[seat]
    place = tr("in jail") if player.in_jail else tr("on {space}", space=edition.shown_names[player.position])
    if player.off_board:
        place = tr("off the board")
    if player.away:
        place = tr("away, {place}", place=place)
    deeds = ", ".join(_deed(state, position) for position in state.deeds_of(seat)) or tr("no deeds")
    # Note: The place is "in jail", "on {space}" or "off the board". The spaces may be "no deeds".
    parts = ["  " + tr("{name}, {place}, has {spaces}", name=player.name, place=place, spaces=deeds)]
    if (markers := rules_of(edition).markers_left(state, seat)) is not None:
        parts.append(tr("{markers} left: {number}", markers=edition.words.markers, number=markers))
    if player.token_card:
        parts.append(tr("holds their token’s card"))
    if player.jail_cards:
        parts.append(tr("jail cards: {number}", number=player.jail_cards))
    return "; ".join(parts)


def _deed(state: State, position: int) -> str:
    deed, name = state.deeds[position], state.edition.shown_names[position]
    if deed.buildings:
        return f"{name} ({buildings_text(state.edition, deed.buildings)})"
    return tr("{space} (mortgaged)", space=name) if deed.mortgaged else name


def board(state: State) -> str:
    edition, lines = state.edition, []
    for position, space in enumerate(edition.spaces):
        owner = state.deeds[position].owner
        notes = [edition.money(space.price)] if space.price else []
        # Note: Who owns a space.
        notes += [] if owner is None else [tr("{name}’s", name=state.name(owner))]
        here = (seat for seat in state.seats_in if state.players[seat].counts_from == position)
        notes += [tr("{name} is here", name=state.name(seat)) for seat in here]
        notes += [] if space.confirmed else [tr("a guess")]
        shown, typed = edition.shown_names[position], edition.names[position]
        name = shown if shown == typed else f'{shown} "{typed}"'
        lines.append(f"{position:3}  {name:24} {', '.join(notes)}".rstrip())
    return "\n".join([*lines, *board_problems(edition)])


def whole_ledger(history: History) -> str:
    struck = Phrase("(taken back) {text}")
    lines = [
        f"{line.step.number}. {struck.format(text=line.text) if line.struck else line.text}"
        for line in ledger(history)
    ]
    return "\n".join(reversed(lines)) or tr("Nothing has happened yet.")
