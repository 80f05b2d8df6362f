"""Reads the words after a verb as players, spaces and numbers."""

import re
from collections.abc import Sequence
from itertools import pairwise

from companion.editions.model import Money
from companion.game.state import BANK, POT, Party, State
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal
from companion.text.amounts import number
from companion.text.keywords import key_of, several_spaces, unknown
from companion.text.names import fold, places_of
from ui.script.words import Word


def no_game_text() -> str:
    return tr("There is no game yet. Start one with: {line}", line="new pirate-opoly Ann Bob")


def find_space(state: State, text: str) -> int:
    edition = state.edition
    if text.isascii() and text.isdigit():
        return number(text)
    found = places_of(text, edition.names) or places_of(text, edition.bare_names)
    if not found:
        names = [f'"{name}"' if " " in name else name for name in edition.names]
        raise unknown(Phrase("There is no space {word}"), text, names)
    if len(found) > 1:
        raise several_spaces(edition.bare_names[found[0]], found)
    return found[0]


def seat_among(names: Sequence[str], text: str) -> int:
    if seats := places_of(text, names):
        return seats[0]
    raise unknown(Phrase("There is no player {word}"), text, names)


def split_amount(first: Word, second: Word) -> Refusal:
    whole = f"{first.text[-20:]} {second.text[:20]}"
    why = Phrase("{text} looks like one amount. Write it with no space. A name may go in quotes")
    return Refusal(why.format(text=repr(whole)))


class Arguments:
    """The words after a verb. Each method takes the next, and any that are left over are an error."""

    def __init__(self, words: list[Word], usage: str, state: State | None) -> None:
        for first, second in pairwise(words):
            if first.text[-1:].isdigit() and not second.quoted and re.fullmatch("0[0-9]{2}", second.text):
                raise split_amount(first, second)
        self.words = words
        self.usage = usage
        self._state = state

    @property
    def state(self) -> State:
        return self.require_game()

    def require_game(self) -> State:
        if self._state is None:
            raise Refusal(no_game_text())
        return self._state

    def text(self) -> str:
        if not self.words:
            raise Refusal(tr("Something is missing. Write: {line}", line=self.usage))
        return self.words.pop(0).text

    def comes_next(self, word: str) -> bool:
        return bool(self.words) and fold(self.words[0].text) == word

    def skip(self, word: str) -> bool:
        """Take this word if it comes next."""
        if found := self.comes_next(word):
            self.text()
        return found

    @property
    def currency(self) -> Money:
        return self._state.edition.currency if self._state else Money()

    def number(self) -> int:
        return self.currency.amount(self.text())

    def seat(self) -> int:
        return seat_among(self.state.names, self.text())

    def party(self) -> Party:
        if self.skip(BANK):
            return BANK
        return POT if self.skip(POT) else self.seat()

    def space(self) -> int:
        return find_space(self.state, self.text())

    def option(self, name: str) -> str | None:
        """The value of `name=value`, wherever it stands."""
        for index, word in enumerate(self.words):
            key, equals, value = word.text.partition("=")
            if equals and not word.quoted and key_of(key) == key_of(name):
                del self.words[index]
                return value
        return None

    def number_option(self, name: str) -> int | None:
        value = self.option(name)
        return None if value is None else self.currency.amount(value)

    def finish(self) -> None:
        if self.words:
            text = repr(self.words[0].text[:40])
            raise Refusal(tr("{text} does not belong here. Write: {line}", text=text, line=self.usage))
