"""Pictures and boxes as pixels."""

from functools import lru_cache

from PIL import Image, ImageDraw

from ui.look.art import board_pictures, drawings_in, key_pictures, moment_pictures, pet_pictures
from ui.look.art.creatures import LAYERS, layer_mask
from ui.look.art.pen import Pen

PICTURES = drawings_in(board_pictures, key_pictures, moment_pictures, pet_pictures) | key_pictures.SHAPES
_OVERSAMPLE = 4


def picture_mask(name: str, side: int) -> Image.Image:
    if name in LAYERS:
        return layer_mask(name, side)
    pen = Pen(side * _OVERSAMPLE)
    PICTURES[name](pen)
    return pen.image.reduce(_OVERSAMPLE)


@lru_cache(maxsize=64)
def corner_mask(radius: int, ring: float) -> Image.Image:
    """The smallest rounded square that can be stretched, by its middle, to any box."""
    side = (2 * radius + 4) * _OVERSAMPLE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, side - 1, side - 1), radius * _OVERSAMPLE, 0 if ring else 255, 255, round(ring * _OVERSAMPLE)
    )
    return mask.reduce(_OVERSAMPLE)


def box_mask(radius: int, ring: float, width: int, height: int) -> Image.Image:
    """A whole box: the rounded square, stretched by its middle one way and then the other."""
    return _widened(_widened(corner_mask(radius, ring), height).transpose(Image.Transpose.TRANSPOSE), width)


def _widened(mask: Image.Image, width: int) -> Image.Image:
    width, half = max(1, width), min(mask.width, width) // 2
    middle = mask.crop((mask.width // 2, 0, mask.width // 2 + 1, mask.height))
    wide = middle.resize((width, mask.height), Image.Resampling.NEAREST)
    wide.paste(mask.crop((0, 0, half, mask.height)))
    wide.paste(mask.crop((mask.width - half, 0, mask.width, mask.height)), (width - half, 0))
    return wide


def solid_mask() -> Image.Image:
    return Image.new("L", (1, 1), 255)
