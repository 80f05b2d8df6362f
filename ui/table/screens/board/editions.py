"""All the editions: play one, match its board, or make a copy with other words and figures."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from companion.editions.changing import Changes, KeyPath, changed, value_at
from companion.editions.kinds import fee_goes_to, has_buildings, has_jail, shapes_of
from companion.editions.model import Edition
from companion.game.state import OptionValue
from companion.language.figures import grouped
from companion.language.phrases import Phrase, tr, tr_given
from companion.table.inputs import ChangeEdition
from companion.text.names import clean_name
from companion.words.options import OPTION_WORDS
from companion.words.refusals import refusal_of
from companion.words.screens import board as say
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.amount import ask_number
from ui.table.screens.asking.name import NameScreen
from ui.table.screens.board.match import MatchScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.pager import PAGER_WIDTH

ROWS = 6

_FIELDS: dict[KeyPath, Phrase] = {
    ("name",): Phrase("The edition’s name"),
    ("cash",): Phrase("Starting cash"),
    ("salary",): Phrase("Salary"),
    # Note: A banknote. Every other amount is scaled with it.
    ("smallest_note",): Phrase("Smallest note. All else follows"),
    # Note: A currency sign.
    ("currency", "prefix"): Phrase("Before an amount"),
    # Note: The money’s name, such as “doubloon”.
    ("currency", "one"): Phrase("After an amount of one"),
    ("currency", "many"): Phrase("After other amounts"),
    ("words", "claim"): Phrase("The shout for rent"),
    ("words", "deed"): Phrase("an edition’s word for|One deed"),
    ("words", "deeds"): Phrase("an edition’s word for|Several deeds"),
    ("words", "pawn"): Phrase("an edition’s word for|A pawn"),
    ("words", "pot"): Phrase("an edition’s word for|The pot"),
    ("max_players",): Phrase("Most players"),
}
_WITH_MARKERS: dict[KeyPath, Phrase] = {
    ("words", "marker"): Phrase("an edition’s word for|An owner’s marker"),
    ("words", "markers"): Phrase("an edition’s word for|Several markers"),
    ("dealt",): Phrase("Deeds that are dealt"),
}
_WITH_BUILDINGS: dict[KeyPath, Phrase] = {
    ("words", "house"): Phrase("an edition’s word for|One house"),
    ("words", "houses"): Phrase("an edition’s word for|Several houses"),
    ("words", "hotel"): Phrase("an edition’s word for|One hotel"),
    ("words", "hotels"): Phrase("an edition’s word for|Several hotels"),
    ("houses",): Phrase("Houses in the box"),
    ("hotels",): Phrase("Hotels in the box"),
}
_COUNTS = ("max_players", "houses", "hotels", "markers", "dealt")  # every other figure is money
# A tap on one of these takes its next value. By the last key of its path.
_CHOICES: dict[str, Mapping[OptionValue, Phrase]] = {
    "rent": {value: label for value, label in OPTION_WORDS["rent"].choices if label},
    "tie_break": {"share": Phrase("a tie|Is shared"), "deeds": Phrase("Goes to the dearer deeds")},
    "pays": {"bank": Phrase("The bank"), "pot": Phrase("The pot")},
}


def _fields(edition: Edition) -> dict[KeyPath, str]:
    labels = _FIELDS | (_WITH_BUILDINGS if has_buildings(edition) else _WITH_MARKERS)
    fields = {path: label.format() for path, label in labels.items()}
    for count in edition.cash_by_players:
        fields["cash_by_players", count] = say.CASH_FOR.format(players=count)
    fields |= {("markers", count): say.MARKERS_FOR.format(players=count) for count in edition.markers}
    if has_jail(edition):
        fields[("fine",)] = tr("The jail fine")
    fields |= {("rent",): tr("Rent, at first"), ("tie_break",): tr("A tie")}
    for key, shape in shapes_of(edition).items():
        if shape.pays:
            fields["kinds", key, "pays"] = say.KIND_PAYS.format(kind=edition.kinds[key].shown_short)
    for key, kind in edition.kinds.items():
        fields["kinds", key, "name"] = say.NAME_OF_KIND.format(kind=kind.shown_short)
    return fields


def _value_of(edition: Edition, path: KeyPath) -> Any:
    return fee_goes_to(edition, path[1]) if path[-1] == "pays" else value_at(edition, path)


class EditionsScreen(Screen):
    """The list of editions, and of any files that cannot be read."""

    def __init__(self, nav: Navigator, pick: Callable[[str], object]) -> None:
        super().__init__(nav)
        self._pick = pick

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav = self.nav
        body, corner = self.frame(sheet, area, tr("Editions and boards"), PAGER_WIDTH)
        own_first = sorted(nav.view.editions, key=lambda edition: not edition.source)
        items: list[Edition | str] = [*nav.view.edition_problems, *own_first]
        for item, row in zip(self.pager.turn(sheet, corner, items, ROWS), body.rows(ROWS), strict=False):
            sheet.box(row)
            if isinstance(item, str):
                icon, text = row.inset(12, 4).left(28, 12)
                sheet.picture(icon, "warning", sheet.theme.loss)
                sheet.text(text, item, sizes.SMALL, sheet.theme.loss)
                continue
            name, board, change = row.inset(8, 6).columns((2.2, 1.2, 1.1))
            sub = tr("Its board is a guess") if item.is_guess else say.SPACES.format(count=len(item.spaces))
            sheet.key(name, item.name, partial(self._play, item.id), sub=sub, name=f"Play {item.id}")
            match = partial(self._open, MatchScreen, item)
            sheet.key(board, tr("Match my board"), match, name=f"Match {item.id}")
            label = tr("Change or copy") if item.source else tr("Make a copy")
            sheet.key(change, label, partial(self._open, EditScreen, item), name=f"Edit {item.id}")

    def _play(self, edition_id: str) -> None:
        self._pick(edition_id)
        self.nav.back()

    def _open(self, screen: Callable[[Navigator, Edition], Screen], edition: Edition) -> None:
        self.nav.open_guarded(screen(self.nav, edition))


class EditScreen(Screen):
    """One edition's words and figures, to change or to copy."""

    def __init__(self, nav: Navigator, edition: Edition) -> None:
        super().__init__(nav)
        self._is_own = bool(edition.source)
        self._changes: Changes = {} if self._is_own else {("name",): say.COPY_OF.format(edition=edition.name)}
        self._original = edition
        self._edition = changed(edition, self._changes)

    @property
    def edition(self) -> Edition:
        return self._edition

    def draw(self, sheet: Sheet, area: Rect) -> None:
        edition = self._edition
        body, corner = self.frame(sheet, area, tr("Tap what is different in your edition"), PAGER_WIDTH)
        keys, body = body.bottom(58)
        fields = _fields(edition)
        for path, cell in zip(self.pager.turn(sheet, corner, fields, 12), body.grid(3, 4), strict=False):
            value = _value_of(edition, path)
            if path[-1] in _CHOICES:
                shown = _CHOICES[path[-1]][value].format()
            elif isinstance(value, int):
                shown = edition.digits(value)
            else:
                shown = tr_given(value) if value else tr("(nothing)")
            label = fields[path]
            sheet.key(cell, shown, partial(self._ask, path, label), sub=label, name=label)
        note, *save, copy = keys.columns((1.4, 1, 1) if self._is_own else (1.4, 1))
        sheet.note(note.inset(4, 0), tr("Spaces and their figures are under Match my board."), sizes.SMALL)
        for cell in save:
            sheet.key(cell, tr("keep changes|Save"), partial(self._save, as_copy=False), "main")
        save_a_copy = partial(self._save, as_copy=True)
        sheet.key(copy, tr("Save as a copy"), save_a_copy, "plain" if self._is_own else "main")

    def _ask(self, path: KeyPath, label: str) -> None:
        value = _value_of(self._edition, path)

        def with_this(new: int | str) -> Changes:
            """The newest change comes last, since one of the smallest note changes all that went before."""
            return {**{other: was for other, was in self._changes.items() if other != path}, path: new}

        def why_not(new: int) -> str | None:
            return refusal_of(lambda: changed(self._original, with_this(new)))

        def take(new: int | str) -> None:
            changes = with_this(clean_name(new) if isinstance(new, str) and new.strip() else new)
            self._edition = changed(self._original, changes)
            self._changes = changes

        if path[-1] in _CHOICES:
            values = [str(each) for each in _CHOICES[path[-1]]]
            take(values[(values.index(value) + 1) % len(values)])
        elif isinstance(value, int):
            is_money = path[0] not in (*_COUNTS, "smallest_note")
            ask_number(self.nav, label, self._edition if is_money else grouped, take, value, why_not)
        else:
            # A word of ours that is left as it is goes on being translated.
            shown = value and tr_given(value)
            ask = NameScreen(self.nav, label, shown, lambda new: take(value if new == shown else new))
            self.nav.open(ask)

    def _save(self, as_copy: bool) -> None:
        self.nav.send(ChangeEdition(self._edition.id, self._changes, as_copy))
        self.nav.back()
