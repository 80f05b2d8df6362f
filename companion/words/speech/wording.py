"""Sentences for the ear, and the words for a game's players, places and money."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from companion.editions.kinds import has_buildings
from companion.editions.model import Card
from companion.game.history import History
from companion.game.state import BANK, Debt, Party
from companion.language.current import Language, language
from companion.language.figures import either
from companion.language.phrases import CountedPhrase, Phrase, capitalised, tr, tr_count, tr_given
from companion.store.preferences import Preferences
from companion.text.keywords import key_of
from companion.text.spoken import SpokenNumber, number_words, sayable
from companion.views.moments import Moment
from companion.words.cards import card_words
from companion.words.moments import units_of
from companion.words.speech.characters import CHARACTERS
from companion.words.wording import lower_case, nouns_of

# A sentence is its clauses. Each is made and cached alone, so a name and an amount go in different ones.
Sentence = tuple[str, ...]
T = TypeVar("T")

_ORDINALS = (
    Phrase("which deed|first"),
    Phrase("which deed|second"),
    Phrase("which deed|third"),
    Phrase("which deed|fourth"),
    Phrase("which deed|fifth"),
    Phrase("which deed|sixth"),
    Phrase("which deed|seventh"),
    Phrase("which deed|eighth"),
)


def aloud(message: str, /, **blanks: object) -> Sentence:
    """A message for the ear, in which " / " parts the clauses."""
    return clauses(Phrase(message).format(**blanks))


def clauses(text: str) -> Sentence:
    return tuple(text.split(" / "))


def _sayable(text: str) -> str:
    return _sayable_in(language(), text)


@lru_cache(maxsize=512)
def _sayable_in(_: Language, text: str) -> str:
    return sayable(text)


def clauses_of(sentences: Iterable[Sentence]) -> list[str]:
    return [clause for sentence in sentences for clause in sentence]


def written_out(sentences: Iterable[Sentence]) -> list[str]:
    return [" ".join(sentence) for sentence in sentences]


class Wording:
    """The spoken words for one moment of a game."""

    def __init__(self, history: History, preferences: Preferences) -> None:
        self.state = history.state
        self.edition = history.state.edition
        self.manner = self.edition.voice
        self.teases = preferences.settings.teasing
        self._preferences = preferences
        self.character = CHARACTERS[self.edition.sounds]
        # Phrases take turns, roll by roll. Were it chance, none could be made before it is wanted.
        self.rolls = history.rolls
        self.nouns = {name: noun and _sayable(noun) for name, noun in nouns_of(self.edition).items()}

    def text(self, written: str) -> str:
        """One of the edition's own words."""
        return _sayable(written)

    def name(self, party: Party) -> str:
        if isinstance(party, int):
            name = self.state.name(party)
            return _sayable(self._preferences.profile_of(name).say_like or name)
        return tr("the bank") if party == BANK else tr("the {pot}", **self.nouns)

    def money(self, amount: int) -> str:
        one, many = units_of(self.edition)
        if not (one if amount == 1 else many):
            return number_words(amount)
        said = CountedPhrase("aloud|{count} {coin}", "{count} {coins}")
        if amount and amount % 1_000_000 == 0:
            said = CountedPhrase("aloud, in whole millions|{count} {coin}", "{count} {coins}")
        return said.format(SpokenNumber(amount), coin=_sayable(one), coins=_sayable(many))

    def owing(self, debt: Debt) -> dict[str, str]:
        return {"name": self.name(debt.payer), "amount": self.money(debt.amount)}

    def place(self, position: int) -> str:
        edition, space = self.edition, self.edition.spaces[position]
        name = edition.bare_names[position]
        spellings = {key_of(written): spelling for written, spelling in self.manner.say_like.items()}
        spelling = spellings.get(key_of(name))
        if position in edition.namesakes:
            colour = _sayable(lower_case(edition.group_at(position).name))
            return tr("aloud|the {colour} {space}", colour=colour, space=_sayable(spelling or name))
        if spelling or space.name or not space.is_deed:
            return _sayable(spelling or edition.shown_names[position])
        return self._nameless_deed(position)

    def _nameless_deed(self, position: int) -> str:
        """As a child would find it: "the second red pirate". A site goes by its colour alone."""
        edition, mates = self.edition, self.edition.group_mates(position)
        if mates.index(position) >= len(_ORDINALS):
            return _sayable(edition.shown_names[position])
        kind = edition.kinds[edition.spaces[position].kind]
        if kind.grouped and not has_buildings(edition):
            alone, among = Phrase("aloud|the {colour} {kind}"), Phrase("aloud|the {which} {colour} {kind}")
        else:
            alone, among = Phrase("aloud|the {colour}"), Phrase("aloud|the {which} {colour}")
        return (among if len(mates) > 1 else alone).format(
            which=_ORDINALS[mates.index(position)].format(),
            colour=_sayable(lower_case(edition.group_at(position).name)),
            kind=_sayable(lower_case(kind.name)),
        )

    def underfoot(self) -> int | None:
        """The space that has just been landed on."""
        state = self.state
        return state.players[state.mover].position if state.options.dice and state.mover is not None else None

    def in_turn(self, choices: Sequence[T]) -> T:
        return choices[self.rolls % len(choices)]

    def phrase(self, choices: Sequence[str], party: Party | None = None) -> Sentence:
        """One of the edition's ways to say a thing."""
        phrase = tr_given(self.in_turn(choices))
        return (phrase if party is None else phrase.replace("{name}", self.name(party)),)

    def moment(self, phrase: Phrase, moment: Moment) -> Sentence:
        """One of the character's phrases, filled in."""
        edition, space = self.edition, moment.space
        is_deed = space is not None and edition.spaces[space].is_deed
        said = phrase.format(
            name=self.name(moment.seat),
            loser="" if moment.loser is None else self.name(moment.loser),
            group=_sayable(edition.group_at(space).shown_plural) if space is not None and is_deed else "",
            coin=_sayable(units_of(edition)[0] or "coin"),
            **self.nouns,
        )
        # A cry is a clause of its own, so that it is made once for everyone.
        return tuple(re.split(r"(?<=!) ", said))

    def card(self, card: Card) -> Sentence:
        edition = self.edition
        first, last = (card.amounts[0], card.amounts[-1]) if card.amounts else (0, 0)
        is_on_board = card.space is not None and card.space < len(edition.spaces)
        space = self.place(card.space) if card.space is not None and is_on_board else tr("aloud|a space")
        colour = either([_sayable(lower_case(edition.groups[each].name)) for each in card.colours])
        said = card_words(edition, card.effect).spoken.format(
            amount=self.money(first),
            second=self.money(last),
            steps=tr_count("aloud|{count} space", "{count} spaces", SpokenNumber(first)),
            space=space,
            colour=colour,
            places=tr("aloud|one {colour} {deed}", colour=colour, **self.nouns) if colour else space,
            **{key: _sayable(kind.shown_name) for key, kind in edition.kinds.items()} | self.nouns,
        )
        return (f"{capitalised(said)}.",)
