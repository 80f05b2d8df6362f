"""One texture for every letter, picture and corner in use, so that a screen is drawn in one go."""

from collections.abc import Callable, Hashable

from kivy.graphics.texture import Texture
from PIL import Image

Patch = tuple[int, int, int, int]  # left, top, width and height, in the atlas


class Full(Exception):
    """The atlas has no room for another mask."""


class Atlas:
    """A texture of masks, laid in rows of like height. None is taken out: a full atlas is replaced."""

    def __init__(self, side: int) -> None:
        self.side = side
        self.texture = Texture.create(size=(side, side), colorfmt="luminance")
        self.texture.mag_filter = self.texture.min_filter = "nearest"  # masks are made at their final size
        self._patches: dict[Hashable, Patch] = {}
        self._rows: dict[int, tuple[int, int]] = {}  # by height: where its next mask goes
        self._used = 0

    def patch(self, make_mask: Callable[..., Image.Image], *args: Hashable) -> Patch:
        if (patch := self._patches.get((make_mask, args))) is None:
            patch = self._patches[make_mask, args] = self.add(make_mask(*args))
        return patch

    def add(self, mask: Image.Image) -> Patch:
        if not (mask.width and mask.height):
            return 0, 0, 0, 0  # a space, for one
        height = -(-mask.height // 8) * 8
        left, top = self._rows.get(height, (self.side, 0))
        if left + mask.width > self.side:
            left, top, self._used = 0, self._used, self._used + height
        if self._used > self.side or mask.width > self.side:
            raise Full
        self._rows[height] = left + mask.width, top
        self.texture.blit_buffer(mask.tobytes(), mask.size, "luminance", (left, top))
        return left, top, mask.width, mask.height
