"""Banking by lines: from a file, a pipe or a prompt."""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from random import Random
from typing import cast

import click
from msgspec.structs import replace

from companion.editions.shelf import Shelf
from companion.store.lock import only_copy
from companion.store.rescue import open_store
from companion.store.store import FILE_NAME, Store
from companion.table import Table
from ui.command_parts import data_dir, explained
from ui.script import report
from ui.script.run import run_lines, typed_lines
from ui.script.session import Session
from ui.script.words import read_lines


@contextmanager
def _saved_games() -> Iterator[Store]:
    with only_copy(data_dir()):
        store, rescue = open_store(data_dir())
        if rescue:
            click.echo(rescue, err=True)
        yield store


def bank_by_lines(file: io.BufferedReader | None, as_json: bool, save: bool, resume: bool = False) -> bool:
    at_prompt = file is None and sys.stdin.isatty()
    cast(io.TextIOWrapper, sys.stdout).reconfigure(errors="replace")
    # Only people take time to play. A file must give the same game however fast it is read.
    now = time.monotonic if at_prompt else lambda: 0.0
    with explained(), ExitStack() as opened:
        store = opened.enter_context(_saved_games()) if save else Store.scratch(data_dir() / FILE_NAME)
        table = opened.enter_context(closing(Table(store, Random(), now, Shelf(data_dir()))))
        if at_prompt and not as_json:
            click.echo(f"Type help for the list of lines. Games are {'' if save else 'not '}saved.")
            if resume:
                table.resume_unfinished()
            click.echo(report.whole_table(table))
            lines = typed_lines()
        else:
            lines = read_lines(file or cast(io.BufferedReader, sys.stdin.buffer))
        return run_lines(Session(table, save), lines, sys.stdout, as_json)


def remove_lock() -> bool:
    """Whether there was one."""
    with explained(), _saved_games() as store, closing(store):
        memory = store.memory()
        store.remember(replace(memory, settings=replace(memory.settings, lock=None)))
    return memory.settings.lock is not None
