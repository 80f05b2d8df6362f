"""What the commands share."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path

from companion.language.current import language_codes
from companion.refusal import Refusal
from companion.store.formats import FILE_NAME
from companion.store.old_encodings import rewrite_as_utf8
from companion.store.store import Store
from companion.words.refusals import reason_for
from companion.words.saving import cannot_save_text, no_backups_text, rescue_text
from hardware.systems.folder_lock import only_copy
from hardware.systems.system import SYSTEM


class Refused(click.ClickException):
    """The command ran, and the answer is no."""

    exit_code = 1


class CannotRun(click.ClickException):
    """The command could not run."""

    exit_code = 2


@contextmanager
def explained(kind: type[click.ClickException] = CannotRun) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise kind(reason_for(refusal)) from refusal


def shared_option(name: str, **how: Any) -> Callable[[Any], Any]:
    """An option that works on either side of a subcommand. `given` has its value."""

    def keep(context: click.Context, _: click.Parameter, value: object) -> None:
        if value is not None:
            context.meta[name] = value

    return click.option(name, expose_value=False, callback=keep, **how)


def given(option: str) -> Any:
    return click.get_current_context().meta.get(option)


language_option = shared_option(
    "--language", type=click.Choice(language_codes(), case_sensitive=False), help="Speak this, for this run."
)
_data_dir_option = shared_option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder of games, editions and settings. By default, hornswaggler in your data folder.",
)


class CommandGroup(click.Group):
    """A group of commands that all take --data-dir. A refusal is `CannotRun`, unless one says otherwise."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _data_dir_option(self)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """A letter that the terminal lacks is no reason to stop."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # it is None if it was closed
                stream.reconfigure(encoding=SYSTEM.output_encoding, errors="replace")
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        with explained():
            return super().invoke(ctx)

    def add_command(self, cmd: click.Command, name: str | None = None) -> None:
        if not isinstance(cmd, CommandGroup):
            _data_dir_option(cmd)
        super().add_command(cmd, name)


def data_dir() -> Path:
    folder: Path | None = given("--data-dir")
    return folder.expanduser().absolute() if folder else user_data_path("hornswaggler", appauthor=False)


@contextmanager
def saved_games_to_read() -> Iterator[Store]:
    with closing(Store.reading(data_dir() / FILE_NAME)) as store:
        try:
            yield store
        finally:
            tell_of_trouble(store)


@contextmanager
def saved_games_to_write() -> Iterator[Store]:
    """The caller closes the store. That makes a backup, so any trouble is told once more at the end."""
    with only_copy(data_dir()):
        rewrite_as_utf8(data_dir())
        store = Store(data_dir() / FILE_NAME)
        tell_of_trouble(store)
        if store.cannot_save:
            click.echo(cannot_save_text(store.cannot_save), err=True)
        yield store
        _tell_of_backups(store)


def tell_of_trouble(store: Store) -> None:
    if text := rescue_text(store, most_named=None):
        click.echo(text, err=True)
        store.forget_rescue()
    _tell_of_backups(store)


def _tell_of_backups(store: Store) -> None:
    if cause := store.backup_trouble:
        click.echo(no_backups_text(cause), err=True)
        store.forget_backup_trouble()


def write_out(text: str) -> None:
    """A file's contents are UTF-8, whatever the terminal is."""
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()
