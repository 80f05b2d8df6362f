"""Which language the app speaks. There is one table, so every thread shares one."""

import gettext
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"  # the source's own, which has no catalogue
CATALOGUES = Path(__file__).parent
OWN_NAME = ("own name", "English")  # a message, since Babel's data is too slow to load at each start


class _Untranslated(gettext.NullTranslations):
    """What a catalogue gives for a message that it lacks."""

    def gettext(self, message: str) -> str:
        return ""

    def ngettext(self, one: str, many: str, count: int) -> str:
        return ""

    def pgettext(self, context: str, message: str) -> str:
        return ""

    def npgettext(self, context: str, one: str, many: str, count: int) -> str:
        return ""


class Language:
    """A catalogue, with the locale that its figures and lists follow."""

    def __init__(self, code: str, catalogue: gettext.NullTranslations) -> None:
        self.code = code
        self._catalogue = catalogue

    @cached_property
    def locale(self) -> "Locale":
        from babel import Locale  # slow to import, and the first screen seldom needs it

        return Locale("en", "GB") if self.code == ENGLISH else Locale(*self.code.split("_"))

    @property
    def own_name(self) -> str:
        return self.look_up(*OWN_NAME) or OWN_NAME[1]

    def look_up(self, context: str, one: str, many: str = "", count: int = 1) -> str:
        """A message's translation. Empty if there is none."""
        catalogue = self._catalogue
        if many and context:
            return catalogue.npgettext(context, one, many, count)
        if many:
            return catalogue.ngettext(one, many, count)
        return catalogue.pgettext(context, one) if context else catalogue.gettext(one)


@cache
def language_codes() -> tuple[str, ...]:
    return ENGLISH, *sorted(file.stem for file in CATALOGUES.glob("*.mo"))


@cache
def language_of(code: str) -> Language:
    if code == ENGLISH:
        return Language(code, _Untranslated())
    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        catalogue = gettext.GNUTranslations(file)
    catalogue.add_fallback(_Untranslated())
    return Language(code, catalogue)


def nearest_language(wanted: Sequence[str]) -> Language:
    """The first that we have of some codes, such as "de_AT", and otherwise English."""
    codes = (code for whole in wanted for code in (whole, whole.partition("_")[0]))
    return language_of(next((code for code in codes if code in language_codes()), ENGLISH))


def languages_in(environment: Mapping[str, str]) -> list[str]:
    """The codes that the person's settings ask for, in gettext's order."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(environment.get, names)), "")
    return [code.partition(".")[0] for code in setting.split(":")]


_spoken = language_of(ENGLISH)


def language() -> Language:
    return _spoken


def speak(chosen: Language) -> None:
    global _spoken
    _spoken = chosen
