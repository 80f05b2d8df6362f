"""What the family is told about their saved games. No time of day is named: a Pi's clock jumps."""

from companion.store.progress import SavedGame
from companion.store.rows import Setback
from companion.store.store import Store
from companion.views.wording import counted, sentences, standings_text

MOST_SETBACKS = 2  # more would not fit on the screen

_TROUBLES = {
    "damaged": "The saved games were damaged",
    "missing": "The file of saved games was missing",
    "behind": "The file of saved games had lost its newest part",
}


def rescue_text(store: Store) -> str | None:
    """What the last rescue found and did, unless the family has been told."""
    rescue = store.rescue
    if rescue is None:
        return None
    games = store.games()
    parts = [_TROUBLES[rescue.trouble]]
    if rescue.nothing_lost:
        parts.append("They are mended, and nothing was lost")
    elif not games:
        parts.append("There was no backup of any game, so the list starts afresh")
    else:
        parts.append("All that the backups held is back, but newer changes may be missing")
        parts += map(_setback_text, rescue.setbacks[:MOST_SETBACKS])
        if others := len(rescue.setbacks[MOST_SETBACKS:]):
            parts.append(f"{counted(others, 'more game', 'more games')} also lost something")
        parts.append(_last_game_text(games[0]))
    if rescue.settings_lost:
        parts.append("The settings and matched boards are lost")
    if rescue.kept_in and store.path:
        parts.append(f"The file as it was found is in {store.path.with_name(rescue.kept_in)}")
    return sentences(parts)


def cannot_save_text(store: Store) -> str | None:
    if store.cannot_save is None:
        return None
    return sentences(
        [
            "Nothing can be saved just now, so nothing can be played",
            store.cannot_save,
            "The saved games are safe to look at, and play can go on as soon as the disk is put right",
        ]
    )


def _setback_text(setback: Setback) -> str:
    if setback.kept is None:
        return f"Game {setback.game} could not be brought back"
    return f"Game {setback.game} lost {counted(setback.lost, 'action', 'actions')} from its end"


def _last_game_text(game: SavedGame) -> str:
    return f"The last game is at action {game.length}: {standings_text(game.progress)}"
