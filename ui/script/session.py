"""Plays the lines of a script on a table."""

from collections.abc import Callable
from itertools import count, groupby
from typing import TypeVar

from msgspec import Struct

from companion.editions.files import parse_edition
from companion.editions.model import Edition
from companion.game.commands import CatchUp, Command, Together
from companion.game.fouls import Foul
from companion.game.history import History, Redo, Undo
from companion.game.state import State
from companion.language.figures import grouped
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal, at
from companion.rules.referee import require_known, require_unfinished
from companion.table import inputs as i
from companion.table.banker import Banker
from companion.table.clock import Now
from companion.table.desk import Desk
from companion.table.requests import Request, Script
from companion.table.table import Table
from companion.text.keywords import NO_SUCH_EDITION, choice, unknown
from companion.text.names import fold
from companion.words.refusals import reason_for
from companion.words.speech.announcements import announcement, question_again, spoken_foul
from companion.words.speech.wording import Sentence
from ui.invitations import new_secret
from ui.script import report
from ui.script.arguments import Arguments
from ui.script.manual import NO_SUCH_VERB, TABLE_LINES, manual
from ui.script.new_game import new_game
from ui.script.verbs import VERBS
from ui.script.words import EDITION_MARK, MAX_LINE, Word, split

T = TypeVar("T")

MAX_EDITION_LINES = 500
_MAY_UNDO_THE_END = ("forgive", "clock add")
_TAKES = {name: takes for name, (takes, _) in TABLE_LINES.items()} | {n: v.takes for n, v in VERBS.items()}


class LineResult(Struct, frozen=True):
    """The answer to one line."""

    text: str  # for a person; the reason, if the line was refused
    refusal: Refusal | None = None
    link: str | None = None  # of an invitation

    @property
    def ok(self) -> bool:
        return self.refusal is None


class Session:
    """One run of a script. Each line that does something is a request, like a touch or a press."""

    def __init__(self, table: Table, now: Now, saving: bool) -> None:
        self.table = table
        self.finished = False
        self.desk = Desk(table, now)
        self.now = now
        self.banker: Banker | None = None  # its thread runs the table, while phones are served
        self._ids = count(1)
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
            return self._invitation(args) if name == "invite" else LineResult(self._answer(name, args))
        except Refusal as refusal:
            return LineResult(reason_for(refusal), refusal)

    def speech(self, reply: LineResult, before: History | None) -> list[Sentence]:
        """What the voice would say for a line, whether or not it is switched on."""
        history = self.table.history
        preferences = self.table.library.preferences
        if history is None:
            return []
        if isinstance(reply.refusal, Foul):
            return spoken_foul(reply.refusal, history, preferences)
        if history is before:
            return []
        was_reopened = history.ledger is not None and (before is None or before.start is not history.start)
        return (question_again if was_reopened else announcement)(history, preferences)

    def in_turn(self, work: Callable[[], T]) -> T:
        """Do some work on whichever thread runs the table."""
        return self.banker.in_turn(work) if self.banker else work()

    def ask(self, wish: i.Input) -> None:
        outcome = self.desk.take(Request(Script(), next(self._ids), wish), self.now())
        if outcome.refusal:
            raise outcome.refusal

    def _answer(self, name: str, args: Arguments) -> str:
        """Read every word before anything is done, so that a bad last word changes nothing."""
        if (answer := self._look(name, args)) is not None:
            args.finish()
            self.finished = name == "quit"
            return answer
        wish = self._wish(name, args)
        args.finish()
        self.ask(wish)
        match wish:
            case i.OpenGame():
                return report.whole_table(self.table)
            case i.PauseClock():
                return report.standing(self.table)
        return report.latest(self.table)

    def _invitation(self, args: Arguments) -> LineResult:
        line = self.banker.view.phones if self.banker else None
        if line is None:
            why = Phrase("{verb} needs {flag}, because without it no phone is served")
            raise Refusal(why.format(verb="invite", flag="--phones HOST:PORT"))
        is_scoreboard = args.comes_next("scoreboard") and not args.words[0].quoted and args.skip("scoreboard")
        name = None if is_scoreboard else args.state.name(args.seat())
        args.finish()
        if line.trouble:
            raise Refusal(line.trouble)
        secret = new_secret()
        self.ask(i.Invite(name, secret))
        link = line.link(secret)
        text = Phrase("For {name}: {link}", name=name) if name else Phrase("For the scoreboard: {link}")
        return LineResult(text.format(link=link), link=link)

    def _look(self, name: str, args: Arguments) -> str | None:
        """The answer to a line that changes nothing. None for any other."""
        match name:
            case "help":
                return manual(fold(args.text()) if args.words else None, self.state)
            case "show":
                return report.whole_table(self.table)
            case "board":
                return report.board(args.state)
            case "ledger":
                args.require_game()
                return report.whole_ledger(self.table.game)
            case "quit":
                is_lost = self.state is not None and not self._saving
                return tr("Goodbye. This game was not saved.") if is_lost else tr("Goodbye.")
        return None

    def _wish(self, name: str, args: Arguments) -> i.Input:
        if name == "new":
            edition = self._edition(args.text())
            return i.StartGame(new_game(args, edition), edition)
        if name == "resume":
            if not self._saving:
                why = Phrase("{verb} needs {flag}, because without it no game is kept")
                raise Refusal(why.format(verb="resume", flag="--save"))
            return i.OpenGame()
        args.require_game()
        match name:
            case "undo":
                return Undo(args.number() if args.words else 1)
            case "redo":
                return Redo()
            case "roll app":
                return i.AppRoll()
            case "clock pause" | "clock run":
                return i.PauseClock(name == "clock pause")
        if name not in _MAY_UNDO_THE_END:
            require_unfinished(args.state)
        if name == "together":
            return Together(_several(args))
        return CatchUp(_several(args)) if name == "catch-up" else _command(name, args)

    def _take_edition_line(self, line: str) -> LineResult:
        if len(self._edition_lines) >= MAX_EDITION_LINES or len(line) > MAX_LINE:
            why = Phrase("An edition has at most {lines} lines of {most} characters")
            raise Refusal(why.format(lines=MAX_EDITION_LINES, most=grouped(MAX_LINE)))
        self._edition_lines.append(line.lstrip().removeprefix(EDITION_MARK))
        return LineResult("")

    def _edition(self, name: str) -> Edition:
        """The edition that was written into the script, if one was, or else the installed one."""
        lines, self._edition_lines = self._edition_lines, []
        if not lines:
            return self.table.library.edition(name)
        with at(tr("The edition above")):
            edition = parse_edition("\n".join(lines))
        choice(NO_SUCH_EDITION, name, [edition.id])
        return edition


def _command(name: str, args: Arguments) -> Command:
    require_known(args.state, VERBS[name].gives)
    return VERBS[name].read(args)


def _several(args: Arguments) -> tuple[Command, ...]:
    parts = [list(words) for is_plus, words in groupby(args.words, Word("+").__eq__) if not is_plus]
    args.words.clear()
    commands = []
    for words in parts:
        name, part = _verb(words, args.state)
        if name not in VERBS:
            raise Refusal(tr("{verb} cannot be part of one action", verb=name))
        commands.append(_command(name, part))
        part.finish()
    if not commands:
        raise Refusal(tr("Something is missing. Write: {line}", line=args.usage))
    return tuple(commands)


def _verb(words: list[Word], state: State | None) -> tuple[str, Arguments]:
    name = _verb_name(words)
    return name, Arguments(words[len(name.split()) :], f"{name} {_TAKES[name]}".strip(), state)


def _verb_name(words: list[Word]) -> str:
    first = fold(words[0].text)
    second = fold(words[1].text) if words[1:] else ""
    if f"{first} {second}" in _TAKES:
        return f"{first} {second}"
    if first in _TAKES and " " not in first:
        return first
    seconds = [name.split()[1] for name in _TAKES if name.startswith(f"{first} ")]
    if not seconds:
        raise unknown(NO_SUCH_VERB, words[0].text, dict.fromkeys(name.split()[0] for name in _TAKES))
    if not second:
        raise Refusal(tr("After {verb} comes one of: {words}", verb=first, words=", ".join(seconds)))
    # Note: The verb is a script's own English word, and the word is one that cannot follow it.
    no_such = Phrase("There is no way to {verb} {word}")
    return f"{first} {choice(no_such, second, seconds, verb=first)}"
