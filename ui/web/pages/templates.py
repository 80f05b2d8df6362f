"""The templates, and their macros. Most of a page is as it was, so a macro remembers what it has drawn."""

import zlib
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from companion.editions.model import HOTEL
from companion.language.current import language
from companion.language.figures import either
from companion.language.phrases import tr
from companion.table.game_view import GameView
from companion.views.pictures import MOST_COINS, building_picture, space_picture
from companion.words.dialogs import pages as say
from companion.words.wording import buildings_text, party_name, signed
from ui.look.colours import DISCS, NOTES, ink_on, luminance, space_colour
from ui.web.pages.taps import go, tap_of

STATIC = {file.name: file.read_bytes() for file in sorted((Path(__file__).parents[1] / "static").iterdir())}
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


def language_tag() -> str:
    return language().code.replace("_", "-")


def kit_for(view: GameView) -> dict[str, object]:
    """What a template gets besides its parts: ways to name and draw things, but never the game itself."""
    # A kit holds on to its edition, so no other can have that id.
    look = (id(view.edition), view.tokens, tuple(view.state.names), view.less_motion, language())
    if look not in _kits:
        kit: dict[str, object] = {"edition": view.edition, "tokens": view.tokens}
        kit |= {"less_motion": view.less_motion, "name_of": partial(party_name, view.state)}
        for name in _MACRO_FILES:
            kit[name] = _Macros(name, kit)
        _kits.clear()
        _kits[look] = kit
    return _kits[look]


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
    words = (tr, either, language_tag, signed, buildings_text)
    looks = (ink_on, luminance, space_colour, space_picture, building_picture)
    environment.globals |= {each.__name__: each for each in (*words, *looks, go, tap_of, quote)}
    environment.globals.update(say=say, DISCS=DISCS, NOTES=NOTES, HOTEL=HOTEL, MOST_COINS=MOST_COINS)
    # No old script is cached, since their addresses have this.
    environment.globals["version"] = f"{zlib.crc32(b''.join(STATIC.values())):x}"
    return environment
