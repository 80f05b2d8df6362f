"""Turns a part into tinted quads that are cut from the atlas. Here y runs down, in whole pixels."""

import math
import struct
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from companion.store.pictures import Pictures
from hardware.glyphs import glyphs
from ui.kivy.atlas import Atlas, Patch
from ui.look.art.masks import box_mask, corner_mask, picture_mask, solid_mask
from ui.look.art.photos import filling
from ui.look.colours import rgb
from ui.look.geometry import Rect
from ui.table.toolkit import lettering
from ui.table.toolkit.primitives import Box, Part, Photo, Picture, Text, Trace

VERTEX = [(b"vPosition", 2, "float"), (b"vTexCoords0", 2, "float"), (b"vTint", 3, "float")]
QUAD = struct.Struct("28f")  # four vertices
TRACE_WIDTH = 3.2
FROM_THE_PHOTOS = (-1.0, 0.0, 0.0)  # no tint, but a sign to the shader
SMALL_BOX, LOW_BOX = 32, 72

Tint = tuple[float, float, float]
Edges = tuple[int, int, int, int]  # left, top, right and bottom
Piece = tuple[Patch, int, int, int, int]  # and the left, top, right and bottom that it is stretched to


def _edges(rect: Rect, scale: float) -> Edges:
    """On whole pixels, so that they stay sharp."""
    x, y, w, h = rect
    return round(x * scale), round(y * scale), round((x + w) * scale), round((y + h) * scale)


@lru_cache(maxsize=1024)
def edges_of(vertices: bytes) -> Edges:
    """The pixels that some quads may touch."""
    numbers = memoryview(vertices).cast("f")
    xs, ys = numbers[0::7].tolist(), numbers[1::7].tolist()
    return math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys))


class Painter:
    """Makes the vertices of primitives, for one atlas and one scale."""

    def __init__(self, atlas: Atlas, scale: float, stored: Pictures) -> None:
        self.atlas = atlas
        self.photos: Atlas | None = None  # in colour, and only once there is one to show
        self._stored = stored
        self._scale = scale
        self._letters: dict[tuple[str, int, bool, float], tuple[Patch, int, int, int]] = {}
        self._pictures: dict[tuple[str, int], tuple[Patch, int, int]] = {}

    def vertices(self, part: Part) -> bytes:
        if isinstance(part, Photo):
            return _quads(self._photo(part), FROM_THE_PHOTOS)
        tint = rgb(part.colour)
        match part:
            case Box():
                return _quads(self._box(part), tint)
            case Text():
                return _quads(self._text(part), tint)
            case Picture():
                return _quads(self._picture(part), tint)
            case Trace():
                return b"".join(self._trace(part, tint))

    def _box(self, box: Box) -> Iterator[Piece]:
        left, top, right, bottom = _edges(box.rect, self._scale)
        if not box.radius:
            yield self.atlas.patch(solid_mask), left, top, right, bottom
            return
        radius = max(0, min(round(box.radius * self._scale), min(right - left, bottom - top) // 2 - 1))
        width, height, ring, rim = right - left, bottom - top, box.ring * self._scale, radius + 1
        # Most boxes are small or low, and those need fewer quads than the nine of any other.
        if max(width, height) <= SMALL_BOX * self._scale:
            yield _placed(self.atlas.patch(box_mask, radius, ring, width, height), left, top)
            return
        if height <= LOW_BOX * self._scale and not ring:
            u, v, side, _ = self.atlas.patch(box_mask, radius, ring, 2 * rim + 2, height)
            yield (u, v, rim, height), left, top, left + rim, bottom
            yield (u + rim, v, side - 2 * rim, height), left + rim, top, right - rim, bottom
            yield (u + side - rim, v, rim, height), right - rim, top, right, bottom
            return
        u, v, side, _ = self.atlas.patch(corner_mask, radius, ring)
        cuts = ((0, rim), (rim, side - 2 * rim), (side - rim, rim))
        columns = list(zip(pairwise((left, left + rim, right - rim, right)), cuts, strict=True))
        for (y, to_y), (dv, h) in zip(pairwise((top, top + rim, bottom - rim, bottom)), cuts, strict=True):
            for (x, to_x), (du, w) in columns:
                if not (box.ring and du == dv == rim):  # the middle of a ring is empty
                    yield (u + du, v + dv, w, h), x, y, to_x, to_y

    def _picture(self, picture: Picture) -> Iterator[Piece]:
        left, _, _, bottom = _edges(picture.rect, self._scale)
        side = max(1, round(picture.rect.w * self._scale))
        patch, dx, dy = self._pictures.get((picture.name, side)) or self._add_picture(picture.name, side)
        yield _placed(patch, left + dx, bottom - side + dy)

    def _add_picture(self, name: str, side: int) -> tuple[Patch, int, int]:
        """Its inked part's patch, left and top. GL would blend an empty margin on every frame."""
        mask = picture_mask(name, side)
        inked = mask.getbbox() or (0, 0, 0, 0)
        mask = mask.crop(inked)
        placed = self._pictures[name, side] = self.atlas.add(mask.tobytes(), *mask.size), inked[0], inked[1]
        return placed

    def _photo(self, photo: Photo) -> Iterator[Piece]:
        left, top, _, _ = _edges(photo.rect, self._scale)
        size = round(photo.rect.w * self._scale), round(photo.rect.h * self._scale)
        self.photos = self.photos or Atlas(self.atlas.side, "rgba")
        patch = self.photos.patch(self._photo_pixels, photo.name, size, round(photo.radius * self._scale))
        yield _placed(patch, left, top)

    def _photo_pixels(self, name: str, size: tuple[int, int], radius: int) -> Image.Image:
        picture = self._stored.get(name)
        return filling(picture, size, radius) if picture else Image.new("RGBA", (0, 0))

    def _text(self, text: Text) -> Iterator[Piece]:
        left, top, right, bottom = _edges(text.rect, self._scale)
        fitted = lettering.fit(text, self._scale)
        size, bold, share = fitted.size, text.bold, {"left": 0, "centre": 0.5, "right": 1}[text.align]
        for row, line in enumerate(fitted.lines):
            spare = right - left - lettering.width(line, size, bold, fitted.narrowing)
            x = start = round(left + spare * share)
            middle = (top + bottom) / 2 + (row - (len(fitted.lines) - 1) / 2) * size * lettering.LEADING
            baseline = round(middle) + round(size * lettering.CAPITALS / 2)
            for letter in glyphs(line):
                key = letter, size, bold, fitted.narrowing
                patch, dx, dy, advance = self._letters.get(key) or self._add_letter(*key)
                if letter != " ":
                    yield patch, x + dx, baseline + dy, x + dx + patch[2], baseline + dy + patch[3]
                x += advance
            if text.struck:
                y = baseline - round(size * 0.28)
                yield self.atlas.patch(solid_mask), start - 2, y, x + 2, y + max(1, size // 14)

    def _add_letter(
        self, letter: str, size: int, bold: bool, narrowing: float
    ) -> tuple[Patch, int, int, int]:
        """Its patch, the patch's left and top from the pen, and how far the pen moves on."""
        drawn = lettering.drawn(letter, size, bold, narrowing)
        patch = self.atlas.add(drawn.pixels, *drawn.size)
        placed = patch, drawn.left, drawn.top, lettering.advance(letter, size, bold, narrowing)
        self._letters[letter, size, bold, narrowing] = placed
        return placed

    def _trace(self, trace: Trace, tint: Tint) -> Iterator[bytes]:
        half, (u, v, _, _) = TRACE_WIDTH * self._scale / 2, self.atlas.patch(solid_mask)
        ink = u + 0.5, v + 0.5, *tint
        for (x, y), (to_x, to_y) in pairwise((x * self._scale, y * self._scale) for x, y in trace.points):
            angle = math.atan2(to_y - y, to_x - x)
            dx, dy = half * math.cos(angle), half * math.sin(angle)
            # Each stroke runs a little past its ends, which fills the notch at a bend.
            x, y, to_x, to_y = x - dx / 2, y - dy / 2, to_x + dx / 2, to_y + dy / 2
            yield QUAD.pack(
                *(x + dy, y - dx, *ink),
                *(to_x + dy, to_y - dx, *ink),
                *(to_x - dy, to_y + dx, *ink),
                *(x - dy, y + dx, *ink),
            )


def _placed(patch: Patch, left: int, top: int) -> Piece:
    return patch, left, top, left + patch[2], top + patch[3]


def _quads(pieces: Iterator[Piece], tint: Tint) -> bytes:
    (r, g, b), quads = tint, []
    for (u, v, w, h), left, top, right, bottom in pieces:
        quads.append(
            QUAD.pack(
                left, top, u, v, r, g, b,
                right, top, u + w, v, r, g, b,
                right, bottom, u + w, v + h, r, g, b,
                left, bottom, u, v + h, r, g, b,
            )
        )  # fmt: skip
    return b"".join(quads)
