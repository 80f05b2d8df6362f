"""The Kivy widget that shows a sheet, as one mesh, with another over it for what moves."""

import math
from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from kivy.graphics import Mesh, RenderContext
from kivy.graphics.opengl import GL_MAX_TEXTURE_SIZE, glGetIntegerv
from kivy.uix.widget import Widget

from ui.display import SMALLEST
from ui.touch.toolkit.atlas import Atlas, Full
from ui.touch.toolkit.geometry import Rect
from ui.touch.toolkit.painter import QUAD, VERTEX, Painter
from ui.touch.toolkit.primitives import Part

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


class _Layer:
    """One mesh."""

    def __init__(self, canvas: Any, kept: int) -> None:
        self.parts: Sequence[Part] = []
        self._vertices_of = lru_cache(kept)(Painter.vertices)
        self._vertices = b""
        self._indices = array("H")
        self._mesh = Mesh(fmt=VERTEX, mode="triangles")
        canvas.add(self._mesh)

    def forget(self) -> None:
        self._vertices_of.cache_clear()

    def paint(self, painter: Painter) -> None:
        vertices, atlas = b"".join([self._vertices_of(painter, part) for part in self.parts]), painter.atlas
        if vertices == self._vertices and atlas.texture is self._mesh.texture:
            return  # so that Kivy draws no frame
        quads = len(vertices) // QUAD.size
        for quad in range(len(self._indices) // 6, quads):
            self._indices.extend(4 * quad + corner for corner in (0, 1, 2, 2, 3, 0))
        self._vertices, self._mesh.texture = vertices, atlas.texture
        # Kivy takes an empty list, but not an empty array.
        self._mesh.vertices, self._mesh.indices = array("f", vertices) or [], self._indices[: 6 * quads] or []


class Stage(Widget):
    """The widget that draws primitives, and reports touches in the sheet's own units."""

    def __init__(self, on_tap: Callable[[float, float], None]) -> None:
        self.canvas = RenderContext(
            vs=_VERTEX_SHADER, fs=_FRAGMENT_SHADER, use_parent_projection=True, use_parent_modelview=True
        )
        super().__init__(size=SMALLEST)
        self.scale = 1.0
        self._on_tap = on_tap
        self._parts: Sequence[Part] = []
        self._swapped: Mapping[Any, Part] = {}
        self._screen, self._over = _Layer(self.canvas, KEPT_PARTS), _Layer(self.canvas, 0)
        self._start_afresh()
        self.bind(size=self._moved, pos=self._moved)

    @property
    def area(self) -> Rect:
        """The room to draw in: at least 800 × 480, and more one way on a screen of another shape."""
        return Rect(
            0, 0, max(SMALLEST[0], self.width / self.scale), max(SMALLEST[1], self.height / self.scale)
        )

    def show(self, parts: Sequence[Part]) -> None:
        self._parts = parts
        self._paint(
            self._screen, [self._swapped.get(part, part) for part in parts] if self._swapped else parts
        )

    def swap(self, parts: Mapping[Any, Part]) -> None:
        """Show some parts in place of the sheet's own, for a moment."""
        if parts != self._swapped:
            self._swapped = parts
            self.show(self._parts)

    def overlay(self, parts: Sequence[Part]) -> None:
        self._paint(self._over, parts)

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
        side = min(ATLAS_SIDE * math.ceil(self.scale), glGetIntegerv(GL_MAX_TEXTURE_SIZE)[0])
        self._painter = Painter(Atlas(side), self.scale)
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
