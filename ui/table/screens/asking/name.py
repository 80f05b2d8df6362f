"""Asks for a name or a password, on a keyboard of its own or a real one."""

from collections.abc import Callable
from functools import partial

from companion.language.phrases import Phrase, tr
from companion.text.names import MAX_NAME
from companion.words.screens import asking as say
from hardware.glyphs import font_advice
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet, chosen

# Note: The three rows of this language’s keyboard. Keep all of these, and put at most 11 in a row.
_HOME_ROWS = Phrase("keyboard|qwertyuiop asdfghjkl’ zxcvbnm-")
_PAGES = {
    "123 é": ("1234567890", "áàâäçéèêëíîï", "ñóôöœúùûüß"),
    "ø $ ?": ("øãåæìòõýÿł", "čćšžđğşıőű", ".!?&/$£€"),
    "αβγ": ("ςερτυθιοπάέ", "ασδφγηξκλήίό", "ζχψωβνμύώ"),
    "абв": ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбюії"),
}
# With Shift and Space, the first two have all of ASCII.
_EXACT_PAGES: dict[str, tuple[str, ...]] = {
    "abc": ("1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "#+=": ("!@#$%^&*()", "-_=+[]{}\\|", ";:'\"`~<>", ".,/?£€"),
    "é ø": ("áàâäãåçéèê", "ëíîïñóôöøú", "ùûüýßæœłčć", "šžđğşıőű’"),
    "αβγ": _PAGES["αβγ"],
    "абв": _PAGES["абв"],
}
_LETTERS_ON_A_LINE = 43


class NameScreen(Screen):
    """A keyboard. If `done` raises a Refusal, it stays open with what was typed."""

    holds_work = True

    def __init__(
        self,
        nav: Navigator,
        title: str,
        text: str,
        done: Callable[[str], None],
        remove: Action | None = None,
        then: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(nav)
        self.typing = self
        self.text = text
        self._title = title
        self._done = done
        self._remove = remove
        self._then = then  # for once it has closed
        self._pages = {"abc": tuple(_HOME_ROWS.format().split()), **_PAGES}
        self._page = 0
        self._shifted = False

    @property
    def _capital(self) -> bool:
        return (not self.text or self.text[-1] in " -") != self._shifted

    @property
    def _shown(self) -> str:
        return self.text

    @property
    def _pages_offered(self) -> tuple[int, ...]:
        return ((self._page + 1) % len(self._pages),)

    def write(self, text: str) -> None:
        if len(self.text + text) > MAX_NAME:
            self.nav.say(say.NAME_TOO_LONG.format(MAX_NAME))
        elif text.isprintable():
            self.text, self._shifted = self.text + text, False
            if advice := font_advice([text]):
                self.nav.say(advice)

    def erase(self) -> None:
        self.text = self.text[:-1]

    def enter(self) -> None:
        if self.nav.attempt(partial(self._done, self.text)):
            self.nav.back()
            if self._then:
                self._then(self.text.strip())

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, self._title, 130 if self._remove else 0)
        if self._remove:
            sheet.key(corner, tr("Remove"), self._remove)
        field, keys = body.top(64)
        self._field(sheet, field)
        self._letters(sheet, keys)

    def _field(self, sheet: Sheet, field: Rect) -> None:
        clear, field = field.right(96)
        sheet.box(field)
        sheet.text(field.inset(14, 4), f"{self._shown}|", sizes.FIGURE, bold=True)
        sheet.key(clear, tr("keyboard|Clear"), partial(setattr, self, "text", ""))

    def _letters(self, sheet: Sheet, keys: Rect) -> None:
        pages = list(self._pages)
        letters = self._pages[pages[self._page]]
        *rows, low, last = keys.rows(len(letters) + 1)
        shift, *bottom, erase = low.columns(len(letters[-1]) + 2)
        upper = [cell for row, line in zip(rows, letters, strict=False) for cell in row.columns(len(line))]
        for letter, cell in zip("".join(letters), (*upper, *bottom), strict=True):
            shown = letter.upper() if self._capital and len(letter.upper()) == 1 else letter
            sheet.key(cell, shown, partial(self.write, shown), name=f"letter {letter}", size=sizes.HEADLINE)
        flip = partial(setattr, self, "_shifted", not self._shifted)
        sheet.key(shift, "", flip, chosen(self._capital), picture="up", name="Shift")
        sheet.key(erase, "", self.erase, picture="erase", name="Erase")
        offered = self._pages_offered
        *page_keys, space, done = last.columns((*[2] * len(offered), 5, 3))
        for page, key in zip(offered, page_keys, strict=True):
            sheet.key(key, pages[page], partial(setattr, self, "_page", page))
        sheet.key(space, tr("keyboard|Space"), partial(self.write, " "))
        sheet.key(done, tr("Done"), self.enter, "main", size=sizes.TITLE)


class ExactTextScreen(NameScreen):
    """A keyboard for text that must be just so, like a password. It adds no capital, and has every sign."""

    def __init__(
        self,
        nav: Navigator,
        title: str,
        text: str,
        done: Callable[[str], None],
        most: int,
        then: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(nav, title, text, done, then=then)
        self._pages = _EXACT_PAGES
        self._most = most

    @property
    def _capital(self) -> bool:
        return self._shifted

    @property
    def _shown(self) -> str:
        starts = range(0, len(self.text), _LETTERS_ON_A_LINE)
        return "\n".join(self.text[start : start + _LETTERS_ON_A_LINE] for start in starts)

    @property
    def _pages_offered(self) -> tuple[int, ...]:
        """The letters or the signs are always one tap away. The other key goes round the alphabets."""
        following = self._page + 1 if 2 <= self._page < len(self._pages) - 1 else 2
        return (0 if self._page else 1), following

    def write(self, text: str) -> None:
        if len(self.text + text) > self._most:
            self.nav.say(say.TOO_MANY_LETTERS.format(self._most))
        else:
            self.text, self._shifted = self.text + text, False
