"""One game, pieced together from the best rows of every copy that has it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, repeat

import msgspec
from msgspec.structs import replace

from companion.game.history import Entry, History
from companion.game.opening import Opening
from companion.store.errors import Newer
from companion.store.progress import progress_of
from companion.store.rows import Bookmark, Heading, next_seal, seal_of
from companion.store.shelf import WholeGame
from companion.store.sources import Source
from companion.text.names import fold

_ENTRY = msgspec.json.Decoder(Entry)
Copy = tuple[Source, int]  # a game, by its id in one source


def recover_game(source: Source, game_id: int, others: Sequence[Source] = ()) -> WholeGame | None:
    """A source's game, mended and taken on from the others. None if no copy has its start."""
    key = source.tips[game_id].key
    copies = [(source, game_id)]
    copies += [(other, id_) for other in others if other is not source for id_ in other.ids_of(key, game_id)]
    headings = [(copy.is_sealed, body) for copy, id_ in copies if (body := copy.heading(id_, key))]
    best = [body for is_sealed, body in headings if is_sealed] or _most_agreed(body for _, body in headings)
    if not best:
        return None
    try:
        return _pieced_together(best[0], copies)
    except msgspec.DecodeError as error:  # in a row that has a good seal
        raise Newer(source.path) from error


def _pieced_together(heading_body: bytes, copies: list[Copy]) -> WholeGame:
    heading = msgspec.json.decode(heading_body, type=Heading)
    history = History(msgspec.json.decode(heading.opening, type=Opening).state())
    source, game_id = copies[0]
    own_rows = source.entries(game_id)
    own = source.bookmark(game_id)
    entries: list[bytes] = []
    seals = [seal_of("games", heading_body)]
    for number in count(1):
        body, seal = own_rows.get(number, (b"", None))
        if seal != next_seal(seals[-1], body):
            rows = [row for copy, id_ in copies for row in copy.entries(id_, number, number).values()]
            sound = [body for body, seal in rows if seal == next_seal(seals[-1], body)]
            # Once a game has seals, an old unsealed copy may mend it but never add to it.
            if not sound and not (source.is_sealed and own and number > own.length):
                history = _caught_up(history, entries)
                unsealed = _most_agreed(body for body, seal in rows if seal is None)
                sound = [body for body in unsealed if _makes_sense(history, body)]
            if not sound:
                break
            body = sound[0]
        entries.append(body)
        seals.append(next_seal(seals[-1], body))
    msgspec.json.decode(b"[%b]" % b",".join(entries), type=list[Entry])  # to find a field of a later release

    found = filter(None, (copy.bookmark(id_) for copy, id_ in copies))
    of_this_branch = [b for b in found if b == own or seals[b.length : b.length + 1] == [b.last_seal]]
    newest = max(of_this_branch, key=lambda b: (b.length, b.saved), default=None)
    if newest is None or newest.last_seal != seals[-1]:
        state = _caught_up(history, entries).state
        newest = newest or Bookmark(game_id, heading.key, heading.started, 0, 0, 0, 0, progress_of(state))
        was = newest.progress
        people = was.people and (*was.people, *map(fold, state.names[len(was.people) :]))
        progress = progress_of(state, people, was.elapsed, was.paused, was.title)
        newest = replace(newest, length=len(entries), last_seal=seals[-1], progress=progress)
    rows = list(zip(entries, seals[1:] if source.is_sealed else repeat(None), strict=False))
    is_as_found = (
        own and source.heading(game_id, heading.key) == heading_body and [*own_rows.values()] == rows
    )
    return WholeGame(heading_body, entries, newest, is_mended=not is_as_found)


def _most_agreed(bodies: Iterable[bytes]) -> list[bytes]:
    """Without seals, the row that most copies have is the likeliest. A tie goes to the first copy."""
    return [body for body, _ in Counter(bodies).most_common()]


def _caught_up(history: History, entries: list[bytes]) -> History:
    for body in entries[history.length :]:
        history = history.add(_ENTRY.decode(body))
    return history


def _makes_sense(history: History, body: bytes) -> bool:
    try:
        state = history.add(_ENTRY.decode(body)).state
    except Exception:  # a damaged seat, index or count can fail in any way
        return False
    return state.pot >= 0 and all(player.cash >= 0 for player in state.players)
