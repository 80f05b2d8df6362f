"""How a space is shown: as a card, as a cell of the track, and in a picture of the whole board."""

from functools import lru_cache

from companion.editions.model import HOTEL, Edition
from companion.game.state import State
from companion.language.phrases import capitalised
from companion.text.names import fold
from companion.views.pictures import building_picture, space_picture
from ui.look.colours import INK, ink_on, space_colour
from ui.look.geometry import THIN_RING, Rect
from ui.table.toolkit import lettering, sizes
from ui.table.toolkit.regions import region
from ui.table.toolkit.sheet import Sheet

UPRIGHT = 0.64  # about the width of a printed space, as a share of its height


@region
def space_chip(sheet: Sheet, rect: Rect, edition: Edition, position: int) -> None:
    """A space with no words: its colour and picture, and under those a dot for its place in its group."""
    square = rect.middle(min(rect.w, rect.h))
    colour = space_colour(edition, position)
    sheet.box(square, colour, radius=square.w / 6)
    face = square.inset(square.w * 0.12)
    if edition.spaces[position].is_deed and square.w >= 36:
        side, count = square.w / 7, edition.group_mates(position).index(position) + 1
        dots, face = face.bottom(side, 1)
        for dot in dots.middle(min(dots.w, count * (side + 1)), side).columns(count, 1):
            sheet.picture(dot, "circle", ink_on(colour))
    sheet.picture(face, space_picture(edition, position), ink_on(colour))
    sheet.photo(face.inset(-square.w * 0.03), edition.spaces[position].art, square.w / 10)


def whole_space(sheet: Sheet, rect: Rect, edition: Edition, position: int) -> None:
    """A photographed space from its top to its foot, as large as fits."""
    shape = 1 if position in (edition.corners or ()) else UPRIGHT
    width = min(rect.w, rect.h * shape)
    rect, colour = rect.middle(width, width / shape), space_colour(edition, position)
    sheet.box(rect, colour, radius=4)
    sheet.picture(rect.inset(width * 0.12), space_picture(edition, position), ink_on(colour))
    sheet.photo(rect, edition.spaces[position].art)


def blank_face(sheet: Sheet, rect: Rect, edition: Edition, position: int) -> Rect:
    """A space's card with its name on. Returns the blank part."""
    colour = space_colour(edition, position)
    band, body = rect.top(44 if rect.h > 130 else 38, 0)
    sheet.paper(rect)
    sheet.box(band, colour)
    sheet.box(band.bottom(12)[0], colour, radius=0)
    sheet.label(band.inset(4, 1), edition.shown_names[position], sizes.BODY, ink_on(colour))
    return body


@region
def space_face(sheet: Sheet, rect: Rect, edition: Edition, position: int) -> None:
    space, body = edition.spaces[position], blank_face(sheet, rect, edition, position)
    if space.art:
        _face_with_art(sheet, body.inset(3), edition, position)
        return
    if space.price:
        price, body = body.bottom(30, 0)
        sheet.label(price.inset(4, 0)._replace(y=price.y - 3), edition.money(space.price), sizes.LABEL, INK)
    sheet.picture(body.middle(min(body.h - 14, 70)), space_picture(edition, position), INK)


def _face_with_art(sheet: Sheet, body: Rect, edition: Edition, position: int) -> None:
    if price := edition.spaces[position].price:
        body, tag = body.left(body.w * 0.46, 2)
        text = edition.money(price)
        fits = max(lettering.width(word, sizes.FINE, True) for word in text.split()) <= tag.w
        sheet.label(tag, text if fits else edition.rough_figure(price), sizes.LABEL, INK)
    whole_space(sheet, body, edition, position)


def deed_band(sheet: Sheet, rect: Rect, state: State, position: int) -> None:
    """Draw a deed's colour, with its buildings on it. It is hollow if the deed is mortgaged."""
    deed, colour = state.deeds[position], state.edition.group_at(position).colour
    sheet.box(rect, colour, radius=3, ring=THIN_RING if deed.mortgaged else 0)
    count, side = 1 if deed.buildings == HOTEL else deed.buildings, min(rect.h - 2, rect.w / 4.4)
    for spot in rect.middle(count * (side + 1), side).columns(count, 1):
        sheet.picture(spot, building_picture(state.edition, deed.buildings), ink_on(colour))


def tiny_name(edition: Edition, position: int, room: float) -> str:
    """As much of a name as fits on one small line: the start of a deed's, and the end of any other."""
    space = edition.spaces[position]
    return _tiny_name(
        edition.short_name(position), space.is_deed, bool(space.name), edition.shown_names, room
    )


@lru_cache(maxsize=256)
def _tiny_name(name: str, is_deed: bool, is_printed: bool, others: tuple[str, ...], room: float) -> str:
    words = name.replace(",", "").split()
    if is_deed and is_printed:
        words = words[1:] if words[1:] and fold(words[0]) == "the" else words
        choices = [words[:count] for count in range(len(words), 0, -1)]
    else:
        choices = [words, words[-2:]] if is_deed else [words[first:] for first in range(len(words))]
    fitting = (choice for choice in choices if lettering.width(" ".join(choice), sizes.FINE, False) <= room)
    best = next(fitting, choices[-1])
    has_a_usual_ending = sum(other.split()[-1] == words[-1] for other in others) > 1  # such as "Street"
    letters = len("".join(best))
    is_stub = is_deed and (letters <= 3 or (letters == 4 and not has_a_usual_ending))  # "St." or "Play"
    return capitalised(" ".join(words if is_stub else best))
