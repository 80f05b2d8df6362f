"""Photograph my board: the code to scan, the board in its picture, and the ring as it was read."""

from functools import partial
from pathlib import Path
from typing import assert_never

from companion.editions.model import Edition, Style
from companion.game.state import Options, State
from companion.language.phrases import Phrase, tr
from companion.table.inputs import KeepBoard
from companion.table.requests import Outcome
from companion.words.board_problems import board_problems
from companion.words.screens import board as say
from companion.words.wording import sentences
from hardware.photo.jobs import contents_of
from ui.look.colours import INK
from ui.look.geometry import Rect
from ui.photographing import Outlined, Photographing, Read, Waiting, Working
from ui.table.destinations import Photograph
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.confirm import ask_first
from ui.table.screens.asking.link import SCAN, link_frame
from ui.table.screens.board.read_space import ReadSpaceScreen, to_ask
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet
from ui.table.widgets.qr_code import qr_code
from ui.table.widgets.ring_keys import RingKeys, ring_keys
from ui.table.widgets.steps import steps

_STEPS = (
    SCAN,
    ("camera", Phrase("Take the whole board from straight above, with nothing on it.")),
    ("board", Phrase("I read its spaces, and ask about any that I am not sure of.")),
)
_CORNER = 56
_OUTLINE = "#ffc233"  # it lies on a photograph, so it is the same in every theme


class PhotographScreen(Screen):
    """The link is open for as long as this is. Nothing is kept until the board is used."""

    sets_up = True
    outlives_board = True

    def __init__(self, nav: Navigator, asked: Photograph) -> None:
        super().__init__(nav)
        self._then = asked.then
        like = nav.view.installed.get(asked.edition.id, asked.edition)
        self.work = Photographing(like, nav.pictures, nav.redraw)
        self._drawn: type | None = None
        self._is_keeping = False
        if asked.file is None:
            nav.link.open(self.work)
        else:
            self.dropped(asked.file)

    @property
    def edition(self) -> Edition:
        stage = self.work.stage
        return stage.board if isinstance(stage, Read) else self.work.like

    def dropped(self, file: Path) -> bool:
        self.nav.attempt(lambda: self.work.take(contents_of(file)))
        return True

    def closed(self) -> None:
        self.nav.link.close(self.work)
        self.work.start_again()

    def draw(self, sheet: Sheet, area: Rect) -> None:
        stage = self.work.stage
        if self._drawn not in (None, type(stage)):
            self.nav.rest()  # a phone has changed the keys, and a finger may be on its way
        self._drawn = type(stage)
        match stage:
            case Waiting():
                self._code(sheet, area, stage.advice)
            case Working():
                self._progress(sheet, area, stage.progress)
            case Outlined():
                self._outline(sheet, area, stage)
            case Read():
                self._look_over(sheet, area, stage)
            case _:
                assert_never(stage)

    def _code(self, sheet: Sheet, area: Rect, advice: str) -> None:
        side = link_frame(self, sheet, area, tr("Photograph your board"), self.work)
        *rows, last = side.rows(len(_STEPS) + 1)
        steps(sheet, rows, _STEPS)
        if advice:
            sheet.text(last.inset(4), f"{advice}.", sizes.LABEL, sheet.theme.loss, bold=True)
        else:
            note = tr("On a computer, you can drop a picture on this window.")
            sheet.note(last.inset(12, 4), note, sizes.BODY)

    def _progress(self, sheet: Sheet, area: Rect, progress: float | None) -> None:
        title = tr("Finding the board…") if progress is None else tr("Reading the board…")
        body, _ = self.frame(sheet, area, title)
        keys, panel = body.bottom(64)
        sheet.panel(panel)
        bar, icon = panel.middle(panel.w - 120, 190).bottom(36, 30)
        sheet.picture(icon, "camera", sheet.theme.accent)
        sheet.box(bar, sheet.theme.key)
        sheet.box(bar.left(max(bar.h, bar.w * (progress or 0)))[0], sheet.theme.accent)
        sheet.key(keys.left(220)[0], tr("Cancel"), self.work.start_again)

    def _outline(self, sheet: Sheet, area: Rect, outlined: Outlined) -> None:
        like, (width, height) = self.work.like, outlined.size
        body, _ = self.frame(sheet, area, say.TAP_THE_CORNER.format(space=like.shown_names[0]))
        side, body = body.right(230, 10)
        again, words = side.bottom(64)
        if outlined.advice:
            sheet.text(words, f"{outlined.advice}.", sizes.LABEL, sheet.theme.loss, bold=True)
        elif self.nav.link.address:
            note = tr("Here, or on the phone. There you can also drag a corner that is off.")
            sheet.note(words, note, sizes.LABEL)
        style: Style = "main" if outlined.advice else "plain"
        sheet.key(again, tr("Another picture"), self.work.start_again, style, picture="camera")
        room = body.inset(_CORNER / 2)
        scale = min(room.w / width, room.h / height)
        frame = room.middle(max(1, width * scale), max(1, height * scale))
        sheet.photo(frame, outlined.preview)
        points = [
            (frame.x + frame.w * min(max(x / width, 0), 1), frame.y + frame.h * min(max(y / height, 0), 1))
            for x, y in outlined.corners
        ]
        sheet.trace([*points, points[0]], _OUTLINE)
        for first, (x, y) in enumerate(points):
            key = Rect(x, y, 0, 0).middle(_CORNER)
            sheet.box(key, INK, _CORNER / 2, ring=7)
            sheet.box(key.inset(1.5), _OUTLINE, _CORNER / 2, ring=4)
            a, b, c, d = (outlined.corners[(first + step) % 4] for step in range(4))
            sheet.target(key, f"corner {first + 1}", partial(self.work.read, (a, b, c, d)))

    def _look_over(self, sheet: Sheet, area: Rect, read: Read) -> None:
        board, reading, nav = read.board, read.reading, self.nav
        keys = RingKeys(self._change, lit=reading.to_check, shows_prices=True)
        middle = ring_keys(sheet, area, State.fresh(board, Options(), ()), keys)
        title, back = say.YOUR_BOARD.format(len(board.spaces)), partial(self._ask_first, nav.back)
        body, _ = self.frame(sheet, middle, title, back=back, shows_cash=False)
        row, body = body.bottom(60)
        again, undo, main = row.columns((1.2, 0.8, 1.6))
        start_again = partial(self._ask_first, self.work.start_again)
        sheet.key(again, tr("Another picture"), start_again, size=sizes.BODY)
        unchanged = None if read.before else tr("Nothing has been changed")
        sheet.key(undo, tr("Undo"), self.work.undo, why_not=unchanged)
        if to_ask(reading):
            ask = partial(nav.open, ReadSpaceScreen(nav, self.work, None))
            sheet.key(main, tr("the spaces|Check them"), ask, "main", size=sizes.LARGE)
            unsure = tr("I am not sure of the spaces that are outlined.")
            sheet.text(body.inset(6, 0), unsure, sizes.LARGE, bold=True)
            return
        sheet.key(main, tr("Use this board"), partial(self._keep, board), "main", size=sizes.LARGE)
        if nav.link.address and body.h >= 150:
            code, body = body.right(min(body.h, 180))
            qr_code(sheet, code, nav.link.address)
        lines = [tr("Tap a space to change it")]
        if reading.to_check:
            lines.append(tr("The outlined ones may have the wrong name"))
        if nav.link.address:
            lines.append(tr("Names can be mended on the phone"))
        if problems := board_problems(board):
            warning, body = body.rows(2, 0)
            text = sentences(problems)
            sheet.text(warning.inset(6, 0), text, sizes.BODY, sheet.theme.loss, True, elastic=True)
        sheet.note(body.inset(6, 0), sentences(lines), sizes.LABEL)

    def _ask_first(self, action: Action) -> None:
        detail = tr("It has not been kept. You would need to photograph it again.")
        ask_first(self.nav, tr("Throw this board away?"), detail, tr("Yes, throw it away"), action)

    def _change(self, position: int) -> None:
        self.nav.open(ReadSpaceScreen(self.nav, self.work, position))

    def _keep(self, board: Edition) -> None:
        if not self._is_keeping:
            self._is_keeping = True
            self.nav.send(KeepBoard(board, tuple(self.nav.pictures.held.values())), self._kept)

    def _kept(self, outcome: Outcome) -> None:
        """If it could not be saved, all that was read and answered is still here."""
        self._is_keeping = False
        if outcome.refusal is not None or self.nav.screen is not self:
            return
        nav, board = self.nav, self.edition
        nav.back()
        nav.rest()
        if self._then:
            self._then()
        played = nav.view.game and not nav.stack.is_setting_up and self.state.edition
        if played and played.id == board.id and (played.notes, played.groups) != (board.notes, board.groups):
            nav.say(tr("Your board is kept for the next game. This one has other money or colours"), None)
