"""What a space, and a board, must be like to be played on."""

import re

from msgspec.structs import replace

from companion.editions.kinds import Shape, shapes_of
from companion.editions.model import ART_NAME, Edition, Space
from companion.language.phrases import Phrase, tr, tr_given
from companion.refusal import Refusal
from companion.text.amounts import check_amount
from companion.text.keywords import NO_SUCH_COLOUR, NO_SUCH_KIND, unknown
from companion.text.names import clean_name, fold


def as_kind(edition: Edition, space: Space, kind: str) -> Space:
    """A space turned into another kind, with the figures of the board's first such space to start from."""
    if kind == space.kind:
        return space
    if kind not in edition.kinds:
        raise unknown(NO_SUCH_KIND, kind, edition.kinds)
    like = next((other for other in edition.spaces if other.kind == kind), None)
    like = like or Space(kind, price=edition.kinds[kind].price)
    group = like.group or edition.group_of_kind(kind)
    return replace(like, group=group, name=None, confirmed=False, price_known=False, art=space.art)


def with_price(space: Space, price: int) -> Space:
    """A mortgage of half the price stays half the price."""
    follows = space.rents and space.mortgage == space.price // 2
    return replace(space, price=price, mortgage=price // 2 if follows else space.mortgage)


def checked_space(edition: Edition, space: Space, position: int) -> Space:
    if space.kind not in edition.kinds:
        raise unknown(NO_SUCH_KIND, space.kind, edition.kinds)
    shapes = shapes_of(edition)
    start = next(iter(shapes))
    if (space.kind == start) != (position == 0):
        raise Refusal(tr("The board has one {kind}, at its start", kind=edition.kinds[start].shown_name))
    _check_colour(edition, space)
    _check_figures(shapes[space.kind], edition.kinds[space.kind].shown_name, space)
    name = None if space.name is None else clean_name(space.name)
    if name and not any(letter.isalpha() for letter in name):
        raise Refusal(tr("A space's name needs a letter in it"))
    if space.art is not None and not re.fullmatch(ART_NAME, space.art):
        raise Refusal(
            tr("A space's art comes from a photograph of the board. Leave it as it was, or take it out")
        )
    return replace(space, name=name)


def _check_colour(edition: Edition, space: Space) -> None:
    kind = edition.kinds[space.kind]
    if not kind.grouped:
        if space.group != edition.group_of_kind(space.kind):
            raise Refusal(tr("{kind} has no colour", kind=kind.shown_name))
    elif space.group is None:
        raise Refusal(tr("A {kind} needs a colour", kind=tr_given(kind.name.lower())))
    elif space.group not in edition.colours:
        raise unknown(NO_SUCH_COLOUR, space.group, edition.colours)


def _check_figures(shape: Shape, kind: str, space: Space) -> None:
    if shape.priced:
        check_amount(space.price, 1, Phrase("The price must be from {least} to {most}"))
    elif space.price:
        raise Refusal(tr("{kind} has no price", kind=kind))
    if shape.rents:
        check_amount(space.mortgage, 0, Phrase("The mortgage must be from {least} to {most}"))
    elif space.mortgage:
        raise Refusal(tr("{kind} has no mortgage", kind=kind))
    if shape.builds:
        check_amount(space.house_cost, 1, Phrase("The building price must be from {least} to {most}"))
    elif space.house_cost:
        raise Refusal(tr("{kind} has no building price", kind=kind))
    given = len(space.rents)
    if given and not shape.rents:
        raise Refusal(tr("{kind} has no rents to list, not {given}", kind=kind, given=given))
    if given != shape.rents:
        why = Phrase("{kind} has {wanted} rents to list, not {given}")
        raise Refusal(why.format(kind=kind, wanted=shape.rents, given=given))
    for rent in space.rents:
        check_amount(rent)


def check_names(edition: Edition) -> None:
    """A deed may share its name only with a deed of another colour."""
    names = [fold(name) for name in edition.names]
    for position in edition.deeds:
        if names.count(names[position]) > 1:
            raise Refusal(tr("Two spaces would be called {space}", space=edition.bare_names[position]))
