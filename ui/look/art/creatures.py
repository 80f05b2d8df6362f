"""The players' tokens. Each is a stack of one-colour layers that fits inside a disc."""

import math
from functools import cache, lru_cache

from PIL import Image, ImageChops

from ui.look.art import drawings_in, pet_creatures, sea_creatures
from ui.look.art.parrots import PARROTS
from ui.look.art.sketch import Sketch

CREATURES = drawings_in(sea_creatures, pet_creatures) | PARROTS
MOST_LAYERS = 6
_PAINTED_SIDE = 400  # how large a creature is painted before it is reduced
_SAMPLES = 4  # across a pixel. A small token needs no more, and is made much sooner


def _layer_name(creature: str, depth: int) -> str:
    return f"{creature} layer {depth}"


LAYERS = {
    _layer_name(creature, depth): (creature, depth) for creature in CREATURES for depth in range(MOST_LAYERS)
}


@cache
def _sketch(creature: str) -> Sketch:
    sketch = Sketch()
    CREATURES[creature](sketch)
    return sketch


def layers_of(creature: str) -> tuple[tuple[str, str], ...]:
    """Picture names and their colours, from back to front. The first is the dark outline."""
    colours = _sketch(creature).colours
    return tuple((_layer_name(creature, depth), colour) for depth, colour in enumerate(colours))


@cache
def _painted(creature: str) -> Image.Image:
    return _sketch(creature).paint(_PAINTED_SIDE)


@lru_cache(maxsize=1)  # a creature's layers are asked for one after another
def _shares(creature: str, side: int) -> list[Image.Image]:
    """How much of each pixel shows the disc, then the disc or the first layer, and so on."""
    samples = min(_SAMPLES, math.ceil(_PAINTED_SIDE / side))
    painted = _painted(creature).resize((side * samples, side * samples), Image.Resampling.NEAREST)
    return [
        painted.point([255] * (top + 1) + [0] * (255 - top)).reduce(samples)
        for top in range(len(_sketch(creature).colours) + 1)
    ]


def layer_mask(name: str, side: int) -> Image.Image:
    """A layer's share of whatever the layers above it leave, so that the stack has no seams or fringes."""
    creature, depth = LAYERS[name]
    behind, with_this = _shares(creature, side)[depth : depth + 2]
    # Undoing a premultiplied alpha divides one channel by the other.
    let_through = Image.merge("La", (behind, with_this)).convert("LA").getchannel("L")
    return ImageChops.invert(let_through)
