"""`hornswaggler editions`."""

from pathlib import Path

import click

from companion.editions.documents import SHIPPED, shipped_edition
from companion.editions.files import edition_text, names_page, read_edition
from companion.editions.installed import InstalledEditions
from companion.editions.model import Edition
from companion.store.following_files import following_files
from companion.store.old_encodings import editions_in
from companion.store.preferences import Preferences
from companion.text.files import read_text
from companion.text.keywords import NONE_THAT_SHIPS, choice
from companion.words.board_problems import board_problems
from ui.commands.parts import CommandGroup, Refused, data_dir, explained, saved_games_to_read, write_out

FILE = click.argument("file", type=click.Path(path_type=Path))


@click.group(cls=CommandGroup)
def editions() -> None:
    """List, copy out, check and add editions, or read one from a photograph."""


def _preferences(installed: InstalledEditions) -> Preferences:
    with saved_games_to_read() as store:
        return following_files(store.preferences(), installed)


@editions.command("list")
def list_editions() -> None:
    """Every edition, and any file that cannot be read."""
    installed = editions_in(data_dir())
    for edition in map(_preferences(installed).with_own_board, installed.editions.values()):
        where = installed.paths.get(edition.id, "built in")
        note = f"{where}; the board is a guess" if edition.is_guess else where
        click.echo(f"{edition.id:20} {edition.name} ({note})")
    for problem in installed.problems:
        click.echo(f"Left out: {problem}", err=True)


@editions.command()
@click.argument("edition_id", metavar="ID")
@click.option("--names", is_flag=True, help="Write only a page of names, to make an edition that is like ID.")
def export(edition_id: str, names: bool) -> None:
    """Write an edition, with your board, to standard output."""
    with explained(Refused):
        if names:
            write_out(names_page(shipped_edition(choice(NONE_THAT_SHIPS, edition_id, SHIPPED))))
            return
        installed = editions_in(data_dir())
        write_out(edition_text(_preferences(installed).with_own_board(installed.get(edition_id))))


@editions.command()
@FILE
def check(file: Path) -> None:
    """Say whether a file can be played, or where it is wrong."""
    _report(file)


@editions.command()
@FILE
def add(file: Path) -> None:
    """Check a file and copy it into the data folder."""
    edition = _report(file)
    installed = editions_in(data_dir())
    replaced = installed.editions.get(edition.id)
    path = installed.keep(edition, read_text(file))
    click.echo(f"Added as {path}")
    if replaced:
        click.echo(
            f"It takes the place of {replaced.name}, which has the same id. To have both, change the id."
        )


@editions.command()
@FILE
@click.option("--like", required=True, metavar="EDITION", help="The edition whose rules and words it has.")
@click.option(
    "--corners", metavar='"X,Y X,Y X,Y X,Y"', help="In pixels, from the first space round with the play."
)
def photo(file: Path, like: str, corners: str | None) -> None:
    """Write an edition with the board in a photograph to standard output."""
    from ui.commands.photo import corners_in, print_board  # so that the app's launch does not wait for it

    print_board(file, like, corners_in(corners))


def _report(file: Path) -> Edition:
    from hardware.glyphs import font_advice  # so that the other commands do not wait for Pillow

    with explained(Refused):
        edition = read_edition(file)
    size = f"{len(edition.spaces)} spaces, {len(edition.deeds)} deeds"
    click.echo(f"{edition.name} ({edition.id}) can be played: {size}.")
    for problem in board_problems(edition):
        click.echo(f"Is this right? {problem}.")
    if advice := font_advice(edition.names):
        click.echo(f"{advice}.")
    return edition
