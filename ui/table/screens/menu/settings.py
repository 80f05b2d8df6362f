"""What holds for every game."""

from collections.abc import Sequence
from functools import partial

from companion.language.current import language
from companion.language.phrases import Phrase, tr
from companion.table.inputs import ChangeSetting, SettingName
from companion.words.screens.menu import SECONDS
from hardware.linux.power import has_login_prompt, log_in
from ui.look.geometry import Rect
from ui.table.destinations import Destination, PhoneCode
from ui.table.screen import Screen
from ui.table.screens.asking.confirm import ask_first
from ui.table.screens.asking.lock import NewLockScreen
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.choices import Choice, choice_row, choices

_Values = Sequence[tuple[Phrase | str, object]]
_VOLUMES = (
    (Phrase("volume|Mute"), 0),
    (Phrase("volume|Quiet"), 35),
    (Phrase("volume|Medium"), 70),
    (Phrase("volume|Loud"), 100),
)
_OFF_ON = ((Phrase("switch|Off"), False), (Phrase("switch|On"), True))
_MOTIONS = ((Phrase("motion|Full"), False), (Phrase("motion|Less"), True))
_TWO_DICE = ((Phrase("dice|By total"), False), (Phrase("dice|One by one"), True))
_GRACES = (0.0, 1.0, 2.0, 3.0, 5.0)
_HOW_TO_COME_BACK = Phrase(
    "You need a keyboard. The game is saved. "
    "It comes back when you type exit, or after a minute if nobody logs in."
)


class SettingsScreen(Screen):
    """Keys to the screens that are under it, and then a row for each setting."""

    outlives_board = True

    def draw(self, sheet: Sheet, area: Rect) -> None:
        nav, settings = self.nav, self.nav.view.preferences.settings
        body, corner = self.frame(sheet, area, tr("Settings"), 340)
        login, way_out = corner.columns(2, 16)
        if nav.networking and has_login_prompt(nav.networking.root):
            # Note: Linux’s own, on the text console.
            sheet.key(login, tr("Login prompt"), self._ask_to_log_in)
        sheet.key(way_out, nav.way_out.label.format(), nav.leave, picture="power")
        rows = iter(body.rows(6))
        self._doors(sheet, next(rows))
        self._row(sheet, next(rows), tr("Sound"), "volume", _VOLUMES)
        voice, teasing = next(rows).columns(2, 16)
        self._row(sheet, voice, tr("Voice"), "voice", _OFF_ON)
        self._row(sheet, teasing, tr("by the voice|Teasing"), "teasing", _OFF_ON)
        motion, lock = next(rows).columns(2, 16)
        self._row(sheet, motion, tr("animation|Motion"), "less_motion", _MOTIONS)
        codes: list[Choice] = [
            (tr("switch|Off"), settings.lock is None, partial(self._set, "lock", None)),
            (tr("switch|On"), settings.lock is not None, lambda: nav.open(NewLockScreen(nav))),
        ]
        choice_row(sheet, lock, tr("Grown-up lock"), codes)
        if nav.view.game and self.state.options.dice:
            if self.game.dice == 2:
                self._row(sheet, next(rows), tr("Two dice on the screen"), "die_faces", _TWO_DICE)
            graces = [(_grace_label(seconds), seconds) for seconds in _GRACES]
            self._row(sheet, next(rows), tr("Time to claim before the next roll"), "grace", graces)

    def _doors(self, sheet: Sheet, row: Rect) -> None:
        nav = self.nav
        doors: list[tuple[str, str, Destination]] = [(tr("The box"), "bolt", "box")]
        if nav.view.game:
            doors.append((tr("Phones"), "phone", PhoneCode()))
        if nav.has_wifi:
            doors.append((tr("Wi-Fi"), "wifi", "wifi"))
        doors += [(tr("backups|Copies"), "chest", "copies"), (language().own_name, "globe", "languages")]
        for (label, picture, destination), cell in row.across(doors):
            sheet.key(cell, label, partial(nav.go, destination), picture=picture)

    def _ask_to_log_in(self) -> None:
        question, leave = tr("Leave the game for a login prompt?"), partial(self.nav.attempt, log_in)
        ask_first(self.nav, question, _HOW_TO_COME_BACK.format(), tr("Yes, leave"), leave)

    def _row(self, sheet: Sheet, row: Rect, label: str, setting: SettingName, values: _Values) -> None:
        now = getattr(self.nav.view.preferences.settings, setting)
        choice_row(sheet, row, label, choices(values, now, partial(self._set, setting)))

    def _set(self, setting: SettingName, value: object) -> None:
        self.nav.send(ChangeSetting(setting, value))


def _grace_label(seconds: float) -> str:
    return SECONDS.format(seconds=round(seconds)) if seconds else tr("no time|None")
