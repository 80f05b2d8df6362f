"""Everything that makes an edition playable. What passes here can never break a game or a screen."""

import re
from collections.abc import Mapping

from msgspec.structs import asdict, replace

from companion.editions.board_checks import check_names, checked_space
from companion.editions.decks import checked_decks
from companion.editions.kinds import SHAPES, Shape, has_buildings, has_jail, shapes_of
from companion.editions.model import (
    MAX_PLAYERS,
    MAX_SPACES,
    MIN_SPACES,
    PICTURES,
    USUALLY_DEALT,
    Edition,
    Group,
    Kind,
    Manner,
    Space,
)
from companion.language.figures import grouped
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal, at
from companion.text.amounts import MAX_AMOUNT
from companion.text.keywords import NO_SUCH_COLOUR, NO_SUCH_KIND, choice, key_of
from companion.text.names import clean_name
from companion.text.toml_records import nth_in_list

MAX_GROUPS = 16
MAX_NOTES = 8
MAX_PHRASES = 8
MAX_PIECES = 999
MAX_SENTENCE = 200
_MAY_BE_EMPTY = ("guess", "marker", "markers", "prefix", "one", "many")
_WRONG_SIZE = Phrase("A board has {least} to {most} spaces, not {given}")
_NOT_PLAYERS = Phrase("{text} is not a number of players, from 2 to {most}")


def checked(edition: Edition) -> Edition:
    """The edition with its keys spelt as the app spells them, or a refusal that says where it is wrong."""
    with at("rules"):
        edition = replace(edition, rules=choice(Phrase("There is no rule set {word}"), edition.rules, SHAPES))
    with at("id"):
        edition = replace(edition, id=edition.id.lower())
        if not re.fullmatch("[a-z0-9][a-z0-9_-]{0,39}", edition.id):
            raise Refusal(tr("An id is up to 40 plain letters, digits and hyphens, such as my-town"))
    shapes = shapes_of(edition)
    _check_figures(edition)
    _check_words(edition)
    _check_groups(edition)
    with at("kinds"):
        kinds = {choice(NO_SUCH_KIND, key, shapes): kind for key, kind in edition.kinds.items()}
        edition = replace(edition, kinds={key: _kind(edition, key, kinds, shapes[key]) for key in shapes})
    with at("voice"):
        _check_manner(edition.voice)
    with at("decks"):
        edition = checked_decks(edition)
    with at("spaces"):
        return checked_board(edition)


def checked_board(edition: Edition) -> Edition:
    if not MIN_SPACES <= len(edition.spaces) <= MAX_SPACES:
        raise Refusal(_WRONG_SIZE.format(least=MIN_SPACES, most=MAX_SPACES, given=len(edition.spaces)))
    with at("sides"):
        if len(edition.sides) not in (0, 2) or not all(1 <= side < MAX_SPACES // 2 for side in edition.sides):
            raise Refusal(
                tr("List the spaces between the corners on the first side and the second, such as [9, 5]")
            )
    spaces = []
    for position, space in enumerate(edition.spaces):
        with at(nth_in_list(position + 1)):
            spaces.append(checked_space(edition, _spelt(edition, space), position))
    edition = replace(edition, spaces=tuple(spaces))
    check_names(edition)
    return edition


def _spelt(edition: Edition, space: Space) -> Space:
    """A kind or a colour may be given by its key or by its name."""

    def key(if_unknown: Phrase, text: str, known: Mapping[str, Kind | Group]) -> str:
        by_name = {key_of(each.name): key for key, each in known.items() if key_of(text) not in known}
        return by_name.get(key_of(text)) or choice(if_unknown, text, known)

    kind = key(NO_SUCH_KIND, space.kind, edition.kinds)
    group = space.group and key(NO_SUCH_COLOUR, space.group, edition.groups)
    return replace(space, kind=kind, group=group or edition.group_of_kind(kind))


def _within(name: str, value: int, least: int, most: int) -> None:
    with at(name):
        if not least <= value <= most:
            raise Refusal(tr("This must be from {least} to {most}", least=least, most=grouped(most)))


def _left_out(name: str, is_given: bool) -> None:
    if is_given:
        with at(name):
            raise Refusal(tr("This must be left out in this game"))


def _only_if(is_used: bool, name: str, value: int, most: int) -> None:
    """Check a figure that only some games have."""
    if is_used:
        _within(name, value, 1, most)
    else:
        _left_out(name, bool(value))


def _check_figures(edition: Edition) -> None:
    builds = has_buildings(edition)
    _within("min_players", edition.min_players, 2, MAX_PLAYERS)
    _within("max_players", edition.max_players, edition.min_players, MAX_PLAYERS)
    _within("cash", edition.cash, 0, MAX_AMOUNT)
    _within("salary", edition.salary, 1, MAX_AMOUNT)
    _only_if(has_jail(edition), "fine", edition.fine, MAX_AMOUNT)
    _only_if(builds, "houses", edition.houses, MAX_PIECES)
    _only_if(builds, "hotels", edition.hotels, MAX_PIECES)
    _check_by_players(edition, "cash_by_players", 0, MAX_AMOUNT)
    if builds:
        _left_out("markers", bool(edition.markers))
        _left_out("dealt", edition.dealt != USUALLY_DEALT)
    _check_by_players(edition, "markers", 1, MAX_SPACES)
    _within("dealt", edition.dealt, 0, MAX_SPACES)
    with at("notes"):
        notes = edition.notes
        if not 1 <= len(notes) <= MAX_NOTES or not all(1 <= note <= MAX_AMOUNT for note in notes):
            raise Refusal(tr("List 1 to {most} amounts", most=MAX_NOTES))
        if any(note % edition.smallest_note for note in notes):
            raise Refusal(tr("Every note must be a multiple of the smallest, or change could not be given"))


def _check_by_players(edition: Edition, name: str, least: int, most: int) -> None:
    counts = [str(count) for count in range(2, MAX_PLAYERS + 1)]
    with at(name):
        for count, figure in getattr(edition, name).items():
            if count not in counts:
                raise Refusal(_NOT_PLAYERS.format(text=repr(count[:40]), most=MAX_PLAYERS))
            _within(count, figure, least, most)


def _check_text(name: str, text: str) -> None:
    with at(name):
        if name in ("guess", "starts"):
            if len(text) > MAX_SENTENCE or not text.isprintable():
                raise Refusal(tr("This must be one line of at most {most} characters", most=MAX_SENTENCE))
        elif text or name not in _MAY_BE_EMPTY:
            clean_name(text)


def _check_colour(name: str, text: str) -> None:
    with at(name):
        if not re.fullmatch("#[0-9a-fA-F]{6}", text):
            raise Refusal(tr('A colour is written like "#d63840", not {text}', text=repr(text[:40])))


def _check_words(edition: Edition) -> None:
    _check_text("name", edition.name)
    for table, record in (("words", edition.words), ("currency", edition.currency), ("theme", edition.theme)):
        with at(table):
            for name, text in asdict(record).items():
                (_check_colour if table == "theme" else _check_text)(name, text)


def _check_manner(manner: Manner) -> None:
    phrases = asdict(manner)
    for name, spelling in phrases.pop("say_like").items():
        with at("say_like"):
            _check_text(name[:40], spelling)
    for occasion, choices in phrases.items():
        with at(occasion):
            if not 1 <= len(choices) <= MAX_PHRASES:
                raise Refusal(tr("List 1 to {most} phrases", most=MAX_PHRASES))
            for phrase in choices:
                _check_phrase(phrase, has_name=occasion not in ("start", "paid"))


def _check_phrase(phrase: str, has_name: bool) -> None:
    if not phrase or len(phrase) > MAX_SENTENCE or not phrase.isprintable():
        raise Refusal(tr("A phrase is one line of at most {most} characters", most=MAX_SENTENCE))
    if has_name and "{name}" not in phrase:
        raise Refusal(
            tr("{text} needs {blank} in it, for the player", text=repr(phrase[:40]), blank="{name}")
        )
    if re.search("[{}]", phrase.replace("{name}", "") if has_name else phrase):
        raise Refusal(tr("{text} has a brace that does not belong here", text=repr(phrase[:40])))


def _check_groups(edition: Edition) -> None:
    with at("groups"):
        if not 1 <= len(edition.colours) <= MAX_GROUPS or "" in edition.groups:
            raise Refusal(tr("List 1 to {most} colours, each with a key", most=MAX_GROUPS))
        for key, group in edition.groups.items():
            with at(key[:40]):
                _check_text("name", group.name)
                _check_text("plural", group.plural)
                _check_colour("colour", group.colour)


def _kind(edition: Edition, key: str, kinds: Mapping[str, Kind], shape: Shape) -> Kind:
    if key not in kinds:
        raise Refusal(tr("{key} is missing", key=key))
    with at(key):
        kind = kinds[key]
        _check_text("name", kind.name)
        _check_text("short", kind.short)
        _only_if(shape.priced, "price", kind.price, MAX_AMOUNT)
        _left_out("pays", bool(kind.pays and not shape.pays))
        is_own_group = shape.deed and bool(shape.rents) and not shape.builds
        if kind.grouped != (shape.deed and not is_own_group):
            raise Refusal(tr("{key} must be {value}", key="grouped", value=str(not kind.grouped).lower()))
        if is_own_group and key not in edition.groups:
            raise Refusal(tr("{table} needs an entry called {key}", table="[groups]", key=key))
        if key in edition.groups and not is_own_group:
            raise Refusal(tr("{table} cannot have an entry called {key}", table="[groups]", key=key))
        return replace(kind, picture=choice(Phrase("There is no picture {word}"), kind.picture, PICTURES))
