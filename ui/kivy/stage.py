"""The Kivy widget that shows a sheet, as one mesh, with another over it for what moves."""

import math
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from kivy.core.window import Window
from kivy.graphics import BindTexture, Mesh, RenderContext
from kivy.graphics import opengl as gl
from kivy.uix.widget import Widget

from companion.store.pictures import Pictures
from ui.display import SMALLEST
from ui.kivy import window
from ui.kivy.atlas import Atlas, Full
from ui.kivy.damage import Frames
from ui.kivy.painter import QUAD, VERTEX, Edges, Painter
from ui.look.geometry import Rect
from ui.table.toolkit.primitives import Part
from ui.table.toolkit.sheet import Sheet

KEPT_PARTS = 1500  # the table's and the board's, and those of a screen or two over them
ATLAS_SIDE = 1280  # at a scale of 1. It holds an evening's screens, since starting afresh is slow

_VERTEX_SHADER = """$HEADER$
attribute vec3 vTint;
uniform vec2 top_left;
uniform float atlas_side;
void main() {
    frag_color = vec4(vTint, 1.0);
    tex_coord0 = vTexCoords0 / atlas_side;
    gl_Position = projection_mat * modelview_mat * vec4(top_left + vPosition * vec2(1.0, -1.0), 0.0, 1.0);
}"""
_FRAGMENT_SHADER = """$HEADER$
void main() {
    gl_FragColor = vec4(frag_color.rgb, texture2D(texture0, tex_coord0).r);
}"""
# Only a table that shows a photograph pays for the choice at every pixel.
_WITH_PHOTOS = """$HEADER$
uniform sampler2D photos;
void main() {
    vec4 tinted = vec4(frag_color.rgb, texture2D(texture0, tex_coord0).r);
    gl_FragColor = frag_color.r < -0.5 ? texture2D(photos, tex_coord0) : tinted;
}"""


class _Layer:
    """One mesh."""

    def __init__(self, canvas: Any, kept: int) -> None:
        self.parts: Sequence[Part] = []
        self._vertices_of = lru_cache(kept)(Painter.vertices)
        self.painted: list[bytes] = []  # the vertices of each part
        self._indices = array("H")
        self._mesh = Mesh(fmt=VERTEX, mode="triangles")
        canvas.add(self._mesh)

    def forget(self) -> None:
        self._vertices_of.cache_clear()

    def paint(self, painter: Painter) -> None:
        painted = [self._vertices_of(painter, part) for part in self.parts]
        if painted == self.painted and painter.atlas.texture is self._mesh.texture:
            return  # so that Kivy draws no frame
        vertices = b"".join(painted)
        quads = len(vertices) // QUAD.size
        for quad in range(len(self._indices) // 6, quads):
            self._indices.extend(4 * quad + corner for corner in (0, 1, 2, 2, 3, 0))
        self.painted, self._mesh.texture = painted, painter.atlas.texture
        # Kivy takes an empty list, but not an empty array.
        self._mesh.vertices, self._mesh.indices = array("f", vertices) or [], self._indices[: 6 * quads] or []


class Stage(Widget):
    """The widget that draws primitives, and reports touches in the sheet's own units."""

    def __init__(self, on_tap: Callable[[float, float], None], pictures: Pictures) -> None:
        self.canvas = RenderContext(
            vs=_VERTEX_SHADER, fs=_FRAGMENT_SHADER, use_parent_projection=True, use_parent_modelview=True
        )
        super().__init__(size=SMALLEST)
        self.scale = 1.0
        self._on_tap = on_tap
        self._pictures = pictures
        self._photos = BindTexture(index=1)
        self.canvas.add(self._photos)
        self._parts: Sequence[Part] = []
        self._swapped: Mapping[Any, Part] = {}
        self._screen, self._over = _Layer(self.canvas, KEPT_PARTS), _Layer(self.canvas, 0)
        self._frames = Frames()
        self._start_afresh()
        self.bind(size=self._moved, pos=self._moved)

    @property
    def area(self) -> Rect:
        """The room to draw in: at least 800 × 480, and more one way on a screen of another shape."""
        width, height = self.width / self.scale, self.height / self.scale
        return Rect(0, 0, max(SMALLEST[0], width), max(SMALLEST[1], height))

    def show(self, parts: Sequence[Part]) -> None:
        self._parts = parts
        shown = [self._swapped.get(part, part) for part in parts] if self._swapped else parts
        self._paint(self._screen, shown)

    def swap(self, parts: Mapping[Any, Part]) -> None:
        """Show some parts in place of the sheet's own, for a moment."""
        if parts != self._swapped:
            self._swapped = parts
            self.show(self._parts)

    def overlay(self, parts: Sequence[Part]) -> None:
        self._paint(self._over, parts)

    def prepare(self, sheet: Sheet, drawing: Iterator[None]) -> Iterator[None]:
        """Put whatever is drawn on a sheet in the atlas, a part at each step, while there is room."""
        with suppress(Full):
            for _ in drawing:
                while sheet.parts:
                    yield
                    self._painter.vertices(sheet.parts.pop(0))

    def draw_window(self) -> None:
        """Take the place of the window's `on_draw`, and draw only what its buffer lacks."""
        setting = self._painter, tuple(self.size), Window.rotation, tuple(Window.clearcolor)
        is_alone = tuple(self.size) == tuple(Window.size)
        frame = self._screen.painted + self._over.painted
        areas = self._frames.add(frame, setting, window.buffer_age() if is_alone else 0)
        if areas is None:
            type(Window).on_draw(Window)
            return
        gl.glClearColor(*Window.clearcolor)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for area in areas:
            gl.glScissor(*self._in_window(area))
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)  # Kivy would clear depth and stencil too, which we never use
            Window.render_context.draw()
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _in_window(self, area: Edges) -> tuple[int, int, int, int]:
        """Its left, bottom, width and height in GL's own pixels, which do not turn with the picture."""
        turn = Window.render_context["modelview_mat"].transform_point
        x, y, _ = map(round, turn(area[0], self.top - area[1], 0))
        to_x, to_y, _ = map(round, turn(area[2], self.top - area[3], 0))
        return min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y)

    def on_touch_down(self, touch: Any) -> bool:
        if self.collide_point(*touch.pos) and not touch.is_mouse_scrolling:
            self._on_tap((touch.x - self.x) / self.scale, (self.top - touch.y) / self.scale)
        return True

    def _moved(self, *_: object) -> None:
        self.canvas["top_left"] = (float(round(self.x)), float(round(self.top)))
        scale = max(0.1, min(self.width / SMALLEST[0], self.height / SMALLEST[1]))
        if scale != self.scale:
            self.scale = scale
            self._start_afresh()

    def _start_afresh(self) -> None:
        side = min(ATLAS_SIDE * math.ceil(self.scale), gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE)[0])
        self._painter = Painter(Atlas(side), self.scale, self._pictures)
        self.canvas["atlas_side"] = float(side)
        self._screen.forget()

    def _paint(self, layer: _Layer, parts: Sequence[Part]) -> None:
        layer.parts = parts
        try:
            layer.paint(self._painter)
        except Full:
            self._start_afresh()
            self._screen.paint(self._painter)
            self._over.paint(self._painter)
        if (photos := self._painter.photos) and self._photos.texture is not photos.texture:
            self._photos.texture = photos.texture
            self.canvas.shader.fs = _WITH_PHOTOS
            self.canvas["photos"] = 1
