"""Runs a script from a file, a pipe or a prompt."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import TextIO

from companion.game.history import History
from companion.language.phrases import tr
from companion.refusal import Refusal
from companion.words.speech.wording import written_out
from ui.script import report
from ui.script.json_state import json_state
from ui.script.session import LineResult, Session

PROMPT = "hornswaggler> "


def run_lines(session: Session, lines: Iterable[str], out: TextIO, as_json: bool) -> bool:
    """Answer each line as it arrives. True if none was refused."""
    all_ok = True
    for number, line in enumerate(lines, 1):
        is_ok, answers = session.in_turn(partial(_answer, session, number, line, as_json))
        all_ok = all_ok and is_ok
        for answer in filter(None, answers):
            print(answer, file=out, flush=True)
        if session.finished:
            break
    return all_ok


def _answer(session: Session, number: int, line: str, as_json: bool) -> tuple[bool, list[str]]:
    """Whether the line was accepted, and what to print."""
    answers = []
    with suppress(Refusal):  # a fault in saving shows again on the line itself
        if session.table.watch_clock() and not as_json:
            answers.append(report.latest(session.table))
    before = session.table.history
    if reply := session.play(line):
        answers.append(_json(session, number, reply, before) if as_json else _plain(number, reply))
    return reply is None or reply.ok, answers


def typed_lines() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401  (gives input() arrow keys and history)
    while True:
        try:
            yield input(PROMPT)
        except (EOFError, KeyboardInterrupt):
            print()
            return


def _plain(number: int, reply: LineResult) -> str:
    if reply.ok:
        return reply.text
    return tr("Line {number} is refused: {reason}", number=number, reason=reply.text)


def _json(session: Session, number: int, reply: LineResult, before: History | None) -> str:
    said = {"text" if reply.ok else "reason": reply.text}
    if reply.link:
        said["link"] = reply.link
    speech = written_out(session.speech(reply, before))
    state = json_state(session.state)
    return json.dumps({"line": number, "ok": reply.ok, **said, "speech": speech, "state": state})
