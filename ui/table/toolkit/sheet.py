"""What a screen draws on: a list of plain parts, which the stage turns into pixels."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from companion.editions.model import Style, Theme
from companion.store.profiles import Token
from ui.look.colours import INK, PAPER, blend
from ui.look.geometry import THIN_RING, Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.lettering import width
from ui.table.toolkit.primitives import Align, Box, Part, Photo, Picture, Text, Trace

Action = Callable[[], object]
Mark = Callable[[Rect], object]  # it draws something on a key
_ONE_LINE, _TWO_LINES = 19, 36  # of the smallest letters


class Target(Struct, frozen=True):
    """A place that takes a touch. Its name tells it from the others, and is never shown."""

    rect: Rect
    name: str
    action: Action
    why_not: str | None = None


class Sheet:
    """One picture of a screen: its primitives, its targets, and where effects may go."""

    def __init__(self, theme: Theme, tokens: Sequence[Token] = ()) -> None:
        self.theme = theme
        self.tokens = tuple(tokens)  # by seat
        self.parts: list[Part] = []
        self.targets: list[Target] = []
        self.toast: Rect | None = None  # where a passing word hides nothing that is needed
        self.banner: Rect | None = None  # for a shout
        self.dice_tray: Rect | None = None
        self.figures: dict[int, Text] = {}  # each seat's cash
        self.purses: dict[object, Rect] = {}  # where each party's coins fly from and to

    @property
    def has_only_parts(self) -> bool:
        return vars(self) == vars(Sheet(self.theme, self.tokens)) | {"parts": self.parts}

    def box(self, rect: Rect, colour: str | None = None, radius: float = 10, ring: float = 0) -> None:
        self.parts.append(Box(rect, colour or self.theme.panel, radius, ring))

    def paper(self, rect: Rect, colour: str = PAPER) -> None:
        """A card, with an edge so that it shows on a light theme."""
        self.box(rect, colour)
        self.box(rect, blend(colour, INK, 0.3), ring=THIN_RING)

    def text(
        self,
        rect: Rect,
        text: str,
        size: int = sizes.BODY,
        colour: str | None = None,
        bold: bool = False,
        align: Align = "left",
        struck: bool = False,
        elastic: bool = False,
    ) -> Text:
        part = Text(rect, text, size, colour or self.theme.text, bold, align, struck, elastic)
        if text:
            self.parts.append(part)
        return part

    def label(
        self, rect: Rect, text: str, size: int, colour: str | None = None, elastic: bool = False
    ) -> None:
        """Bold words, in the middle of their place."""
        self.text(rect, text, size, colour, True, "centre", elastic=elastic)

    def panel(self, rect: Rect) -> None:
        self.box(rect, radius=12)

    def figure(
        self,
        rect: Rect,
        full: str,
        rough: str,
        size: int,
        colour: str | None = None,
        align: Align = "left",
        struck: bool = False,
    ) -> Text:
        """An amount in full or, if that would have to be cut off or made hard to read, roughly."""
        fits = width(full, max(sizes.FINE, round(size * 0.6)), True) <= rect.w
        return self.text(rect, full if fits else rough, size, colour, True, align, struck)

    def trace(self, points: Iterable[tuple[float, float]], colour: str) -> None:
        self.parts.append(Trace(tuple(points), colour))

    def note(self, rect: Rect, text: str, size: int = sizes.SMALL, align: Align = "left") -> None:
        self.text(rect, text, size, self.theme.quiet, align=align)

    def picture(self, rect: Rect, name: str, colour: str | None = None) -> None:
        square = rect if rect.w == rect.h else rect.middle(min(rect.w, rect.h))
        self.parts.append(Picture(square, name, colour or self.theme.text))

    def photo(self, rect: Rect, name: str | None, radius: float = 4) -> None:
        if name:
            self.parts.append(Photo(rect, name, radius))

    def target(self, rect: Rect, name: str, action: Action, why_not: str | None = None) -> None:
        self.targets.append(Target(rect, name, action, why_not))

    def face(self, rect: Rect, style: Style = "plain", greyed: bool = False) -> str:
        """The blank face of a key. Returns the colour to write on it."""
        theme = self.theme
        if greyed:
            self.box(rect, theme.key, ring=THIN_RING)
            return theme.quiet
        fill, ink = {
            "plain": (theme.key, theme.text),
            "main": (theme.accent, theme.on_accent),
            "chosen": (theme.text, theme.background),
        }[style]
        self.box(rect, fill)
        return ink

    def key(
        self,
        rect: Rect,
        label: str,
        action: Action,
        style: Style = "plain",
        *,
        why_not: str | None = None,
        sub: str = "",
        picture: str = "",
        mark: Mark | None = None,
        name: str = "",
        size: int = sizes.LABEL,
    ) -> None:
        """A key, with a picture or else a `mark` to draw. With `why_not` it is greyed out, and says why."""
        ink, inner = self.face(rect, style, why_not is not None), rect.inset(6, 3)
        has_room = why_not and rect.h >= 52 and width(why_not, sizes.FINE, False) < inner.w - 50
        if why_not and has_room and style == "main" and not sub:
            sub = why_not  # nobody taps a grey key to find out why the game will not go on
        if picture or mark:
            tallest = min(inner.h - 4, 56) if mark else min(inner.h - 14, 34)
            side = min(tallest, inner.w / (4.2 if label else 1))
            needed = side + 12 + max(width(label, size, True), width(sub, sizes.FINE, False))
            inner = inner.middle(min(inner.w, needed), inner.h)
            icon, inner = inner.left(side, 5) if label else (inner, inner)
            if mark:
                mark(icon.middle(side))
            else:
                self.picture(icon.middle(side), picture, ink)
        if sub:
            inner, below = _label_over_sub(inner, label, sub, size)
            self.text(below, sub, sizes.FINE, ink, align="centre")
        self.label(inner, label, size, ink)
        self.target(rect, name or label, action, why_not)

    def stacked_key(
        self,
        rect: Rect,
        label: str,
        picture: str,
        action: Action,
        why_not: str | None = None,
        style: Style = "plain",
        name: str = "",
    ) -> None:
        """A key with its picture over its word, for those who cannot read yet."""
        ink, inner = self.face(rect, style, why_not is not None), rect.inset(4, 4)
        icon, text = inner.middle(inner.w, min(inner.h, 96)).rows((4, 3), 1)
        self.picture(icon.inset(1), picture, ink)
        if width(label, sizes.FINE, True) > text.w:
            text = text.inset(-2, 0)
        self.label(text, label, sizes.LABEL if rect.h > 70 else sizes.SMALL, ink)
        self.target(rect, name or label, action, why_not)

    def target_at(self, x: float, y: float) -> Target | None:
        return next((target for target in reversed(self.targets) if target.rect.holds(x, y)), None)


def _label_over_sub(room: Rect, label: str, sub: str, size: int) -> tuple[Rect, Rect]:
    """Each takes a second line if it needs one. On a low key, only the longer can."""
    label_width, sub_width = width(label, sizes.FINE, True), width(sub, sizes.FINE, False)
    upper = _TWO_LINES if label_width > room.w else size * 1.25 + 1
    least_upper = upper if label_width > max(room.w, sub_width) else _ONE_LINE
    lower = _TWO_LINES if sub_width > room.w and room.h >= least_upper + _TWO_LINES else _ONE_LINE
    below, above = room.middle(room.w, min(room.h, upper + lower)).bottom(lower, 0)
    return above, below


def chosen(is_chosen: bool) -> Style:
    return "chosen" if is_chosen else "plain"
