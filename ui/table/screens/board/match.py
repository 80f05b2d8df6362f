"""Match my board: walk once round the real board, then look it over."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from companion.editions import matching
from companion.editions.board_checks import checked_space
from companion.editions.checks import checked_board
from companion.editions.matching import Draft
from companion.editions.model import MAX_SPACES, MIN_SPACES, Edition, Space
from companion.game.state import Options, State
from companion.language.phrases import tr, tr_given
from companion.table.inputs import KeepBoard, KeepDraft
from companion.table.requests import Outcome
from companion.words.board_problems import board_problems
from companion.words.refusals import refusal_of
from companion.words.screens import board as say
from companion.words.wording import sentences
from ui.look.geometry import Rect
from ui.table.destinations import Photograph
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.board.space_form import SpaceForm
from ui.table.screens.board.space_name import Place, SpaceNameScreen
from ui.table.screens.board.walk import Walk, side_keys
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet
from ui.table.widgets.board_ring import board_ring
from ui.table.widgets.photograph_key import photograph_key
from ui.table.widgets.ring_keys import RingKeys, ring_keys
from ui.table.widgets.spaces import space_face

MOST_PROBLEMS = 3


class OfferMatchScreen(Screen):
    """Says, before a first game, that the board is a guess."""

    def __init__(self, nav: Navigator, play: Action, play_without_dice: Action) -> None:
        super().__init__(nav)
        self._play = play
        self._play_without_dice = play_without_dice

    def draw(self, sheet: Sheet, area: Rect) -> None:
        edition = self.edition
        body, _ = self.frame(sheet, area, tr("Before your first game"))
        keys, panel = body.bottom(92)
        sheet.panel(panel)
        ring, words = panel.inset(18).left(270, 24)
        sheet.picture(board_ring(sheet, ring, edition).inset(40), "ask", sheet.theme.accent)
        guess, advice = words.rows(2)
        headline = tr_given(edition.words.guess) or tr("Parts of this board are a guess.")
        sheet.text(guess, headline, sizes.HEADLINE, bold=True)
        sheet.note(advice, say.IF_IT_DIFFERS.format(pawn=edition.words.pawn), sizes.LABEL)
        guess_key, bank, match, photograph = keys.columns((1.15, 1, 0.9, 1))
        sheet.key(guess_key, tr("Play with the guess"), self._play, sub=tr("Fix spaces as you meet them"))
        sheet.key(bank, tr("Play without dice"), self._play_without_dice, sub=tr("The app is only the bank"))
        # Note: Tell the app what is on the family’s real board, space by space.
        sheet.key(match, tr("Match my board"), self._match, sub=tr("A tap for each space"))
        photograph_key(sheet, photograph, partial(self.dropped, None))

    def dropped(self, file: Path | None) -> bool:
        edition = self.edition
        self.nav.back()
        self.nav.go_guarded(Photograph(edition, file, self._play))
        return True

    def _match(self) -> None:
        edition = self.edition
        self.nav.back()
        self.nav.open_guarded(MatchScreen(self.nav, edition, self._play))


class MatchScreen(Screen):
    """The walk round the real board, and then the look over it."""

    sets_up = True

    def __init__(self, nav: Navigator, edition: Edition, then: Action | None = None) -> None:
        super().__init__(nav)
        self._then = then  # for once the board is kept
        self._edition = edition
        self._key = nav.view.preferences.key_of(edition)
        self._draft = nav.view.preferences.drafts.get(self._key) or Draft(())
        self._first_side: int | None = None
        self._at: int | None = None  # the space that is being changed, once the walk is over

    @property
    def edition(self) -> Edition:
        return self._edition

    @property
    def _board(self) -> Edition:
        return matching.matched(self._edition, self._draft)

    def draw(self, sheet: Sheet, area: Rect) -> None:
        if self._draft.walking and not self._draft.sides:
            self._ask_sides(sheet, area)
        elif self._draft.walking:
            self._walk(sheet, area)
        elif self._at is None:
            self._look_over(sheet, area)
        else:
            self._change_one(sheet, area, self._at)

    def _ask_sides(self, sheet: Sheet, area: Rect) -> None:
        edition = self._edition
        body, _ = self.frame(sheet, area, tr("How many spaces are between the corners?"))
        first, body = body.top(96, 10)
        second, body = body.top(96, 16)
        question = say.FIRST_SIDE.format(space=edition.shown_names[0])
        side_keys(sheet, first, question, "first", self._first_side, partial(setattr, self, "_first_side"))
        side_keys(sheet, second, tr("On the second side"), "second", None, self._take_sides)
        sheet.panel(body)
        ring, words = body.inset(12).left(body.h, 12)
        board_ring(sheet, ring, edition)
        key, note = words.bottom(56)
        advice = tr("Leave the corners out. If your board is nearly this one, just mend it.")
        sheet.note(note, advice, sizes.LABEL)
        mend, photograph = key.columns(2)
        sheet.key(mend, tr("Start from this board"), partial(self._keep, matching.as_it_is(edition)))
        photograph_key(sheet, photograph, partial(self.dropped, None))

    def dropped(self, file: Path | None) -> bool:
        self.nav.back()
        self.nav.go_guarded(Photograph(self._edition, file, self._then))
        return True

    def _take_sides(self, second: int) -> None:
        if self._first_side is None:
            self.nav.say(tr("Count the first side first"))
        else:
            self._keep(matching.with_sides(self._edition, self._draft, (self._first_side, second)))

    def _walk(self, sheet: Sheet, area: Rect) -> None:
        edition, draft = self._edition, self._draft
        title = say.WHAT_COMES_AFTER.format(space=self._board.shown_names[-1])
        body, corner = self.frame(sheet, area, title, 270)
        undo, rest = corner.right(100)
        if matching.same_so_far(edition, draft):
            take_rest = partial(self._keep, matching.with_the_rest(edition, draft))
            sheet.key(rest, tr("The rest is right"), take_rest, size=sizes.BODY)
        sheet.key(undo, tr("Undo"), partial(self._keep, matching.a_step_back(draft)), picture="undo")
        Walk(self.nav, edition, draft, self._keep).draw(sheet, body)

    def _form(self, sheet: Sheet, body: Rect, at: int) -> Rect:
        """The keys for one space, beside the board so far. Returns the room under the board."""
        side, form = body.right(250, 12)
        keys, ring = side.bottom(110, 10)
        middle = board_ring(sheet, ring, self._board, at)
        space_face(sheet, middle.middle(124, min(middle.h, 150)), self._board, at)
        change, ask_name = partial(self._splice, at, 1), partial(self._ask_names, at)
        space = self._draft.spaces[at]
        SpaceForm(self.nav, self._edition, space, at == 0, change, ask_name).draw(sheet, form)
        return keys

    def _change_one(self, sheet: Sheet, area: Rect, at: int) -> None:
        spaces = self._draft.spaces
        back = partial(self._look_at, None)
        body, corner = self.frame(sheet, area, self._board.shown_names[at], 290, back)
        add, remove = corner.columns((1.7, 1))
        another = next((each for each in spaces[at::-1] if each.is_deed), spaces[-1])
        insert = partial(self._splice, at + 1, 0, matching.another_like(another), then=at + 1)
        full = say.MOST_SPACES.format(MAX_SPACES) if len(spaces) >= MAX_SPACES else None
        sheet.key(add, tr("Add a space after"), insert, why_not=full)
        fixed = None if at else say.STARTS_THE_BOARD.format(space=self._board.shown_names[0])
        short = None if len(spaces) > MIN_SPACES else say.FEWEST_SPACES.format(count=MIN_SPACES)
        sheet.key(remove, tr("Remove"), partial(self._remove, at), why_not=fixed or short)
        moves, done = self._form(sheet, body, at).rows(2)
        ways = (tr("on the board|Earlier"), at - 1), (tr("on the board|Later"), at + 1)
        for (label, to), cell in moves.across(ways):
            end = None if 0 < to < len(spaces) else tr("It can go no further")
            low = min(at, to)
            swap = partial(self._splice, low, 2, *spaces[low : low + 2][::-1], then=to)
            sheet.key(cell, label, swap, why_not=fixed or end)
        sheet.key(done, tr("Done"), back, "main", why_not=self._fault(at), size=sizes.TITLE)

    def _look_over(self, sheet: Sheet, area: Rect) -> None:
        board = self._board
        spaces = RingKeys(self._look_at, shows_prices=True)
        middle = ring_keys(sheet, area, State.fresh(board, Options(), ()), spaces)
        body, _ = self.frame(sheet, middle, say.YOUR_BOARD.format(count=len(board.spaces)))
        keys, note = body.bottom(56)
        again, names, save = keys.columns((1, 1, 1.2))
        if board.deeds:
            sheet.key(names, tr("the spaces|Name them all"), partial(self._ask_names, board.deeds[0]))
        fault = refusal_of(lambda: checked_board(board))
        sheet.key(again, tr("the board|Walk it again"), partial(self._keep, Draft(())))
        sheet.key(save, tr("Use this board"), self._save, "main", why_not=fault, size=sizes.LARGE)
        if problems := [*filter(None, [fault]), *board_problems(board)]:
            if more := problems[MOST_PROBLEMS:]:
                problems[MOST_PROBLEMS:] = [say.MORE_PROBLEMS.format(len(more))]
            text = sentences(problems)
            sheet.text(note.inset(4, 0), text, sizes.BODY, sheet.theme.loss, bold=True, elastic=True)
        else:
            advice = tr(
                "Check the prices and the corners. Tap a space to change it, move it, or add one after it."
            )
            sheet.note(note.inset(4, 0), advice, sizes.BODY)

    def _ask_names(self, at: int) -> None:
        def rename(name: str | None) -> None:
            self._splice(at, 1, replace(self._draft.spaces[at], name=name))

        def go_on() -> Place | None:
            nonlocal at
            following = matching.next_to_name(self._draft, at)
            if following is None:
                return None
            at = following
            return self._board, at

        self.nav.open(SpaceNameScreen(self.nav, (self._board, at), rename, go_on))

    def _fault(self, at: int) -> str | None:
        return refusal_of(lambda: checked_space(self._edition, self._draft.spaces[at], at))

    def _look_at(self, at: int | None) -> None:
        self._at = at
        self.nav.rest()

    def _remove(self, at: int) -> None:
        self._splice(at, 1)
        self._look_at(None)

    def _splice(self, at: int, count: int, *new: Space, then: int | None = None) -> None:
        self._keep(matching.spliced(self._draft, at, count, new))
        self._at = self._at if then is None else then

    def _keep(self, draft: Draft) -> None:
        if (draft.walking, draft.sides) != (self._draft.walking, self._draft.sides):
            self.nav.rest()  # other keys are coming under the finger
        self._draft = draft
        self.nav.send(KeepDraft(self._key, draft))

    def _save(self) -> None:
        self.nav.send(KeepBoard(self._board), self._kept)
        self.nav.back()

    def _kept(self, outcome: Outcome) -> None:
        if self._then and outcome.refusal is None:
            self._then()
