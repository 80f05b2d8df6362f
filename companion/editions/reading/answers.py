"""What the family says of a reading, and the edition that comes of both."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.editions.board_checks import as_kind, checked_space, with_price
from companion.editions.checks import checked
from companion.editions.documents import shipped_edition
from companion.editions.kinds import has_buildings
from companion.editions.model import Edition, Space
from companion.editions.reading.colours import palette
from companion.editions.reading.model import Doubt, Reading, ReadSpace
from companion.editions.reading.prices import nearest_note, voted_note
from companion.editions.scaling import with_smallest_note
from companion.text.names import fold


def answered(like: Edition, reading: Reading, position: int, answer: ReadSpace) -> Reading:
    """The reading with one space as the family says, and the same doubts settled on those that look like it.

    The answer is the space as it was read, with whatever was wrong replaced.
    One that cannot be played is refused.
    """
    scaled, was = _scaled(like, reading), reading.spaces[position]
    answer = _as_kind(scaled, answer, answer.kind)
    name = checked_space(scaled, _space(scaled, answer, position), position).name
    spaces = list(reading.spaces)
    # A deed that is moved to another colour of the board leaves its mates where they are.
    has_moved = any(s.group == answer.group and p not in (position, *was.alike) for p, s in enumerate(spaces))
    is_site = like.kinds[answer.kind].grouped
    has_left = like.kinds[was.kind].grouped and (has_moved or not is_site)
    for other in () if has_left else was.alike:
        spaces[other] = _following(scaled, spaces[other], answer)
    if has_left:
        spaces = [replace(s, alike=tuple(p for p in s.alike if p != position)) for s in spaces]
    spaces[position] = replace(answer, name=name, unsure=frozenset(), alike=() if has_left else was.alike)
    reading = replace(reading, spaces=with_no_name_twice(like, spaces, but_for=position))
    edition_from(like, reading)
    return reading


def of_kind(like: Edition, reading: Reading, space: ReadSpace, kind: str) -> ReadSpace:
    """A space once its kind is told, with whatever must still be asked of that kind."""
    return _as_kind(_scaled(like, reading), space, kind)


def with_no_name_twice(like: Edition, spaces: Sequence[ReadSpace], but_for: int = 0) -> tuple[ReadSpace, ...]:
    """A deed may share its name only with one of another colour. Any other has lost a word, and is asked."""
    plain = tuple(Space(space.kind, space.group, name=space.name) for space in spaces)
    board = replace(like, spaces=plain, groups=like.groups | palette(like))
    names = [fold(name) for name in board.names]
    shared = {names[deed] for deed in board.deeds if names.count(names[deed]) > 1}
    twice = {p for p, space in enumerate(spaces) if p != but_for and space.name and names[p] in shared}
    kept = [
        replace(s, name=None, unsure=s.unsure | {"name"}) if p in twice else s for p, s in enumerate(spaces)
    ]
    return with_no_name_twice(like, kept, but_for) if twice else tuple(spaces)


def _following(like: Edition, space: ReadSpace, answer: ReadSpace) -> ReadSpace:
    if "kind" in space.unsure:
        space = _as_kind(like, space, answer.kind)
    if space.kind != answer.kind:
        return space
    settled: set[Doubt] = {"kind", "colour"}
    # In Monopoly a colour's sites differ in price, and so do the taxes.
    if not has_buildings(like) or like.group_of_kind(answer.kind):
        settled.add("price")
    price = answer.price if "price" in space.unsure & settled else space.price
    return replace(space, group=answer.group, price=price, unsure=space.unsure - settled)


def _as_kind(like: Edition, space: ReadSpace, kind: str) -> ReadSpace:
    """A space with just what its kind has. What it must have and lacks is the usual, and unsure."""
    usual = as_kind(like, Space(""), kind)
    is_site, is_changed = like.kinds[kind].grouped, kind != space.kind
    doubts: dict[Doubt, bool] = {
        "colour": is_site and (is_changed or "colour" in space.unsure),
        "price": bool(usual.price) and (not space.price or "price" in space.unsure),
        "name": usual.is_deed and (not space.name or "name" in space.unsure),
    }
    return replace(
        space,
        kind=kind,
        group=space.group if is_site and space.group and space.group not in like.kinds else usual.group,
        price=(space.price or usual.price) if usual.price else 0,
        name=space.name if usual.is_deed or not is_changed else None,
        unsure=frozenset(doubt for doubt in doubts if doubts[doubt]),
    )


def edition_from(like: Edition, reading: Reading) -> Edition:
    """The edition with this board, and its money grown to suit. Only what is past doubt is `confirmed`."""
    scaled = _scaled(like, reading)
    spaces = tuple(_space(scaled, space, position) for position, space in enumerate(reading.spaces))
    used = {space.group for space in spaces}
    groups = {key: group for key, group in scaled.groups.items() if key in like.groups or key in used}
    sides = () if reading.sides[0] == reading.sides[1] else reading.sides
    return checked(replace(scaled, spaces=spaces, groups=groups, sides=sides, source=""))


def _scaled(like: Edition, reading: Reading) -> Edition:
    """The edition in the board's own money, with the board that the figures of its deeds are taken from."""
    places = [space.group is not None for space in reading.spaces]
    boards = (e for e in (like, shipped_edition("classic")) if e.rules == like.rules)
    known = next((e for e in boards if [space.is_deed for space in e.spaces] == places), None)
    note = known and voted_note(known, [(space.price,) for space in reading.spaces])
    deed_prices = [space.price for space in reading.spaces if space.group and space.price]
    note = note or nearest_note(like, deed_prices)
    spaces = with_smallest_note(known or like, note).spaces
    return replace(with_smallest_note(like, note), spaces=spaces, groups=like.groups | palette(like))


def _space(like: Edition, read: ReadSpace, position: int) -> Space:
    """Rents are on the deeds and not on the board, so they are those of the nearest price that we know."""
    alike = [(at, space) for at, space in enumerate(like.spaces) if space.kind == read.kind]
    ours = [(abs(space.price - read.price), abs(at - position), at) for at, space in alike]
    nearest = like.spaces[min(ours)[2]] if ours else as_kind(like, Space(""), read.kind)
    is_in_place = not nearest.house_cost or like.spaces[position : position + 1] == (nearest,)
    has_its_rents = not nearest.rents or (nearest.price == read.price and is_in_place)
    is_confirmed = not read.unsure and has_its_rents
    is_price_known = bool(read.price) and not is_confirmed and read.unsure.isdisjoint(("kind", "price"))
    space = replace(
        nearest,
        group=read.group,
        name=read.name,
        art=None,
        confirmed=is_confirmed,
        price_known=is_price_known,
    )
    return with_price(space, read.price)
