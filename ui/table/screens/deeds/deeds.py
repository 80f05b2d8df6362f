"""One player's deeds. Pick a job once, and then each tap on a deed does it."""

from functools import partial

from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.deeds import DeedsDialog
from companion.dialogs.parts import Key
from companion.language.phrases import tr
from companion.words.dialogs import owning as say
from companion.words.wording import sentences
from ui.look.colours import ink_on
from ui.look.geometry import TARGET, Rect
from ui.table.screens.asking.dialog import DialogScreen
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.deeds import deed_grid
from ui.table.widgets.dialog_key import dialog_key
from ui.table.widgets.instructions import fits_whole, instructions_text


class DeedsScreen(DialogScreen[drafts.Deeds, DeedsDialog]):
    """A grid of one player's deeds, with the jobs that can be done on them."""

    def draw(self, sheet: Sheet, area: Rect) -> None:
        dialog, seat = self.dialog, self.draft.owner
        body, corner = self.frame(sheet, area, dialog.title, 136 * len(dialog.keys))
        for key, cell in corner.across(dialog.keys):
            self.key(sheet, cell, replace(key, pictures=()), sizes.BODY)
        if dialog.jobs:
            row, body = body.bottom(52, 0)
            note, body = body.bottom(24, 0)
            self._note(sheet, note.inset(4, 0))
            for job, cell in row.across(dialog.jobs):
                self.key(sheet, cell, job, sizes.LABEL if job.pictures else sizes.BODY)
        if dialog.whole_colours:
            row, body = body.top(TARGET + 4, 4)
            cells = row.columns(max(2, len(dialog.whole_colours)), 4)
            for key, cell in zip(dialog.whole_colours, cells, strict=False):
                self._colour_key(sheet, cell, key)
        if not dialog.choices:
            none = say.HAS_NO_DEEDS.format(name=self.state.name(seat), deeds=self.edition.words.deeds)
            sheet.note(body, none, sizes.TITLE, "centre")
        deed_grid(sheet, body, self.state, dialog.choices, self.press)

    def _colour_key(self, sheet: Sheet, cell: Rect, key: Key) -> None:
        """Draw the key that builds once on every site of a colour."""
        assert key.space is not None
        colour = self.edition.group_at(key.space).colour

        def swatch(rect: Rect) -> None:
            sheet.box(rect, colour, radius=5)
            sheet.picture(rect.inset(rect.w / 8), key.picture, ink_on(colour))

        label = key.label if cell.w > 300 else tr("a building on each deed|+1 each")
        shown = replace(
            key, label=label, style="plain" if key.why_not else "main", name=f"Build on all {key.space}"
        )
        dialog_key(sheet, cell, shown, partial(self.press, key), mark=swatch)

    def _note(self, sheet: Sheet, row: Rect) -> None:
        lines = self.game.news.so_far.instructions if self.game.news and self.has_played else ()
        stock, hint = row.right(350)
        if fits_whole(hint, sentences(lines)):
            sheet.note(stock, self.dialog.stock, align="right")
        else:
            hint = row
        if lines:
            instructions_text(sheet, hint, lines)
        else:
            sheet.note(hint, self.dialog.lines[0])
