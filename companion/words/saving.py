"""What the family is told about their saved games. No time of day is named: a Pi's clock jumps."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from companion.language.figures import listed
from companion.language.phrases import CountedPhrase, Message, Phrase, tr, tr_count
from companion.store.backup_file import Written
from companion.store.progress import Progress, SavedGame
from companion.store.restoring import SET_ASIDE, Restored
from companion.store.rows import Rescue
from companion.store.store import Store
from companion.words.wording import sentences, standings_text

MOST_NAMED = 2  # games in a rescue's message. More would not fit on the screen
COPY_TOO_LARGE: Final = Phrase(
    "That file is over {megabytes} MB. Only “hornswaggler restore” takes a copy so large"
)

_TROUBLES = {
    "damaged": Phrase("The saved games were damaged"),
    "missing": Phrase("The file of saved games was missing"),
    "behind": Phrase("The file of saved games had lost its newest part"),
    "overwritten": Phrase("The backups had games that the file of saved games lacked"),
}
_MORE_GAMES = CountedPhrase(
    "The rescue also changed {count} more game", "The rescue also changed {count} more games"
)
_LOST_ITS_END = CountedPhrase(
    "Game {game} lost {count} action from its end ({name})",
    "Game {game} lost {count} actions from its end ({name})",
)
_GAINS = {
    "added": Phrase("Added game {id} ({name})."),
    "longer": Phrase("Game {id} ({name}) had gone further in the backup, and is now at action {length}."),
    "second": Phrase("Added game {id} ({name}) beside the one here, because the two went on differently."),
    "undeleted": Phrase("Brought back game {id} ({name}), which had been deleted here."),
    "named": Phrase("Gave game {id} its name ({name})."),
}


def rescue_text(store: Store, most_named: int | None = MOST_NAMED) -> str | None:
    """What the last rescue found and did, unless the family has been told."""
    rescue = store.rescue
    if rescue is None:
        return None
    games = store.games()
    parts = [_TROUBLES[rescue.trouble].format()]
    if rescue.nothing_lost:
        parts.append(tr("They are mended, and nothing was lost"))
    elif not games:
        parts.append(tr("There was no backup of any game, so the list starts afresh"))
    else:
        parts.append(tr("All that the backups held is back, but newer changes may be missing"))
    touched = list(_touched(rescue, games))
    parts += touched[:most_named]
    if others := len(touched) - len(touched[:most_named]):
        parts.append(_MORE_GAMES.format(others))
    if games and not rescue.nothing_lost:
        length, standings = games[0].length, standings_text(games[0].progress)
        parts.append(
            tr("The last game is at action {length}: {standings}", length=length, standings=standings)
        )
    if rescue.settings_lost:
        parts.append(tr("The settings and matched boards are lost"))
    if rescue.kept_in and store.path:
        parts.append(tr("The file as it was found is in {file}", file=store.path.with_name(rescue.kept_in)))
    return sentences(parts)


def _touched(rescue: Rescue, games: Sequence[SavedGame]) -> Iterator[str]:
    """A sentence for each game, with the losses first."""
    names = {game.id: _name_of(game.progress) for game in games}
    for setback in rescue.setbacks:
        if setback.kept is None:
            name = _name_of(setback.progress) if setback.progress else tr("its players are not known")
            yield tr("Game {game} could not be brought back ({name})", game=setback.game, name=name)
        elif setback.game in names:
            yield _LOST_ITS_END.format(setback.lost, game=setback.game, name=names[setback.game])
    for game in rescue.mended:
        if game in names:
            yield tr("Game {game} was put back from a copy ({name})", game=game, name=names[game])


def _name_of(progress: Progress) -> str:
    return progress.title or f"{progress.edition}, {listed([name for name, _ in progress.standings])}"


def cannot_save_text(cause: Message) -> str:
    trouble = tr("Nothing can be saved just now, so nothing can be played")
    comfort = tr("The saved games are safe to look at, and play can go on as soon as the disk is put right")
    return sentences([trouble, str(cause), comfort])


def no_backups_text(cause: Message) -> str:
    comfort = tr("The games themselves are still being saved")
    return sentences([tr("No backup can be made just now"), str(cause), comfort])


def written_text(written: Written, file: Path) -> str:
    games = tr_count("{count} game", "{count} games", written.games)
    editions = tr_count("{count} edition file", "{count} edition files", written.editions)
    wrote = Phrase("Wrote {games}, {editions}, and the boards and settings to {file}.")
    return wrote.format(games=games, editions=editions, file=file)


def restored_lines(restored: Restored, games: Sequence[SavedGame]) -> list[str]:
    lines = [
        _GAINS[restored.games[game.id]].format(id=game.id, name=_name_of(game.progress), length=game.length)
        for game in sorted(games, key=lambda game: game.id)
        if game.id in restored.games
    ]
    if restored.preferences:
        keys = ", ".join(restored.preferences).replace("_", " ")
        lines.append(tr("Added to the settings: {keys}.", keys=keys))
    lines += [tr("Added {file}.", file=file) for file in restored.files]
    if any(file.name == SET_ASIDE for file in restored.files):
        lines.append(tr("If this is the box that it was written for, rename that file to hardware.toml."))
    if restored.pictures:
        added = CountedPhrase("Added {count} picture of a space.", "Added {count} pictures of spaces.")
        lines.append(added.format(restored.pictures))
    lines = lines or [tr("There was nothing to add.")]
    stays = Phrase("{file} is different in the backup. The one here stays.")
    return lines + [stays.format(file=file) for file in restored.differing]
