"""A player's own shout: recording it, hearing it and removing it."""

from functools import partial

from companion.language.phrases import tr
from companion.table.inputs import KeepShout
from companion.views.roars import Roar
from companion.words.screens import menu as say
from hardware.take import SECONDS, Take
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.screens.asking.confirm import ask_first
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Action, Sheet
from ui.table.widgets.tokens import pawn

LEAD = 0.2  # seconds for "Recording" to reach the glass, and for the finger's knock to die away
SPARE = 1.0  # for a microphone that is slow to start, or has stopped
_BARS = 12
_RED, _ON_RED = "#c62828", "#ffffff"


def own_shout_key(nav: Navigator, seat: int) -> tuple[str, str, Action] | None:
    """Its label, picture and action. Without a microphone there is none, unless a shout is left to remove."""
    show = partial(nav.open_guarded, OwnShoutScreen(nav, seat))
    if _has_microphone(nav):
        return tr("noun|Shout"), "microphone", show
    return (tr("noun|Shout"), "shout", show) if nav.view.game and nav.view.game.recordings[seat] else None


def _has_microphone(nav: Navigator) -> bool:
    microphone = nav.view.device("microphone")
    return microphone is not None and microphone.working


class OwnShoutScreen(Screen):
    """The microphone is open only while this is on top, and says that it is recording."""

    sets_up = True

    def __init__(self, nav: Navigator, seat: int) -> None:
        super().__init__(nav)
        self._seat = seat
        self._take: Take | None = None
        self._began = 0.0
        self._is_listening = False

    @property
    def is_live(self) -> bool:
        return self._take is not None

    def closed(self) -> None:
        self.nav.microphone.close()
        self._take, self._is_listening = None, False

    covered = closed

    def draw(self, sheet: Sheet, area: Rect) -> None:
        if self._take:
            self._listen(self._take)
        body, corner = self.frame(sheet, area, say.OWN_SHOUT.format(name=self.state.name(self._seat)), 170)
        keys, panel = body.bottom(96)
        if self._take:
            self._recording(sheet, panel, self._take)
            sheet.stacked_key(keys.columns(2)[1], tr("Never mind"), "hand", self.closed)
        else:
            self._waiting(sheet, panel)
            self._keys(sheet, keys, corner)

    def _waiting(self, sheet: Sheet, panel: Rect) -> None:
        name, shout = self.state.name(self._seat), self.edition.words.shout
        if self.game.recordings[self._seat]:
            title = say.SHOUT_IS_KEPT.format(name=name)
            note = tr("It is kept on this machine, and sent nowhere")
        elif _has_microphone(self.nav):
            title = say.HOW_TO_RECORD.format(shout=shout)
            note = tr("It stops by itself when the shout is over")
        else:
            title, note = say.TOKEN_ROARS.format(name=name), tr("Plug in a microphone to record a shout")
        sheet.panel(panel)
        words = self._shouter(sheet, panel, "shout", sheet.theme.accent)
        above, below = words.rows((3, 2))
        sheet.label(above, title, sizes.HEADLINE, elastic=True)
        sheet.note(below, note, sizes.BODY, "centre")

    def _keys(self, sheet: Sheet, row: Rect, corner: Rect) -> None:
        record, hear = row.columns(2)
        has_one = self.game.recordings[self._seat] is not None
        if _has_microphone(self.nav):
            label = tr("Record again") if has_one else tr("verb|Record")
            sheet.stacked_key(record, label, "microphone", self._begin, style="plain" if has_one else "main")
        mute = None if self.nav.view.preferences.settings.volume else tr("The sound is switched off")
        sheet.stacked_key(hear, tr("the shout|Hear it"), "speaker", self._play, mute)
        if has_one:
            sheet.key(corner, tr("Remove"), self._ask_to_remove, picture="erase")

    def _recording(self, sheet: Sheet, panel: Rect, take: Take) -> None:
        sheet.box(panel, _RED, radius=12)
        words, meter = self._shouter(sheet, panel, "microphone", _ON_RED).rows((3, 2))
        sheet.label(words, tr("Recording. Shout now!"), sizes.FIGURE, _ON_RED)
        lit = _BARS * 2 * take.level**0.5
        for count, bar in enumerate(meter.middle(360, 36).columns(_BARS)):
            sheet.box(bar, _ON_RED, 4, ring=0 if count < lit else 2)

    def _shouter(self, sheet: Sheet, panel: Rect, picture: str, colour: str) -> Rect:
        """The player's token beside a picture. Returns the room below."""
        figures, words = panel.middle(panel.w - 40, min(panel.h - 24, 230)).top(92)
        who, what = figures.middle(190, 84).columns(2)
        pawn(sheet, who, self._seat)
        sheet.picture(what, picture, colour)
        return words

    def _begin(self) -> None:
        self._take, self._began = Take(), self.nav.now()

    def _listen(self, take: Take) -> None:
        nav, waited = self.nav, self.nav.now() - self._began
        if self._is_listening:
            take.hear(nav.microphone.read())
            if take.is_over or waited > SECONDS + SPARE:
                self.closed()
                self._keep(take.shout())
        elif waited >= LEAD:
            if nav.attempt(nav.microphone.open):
                self._is_listening, self._began = True, nav.now()
            else:
                self.closed()

    def _keep(self, clip: bytes | None) -> None:
        self.nav.rest()
        if clip is None:
            self.nav.say(tr("I heard no shout. Come closer, and try again"))
        else:
            self.nav.send_then(KeepShout(self.state.name(self._seat), clip), self._play)

    def _play(self) -> None:
        self.nav.roar(Roar(self._seat, size=1))

    def _ask_to_remove(self) -> None:
        name = self.state.name(self._seat)
        detail = tr("The recording is deleted, and the token roars in its place.")
        remove = partial(self.nav.send, KeepShout(name, None))
        ask_first(self.nav, say.REMOVE_SHOUT.format(name=name), detail, tr("Yes, remove it"), remove)
