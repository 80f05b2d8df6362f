"""Plays the lines of a script on a table."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from msgspec import Struct

from companion.editions.files import parse_edition
from companion.editions.model import Edition
from companion.game.commands import Command, Roll, Together
from companion.game.state import State
from companion.refusal import Refusal, at
from companion.rules.referee import require_known, require_unfinished
from companion.table.table import Table
from companion.text.keywords import choice, unknown
from companion.text.names import fold
from ui.script import report
from ui.script.arguments import Arguments
from ui.script.manual import TABLE_LINES, manual
from ui.script.new_game import new_game
from ui.script.verbs import VERBS
from ui.script.words import EDITION_MARK, MAX_LINE, Word, split

MAX_EDITION_LINES = 500
_TAKES = {name: takes for name, (takes, _) in TABLE_LINES.items()} | {n: v.takes for n, v in VERBS.items()}


class LineResult(Struct, frozen=True):
    text: str  # for a person; the reason, if the line was refused
    ok: bool = True


class Session:
    def __init__(self, table: Table, saving: bool) -> None:
        self.table = table
        self.finished = False
        self._saving = saving
        self._edition_lines: list[str] = []

    @property
    def state(self) -> State | None:
        return self.table.history.state if self.table.history else None

    def play(self, line: str) -> LineResult | None:
        """Answer a line, unless it is blank or a comment."""
        try:
            if line.lstrip().startswith(EDITION_MARK):
                return self._take_edition_line(line)
            words = split(line)
            if not words:
                return None
            name, args = _verb(words, self.state)
            # All the words are read before anything is done, so a bad last word changes nothing.
            do = self._read(name, args)
            args.finish()
            return LineResult(do() or report.latest(self.table))
        except Refusal as refusal:
            return LineResult(str(refusal), ok=False)

    def _read(self, name: str, args: Arguments) -> Callable[[], str | None]:
        table = self.table
        match name:
            case "new":
                edition = self._edition(args.text())
                return partial(table.start, new_game(args, edition), edition)
            case "resume":
                return self._resume
            case "help":
                topic = fold(args.text()) if args.words else None
                return lambda: manual(topic, self.state)
            case "quit":
                return self._quit
            case "show":
                return lambda: report.whole_table(table)
        return self._read_move(name, args, args.state)

    def _read_move(self, name: str, args: Arguments, state: State) -> Callable[[], str | None]:
        table = self.table
        match name:
            case "board":
                return lambda: report.board(state)
            case "ledger":
                return lambda: report.whole_ledger(table.game)
            case "undo":
                return partial(table.undo, args.number() if args.words else 1)
            case "redo":
                return table.redo
            case "roll app":
                return lambda: table.act(Roll(table.throw()))
            case "clock pause" | "clock run":
                return lambda: self._pause(name == "clock pause")
        require_unfinished(state)
        command = _together(args) if name == "together" else _command(name, args)
        return lambda: table.act(command)

    def _take_edition_line(self, line: str) -> LineResult:
        if len(self._edition_lines) >= MAX_EDITION_LINES or len(line) > MAX_LINE:
            raise Refusal(f"An edition has at most {MAX_EDITION_LINES} lines of {MAX_LINE:,} characters")
        self._edition_lines.append(line.lstrip().removeprefix(EDITION_MARK))
        return LineResult("")

    def _edition(self, name: str) -> Edition:
        """The one written into the script, if there is one."""
        lines, self._edition_lines = self._edition_lines, []
        if not lines:
            return self.table.edition(name)
        with at("The edition above"):
            edition = parse_edition("\n".join(lines))
        choice("edition", name, [edition.id])
        return edition

    def _resume(self) -> str:
        if not self._saving:
            raise Refusal("resume needs --save, because without it no game is kept")
        self.table.resume()
        return report.whole_table(self.table)

    def _pause(self, paused: bool) -> str:
        self.table.pause_clock(paused)
        return report.standing(self.table)

    def _quit(self) -> str:
        self.finished = True
        return "Goodbye." if self._saving or self.state is None else "Goodbye. This game was not saved."


def _command(name: str, args: Arguments) -> Command:
    require_known(args.state.edition, VERBS[name].gives)
    return VERBS[name].read(args)


def _together(args: Arguments) -> Together:
    parts = [list(words) for is_plus, words in groupby(args.words, Word("+").__eq__) if not is_plus]
    args.words.clear()
    commands = []
    for words in parts:
        name, part = _verb(words, args.state)
        if name not in VERBS:
            raise Refusal(f"{name} cannot be part of one action")
        commands.append(_command(name, part))
        part.finish()
    if not commands:
        raise Refusal(f"Something is missing. Write: {args.usage}")
    return Together(tuple(commands))


def _verb(words: list[Word], state: State | None) -> tuple[str, Arguments]:
    name = _verb_name(words)
    return name, Arguments(words[len(name.split()) :], f"{name} {_TAKES[name]}".strip(), state)


def _verb_name(words: list[Word]) -> str:
    first, second = fold(words[0].text), fold(words[1].text) if words[1:] else ""
    if f"{first} {second}" in _TAKES:
        return f"{first} {second}"
    if first in _TAKES and " " not in first:
        return first
    seconds = [name.split()[1] for name in _TAKES if name.startswith(f"{first} ")]
    if not seconds:
        raise unknown("verb", words[0].text, dict.fromkeys(name.split()[0] for name in _TAKES))
    if not second:
        raise Refusal(f"After {first} comes one of: {', '.join(seconds)}")
    return f"{first} {choice(f'way to {first}', second, seconds)}"
