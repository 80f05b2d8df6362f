"""All that belongs to one player: their name and things, the help that they get, and their seat."""

from collections.abc import Iterator
from functools import partial

from companion.dialogs.drafts import Joining
from companion.dialogs.sums import SUM_KINDS
from companion.game import commands as c
from companion.game.state import RentMode
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal
from companion.table.inputs import ChangeProfile, ChooseSums
from companion.table.spoken_cues import is_speaking
from companion.words.screens import asking
from companion.words.screens import menu as say
from ui.look.geometry import Rect
from ui.table.destinations import PhoneCode
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.amount import ask_figure
from ui.table.screens.asking.confirm import ask_first
from ui.table.screens.asking.name import NameScreen
from ui.table.screens.box.buttons import ButtonsScreen, claim_buttons
from ui.table.screens.box.pay_cards import PayCardsScreen
from ui.table.screens.menu.own_shout import own_shout_key
from ui.table.screens.new_game.tokens import TokensScreen
from ui.table.toolkit.sheet import Action, Sheet
from ui.table.widgets.choices import Choice, choice_row, choices

_AS_THE_TABLE = Phrase("the same as for everyone|As the table")
_RENTS: tuple[tuple[Phrase, RentMode | None], ...] = (
    (_AS_THE_TABLE, None),
    (Phrase("Automatic"), "auto"),
    (Phrase("of their rent|Reminded"), "remind"),
    (Phrase("No hints"), "strict"),
)
_GRACES = (None, 5.0, 10.0, 20.0)

Job = tuple[str, str, Action]  # its label and picture


class PlayerScreen(Screen):
    """Keys above, and a row for each kind of help below. What does not apply is left out."""

    def __init__(self, nav: Navigator, seat: int) -> None:
        super().__init__(nav)
        self._seat = seat

    @property
    def _name(self) -> str:
        return self.state.name(self._seat)

    @property
    def _is_playing(self) -> bool:
        return not self.state.over and self._seat in self.state.seats_in

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, _ = self.frame(sheet, area, self._name)
        keys, body = body.top(96, 12)
        jobs = [*self._things(), *self._seat_jobs()]
        for (label, picture, action), cell in zip(jobs, keys.columns(max(5, len(jobs))), strict=False):
            sheet.stacked_key(cell, label, picture, action)
        for (label, offered), row in zip(self._help(), body.rows(4, 10), strict=False):
            choice_row(sheet, row, label, offered)

    def _things(self) -> Iterator[Job]:
        nav, names, reader = self.nav, self.state.names, self.nav.view.reader
        if self._is_playing:
            rename = NameScreen(nav, tr("A new name"), self._name, self._rename)
            yield tr("Name"), "tag", partial(nav.open_guarded, rename)
        yield tr("a player’s creature|Token"), "paw", partial(nav.open, TokensScreen(nav, names, self._seat))
        if shout := own_shout_key(nav, self._seat):
            yield shout
        if claim_buttons(nav.view):
            buttons = ButtonsScreen(nav, names, nav.home)
            yield tr("on the box|Button"), "circle", partial(nav.open_guarded, buttons)
        if reader and reader.working:
            cards = PayCardsScreen(nav, names, nav.home, self._seat)
            yield tr("Pay card"), "card", partial(nav.open_guarded, cards)
        yield tr("Phone"), "phone", partial(nav.go_guarded, PhoneCode(self._seat))

    def _seat_jobs(self) -> Iterator[Job]:
        nav, is_away = self.nav, self.state.players[self._seat].away
        if self._is_playing:
            yield tr("Head start"), "gift", partial(nav.guarded, self._ask_head_start)
            away = tr("at the table|Is back") if is_away else tr("from the table|Steps away")
            yield away, "walk", partial(nav.finish, c.SetAway(self._seat, not is_away))
            yield tr("the game, for good|Leaves"), "hand", partial(nav.guarded, self._ask_to_leave)
        elif not self.state.over:
            yield tr("into the game|Comes back"), "plus", partial(nav.go_guarded, Joining(self._name))

    def _help(self) -> Iterator[tuple[str, list[Choice]]]:
        nav, seat, name, preferences = self.nav, self._seat, self._name, self.nav.view.preferences
        profile = preferences.profile_of(name)
        if self._is_playing and self.state.options.dice:
            rent, graces = self.state.players[seat].rent, [(_grace_label(each), each) for each in _GRACES]
            rents = choices(_RENTS, rent, lambda mode: nav.send(c.SetRent(seat, mode)))
            yield tr("Their rent, in this game"), rents
            yield tr("Their time to claim"), choices(graces, profile.grace, self._set_grace)
        sums = choices(SUM_KINDS, preferences.sums_of(name), lambda kind: nav.send(ChooseSums(name, kind)))
        # Note: A child works out a sum, as in a maths lesson.
        yield tr("A sum before paying"), sums
        if is_speaking(nav.view):
            spelling = profile.say_like or ""
            ask = NameScreen(nav, say.SPELL_AS_IT_SOUNDS.format(name=name), spelling, self._say_like)
            as_spelt = tr("As it is spelt"), not spelling, partial(self._say_like, "")
            another_way = spelling or tr("Another way…"), bool(spelling), partial(nav.open, ask)
            yield tr("The voice says their name"), [as_spelt, another_way]

    def _set_grace(self, seconds: float | None) -> None:
        self.nav.send(ChangeProfile(self._name, "grace", seconds))

    def _ask_to_leave(self) -> None:
        question = asking.IS_LEAVING.format(name=self._name)
        detail = asking.GIVES_UP_ALL.format(name=self._name, deeds=self.edition.words.deeds)
        leave = partial(self.nav.finish, c.Resign(self._seat))
        ask_first(self.nav, question, detail, tr("the game, for good|Yes, leave"), leave)

    def _rename(self, name: str) -> None:
        if reason := self.why_not(c.Rename(self._seat, name)):
            raise Refusal(reason)
        self.nav.send(c.Rename(self._seat, name))

    def _ask_head_start(self) -> None:
        title = say.HEAD_START.format(name=self._name)
        ask_figure(self, title, self.edition, partial(c.HeadStart, self._seat))

    def _say_like(self, spelling: str) -> None:
        self.nav.send(ChangeProfile(self._name, "say_like", spelling.strip() or None))


def _grace_label(seconds: float | None) -> str:
    return _AS_THE_TABLE.format() if seconds is None else say.SECONDS.format(seconds=round(seconds))
