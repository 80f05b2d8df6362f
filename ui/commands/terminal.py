"""Banking by lines: from a file, a pipe or a prompt."""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial
from random import Random
from typing import cast

import click
from msgspec.structs import replace

from companion.language.current import ENGLISH, language_of, speak
from companion.store.old_encodings import editions_in
from companion.store.store import Store
from companion.table.clock import Now
from companion.table.table import Table
from ui.commands.parts import data_dir, given, saved_games_to_read, saved_games_to_write, tell_of_trouble
from ui.script import report
from ui.script.run import run_lines, typed_lines
from ui.script.session import Session
from ui.script.words import read_lines


def _scratch_store() -> Store:
    """A store that keeps nothing, but knows the family's matched boards."""
    store = Store()
    with saved_games_to_read() as saved:
        store.remember(saved.preferences())
    return store


def _telling_of_trouble(session: Session, lines: Iterator[str]) -> Iterator[str]:
    """The lines. Damage or a failed backup is told before the next is read."""
    for line in lines:
        yield line
        session.in_turn(partial(tell_of_trouble, session.table.library.store))


def bank_by_lines(file: io.BufferedReader | None, as_json: bool, save: bool, resume: bool = False) -> bool:
    language, phones = given("--language"), given("--phones")
    speak(language_of(language or ENGLISH))  # a program's answers must not change with the settings
    at_prompt = file is None and sys.stdin.isatty()
    # Only people take time to play. A file must give the same game however fast it is read.
    now: Now = time.monotonic if at_prompt or phones else lambda: 0.0
    with ExitStack() as opened:
        store = opened.enter_context(saved_games_to_write()) if save else _scratch_store()
        table = Table(store, Random(), now, editions_in(data_dir()))
        closer = opened.enter_context(ExitStack())
        closer.callback(table.close)
        if at_prompt and not as_json:
            click.echo(f"Type help for the list of lines. Games are {'' if save else 'not '}saved.")
            if resume:
                table.resume_unfinished()
            click.echo(report.whole_table(table))
            lines = typed_lines()
        else:
            lines = read_lines(file or cast(io.BufferedReader, sys.stdin.buffer))
        session = Session(table, now, save)
        if phones:
            from ui.script.phones import serving_phones

            closer.pop_all()  # the table is the banker's to close now
            opened.enter_context(serving_phones(session, phones))
        return run_lines(session, _telling_of_trouble(session, lines), sys.stdout, as_json)


def remove_lock() -> bool:
    """Whether there was one."""
    with saved_games_to_write() as store, closing(store):
        memory = store.preferences()
        store.remember(replace(memory, settings=replace(memory.settings, lock=None)))
    return memory.settings.lock is not None
