"""The templates, and their macros. Most of a page is as it was, so a macro remembers what it has drawn."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from companion.views.wording import party_name
from ui.touch.toolkit.sheet import ink_on, luminance
from ui.touch.widgets.looks import space_picture
from ui.touch.widgets.money import MOST_COINS
from ui.touch.widgets.spaces import space_colour
from ui.touch.widgets.tokens import DISCS
from ui.web.pages.viewpoint import Onlooker

REMEMBERED = 128  # drawings, by each macro
_MACRO_FILES = ("common", "controls", "pieces")  # each may use those before it
_kits: dict[object, dict[str, object]] = {}  # only the latest


class _Macros:
    """The macros of one file."""

    def __init__(self, name: str, kit: dict[str, object]) -> None:
        self._module = template(f"{name}.html").make_module(kit)

    def __getattr__(self, name: str) -> Callable[..., str]:
        macro = lru_cache(REMEMBERED)(getattr(self._module, name))
        setattr(self, name, macro)
        return macro


def template(name: str) -> Template:
    return _environment().get_template(name)


def kit_for(at: Onlooker) -> dict[str, object]:
    """What a template gets besides its parts: ways to name and draw things, but never the game itself."""
    edition, less_motion = at.edition, at.preferences.settings.less_motion
    # A kit holds on to its edition, so no other can have that id.
    look = (id(edition), at.tokens, tuple(player.name for player in at.state.players), less_motion)
    if kit := _kits.get(look):
        return kit
    kit = {
        "theme": edition.theme,
        "is_dark": luminance(edition.theme.background) < 0.5,
        "less_motion": less_motion,
        "tokens": at.tokens,
        "money": edition.money,
        "name_of": partial(party_name, at.state),
        "space_colour": partial(space_colour, edition),
        "space_picture": partial(space_picture, edition),
    }
    for name in _MACRO_FILES:
        kit[name] = _Macros(name, kit)
    _kits.clear()
    _kits[look] = kit
    return kit


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parents[1] / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {"ink_on": ink_on, "quote": quote, "DISCS": DISCS, "MOST_COINS": MOST_COINS}
    return environment
