"""`hornswaggler backup` and `hornswaggler restore`."""

from contextlib import ExitStack
from pathlib import Path

import click

from companion.store.backup_file import open_backup, write_backup
from companion.store.restoring import restore as restore_from
from companion.words.saving import restored_lines, written_text
from ui.commands.parts import Refused, data_dir, explained, saved_games_to_read, saved_games_to_write

FILE = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@FILE
def backup(file: Path) -> None:
    """Write every game, edition, board, picture and setting to FILE. It works while the app runs."""
    with saved_games_to_read() as store, explained(Refused):
        click.echo(written_text(write_backup(store, data_dir(), file), file))


@click.command()
@FILE
def restore(file: Path) -> None:
    """Add what FILE has and this folder lacks. Nothing is removed."""
    with explained(Refused), open_backup(file) as found, ExitStack() as opened:
        with explained():
            store = opened.enter_context(saved_games_to_write())
        opened.callback(store.close)
        restored = restore_from(store, data_dir(), found)
        click.echo("\n".join(restored_lines(restored, store.games())))
