"""`hornswaggler games`. These only read, so they work while the app is running."""

import click

from companion.game.history import replay
from companion.refusal import Refusal
from companion.views.highlights import wins
from companion.words.wording import outcome_text, standings_text
from ui.commands.parts import CommandGroup, Refused, explained, saved_games_to_read, write_out


@click.group(cls=CommandGroup)
def games() -> None:
    """List and export saved games."""


@games.command("list")
def list_games() -> None:
    """Every saved game, the latest first, and who has won how many."""
    with saved_games_to_read() as store:
        saved = store.games()
    for game in saved:
        progress = game.progress
        title = f"{progress.title} ({progress.edition})" if progress.title else progress.edition
        outcome = f"{outcome_text(progress)}: {standings_text(progress)}"
        click.echo(f"{game.id:<4} {game.started[:16]}  {title}, {outcome}")
    if winners := wins(saved):
        click.echo(f"Wins: {', '.join(f'{name} {count}' for name, count in winners)}")
    elif not saved:
        click.echo("There are no saved games.")


@games.command()
@click.argument("game_id", metavar="[ID]", type=click.IntRange(1, 2**62), required=False)
@click.option(
    "--format",
    "form",
    type=click.Choice(["csv", "script"], case_sensitive=False),
    default="script",
    show_default=True,
)
def export(game_id: int | None, form: str) -> None:
    """Write a game, by default the latest, to standard output."""
    from ui.commands.ledger_csv import ledger_csv
    from ui.script.export import game_script

    with explained(Refused), saved_games_to_read() as store:
        ids = [game.id for game in store.games()]
        if not ids or game_id not in (None, *ids):
            missing = f"There is no saved game {game_id}. See: hornswaggler games list"
            raise Refusal(missing if ids else "There are no saved games")
        opening, _, entries = store.load(game_id or ids[0])
    if form == "csv":
        write_out(ledger_csv(replay(opening.state(), entries)))
    else:
        write_out("".join(f"{line}\n" for line in game_script(opening, entries)))
