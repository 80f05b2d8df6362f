"""One game, pieced together from the best rows of every copy that has it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from companion.game.history import Entry, History
from companion.game.opening import Opening
from companion.store.errors import Newer
from companion.store.progress import progress_of
from companion.store.rows import Bookmark, Heading, next_seal, seal_of
from companion.store.sources import Source, StoredEntry

_ENTRY = msgspec.json.Decoder(Entry)


class RecoveredGame(Struct, frozen=True):
    """A game's rows, ready to be written."""

    heading: bytes
    entries: list[bytes]
    bookmark: Bookmark


def newest_bookmark(key: str, sources: Sequence[Source]) -> Bookmark | None:
    found = [source.bookmarks[key] for source in sources if key in source.bookmarks]
    return max(found, key=lambda bookmark: (bookmark.saved, bookmark.length), default=None)


def recover_game(key: str, game: int, sources: Sequence[Source], path: Path) -> RecoveredGame | None:
    """As much of a game as any copy vouches for, under the id `game`. None if no copy has its start."""
    sealed = [source.headings[key] for source in sources if source.is_sealed and key in source.headings]
    headings = sealed or _most_agreed(source.headings[key] for source in sources if key in source.headings)
    if not headings:
        return None
    heading = msgspec.json.decode(headings[0], type=Heading)
    chain = _Chain(headings[0], msgspec.json.decode(heading.opening, type=Opening), path)
    newest = newest_bookmark(key, sources)
    copies = [(source, game_id) for source in sources if (game_id := _id_in(source, key, game)) is not None]
    scans = [source.entries(game_id) for source, game_id in copies]
    while True:
        number = len(chain.entries) + 1
        found = [
            scan.get(number) or source.entry(game_id, number)
            for scan, (source, game_id) in zip(scans, copies, strict=True)
        ]
        # Once a game has seals, an old unsealed copy may mend it but never add to it.
        trusts_unsealed = not (sealed and newest and number > newest.length)
        if not chain.extend([entry for entry in found if entry], trusts_unsealed):
            break
    state = chain.history.state
    if newest:
        progress = progress_of(state, newest.progress.elapsed, newest.progress.paused, newest.progress.title)
    else:
        progress = progress_of(state)
    bookmark = Bookmark(
        game=game,
        key=key,
        started=heading.started,
        played=newest.played if newest else 0,
        saved=0,
        length=len(chain.entries),
        last_seal=chain.seal,
        progress=progress,
    )
    return RecoveredGame(headings[0], chain.entries, bookmark)


def _id_in(source: Source, key: str, usual: int) -> int | None:
    """A game's id in one copy. If the rows that say so are damaged, its entries may still be there."""
    if key in source.ids:
        return source.ids[key]
    return None if usual in source.ids.values() else usual


def _most_agreed(bodies: Iterable[bytes]) -> list[bytes]:
    """Without seals, the row that most copies have is the likeliest. A tie goes to the newest copy."""
    return [body for body, _ in Counter(bodies).most_common()]


class _Chain:
    """A game that grows by one checked entry at a time."""

    def __init__(self, heading: bytes, opening: Opening, path: Path) -> None:
        self.entries: list[bytes] = []
        self.seal = seal_of("games", heading)
        self.history = History(opening.state())
        self._path = path

    def extend(self, found: list[StoredEntry], trusts_unsealed: bool) -> bool:
        """Add the best of these candidates for the next entry. False if none will do."""
        for entry in found:
            if entry.seal == next_seal(self.seal, entry.body):
                try:
                    self._add(entry.body, self.history.add(_ENTRY.decode(entry.body)))
                except msgspec.DecodeError as error:
                    raise Newer(self._path) from error
                return True
        if trusts_unsealed:
            for body in _most_agreed(entry.body for entry in found if entry.seal is None):
                if history := self._if_it_makes_sense(body):
                    self._add(body, history)
                    return True
        return False

    def _if_it_makes_sense(self, body: bytes) -> History | None:
        try:
            history = self.history.add(_ENTRY.decode(body))
        except Exception:  # a damaged seat, index or count can fail in any way
            return None
        state = history.state
        if state.pot < 0 or any(player.cash < 0 for player in state.players):
            return None
        return history

    def _add(self, body: bytes, history: History) -> None:
        self.entries.append(body)
        self.seal = next_seal(self.seal, body)
        self.history = history
