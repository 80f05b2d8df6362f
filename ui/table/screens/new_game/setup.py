"""A new game. It opens as the last one was, so the same players need only Start."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from companion.dialogs.new_game import RealDeal, on_edition, outlook
from companion.editions.documents import ON_THE_BOX, SHIPPED
from companion.editions.model import Edition, Style
from companion.game.opening import NewGame
from companion.language.current import language
from companion.language.phrases import Phrase, tr, tr_given
from companion.store.preferences import Preferences
from companion.store.profiles import Token
from companion.table.inputs import ReloadLists, StartGame
from companion.text.names import player_name
from companion.words.hints import WELCOME
from companion.words.screens import new_game as say
from ui.look.geometry import TARGET, THIN_RING, Rect
from ui.table.destinations import Photograph
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.name import NameScreen
from ui.table.screens.board.editions import EditionsScreen
from ui.table.screens.board.match import MatchScreen, OfferMatchScreen
from ui.table.screens.box.buttons import ButtonsScreen, claim_buttons
from ui.table.screens.box.devices import set_up_key
from ui.table.screens.box.pay_cards import PayCardsScreen, without_cards
from ui.table.screens.new_game.deal import DealScreen
from ui.table.screens.new_game.games import GamesScreen
from ui.table.screens.new_game.options import OptionsScreen
from ui.table.screens.new_game.starter import StarterScreen
from ui.table.screens.new_game.tokens import TokensScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet, chosen
from ui.table.widgets.photograph_key import photograph_key
from ui.table.widgets.tokens import pawn

TIMED_MINUTES = 45
FEWEST_SHOWN, MOST_IN_A_ROW = 4, 6  # seats
# How a game begins, in the words for one without a deal and for one with.
_DEALS = {
    "app": (Phrase("A fresh start"), Phrase("the deeds|The app deals")),
    "real": (Phrase("A fresh start"), Phrase("the deeds|We deal")),
    # Note: Carry on with a game that was begun with paper money.
    "copy": (Phrase("Copy a game in"), Phrase("Copy a game in")),
}


class NewPlayerScreen(NameScreen):
    """A keyboard for an empty seat, which can lead straight on to the next."""

    def __init__(
        self, nav: Navigator, title: str, done: Callable[[str], None], ask_next: Action | None
    ) -> None:
        super().__init__(nav, title, "", done)
        self._ask_next = ask_next

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, self._title, 190)
        if self._ask_next:
            why_not = None if self.text.strip() else tr("Type this player’s name first")
            go_on = partial(self._enter_and, self._ask_next)
            sheet.key(corner, tr("Next player"), go_on, "main", why_not=why_not, picture="after")
        field, keys = body.top(64)
        self._field(sheet, field)
        self._letters(sheet, keys)

    def enter(self) -> None:
        if self.text.strip():
            super().enter()
        else:
            self.nav.back()  # the seat stays empty

    def _enter_and(self, ask_next: Action) -> None:
        self.enter()
        if self.nav.screen is not self:
            ask_next()


class SetupScreen(Screen):
    """Asks for the game, its players and its options."""

    outlives_board = True
    sets_up = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._new = nav.view.preferences.last_game or NewGame(SHIPPED[0], ())
        self._deal = "app"
        self._made_from: tuple[Edition, Preferences] | None = None
        self._pick_edition(self.edition.id)
        nav.send(ReloadLists())

    @property
    def edition(self) -> Edition:
        """The chosen edition, or the first if its file has gone since it was last played."""
        view = self.nav.view
        edition = view.installed.get(self._new.edition) or view.installed[SHIPPED[0]]
        if (edition, view.preferences) != self._made_from:  # fitting its decks is slow, and a draw asks often
            self._made_from, self._own = (edition, view.preferences), view.preferences.with_own_board(edition)
        return self._own

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self.nav.view.preferences.tokens_for(self._new.names, self.edition)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, edition = self.nav, self.edition
        if edition.id != self._new.edition:
            self._pick_edition(edition.id)
        body, corner = self.frame(sheet, area, tr("A new game"), 290 if nav.view.game else 552)
        if nav.view.game is None:  # with one, these are in the Menu
            languages, corner = corner.right(130)
            sheet.key(languages, language().own_name, partial(nav.go_guarded, "languages"), picture="globe")
            settings, corner = corner.right(120)
            sheet.key(settings, tr("Settings"), partial(nav.go_guarded, "settings"))
        box, saved = corner.right(120)
        set_up_key(sheet, box, nav)
        if nav.view.saved_games:
            sheet.key(saved, tr("Saved games"), lambda: nav.open(GamesScreen(nav)))
        games, body = body.top(56)
        self._editions(sheet, games)
        keys, body = body.bottom(64)
        is_matching = edition.board_key in nav.view.preferences.drafts
        if edition.is_guess or is_matching:
            row, body = body.bottom(TARGET)
            photograph, row = row.right(250)
            photograph_key(sheet, photograph, partial(self.dropped, None), "plain")
            key, note = row.right(180)
            sheet.note(note.inset(4, 0), tr_given(edition.words.guess) if edition.is_guess else "")
            label = tr("Go on matching") if is_matching else tr("Match my board")
            sheet.key(key, label, lambda: nav.open_guarded(MatchScreen(nav, edition)))
        heading, players = body.top(26, 2)
        self._heading(sheet, heading.inset(4, 0))
        self._players(sheet, players)
        self._keys(sheet, keys)

    def _heading(self, sheet: Sheet, row: Rect) -> None:
        if not self._new.names and self.nav.view.preferences.last_game is None:
            sheet.text(row, WELCOME.format(), sizes.BODY, sheet.theme.accent, True)
        elif why_not := outlook(self.edition, self._new).why_not:
            sheet.text(row, say.BEFORE_YOU_START.format(reason=why_not), sizes.BODY, sheet.theme.accent, True)
        else:
            who_starts = tr_given(self.edition.words.starts)
            sheet.note(row, say.WHO_IS_PLAYING.format(who_starts=who_starts), sizes.BODY)

    def dropped(self, file: Path | None) -> bool:
        self.nav.go_guarded(Photograph(self.edition, file))
        return True

    def _editions(self, sheet: Sheet, row: Rect) -> None:
        nav, current = self.nav, self.edition
        more, row = row.right(120)
        warning = "warning" if nav.view.edition_problems else ""
        see_all = partial(nav.open, EditionsScreen(nav, self._pick_edition))
        sheet.key(more, tr("More…"), see_all, picture=warning)
        shown = [nav.view.installed[id_] for id_ in ON_THE_BOX]
        if current.id not in ON_THE_BOX:
            shown.append(current)
        for edition, cell in row.across(shown):
            pick = partial(self._pick_edition, edition.id)
            sheet.key(cell, edition.name, pick, chosen(edition.id == current.id), size=sizes.LARGE)

    def _players(self, sheet: Sheet, area: Rect) -> None:
        """A place for each seat, in the order of the tiles. A large table shows only the next empty one."""
        names, most = self._new.names, self.edition.max_players
        seats = max(len(names), min(most, max(FEWEST_SHOWN, len(names) + 1)))
        cells = area.columns(seats) if seats <= MOST_IN_A_ROW else area.grid(4, 2, 4)[:seats]
        for seat, cell in enumerate(cells):
            if seat < len(names):
                self._player(sheet, cell, seat, names[seat])
            elif seat == len(names):
                style: Style = "main" if seat < self.edition.min_players else "plain"
                plus, label = cell.inset(6, min(24, cell.h / 12)).rows(2, 0)
                ink = sheet.face(cell, style)
                sheet.picture(plus.middle(min(48, plus.h)), "cross", ink)
                sheet.label(label, tr("Add a player"), sizes.LARGE, ink)
                sheet.target(cell, "Add a player", partial(self._ask_name, seat))
            else:
                sheet.box(cell, sheet.theme.key, ring=THIN_RING)
                sheet.note(cell, say.SEAT.format(number=seat + 1), sizes.BODY, "centre")

    def _player(self, sheet: Sheet, cell: Rect, seat: int, name: str) -> None:
        if cell.h > 3 * TARGET:
            keys, card = cell.bottom(TARGET + 4, 4)
            label, token = card.bottom(TARGET, 4)
        else:
            card, keys = cell.rows(2, 2)
            token, label = card.left(TARGET, 4)
        sheet.face(token)
        pawn(sheet, token.inset(4), seat)
        tokens = TokensScreen(self.nav, self._new.names, seat)
        sheet.target(token, f"{name}’s token", partial(self.nav.open, tokens))
        sheet.key(label, name, partial(self._ask_name, seat), size=sizes.TITLE)
        if seat:
            earlier, keys = keys.left(TARGET, 4)
            sheet.key(earlier, "", partial(self._move_up, seat), picture="before", name=f"{name} earlier")
        is_starter, pick = seat == self._new.starter, partial(self._change, starter=seat)
        starts = tr("goes first|Starts") if is_starter else tr("go first|Start?")
        sheet.key(keys, starts, pick, chosen(is_starter), name=f"{name} starts")

    def _keys(self, sheet: Sheet, row: Rect) -> None:
        nav, names, young = self.nav, self._new.names, self._new.young
        new = outlook(self.edition, self._new)
        options, banker, *lengths, deal, start = row.columns([1] * (5 if new.has_lengths else 3) + [1.1])
        ask = OptionsScreen(nav, self._new.options, lambda options: self._change(options=options))
        sub = say.OPTIONS_CHANGED.format(new.changed_options) if new.changed_options else tr("As usual")
        sheet.key(options, tr("Options"), partial(nav.open, ask), sub=sub, name="Options")
        sub = tr("Nobody") if young is None else names[young]
        nobody = None if names else tr("Add the players first")
        sheet.key(banker, tr("Young banker"), self._next_young, why_not=nobody, sub=sub, name="Young banker")
        if lengths:
            self._length_keys(sheet, lengths[0], lengths[1], new.why_not)
        without_deal, with_deal = _DEALS[self._deal]
        label = (with_deal if new.has_deal else without_deal).format()
        sheet.key(deal, label, self._next_deal, sub=tr("Tap to change"), name="Deal")
        sheet.key(start, tr("verb|Start"), self._start, "main", why_not=new.why_not, size=sizes.HEADLINE)

    def _length_keys(self, sheet: Sheet, length: Rect, starter: Rect, why_not: str | None) -> None:
        quick, minutes = self._new.options.quick, self._new.options.minutes
        label = tr("Quick game") if quick else tr("Timed game") if minutes else tr("Standard game")
        sub = say.MINUTES.format(minutes) if minutes else tr("Tap to change")
        sheet.key(length, label, self._next_length, sub=sub, name="Length")
        rolling = StarterScreen(self.nav, self._new, lambda seat: self._change(starter=seat))
        roll = partial(self.nav.open, rolling)
        sub = tr("who starts|Roll for it")
        sheet.key(starter, tr("Who starts?"), roll, why_not=why_not, sub=sub, name="Who starts?")

    def _next_length(self) -> None:
        options = self._new.options
        quick, minutes = not (options.quick or options.minutes), TIMED_MINUTES if options.quick else None
        self._change(options=replace(options, quick=quick, minutes=minutes))

    def _next_young(self) -> None:
        seats = [None, *range(len(self._new.names))]
        young = seats[(seats.index(self._new.young) + 1) % len(seats)]
        self._change(young=young)
        if young is not None:
            name = self._new.names[young]
            self.nav.say(say.YOUNG_BANKER.format(name=name), None)

    def _next_deal(self) -> None:
        ways = [way for way in _DEALS if self._deals or way != "real"]
        self._deal = ways[(ways.index(self._deal) + 1) % len(ways)] if self._deal in ways else ways[-1]

    @property
    def _deals(self) -> bool:
        return outlook(self.edition, self._new).has_deal

    def _change(self, **changes: object) -> None:
        self._new = replace(self._new, **changes)

    def _pick_edition(self, edition_id: str) -> None:
        self._change(edition=edition_id)
        self._new = on_edition(self._new, self.edition, self.nav.view.preferences)

    def _ask_name(self, seat: int) -> None:
        names = self._new.names

        def done(text: str) -> None:
            name = player_name(text, (*names[:seat], *names[seat + 1 :]), self.edition.words.pot)
            self._change(names=(*names[:seat], name, *names[seat + 1 :]))

        def remove() -> None:
            self._reseat((*names[:seat], *names[seat + 1 :]))
            self.nav.back()

        title = say.WHO_IS_IN_SEAT.format(number=seat + 1)
        if seat < len(names):
            self.nav.open(NameScreen(self.nav, title, names[seat], done, remove))
        else:
            ask_next = partial(self._ask_name, seat + 1) if seat + 1 < self.edition.max_players else None
            self.nav.open(NewPlayerScreen(self.nav, title, done, ask_next))

    def _move_up(self, seat: int) -> None:
        names = self._new.names
        self._reseat((*names[: seat - 1], names[seat], names[seat - 1], *names[seat + 1 :]))

    def _reseat(self, names: tuple[str, ...]) -> None:
        starter = self._new.names[self._new.starter]
        young = None if self._new.young is None else self._new.names[self._new.young]
        self._change(
            names=names,
            starter=names.index(starter) if starter in names else 0,
            young=names.index(young) if young in names else None,
        )

    def _start(self) -> None:
        is_first = self.edition.id not in self.nav.view.preferences.options
        if is_first and self.edition.is_guess and self._new.options.dice:
            self.nav.open(OfferMatchScreen(self.nav, self._deal_out, self._start_without_dice))
        else:
            self._deal_out()

    def _start_without_dice(self) -> None:
        self._change(options=replace(self._new.options, dice=False))
        self._deal_out()

    def _deal_out(self) -> None:
        if self._deal == "real" and self._deals:
            self.nav.open(DealScreen(self.nav, RealDeal.of(self.edition, self._new), self._dealt))
        else:
            self._dealt(() if self._deal == "copy" else None)

    def _dealt(self, hands: tuple[tuple[int, ...], ...] | None) -> None:
        nav, last = self.nav, self.nav.view.preferences.last_game
        begin: Action = partial(self._begin, replace(self._new, hands=hands))
        names, reader = self._new.names, nav.view.reader
        if last and last.names == names:
            begin()
            return
        if reader and reader.working and without_cards(nav, names):
            begin = partial(nav.open, PayCardsScreen(nav, names, begin))
        if not claim_buttons(nav.view):
            begin()  # with one shared button, or none, there is nothing to share out
        else:
            nav.open(ButtonsScreen(nav, names, begin))

    def _begin(self, new: NewGame) -> None:
        if self._deal == "copy":
            self.nav.after_start = partial(self.nav.go_guarded, "correct")
        self.nav.send(StartGame(new))
        self.nav.rest()  # or a double tap would start two games
