"""`make by-ear`: each engine speaks announcements, and Whisper says what it heard."""

import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from companion.language.current import language
from hardware.voice.cache import ClipCache
from hardware.voice.clips import joined
from hardware.voice.install import has_working_voice, install_voice, wanted_voice
from hardware.voice.piper import clearest_piper
from hardware.voice.programs import Espeak
from hardware.voice.source import ClipSource
from tests.hardware.voice.scoring import has_amount, has_players

DATA_DIR = Path(__file__).parents[3] / "build/by-ear"
ENGINES = ("piper", "espeak-ng")
PASS_MARK = 0.9


@dataclass(frozen=True)
class Announcement:
    clauses: tuple[str, ...]
    players: tuple[str, ...] = ()  # in the order that they are said; give a name twice to demand it twice
    amount: int | None = None


@dataclass(frozen=True)
class Hearing:
    said: str
    heard: str
    players_right: bool
    amount_right: bool

    @property
    def right(self):
        return self.players_right and self.amount_right


@dataclass(frozen=True)
class Report:
    engine: str
    hearings: tuple[Hearing, ...]

    @property
    def misses(self):
        return [hearing for hearing in self.hearings if not hearing.right]

    @property
    def share(self):
        return 1 - len(self.misses) / len(self.hearings)

    def __str__(self):
        players = sum(not miss.players_right for miss in self.misses)
        amounts = sum(not miss.amount_right for miss in self.misses)
        return "\n".join(
            [
                f"{self.engine}: {self.share:.1%} of {len(self.hearings)} right; "
                f"{players} with a wrong player, {amounts} with a wrong amount",
                *(f"  said  {miss.said}\n  heard {miss.heard}" for miss in self.misses),
            ]
        )


def listen(announcements, engine_name):
    """An announcement is anything with `clauses`, `players` and `amount`."""
    with speaking(engine_name) as source:
        return Report(engine_name, tuple(_hear(announcement, source) for announcement in announcements))


@contextmanager
def speaking(engine_name):
    # A new cache each time, since Piper never says a clause quite the same way twice.
    with (
        TemporaryDirectory() as folder,
        closing(ClipSource([_engine(engine_name)], ClipCache(Path(folder)), _give_up)) as source,
    ):
        source.warm()
        yield source


def heard_of(clauses, source, threads=0):
    """With 0 threads, Whisper chooses how many."""
    clip = joined((clause, source.clip(clause)) for clause in clauses)
    return _whisper(threads).transcribe(clip, language().locale.language)


def _hear(announcement, source):
    said, amount = " ".join(announcement.clauses), announcement.amount
    heard = heard_of(announcement.clauses, source)
    amount_right = amount is None or has_amount(heard, amount, said)
    return Hearing(said, heard, has_players(heard, announcement.players), amount_right)


def _engine(name):
    if name != "piper":
        return Espeak(language())
    if not has_working_voice(DATA_DIR, wanted_voice()):
        install_voice(DATA_DIR, None)
    return clearest_piper(DATA_DIR)


def _give_up(trouble):
    raise click.ClickException(trouble)


@cache
def _whisper(threads):
    from tests.hardware.voice.whisper import Whisper

    return Whisper(threads)


@click.command()
@click.option("--count", type=click.IntRange(1), default=200, show_default=True)
@click.option("--engine", "engines", type=click.Choice(ENGINES), multiple=True, default=ENGINES)
@click.option("--seed", type=click.IntRange(0), default=7, help="The voice was tuned on 0 to 3.")
def main(count, engines, seed):
    """It fails if Piper is under the pass mark. espeak-ng is only reported."""
    from tests.hardware.voice.games import announcements_from_games

    announcements, passed = list(announcements_from_games(count, seed)), True
    for engine in engines:
        report = listen(announcements, engine)
        click.echo(report)
        if engine == "piper":
            passed = report.share >= PASS_MARK
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
