"""`make amounts-by-ear`: the bank says how much a player has in each language, and Whisper listens."""

import sys
from random import Random

import click

from companion.language.current import language_codes, language_of, speak
from companion.refusal import Refusal
from companion.words.speech.announcements import spoken_wallet
from companion.words.speech.wording import clauses_of
from tests.hardware.voice.by_ear import ENGINES, PASS_MARK, heard_of, speaking
from tests.hardware.voice.scoring import numbers_in
from tests.support.game import Game

# Bits, dollars, pounds, whole millions and broken ones. Each has the first of its range, and five more.
PURSES = (
    ("pirate-opoly", range(1, 41)),
    ("classic", range(21, 2000)),
    ("london", range(201, 2000)),
    ("classic", range(1_000_000, 30_000_000, 1_000_000)),
    ("classic", range(1_200_000, 20_000_000, 10_000)),
)


def sentences(seed):
    """Each amount, with the clauses that say it."""
    chance = Random(seed)
    for edition, amounts in PURSES:
        game = Game(f"new {edition} Anna Leo")
        for amount in (amounts[0], *chance.sample(amounts[1:], 5)):
            game.play(f"set cash Anna {amount}")
            yield amount, clauses_of(spoken_wallet(0, game.table.game, game.table.library.preferences))


def share_heard(code, engine, seed):
    trials, misses = list(sentences(seed)), []
    with speaking(engine) as source:
        for amount, clauses in trials:
            heard = heard_of(clauses, source, threads=1)
            if numbers_in(heard, code) != [amount]:
                misses.append(f"  said  {' '.join(clauses)}\n  heard {heard}")
    click.echo("\n".join([f"{code}, {engine}: {len(trials) - len(misses)} of {len(trials)} right", *misses]))
    return 1 - len(misses) / len(trials)


@click.command()
@click.option(
    "--language", "codes", type=click.Choice(language_codes()), multiple=True, default=language_codes()
)
@click.option("--engine", type=click.Choice(ENGINES), default="piper", show_default=True)
@click.option("--seed", type=click.IntRange(0), default=7)
def main(codes, engine, seed):
    """It fails if any language is under the pass mark."""
    shares = []
    for code in codes:
        speak(language_of(code))
        try:
            shares.append(share_heard(code, engine, seed))
        except Refusal as refusal:
            raise click.ClickException(f"{code}: {refusal}. Or try --engine espeak-ng") from None
    sys.exit(0 if min(shares) >= PASS_MARK else 1)


if __name__ == "__main__":
    main()
