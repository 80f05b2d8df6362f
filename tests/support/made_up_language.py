"""A language that is 40% longer than English and has none of its letters, so that any English shows up."""

import gettext
import re
import string

from babel import Locale

from companion.language.current import ENGLISH, Language
from tests.languages.catalogues import sample_figure

LONGER_BY = 0.4
# Each is about as wide as the letter that it stands for.
_LETTERS = str.maketrans(string.ascii_letters, "àþçðéƒğĥíĵķĺḿñöρġŕšťüνŵχýžÀΒÇÐÉҒĞĤÍĴĶĹΜÑÖΡØŔŠŤÜѴŴΧÝŽ")
_BLANK = re.compile(r"(\{[^{}]*\})")


def made_up(text):
    """Each word grows by its share, and the blanks stay."""
    owed = 0.0

    def longer(word):
        nonlocal owed
        owed += LONGER_BY * (len(word[0]) + 1) if " " in text else LONGER_BY * len(word[0])
        more = round(owed)
        owed -= more
        return word[0] + (word[0].lower() * 2)[:more]

    parts = _BLANK.split(text)
    parts[::2] = (re.sub("[A-Za-z]+", longer, part).translate(_LETTERS) for part in parts[::2])
    return "".join(parts)


class _EveryMessage(gettext.NullTranslations):
    def __init__(self, code):
        super().__init__()
        self._code = code

    def gettext(self, message):
        return made_up(message)

    def ngettext(self, one, many, count):
        return made_up(one if count == 1 else many)

    def pgettext(self, context, message):
        if message.startswith("qwerty"):  # the rows of the keyboard, on which the tests type names
            return message
        return sample_figure(Locale(self._code)) if context == "figures" else made_up(message)

    def npgettext(self, context, one, many, count):
        return self.ngettext(one, many, count)


def made_up_as(code):
    """The same words, with another language's figures and lists."""
    return Language(code, _EveryMessage(code))


MADE_UP = made_up_as(ENGLISH)


def english_in(text, names=()):
    """The words of a text that went through no catalogue, but for some names that never do."""
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, " ")
    return re.findall("[A-Za-z]{2,}", text)
