"""The Kivy widget that shows a sheet. Parts that have not changed keep their instructions."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from kivy.animation import Animation
from kivy.graphics import BorderImage, Color, InstructionGroup, Rectangle
from kivy.graphics.texture import Texture
from kivy.uix.widget import Widget
from PIL import Image

from ui.display import SMALLEST
from ui.touch import lettering
from ui.touch.art.masks import corner_mask, picture_mask
from ui.touch.geometry import Rect
from ui.touch.parts import Box, Part, Picture, Text
from ui.touch.sheet import Sheet, rgb

_COIN = "#ffc233"


def texture_of(image: Image.Image) -> Any:
    texture = Texture.create(size=image.size, colorfmt="rgba")
    texture.blit_buffer(image.convert("RGBA").tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture


@lru_cache(maxsize=512)
def _tintable(make_mask: Callable[..., Image.Image], *args: object) -> Any:
    mask = make_mask(*args)
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return texture_of(image)


class Stage(Widget):
    def __init__(self, on_tap: Callable[[float, float], None]) -> None:
        super().__init__()
        self._on_tap = on_tap
        self._parts: list[Part] = []
        self._groups: dict[Part, Any] = {}
        self._frame: tuple[float, ...] = ()
        self._layer = InstructionGroup()
        self.canvas.before.add(self._layer)

    @property
    def scale(self) -> float:
        return float(max(0.1, min(self.width / SMALLEST[0], self.height / SMALLEST[1])))

    @property
    def area(self) -> Rect:
        """At least 800 × 480. A screen of another shape has more of one or the other."""
        return Rect(
            0, 0, max(SMALLEST[0], self.width / self.scale), max(SMALLEST[1], self.height / self.scale)
        )

    def pixels(self, rect: Rect) -> tuple[tuple[int, int], tuple[int, int]]:
        """Kivy's position and size, on whole pixels so that edges stay sharp."""
        left, right = (round(self.x + x * self.scale) for x in (rect.x, rect.x + rect.w))
        top, bottom = (round(self.top - y * self.scale) for y in (rect.y, rect.y + rect.h))
        return (left, bottom), (right - left, top - bottom)

    def show(self, sheet: Sheet) -> None:
        frame = (*self.pos, *self.size)
        if frame != self._frame:
            self._frame, self._parts, self._groups = frame, [], {}
        if sheet.parts == self._parts:
            return
        self._parts = sheet.parts
        self._groups = {part: self._groups.get(part) or self._instructions(part) for part in sheet.parts}
        self._layer.clear()
        for group in self._groups.values():
            self._layer.add(group)

    def on_touch_down(self, touch: Any) -> bool:
        if self.collide_point(*touch.pos) and not touch.is_mouse_scrolling:
            self._on_tap((touch.x - self.x) / self.scale, (self.top - touch.y) / self.scale)
        return True

    def blink(self, rect: Rect, colour: str) -> None:
        """Show that a touch was felt."""
        ink = self._flourish(Box(rect, colour), Animation(a=0, d=0.18))
        ink.a = 0.3

    def fly_coins(self, source: Rect, goal: Rect, count: int) -> None:
        for coin in range(count):
            group = self._instructions(Picture(source.middle(28), "coin", _COIN))
            flight = Animation(d=0.07 * coin) + Animation(
                pos=self.pixels(goal.middle(28))[0], d=0.5, t="in_out_quad"
            )
            self._play(group, flight, group.children[-1])

    def _flourish(self, part: Part, animation: Any) -> Any:
        group = self._instructions(part)
        self._play(group, animation, group.children[0])
        return group.children[0]

    def _play(self, group: Any, animation: Any, subject: Any) -> None:
        self.canvas.after.add(group)
        animation.bind(on_complete=lambda *_: self.canvas.after.remove(group))
        animation.start(subject)

    def _instructions(self, part: Part) -> Any:
        group = InstructionGroup()
        group.add(Color(*rgb(part.colour)))
        pos, size = self.pixels(part.rect)
        if isinstance(part, Box):
            radius = max(0, min(round(part.radius * self.scale), min(size) // 2 - 1))
            texture = _tintable(corner_mask, radius, part.ring * self.scale)
            group.add(BorderImage(texture=texture, pos=pos, size=size, border=(radius + 1,) * 4))
        elif isinstance(part, Picture):
            texture = _tintable(picture_mask, part.name, max(1, size[0]))
            group.add(Rectangle(texture=texture, pos=pos, size=texture.size))
        else:
            self._add_lines(group, part, pos, size)
        return group

    def _add_lines(self, group: Any, part: Text, pos: tuple[int, int], size: tuple[int, int]) -> None:
        fitted = lettering.fit(part, self.scale)
        share, overhang = {"left": 0, "centre": 0.5, "right": 1}[part.align], lettering.overhang(fitted.size)
        for row, line in enumerate(fitted.lines):
            texture = _tintable(lettering.line_mask, line, fitted.size, part.bold)
            x = pos[0] - overhang + (size[0] + 2 * overhang - texture.width) * share
            rise = ((len(fitted.lines) - 1) / 2 - row) * fitted.size * lettering.LEADING
            y = pos[1] + (size[1] - texture.height) / 2 + rise
            group.add(Rectangle(texture=texture, pos=(round(x), round(y)), size=texture.size))
