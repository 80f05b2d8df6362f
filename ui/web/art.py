"""The touchscreen's own pictures, as PNG files."""

from functools import lru_cache
from io import BytesIO

from PIL import Image

from ui.look.art.creatures import CREATURES, layers_of
from ui.look.art.masks import PICTURES, picture_mask

PICTURE_SIDE = 96
CREATURE_SIDE = 192
_SHADES = 16  # of a picture's edges
_CREATURE_COLOURS = 48


@lru_cache(len(PICTURES))
def picture(name: str) -> bytes | None:
    """A mask, for the page to fill with a colour."""
    if name not in PICTURES:
        return None
    shades = picture_mask(name, PICTURE_SIDE).point(lambda ink: round(ink * (_SHADES - 1) / 255))
    shades.putpalette(bytes(3 * _SHADES))
    return _png(shades, transparency=bytes(shade * 255 // (_SHADES - 1) for shade in range(_SHADES)), bits=4)


@lru_cache(len(CREATURES))
def creature(name: str) -> bytes | None:
    if name not in CREATURES:
        return None
    image = Image.new("RGBA", (CREATURE_SIDE, CREATURE_SIDE))
    for mask, colour in layers_of(name):
        layer = Image.new("RGBA", image.size, colour)
        layer.putalpha(picture_mask(mask, CREATURE_SIDE))
        image.alpha_composite(layer)
    return _png(image.quantize(_CREATURE_COLOURS))


def _png(image: Image.Image, **options: object) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", optimize=True, **options)
    return file.getvalue()
