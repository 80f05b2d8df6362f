"""The Kivy widget that shows a sheet. Parts that were seen lately keep their instructions."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from kivy.graphics import BorderImage, Color, InstructionGroup, Line, Rectangle
from kivy.graphics.texture import Texture
from kivy.uix.widget import Widget
from PIL import Image

from ui.display import SMALLEST
from ui.touch import lettering
from ui.touch.art.masks import corner_mask, picture_mask
from ui.touch.geometry import Rect
from ui.touch.parts import Box, Part, Picture, Text, Trace
from ui.touch.sheet import rgb

KEPT_PARTS = 500  # the table's, and those of a screen or two over it


def texture_of(mask: Image.Image) -> Any:
    """White, and as solid as the mask is bright, so that any colour can tint it."""
    pixels = bytearray(b"\xff" * (2 * mask.width * mask.height))
    pixels[1::2] = mask.tobytes()
    texture = Texture.create(size=mask.size, colorfmt="luminance_alpha")
    texture.blit_buffer(pixels, colorfmt="luminance_alpha")
    texture.flip_vertical()
    return texture


def _tintable(make_mask: Callable[..., Image.Image], *args: object) -> Any:
    return texture_of(make_mask(*args))


# Words come and go all game long, and must not push out the artwork, which is slower to draw.
_artwork = lru_cache(maxsize=256)(_tintable)
_words = lru_cache(maxsize=320)(_tintable)


class _Layer:
    def __init__(self, canvas: Any, build: Callable[[Part], Any], kept: int) -> None:
        self.build = lru_cache(maxsize=kept)(build)
        self._shown: list[Any] = []
        self._root = InstructionGroup()
        canvas.add(self._root)

    def show(self, parts: Sequence[Part]) -> None:
        groups = [self.build(part) for part in dict.fromkeys(parts)]
        if groups != self._shown:
            self._shown = groups
            self._root.clear()
            for group in groups:
                self._root.add(group)


class Stage(Widget):
    def __init__(self, on_tap: Callable[[float, float], None]) -> None:
        super().__init__()
        self.scale = 1.0
        self._on_tap = on_tap
        self._parts: Sequence[Part] = []
        self._swapped: Mapping[Any, Part] = {}
        self._screen = _Layer(self.canvas.before, self._instructions, KEPT_PARTS)
        self._over = _Layer(self.canvas.after, self._instructions, 8)
        self.bind(size=self._moved, pos=self._moved)

    @property
    def area(self) -> Rect:
        """At least 800 × 480. A screen of another shape has more of one or the other."""
        return Rect(
            0, 0, max(SMALLEST[0], self.width / self.scale), max(SMALLEST[1], self.height / self.scale)
        )

    def pixels(self, rect: Rect) -> tuple[tuple[int, int], tuple[int, int]]:
        """Kivy's position and size, on whole pixels so that edges stay sharp."""
        x, y, scale = self.x, self.y + self.height, self.scale
        left, right = round(x + rect.x * scale), round(x + (rect.x + rect.w) * scale)
        top, bottom = round(y - rect.y * scale), round(y - (rect.y + rect.h) * scale)
        return (left, bottom), (right - left, top - bottom)

    def show(self, parts: Sequence[Part]) -> None:
        self._parts = parts
        self._screen.show([self._swapped.get(part, part) for part in parts] if self._swapped else parts)

    def swap(self, parts: Mapping[Any, Part]) -> None:
        """Show some parts in place of the sheet's own, for a moment."""
        if parts != self._swapped:
            self._swapped = parts
            self.show(self._parts)

    def overlay(self, parts: Sequence[Part]) -> None:
        self._over.show(parts)

    def on_touch_down(self, touch: Any) -> bool:
        if self.collide_point(*touch.pos) and not touch.is_mouse_scrolling:
            self._on_tap((touch.x - self.x) / self.scale, (self.y + self.height - touch.y) / self.scale)
        return True

    def _moved(self, *_: object) -> None:
        self.scale = max(0.1, min(self.width / SMALLEST[0], self.height / SMALLEST[1]))
        self._screen.build.cache_clear()
        self._over.build.cache_clear()

    def _instructions(self, part: Part) -> Any:
        group = InstructionGroup()
        group.add(Color(*rgb(part.colour)))
        if isinstance(part, Trace):
            points = [n for x, y in part.points for n in self.pixels(Rect(x, y, 0, 0))[0]]
            group.add(Line(points=points, width=1.6 * self.scale))
            return group
        pos, size = self.pixels(part.rect)
        if isinstance(part, Box) and not part.radius:
            group.add(Rectangle(pos=pos, size=size))
        elif isinstance(part, Box):
            radius = max(0, min(round(part.radius * self.scale), min(size) // 2 - 1))
            texture = _artwork(corner_mask, radius, part.ring * self.scale)
            group.add(BorderImage(texture=texture, pos=pos, size=size, border=(radius + 1,) * 4))
        elif isinstance(part, Picture):
            texture = _artwork(picture_mask, part.name, max(1, round(part.rect.w * self.scale)))
            group.add(Rectangle(texture=texture, pos=pos, size=texture.size))
        else:
            self._add_lines(group, part, pos, size)
        return group

    def _add_lines(self, group: Any, part: Text, pos: tuple[int, int], size: tuple[int, int]) -> None:
        fitted = lettering.fit(part, self.scale)
        share, overhang = {"left": 0, "centre": 0.5, "right": 1}[part.align], lettering.overhang(fitted.size)
        for row, line in enumerate(fitted.lines):
            texture = _words(lettering.line_mask, line, fitted.size, part.bold, part.struck)
            x = pos[0] - overhang + (size[0] + 2 * overhang - texture.width) * share
            rise = ((len(fitted.lines) - 1) / 2 - row) * fitted.size * lettering.LEADING
            y = pos[1] + (size[1] - texture.height) / 2 + rise
            group.add(Rectangle(texture=texture, pos=(round(x), round(y)), size=texture.size))
